"""Pages side by side, in the order in which folded sheets nest."""

from collections.abc import Sequence

from printkit.draw import outlines
from printkit.draw.display import Drawing, Group, Item, Shape
from printkit.geometry import translation
from printkit.write.pages import Drawn
from printkit.write.sheet_marks import FOLD

# The sheets lie sideways, so the printer must turn them over this edge.
TURNING = "duplex-short"


def as_booklet(pages: Sequence[Drawn]) -> list[Drawn]:
    width, height = pages[0].drawing.width, pages[0].drawing.height
    count = -(-len(pages) // 4) * 4
    sides = []
    for side in range(count // 2):
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        items: list[Item] = [
            Group(pages[number].drawing.items, translation(place * width, 0))
            for place, number in enumerate(pair)
            if number < len(pages)
        ]
        if side == 0:  # where the staples go
            staples = [(width, height * share - 6, width, height * share + 6) for share in (0.25, 0.75)]
            items.append(Shape(outlines.lines(staples), stroke=FOLD))
        sides.append(Drawn(Drawing(tuple(items), 2 * width, height)))
    return sides
