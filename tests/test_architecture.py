"""The one-way order of the stages, as docs/architecture.md gives it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import printkit

PACKAGE = Path(printkit.__file__).parent
ORDER = """limits geometry papers cell_names findings settings game check text draw impose write documents
    translation.sources translation.review job translation outputs proofing
    diff export workbook scaffold profiles watching arguments api __init__ studio cli __main__""".split()
# Settings.from_manifest is there for users' programs, and loads the reader only when it is called.
ALLOWED = {("settings", "write.since")}


def rank(module):
    return ORDER.index(max((each for each in ORDER if f"{module}.".startswith(f"{each}.")), key=len))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, path
            for each in node.names:
                inner = PACKAGE.parent.joinpath(*node.module.split("."), each.name)
                is_module = each.name.islower() and (inner.is_dir() or inner.with_suffix(".py").exists())
                yield f"{node.module}.{each.name}" if is_module else node.module


def test_no_stage_imports_a_later_one():
    backwards = set()
    for path in PACKAGE.rglob("*.py"):
        own = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        ours = (each.partition(".")[2] or "__init__" for each in imports(path) if each.startswith("printkit"))
        backwards |= {(own, each) for each in ours if rank(each) > rank(own)}
    assert backwards == ALLOWED


def test_the_manual_lists_every_folder_in_that_order():
    manual = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)/`", manual, re.MULTILINE)
    assert listed == sorted((each.parent.name for each in PACKAGE.glob("*/__init__.py")), key=rank)


def test_the_engine_names_no_game():
    named = [each.name for each in PACKAGE.rglob("*.py") if "spacepaper" in each.read_text("utf-8").lower()]
    assert set(named) <= {each.name for each in (PACKAGE / "cli").iterdir()}  # in the examples of --help


def test_help_loads_no_drawing_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "build", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    heavy = {"PIL", "fontTools", "jinja2", "lxml", "pypdfium2", "reportlab", "resvg_py", "uharfbuzz"}
    assert "typer" in loaded and not heavy & set(loaded)
