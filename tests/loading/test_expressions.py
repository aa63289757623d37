import pytest
from support import GAME_YAML, only_finding, place, run
from support.loading import line, printed

from printkit import check_game, load_game


@pytest.fixture
def deriving(game):
    """A game that derives `x`, on line 9 of game.yaml, and prints it."""

    def write(expression, more=""):
        return game(
            {
                "game.yaml": f"{GAME_YAML}values: {{price: 4}}\nderived:\n  x: '{expression}'\n{more}",
                "cards.csv": "id,cost,gap\na,1,\nb,2,\n",
                "card.svg": line("{{ values.x }}"),
            }
        )

    return write


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("values.price * 2", 8),
        ("values.later + 1", 5),
        ('tables.cards|map(attribute="cost")', [1, 2]),
        ('tables.cards|selectattr("cost", ">", 1)|first', "b"),
        ('{"a": 1}.values()', [1]),
        ('"n" ~ values.price', "n4"),
        ('chance("2-4", "2d6")', pytest.approx(1 / 6)),
    ],
)
def test_derived_values_are_computed(deriving, expression, value):
    assert load_game(deriving(expression, "  later: values.price\n")).data()["values"]["x"] == value


def test_a_derived_value_prints_rounded(deriving):
    assert printed(deriving("values.price / 3")) == ["1.333", "1.333"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("values.prise", "'price'"),
        ("valeus.price", "'values'"),
        ("1 +", "not valid"),
        ("1 / 0", "zero"),
        ("values.x + 1", "from itself"),
        ("9 ** 9 ** 9", "too large"),
        ("10 ** 999", "too large"),
        ("1e308 * 10", "too large"),
        ('"a"|center(9)', "center"),
        ('"a".ljust(9)', "not allowed"),
        ("sum", "brackets"),
        ('"".__class__', "not allowed"),
    ],
)
def test_a_faulty_expression_is_one_error_at_its_line(deriving, expression, cause):
    folder = deriving(expression, "  y: values.x\n")
    found = only_finding(folder)
    assert place(found) == ("game.yaml", 9)
    assert cause in found.message + found.hint
    assert run("show", folder).exit_code == run("list", folder).exit_code == 1


def test_a_loop_of_derived_values_is_one_error(deriving):
    assert "from itself" in only_finding(deriving("values.y", "  y: values.x\n")).message


@pytest.mark.parametrize("use", ["row.n + 1", "row.n * 2", "1 / row.n", "row.n|signed", "row.n|int"])
def test_a_word_among_numbers_is_an_error_at_its_cell(game, use):
    found = only_finding(game({"cards.csv": "id,n\na,1\nb,two\n", "card.svg": line("{{ " + use + " }}")}))
    assert (place(found), found.message) == (("cards.csv", 3), "cards.b.n is 'two', but is used as a number")


def test_an_empty_cell_is_not_multiplied_into_a_blank(deriving):
    assert place(only_finding(deriving("tables.cards.b.gap * 2"))) == ("cards.csv", 3)


def test_independent_faults_are_all_reported(deriving):
    assert sorted(
        finding.line for finding in check_game(deriving("1 / 0", "  y: nothing\n  price: 1\n"))
    ) == [
        9,
        10,
        11,
    ]


def test_a_numeric_id_counts_as_a_number(game):
    assert printed(game({"cards.csv": "id\n3\n", "card.svg": line("{{ row.id * 2 }}")})) == ["6"]


@pytest.mark.parametrize("schema", ["", "schema: {tables: {cards: {roll: optional roll}}}\n"])
@pytest.mark.parametrize("test", ["n in row.roll", "not (n not in row.roll)", "n is in row.roll"])
def test_a_number_is_in_the_range_that_covers_it(game, schema, test):
    files = {
        "game.yaml": GAME_YAML + schema,
        "cards.csv": "id,roll\na,2-4\nb,6\nc,10-12\nd,\n",
        "card.svg": line(f"={{% for n in range(14) if {test} %}} {{{{ n }}}}{{% endfor %}}"),
    }
    assert printed(game(files)) == ["= 2 3 4", "= 6", "= 10 11 12", "="]


def test_in_still_looks_into_texts_and_lists(deriving):
    found = load_game(deriving('["a" in "cat", 3 in [1, 2], "b" in tables.cards]')).data()["values"]["x"]
    assert found == [True, False, True]


def test_a_number_is_not_looked_for_in_words(game):
    found = only_finding(game({"card.svg": line("{{ 3 in row.name }}")}))
    assert (found.message, place(found)) == ("'Imp' is not a dice roll", ("cards.csv", 2))


@pytest.mark.parametrize(("name", "hint"), [("name", "is written row.name"), ("gane", "mean 'game'")])
def test_a_column_without_its_row_is_told_from_a_misspelling(game, name, hint):
    assert hint in only_finding(game({"card.svg": line(f"{{{{ {name} }}}}")})).hint
