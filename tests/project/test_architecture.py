"""What import-linter, which holds the order of the packages, cannot see."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import printkit

PACKAGE = Path(printkit.__file__).parent


def test_the_manual_lists_every_package_in_the_order_of_imports():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    layers = reversed(project["tool"]["importlinter"]["contracts"][0]["layers"])
    packages = [name for layer in layers for name in layer.split(" | ") if (PACKAGE / name).is_dir()]
    manual = (PACKAGE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)/`", manual, re.MULTILINE) == packages


@pytest.mark.parametrize("page", ["docs/architecture.md", "CONTRIBUTING.md"])
def test_every_module_and_folder_that_a_page_on_the_code_names_exists(page):
    text = (PACKAGE.parent / page).read_text(encoding="utf-8")
    paths = re.findall(r"[` ]((?:[a-z_]+/)+(?:\w+\.py)?)[` \n]", text)
    assert paths
    assert [
        path for path in paths if not any((top / path).exists() for top in (PACKAGE, PACKAGE.parent))
    ] == []


def test_the_engine_names_no_game():
    named = [path for path in PACKAGE.rglob("*.py") if "spacepaper" in path.read_text("utf-8").lower()]
    # The examples of --help name one.
    assert [path for path in named if not path.is_relative_to(PACKAGE / "cli")] == []


def test_help_loads_no_drawing_library():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "build", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    heavy = {"PIL", "fontTools", "jinja2", "lxml", "pypdfium2", "reportlab", "resvg_py", "uharfbuzz"}
    assert "typer" in loaded and not heavy & set(loaded)
