"""Describes a block of equal pieces, and tells whether the cuts of two blocks could be confused."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from printkit.geometry import TOLERANCE, Box

# Parallel cuts are one cut, or lie at least this many mm apart.
APART = 3
# A strip of waste this wide parts two blocks whose cuts would otherwise seem to run on into each other.
GUTTER = 5
# No knife tells apart two lines that are this close.
_SAME = 0.05

# These are the places of a grid's cuts along one axis, in rising order.
_Cuts = list[float]


@dataclass(frozen=True)
class Block:
    """A block is a grid that fills row by row, so only its last row may be short."""

    first: Box  # This is the first cell. A cell holds a piece and half the gap around it.
    columns: int
    number: int
    turned: bool
    gap: float

    @property
    def box(self) -> Box:
        x, y, width, height = self.first
        return Box(x, y, self.columns * width, math.ceil(self.number / self.columns) * height)

    def cells(self) -> Iterator[Box]:
        for index in range(self.number):
            row, column = divmod(index, self.columns)
            yield self.first.moved(column * self.first.width, row * self.first.height)

    @cached_property
    def grids(self) -> list[tuple[_Cuts, _Cuts]]:
        """Return the x and the y of the cuts of the full rows, and those of a short row."""
        x, y, width, height = self.first
        rows, rest = divmod(self.number, self.columns)
        parts = ((y, self.columns, rows), (y + rows * height, rest, 1))
        return [
            (self._cuts(x, width, across), self._cuts(top, height, down))
            for top, across, down in parts
            if across and down
        ]

    def _cuts(self, start: float, step: float, number: int) -> _Cuts:
        ends = (self.gap / 2, step - self.gap / 2)
        return [start + index * step + end for index in range(number) for end in ends]

    def crowds(self, other: "Block", *, anywhere: bool) -> bool:
        """Tell whether a cut of this block is near a parallel cut of the other, without being that cut.

        Unless they count `anywhere` on the sheet, two such cuts are harmless if a gutter lies between the
        blocks, and each cut ends at the other block. One that runs past it would leave a sliver.
        """
        # Whoever asks for a narrow gap has asked for cuts that are so close.
        apart = min(APART, self.gap or APART) - TOLERANCE
        for own in self.grids:
            for others in other.grids:
                for axis in (0, 1):
                    along, others_along = own[1 - axis], others[1 - axis]
                    between = max(along[0] - others_along[-1], others_along[0] - along[-1])
                    is_parted = not anywhere and between > GUTTER - TOLERANCE
                    for cut, near in _near_pairs(own[axis], others[axis], apart):
                        if not (is_parted and _ends_at(cut, others[axis]) and _ends_at(near, own[axis])):
                            return True
        return False


def _near_pairs(cuts: _Cuts, others: _Cuts, apart: float) -> Iterator[tuple[float, float]]:
    for cut in cuts:
        for near in others[bisect_right(others, cut - apart) : bisect_right(others, cut + apart)]:
            if abs(near - cut) > _SAME:
                yield cut, near


def _ends_at(cut: float, others: _Cuts) -> bool:
    """Tell whether a cut, if it ran on, would meet a piece of the other grid, and not pass between two."""
    return bisect_right(others, cut) % 2 == 1
