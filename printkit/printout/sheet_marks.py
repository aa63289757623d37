"""Draws the lines that show where a sheet is cut and folded."""

import math
from collections.abc import Iterator

from printkit.geometry import TOLERANCE
from printkit.graphics import outlines
from printkit.graphics.cut_line import contour
from printkit.graphics.display_list import BLACK, Clip, Colour, Group, Item, Outline, Shape, Stroke
from printkit.impose.cut_marks import STUB, Marks, cut_marks
from printkit.impose.page import Page
from printkit.impose.sheets import Placement, Side
from printkit.printout.model import PlannedPage, Printout

TICK = Stroke(BLACK, 0.15)
CUT = Stroke(Colour(0.3, 0.3, 0.3), 0.1)
FOLD = Stroke(BLACK, 0.12, dashes=(1.2, 1.2))
_BARE = Stroke(Colour(1, 1, 1), 0.14)
_RIM = _BARE._replace(width=0.55)
_CUT_ON_BLEED = CUT._replace(colour=Colour(0.5, 0.5, 0.5))  # This grey shows on black too.


def sheet_marks(planned_page: PlannedPage, printout: Printout, kind: str) -> Iterator[Item]:
    side = planned_page.side
    if planned_page.name == "front" and kind != "none":
        yield from _cuts(side, printout, kind)
    if side.folds:
        # An outline runs along the fold too, which must not be cut.
        strokes = (_BARE, FOLD) if kind == "outline" else (FOLD,)
        yield from (Shape(outlines.lines(side.folds), stroke=stroke) for stroke in strokes)


def _cuts(side: Side, printout: Printout, kind: str) -> Iterator[Item]:
    page = printout.page
    cut = _CUT_ON_BLEED if page.bleed else CUT
    if kind in ("ticks", "lines"):
        marks = cut_marks(side.cuts, page.beside_header(side.header), kind == "lines", page.gap, page.bleed)
        if page.bleed:
            yield _rims(marks, side, page)
        for segments, stroke in ((marks.ticks, TICK), (marks.lines, cut)):
            if segments:
                yield Shape(outlines.lines(segments), stroke=stroke)
    for placement in side.placements:
        is_box = placement.tile or printout.piece_at(placement).planned.component.shape == "rectangle"
        # A round piece that folds is glued first, and then cut from its front.
        is_outlined = (kind == "outline") if is_box else (placement.face == "front")
        if is_outlined:
            yield Shape(_trim_outline(placement, printout), stroke=cut)


def _rims(marks: Marks, side: Side, page: Page) -> Item:
    """Clear the paper beside short marks, which a dark bleed would hide. A whole cut keeps its bleed."""
    stubs = [line for line in marks.lines if math.dist(line[:2], line[2:]) <= STUB + TOLERANCE]
    around = outlines.joined([outlines.rectangle(*box) for box in (page.printable, *side.cuts)])
    rims = [Shape(outlines.lines(segments), stroke=_RIM) for segments in (marks.ticks, stubs) if segments]
    return Group(tuple(rims), clip=Clip(around, even_odd=True))


def _trim_outline(placement: Placement, printout: Printout) -> Outline:
    if placement.tile:
        return outlines.rectangle(*placement.box)
    piece = printout.piece_at(placement)
    line = contour(piece.planned.component.shape, piece.planned.component.corner, piece.front.drawing.box)
    return outlines.transformed(line, placement.matrix)
