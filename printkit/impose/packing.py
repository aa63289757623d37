"""Packs rectangles onto pages. Equal rectangles form grids, and edge-to-edge cuts separate them all."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from printkit.geometry import TOLERANCE, Box, union
from printkit.impose.page import Page, fits_either_way

# A page with less free than this share counts as full, unless using such scraps saves enough paper:
# they scatter like pieces over many sheets.
_WORTH_FILLING = 0.2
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


@dataclass
class _Layout:
    free: list[Box]  # The largest space comes first, so that a batch is split as little as possible.
    # The frame is the first grid as if full, so that the cuts of a last page line up with those before it.
    frame: Box
    slots: list[Slot] = field(default_factory=list)
    roomiest: float = 0  # This is the area of the first free space.

    def fill(self, space: Box, grid: _Grid, batch: int, wanted: int) -> int:
        number = min(wanted, grid.capacity)
        columns, width, height = min(grid.columns, number), grid.width, grid.height
        rows = math.ceil(number / columns)
        for index in range(number):
            box = Box(space.x + index % columns * width, space.y + index // columns * height, width, height)
            self.slots.append(Slot(batch, box, grid.turned))
        block = Box(space.x, space.y, columns * width, rows * height)
        right, below = space.right - block.right, space.bottom - block.bottom
        across = [
            Box(space.x, block.bottom, space.width, below),
            Box(block.right, space.y, right, block.height),
        ]
        down = [
            Box(block.right, space.y, right, space.height),
            Box(space.x, block.bottom, block.width, below),
        ]
        gap = (columns * rows - number) * width
        rest = max(across, down, key=lambda boxes: _area(boxes[0]))
        self.free.remove(space)
        end_of_last_row = Box(block.right - gap, block.bottom - height, gap, height)
        self.free += [leftover for leftover in (end_of_last_row, *rest) if _area(leftover) > 1]
        self.free.sort(key=_area, reverse=True)
        self.roomiest = _area(self.free[0]) if self.free else 0
        return number


def pack(batches: Sequence[Batch], page: Page) -> list[list[Slot]]:
    """Return the slots of each page. Batches keep their order, unless another order takes fewer pages."""
    given = list(range(len(batches)))
    by_area = sorted(given, key=lambda index: -batches[index].width * batches[index].height)
    by_length = sorted(given, key=lambda index: -max(batches[index].width, batches[index].height))
    trials = list(product((given, by_area, by_length), (page.areas, page.areas[::-1])))
    if len(batches) == 1:
        trials = trials[:1]

    def fewest_pages(spare: float) -> list[_Layout]:
        return min((_pack(batches, order, areas, page, spare) for order, areas in trials), key=len)

    tidy, dense = fewest_pages(_WORTH_FILLING), fewest_pages(0)
    best = dense if len(dense) < len(tidy) * (1 - _WORTH_SCATTERING) else tidy
    return [_centred(layout, page) for layout in best]


def _pack(
    batches: Sequence[Batch], order: list[int], areas: Sequence[Box], page: Page, spare: float
) -> list[_Layout]:
    layouts: list[_Layout] = []
    least_free = spare * _area(page.printable)
    for index in order:
        batch = batches[index]
        left, area = batch.number, (batch.width - TOLERANCE) * (batch.height - TOLERANCE)
        # Most pages are soon too full for the piece, which their roomiest space tells at a glance.
        for layout in layouts:
            if left and layout.roomiest >= area and sum(map(_area, layout.free)) >= least_free:
                left = _fill_spaces(layout, batch, index, left, least_free / 2)
        if left == batch.number and index == order[-1] and layouts:
            # The last batch saves a whole sheet if one scrap of the last page takes it all.
            left = _fill_spaces(layouts[-1], batch, index, left, math.inf)
        if not left:
            continue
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
        needed = left
        space, grid = min(options, key=lambda option: math.ceil(needed / option[1].capacity))
        while left:
            layouts.append(_Layout([space], Box(0, 0, grid.columns * grid.width, grid.rows * grid.height)))
            left -= layouts[-1].fill(space, grid, index, left)
    return layouts


def _fill_spaces(layout: _Layout, batch: Batch, index: int, left: int, scrap: float) -> int:
    """Put up to `left` pieces of a batch in a page's free spaces, and return how many are still left.

    A space smaller than `scrap` is used only if it takes all the pieces that are left.
    """
    for space in [box for box in layout.free if fits_either_way(batch.width, batch.height, box)]:
        upright, turned = _grid(batch, space, False), _grid(batch, space, True)
        grid = turned if min(turned.capacity, left) > min(upright.capacity, left) else upright
        if left and grid.capacity and (_area(space) >= scrap or grid.capacity >= left):
            left -= layout.fill(space, grid, index, left)
    return left


def _grid(batch: Batch, space: Box, turned: bool) -> _Grid:
    width, height = (batch.height, batch.width) if turned else (batch.width, batch.height)
    slack = TOLERANCE / 2
    return _Grid(
        width, height, int((space.width + slack) / width), int((space.height + slack) / height), turned
    )


def _area(box: Box) -> float:
    return max(box.width, 0) * max(box.height, 0)


def _centred(layout: _Layout, page: Page) -> list[Slot]:
    used = union(slot.box for slot in layout.slots)
    framed = union((used, layout.frame))
    assert used and framed
    # A part-filled page has room for its header at the top, even if a full one has not.
    if framed.height > page.areas[0].height + TOLERANCE >= used.height:
        framed = framed._replace(height=page.areas[0].height)
    corner = page.centred(framed.width, framed.height)
    return [slot._replace(box=slot.box.moved(corner.x, corner.y)) for slot in layout.slots]
