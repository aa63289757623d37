"""The commands, their options and their exit statuses."""

import json
from pathlib import Path

import pytest
from support import GAME_YAML, HARBOUR, Output, commands, run, svg

from printkit.game import locate

BROKEN = {"card.svg": svg('<text x="5" y="10">{{ row.nmae }}</text>')}
WARNED = {"card.svg": svg("", 197, 284)}
WITH_OPTION = {
    "game.yaml": GAME_YAML.replace(
        "each: cards", "each: cards, copies: {expr: \"1 if options.supply == 'starter' else 3\"}"
    )
    + "options:\n  supply: {choices: [full, starter]}\n"
}


def build(*arguments, game=HARBOUR):
    result = run("build", game, "-o", "out", *arguments)
    assert result.exit_code == 0, result.stderr
    return Output("out")


def fronts(output):
    """The ids of the fronts in each file, with the seat if there is one."""
    return {
        file["paper"]: [
            f"{entry['id']}{entry.get('player', '')}"
            for _, entry in output.placed(paper=file["paper"])
            if entry["face"] == "front"
        ]
        for file in output.manifest["files"]
    }


@pytest.mark.slow
def test_a_build_shows_progress_and_ends_with_the_papers_to_load():
    result = run("build", HARBOUR, "--players", 2)
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert (result.exit_code, result.stderr) == (0, "")
    assert lines[0] == "Drawing..." and str(Path("output/harbour-en")) in result.stdout
    assert lines[-4:] == [
        "white 1 sheet white.pdf",
        "green 1 sheet green.pdf",
        "red 1 sheet red.pdf",
        "total 3 sheets",
    ]


def test_the_current_folder_is_the_default_game(game, monkeypatch):
    monkeypatch.chdir(game(name="imps"))
    assert run("build").exit_code == 0
    assert Output("output/imps-en").texts() == ["Imp"]


def test_several_games_get_a_subfolder_each_and_one_may_fail(game, monkeypatch):
    games = [game(name="one"), game(BROKEN, "two"), game(name="three")]
    monkeypatch.setattr(locate, "default_games", lambda: games)
    assert run("build", "-o", "out").exit_code == 1
    assert sorted(path.name for path in Path("out").iterdir()) == ["one", "three"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "boats"),
    [
        ("--papers yellow,Gray", {"yellow": ["boats1"], "grey": ["boats2"]}),
        ("--papers red,red,white", {"white": ["boats3"], "red": ["boats1", "boats2"]}),
        ("--papers 1=blue --papers 3=pink", {"blue": ["boats1"], "pink": ["boats3"]}),
        ("--papers red,blue,green --players 2", {"red": ["boats1"], "blue": ["boats2"]}),
        ("--stock white", {"white": ["boats1", "boats2", "boats3"]}),
        ("--player 2", {"red": ["boats2"]}),
        ("--player blue", {"blue": ["boats3"]}),
    ],
)
def test_seats_go_on_their_papers(arguments, boats):
    assert fronts(build("--only", "boats", "--copies", 1, *arguments.split())) == boats


def test_white_stock_prints_the_players_colours_in_ink():
    output = build("--stock", "white")
    corners = {output.image(page, entry, per_mm=2).getpixel((4, 4)) for page, entry in output.placed("boats")}
    assert len(corners) == 3 and (255, 255, 255) not in corners


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--only cards/net", ["net"] * 3),
        ("--only cards/storm,cards/market", ["market", "market", "storm"]),
        ("--only cards/net --only cards/net --copies 2", ["net"] * 2),
        ("--only cards --copies 1", ["net", "market", "storm"]),
    ],
)
def test_reprints(arguments, expected):
    assert fronts(build(*arguments.split())) == {"white": expected}


def test_a_piece_with_no_copies_is_reprinted_only_by_name(game):
    definition = GAME_YAML.replace("each: cards", "each: cards, copies: qty")
    folder = game({"game.yaml": definition, "cards.csv": "id,name,qty\nimp,Imp,1\norc,Orc,0\n"})
    assert build("--only", "cards", "--copies", 2, game=folder).texts() == ["Imp", "Imp"]
    assert build("--only", "cards/orc", "--copies", 1, game=folder).texts() == ["Orc"]
    assert run("build", folder, "--only", "cards/orc").exit_code == 2


def test_a_games_own_option(game):
    assert build(game=game(WITH_OPTION)).texts() == ["Imp"] * 3
    assert build("--option", "supply=starter", game=game(WITH_OPTION)).texts() == ["Imp"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--players 9", "2 to 3"),
        ("--players 0", "2 to 3"),
        ("--players many", "--players"),
        ("--papers green,rde", "'red'"),
        ("--papers green,red --players 3", "3 papers"),
        ("--papers 1=red,green", "NAME=VALUE"),
        ("--papers 1=red,1=blue", "twice"),
        ("--papers 1=red,7=blue", "no seat '7'"),
        ("--stock colored", "'coloured'"),
        ("--page a44", "not a page size"),
        ("--page 0x0", "not a page size"),
        ("--page 100x100furlongs", "not a page size"),
        ("--margin -1", "not a margin"),
        ("--margin 200", "no room"),
        ("--sides duplex", "duplex-long"),
        ("--format jpg", "jpg"),
        ("--option supply", "NAME=VALUE"),
        ("--option supply=full", "no option 'supply'"),
        ("--only crads", "'cards'"),
        ("--only storm", "'cards/storm'"),
        ("--only cards/strom", "'storm'"),
        ("--only=,", "--only"),
        ("--player 4", "no player '4'"),
        ("--copies 0", "--copies"),
        ("--copies 99999", "--copies"),
        ("--colour red", "--colour"),
    ],
)
def test_wrong_usage_exits_2_and_writes_nothing(arguments, said):
    result = run("build", HARBOUR, *arguments.split())
    assert result.exit_code == 2 and said in result.stderr
    assert list(Path().iterdir()) == []


def test_a_finding_shows_its_place_on_standard_error(game):
    result = run("build", game(BROKEN))
    assert result.exit_code == 1 and "error" not in result.stdout
    for part in ("card.svg:2", "    2 | <text", "hint: did you mean 'name'?", "1 error: nothing was written"):
        assert part in result.stderr


def test_a_flood_of_findings_is_cut_short(game):
    rows = "".join(f"c{number},[nothing{number}]\n" for number in range(25))
    folder = game({"cards.csv": "id,name\n" + rows})
    assert "... and 5 more" in run("check", folder).stderr
    assert len(json.loads(run("check", folder, "--json").stdout)) == 25


def test_a_draft_writes_marked_pages_and_still_fails(game):
    result = run("build", game(BROKEN), "-o", "out", "--draft")
    assert result.exit_code == 1 and "draft" in result.stdout
    assert "DRAFT" in Output("out").text() and Output("out").manifest["draft"] is True


def test_a_draft_of_a_sound_game_is_a_plain_build(game):
    assert "DRAFT" not in build("--draft", game=game()).text()


@pytest.mark.parametrize(
    ("files", "arguments", "status"),
    [
        ({}, ["--strict"], 0),
        (WARNED, [], 0),
        (WARNED, ["--strict"], 1),
        (WARNED, ["--page=a5"], 1),
        (BROKEN, [], 1),
    ],
)
def test_check_exit_status(game, files, arguments, status):
    assert run("check", game(files), *arguments).exit_code == status
    assert not Path("output").exists()


@pytest.mark.parametrize("files", [BROKEN, {"game.yaml": "format: 1\ntitle: [\n"}])
def test_check_json_is_all_that_is_printed(game, files):
    result = run("check", game(files), "--json")
    [finding] = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (1, "")
    assert list(finding) == ["severity", "code", "message", "hint", "file", "line", "column"]


@pytest.mark.parametrize("command", ["build", "check", "show", "list"])
def test_a_game_that_is_not_there(command):
    result = run(command, "nowhere")
    assert result.exit_code == 1 and "no game or folder 'nowhere'" in result.stderr


def test_show_prints_values_and_tables():
    shown = json.loads(run("show", HARBOUR).stdout)
    assert shown["values"] == {}
    assert [(row["id"], row["gain"]) for row in shown["tables"]["cards"]] == [
        ("net", "2"),
        ("market", "5"),
        ("storm", "1"),
    ]


def test_list_names_what_only_and_option_take(game):
    listed = " ".join(run("list", HARBOUR).stdout.split())
    assert "Harbour (2-3 players; en)" in listed and "cards 6 pieces on white net, market, storm" in listed
    assert "--option supply=full|starter (default: full)" in run("list", game(WITH_OPTION)).stdout
    assert "None" not in run("list", game(WITH_OPTION)).stdout


@pytest.mark.parametrize("command", [name for name, _ in commands()])
def test_help_gives_an_example(command):
    result = run(*command.split(), "--help")
    assert result.exit_code == 0 and f"Example: printkit {command}" in " ".join(result.stdout.split())


def test_version():
    assert run("--version").stdout.startswith("printkit 1.")


@pytest.mark.parametrize(("declared", "listed"), [("", "(en)"), ("players: 1\n", "(1 player; en)")])
def test_players_are_named_only_if_the_game_names_them(game, declared, listed):
    folder = game({"game.yaml": GAME_YAML + declared})
    assert f"Test {listed}" in run("list", folder).stdout
    assert run("build", folder, "-o", "out").exit_code == 0
    summary = "Print guide for 1 player: 1 sheet" if declared else "Print guide: 1 sheet"
    assert summary in Output("out").text(paper="guide")
