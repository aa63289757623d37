"""The galaxy board of SpacePaper 2.5X, its tiles, formation boards and affinity table, read from the PDF."""

from collections import Counter
from ctypes import c_float, c_int
from itertools import pairwise

import pypdfium2.raw as pdfium
import pytest
from pypdfium2 import PdfMatrix
from support import built, write_files

from printkit import Settings, load_game
from printkit.geometry import Box
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings

GAME = "spacepaper-2.5x"
PIECES = ("galaxy", "tiles", "formation", "affinities")
MM = 72 / 25.4
# Large enough for the board to print whole.
POSTER = "680x540mm"
RADII = {"small": 8.2, "medium": 10.5, "large": 16.9}
ANCHOR = 8.5
SHIP = (24, 12)

MOD = """format: 1
title: SpacePaper, changed
extends: spacepaper-2.5x
set:
  tables.ships.cruiser.price.steel: 17
  tables.ships.cruiser.limit: 11
  tables.ranks.3.bonus: 7
  tables.tiles.discovery.amount: 13
  tables.tiles.great-manoeuvre.bonus: 4
  tables.types.gas.affinity.mechas: -9
add:
  tables.politics.junta: {name: Junta, rank: 3, tendency: gold}
  tables.tiles.windfall:
    {grade: normal, timing: now, amount: 3, headline: '[gold]', text: 'Gain {amount} gold'}
"""


@pytest.fixture(scope="module")
def game():
    return load_game(GAME)


@pytest.fixture(scope="module")
def tables(game):
    return game.data()["tables"]


@pytest.fixture(scope="module")
def a4(game, tmp_path_factory):
    return built(game, tmp_path_factory.mktemp("a4"), only=PIECES)


@pytest.fixture(scope="module")
def poster(game, tmp_path_factory):
    return built(game, tmp_path_factory.mktemp("poster"), only=("galaxy",), page=POSTER)


def test_the_pieces_have_their_counts_and_sizes(a4, poster):
    assert Counter(entry["component"] for _, entry in a4.placed()) == {
        "galaxy": 8,
        "tiles": 60,
        "formation": 2,
        "affinities": 1,
    }
    faces = [entry for _, entry in a4.placed() if entry["component"] != "galaxy"] + [poster.placed()[0][1]]
    assert {(entry["component"], *sorted((entry["width"], entry["height"]))) for entry in faces} == {
        ("galaxy", 500, 639),
        ("tiles", 28, 38.8),
        ("formation", 130, 194),
        ("affinities", 88, 97),
    }


def anchors_of(tables):
    return [anchor for route in tables["routes"] for anchor in route["anchors"]]


@pytest.mark.parametrize(
    ("page", "language"), [("a4", "en"), ("letter", "en"), ("letter", "fr"), ("a4", "de")]
)
def test_no_seam_crosses_a_stop_a_tile_space_or_a_word(tables, page, language, tmp_path):
    game = load_game(GAME, lang=language)
    output = built(game, tmp_path, only=("galaxy",), page=page)
    tiles = [entry["tile"] for _, entry in output.placed("galaxy")]
    assert len(tiles) == 8
    stops = [Box(row["x"], row["y"], 0, 0).grown(RADII[row["size"]]) for row in tables["planets"]]
    stops += [Box(x, y, 0, 0).grown(ANCHOR) for x, y in anchors_of(tables)]
    spaces = [Box(212.1 + 42 * column, 58, 39.8, 61) for column in range(10)]
    board = run_stages(game._edition, parse_settings(Settings(only=("galaxy",)))).pieces
    texts = next(piece.front.texts for piece in board if piece.planned.id == "galaxy")
    for area in (*stops, *spaces, *(text.box for text in texts)):
        assert not any(area.x < tile["x"] < area.right or area.y < tile["y"] < area.bottom for tile in tiles)


def test_a_stop_shows_on_both_sides_of_a_ship(poster, tables):
    image = poster.image(*poster.placed()[0], per_mm=5).convert("L")
    for x, y in anchors_of(tables) + [(row["x"], row["y"]) for row in tables["planets"]]:
        for top in (y - SHIP[1] / 2 - 3, y + SHIP[1] / 2 + 1):
            beside = image.crop([round(5 * edge) for edge in (x - 6, top, x + 6, top + 2)])
            # A route alone would ink a narrower band than this.
            left, _, right, _ = beside.point(lambda grey: 255 * (grey < 128)).getbbox()
            assert right - left > 5 * 4, (x, y)


def test_the_stars_are_paler_than_the_routes(poster):
    image = poster.image(*poster.placed()[0], per_mm=5).convert("L")
    darkest, _ = image.crop([5 * edge for edge in (325, 270, 350, 295)]).getextrema()
    assert 128 < darkest < 200


def politics(output):
    """The outlines of the systems in the politics panel, and the points of each line between them."""
    [(number, entry)] = output.placed("galaxy")
    page, systems, links = output.pdf()[number], [], []

    def visit(parent, outer):
        for shape in page.get_objects(max_depth=1, form=parent):
            matrix = shape.get_matrix().multiply(outer)
            if shape.type == pdfium.FPDF_PAGEOBJ_FORM:
                visit(shape, matrix)
            elif shape.type == pdfium.FPDF_PAGEOBJ_PATH:
                filled, stroked = c_int(), c_int()
                pdfium.FPDFPath_GetDrawMode(shape, filled, stroked)
                if not stroked.value:
                    continue
                x, y, weight, points = c_float(), c_float(), c_float(), []
                pdfium.FPDFPageObj_GetStrokeWidth(shape, weight)
                for index in range(pdfium.FPDFPath_CountSegments(shape)):
                    pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(shape, index), x, y)
                    across, up = matrix.on_point(x.value, y.value)
                    points.append((across / MM - entry["x"], (page.get_height() - up) / MM - entry["y"]))
                xs, ys = zip(*points, strict=True)
                box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
                if box.x > 18 and box.right < 168 and box.y > 26 and box.bottom < 186:
                    if round(weight.value, 2) == 0.7:
                        links.append(points)
                    elif round(weight.value, 2) == 0.35 and box.width > 15:
                        systems.append(box)

    visit(None, PdfMatrix())
    return systems, links


@pytest.mark.parametrize(
    ("added", "systems", "links"),
    [
        (["junta: {name: Junta, rank: 3, tendency: gold}"], 10, 9),
        (
            ["theocracy: {name: Theocracy, rank: 2, tendency: gold}", "regency: {name: Regency, rank: 3}"],
            11,
            13,
        ),
    ],
)
def test_a_new_political_link_joins_two_systems_and_runs_under_none(tmp_path, added, systems, links):
    mod = "format: 1\nextends: spacepaper-2.5x\nremove: [rules.a-cell-a-system, rules.tendencies]\nadd:\n"
    mod += "".join(f"  tables.politics.{row}\n" for row in added)
    folder = write_files(tmp_path / "mod", {"mod.yaml": mod})
    boxes, lines = politics(built(folder, tmp_path / "out", only=("galaxy",), page=POSTER))
    assert (len(boxes), len(lines)) == (systems, links)
    for line in lines:
        (x, y), (end_x, end_y) = line[0], line[-1]
        assert any(box.x < x < box.right and abs(box.y - y) < 0.1 for box in boxes)
        assert any(box.x < end_x < box.right and 0 < end_y - box.bottom < 2 for box in boxes)
        for start, end in pairwise(line):
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
            for box in (box.grown(-0.1) for box in boxes):
                assert right < box.x or left > box.right or bottom < box.y or top > box.bottom


def test_every_planet_is_named_with_its_size(poster, tables):
    board = poster.texts()[0]
    captions = [f"{row['name']} {row['size'].title()} · " for row in tables["planets"]]
    assert len(captions) == 24
    assert [caption for caption in captions if caption not in board] == []


def test_every_anchor_and_segment_is_inked(poster, tables):
    image = poster.image(*poster.placed()[0], per_mm=5).convert("L")
    places = {planet["id"]: (planet["x"], planet["y"]) for planet in tables["planets"]}
    anchors, middles = [], []
    for route in tables["routes"]:
        stops = [places[route["from"]], *route["anchors"], places[route["to"]]]
        anchors += [(x + dx, y + dy) for x, y in route["anchors"] for dx, dy in [(-1.2, 1.2), (1.2, 1.2)]]
        # Nearer to the anchor than to a planet, whose globe may cover the middle.
        for start, end in pairwise(stops):
            near, far = (end, start) if start is stops[0] else (start, end)
            middles.append([a + (b - a) * 0.3 for a, b in zip(near, far, strict=True)])
    assert (len(anchors), len(middles)) == (2 * 50, 76)
    assert [(x, y) for x, y in anchors + middles if image.getpixel((int(x * 5), int(y * 5))) > 128] == []


@pytest.mark.parametrize(
    "figures",
    [
        "Gaia Large · Terrestrial 3 2 2",
        "Elyion III Small · Volcanic 1 1 1 Mechas",
        "Terra1 Medium · Terrestrial 2 2 1 Humans",
        "Fighter ×2 ÷2 2 2 – 1 10",
        "Cruiser ×1 ×1 3 – 2 2 8",
        "Colony ship ÷2 ÷4 10 2 – 5 3",
        "Iris Medium · Frozen 1 2 1 Kelvins",
        "5 +4 Technocracy Gain 2 at each income. Add 1 to Affinity. At each income, gain 1 for each spare .",
        "Democrature Gain 2 at each income. At each income, gain 1 for each spare . Communism",
        "Communism Add 2 to Military power. At each income, gain 1 for each spare . 4 +4 Colonialism",
        "3 +3 Galactic Empire Add 2 to Military power. 2 +2 Federation Gain 2 at each income. Democracy",
        "1 +1 Dictatorship 0 Anarchy",
        "Major 2 players: ×1 3 players: ×1 4 players: ×2",
    ],
)
def test_the_board_carries_the_published_figures(poster, figures):
    assert figures in poster.texts()[0]


def test_a_tile_gives_its_grade_timing_and_effect_and_has_a_space(a4, poster):
    tiles = {entry["id"]: a4.text(page, entry) for page, entry in a4.placed("tiles")}
    assert len(tiles) == 20
    assert tiles["deposit"] == "Normal At once +7 Gain 7 minerals of your choice"
    assert tiles["great-settler"] == "Major Permanent 12 / Score this for each colony you found"
    board = poster.texts()[0]
    for words in tiles.values():
        assert words.split(" ", 2 if "Permanent" in words else 3)[-1] in board


@pytest.mark.parametrize(
    ("tile", "band", "square", "shaded"),
    [("deposit", False, False, False), ("settler", True, False, False), ("revolution", False, True, True)],
)
def test_a_tile_is_marked_by_timing_and_grade(a4, tile, band, square, shaded):
    page, entry = next(entry for entry in a4.placed("tiles") if entry[1]["id"] == tile)
    image = a4.image(page, entry).convert("L").rotate(entry["rotation"], expand=True)
    assert (image.getpixel((190, 20)) < 50) == band
    assert (image.getpixel((370, 56)) < 50) == square
    assert (image.getpixel((20, 120)) < 245) == shaded


def test_the_formation_board_has_its_slots_shares_and_aids(a4):
    board = a4.texts("formation")[0]
    assert "S4 S4 S4 0% 100% S3 S3 S3 S3 50% 50% S2 S2 S2 75% 25% S1 S1 100% 0%" in board
    assert "÷2 ×1 ×1.5 ×2 ×3" in board
    assert "−2 −1 0 +1 +2" in board
    assert board.endswith("Fighter ÷2 1 2 3 4 5 6 7 8 9 10 Cruiser ×1 1 2 3 4 5 6 7 8 Colony ship ÷4 1 2 3")


def test_the_affinity_table_is_an_optional_rule(a4):
    table = a4.texts("affinities")[0]
    assert "An optional rule of this edition" in table
    assert "Humans Ethers Kelvins Brachiès Mechas Vulcans Terrestrial −2 −4 −4 −3 −5 −4" in table
    assert "Volcanic −4 −4 −5 −4 −3 −2" in table


def test_a_mod_reaches_every_piece(tmp_path):
    mod = write_files(tmp_path / "mod", {"mod.yaml": MOD})
    output = built(load_game(mod), tmp_path / "out", only=PIECES, page=POSTER)
    board, formation = output.texts("galaxy")[0], output.texts("formation")[0]
    for figures in (
        "Cruiser ×1 ×1 17 – 2 2 11",
        "Add 7 to Military power",
        "Junta",
        "Gain 13 science",
        "Gain 3 gold",
    ):
        assert figures in board
    assert "Normal At once +13 Gain 13 science" in output.texts("tiles")
    assert "×3 ×4" in formation
    assert "9 10 11 Colony ship" in formation
    assert "Gas −4 −2 −3 −5 −9 −4" in output.texts("affinities")[0]
