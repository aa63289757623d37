"""Gives templates grids of hexagons. A hexagon's size is the distance between two opposite sides."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.template.regions import Region, Spot

# A hexagon is this many times longer from point to point than from side to side.
_LONG = 2 / math.sqrt(3)


class Hex(NamedTuple):
    x: float
    y: float
    column: int  # Columns and rows count from 1.
    row: int
    outline: str  # This is path data.
    box: Region  # This is the largest square that lies within the hexagon.


class HexGrid(NamedTuple):
    cells: list[Hex]
    width: float
    height: float
    size: float

    def at(self, column: int, row: int) -> Hex:
        for cell in self.cells:
            if (cell.column, cell.row) == (column, row):
                return cell
        last = max(cell.column for cell in self.cells), max(cell.row for cell in self.cells)
        hint = "columns count from 1 to {}, and rows from 1 to {}".format(*last)
        raise Fault(Code.OUT_OF_RANGE, f"the grid has no hexagon in column {column} of row {row}", hint)


def hexagon(centre: Any, size: float, flat: bool = False) -> str:
    """Return the path data of a hexagon with a point at the top, or with `flat` a side."""
    x, y, radius = centre[0], centre[1], size * _LONG / 2
    angles = (math.radians(60 * corner + 30 * flat) for corner in range(6))
    return "M" + "L".join(str(Spot(x + radius * math.sin(a), y - radius * math.cos(a))) for a in angles) + "Z"


def hex_grid(columns: int, rows: int, size: float | Sequence[float], flat: bool = False) -> HexGrid:
    """Return a grid in reading order. Every second row is set off to the right, or column downwards."""
    _check_count(min(columns, rows), columns * rows)
    places = [(column, row) for row in range(rows) for column in range(columns)]
    shifts = [(column if flat else row) % 2 / 2 for column, row in places]
    return _grid(places, shifts, size, flat)


def hex_patch(rings: int, size: float | Sequence[float], flat: bool = False) -> HexGrid:
    """Return one hexagon with rings around it. Each row, or column if flat, counts its own from 1."""
    _check_count(rings + 1, 3 * rings * (rings + 1) + 1)
    lines = [(line, 2 * rings + 1 - abs(line - rings)) for line in range(2 * rings + 1)]
    places = [(line, at) if flat else (at, line) for line, length in lines for at in range(length)]
    return _grid(places, [abs((column if flat else row) - rings) / 2 for column, row in places], size, flat)


def _check_count(least: int, count: int) -> None:
    if least < 1:
        raise Fault(Code.OUT_OF_RANGE, "this grid has no hexagon", "give it at least one row and one column")
    if count > limits.RANGE:
        raise Fault(Code.LIMIT, f"this grid has more than {limits.RANGE:,} hexagons", "use smaller numbers")


def _grid(
    places: Sequence[tuple[int, int]], shifts: Sequence[float], size: float | Sequence[float], flat: bool
) -> HexGrid:
    """Lay hexagons out from the origin. If `size` is a box, they are as large as fits, and centred in it."""
    step = 0.75 * _LONG
    centres = [
        (_LONG / 2 + column * step, 0.5 + row + shift)
        if flat
        else (0.5 + column + shift, _LONG / 2 + row * step)
        for (column, row), shift in zip(places, shifts, strict=True)
    ]
    across = max(x for x, _ in centres) + (_LONG if flat else 1) / 2
    down = max(y for _, y in centres) + (1 if flat else _LONG) / 2
    left = top = 0.0
    if isinstance(size, Sequence):
        room = Region(*size)
        size = min(room.width / across, room.height / down)
        left, top, _, _ = room.middle(across * size, down * size)
    side, cells = size * (math.sqrt(3) - 1), []
    for (column, row), (x, y) in zip(places, centres, strict=True):
        x, y = left + x * size, top + y * size
        square = Region(x - side / 2, y - side / 2, side, side)
        cells.append(Hex(x, y, column + 1, row + 1, hexagon((x, y), size, flat), square))
    return HexGrid(cells, across * size, down * size, size)
