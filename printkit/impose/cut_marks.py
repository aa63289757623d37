"""Places the marks that show a sheet's cuts. No mark falls inside a piece."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.geometry import TOLERANCE, Box

Segment = tuple[float, float, float, float]

_TICK = 4.0
_SHORTEST_TICK = 1.2
STUB = 1.5
# Beside a gap, a stub lies this far off the piece, so that it leaves no trace on it.
_ASIDE = 0.06
# With less room than this, a tick is too short to lay a ruler on.
_AMPLE_ROOM = 2.8


class Marks(NamedTuple):
    ticks: tuple[Segment, ...]  # Ticks lie beyond the ends of the cuts.
    lines: tuple[Segment, ...]  # Lines lie on the cuts themselves.


class _Cut(NamedTuple):
    line: Segment
    ticks: tuple[Segment, ...]
    cramped: bool


@lru_cache(maxsize=64)
def cut_marks(
    boxes: tuple[Box, ...],
    room: Box,
    lines: bool,
    gap: float = 0,
    bleed: float = 0,
    shaped: tuple[Box, ...] = (),
) -> Marks:
    """Put ticks at both ends of each cut. With `lines`, or if any cut is short of room, draw every cut too.

    Otherwise each corner has stubs along its cuts, which are still there once the ticks are cut away.
    The `shaped` boxes get no marks, and no tick points at one, since a cut must not run on into it.
    """
    across = list(_horizontal_cuts(boxes, shaped, room, gap, bleed))
    down = [
        _Cut(_transposed(cut.line), tuple(map(_transposed, cut.ticks)), cut.cramped)
        for cut in _horizontal_cuts(
            [*map(_transposed_box, boxes)], [*map(_transposed_box, shaped)], _transposed_box(room), gap, bleed
        )
    ]
    cuts = across + down
    ticks = tuple(tick for cut in cuts for tick in cut.ticks)
    # Where pieces stand apart, a line would defeat the gap.
    if lines or (not gap and any(cut.cramped for cut in cuts)):
        return Marks(ticks, tuple(cut.line for cut in cuts))
    stubs = (stub for box in boxes for stub in _stubs(box.grown(min(gap / 2, _ASIDE)), room))
    return Marks(ticks, tuple(dict.fromkeys(stubs)))


def _stubs(box: Box, room: Box) -> Iterator[Segment]:
    left, right = round(max(box.x, room.x), 3), round(min(box.right, room.right), 3)
    top, bottom = round(max(box.y, room.y), 3), round(min(box.bottom, room.bottom), 3)
    length = min(STUB, box.width / 3, box.height / 3)
    for x, across in ((left, length), (right, -length)):
        for y, down in ((top, length), (bottom, -length)):
            yield x, y, x + across, y
            yield x, y, x, y + down


def _transposed(segment: Segment) -> Segment:
    x1, y1, x2, y2 = segment
    return y1, x1, y2, x2


def _transposed_box(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _horizontal_cuts(
    boxes: Sequence[Box], shaped: Sequence[Box], room: Box, gap: float, bleed: float
) -> Iterator[_Cut]:
    for y, start, end in _joined_edges(boxes, gap):
        beside = [box for box in boxes if box.y - 0.3 < y < box.bottom + 0.3]
        # A tick keeps out of another piece's bleed, where a cut that is a little off would show it.
        spare = min(bleed, gap / 2)
        before = start - max(
            (box.right + spare for box in beside if box.x < start - TOLERANCE), default=room.x
        )
        after = (
            min((box.x - spare for box in beside if box.right > end + TOLERANCE), default=room.right) - end
        )
        in_line = [box for box in shaped if box.y - 0.3 < y < box.bottom + 0.3]
        before *= not any(box.x < start for box in in_line)
        after *= not any(box.right > end for box in in_line)
        ticks = []
        for edge, free, direction in ((start, before, -1), (end, after, 1)):
            if free >= _SHORTEST_TICK:
                clear = min(1, free / 4)
                reach = min(clear + bleed + _TICK, free - 0.1)
                ticks.append((edge + direction * clear, y, edge + direction * reach, y))
        yield _Cut((start, y, end, y), tuple(ticks), min(before, after) < _AMPLE_ROOM)


def _joined_edges(boxes: Sequence[Box], gap: float) -> Iterator[tuple[float, float, float]]:
    """Yield the y, start and end of the boxes' top and bottom edges, joined where they meet."""
    edges = defaultdict(list)
    for box in boxes:
        for y in (box.y, box.bottom):
            edges[round(y + 1e-7, 3)].append((box.x, box.right))
    for y, spans in sorted(edges.items()):
        start, end = min(spans)
        for left, right in sorted(spans):
            if left > end + gap + TOLERANCE:
                yield y, start, end
                start = left
            end = max(end, right)
        yield y, start, end
