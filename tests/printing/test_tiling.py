"""A large piece spans pages, and the pages make it whole again."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from support import built, only_finding, svg
from support.sheets import box, crop, inked, pieces_game, upright

from printkit.geometry import Box
from printkit.impose.page import Page
from printkit.impose.sheets import PieceSize, impose
from printkit.impose.tiling import Obstacle, tile_label
from printkit.print_spec import Margins

BOARD = "format: 1\ncomponents:\n  board: {template: board.svg, tile: true, title: Map}\n"
TILED = {"tile": True}


def board_game(game, body, width, height):
    return game({"game.yaml": BOARD, "board.svg": svg(body, width, height)})


def windows(output):
    return [box(entry["tile"]) for _, entry in output.placed()]


@pytest.mark.parametrize(("page", "size"), [("a4", (360, 400)), ("letter", (480, 330))])
def test_tiles_glued_in_order_make_the_whole_board(game, page, size):
    rings = "".join(f'<circle cx="170" cy="150" r="{r}"/>' for r in range(10, 400, 17))
    folder = board_game(game, f'<g fill="none" stroke="black" stroke-width="3">{rings}</g>', *size)
    whole = built(folder, "whole", page="600x600mm")
    expected = whole.image(0, whole.placed()[0][1], per_mm=4).convert("L")
    output, glued = built(folder, page=page), Image.new("L", expected.size)
    for number, entry in output.placed():
        tile = output.image(number, entry, per_mm=4).rotate(entry["rotation"], expand=True)
        glued.paste(tile, (round(entry["tile"]["x"] * 4), round(entry["tile"]["y"] * 4)))
    # Rasterising shifts an edge by up to a pixel; anything wider is a real difference.
    different = ImageChops.difference(glued, expected).point(lambda level: 255 * (level > 100))
    assert len(output.pdf()) == 4
    assert different.reduce(4).getextrema()[1] < 200
    assert different.histogram()[255] < 0.02 * glued.width * glued.height


def test_tiles_overlap_and_name_themselves_and_their_neighbours(game):
    output = built(board_game(game, "", 360, 400))
    first, second, third, _ = windows(output)
    assert (first.right - second.x, first.bottom - third.y) == (10, 10)
    for page, label in enumerate(["A1", "B1", "A2", "B2"]):
        assert f"Tile {label} · Map" in output.text(page)
    assert "Glue tile B1 here" in output.text(0) and "Glue tile A2 here" in output.text(0)
    assert [mark.get_title() for mark in output.pdf().get_toc()] == ["Map A1", "Map B1", "Map A2", "Map B2"]


def test_joining_marks_stay_on_the_flaps(game):
    output = built(board_game(game, "", 360, 400))
    page, entry = output.placed()[0]
    image, (_, _, width, height) = upright(output, page, entry), windows(output)[0]
    assert inked(crop(image, Box(0.3, 0.3, width - 10.4, height - 10.4))) is None
    assert inked(crop(image, Box(width - 10, 1, 9, height - 12))) is not None


def test_seams_shift_off_what_must_stay_whole(game):
    stars = [Box(150, 170, 35, 50), Box(20, 215, 30, 30)]
    body = "".join(
        f'<g transform="translate({x} {y})"><rect data-keep-whole="" width="{w}" height="{h}"/></g>'
        for x, y, w, h in stars
    )
    output = built(board_game(game, body, 340, 400))
    assert len(output.pdf()) == 4
    for star in stars:
        assert not any(
            star.x < window.x < star.right or star.y < window.y < star.bottom for window in windows(output)
        )


def test_seams_shift_off_words(game):
    output = built(board_game(game, '<text x="150" y="50" font-size="9">Betelgeuse</text>', 320, 250))
    assert any("Betelgeuse" in text for text in output.texts())
    assert not 150 < windows(output)[1].x < 194


def test_a_piece_that_fits_is_not_tiled(game):
    [(_, entry)] = built(pieces_game(game, board=(260, 190, TILED))).placed()
    assert "tile" not in entry


@pytest.mark.parametrize(
    ("size", "sides", "pages"), [((360, 250), "duplex-long", 4), ((190, 200), "fold", 2)]
)
def test_the_back_of_a_board_is_a_second_set_of_tiles(game, size, sides, pages):
    output = built(pieces_game(game, board=(*size, TILED | {"back": True})), sides=sides)
    assert len(output.pdf()) == pages and b"Duplex" not in (output.folder / "white.pdf").read_bytes()
    assert "front A" in output.text(0) and "back A" in output.text(pages // 2)
    assert "Tile A1 · Board · back" in output.text(pages // 2)


def test_a_board_of_too_many_tiles_is_refused(game):
    finding = only_finding(pieces_game(game, board=(5000, 5000, TILED)), page="a5")
    assert finding.code == "too-large" and "400 pages" in finding.hint


def test_labels_go_on_past_z():
    assert [tile_label(column, 0) for column in (0, 25, 26, 52)] == ["A1", "Z1", "AA1", "BA1"]


@pytest.mark.slow
@given(
    st.floats(300, 900),
    st.floats(20, 700),
    st.sampled_from([0, 3.3, 10, 50]),
    st.sampled_from(
        [
            Page(210, 297, Margins.all_round(6.35)),
            Page(215.9, 279.4, Margins(5, 5, 15, 5)),
            Page(148, 210, Margins.all_round(10)),
        ]
    ),
    st.lists(st.builds(Box, *[st.integers(0, 600)] * 2, *[st.integers(1, 150)] * 2), max_size=6),
)
def test_any_board_is_covered_once_by_tiles_that_fit(width, height, overlap, page, keep_whole):
    blank = PieceSize(
        width, height, overlap=overlap, obstacles=tuple(Obstacle(area, 10) for area in keep_whole)
    )
    sides = [sheet.front for sheet in impose([blank], page)]
    tiles = [side.placements[0].tile for side in sides]
    for side in sides:
        assert side.header and page.beside_header(side.header).contains(side.placements[0].box)
    assert all(min(tile.shown[2:]) > 0 for tile in tiles)
    assert sum(tile.shown.width * tile.shown.height for tile in tiles) == pytest.approx(width * height)
    for left, right in pairwise(tile for tile in tiles if tile.row == 0):
        assert left.shown.right == pytest.approx(right.window.x)
