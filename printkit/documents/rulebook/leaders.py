"""Places the numbers of call-outs, and leads a line from each to its part without crossing any words."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from printkit.geometry import Box, Point

BADGE = 2.1
# The numbers stand in a margin of this width around the picture.
MARGIN = 2 * BADGE + 1.6
# The middle of a line stays this far from any word, and lines are tried at least this far apart.
_CLEARANCE, _STEP = 0.3, 0.4
_MOST_LANES = 120
# Crossing another part is as bad as a line that is longer by this many mm.
_CROSSING = 12.0

# A leader starts at the middle of its number. If it has no other point, the number stands on the part.
Leader = tuple[Point, ...]


def leaders_to(parts: Sequence[Box], frame: Box, printed: Sequence[Box]) -> list[Leader]:
    """Return a leader for each part of the picture in `frame`, whose words and icons are in `printed`."""
    words = [box.grown(_CLEARANCE) for box in printed]
    leaders: list[Leader] = []
    for part in parts:
        others = [other for other in parts if not other.grown(0.5).contains(part)]
        drawn = [_around(*pair).grown(0.5) for leader in leaders for pair in pairwise(leader[1:])]
        spots = [leader[0] for leader in leaders]
        options = (
            (cost + _CROSSING * sum(map(_around(*leader[1:]).grown(0.01).overlaps, others)), leader)
            for cost, leader in _from_margin(part, frame, [*words, *drawn], spots)
        )
        best = min(options, default=None)
        leaders.append(best[1] if best else (_on_outline(part, words, spots),))
    return leaders


def _around(start: Point, end: Point) -> Box:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return Box(left, top, right - left, bottom - top)


def _lanes(start: float, length: float) -> list[float]:
    """Return places along one side of a part, which include its middle."""
    count = min(int(max(length - 1, 0) / _STEP), _MOST_LANES) // 2
    return [start + length / 2 + step * (length - 1) / max(2 * count, 1) for step in range(-count, count + 1)]


def _is_free(spot: Point, spots: Sequence[Point]) -> bool:
    return all(math.dist(spot, other) > 2.15 * BADGE for other in spots)


def _from_margin(
    part: Box, frame: Box, obstacles: Sequence[Box], spots: Sequence[Point]
) -> Iterator[tuple[float, Leader]]:
    """Yield each clear way in from a side, with its cost. A line may bend in the margin, to a free spot."""
    yield from _from_left_or_right(part, frame, obstacles, spots)
    flipped = [Box(box.y, box.x, box.height, box.width) for box in (part, frame, *obstacles)]
    for cost, leader in _from_left_or_right(flipped[0], flipped[1], flipped[2:], [(y, x) for x, y in spots]):
        yield cost, tuple((y, x) for x, y in leader)


def _from_left_or_right(
    part: Box, frame: Box, obstacles: Sequence[Box], spots: Sequence[Point]
) -> Iterator[tuple[float, Leader]]:
    for edge, tip, outward in ((frame.x, part.x, -1), (frame.right, part.right, 1)):
        corridor = _around((edge, part.y), (tip, part.bottom))
        # The part's own words may touch its outline, where the line ends.
        inner = Box(corridor.x + _CLEARANCE, corridor.y, corridor.width - 2 * _CLEARANCE, corridor.height)
        blocked = [(box.y, box.bottom) for box in obstacles if box.overlaps(inner)]
        for y in _lanes(part.y, part.height):
            if any(top < y < bottom for top, bottom in blocked):
                continue
            for shift in (0, -1, 1, -2, 2, -3, 3, -4.5, 4.5):
                spot = edge + outward * (MARGIN - BADGE), y + shift
                if frame.y <= spot[1] <= frame.bottom and _is_free(spot, spots):
                    cost = corridor.width + 1.5 * abs(shift) + 0.1 * abs(y - part.y - part.height / 2)
                    yield cost, (spot, (edge + outward * 0.4, y), (tip, y))
                    break


def _on_outline(part: Box, words: Sequence[Box], spots: Sequence[Point]) -> Point:
    """Return the spot on a part's outline at which its number hides the least."""
    near = [box for box in words if box.overlaps(part.grown(2 * BADGE))]

    def cost(spot: Point) -> tuple[bool, float]:
        disc = Box(*spot, 0, 0).grown(BADGE)
        hidden = sum(
            (min(box.right, disc.right) - max(box.x, disc.x))
            * (min(box.bottom, disc.bottom) - max(box.y, disc.y))
            for box in near
            if box.overlaps(disc)
        )
        return not _is_free(spot, spots), hidden

    options: list[Point] = []
    for ring in (part, part.grown(BADGE)):
        options += [(x, y) for x in (ring.x, ring.right) for y in _lanes(part.y, part.height)]
        options += [(x, y) for y in (ring.y, ring.bottom) for x in _lanes(part.x, part.width)]
    return min(options, key=cost)
