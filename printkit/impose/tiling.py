"""Tiles a large piece over several pages, with the seams shifted off whatever must stay whole."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from printkit import limits
from printkit.geometry import TOLERANCE, Box
from printkit.impose.page import Page

_STEP = 0.25
_CLEARANCE = 12  # The clearance is counted in steps.
# Clean seams are worth some extra sheets, but no more than this.
_EXTRA_SHEETS = 1.3


class Obstacle(NamedTuple):
    box: Box
    weight: float


class Tile(NamedTuple):
    """A tile is a window on the piece. Its right and bottom ends are flaps, which the next tiles cover."""

    column: int
    row: int
    window: Box
    shown: Box  # This is the window without its flaps.

    @property
    def label(self) -> str:
        return tile_label(self.column, self.row)


class Tiling(NamedTuple):
    tiles: list[Tile]
    turned: bool


def tile_label(column: int, row: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def tile(
    width: float, height: float, overlap: float, obstacles: Sequence[Obstacle], page: Page
) -> Tiling | None:
    """Tile a piece. Return None if the page is too small for the overlap, or too many tiles are needed."""
    options = []
    for area, turned, more_columns, more_rows in product(page.areas, (False, True), (0, 1), (0, 1)):
        across, down = (area.height, area.width) if turned else (area.width, area.height)
        if min(across, down) > 2 * overlap:
            columns = _fewest_tiles(width, across, overlap) + more_columns
            options.append((columns, _fewest_tiles(height, down, overlap) + more_rows, across, down, turned))
    fewest = min((columns * rows for columns, rows, *_ in options), default=math.inf)
    if fewest > limits.TILES:
        return None
    along_x = _seam_weights(width, [(box.x, box.right, weight) for box, weight in obstacles])
    along_y = _seam_weights(height, [(box.y, box.bottom, weight) for box, weight in obstacles])
    solved = []
    for columns, rows, across, down, turned in options:
        if columns * rows <= fewest * _EXTRA_SHEETS:
            cost_x, xs = _best_seams(width, columns, across, overlap, along_x)
            cost_y, ys = _best_seams(height, rows, down, overlap, along_y)
            solved.append((math.floor(cost_x + cost_y), columns * rows, xs, ys, turned))
    *_, xs, ys, turned = min(solved, key=lambda option: option[:2])
    tiles = [
        Tile(
            column,
            row,
            Box(x, y, min(right + overlap, width) - x, min(bottom + overlap, height) - y),
            Box(x, y, right - x, bottom - y),
        )
        for row, (y, bottom) in enumerate(pairwise(ys))
        for column, (x, right) in enumerate(pairwise(xs))
    ]
    return Tiling(tiles, turned)


def _fewest_tiles(length: float, room: float, overlap: float) -> int:
    stride = math.floor((room - overlap + TOLERANCE / 2) / _STEP) * _STEP
    return 1 + max(math.ceil((length - room - TOLERANCE / 2) / stride), 0)


def _seam_weights(length: float, spans: Sequence[tuple[float, float, float]]) -> list[float]:
    """Return, for each step along the piece, the weight of what a seam there would cross."""
    last = math.ceil(length / _STEP)
    changes = [0.0] * (last + 2)
    for start, end, weight in spans:
        first, beyond = max(math.floor(start / _STEP) + 1, 0), min(math.ceil(end / _STEP), last + 1)
        if first < beyond:
            changes[first] += weight
            changes[beyond] -= weight
    return list(accumulate(changes))


def _best_seams(
    length: float, count: int, room: float, overlap: float, weights: Sequence[float]
) -> tuple[float, list[float]]:
    """Return the weight of what the best seams cross, and the edges of the tiles from 0 to `length`."""
    stride = math.floor((room - overlap + TOLERANCE / 2) / _STEP)
    last = math.ceil((length - room - TOLERANCE / 2) / _STEP)
    even = length / count
    # Each step at which the latest seam may stand maps to the cost so far and the seams that give it.
    best: dict[int, tuple[float, list[float]]] = {0: (0.0, [0.0])}
    for seam in range(1, count):
        first = max(last - (count - 1 - seam) * stride, math.ceil(((seam - 0.5) * even) / _STEP))
        steps = range(
            min(first, max(best) + stride), min(max(best) + stride, int((seam + 0.5) * even / _STEP) - 1) + 1
        )
        steps = steps or range(first, first + 1)
        earlier = sorted(best)
        cheapest, following = (math.inf, [0.0]), {}
        for step in reversed(steps):
            while earlier and earlier[-1] >= step - stride:
                cheapest = min(cheapest, best[earlier.pop()])
            at = step * _STEP
            # Among equally clean seams, keep clear of things, and keep the tiles alike.
            near = any(weights[max(step - _CLEARANCE, 0) : step + _CLEARANCE + 1])
            tie_break = (near + abs(at - seam * even) / length) / (100 * count)
            following[step] = (cheapest[0] + weights[step] + tie_break, [*cheapest[1], at])
        best = following
    cost, edges = min(best.values())
    return cost, [*edges, length]
