"""A command that is stopped early prints no traceback, and leaves nothing half made."""

import errno
import os
import subprocess
import sys
import zipfile
from itertools import count
from pathlib import Path

import pytest
from support import GAME_YAML, ROOT, run

# Presses Ctrl+C as a module is imported, and then starts printkit.
PRESSING = """
import os, runpy, sys

def press(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        os.kill(os.getpid(), 2)

sys.addaudithook(press)
sys.argv = ["printkit", "check", "spacepaper-4x"]
{start}
"""
SCRIPT = "from printkit.cli import main; main()"
MODULE = "runpy.run_module('printkit', run_name='__main__')"
CLONE = f"runpy.run_path({str(ROOT / 'run.py')!r}, run_name='__main__')"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("start", "module"),
    [
        *(
            (start, module)
            for start in (SCRIPT, MODULE)
            for module in ("signal", "printkit.findings", "typer")
        ),
        (SCRIPT, "jinja2"),
        (CLONE, "subprocess"),
    ],
    ids=range(8),
)
def test_ctrl_c_during_an_import_prints_nothing(start, module):
    code = PRESSING.format(start=start, module=module)
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (result.returncode, result.stderr.strip()) == (130, "")


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")], ids=repr)
def test_an_import_that_fails_at_any_step_leaves_nothing(game, monkeypatch, method, error):
    definition = GAME_YAML.replace("cards.csv", "{file: cards.csv, translate: [name]}")
    folder = game({"game.yaml": definition, "locales/fr.po": 'msgid "Imp"\nmsgstr "Lutin"\n'})
    run("export", "xlsx", folder, "--lang", "fr")
    with zipfile.ZipFile("output/game-fr.xlsx") as old, zipfile.ZipFile("edited.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"Lutin", b"Diable"))
    real = getattr(Path, method)
    for failing in count():
        calls = count()

        def flaky(path, argument, calls=calls, failing=failing):
            if path.parts[0] == "mods" and next(calls) == failing:
                raise error
            return real(path, argument)

        monkeypatch.setattr(Path, method, flaky)
        if run("import", "edited.xlsx", "-o", "mods/mine").exit_code == 0:
            break
        assert not Path("mods").exists()
    assert failing > 2 and {path.name for path in Path("mods/mine").rglob("*.*")} == {"mod.yaml", "fr.po"}
