"""Paragraphs, bullets, keywords and lists in a table's cells."""

from pathlib import Path

import pytest
from pytest import approx
from support import GAME_YAML, built, only_finding, place, run, svg
from support.drawings import Printed, fault
from support.workbooks import xlsx

BOXED = '<text data-box="5 5 40 70"{}>{{{{ row.text }}}}</text>'
WORDS = "Draw two cards and then discard one of them."
KEYWORDS = (
    GAME_YAML + "keywords:\n  Flying: {text: 'Flying, Flies', colour: red, icon: mdi-square}\n  Haste:\n"
)
LISTING = svg('<text x="5" y="9">{% for item in row.cost %}({{ item }}){% endfor %}.</text>')
SCHEMA = "schema:\n  tables:\n    cards: {cost: list of text}\n"


def starts(card):
    """Where each line starts, by its baseline."""
    return {baseline: x for _, x, baseline in reversed(card.letters())}


@pytest.mark.parametrize("bullet", ["-", "•", "*", "–", "1.", "2)"])
def test_the_further_lines_of_a_bullet_hang(bullet):
    card = Printed(BOXED.format(""), text=f"Choose:\n{bullet} {WORDS}\n{WORDS}")
    lines = [x for _, x in sorted(starts(card).items())]
    first_word = next(x for letter, x, _ in card.letters() if letter == "D")
    assert lines[:3] == [5, 5, first_word] and lines[-2:] == [5, 5]


def test_paragraphs_have_a_gap_and_an_empty_line_adds_none():
    plain, spaced, blank = (
        sorted(starts(Printed(BOXED.format(gap), text=text)))
        for gap, text in [
            ("", "A\nB"),
            (' data-paragraph-gap="2"', "A\nB"),
            (' data-paragraph-gap="2"', "A\n\nB"),
        ]
    )
    assert spaced == blank == approx([plain[0], plain[1] + 2], abs=0.02)


def test_a_keyword_is_styled_in_each_form_and_only_as_a_whole_word():
    def printed(text):
        return Printed(BOXED.format(""), {"game.yaml": KEYWORDS}, text=text)

    assert printed("It has Haste.").image() == Printed(BOXED.format(""), text="It has **Haste**.").image()
    assert printed("Hasten, haste").image() == Printed(BOXED.format(""), text="Hasten, haste").image()
    for form in ("Flying", "Flies"):
        card = printed(form)
        assert card.text == form and card.letters()[0][1] > 8 and card.ink("R") == approx(card.ink(), abs=0.2)


def test_a_name_keeps_its_own_style():
    body = '<text x="5" y="9">{{ row.name }}</text>'
    styled, plain = (Printed(body, files, name="Flying Fish") for files in ({"game.yaml": KEYWORDS}, {}))
    assert styled.image() == plain.image()


def test_a_keyword_is_translated(game):
    folder = game({"game.yaml": KEYWORDS})
    assert run("translate", folder, "fr").exit_code == 0
    assert 'msgid "Flying, Flies"' in next(Path().rglob("fr.po")).read_text(encoding="utf-8")


@pytest.mark.parametrize("wrong", ["colour: reed", "icon: mdi-no-such"])
def test_a_keywords_fault_stands_at_the_keyword(wrong):
    found = fault(
        BOXED.format(""), {"game.yaml": f"{GAME_YAML}keywords:\n  Haste: {{{wrong}}}\n"}, text="Haste"
    )
    assert place(found) == ("game.yaml", 8) and found.hint


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("gold, wood", "(gold)(wood)."),
        ("[gold, wood]", "(gold)(wood)."),
        ("gold;wood;", "(gold)(wood)."),
        ("a, b\nc", "(a, b)(c)."),
        ('"a, b", c', "(a, b)(c)."),
        ("gold", "(gold)."),
        ("", "."),
    ],
)
@pytest.mark.parametrize("has_schema", [True, False])
def test_a_cell_holds_a_list(cell, printed, has_schema):
    template = LISTING if has_schema else LISTING.replace("row.cost", "row.cost|listed")
    assert Printed(template, {"game.yaml": GAME_YAML + SCHEMA * has_schema}, cost=cell).text == printed


def test_a_workbooks_cell_holds_a_list_of_numbers(game):
    files = {
        "game.yaml": GAME_YAML.replace("cards.csv", "a.xlsx") + SCHEMA.replace("text", "number"),
        "a.xlsx": xlsx(Cards=[["id", "cost"], ["a", "1, 2, 3"], ["b", 2.5]]),
        "card.svg": svg('<text x="5" y="9">{{ sum(row.cost) }}</text>'),
    }
    assert built(game(files)).texts() == ["6", "2.5"]


def test_a_wrong_item_is_reported_at_its_cell(game):
    files = {"game.yaml": GAME_YAML + SCHEMA.replace("text", "integer"), "card.svg": LISTING}
    found = only_finding(game(files | {"cards.csv": 'id,cost\na,1\nb,"1, x"\n'}))
    assert place(found) == ("cards.csv", 3) and "'x'" in found.message
