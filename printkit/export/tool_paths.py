"""Turns outlines into paths for a blade, which must never run twice along the same edge."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from fontTools.misc.bezierTools import splitCubic, splitLine

from printkit.geometry import Point
from printkit.graphics.display_list import Outline

# An edge is the two ends of a line, or the four points of a cubic curve.
Edge = tuple[Point, ...]

# Edges that lie within this many mm of each other are one cut, since sizes are typed to two decimals.
_SAME = 0.03


def edges_of(lines: Iterable[Outline]) -> list[Edge]:
    edges: list[Edge] = []
    start = here = (0.0, 0.0)
    for command, numbers in (segment for line in lines for segment in line.segments()):
        points = list(zip(numbers[::2], numbers[1::2], strict=True)) or [start]
        if command == "M":
            start = points[0]
        elif any(math.dist(here, point) > 1e-6 for point in points):
            edges.append((here, *points))
        here = points[-1]
    return edges


def beyond(edges: Iterable[Edge], axis: int, level: float, direction: float) -> list[Edge]:
    """Keep what lies past a level of x (axis 0) or of y (axis 1), in a positive or a negative direction."""
    parts = (
        tuple(part)
        for edge in edges
        for part in (splitLine if len(edge) == 2 else splitCubic)(*edge, level, bool(axis))
    )
    return [
        part
        for part in parts
        if (_middle(part)[axis] - level) * direction > -1e-6
        if any(math.dist(part[0], point) > 1e-6 for point in part)
    ]


def tool_paths(edges: Sequence[Edge]) -> list[Outline]:
    """Return paths that cover every edge once, joined where they meet so that the blade stays down."""
    curves = {min(_keys(edge), _keys(edge[::-1])): edge for edge in edges if len(edge) == 4}
    lines = [
        run for members in _by_line([edge for edge in edges if len(edge) == 2]) for run in _runs(members)
    ]
    return [_outline(chain) for chain in _chains([*lines, *curves.values()])]


def _middle(edge: Edge) -> Point:
    weights = (0.5, 0.5) if len(edge) == 2 else (0.125, 0.375, 0.375, 0.125)
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, edge, strict=True)) for axis in (0, 1))
    return x, y


def _keys(points: Sequence[Point]) -> tuple[int, ...]:
    # The odd offset keeps round figures from falling on the border between two keys.
    return tuple(math.floor(number / _SAME + 0.318) for point in points for number in point)


def _along_and_off(line: Edge, point: Point) -> Point:
    (x, y), (end_x, end_y) = line
    across, down, length = end_x - x, end_y - y, math.dist(*line)
    along, off = (
        (point[0] - x) * across + (point[1] - y) * down,
        (point[1] - y) * across - (point[0] - x) * down,
    )
    return along / length, abs(off) / length


def _by_line(edges: Sequence[Edge]) -> list[list[Edge]]:
    """Group straight edges by the line on which they lie. The longest of each group comes first."""
    groups: list[list[Edge]] = []
    by_degree: dict[int, list[list[Edge]]] = defaultdict(list)
    for edge in sorted(edges, key=lambda edge: -round(math.dist(*edge), 3)):
        (x, y), (end_x, end_y) = edge
        degree = round(math.degrees(math.atan2(end_y - y, end_x - x)))
        near = (group for step in (0, -1, 1) for group in by_degree[(degree + step) % 180])
        group = next((known for known in near if _lies_on(known[0], edge)), None)
        if group is None:
            groups.append(group := [])
            by_degree[degree % 180].append(group)
        group.append(edge)
    return groups


def _lies_on(line: Edge, edge: Edge) -> bool:
    return all(_along_and_off(line, point)[1] < _SAME for point in edge)


def _runs(edges: Sequence[Edge]) -> Iterator[Edge]:
    """Join the edges of one line wherever they touch or overlap."""
    spans = sorted(sorted((_along_and_off(edges[0], point)[0], point) for point in edge) for edge in edges)
    start, end = spans[0]
    for first, last in spans[1:]:
        if first[0] > end[0] + _SAME:
            yield start[1], end[1]
            start = first
        end = max(end, last)
    yield start[1], end[1]


def _chains(edges: Sequence[Edge]) -> Iterator[list[Edge]]:
    meeting: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for index, edge in enumerate(edges):
        for end in (edge[:1], edge[-1:]):
            meeting[_keys(end)].append(index)
    unused = set(range(len(edges)))

    def extended(chain: list[Edge]) -> list[Edge]:
        while following := [index for index in meeting[_keys(chain[-1][-1:])] if index in unused]:
            unused.remove(following[0])
            edge = edges[following[0]]
            chain.append(edge if _keys(edge[:1]) == _keys(chain[-1][-1:]) else edge[::-1])
        return chain

    for index, first in enumerate(edges):
        if index in unused:
            unused.remove(index)
            yield extended([edge[::-1] for edge in reversed(extended([first]))])


def _outline(chain: Sequence[Edge]) -> Outline:
    is_closed = _keys(chain[0][:1]) == _keys(chain[-1][-1:])
    commands = "M" + "".join("L" if len(edge) == 2 else "C" for edge in chain) + "Z" * is_closed
    points = [chain[0][0], *(point for edge in chain for point in edge[1:])]
    return Outline(commands, tuple(number for point in points for number in point))
