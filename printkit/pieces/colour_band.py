"""Draws the band of colour that `--ink low` prints in place of a paper's tint."""

from dataclasses import replace

from printkit.game.model import Component
from printkit.graphics.cut_line import as_outline, contour, corners_of, outer_lines
from printkit.graphics.display_list import Clip, Colour, Drawing, Group, Item, Outline, Shape, Stroke
from printkit.papers import PAPERS

# These lengths are in mm. The band ends short of the 2 mm that text keeps from a cut.
_BAND_WIDTH, _BAND_INSET = 0.6, 1.0


def banded(drawing: Drawing, component: Component, paper: str, cuts: tuple[Outline, ...] = ()) -> Drawing:
    """Return the drawing with a line in the paper's colour, just inside the cut."""
    inset = min(_BAND_INSET, drawing.width / 4, drawing.height / 4)
    stroke = Stroke(Colour.from_hex(PAPERS[paper].ink), _BAND_WIDTH, join="round")
    band: Item = Shape(contour(component.shape, component.corner, drawing.box.grown(-inset)), stroke=stroke)
    if outer := outer_lines(cuts):
        line = as_outline([corner.moved_out(-inset) for corner in corners_of(line)] for line in outer)
        band = Group((Shape(line, stroke=stroke),), clip=Clip(as_outline(outer)))
    return replace(drawing, items=(*drawing.items, band))
