"""A workbook's cell prints as it shows and counts as it is stored. LibreOffice saved the `layouts` files."""

from pathlib import Path

import pytest
from support import GAME_YAML, ROOT, built, only_finding, place, svg, write_files
from support.loading import line, printed
from support.workbooks import xlsx

from printkit import check_game, load_game

SHOWN = "2d6|3+|d6|12k|Yes||3|2.50|1,234.50|25%|(2)|1 turn|2.5|The Imp".split("|")
STORED = "2|3|6|12,000|1|0|2.6|2.5|1,234.5|0.25|−2|1|2.5|".split("|")


@pytest.fixture
def deck(game):
    def write(data, text="{{ row.figure }}", more="", copies=1, **files):
        if isinstance(data, str):
            data = (ROOT / "tests/fixtures/workbooks" / data).read_bytes()
        elif isinstance(data, list):
            data = xlsx(Formats=[["name", "figure"], *(["x", cell] for cell in data)])
        definition = GAME_YAML.replace("cards.csv", "{file: deck.xlsx, sheet: Formats}")
        definition = definition.replace("each: cards", f"each: cards, copies: {copies}") + more
        return game({"game.yaml": definition, "deck.xlsx": data, "card.svg": line(text)} | files)

    return write


def typed(kind):
    return f"schema: {{tables: {{cards: {{figure: {kind}}}}}}}\n"


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_cell_prints_as_it_shows_and_counts_as_it_is_stored(deck, kind):
    folder = deck(f"layouts.{kind}", "{{ row.figure }}={{ row.figure + 0 if row.figure is number }}")
    assert check_game(folder) == []
    assert printed(folder) == [f"{shown}={stored}" for shown, stored in zip(SHOWN, STORED, strict=True)]


@pytest.mark.parametrize("file", ["layouts.xlsx", "layouts.xls", "layouts-german.ods"])
def test_a_german_game_has_german_separators(deck, file):
    texts = printed(deck(file, more="language: de\n"))
    assert (texts[7], texts[8], texts[12]) == ("2,50", "1.234,50", "2,5")


@pytest.mark.parametrize(
    ("kind", "cell", "expected"),
    [
        ("integer", (2, '0"d6"'), "2d6 4"),
        ("integer", (0, "0;-0;;@"), "0"),
        ("integer", (2.6, "0"), "3 6"),
        ("integer", (1200, "#,##0"), "1,200 2,400"),
        ("integer", -2, "−2 −4"),
        ("{type: integer, default: 7}", (0, "0;-0;;@"), "0"),
        ("{type: integer, one_of: [1, 2]}", (2, '"d"0'), "d2 4"),
        ("number", (-2.5, "0.00"), "−2.50 −5"),
        ("number", (0.25, "0%"), "25% 0.5"),
        ("number", (2.6, "0"), "3 5.2"),
    ],
)
def test_a_typed_column_keeps_its_format(deck, kind, cell, expected):
    assert printed(deck([cell], "{{ row.figure }} {{ row.figure * 2 }}", typed(kind))) == [expected]


@pytest.mark.parametrize(
    ("kind", "cell", "expected"),
    [
        ("text", (2, '0"d6"'), "2d6"),
        ("roll", (3, '0" pips"'), "3"),
        ("boolean", (0, '"Ja";;"Nein"'), "false"),
    ],
)
def test_a_formatted_number_suits_other_types(deck, kind, cell, expected):
    assert printed(deck([cell], more=typed(kind))) == [expected]


def test_a_typed_number_takes_the_separators_of_a_translation(deck):
    folder = deck([(2.5, "0.00"), 2.5], more=typed("number"), **{"locales/fr.po": ""})
    assert printed(load_game(folder, lang="fr")) == ["2,50", "2,5"]


@pytest.mark.parametrize(
    ("kind", "cell"), [("integer", (2.5, "0.0")), ("{type: integer, max: 5}", (6, '"d"0'))]
)
def test_the_stored_number_must_suit_its_column(deck, kind, cell):
    found = only_finding(deck([cell], more=typed(kind)))
    assert (found.severity, place(found)) == ("error", ("deck.xlsx", 2))


def test_a_standard_format_is_given_no_currency_that_the_file_does_not_name(deck):
    assert printed(deck([(2.5, 44), (2.6, 37), (2.5, '"$"0.00')])) == ["2.50", "3", "$2.50"]


def test_copies_count_whatever_their_format(deck):
    cells = [(2, '0"×"'), (0, "0;-0;;@"), (0.9, "0")]
    assert printed(deck(cells, copies="figure")) == ["2×", "2×", "1"]


def test_a_placeholder_prints_the_cell_as_it_shows(deck):
    data = xlsx(Formats=[["n", "text"], [(3, '0"+"'), "Save on {n}, {n|time|times}"]])
    assert printed(deck(data, "{{ row.text }}")) == ["Save on 3+, times"]


def test_a_row_that_shows_nothing_is_no_piece(deck):
    data = xlsx(Formats=[["name", "figure"], ["a", 1], [None, (0, "0;-0;;@")]])
    assert printed(deck(data)) == ["1"]


def test_a_format_that_cannot_be_applied_gets_a_warning(deck):
    folder = deck([(2, "0." + "0" * 40)])
    found = only_finding(folder)
    assert (found.severity, found.code, printed(folder)) == ("warning", "cell", ["2"])


def test_a_second_build_sees_a_change_that_the_format_hides(deck):
    text = "{{ row.figure }} {{ row.figure * 10 }}"
    assert printed(deck([(2.6, "0")], text)) == ["3 26"]
    assert printed(deck([(2.7, "0")], text)) == ["3 27"]
    assert printed(deck([(2.7, "0.00")], text)) == ["2.70 27"]


def test_a_signed_placeholder_takes_any_format(deck):
    cells = [(0, "0;-0;;@"), (-2, "0;(0)"), (2, '0"d6"')]
    data = xlsx(Formats=[["n", "text"], *([cell, "Add {n:+}."] for cell in cells)])
    assert printed(deck(data, "{{ row.text }}")) == ["Add .", "Add (2).", "Add +2d6."]


@pytest.mark.parametrize("cell", [20.5, (20.5, '0.0 "wide"'), (20.5, "0.000")])
def test_an_attribute_gets_the_bare_number(deck, cell):
    template = svg('<rect width="{{ row.figure }}" height="40"/>')
    output = built(deck([cell], more="language: de\n", **{"card.svg": template}))
    image = output.image(piece=output.placed()[0][1])
    assert (image.getpixel((202, 200)), image.getpixel((208, 200))) == ((0, 0, 0), (255, 255, 255))


def test_a_formatted_id_prints_as_it_shows_and_keeps_its_name_for_mods(game):
    files = {
        "game.yaml": GAME_YAML.replace("cards.csv", "a.xlsx"),
        "a.xlsx": xlsx(cards=[["id", "name"], [(1, '"C"000'), "Imp"]]),
        "card.svg": svg('<text x="5" y="9">{{ row.id }} {{ row.name }}</text>'),
    }
    text = f"format: 1\nextends: ../{game(files).name}\nset:\n  tables.cards.001.name: Elf\n"
    assert built(write_files(Path("mod"), {"mod.yaml": text})).texts() == ["C001 Elf"]
