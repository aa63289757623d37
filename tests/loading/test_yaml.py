import pytest
from support import only_finding, place
from support.loading import YAML_GAME, line, printed, rows

SCHEMA = "schema: {tables: {cards: {name: text}}}\n"


@pytest.fixture
def deck(game):
    def write(table, text="{{ row.name }}", more=""):
        return game({"game.yaml": YAML_GAME + more, "cards.yaml": table, "card.svg": line(text)})

    return write


def test_values_print_as_typed(deck):
    typed = ["no", "012", "+2", "1:30", "1.10", "2-4", "False", "2024-01-02", "1e3"]
    assert printed(deck("".join(f"- name: {value}\n" for value in typed))) == typed


def test_untyped_numbers_and_flags_count_as_such(deck):
    text = "{{ row.a + row.b }} {{ 'rare' if row.rare else 'common' }} {{ row.rare == false }}"
    assert printed(deck("- {a: 012, b: +2, rare: FALSE}", text)) == ["14 common true"]


def test_a_list_and_a_mapping_are_the_same_table(deck):
    assert (
        rows(deck("- {id: imp, name: Imp}"))
        == rows(deck("imp: {name: Imp}"))
        == [{"id": "imp", "name": "Imp"}]
    )


def test_a_key_given_twice_names_both_lines(deck):
    found = only_finding(deck("imp:\n  name: Imp\n  cost: 1\n  name: Orc\n"))
    assert (found.code, found.line) == ("duplicate-key", 4)
    assert "lines 2 and 4" in found.message


def test_a_merged_key_may_be_overridden(deck):
    table = "imp: &base {name: Imp, cost: 1}\norc: {<<: *base, name: Orc}\n"
    assert rows(deck(table))[1] == {"id": "orc", "name": "Orc", "cost": "1"}


@pytest.mark.parametrize("schema", ["", SCHEMA], ids=["untyped", "typed"])
@pytest.mark.parametrize(
    "row",
    [
        "name: [gold] each turn",
        "name: **Bold** move",
        "name: Cost: 2",
        r'name: "\[x]"',
        "name: #ff0000",
        "name: [gold]",
        "name: {bonus}",
        "name: {bonus} gold",
        "name: Take #1 now",
        "name: !important",
        "name: &more to come",
        "{name: Gain gold, then draw}",
        "{name: Gain gold, draw, then stop}",
    ],
)
def test_a_text_that_needs_quotes_gives_one_error_that_says_so(deck, row, schema):
    found = only_finding(deck(f"imp:\n  {row}\n", more=schema))
    assert (found.severity, place(found)) == ("error", ("cards.yaml", 2))
    assert "single quotes" in found.hint and ">-" in found.hint


@pytest.mark.parametrize("text", ["{{ row.name|upper }}", "{{ row.name ~ '!' }}", "{name}"])
def test_a_list_never_prints_as_text(deck, text):
    found = only_finding(deck("imp:\n  name: [gold]\n", text))
    assert (found.code, place(found)) == ("not-text", ("cards.yaml", 2))


@pytest.mark.parametrize(
    ("table", "number", "cause"),
    [
        ("imp:\n\tname: Imp\n", 2, "tabs"),
        ("imp:\n  name: 'Imp\n", 2, "close the quote"),
        ("imp: {name:Imp}\n", 1, "space after the colon"),
        ("imp:\n  cost: 1\n  name:\xa0Imp\n", 3, "no-break"),
        ("```yaml\nimp: {name: Imp}\n```\n", 1, "backticks"),
        ("imp: {name: Imp}\n---\norc: {name: Orc}\n", 3, "second YAML document"),
        ("name: Imp\ncost: 1\n", 1, "no fields"),
        ("imp:\n  name: Imp\n    cost: 2\n", 3, "line this up"),
        ("imp:\n  name: [#1]\n", 2, "single quotes"),
        ("just words\n", 1, "not a table"),
        ("imp: {id: orc, name: Imp}\n", 1, "second id"),
        ("imp: {name: Imp}\norc: {}\n", 2, "has no 'name'"),
        ("imp: {name: " + "[" * 500 + "]" * 500 + "}", 1, "nested"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_names_the_cause(deck, table, number, cause):
    found = only_finding(deck(table))
    assert place(found) == ("cards.yaml", number)
    assert cause in found.message + found.hint
