"""What a spreadsheet, YAML or a habit has spoilt gets a warning, if something prints it."""

import pytest
from support import GAME_YAML, built, only_finding, place
from support.loading import YAML_GAME, line, printed
from support.workbooks import xlsx

from printkit import check_game

ERRORS = "#REF! #N/A #DIV/0! #NAME? #WERT! #BEZUG! #NV #VALEUR! #¡VALOR! #¿NOMBRE? #N/D #Н/Д Err:502".split()
DATES = [
    "04-Feb",
    "4-Feb",
    "Feb-04",
    "04. Feb",
    "03. Mrz",
    "Jan 20",
    "04-févr",
    "04-févr.",
    "01-ene",
    "2月4日",
]
DATES += ["2/4/2026", "04.02.26", "2026-02-04", "01:30:00"]
ORDINARY = [
    "#1",
    "#FF0000",
    "#1!",
    "#win!",
    "N/A",
    "2-4",
    "1/2",
    "1:30",
    "1-2-3",
    "2/2/10",
    "3 Mars",
    "1. Mars",
]
ORDINARY += ["2-hand", "Set-01", "MAR-01", "art\\net.png", "a\\\\nb"]


def table(cell):
    return {"cards.csv": f"id;name\na;{cell}\nb;Imp\n"}


@pytest.mark.parametrize("cell", [*ERRORS, *DATES, "1,23E+11"])
def test_an_error_or_a_mangled_value_in_a_csv_file_gets_a_warning(game, cell):
    found = cell_findings(game(table(cell)))
    assert [(problem.severity, place(problem), problem.column) for problem in found] == [
        ("warning", ("cards.csv", 2), 3)
    ]


def cell_findings(folder):
    """The fonts lack some of these letters, which is another matter."""
    return [found for found in check_game(folder) if found.code == "cell"]


@pytest.mark.parametrize("cell", ORDINARY)
def test_an_ordinary_cell_gets_none(game, cell):
    assert check_game(game(table(cell))) == []


def test_a_column_of_whole_dates_means_them(game):
    assert check_game(game({"cards.csv": "name\n14.07.1789\n09.11.1989\n"})) == []
    assert check_game(game({"cards.csv": "date\n2026-02-04\n", "card.svg": line("{{ row.date }}")})) == []


def test_a_column_of_dates_in_one_year_was_mangled_as_a_whole(game):
    assert len(cell_findings(game({"cards.csv": "name\n2/4/2026\n5/7/2026\n"}))) == 2


def test_a_cell_that_nothing_uses_gets_no_warning(game):
    assert check_game(game({"cards.csv": "name,check,edited,note\nImp,#REF!,04-Feb,a<br>b\n"})) == []


@pytest.mark.parametrize(
    "files",
    [
        {"card.svg": line("{{ row.text }}")},
        {"card.svg": line("{{ 'x' if row.roll else 'y' }}")},
        {"rulebook.md": "# Rules\n\nRoll {tables.cards.a.roll}.\n"},
    ],
    ids=["placeholder", "tested", "rulebook"],
)
def test_any_use_gives_the_warning_in_every_build(game, files):
    folder = game({"cards.csv": "id,name,roll,text\na,Imp,04-Feb,On {roll}\n"} | files)
    assert [place(only_finding(folder)) for _ in range(2)] == [("cards.csv", 2)] * 2


def test_a_typed_column_gives_one_error_that_names_the_cause(game):
    definition = GAME_YAML + "schema: {tables: {cards: {name: roll}}}\n"
    found = only_finding(game({"game.yaml": definition, "cards.csv": "name\n04-Feb\n"}))
    assert found.code == "wrong-type" and "format the cell as text" in found.hint


def test_a_mangled_id_gets_a_warning(game):
    assert only_finding(game({"cards.csv": "id,name\n01-Feb,Imp\n"})).code == "cell"


def test_a_file_in_another_alphabet_is_a_warning_that_says_how_to_save_it(game):
    found = only_finding(game({"cards.csv": "id,name\na,Сеть\n".encode("cp1251")}))
    assert (found.severity, found.code) == ("warning", "encoding") and "CSV UTF-8" in found.hint


@pytest.mark.parametrize("text", ["One.\\nTwo.", "One.<br>Two.", "One.<BR />Two.\\nThree."])
@pytest.mark.parametrize(
    ("name", "advice"),
    [("cards.csv", "start a new line inside"), ("cards.yaml", "double quotes"), ("cards.xlsx", "Alt+Enter")],
)
def test_a_typed_break_prints_as_typed_with_a_hint_for_its_kind_of_file(game, text, name, advice):
    content = {"cards.csv": f"name\n{text}\n", "cards.yaml": f"- name: {text}\n"}.get(name)
    folder = game(
        {"game.yaml": GAME_YAML.replace("cards.csv", name), name: content or xlsx(A=[["name"], [text]])}
    )
    found = only_finding(folder)
    assert (found.severity, found.code, place(found)[0]) == ("warning", "typed-break", name)
    assert advice in found.hint and printed(folder) == [text]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.csv", 'name\n"One.\nTwo."\n'),
        ("cards.yaml", '- name: "One.\\nTwo."\n'),
        ("cards.xlsx", xlsx(A=[["name"], ["One.\nTwo."]])),
    ],
    ids=["csv", "yaml", "xlsx"],
)
def test_the_break_that_the_hint_describes_starts_a_line(game, name, content):
    template = line("{{ row.name }}").replace('x="2" y="10"', 'data-box="4 4 170 12"')
    folder = game({"game.yaml": GAME_YAML.replace("cards.csv", name), name: content, "card.svg": template})
    assert check_game(folder) == []
    assert "One.\r\nTwo." in built(folder).pdf()[0].get_textpage().get_text_range()


@pytest.mark.parametrize(
    "text",
    [
        "Gain gold equal to the # of ships",
        "Gain gold equal to the  # shown",
        "Gain # of ships",
        "Draw # cards.",
        "Go to space # 4",
        "Gagnez le # indiqué",
        "Roll the same #",
    ],
)
def test_a_comment_that_cuts_a_printed_text_short_gets_a_warning(game, text):
    found = only_finding(game({"game.yaml": YAML_GAME, "cards.yaml": f"- id: a\n  name: {text}\n"}))
    assert (found.severity, found.code, place(found)) == ("warning", "yaml-text", ("cards.yaml", 2))


@pytest.mark.parametrize(
    "text",
    [
        "Net # rename",
        "Take one. # of course",
        "Draw two cards # too strong",
        "Roll a die # Ann's idea.",
        "Plan A # or B",
        "3 # of each",
        "Net    # 2 in the first edition",
        "'Gain the' # of ships",
        "Net\n  unused: the # of ships",
    ],
)
def test_an_ordinary_comment_gets_none(game, text):
    assert check_game(game({"game.yaml": YAML_GAME, "cards.yaml": f"- id: a\n  name: {text}\n"})) == []


@pytest.mark.parametrize(
    ("title", "code"), [("Guess the # of ships", "yaml-text"), ("One<br>Two", "typed-break")]
)
def test_the_games_own_texts_are_checked_too(game, title, code):
    found = only_finding(game({"game.yaml": GAME_YAML.replace("Test", title)}))
    assert (found.code, place(found)) == (code, ("game.yaml", 2))
