"""Packs rectangles onto pages. Equal rectangles form grids, and edge-to-edge cuts separate them all."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from printkit.geometry import TOLERANCE, Box, union
from printkit.impose.blocks import GUTTER, Block
from printkit.impose.page import Page, fits_either_way

# Like pieces are scattered over the scraps of many sheets only if that saves more than this share of them.
_WORTH_SCATTERING = 0.125


class Batch(NamedTuple):
    width: float
    height: float
    number: int


class Slot(NamedTuple):
    batch: int
    box: Box
    turned: bool


class _Grid(NamedTuple):
    width: float
    height: float
    columns: int
    rows: int
    turned: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows


class _Rules(NamedTuple):
    gap: float
    spread: float  # A batch may lie on this many more pages than it would fill alone.
    anywhere: bool  # Near cuts are refused anywhere on a page, and not only where they meet.


@dataclass(frozen=True)
class _Layout:
    free: tuple[Box, ...]  # The largest space comes first, so that a batch is split as little as possible.
    # The frame is the first grid as if full, so that the cuts of a last page line up with those before it.
    frame: Box
    blocks: tuple[tuple[int, Block], ...] = ()  # Each block follows the index of its batch.

    def with_block(self, batch: int, block: Block, space: Box) -> "_Layout":
        box, cell = block.box, block.first
        right, below = space.right - box.right, space.bottom - box.bottom
        across = [
            Box(space.x, box.bottom, space.width, below),
            Box(box.right, box.y, right, box.height),
        ]
        down = [
            Box(box.right, space.y, right, space.height),
            Box(box.x, box.bottom, box.width, below),
        ]
        unused = -block.number % block.columns * cell.width
        end_of_last_row = Box(box.right - unused, box.bottom - cell.height, unused, cell.height)
        rest = max(across, down, key=lambda boxes: _area(boxes[0]))
        free = [
            other for other in (*self.free, end_of_last_row, *rest) if other != space and _area(other) > 1
        ]
        return replace(
            self, free=tuple(sorted(free, key=_area, reverse=True)), blocks=(*self.blocks, (batch, block))
        )


def pack(batches: Sequence[Batch], page: Page) -> list[list[Slot]]:
    """Return the slots of each page. Each batch's size includes the page's gap.

    Batches keep their order and stay together, unless something else takes fewer pages.
    """
    given = tuple(range(len(batches)))
    by_area = sorted(given, key=lambda index: -batches[index].width * batches[index].height)
    by_length = sorted(given, key=lambda index: -max(batches[index].width, batches[index].height))
    orders = dict.fromkeys((given, tuple(by_area), tuple(by_length)))
    trials = list(product(orders, (page.areas, page.areas[::-1])))
    if len(batches) == 1:
        trials = trials[:1]
    least = math.ceil(sum(math.prod(batch) for batch in batches) / _area(page.printable))

    best: list[_Layout] = []
    for spread, anywhere in product((0, 1, math.inf), (True, False)):
        rules = _Rules(page.gap, spread, anywhere)
        wanted = len(best) * (1 - _WORTH_SCATTERING if spread == math.inf else 1)
        if best and (wanted <= least or len(batches) == 1):
            break
        packed = min((_pack(batches, order, areas, page, rules) for order, areas in trials), key=_effort)
        if not best or len(packed) < wanted:
            best = packed
    return [_centred(layout, page) for layout in best]


def _effort(layouts: list[_Layout]) -> tuple[int, int]:
    """Count the pages, and then the blocks: a batch in one block has the fewest and longest cuts."""
    return len(layouts), sum(len(layout.blocks) for layout in layouts)


def _pack(
    batches: Sequence[Batch], order: Sequence[int], areas: Sequence[Box], page: Page, rules: _Rules
) -> list[_Layout]:
    layouts: list[_Layout] = []
    for index in order:
        batch = batches[index]
        # A piece that leaves no room for a header still prints, without one.
        usable = [room for room in areas if fits_either_way(batch.width, batch.height, room)] or [
            page.printable
        ]
        options = [
            (Box(0, 0, room.width, room.height), grid)
            for turned in (False, True)
            for room in usable
            if (grid := _grid(batch, room, turned)).capacity
        ]
        left = _share_pages(layouts, batch, index, max(grid.capacity for _, grid in options), rules)
        needed = left
        space, grid = min(options, key=lambda option: math.ceil(needed / option[1].capacity))
        empty = _Layout((space,), Box(0, 0, grid.columns * grid.width, grid.rows * grid.height))
        while left:
            block = _block(grid, space, left, rules.gap)
            layouts.append(empty.with_block(index, block, space))
            left -= block.number
    return layouts


def _share_pages(layouts: list[_Layout], batch: Batch, index: int, a_page: int, rules: _Rules) -> int:
    """Put as much of a batch on the pages that are begun as the rules allow, and return how much is left."""
    offers, area = {}, (batch.width - TOLERANCE) * (batch.height - TOLERANCE)
    # The latest page comes first, so that pieces follow one another in their order.
    for number, layout in reversed(list(enumerate(layouts))):
        # Most pages are soon too full for the piece, which their roomiest space tells at a glance.
        if layout.free and _area(layout.free[0]) >= area:
            filled, offers[number] = _filled(layout, batch, index, rules)
            if offers[number] == batch.number:
                layouts[number] = filled
                return 0
    left, pages = batch.number, math.ceil(batch.number / a_page) + rules.spread
    for number in sorted(offers, key=lambda number: -offers[number]):
        if not left or not offers[number]:
            break
        filled, taken = _filled(layouts[number], batch._replace(number=left), index, rules)
        if taken and 1 + math.ceil((left - taken) / a_page) <= pages:
            layouts[number], left, pages = filled, left - taken, pages - 1
    return left


def _filled(layout: _Layout, batch: Batch, index: int, rules: _Rules) -> tuple[_Layout, int]:
    """Return a page with as much of a batch as its free spaces take, and how many pieces that is."""
    spaces, left = (
        [box for box in layout.free if fits_either_way(batch.width, batch.height, box)],
        batch.number,
    )
    while left and spaces:
        rest = batch._replace(number=left)
        found = [(block, space) for space in spaces if (block := _fullest_block(layout, rest, space, rules))]
        if not found:
            break
        block, space = max(found, key=lambda option: option[0].number)
        layout, left = layout.with_block(index, block, space), left - block.number
        spaces = [other for _, other in found if other != space]
    return layout, batch.number - left


def _fullest_block(layout: _Layout, batch: Batch, space: Box, rules: _Rules) -> Block | None:
    """Return the block that holds most of a batch in a space, with its cuts clear of those on the page."""
    best: Block | None = None
    most = min(batch.number, max(_grid(batch, space, turned).capacity for turned in (False, True)))
    for block in _blocks(batch, space, rules.gap):
        if best and block.number <= best.number:
            continue
        if not any(block.crowds(other, anywhere=rules.anywhere) for _, other in layout.blocks):
            best = block
            if block.number == most:
                break
    return best


def _blocks(batch: Batch, space: Box, gap: float) -> Iterator[Block]:
    """Yield the ways to lay a batch in a space. Those with a gutter come last, since it costs a cut."""
    for x, y in ((0, 0), (0, GUTTER), (GUTTER, 0), (GUTTER, GUTTER)):
        room = Box(space.x + x, space.y + y, max(space.width - x, 0), max(space.height - y, 0))
        grids = [_grid(batch, room, turned) for turned in (False, True)]
        for fewer_columns, fewer_rows, grid in product((0, 1, 2), (0, 1), grids):
            columns, rows = min(grid.columns, batch.number) - fewer_columns, grid.rows - fewer_rows
            if columns > 0 and rows > 0:
                yield _block(grid._replace(columns=columns, rows=rows), room, batch.number, gap)


def _block(grid: _Grid, space: Box, wanted: int, gap: float) -> Block:
    number, first = min(wanted, grid.capacity), Box(space.x, space.y, grid.width, grid.height)
    return Block(first, min(grid.columns, number), number, grid.turned, gap)


def _grid(batch: Batch, space: Box, turned: bool) -> _Grid:
    width, height = (batch.height, batch.width) if turned else (batch.width, batch.height)
    slack = TOLERANCE / 2
    return _Grid(
        width, height, int((space.width + slack) / width), int((space.height + slack) / height), turned
    )


def _area(box: Box) -> float:
    return max(box.width, 0) * max(box.height, 0)


def _centred(layout: _Layout, page: Page) -> list[Slot]:
    slots = [Slot(batch, cell, block.turned) for batch, block in layout.blocks for cell in block.cells()]
    used = union(slot.box for slot in slots)
    framed = union((used, layout.frame))
    assert used and framed
    # A part-filled page has room for its header at the top, even if a full one has not.
    if framed.height > page.areas[0].height + TOLERANCE >= used.height:
        framed = framed._replace(height=page.areas[0].height)
    corner = page.centred(framed.width, framed.height)
    return [slot._replace(box=slot.box.moved(corner.x, corner.y)) for slot in slots]
