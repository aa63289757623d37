"""Draws the band of colour that `--ink low` prints in place of a paper's tint."""

from dataclasses import replace

from printkit.game.model import Component
from printkit.graphics.cut_line import contour
from printkit.graphics.display_list import Colour, Drawing, Shape, Stroke
from printkit.papers import PAPERS

# These lengths are in mm. The band ends short of the 2 mm that text keeps from a cut.
_BAND_WIDTH, _BAND_INSET = 0.6, 1.0


def banded(drawing: Drawing, component: Component, paper: str) -> Drawing:
    """Return the drawing with a line in the paper's colour, just inside the cut."""
    inset = min(_BAND_INSET, drawing.width / 4, drawing.height / 4)
    stroke = Stroke(Colour.from_hex(PAPERS[paper].ink), _BAND_WIDTH, join="round")
    band = Shape(contour(component.shape, component.corner, drawing.box.grown(-inset)), stroke=stroke)
    return replace(drawing, items=(*drawing.items, band))
