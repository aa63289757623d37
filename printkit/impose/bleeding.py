"""Works out how far each piece's colours may run past its cuts."""

from functools import lru_cache

from printkit.geometry import TOLERANCE, Box


@lru_cache(maxsize=4096)
def bleed_box(box: Box, others: tuple[Box, ...], room: Box, bleed: float) -> Box:
    """Grow a piece's box by its bleed, but at most half way to a neighbour, and not beyond `room`."""
    near = [other for other in others if other.overlaps(box.grown(2 * bleed))]

    def reach(edge: float, gaps: list[float]) -> float:
        return max(min([bleed, edge, *(gap / 2 for gap in gaps if gap > -TOLERANCE)]), 0)

    left = reach(box.x - room.x, [box.x - other.right for other in near])
    top = reach(box.y - room.y, [box.y - other.bottom for other in near])
    right = reach(room.right - box.right, [other.x - box.right for other in near])
    bottom = reach(room.bottom - box.bottom, [other.y - box.bottom for other in near])
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
