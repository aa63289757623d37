"""Whatever is poured into columns, the pages keep their promises."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.documents.layout.blocks import Block
from printkit.documents.layout.pagination import ColumnGrid, Slice, paginate

PAGE = 250
HEADING = "heading"
grids = st.sampled_from([ColumnGrid(178, PAGE, 2), ColumnGrid(126, PAGE, 1)])


def block(height):
    """Blocks are told apart by identity."""
    return Block((), height)


def paragraph(lines, introduces):
    keeps = [index in (0, lines - 2) for index in range(lines - 1)] + [introduces]
    return [Slice(block(4.3), 2 * (not index), keep) for index, keep in enumerate(keeps)]


def table(heights, wide):
    header, last = block(5), len(heights) - 1
    rows = [
        Slice(
            block(height), 0, index < last and (last < 7 or index < 2), wide, header=header if index else None
        )
        for index, height in enumerate(heights)
    ]
    return [Slice(header, 2.4, True, wide), *rows]


def picture(height, wide, called_out):
    listing = paragraph(2, False) if called_out else []
    return [Slice(block(height), 3.4, called_out, wide, wide and not called_out), *listing]


def section(chapter, minor, new_page, body):
    headings = [Slice(block(9), 9, True, True, mark=HEADING)] * chapter
    slices = [*headings, *(Slice(block(5.5), 4.5, True, mark=HEADING) for _ in range(minor)), *body]
    return [slices[0]._replace(new_page=new_page), *slices[1:]]


def books(tallest):
    flags = st.booleans()
    bodies = st.one_of(
        st.builds(paragraph, st.integers(1, 60), flags),
        st.builds(table, st.lists(st.floats(5, tallest / 3), min_size=1, max_size=30), flags),
        st.builds(picture, st.floats(5, tallest), flags, flags),
    )
    sections = st.builds(section, flags, st.integers(0, 2), st.integers(0, 9).map(lambda n: n == 9), bodies)
    return st.lists(sections, min_size=1, max_size=25).map(
        lambda parts: [slice_ for part in parts for slice_ in part]
    )


def test_a_chapter_keeps_the_start_of_a_table_that_is_too_tall_for_its_page():
    slices = section(True, 2, False, table([5, 5, 48, 50, 50, 50], wide=True))
    first_page = paginate(slices, ColumnGrid(178, PAGE, 2))[0]
    assert [placed.block for placed in first_page[:4]] == [slice_.block for slice_ in slices[:4]]


def placed_in(pages):
    return [(number, placed) for number, page in enumerate(pages) for placed in page]


def first_places(slices, pages):
    """A table's header may stand in several places; nothing else may."""
    headers = {id(slice_.header) for slice_ in slices}
    places = {}
    for order, (number, placed) in enumerate(placed_in(pages)):
        assert id(placed.block) in headers or id(placed.block) not in places
        places.setdefault(id(placed.block), (order, number, placed.box))
    assert places.keys() == {id(slice_.block) for slice_ in slices}
    return [places[id(slice_.block)] for slice_ in slices]


@pytest.mark.slow
@settings(max_examples=200)
@given(books(PAGE * 0.6), grids)
def test_every_slice_has_one_good_place(slices, grid):
    pages = paginate(slices, grid)
    places = first_places(slices, pages)
    fixed = [order for slice_, (order, _, _) in zip(slices, places, strict=True) if not slice_.floats]
    assert fixed == sorted(fixed)
    for page in pages:
        assert page
        assert all(min(placed.box[:2]) >= 0 for placed in page)
        assert all(
            placed.box.right <= grid.width + 1e-6 and placed.box.bottom <= PAGE + 1e-6 for placed in page
        )
        assert not any(a.box.grown(-0.01).overlaps(b.box) for a, b in combinations(page, 2))
    flat = placed_in(pages)
    for (before, (_, page, box)), (after, (order, its_page, its_box)) in pairwise(
        zip(slices, places, strict=True)
    ):
        if before.mark == HEADING:
            assert (its_page, its_box.x) == (page, box.x)
            assert its_box.y > box.y
        if after.header and (its_page, its_box.x) != (page, box.x):
            assert flat[order - 1][1].block is after.header
        if after.new_page:
            assert its_page > page
            assert its_box.y == 0


@given(books(PAGE * 4), grids)
def test_it_ends_even_with_blocks_taller_than_the_page(slices, grid):
    pages = paginate(slices, grid)
    assert len(first_places(slices, pages)) == len(slices) >= len(pages)


def test_the_last_columns_are_level():
    (page,) = paginate(paragraph(20, False), ColumnGrid(178, PAGE, 2))
    assert [placed.box.x > 0 for placed in page] == [False] * 10 + [True] * 10
