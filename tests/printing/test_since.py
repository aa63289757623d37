"""Reprinting what differs from an earlier build."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from support import GAME_YAML, Output, built, run, svg, write_files

from printkit import Settings, build_game

GAME = {
    "game.yaml": """format: 1
title: Test
players: {min: 2, max: 3}
papers: [green, red, blue]
values: {speed: 1}
tables: {cards: cards.csv}
components:
  cards: {title: Cards, template: card.svg, each: cards, copies: qty}
  boats: {title: Boats, template: boat.svg, paper: player, copies: 2}
""",
    "cards.csv": "id,name,qty,memo\nimp,Imp,2,a\norc,Orc,3,b\n",
    "boat.svg": svg('<text x="5" y="10">Speed {{ values.speed }}</text>', 30, 20),
}


@pytest.fixture(autouse=True)
def first(game):
    return built(game(GAME), "first", players=2, page="letter")


def change(text):
    write_files(Path("mod"), {"mod.yaml": f"format: 1\nextends: ../game\n{text}\n"})


def reprint(since="first", to="again", **more):
    build = build_game("mod", to, replace(Settings.from_manifest(since), **more))
    return build, Output(build.folder)


def test_only_changed_and_added_pieces_are_printed():
    change("set: {tables.cards.imp.name: Gremlin}\nadd: {tables.cards.elf: {name: Elf, qty: 1}}")
    build, output = reprint()
    assert build.sheets == {"white": 1}
    assert output.texts() == ["Gremlin", "Gremlin", "Elf"]
    assert output.pages()[0]["width"] == 215.9


def test_old_pieces_are_listed_by_the_name_that_they_bear():
    change("set: {tables.cards.imp.name: Gremlin}\nremove: [tables.cards.orc]")
    build, output = reprint()
    assert build.discard == ("Cards, Imp: 2 on white (replaced)", "Cards, Orc: 3 on white (no longer used)")
    assert "Cards, Orc: 3 on white" in output.text(paper="guide")
    listed = [(entry["id"], entry["copies"], entry["reason"]) for entry in output.manifest["discard"]]
    assert listed == [("imp", 2, "changed"), ("orc", 3, "removed")]


def test_a_name_that_two_rows_share_comes_with_the_id():
    change("set: {tables.cards.imp.name: Gremlin, tables.cards.orc.name: Imp}")
    assert reprint()[0].discard[0] == "Cards, Imp (imp): 2 on white (replaced)"


def test_a_players_piece_goes_on_each_players_paper():
    change("set: {values.speed: 4}")
    build, output = reprint()
    assert build.sheets == {"green": 1, "red": 1}
    assert output.texts(paper="red") == ["Speed 4", "Speed 4"]
    assert build.discard == ("Boats: 2 for each player, on green, red (replaced)",)


def test_a_new_count_prints_or_discards_only_the_difference():
    change("set: {tables.cards.imp.qty: 3, tables.cards.orc.qty: 1}")
    build, output = reprint()
    assert output.texts() == ["Imp"]
    assert build.discard == ("Cards, Orc: 2 on white (spare)",)


def test_a_new_player_gets_only_their_own_set():
    change("")
    build, _ = reprint(players=3)
    assert (build.sheets, build.discard) == ({"blue": 1}, ())


def test_a_piece_that_moves_to_another_paper_is_reprinted():
    change("set: {components.cards.paper: yellow}")
    build, _ = reprint()
    assert build.sheets == {"yellow": 1}
    assert "Cards, Imp: 2 on white (replaced)" in build.discard


def test_a_changed_back_reprints_the_piece(game):
    with_back = {"game.yaml": GAME_YAML.replace("each:", "back: back.svg, each:"), "back.svg": svg("")}
    built(game(with_back, "two"), "old")
    output = built(game(with_back | {"back.svg": svg('<text x="5" y="10">Back</text>')}, "two"), since="old")
    assert output.texts() == ["Imp", "Back"]


def test_a_change_that_is_not_printed_needs_no_paper():
    change("set: {tables.cards.imp.memo: z}")
    result = run("build", "mod", "--since", "first/manifest.json")
    assert result.exit_code == 0
    assert result.stdout.endswith("Test has nothing new to print.\n")


def test_reprints_follow_one_another_and_leave_the_full_build_whole(first):
    before = {path: path.read_bytes() for path in first.folder.glob("*.*")}
    change("set: {tables.cards.imp.name: Gremlin}")
    assert reprint(to="first")[1].texts() == ["Gremlin"] * 2
    change("set: {tables.cards.imp.name: Gremlin, tables.cards.orc.name: Ogre}")
    assert reprint("first/reprint", "first")[1].texts() == ["Ogre"] * 3
    assert {path: path.read_bytes() for path in first.folder.glob("*.*")} == before


def test_what_a_selection_leaves_out_is_found_next_time():
    change("set: {tables.cards.imp.name: Gremlin, values.speed: 4}")
    assert reprint(only=["cards"])[0].sheets == {"white": 1}
    assert reprint("again", "third")[0].sheets == {"green": 1, "red": 1}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"generator": "other"}, "not a manifest that printkit wrote"),
        ({"format": 2}, "has format 2"),
        ({"pieces": [{"id": "imp"}]}, "is damaged"),
        ({"pieces": [3]}, "is damaged"),
        ({"settings": None}, "is damaged"),
        ({"pieces": []}, "shares no component"),
    ],
)
def test_a_wrong_manifest_is_a_finding(first, damage, words):
    Path("old.json").write_text(json.dumps(first.manifest | damage), encoding="utf-8")
    result = run("build", "game", "--since", "old.json", "-o", "again")
    assert result.exit_code == 1
    assert words in result.stderr
    assert not Path("again").exists()


def test_a_missing_manifest_is_a_finding():
    result = run("build", "game", "--since", "absent.json")
    assert result.exit_code == 1
    assert "absent.json does not exist" in result.stderr
