"""Draws underlines and other rules, and raises or lowers letters from their baseline."""

from typing import NamedTuple

from printkit.graphics import outlines
from printkit.graphics.display_list import Item, Letters, Shape

# The top of each rule lies this many ems below the baseline. The thickness is in ems too.
RULES = {"underline": 0.09, "line-through": -0.32, "overline": -0.85}
_THICKNESS = 0.055


class Decoration(NamedTuple):
    rules: tuple[str, ...] = ()
    rise: float = 0  # The rise is in the same units as the font size.


NO_DECORATION = Decoration()


def decorated(letters: list[Letters], scale: float, decoration: Decoration = NO_DECORATION) -> list[Item]:
    """Return the letters raised and with their rules. `scale` is the factor by which the text has shrunk."""
    items: list[Item] = []
    for layer in letters:
        y = layer.y - decoration.rise * scale
        items.append(layer._replace(y=round(y, 4)))
        for rule in decoration.rules:
            bar = outlines.rectangle(
                layer.x, y + RULES[rule] * layer.size, layer.width, _THICKNESS * layer.size
            )
            items.append(Shape(bar, layer.fill, layer.stroke))
    return items
