"""Counts the cuts that a sheet needs, and measures them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Outline
from printkit.graphics.hit_test import contours_of
from printkit.impose.cut_marks import Segment
from printkit.impose.sheets import Side
from printkit.printout.model import Printout

# No blade tells two lines apart that are closer than this, in millimetres.
_SAME_LINE = 0.05


class Cuts(NamedTuple):
    """Each cut is given by its length in millimetres."""

    straight: tuple[float, ...]
    shaped: tuple[float, ...]


def cuts_of(side: Side, printout: Printout) -> Cuts:
    """Return the cuts of a sheet's front. Straight cuts that go on in one line count as one."""
    segments = [*side.long_cuts, *(edge for box in side.cuts for edge in _edges(box))]
    shaped: list[float] = []
    for placement in side.placements:
        if placement.face == "back" or placement.tile or placement.lattice == "straight":
            continue
        piece = printout.piece_at(placement)
        shape = piece.planned.component.shape
        if piece.front.cuts or shape == "circle":
            shaped += (length for line in piece.front.cuts or [piece.outline] for length in _lengths(line))
        elif shape == "hexagon":
            (corners,) = contours_of(outlines.transformed(piece.outline, placement.matrix))
            segments += ((*start, *end) for start, end in pairwise(corners))
    return Cuts(tuple(_joined_lengths(segments, printout.page.gap)), tuple(shaped))


def _edges(box: Box) -> Iterator[Segment]:
    yield from ((box.x, y, box.right, y) for y in (box.y, box.bottom))
    yield from ((x, box.y, x, box.bottom) for x in (box.x, box.right))


def _lengths(outline: Outline) -> Iterator[float]:
    return (sum(math.dist(*ends) for ends in pairwise(part)) for part in contours_of(outline))


def _joined_lengths(segments: Iterable[Segment], gap: float) -> Iterator[float]:
    """Yield the length of each run of segments that lie in line, with no more than `gap` between them."""
    by_angle: dict[int, list[Segment]] = defaultdict(list)
    for x1, y1, x2, y2 in segments:
        if math.hypot(x2 - x1, y2 - y1) > _SAME_LINE:
            by_angle[round(math.degrees(math.atan2(y2 - y1, x2 - x1))) % 180].append((x1, y1, x2, y2))
    for parallel in by_angle.values():
        for spans in _spans_of_each_line(parallel):
            start, end = min(spans)
            for low, high in sorted(spans):
                if low > end + gap + _SAME_LINE:
                    yield end - start
                    start = low
                end = max(end, high)
            yield end - start


def _spans_of_each_line(parallel: list[Segment]) -> list[list[tuple[float, float]]]:
    """Sort parallel segments by the line that they lie on, and give where each starts and ends along it."""
    x1, y1, x2, y2 = parallel[0]
    length = math.hypot(x2 - x1, y2 - y1)
    cos, sin = (x2 - x1) / length, (y2 - y1) / length
    placed = sorted(
        (y1 * cos - x1 * sin, x1 * cos + y1 * sin, x2 * cos + y2 * sin) for x1, y1, x2, y2 in parallel
    )
    lines: list[list[tuple[float, float]]] = []
    last = -math.inf
    for offset, *ends in placed:
        if offset > last + _SAME_LINE:
            lines.append([])
        lines[-1].append((min(ends), max(ends)))
        last = offset
    return lines
