"""The SpacePaper 4X rulebook, read back from its PDF."""

import re

import pytest
from support import built, write_files

from printkit import Settings, check_game, load_game

GAME = "spacepaper-4x"
# These rulings are about printing, not play.
NOT_PLAY = {"paper"}


def pages_of(output):
    """Without the hyphens that break words, which PDFium gives as control characters."""
    pages = (output.text(number, paper="rulebook") for number in range(len(output.pdf("rulebook"))))
    return [re.sub("[\x02\ufffe]", "", page) for page in pages]


def rules_of(pages):
    return " ".join(pages[: next(n for n, page in enumerate(pages) if page.startswith("Errata"))])


def mod_with(folder, changes):
    return write_files(folder, {"mod.yaml": f"format: 1\ntitle: SpacePaper II\nextends: {GAME}\n{changes}"})


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return pages_of(built(GAME, tmp_path_factory.mktemp("book"), only=["rulebook"], page="letter"))


@pytest.mark.parametrize(
    "result",
    [
        "sets out with 4 movement points. She pays 1 of upkeep and ends the turn with 2",
        "her first new technology comes in turn 7.",
        "Her income is 6 and 3",
        "has 1 unit of its first ore, Corundum.",
        "While he has 2 oganesson, he gets +6 instead.",
        "a roll of 2–5 gives 3 planets.",
        "adapting takes 18 turns. With Adaptability at level 2 it would take 12.",
        "lowers the queue to 17. It takes 7 turns in all.",
        "has 5 dots, so the journey costs 6 points.",
        "attacks with 4 against 2. Her cruiser is destroyed",
        "leaves a resistance of 4. He needs 3 hits in all",
        "costs 9 turns of unrest. With Stability at level 3, she would suffer 7.",
        "He owes 10 , but has only 9.",
        "pays for the rest and has 5 left.",
    ],
)
def test_the_worked_examples_come_out_right(pages, result):
    assert result.replace(" ", "") in rules_of(pages).replace(" ", "")


def test_every_ruling_that_bears_on_play_is_cited(pages):
    errata = load_game(GAME).data()["tables"]["errata"]
    rulings = {number: row["id"] for number, row in enumerate(errata, 1) if row["kind"] == "ruling"}
    cited = {int(number) for number in re.findall(r"ruling (\d+)", rules_of(pages))}
    assert {name for number, name in rulings.items() if number not in cited} == NOT_PLAY


def test_the_summary_and_the_legend_are_a_page_each(pages):
    at = next(number for number, page in enumerate(pages) if re.match(r"\d+ Summary", page))
    assert "Each turn" in pages[at] and "Ore breaks a tie." in pages[at]
    assert re.match(r"\d+ Icons", pages[at + 1]) and "Roll the dice" in pages[at + 1]
    assert pages[at + 2].startswith("Errata")


def test_a_changed_figure_reaches_the_piece_the_rule_and_the_example(tmp_path):
    mod = mod_with(tmp_path / "mod", "set: {tables.ships.transport.cost: 16, values.technology_price: 25}")
    output = built(mod, only=["rulebook", "help/ships", "help/turn"], players=2)
    cards, rules = " ".join(output.texts("help")), rules_of(pages_of(output))
    assert "Build 16" in cards and "At 25" in cards
    assert "If you have 25 science" in rules and "comes in turn 9." in rules
    assert "lowers the queue to 13. It takes 6 turns in all." in rules


def test_a_mod_may_remove_rows_that_the_examples_name(tmp_path):
    rows = ["leaders.opportunist", "leaders.explorer", "synergies.productivity-oganesson", "help.politics"]
    mod = mod_with(tmp_path / "mod", "remove:\n" + "".join(f"  - tables.{row}\n" for row in rows))
    assert [each for each in check_game(mod, Settings(players=2)) if each.severity == "error"] == []


def test_the_expansion_adds_its_chapter_and_joins_the_tables():
    rules = rules_of(pages_of(built("4x-crystal-worlds", only=["rulebook"])))
    assert "which now takes 8 planet types" in rules
    assert "Brown dwarf 7 Blue giant 8 Double star 9" in rules
    assert "Crystal 4 5 2 4 2 3" in rules  # its rungs, in the game's own table
