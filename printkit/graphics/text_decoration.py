"""Draws underlines and other rules, and raises or lowers letters from their baseline."""

from typing import NamedTuple

from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Item, Letters, Shape, Stroke

RULES = ("underline", "overline", "line-through")


class Rule(NamedTuple):
    """A rule has the paint of the element that asks for it, whatever that of the letters beside it."""

    kind: str
    fill: Colour | None
    stroke: Stroke | None


class Decoration(NamedTuple):
    rules: tuple[Rule, ...] = ()
    rise: float = 0  # The rise is in the same units as the font size.


NO_DECORATION = Decoration()


def decorated(letters: list[Letters], scale: float, decoration: Decoration = NO_DECORATION) -> list[Item]:
    """Return the letters raised and with their rules. `scale` is the factor by which the text has shrunk."""
    raised = [layer._replace(y=round(layer.y - decoration.rise * scale, 4)) for layer in letters]
    rules = [rule for rule in decoration.rules if raised and (rule.fill or rule.stroke)]
    under = [_bar(raised[0], rule) for rule in rules if rule.kind != "line-through"]
    return [*under, *raised, *(_bar(raised[0], rule) for rule in rules if rule.kind == "line-through")]


def _bar(letters: Letters, rule: Rule) -> Shape:
    face, size = letters.words[0].face, letters.size
    height = {
        "underline": face.metric("UNDERLINE_OFFSET", -0.11),
        "overline": face.ascent,
        "line-through": face.metric("STRIKEOUT_OFFSET", 0.29),
    }[rule.kind]
    thickness = face.metric("UNDERLINE_SIZE", 0.055) * size
    bar = outlines.rectangle(letters.x, letters.y - height * size - thickness / 2, letters.width, thickness)
    return Shape(bar, rule.fill, rule.stroke)
