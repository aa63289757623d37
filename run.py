#!/usr/bin/env python3
"""Run printkit from a fresh clone, with nothing installed but Python 3.11 or newer.

  python3 run.py build [ARGS]   print a game; any other printkit command works too
  python3 run.py test [ARGS]    run the tests; ARGS go to pytest
  python3 run.py test -m "not slow and not browser"    run only the quick ones

The first run installs what it needs into .venv. On Windows, write 'py' for 'python3'.
"""

import sys

try:
    import hashlib
    import json
    import os
    import signal
    import subprocess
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


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, cwd=ROOT).returncode == 0
    except OSError:
        return False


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


def install(with_tools: bool) -> None:
    """Install the locked versions, unless they are there. The path counts, since .venv points back here."""
    inputs = os.fsencode(ROOT) + LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    plain = hashlib.sha256(inputs).hexdigest()
    full = f"{plain} dev"
    stamp = VENV / "installed.txt"
    installed = stamp.read_text("ascii") if stamp.is_file() and PYTHON.exists() else None
    if installed == full or (installed == plain and not with_tools):
        return
    # Standard output is left to the command, whose JSON someone may be reading.
    print("Installing into .venv; later runs skip this...", file=sys.stderr, flush=True)
    make_venv()
    stamp.unlink(missing_ok=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--constraint", LOCK.name, "--editable", ".[dev]" if with_tools else "."]
    if subprocess.call([*pip, *wanted], cwd=ROOT, stdout=sys.stderr):
        sys.exit("error: pip failed, as it says above\n  hint: check the network connection, and run again")
    stamp.write_text(full if with_tools else plain, "ascii")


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
    # The studio shows commands that its user can type.
    os.environ["PRINTKIT_COMMAND"] = json.dumps(["py" if os.name == "nt" else "python3", sys.argv[0]])
    return hand_over("printkit", arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
