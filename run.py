#!/usr/bin/env python3
"""Run printkit from a fresh clone, with nothing installed but Python 3.11 or newer.

  python3 run.py build [ARGS]   print a game; any other printkit command works too
  python3 run.py start [ARGS]   open the studio in Documents/printkit-games, as the 'Start on' files do
  python3 run.py test [ARGS]    run the tests; ARGS go to pytest
  python3 run.py test -m "not slow and not browser"    run only the quick ones

The first run installs what it needs into .venv. On Windows, write 'py' for 'python3'.
"""

import sys

try:
    import hashlib
    import json
    import os
    import platform
    import re
    import signal
    import subprocess
    import sysconfig
    from pathlib import Path
except KeyboardInterrupt:
    sys.exit(130)

# This file keeps to syntax that an old Python can read, so that it gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"error: printkit needs Python 3.11 or newer, and this is {sys.version.split()[0]}\n"
        "  hint: get one from https://www.python.org/downloads/"
    )

ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements.lock"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# This is not called printkit, which may be the name of a clone in Documents.
GAMES_FOLDER = "printkit-games"


def tell(words: str) -> None:
    # Standard output is left to the command, whose JSON someone may be reading.
    print(words, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, cwd=ROOT).returncode == 0
    except OSError:
        return False


def require_wheels() -> None:
    """Stop on a system for which some locked version has no wheel, since pip would try to compile it."""
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "error: python-bidi, uharfbuzz and unicode-segmentation-rs, which printkit needs, "
            "are not made for Windows on ARM\n"
            "  hint: uninstall this Python, and get the one marked '64-bit', not 'ARM64', from "
            "https://www.python.org/downloads/windows/; Windows 11 on ARM can run it"
        )
    release = platform.mac_ver()[0]
    # Some builds of Python call every macOS since 11 '10.16'.
    if release not in ("", "10.16") and int(release.partition(".")[0]) < 13:
        sys.exit(
            f"error: pypdfium2, which printkit needs, is made for macOS 13 or newer, and this is {release}\n"
            "  hint: update macOS, or use another computer"
        )


def make_venv() -> None:
    if succeeds(PYTHON, "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))"):
        return
    if not succeeds(sys.executable, "-c", "import ensurepip, venv"):
        sys.exit(
            "error: this Python lacks its venv module\n"
            "  hint: on Debian or Ubuntu, run 'sudo apt install python3-venv'"
        )
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(f"error: {VENV} cannot be made\n  hint: keep the clone in a folder that you may write to")


def run_pip(wanted: list[str]) -> None:
    """Install with pip, and show a short line for each step in place of its hundreds."""
    command = [str(PYTHON), "-u", "-m", "pip", "install", "--disable-pip-version-check", *wanted]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, errors="replace") as pip:
        for line in pip.stdout or ():
            if found := re.match(r"Collecting ([\w.-]+)", line):
                tell(f"  fetching {found[1]}")
            elif line.startswith("Installing collected"):
                tell("  unpacking them all, which is the last step")
    if pip.returncode:
        sys.exit(
            "error: pip failed, as it says above\n"
            "  hint: check the network connection and the free space, and run again"
        )


def point_back_without_accents() -> None:
    """Make .venv's path to the clone relative. It is UTF-8, which Python 3.11 on Windows misreads."""
    for pointer in VENV.glob("Lib/site-packages/*printkit.pth"):
        pointer.write_text("../../..\n", "ascii")


def install(with_tools: bool) -> None:
    """Install the locked versions, unless they are there. The path counts, since .venv points back here."""
    inputs = os.fsencode(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    plain = hashlib.sha256(inputs).hexdigest()
    full = f"{plain} dev"
    stamp = VENV / "installed.txt"
    installed = stamp.read_text("ascii") if stamp.is_file() and PYTHON.exists() else None
    if installed == full or (installed == plain and not with_tools):
        return
    require_wheels()
    tell("Installing what printkit needs into .venv. This may take a few minutes; later runs skip it.")
    make_venv()
    stamp.unlink(missing_ok=True)
    run_pip(["--constraint", LOCK.name, "--editable", ".[dev]" if with_tools else "."])
    point_back_without_accents()
    stamp.write_text(full if with_tools else plain, "ascii")


def enter_games_folder() -> None:
    """The studio writes where it is started, so start it where an update of printkit replaces nothing."""
    # Documents may have another name, or have been moved to OneDrive.
    question = "import json, platformdirs; print(json.dumps(platformdirs.user_documents_dir()))"
    answer = subprocess.run([PYTHON, "-P", "-c", question], stdout=subprocess.PIPE)
    if answer.returncode:
        sys.exit(f"error: what was installed is damaged\n  hint: delete the folder {VENV}, and run again")
    folder = Path(json.loads(answer.stdout), GAMES_FOLDER)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    except OSError as error:
        sys.exit(
            f"error: the folder for your games, {folder}, cannot be opened: {error.strerror}\n"
            "  hint: move away any file of that name, and let Python use Documents in your privacy settings"
        )
    tell(f"Your own games and mods are kept in {folder}")
    tell("Leave this window open while you use the studio.")


def hand_over(module: str, arguments: list[str]) -> int:
    # -P keeps Python files in the current folder, which may be a stranger's game, from being imported.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl+C reaches the child too, which needs time to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def pytest_arguments(given: list[str]) -> list[str]:
    """Use every core, unless some tests are named or a debugger is wanted. A later -n still wins."""
    names_tests = any(word.endswith(".py") or "::" in word for word in given)
    if names_tests or {"--pdb", "--trace", "-s"} & set(given):
        return given
    # A file's tests stay on one core, since they share its builds.
    return ["--numprocesses=auto", "--dist=loadfile", *given]


def main(arguments: list[str]) -> int:
    if arguments in ([], ["-h"], ["--help"]):
        print(__doc__)
        return 0 if arguments else 2
    testing = arguments[0] == "test"
    install(with_tools=testing)
    if testing:
        os.chdir(ROOT)
        return hand_over("pytest", pytest_arguments(arguments[1:]))
    script = sys.argv[0]
    if arguments[0] == "start":
        enter_games_folder()
        script, arguments = str(ROOT / "run.py"), ["studio", *arguments[1:]]
    # The studio shows commands that its user can type.
    os.environ["PRINTKIT_COMMAND"] = json.dumps(["py" if os.name == "nt" else "python3", script])
    return hand_over("printkit", arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
