"""Gives the outline along which a piece is cut out, and measures the cut lines that a template marks."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from printkit.geometry import Box, Point
from printkit.graphics import outlines
from printkit.graphics.display_list import Clip, Outline
from printkit.graphics.hit_test import Contours, contours_of, encloses, has_edge_near

# Lines that are drawn by hand may miss each other by this many mm.
_HAIR = 0.2


class Corner(NamedTuple):
    point: Point
    mitre: Point  # The corner moves by this much when both of its sides move out by 1 mm.
    normal: Point  # This points out of the side that starts at the corner.
    is_convex: bool

    def moved_out(self, by: float) -> Point:
        return self.point[0] + by * self.mitre[0], self.point[1] + by * self.mitre[1]


def contour(shape: str, corner: float, trim: Box, *, is_flat: bool | None = None) -> Outline:
    x, y, width, height = trim
    if shape == "circle":
        return outlines.rectangle(*trim, width / 2, height / 2)
    if shape == "hexagon":
        # A hexagon's points are at the ends of its box's longer side, unless `is_flat` says where.
        corners = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
        is_flat = width >= height if is_flat is None else is_flat
        shares = corners if is_flat else [(down, across) for across, down in corners]
        points = [(x + across * width, y + down * height) for across, down in shares]
        return outlines.polyline([number for point in points for number in point], closed=True)
    radius = min(corner, width / 2, height / 2)
    return outlines.rectangle(*trim, radius, radius)


def is_closed(line: Sequence[Point]) -> bool:
    """Tell whether a line comes back to its start, around some area."""
    return math.dist(line[0], line[-1]) <= _HAIR and abs(_area(line)) > _HAIR


def outer_lines(cuts: Sequence[Outline]) -> list[Sequence[Point]]:
    """Return the closed cuts that lie in no other. They part a piece from its sheet."""
    closed = [line for cut in cuts for line in contours_of(cut) if is_closed(line)]
    outer: list[Sequence[Point]] = []
    for line in sorted(closed, key=lambda line: -abs(_area(line))):
        if not all(is_on_piece(outer, point) for point in line):
            outer.append(line)
    return outer


def is_on_piece(outer: Contours, point: Point) -> bool:
    return encloses(outer, point) or has_edge_near(outer, point, _HAIR)


def as_outline(lines: Iterable[Sequence[Point]]) -> Outline:
    return outlines.joined([outlines.polyline([*chain.from_iterable(line)], closed=True) for line in lines])


def outside(lines: Iterable[Sequence[Point]], room: Box) -> Clip:
    """Return the clip that leaves out whatever the closed lines hold."""
    return Clip(outlines.joined([outlines.rectangle(*room), as_outline(lines)]), even_odd=True)


def corners_of(line: Sequence[Point]) -> list[Corner]:
    """Return the corners of a closed line, clockwise, without those that hardly bend it."""
    points = list(line if _area(line) > 0 else reversed(line))
    kept, since = points[:1], 1
    for index in range(2, len(points)):
        chord = [(kept[-1], points[index])]
        if not all(has_edge_near(chord, point, _HAIR / 2) for point in points[since:index]):
            kept.append(points[index - 1])
            since = index
    corners = []
    for before, point, after in zip(kept[-1:] + kept[:-1], kept, kept[1:] + kept[:1], strict=True):
        (a, b), (c, d) = _normal(before, point), _normal(point, after)
        # A very sharp corner is blunted, or its mitre would reach far away.
        spread = max(1 + a * c + b * d, 0.3)
        corners.append(Corner(point, ((a + c) / spread, (b + d) / spread), (c, d), a * d - b * c > 0))
    return corners


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def _area(line: Sequence[Point]) -> float:
    """Return the area inside a line, which is negative if the line runs anticlockwise."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*line, line[0]])) / 2
