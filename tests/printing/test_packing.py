"""Pieces keep their size, stay inside the margins, and come apart with straight cuts."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import MM, built, only_finding, place, svg
from support.sheets import box, close_cuts, come_apart, inked, overlapping, page_lines, pieces_game

from printkit.geometry import Box, union
from printkit.impose.cut_marks import cut_marks
from printkit.impose.page import Page
from printkit.impose.sheets import PieceSize, impose
from printkit.print_spec import Margins

USUAL = Margins.all_round(6.35)
SIZES = [(210, 297), (215.9, 279.4), (420, 297), (279.4, 215.9)]
pages = st.builds(
    lambda size, *spacing: Page(*size, *spacing),
    st.sampled_from(SIZES),
    st.sampled_from([*map(Margins.all_round, (0, 6.35, 12)), Margins(3, 12, 15, 5)]),
    st.sampled_from([0, 0, 0.5, 2, 6, 15]),
    st.sampled_from([0, 0, 1, 3]),
)
lengths = st.one_of(st.sampled_from([20, 40, 63, 88]), st.integers(80, 1250).map(lambda tenths: tenths / 10))
blanks = st.builds(
    PieceSize, lengths, lengths, st.integers(1, 25), st.sampled_from(["none", "reverse", "fold"])
)


@pytest.mark.slow
@settings(max_examples=100)
@given(st.lists(blanks, min_size=1, max_size=8), pages, st.booleans())
@example([PieceSize(20, 20, 3, "reverse"), PieceSize(63, 92, 9)], Page(210, 297, USUAL), True)
@example([PieceSize(194, 66.6, 3), PieceSize(63, 88, 9, "reverse")], Page(210, 297, USUAL, 6, 3), False)
def test_any_mix_of_sizes_makes_sound_sheets(blanks, page, short_edge):
    sheets = impose(blanks, replace(page, short_edge=short_edge))
    sides = [side for sheet in sheets for side in (sheet.front, sheet.back) if side and side.placements]
    placed = [placement for side in sides for placement in side.placements]
    assert Counter((placement.blank, placement.face) for placement in placed) == {
        (index, face): blank.copies
        for index, blank in enumerate(blanks)
        for face in ("front", "back")[: 1 + (blank.backing != "none")]
    }
    for placed_face in placed:
        trim = Box(0, 0, blanks[placed_face.blank].width, blanks[placed_face.blank].height)
        assert trim.transformed(placed_face.matrix) == pytest.approx(placed_face.box, abs=0.01)
    for side in sides:
        covered, room = (
            [placement.bleed or placement.box for placement in side.placements],
            page.beside_header(side.header),
        )
        assert side.header and room.contains(union(covered))
        assert not overlapping(covered)
        assert not overlapping([cut.grown(page.gap / 2) for cut in side.cuts])
        assert come_apart(side.cuts)
        marks = cut_marks(side.cuts, room, False, page.gap, page.bleed)
        for x1, y1, x2, y2 in (*marks.ticks, *marks.lines):
            mark = Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
            assert room.contains(mark) and not any(mark.overlaps(cut) for cut in side.cuts)


@pytest.mark.parametrize("seed", range(40))
def test_parallel_cuts_are_one_cut_or_clearly_apart(seed):
    dice = random.Random(seed)

    def length():
        # Lengths near multiples of one another are those whose cuts come close.
        return dice.choice([16, 24, 32, 48, 64, 96]) + dice.choice([0, 0, 0.3, 1, -1, 2, -2])

    sizes = [
        PieceSize(length(), length(), dice.randint(1, 14), dice.choice(["none", "none", "reverse", "fold"]))
        for _ in range(dice.randint(3, 8))
    ]
    page = Page(*dice.choice(SIZES), USUAL, dice.choice([0, 0, 0, 6]))
    for sheet in impose(sizes, page):
        assert not close_cuts(sheet.front.cuts) and come_apart(sheet.front.cuts)
        assert not overlapping(sheet.front.cuts)


def test_a_gutter_parts_two_grids_whose_cuts_would_stagger():
    [sheet] = impose([PieceSize(39, 39, 10), PieceSize(19, 19, 100)], Page(210, 297, USUAL))
    large, small = (union(cut for cut in sheet.front.cuts if round(cut.width) == size) for size in (39, 19))
    assert max(small.y - large.bottom, large.y - small.bottom) == pytest.approx(5)


def test_like_tiles_stay_together_where_scraps_would_save_no_sheet():
    sizes = [PieceSize(190, 230, 3), PieceSize(30, 30, 40)]
    sheets = impose(sizes, Page(210, 297, USUAL))
    assert [len(sheet.front.placements) for sheet in sheets] == [1, 1, 1, 40]


@pytest.mark.parametrize(
    ("page", "size"),
    [("a4", (210, 297)), ("Letter", (215.9, 279.4)), ("a3", (297, 420)), ("11x8.5in", (279.4, 215.9))],
)
def test_pages_and_pieces_have_their_true_size(game, page, size):
    output = built(game({"card.svg": svg('<rect width="41.3" height="63.7"/>', 41.3, 63.7)}), page=page)
    assert [side / MM for side in output.pdf()[0].get_size()] == pytest.approx(size, abs=0.01)
    [(_, entry)] = output.placed()
    drawn = page_lines(output)
    for edge in (Box(entry["x"], entry["y"], 41.3, 0), Box(entry["x"] + 41.3, entry["y"], 0, 63.7)):
        assert any(line == pytest.approx(edge, abs=0.01) for line in drawn)


@pytest.mark.parametrize(("page", "margin"), [("a4", 6.35), ("letter", 6.35), ("letter", 15)])
def test_mixed_sizes_print_inside_the_margins(game, page, margin):
    folder = pieces_game(
        game, cards=(63, 88, {"copies": 10}), strips=(170, 25, {"copies": 3}), chits=(15, 15, {"copies": 30})
    )
    output = built(folder, page=page, margin=margin)
    assert output.texts() == ["front A"] * 43
    for number, listed_page in enumerate(output.pages()):
        printable = Box(0, 0, listed_page["width"], listed_page["height"]).grown(-margin)
        assert printable.grown(0.2).contains(inked(output.image(number, per_mm=5), 5))
        assert come_apart([box(entry) for entry in listed_page["pieces"]])


def test_small_pieces_fill_the_room_that_large_ones_leave(game):
    output = built(pieces_game(game, chits=(15, 15, {"copies": 40}), board=(190, 200, {})))
    assert len(output.pdf()) == 1


@pytest.mark.slow
def test_nine_poker_cards_fit_letter_exactly(game):
    output = built(pieces_game(game, cards=(63.5, 88.9, {"copies": 9})), page="letter")
    assert len(output.pdf()) == 1 and output.texts() == ["front A"] * 9


@pytest.mark.parametrize("page", ["a4", "letter"])
def test_four_wide_sheets_share_a_page(game, page):
    output = built(pieces_game(game, sheets=(194, 66.6, {"copies": 8})), page=page)
    assert [len(page["pieces"]) for page in output.pages()] == [4, 4]


def test_a_last_few_tokens_take_a_scrap_and_no_sheet_of_their_own(game):
    output = built(pieces_game(game, sheets=(194, 60, {"copies": 40}), tokens=(12, 12, {"copies": 8})))
    assert [len(page["pieces"]) for page in output.pages()] == [4] * 9 + [12]


def test_two_cards_alone_lie_side_by_side(game):
    folder = pieces_game(game, ids=[str(n) for n in range(1, 13)], cards=(63, 88, {}))
    output = built(folder, only=["cards/2", "cards/11"])
    first, second = (box(entry) for _, entry in output.placed())
    assert output.texts() == ["front 2", "front 11"]
    assert second == pytest.approx(first.moved(63, 0))


def test_a_piece_is_turned_rather_than_scaled(game):
    [(_, entry)] = built(pieces_game(game, board=(260, 190, {}))).placed()
    assert (entry["width"], entry["height"], entry["rotation"]) == (190, 260, 90)


def test_a_piece_too_large_is_an_error_with_both_sizes(game):
    finding = only_finding(pieces_game(game, board=(300, 200, {})))
    assert (finding.severity, finding.code, place(finding)) == ("error", "too-large", ("game.yaml", 1))
    assert "300 x 200 mm" in finding.message and "197.3 x 284.3 mm" in finding.message


def test_a_piece_that_fills_the_page_prints_with_a_warning(game):
    folder = pieces_game(game, board=(197, 284, {}))
    assert only_finding(folder).code == "no-header"
    assert built(folder).text() == "front A"
