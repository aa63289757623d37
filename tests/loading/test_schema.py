import json

import pytest
from support import GAME_YAML, only_finding, place, run
from support.loading import YAML_GAME, line, printed, rows

from printkit import check_game


@pytest.fixture
def typed(game):
    """A game whose column `x` has the given type, on line 3 of its schema."""

    def write(kind, *cells, text="{{ row.id }}"):
        return game(
            {
                "game.yaml": YAML_GAME + "schema: schema.yaml\n",
                "schema.yaml": f"tables:\n  cards:\n    x: {kind}\n",
                "cards.yaml": "".join(f"r{number}: {{x: {cell}}}\n" for number, cell in enumerate(cells, 1)),
                "card.svg": line(text),
            }
        )

    return write


@pytest.mark.parametrize(
    ("kind", "cell", "value"),
    [
        ("text", "012", "012"),
        ("integer", "012", 12),
        ("integer", "3.0", 3),
        ("integer", "−1", -1),
        ("number", "'2,5'", 2.5),
        ("boolean", "No", False),
        ("roll", "2 – 4", "2-4"),
        ("ref cards", "R1", "r1"),
        ("optional integer", "", None),
        ("{type: integer, default: 4}", "", 4),
        ("list of integer", "[1, 2]", [1, 2]),
        ("map of integer by cards", "{r1: 2}", {"r1": 2}),
        ("{fields: {a: integer, b: {type: text, default: z}}}", "{a: 1}", {"a": 1, "b": "z"}),
        ("{either: [integer, text]}", "3", 3),
        ("{either: [integer, text]}", "many", "many"),
    ],
)
def test_types_apply(typed, kind, cell, value):
    assert rows(typed(kind, cell)) == [{"id": "r1", "x": value}]


@pytest.mark.parametrize(
    ("kind", "cell", "cause"),
    [
        ("integer", "2.5", "whole number"),
        ("integer", "1.000", "thousands"),
        ("number", "'1,000'", "thousands"),
        ("integer", "", "is empty"),
        ("boolean", "maybe", "true or false"),
        ("roll", "4-2", "low to high"),
        ("ref cards", "r11", "'r1'"),
        ("{type: integer, min: 0}", "-1", "at least 0"),
        ("{type: text, one_of: [small, large]}", "smal", "'small'"),
        ("{fields: {cost: integer}}", "{cots: 1}", "'cost'"),
        ("{fields: {cost: integer}}", "{cost: 1, Cost: 2}", "twice"),
    ],
)
def test_a_value_that_does_not_fit_is_one_error_though_it_is_printed(typed, kind, cell, cause):
    found = only_finding(typed(kind, cell, text="{{ row.x.cost if row.x is mapping else row.x }}"))
    assert place(found) == ("cards.yaml", 1)
    assert cause in found.message + found.hint


@pytest.mark.parametrize(
    "kind",
    [
        "integr",
        "",
        "[a]",
        "ref crads",
        "{type: integer, default: many}",
        "{type: integer, optional: maybe}",
        "{type: text, min: 1}",
        "{typ: text}",
        "{fields: 3}",
    ],
)
def test_a_fault_in_the_schema_is_reported_once(typed, kind):
    cell = "" if "default" in kind else "r1"
    assert place(only_finding(typed(kind, cell, cell, text="{{ row.x.id }}"))) == ("schema.yaml", 3)


def test_typed_numbers_are_typeset(typed):
    folder = typed("number", "-1", "1200", "0.0625", "2.50", text="{{ row.x }}")
    assert printed(folder) == ["−1", "1,200", "0.0625", "2.5"]


SCHEMA = "schema: {tables: {cards: {name: text, cost: integer}}}\n"


@pytest.mark.parametrize(
    ("table", "cause"),
    [("id,name\na,A\nb,B\n", "no column 'cost'"), ("id,name,cots\na,A,1\nb,B,2\n", "'cost'?")],
)
def test_a_missing_column_is_one_error_at_the_header(game, table, cause):
    found = only_finding(game({"game.yaml": GAME_YAML + SCHEMA, "cards.csv": table}))
    assert place(found) == ("cards.csv", 1)
    assert cause in found.message + found.hint


def test_a_field_that_only_one_row_has_must_be_in_the_schema(game):
    table = "a: {name: A, cost: 1}\nb: {name: B, cost: 1, flavour: x}\n"
    assert place(only_finding(game({"game.yaml": YAML_GAME + SCHEMA, "cards.yaml": table}))) == (
        "cards.yaml",
        2,
    )


def test_every_faulty_cell_is_reported(game):
    folder = game({"game.yaml": GAME_YAML + SCHEMA, "cards.csv": "id,name,cost\na,A,x\nb,,1\nc,C,x\n"})
    assert [finding.line for finding in check_game(folder)] == [2, 3, 4]


def test_show_applies_types_and_leaves_other_cells_as_text(game):
    more = "values: {price: 25}\nderived: {total: 'tables.cards|sum(attribute=\"cost\") + values.price'}\n"
    folder = game(
        {"game.yaml": GAME_YAML + SCHEMA + more, "cards.csv": "id,name,cost,notes\n7,{cost},2,03\n"}
    )
    assert json.loads(run("show", folder).stdout) == {
        "values": {"price": "25", "total": 27},
        "tables": {"cards": [{"id": "7", "name": "{cost}", "cost": 2, "notes": "03"}]},
    }
