"""How both editions lie on their sheets, and what the command line does when no game is named."""

import json
from itertools import groupby
from pathlib import Path

import pytest
from support import Output, run
from support.sheets import close_cuts, come_apart

from printkit import Settings
from printkit.game.load import load
from printkit.pipeline.stages import draw_game
from printkit.printout.model import printouts
from printkit.settings import parse_settings


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(page="letter", backs=True), Settings(papers=["white", "white"])],
    ids=["a4", "letter", "white"],
)
@pytest.mark.parametrize(("edition", "most"), [("spacepaper-4x", 84), ("spacepaper-2.5x", 38)])
def test_decks_lie_apart_and_no_two_cuts_are_close(edition, most, settings):
    drawn = draw_game(load(edition, None, ()), parse_settings(settings))
    imposed, _ = printouts(drawn.to_print, drawn.spec, drawn.game.marks)
    assert sum(len(printout.sheets) for printout in imposed) <= most
    decks = []
    for printout in imposed:
        for sheet in printout.sheets:
            assert not close_cuts(sheet.front.cuts) and come_apart(sheet.front.cuts)
            pieces = [printout.piece_at(placement) for placement in sheet.front.placements]
            cards = [
                piece for piece in pieces if sorted(piece.front.drawing.box[2:]) == pytest.approx([63, 88])
            ]
            assert cards in ([], pieces) and (sheet.wants_card_stock or not cards)
            decks += [(card.planned.component.name, card.planned.seat) for card in cards]
    assert decks and len(list(groupby(decks))) == len(set(decks))


def test_both_editions_are_built_each_into_its_folder():
    result = run("build", "-o", "out", "--page", "letter")
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(path.name for path in Path("out").iterdir()) == ["spacepaper-2.5x", "spacepaper-4x"]
    files = Output("out/spacepaper-2.5x").manifest["files"]
    assert [file["paper"] for file in files] == "white green red blue yellow orange purple".split()
    assert sum(file["sheets"] for file in files) <= 38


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
