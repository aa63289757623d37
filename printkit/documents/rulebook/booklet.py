"""Imposes pages side by side, in the order in which folded sheets nest."""

import math
from collections.abc import Sequence

from printkit.geometry import translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Drawing, Group, Item, Shape
from printkit.graphics.page import PrintedPage
from printkit.printout.sheet_marks import FOLD

# The sheets lie sideways, so the printer must turn them over this edge.
TURNING = "duplex-short"


def as_booklet(pages: Sequence[PrintedPage]) -> list[PrintedPage]:
    width, height = pages[0].drawing.width, pages[0].drawing.height
    count = math.ceil(len(pages) / 4) * 4
    sides = []
    for side in range(count // 2):
        pair = (side, count - 1 - side) if side % 2 else (count - 1 - side, side)
        items: list[Item] = [
            Group(pages[number].drawing.items, translation(place * width, 0))
            for place, number in enumerate(pair)
            if number < len(pages)
        ]
        if side == 0:  # The outer side shows where the staples go.
            staples = [(width, height * share - 6, width, height * share + 6) for share in (0.25, 0.75)]
            items.append(Shape(outlines.lines(staples), stroke=FOLD))
        sides.append(PrintedPage(Drawing(tuple(items), 2 * width, height)))
    return sides
