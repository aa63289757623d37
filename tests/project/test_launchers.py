"""The files that open the studio by double-click, and run.py's first install."""

import hashlib
import os
import platform
import re
import runpy
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from support import ROOT, write_files
from support.studio import PATIENCE, Client, read_until, write_skies

WINDOWS, MACOS, LINUX = "Start on Windows.bat", "Start on macOS.command", "Start on Linux.sh"
IS_WINDOWS = os.name == "nt"
each_launcher = pytest.mark.parametrize("launcher", [WINDOWS] if IS_WINDOWS else [MACOS, LINUX])
# The copy's .venv borrows these tests' packages, and has a Documents folder that is not the user's.
BORROWING = """import site, sys
sys.path.insert(0, {root!a})
for folder in {packages!a}:
    site.addsitedir(folder)
import platformdirs
platformdirs.user_documents_dir = lambda: {documents!a}
"""
# No signal reaches a program behind a launcher on every system, so the studio ends when a file appears.
ENDING = """import os, threading, time

def end():
    while not os.path.exists({file!a}):
        time.sleep(0.1)
    os._exit(0)

threading.Thread(target=end, daemon=True).start()
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "Zoé's files (1) & more" / "printkit"
    folder.mkdir(parents=True)
    for name in (WINDOWS, MACOS, LINUX, "run.py", "requirements.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def games(clone, tmp_path):
    """Make the clone look installed, and return where its studio will keep games."""
    documents = tmp_path / "Документы"
    venv.create(clone / ".venv", symlinks=not IS_WINDOWS)
    code = BORROWING.format(root=str(ROOT), packages=site.getsitepackages(), documents=str(documents))
    code += ENDING.format(file=str(tmp_path / "end"))
    packages = next(clone.glob(".venv/**/site-packages"))
    write_files(packages, {"borrowing.py": code, "borrowing.pth": "import borrowing\n"})
    inputs = b"".join((clone / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    write_files(clone, {".venv/installed.txt": hashlib.sha256(os.fsencode(clone) + inputs).hexdigest()})
    return documents / "printkit-games"


def program(name, script):
    """Put a stand-in on the launcher's path. On Windows, a script that fails is all that is needed."""
    name, script = (f"{name}.bat", "@exit /b 9009") if IS_WINDOWS else (name, f"#!/bin/sh\n{script}\n")
    (write_files(Path("bin"), {name: script}) / name).chmod(0o755)


def launch(launcher, *arguments, has_python=True, **environment):
    if not IS_WINDOWS:
        program("dirname", f'exec {shutil.which("dirname")} "$@"')
        if has_python:
            program("python3", f'exec "{sys.executable}" "$@"')
    path = [Path("bin").absolute(), *[Path(sys.executable).parent] * (IS_WINDOWS and has_python)]
    environment = {
        "PATH": os.pathsep.join(map(str, path)),
        "DISPLAY": "",
        "WAYLAND_DISPLAY": "",
    } | environment
    return subprocess.Popen(
        " ".join([f'"{launcher}"', *arguments]) if IS_WINDOWS else [launcher, *arguments],
        shell=IS_WINDOWS,
        env=os.environ | environment | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def failure(process, last_words):
    """Return what a launcher said, having seen that it then waits for a key."""
    with process:
        told = read_until(process, last_words)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(1)
        process.communicate("\n", PATIENCE)
    assert process.returncode == 1
    return told


@pytest.mark.slow
@each_launcher
def test_the_studio_opens_in_documents_and_writes_there(clone, games, launcher):
    write_skies()
    games.mkdir(parents=True)
    shutil.move("skies", games)
    with launch(clone / launcher, "skies", "--no-browser", "--port", "0") as process:
        try:
            told = read_until(process, "The studio is at")
            studio = Client(int(re.search(r"127.0.0.1:(\d+)", told)[1]))
            assert f"kept in {games}" in told
            assert studio.get("/static/app.js").status == 200
            studio.do("set-value", path="tables.weather.sun.fish", value="6", was="5")
            state = studio.until(lambda state: state["current"])
            assert str(clone.parent.name).partition("'")[2] in state["command"]
        finally:
            Path("end").touch()
        assert process.wait(PATIENCE) == 0
    assert "fish: 6" in (games / "skies/weather.yaml").read_text(encoding="utf-8")


@each_launcher
def test_an_error_stays_in_view(clone, games, launcher):
    write_files(games.parent, {games.name: "a file"})
    assert f"{games}, cannot be opened" in failure(launch(clone / launcher), "hint:")


@pytest.mark.skipif(sys.platform == "darwin", reason="Python is also looked for off the path")
@each_launcher
def test_an_old_python_or_the_stores_stub_is_not_taken_for_python(clone, launcher):
    for name in ("py", "python", "python3"):
        program(name, "exit 1")
    told = failure(launch(clone / launcher, has_python=False), "this file again")
    assert "needs Python 3.11 or newer" in told


@each_launcher
def test_a_launcher_taken_out_of_its_folder_says_so(clone, launcher):
    (clone / "run.py").unlink()
    assert "needs the rest of printkit's folder" in failure(launch(clone / launcher), "beside it")


@pytest.mark.skipif(IS_WINDOWS, reason="needs a POSIX shell")
def test_a_file_manager_that_gives_no_window_gets_a_terminal(clone):
    program("konsole", 'printf "%s|" "$@"')
    with launch(clone / LINUX, DISPLAY=":9") as process:
        assert process.communicate("", PATIENCE)[0] == f"-e|sh|{clone / LINUX}|"


def test_each_launcher_has_the_line_ends_of_its_system_and_the_projects_least_python():
    least = re.search(r'requires-python = ">=3\.(\d+)"', (ROOT / "pyproject.toml").read_text("utf-8"))[1]
    for name in (WINDOWS, MACOS, LINUX):
        text = (ROOT / name).read_bytes().decode("ascii")
        assert text.count("\r\n") == (text.count("\n") if name == WINDOWS else 0)
        assert f"(3, {least})" in text and f"Python 3.{least} or newer" in text


@pytest.mark.parametrize(
    ("system", "macos", "words"),
    [
        ("win-arm64", "", "Windows on ARM"),
        ("macosx-10.9-universal2", "12.7.6", "macOS 13 or newer, and this is 12.7.6"),
        ("macosx-10.9-universal2", "10.15.7", "macOS 13 or newer"),
        ("macosx-10.9-universal2", "13.0", None),
        ("macosx-10.9-x86_64", "10.16", None),
        ("win-amd64", "", None),
    ],
)
def test_a_system_that_lacks_wheels_is_named_before_pip_runs(clone, monkeypatch, system, macos, words):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: system)
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, ("", "", ""), ""))
    script = runpy.run_path(str(clone / "run.py"))
    if words is None:
        assert script["require_wheels"]() is None
    else:
        with pytest.raises(SystemExit, match=words):
            script["install"](with_tools=False)
        assert not (clone / ".venv").exists()


@pytest.mark.parametrize("status", [0, 1])
def test_the_first_install_shows_its_steps_and_is_repeated_only_if_it_failed(clone, games, status):
    (clone / ".venv/installed.txt").unlink()
    said = "Collecting lxml>=5 (from printkit)\n  Downloading lxml.whl\nInstalling collected packages: lxml"
    pip = {"pip/__init__.py": "", "pip/__main__.py": f"print({said!r}); raise SystemExit({status})"}
    write_files(next(clone.glob(".venv/**/site-packages")), pip)
    command = [sys.executable, clone / "run.py", "--version"]
    first, second = (subprocess.run(command, capture_output=True, text=True) for _ in range(2))
    assert "  fetching lxml\n  unpacking" in first.stderr and "fetching" not in first.stdout
    assert (first.returncode, "fetching" in second.stderr) == (status, bool(status))


def test_the_way_back_from_venv_on_windows_has_no_accent(clone):
    pointer = clone / ".venv/Lib/site-packages/_editable_impl_printkit.pth"
    write_files(pointer.parent, {pointer.name: str(clone)})
    runpy.run_path(str(clone / "run.py"))["point_back_without_accents"]()
    assert (pointer.parent / pointer.read_text("ascii").strip()).resolve() == clone.resolve()
