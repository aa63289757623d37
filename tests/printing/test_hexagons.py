"""Hexagons share their cuts, no cut runs through one, and each back lies behind its front."""

import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import built, svg
from support.sheets import box, overlapping, pieces_game

from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.cut_line import contour
from printkit.graphics.hit_test import contours_of, encloses
from printkit.impose.page import Page
from printkit.impose.sheets import PieceSize, impose
from printkit.print_spec import Margins

FLAT, POINTED = (40, 34.64), (34.64, 40)


def tiles(game, size, copies, **keys):
    return pieces_game(game, tiles=(*size, {"shape": "hexagon", "copies": copies} | keys))


def hexagon(placement, size, inset=0.0):
    line = contour("hexagon", 0, Box(0, 0, size.width, size.height).grown(-inset))
    return contours_of(outlines.transformed(line, placement.matrix))


@settings(max_examples=40)
@given(
    st.sampled_from([FLAT, POINTED, (90, 78), (30, 30), (25, 60), (130, 112)]),
    st.integers(1, 60),
    st.sampled_from([Page(210, 297, Margins.all_round(6.35)), Page(279.4, 215.9, Margins(5, 9, 15, 5))]),
)
def test_no_hexagon_meets_another_piece_or_a_cut(size, copies, page):
    sizes = [PieceSize(63, 88, 2), PieceSize(*size, copies, "reverse", cutting="hexagon")]
    sheets = impose(sizes, page)
    assert len(sheets) <= len(impose([sizes[0], PieceSize(*size, copies, "reverse")], page))
    assert sum(len(sheet.back.placements) for sheet in sheets if sheet.back) == copies
    for front, back in ((sheet.front, sheet.back or sheet.front) for sheet in sheets):
        assert all(page.printable.contains(placed.box) for placed in front.placements + back.placements)
        assert not overlapping(front.cuts + front.shaped)
        inner = [hexagon(placed, sizes[1], 0.2) for placed in front.placements if placed.blank]
        for first, second in combinations(inner, 2):
            assert not any(encloses(first, corner) for corner in second[0])
        for x1, y1, x2, y2 in front.long_cuts:
            points = [(x1 + (x2 - x1) * step / 20, y1 + (y2 - y1) * step / 20) for step in range(21)]
            assert not any(encloses(shape, point) for shape in inner for point in points)


@pytest.mark.parametrize("size", [FLAT, POINTED])
def test_a_few_tiles_are_cut_by_straight_lines_that_cover_every_side(game, size):
    output = built(tiles(game, size, 12))
    assert "all three directions" in output.text(paper="guide")
    image = output.image().convert("L")
    for _, entry in output.placed():
        assert (entry["width"], entry["height"], entry["rotation"]) == (*size, 0)
        [corners] = contours_of(contour("hexagon", 0, box(entry)))
        for (x1, y1), (x2, y2) in pairwise(corners):
            x, y = round(5 * (x1 + x2)), round(5 * (y1 + y2))
            assert image.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 220


@pytest.mark.parametrize("size", [FLAT, POINTED])
@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short"])
def test_a_honeycomb_saves_a_sheet_and_no_tile_prints_on_its_neighbour(game, size, sides):
    folder = tiles(game, size, 45, back=True)
    (x, y), corner = (side / 2 for side in size), '<rect width="4" height="4" fill="red"/>'
    for face in ("front", "back"):
        body = f'{corner}<circle cx="{x}" cy="{y}" r="2" fill="blue"/>'
        (folder / f"tiles-{face}.svg").write_text(svg(body, *size))
    output = built(folder, sides=sides)
    assert len(output.pages()) == 2 and "honeycomb" in output.text(paper="guide")
    fronts, backs = (
        [(entry["x"] + entry["width"] / 2, entry["y"] + entry["height"] / 2) for entry in page["pieces"]]
        for page in output.pages()
    )
    for front, (x, y) in zip(fronts, backs, strict=True):
        assert front == pytest.approx((210 - x, y) if sides == "duplex-long" else (x, 297 - y), abs=0.01)
        nearest = min(math.dist(front, other) for other in fronts if other != front)
        assert nearest == pytest.approx(34.64, abs=0.01)
    for page, middles in enumerate((fronts, backs)):
        image = output.image(page, per_mm=4)
        assert (255, 0, 0) not in {colour for _, colour in image.getcolors(100_000)}
        assert {image.getpixel((4 * x, 4 * y)) for x, y in middles} == {(0, 0, 255)}


@pytest.mark.parametrize("asked", [{"gap": 2}, {"bleed": 2}, {"marks": "lines"}, {"sides": "fold"}])
def test_there_is_no_honeycomb_where_cuts_cannot_be_shared_or_must_be_straight(game, asked):
    output = built(tiles(game, FLAT, 45, back=True), **asked)
    assert not any(overlapping([box(entry) for entry in page["pieces"]]) for page in output.pages())
    assert "honeycomb" not in output.text(paper="guide")
