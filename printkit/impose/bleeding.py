"""How far each piece's colours may run past its cuts."""

from functools import lru_cache

from printkit.geometry import TOLERANCE, Box


@lru_cache(maxsize=4096)
def bleed_box(box: Box, others: tuple[Box, ...], room: Box, bleed: float) -> Box:
    """Half way to a neighbour at most, and not out of the room for pieces."""
    near = [each for each in others if each.overlaps(box.grown(2 * bleed))]

    def reach(edge: float, gaps: list[float]) -> float:
        return max(min([bleed, edge, *(gap / 2 for gap in gaps if gap > -TOLERANCE)]), 0)

    left = reach(box.x - room.x, [box.x - each.right for each in near])
    top = reach(box.y - room.y, [box.y - each.bottom for each in near])
    right = reach(room.right - box.right, [each.x - box.right for each in near])
    bottom = reach(room.bottom - box.bottom, [each.y - box.bottom for each in near])
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
