"""printkit new, and the JSON Schemas that editors use."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from support import GAME_YAML, HARBOUR, ROOT, built, run

from printkit import Settings, check_game, load_game
from printkit.game.json_schema import table_schema
from printkit.game.load import load

GAMES = sorted(path.parent for path in ROOT.glob("data/*/game.yaml"))


def read(path):
    """As an editor sees it: every key is a string."""
    return json.loads(json.dumps(yaml.safe_load(Path(path).read_text(encoding="utf-8"))))


def faults(schema, document):
    Draft7Validator.check_schema(schema)
    return [error.message for error in Draft7Validator(schema).iter_errors(document)]


def schema(*arguments):
    return json.loads(run("schema", *arguments).stdout)


def use_the_examples(folder):
    path = Path(folder) / "mod.yaml"
    path.write_text(
        re.sub(r"(?m)^(  )# |^# (?=title:)", r"\1", path.read_text(encoding="utf-8")), encoding="utf-8"
    )
    return read(path)


def test_a_new_game_builds_at_once():
    assert run("new", "game", "old-harbour").exit_code == 0
    assert check_game("old-harbour") == []
    output = built("old-harbour")
    assert "Old Harbour" in output.text(paper="guide")
    assert any("The first to reach 10" in text for text in output.texts("cards"))
    assert len(output.placed("tokens", "green")) == 6


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Bo's game #2", "été [new]", "2024", "no"])
def test_any_folder_name_gives_a_sound_game_and_mod(name):
    run("new", "game", name)
    run("new", "mod", f"mods/{name}", "--from", name)
    assert check_game(f"mods/{name}") == []


@pytest.mark.slow
def test_a_new_mod_changes_no_piece_until_its_examples_are_used():
    run("new", "game", "base")
    assert run("new", "mod", "mods/mine", "--from", "base").exit_code == 0
    assert "0 pieces changed" in run("diff", "mods/mine").stdout
    use_the_examples("mods/mine")
    assert [found.code for found in check_game("mods/mine")] == ["mod-reread"]
    assert [row["id"] for row in load_game("mods/mine").data()["tables"]["cards"]] == [
        "farm",
        "market",
        "farm-2",
    ]


@pytest.mark.slow
def test_the_examples_for_spacepaper_are_harmless():
    run("new", "mod", "mine", "--from", "spacepaper-4x")
    written = use_the_examples("mine")
    assert written["extends"] == "spacepaper-4x"
    assert list(written["set"]) == ["values.technology_price", "tables.leaders.scientist.bonus"]
    assert [
        finding for finding in check_game("mine", Settings(players=2)) if finding.severity == "error"
    ] == []


def test_a_roll_is_never_the_sample_figure(game):
    text = GAME_YAML + "schema: {tables: {cards: {name: text, die: roll, cost: integer}}}\n"
    run(
        "new",
        "mod",
        "mine",
        "--from",
        game({"game.yaml": text, "cards.csv": "id,name,die,cost\nimp,Imp,6,2\n"}),
    )
    assert use_the_examples("mine")["set"] == {"tables.cards.imp.cost": 2}


def test_a_folder_with_files_is_left_alone(game):
    folder = game()
    result = run("new", "game", folder)
    assert result.exit_code == 1
    assert "exists already" in result.stderr
    assert (folder / "game.yaml").read_text(encoding="utf-8") == GAME_YAML


def test_a_wrong_base_writes_nothing():
    result = run("new", "mod", "mine", "--from", "spacepaper4x")
    assert result.exit_code == 1
    assert "did you mean 'spacepaper-4x'?" in result.stderr
    assert not Path("mine").exists()


def test_new_files_name_a_schema_that_accepts_them():
    run("new", "game", "game")
    run("new", "mod", "mod", "--from", "game")
    for path in (Path("game/game.yaml"), Path("mod/mod.yaml")):
        name = path.read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]
        written = json.loads((path.parent / name).read_bytes())
        assert faults(written, read(path)) == []
    assert faults(written, use_the_examples("mod")) == []
    assert "tables.cards.farm.cost" in written["properties"]["set"]["properties"]


@pytest.mark.parametrize(
    "path", [*(folder / "game.yaml" for folder in (*GAMES, HARBOUR)), *ROOT.glob("data/mods/*/mod.yaml")]
)
def test_the_schemas_accept_the_shipped_games_and_mods(path):
    assert faults(schema(path.stem), read(path)) == []


@pytest.mark.slow
@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_the_schemas_accept_the_shipped_tables(folder):
    game = load(folder)
    for name, entry in read(folder / "game.yaml")["tables"].items():
        entry = entry if isinstance(entry, dict) else {"file": entry}
        if entry["file"].endswith(".csv"):  # editors apply a schema to YAML alone
            continue
        rows = read(folder / entry["file"])
        assert faults(table_schema(game, name), rows[entry["key"]] if "key" in entry else rows) == [], name


SCOUT = {"name": "Scout", "cost": 8, "speed": 3, "resale": 4, "markers": 7}
CARDS = {"format": 1, "components": {"cards": {"template": "card.svg"}}}
MOD = {"format": 1, "extends": "game"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("game", CARDS, {"titel": "Test"}),
        ("game", CARDS, {"components": {"cards": {"each": "cards"}}}),
        ("game", CARDS, {"marks": "dots"}),
        ("mod", MOD, {"sets": {}}),
        ("mod", MOD, {"remove": "tables.cards.imp"}),
        ("ships", {"scout": SCOUT}, {"scout": SCOUT | {"cost": "cheap"}}),
        ("ships", {"scout": SCOUT}, {"scout": SCOUT | {"cost": 0}}),
        ("races", {}, {"elves": {"name": "Elves", "favours": "monarchy"}}),
    ],
)
def test_the_schemas_refuse_a_wrong_file(kind, right, wrong):
    given = schema(kind, "spacepaper-4x")
    assert faults(given, right) == []
    assert faults(given, right | wrong)


def test_an_unknown_schema_is_wrong_usage():
    result = run("schema", "shps", "spacepaper-4x")
    assert result.exit_code == 2
    assert "did you mean 'ships'?" in result.stderr
