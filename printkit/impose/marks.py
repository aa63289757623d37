"""Where to show the cuts of a sheet. No mark falls inside a piece."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.geometry import TOLERANCE, Box

Segment = tuple[float, float, float, float]

_TICK = 4.0
_SHORTEST_TICK = 1.2
# With less room than this, a tick is too short to lay a ruler on.
_AMPLE_ROOM = 2.8


class Marks(NamedTuple):
    ticks: tuple[Segment, ...]  # beyond the ends of cuts
    lines: tuple[Segment, ...]  # on the cuts themselves


@lru_cache(maxsize=64)
def cut_marks(boxes: tuple[Box, ...], room: Box, lines: bool) -> Marks:
    """Ticks at both ends of each cut. A cut with little room for them gets a line, as all do with `lines`."""
    across = _horizontal(boxes, room, lines)
    down = _horizontal([_flipped(box) for box in boxes], _flipped(room), lines)
    return Marks(
        *(
            (*first, *((y1, x1, y2, x2) for x1, y1, x2, y2 in second))
            for first, second in zip(across, down, strict=True)
        )
    )


def _flipped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _horizontal(boxes: Sequence[Box], room: Box, always_lines: bool) -> Marks:
    ticks: list[Segment] = []
    lines: list[Segment] = []
    for y, start, end in _cuts(boxes):
        beside = [box for box in boxes if box.y - 0.3 < y < box.bottom + 0.3]
        before = start - max((box.right for box in beside if box.x < start - TOLERANCE), default=room.x)
        after = min((box.x for box in beside if box.right > end + TOLERANCE), default=room.right) - end
        for edge, free, direction in ((start, before, -1), (end, after, 1)):
            if free >= _SHORTEST_TICK:
                gap = min(1, free / 4)
                ticks.append((edge + direction * gap, y, edge + direction * min(gap + _TICK, free - 0.1), y))
        if always_lines or min(before, after) < _AMPLE_ROOM:
            lines.append((start, y, end, y))
    return Marks(tuple(ticks), tuple(lines))


def _cuts(boxes: Sequence[Box]) -> Iterator[tuple[float, float, float]]:
    """The boxes' top and bottom edges, joined where they run on."""
    edges = defaultdict(list)
    for box in boxes:
        for y in (box.y, box.bottom):
            edges[round(y + 1e-7, 3)].append((box.x, box.right))
    for y, spans in sorted(edges.items()):
        start, end = min(spans)
        for left, right in sorted(spans):
            if left > end + TOLERANCE:
                yield y, start, end
                start = left
            end = max(end, right)
        yield y, start, end
