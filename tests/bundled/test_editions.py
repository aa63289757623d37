"""What the command line does when no game is named."""

import json
from pathlib import Path

from support import Output, run


def test_both_editions_are_built_each_into_its_folder():
    result = run("build", "-o", "out", "--page", "letter")
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(path.name for path in Path("out").iterdir()) == ["spacepaper-2.5x", "spacepaper-4x"]
    files = Output("out/spacepaper-2.5x").manifest["files"]
    assert [file["paper"] for file in files] == "white green red blue yellow orange purple".split()
    assert sum(file["sheets"] for file in files) <= 36


def test_options_that_suit_one_edition_choose_it():
    result = run("build", "--papers", "ethers=red,kelvins=blue")
    assert result.exit_code == 0
    assert "spacepaper-4x is left out: there is no seat 'ethers'" in result.stderr
    output = Output("output/spacepaper-2.5x-en")
    assert "Ethers" in output.text(paper="red")
    assert "Kelvins" in output.text(paper="blue")
    assert len(output.placed("tiles")) == 30
    assert not Path("output/spacepaper-4x-en").exists()


def test_options_that_suit_neither_are_wrong_usage():
    result = run("build", "--players", "9")
    assert result.exit_code == 2
    assert "not 9" in result.stderr


def test_a_mod_says_which_edition_is_meant():
    assert json.loads(run("show", "--mod", "2.5x-short-game").stdout)["values"]["turns"] < 45
    assert "spacepaper-4x or spacepaper-2.5x" in run("show").stderr
