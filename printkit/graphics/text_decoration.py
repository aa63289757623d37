"""Underlines, and letters that stand above or below their line."""

from typing import NamedTuple

from printkit.graphics import outlines
from printkit.graphics.display_list import Item, Letters, Shape

# The top of each rule, below the baseline, and its thickness. In ems.
RULES = {"underline": 0.09, "line-through": -0.32, "overline": -0.85}
_THICKNESS = 0.055


class Trim(NamedTuple):
    rules: tuple[str, ...] = ()
    rise: float = 0  # in the units of the font's size


NO_TRIM = Trim()


def trimmed(letters: list[Letters], scale: float, trim: Trim = NO_TRIM) -> list[Item]:
    """`scale` is how far the text has shrunk."""
    items: list[Item] = []
    for each in letters:
        y = each.y - trim.rise * scale
        items.append(each._replace(y=round(y, 4)))
        for rule in trim.rules:
            bar = outlines.rectangle(each.x, y + RULES[rule] * each.size, each.width, _THICKNESS * each.size)
            items.append(Shape(bar, each.fill, each.stroke))
    return items
