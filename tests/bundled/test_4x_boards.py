"""The cards and boards of SpacePaper 4X can be read at the table, and follow a mod."""

import math
from itertools import combinations

import pytest
from support import built, write_files

from printkit import Settings, load_game
from printkit.geometry import Box
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings

GAME = "spacepaper-4x"
SHIP_WIDTH = 12
SMALLEST = {
    **dict.fromkeys(("politics", "leaders", "events", "help", "stellar-table", "first-player"), 8),
    **dict.fromkeys(("rosace", "civilisation"), 7),
    "galaxy": 11.9,
}
NEW_SHIP = """format: 1
extends: spacepaper-4x
add:
  tables.ships.dreadnought: {name: Dreadnought, cost: 30, speed: -1, resale: 15, markers: 3}
""" + "".join(
    f"  tables.technologies.weapons.levels.{level}.power.dreadnought: {level + 3}\n" for level in range(1, 6)
)
FAR_LINK = """format: 1
extends: spacepaper-4x
add:
  tables.politics.theocracy:
    name: Theocracy
    upkeep: {capital: 3, colony: 0, outpost: 1, adapting: 1, ship: 1}
    place: [1, 1]
  tables.transitions.theocracy_nationalism: {from: theocracy, to: nationalism, unrest: 3}
"""


@pytest.fixture(scope="module", params=["en", "fr", "de"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def pieces(language):
    settings = Settings(players=2, only=list(SMALLEST))
    return run_stages(load_game(GAME, lang=language)._edition, parse_settings(settings)).pieces


@pytest.fixture(scope="module")
def board(pieces):
    return next(piece.front for piece in pieces if piece.planned.id == "galaxy")


def dots():
    """The centre of every dot, from the lanes' own figures."""
    tables = load_game(GAME).data()["tables"]
    systems = {row["id"]: (row["x"], row["y"]) for row in tables["systems"]}
    for lane in tables["lanes"]:
        start, end = systems[lane["from"]], systems[lane["to"]]
        length = math.dist(start, end)
        for dot in range(1, lane["dots"] + 1):
            share = (4.4 + (length - 8.8) * dot / (lane["dots"] + 1)) / length
            yield tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))


def test_every_text_is_large_enough_for_its_piece(pieces):
    pieces = [piece for piece in pieces if piece.planned.component.name in SMALLEST]
    assert {piece.planned.component.name for piece in pieces} == set(SMALLEST)
    for piece in pieces:
        least = SMALLEST[piece.planned.component.name] - 0.01
        assert [text.text for text in piece.front.texts if text.size < least] == []


@pytest.mark.parametrize("page", ["a4", "letter"])
def test_no_seam_crosses_a_stop_a_berth_or_a_word(board, language, page, tmp_path):
    output = built(load_game(GAME, lang=language), tmp_path / "out", page=page, only=["galaxy"])
    tiles = [entry["tile"] for _, entry in output.placed("galaxy")]
    assert len(tiles) <= 8
    # Each system has its disc and its berth.
    assert len(board.keep_whole) >= len(list(dots())) + 2 * 24
    for area in (*board.keep_whole, *(text.box for text in board.texts)):
        assert not any(area.x < tile["x"] < area.right or area.y < tile["y"] < area.bottom for tile in tiles)


def test_a_dot_shows_on_both_sides_of_a_ship(board):
    for x, y in dots():
        around = Box(x, y, 0, 0).grown(SHIP_WIDTH / 2 + 1.9)
        assert any(area.contains(around) and area.width < 17 for area in board.keep_whole)
    assert min(math.dist(a, b) for a, b in combinations(dots(), 2)) > 18


def test_no_dot_or_berth_covers_a_name(board):
    # Names are kept whole too, but are less tall than a dot.
    places = [area for area in board.keep_whole if area.height > 15]
    for text in board.texts:
        if text.text != "?":
            # The box of a disc or of a turned berth is larger than its shape, so its corners are left out.
            assert not any(place.grown(-4).overlaps(text.box) for place in places), text.text


def test_a_new_ship_enters_the_key_of_the_rosace(tmp_path):
    mod = write_files(tmp_path / "mod", {"mod.yaml": NEW_SHIP})
    output = built(mod, players=2, only=["rosace", "help"])
    (rosace,) = output.texts("rosace", "green")
    assert "Cruiser Scout Transport Dreadnought" in rosace
    assert "6·2·1·8" in rosace
    assert any("Dreadnought Build 30" in card for card in output.texts("help"))


def test_a_link_between_distant_systems_is_listed_under_the_graph(tmp_path):
    mod = write_files(tmp_path / "mod", {"mod.yaml": FAR_LINK})
    cards = built(mod, players=2, only=["help"]).texts("help")
    assert any("Theocracy – Nationalism: 3" in card for card in cards)


@pytest.mark.parametrize("page", ["a4", "letter"])
def test_a_players_boards_and_ships_fit_two_sheets(page):
    output = built(GAME, players=2, page=page, only=["rosace", "civilisation", "ships"])
    assert len(output.pages("green")) == 2
