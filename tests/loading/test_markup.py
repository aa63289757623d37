import pytest
from support import GAME_YAML, built, only_finding, place
from support.loading import YAML_GAME, line, printed

GAME = (
    YAML_GAME
    + """values: {price: 25}
schema:
  tables:
    cards: {text: text, bonus: integer, loss: integer, native: optional ref cards, extra: optional integer}
"""
)


@pytest.fixture
def card(game):
    def write(text, template="{{ row.text }}"):
        table = f"imp:\n  text: '{text}'\n  bonus: 1\n  loss: -2\n  native: imp\n  raw: '*{{bonus}}* [x]'\n"
        return game({"game.yaml": GAME, "cards.yaml": table, "card.svg": line(template)})

    return write


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{bonus} {native.loss} {values.price} {tables.cards.imp.bonus}", "1 −2 25 1"),
        ("{bonus:+} {loss:+} {values.price:+}", "+1 −2 +25"),
        ("{values.price:x} {values.price:roman} {bonus:%}", "×25 XXV 100%"),
        ("{bonus|turn|turns} {loss|turn|turns} {values.price|coin|coins}", "turn turns coins"),
        ("**bold** *italic* ***both*** **{bonus:+}**", "bold italic both +1"),
        ("[1] <n> & 5* {{ x }} {a b} [a b] 2 * 3", "[1] <n> & 5* {{ x }} {a b} [a b] 2 * 3"),
        (r"\[gold] \{bonus} \*a\* C:\dir", r"[gold] {bonus} *a* C:\dir"),
        ("{raw}", "*{bonus}* [x]"),
    ],
)
def test_markup_prints(card, text, expected):
    assert printed(card(text)) == [expected]


def test_factors_and_numerals(card):
    template = "{{ 0.25|factor }} {{ 1.5|factor }} {{ 0.4|factor }} {{ 0|factor }} {{ 1994|roman }}"
    assert printed(card("x", template)) == ["÷4 ×1.5 ×0.4 ×0 MCMXCIV"]
    assert "no Roman numeral" in only_finding(card("{loss:roman}")).message


def test_emphasis_changes_the_letters(card):
    outputs = (built(card(text)) for text in ("word", "**word**", "*word*"))
    assert len({output.image(0, output.placed()[0][1], per_mm=4).tobytes() for output in outputs}) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{bonsu}", "'bonus'"),
        ("{values.prise}", "'price'"),
        ("{native.los}", "'loss'"),
        ("{bonus.x}", "remove '.x'"),
        ("{extra}", "is empty"),
        ("{raw:+}", "needs a number"),
        ("{bonus:y}", "unknown format"),
        ("[glod]", "glod"),
    ],
)
def test_a_faulty_name_is_an_error_at_the_text(card, text, cause):
    found = only_finding(card(text))
    assert place(found) == ("cards.yaml", 2)
    assert cause in found.message + found.hint


@pytest.mark.parametrize(
    "template", ["{{ row.text|upper }}", "{{ row.text ~ '!' }}", "{{ [row.text]|join }}"]
)
def test_a_filter_does_not_hide_a_faulty_placeholder(card, template):
    assert place(only_finding(card("{bonsu}", template))) == ("cards.yaml", 2)


def test_an_empty_cell_never_prints_none(card):
    template = "a{{ row.extra }}{{ row.extra|upper }}{{ 'b' ~ row.extra }}{{ [row.extra, 'c']|join }}"
    assert printed(card("x", template)) == ["abc"]


@pytest.mark.parametrize("slip", ["{bonsu}", "[glod]"])
def test_a_slip_in_a_long_text_is_reported_at_its_own_line(game, slip):
    folder = game(
        {
            "game.yaml": GAME_YAML.replace("cards.csv", "{file: cards.yaml, translate: [name]}"),
            "cards.yaml": f"imp:\n  bonus: 1\n  name: >-\n    Go\n    on {slip}\nelf:\n  name: Elf\n",
        }
    )
    found = only_finding(folder)
    assert (*place(found), found.column) == ("cards.yaml", 5, 8)


def test_a_column_named_with_its_space_is_not_printed_as_typed(game):
    files = {"cards.csv": "Card Cost,text\n2,Pay {Card Cost}\n", "card.svg": line("{{ row.text }}")}
    found = only_finding(game(files))
    assert (found.code, place(found)) == ("placeholder", ("cards.csv", 2)) and "{card_cost}" in found.hint
    files["cards.csv"] = "Card Cost,text\n2,{card_cost} \\{Card Cost}\n"
    assert printed(game(files)) == ["2 {Card Cost}"]
