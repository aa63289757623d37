"""Lays equal hexagons out in fields, in which they share their cuts. A field is packed as one rectangle."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Literal, NamedTuple

from printkit.geometry import TOLERANCE, Box, Matrix, union
from printkit.graphics.cut_line import contour
from printkit.graphics.hit_test import contours_of, edges_of, moved
from printkit.impose.cut_marks import Segment

# In a straight lattice hexagons meet at their points, and every side lies on a line that crosses the field.
# In a honeycomb they meet along their sides, which wastes no paper but leaves no long cut.
Lattice = Literal["straight", "honeycomb"]


class Field(NamedTuple):
    lattice: Lattice
    cells: tuple[Box, ...]
    turned: bool
    is_flat: bool  # A flat hexagon has its points at the left and the right.

    @property
    def box(self) -> Box:
        return union(self.cells) or Box(0, 0, 0, 0)

    def long_cuts(self, matrix: Matrix) -> list[Segment]:
        """Return the straight cuts from edge to edge of the field, which `matrix` puts on a page."""
        if self.lattice != "straight":
            return []
        box, cuts = self.box, {}
        for cell in self.cells:
            for start, end in edges_of(contours_of(contour("hexagon", 0, cell, is_flat=self.is_flat))):
                (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
                spans = [
                    sorted(((low - at) / step, (high - at) / step))
                    for at, step, low, high in ((x, dx, box.x, box.right), (y, dy, box.y, box.bottom))
                    if abs(step) > TOLERANCE
                ]
                shares = max(span[0] for span in spans), min(span[1] for span in spans)
                first, last = (moved((x + dx * share, y + dy * share), matrix) for share in shares)
                cuts[frozenset((round(x, 2), round(y, 2)) for x, y in (first, last))] = (*first, *last)
        return list(cuts.values())


def fields(
    width: float, height: float, number: int, lattice: Lattice, areas: Sequence[Box]
) -> list[tuple[Field, int]]:
    """Return the fields that hold `number` hexagons, and how many there are of each.

    The list is empty if no two hexagons fit into any of the areas.
    """

    def fullest(wanted: int) -> Field:
        options = []
        for turned in (False, True):
            size, is_flat = (height, width) if turned else (width, height), (width >= height) != turned
            for area in areas:
                cells = tuple(islice(_cells(*size, area, lattice, is_flat=is_flat), wanted))
                options.append(Field(lattice, cells, turned, is_flat))
        return max(options, key=lambda field: len(field.cells))

    full = fullest(number)
    if len(full.cells) < 2:
        return []
    whole, rest = divmod(number, len(full.cells))
    return [(full, whole), (fullest(rest), 1)] if rest else [(full, whole)]


def _cells(width: float, height: float, area: Box, lattice: Lattice, *, is_flat: bool) -> Iterator[Box]:
    """Yield the boxes of a lattice row by row. Every second row is shifted by half a step."""
    if lattice == "straight":
        across, down = (width, height) if is_flat else (2 * width, height / 2)
    else:
        across, down = (1.5 * width, height / 2) if is_flat else (width, 0.75 * height)
    spare_width, spare_height = area.width - width + TOLERANCE / 2, area.height - height + TOLERANCE / 2
    if spare_width < across / 2:
        return
    for row in range(int(spare_height // down) + 1):
        for x in count(row % 2 * across / 2, across):
            if x > spare_width:
                break
            yield Box(x, row * down, width, height)
