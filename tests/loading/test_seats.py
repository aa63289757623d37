import pytest
from support import GAME_YAML, built, only_finding, place, run
from support.loading import line, printed

NUMBERED = """format: 1
players: {min: 2, max: 3}
papers: [green, red, blue]
components:
  boat: {template: card.svg, paper: player}
"""
BY_ROW = NUMBERED + "tables: {cards: cards.csv}\nseats: cards\n"
PEOPLES = "id,name\nelves,Elves\norcs,Orcs\nimps,Imps\n"


@pytest.fixture
def seated(game):
    def write(definition):
        text = "{{ player.row.name if player.row else player.number }}/{{ players }}"
        return game({"game.yaml": definition, "cards.csv": PEOPLES, "card.svg": line(text)})

    return write


@pytest.mark.parametrize(
    ("definition", "settings", "expected"),
    [
        (NUMBERED, {}, {"green": ["1/3"], "red": ["2/3"], "blue": ["3/3"]}),
        (NUMBERED, {"players": 2}, {"green": ["1/2"], "red": ["2/2"]}),
        (NUMBERED, {"papers": ["Gray", "white"]}, {"grey": ["1/2"], "white": ["2/2"]}),
        (NUMBERED, {"papers": ["red", "red"]}, {"red": ["1/2", "2/2"]}),
        (BY_ROW, {"papers": ["pink", "red"]}, {"pink": ["Elves/2"], "red": ["Orcs/2"]}),
        (BY_ROW, {"papers": {"Imps": "red", "1": "blue"}}, {"blue": ["Elves/2"], "red": ["Imps/2"]}),
        (BY_ROW, {"papers": {"orcs": "pink"}}, {"pink": ["Orcs/2"]}),
    ],
)
def test_each_seat_prints_on_its_paper(seated, definition, settings, expected):
    output = built(seated(definition), **settings)
    papers = [file["paper"] for file in output.manifest["files"]]
    assert {paper: output.texts(paper=paper) for paper in papers} == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 4", "2 to 3 players"),
        ("--players 0", "2 to 3 players"),
        ("--players 3 --papers red,blue", "3 papers"),
        ("--papers red,blue,pink,gren", "'green'"),
        ("--papers elfs=red,orcs=blue", "'elves'"),
        ("--papers elves=red,1=blue", "twice"),
        ("--option size=big", "no option"),
    ],
)
def test_a_company_that_cannot_be_is_wrong_usage(seated, arguments, cause):
    result = run("build", seated(BY_ROW), *arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("table", "cause"), [("id,name\n", "no seats"), ("id,name\na,A\nb,B\n", "only 2 seats")]
)
def test_every_player_needs_a_seat(game, table, cause):
    assert (
        cause in only_finding(game({"game.yaml": BY_ROW, "cards.csv": table, "card.svg": line("x")})).message
    )


def with_copies(copies):
    return GAME_YAML.replace("each: cards", f"each: cards, copies: {copies}")


def test_copies_come_from_the_named_column(game):
    table = "id,name,Qty\na,A,2\nb,B,0\nc,C,\nd,D,2.0\n"
    assert printed(game({"game.yaml": with_copies("qty"), "cards.csv": table})) == list("AACDD")


@pytest.mark.parametrize("cell", ["-1", "1a", "2.5", "1.000", "true"])
def test_copies_that_are_no_count_name_the_row(game, cell):
    folder = game({"game.yaml": with_copies("qty"), "cards.csv": f"id,name,qty\na,A,1\nimp,B,{cell}\n"})
    found = only_finding(folder)
    assert place(found) == ("cards.csv", 3)
    assert "cards/imp" in found.message
    assert run("show", folder).exit_code == 1


@pytest.mark.parametrize(("options", "count"), [({}, 2), ({"supply": "full"}, 5)])
def test_copies_follow_players_and_options(game, options, count):
    copies = "{expr: 'players + (values.spare if options.supply == \"full\" else 0)'}"
    more = "players: 2\nvalues: {spare: 3}\noptions: {supply: {choices: [starter, full]}}\n"
    assert printed(game({"game.yaml": with_copies(copies) + more}), options=options) == ["Imp"] * count


@pytest.mark.parametrize("copies", ["-1", "qyt", "{expr: 1 / 2}", "{expr: row.qyt}", "[1]", "999999999"])
def test_faulty_copies_are_one_error_however_many_rows(game, copies):
    folder = game({"game.yaml": with_copies(copies), "cards.csv": "id,name,qty\na,A,1\nb,B,1\n"})
    assert place(only_finding(folder)) == ("game.yaml", 6)
