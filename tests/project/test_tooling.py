"""The lock file, run.py and the benchmarks."""

import runpy
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT, built, svg


def test_the_lock_pins_all_that_the_project_asks_for():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    pins = [Requirement(line) for line in lock.splitlines() if not line.startswith("#")]
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    for wanted in map(Requirement, sum(project["optional-dependencies"].values(), project["dependencies"])):
        assert wanted.name == "printkit" or versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert "/" not in lock, "it must name no index and no path"


def test_run_alone_explains_itself_with_only_the_standard_library():
    result = subprocess.run([sys.executable, "-IS", ROOT / "run.py"], capture_output=True, text=True)
    assert result.returncode == 2 and "run.py build" in result.stdout


@pytest.mark.parametrize(
    ("given", "is_parallel"),
    [([], True), (["-m", "not slow"], True), (["tests/rules/test_odds.py"], False), (["--pdb"], False)],
)
def test_run_spreads_the_tests_over_the_cores_unless_one_file_is_named(given, is_parallel):
    passed = runpy.run_path(str(ROOT / "run.py"))["pytest_arguments"](given)
    assert passed == ["--numprocesses=auto", "--dist=loadfile"] * is_parallel + given


def test_ink_is_measured_in_full_pages(game):
    half = game({"card.svg": svg('<rect width="157.5" height="198"/>', 157.5, 198)})
    [use] = runpy.run_path(str(ROOT / "benchmarks" / "ink.py"))["measure"](built(half).folder)
    assert (use.paper, use.sheets, use.ink) == ("white", 1, pytest.approx(0.5, abs=0.005))
