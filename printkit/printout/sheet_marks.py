"""Draws the lines that show where a sheet is cut and folded."""

import math
from collections.abc import Iterator

from printkit.geometry import TOLERANCE
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Clip, Colour, Group, Item, Outline, Shape, Stroke, grouped
from printkit.impose.cut_marks import STUB, Marks, cut_marks
from printkit.impose.page import Page
from printkit.impose.registration import registration_marks
from printkit.impose.sheets import Placement, Side
from printkit.pieces.model import Piece
from printkit.printout.model import PlannedPage, Printout
from printkit.printout.own_lines import OWN_CUT, drawn_cuts, drawn_folds, lines_of

TICK = Stroke(BLACK, 0.15)
CUT = Stroke(Colour(0.3, 0.3, 0.3), 0.1)
FOLD = Stroke(BLACK, 0.12, dashes=(1.2, 1.2))
_BARE = Stroke(Colour(1, 1, 1), 0.14)
_RIM = _BARE._replace(width=0.55)
_CUT_ON_BLEED = CUT._replace(colour=Colour(0.5, 0.5, 0.5))  # This grey shows on black too.


def sheet_marks(planned_page: PlannedPage, printout: Printout, kind: str) -> Iterator[Item]:
    """Yield the marks of a page. A reverse has none, since a printer's drift would put them on the pieces."""
    if planned_page.name != "front":
        return
    side, page = planned_page.side, printout.page
    if kind != "none":
        yield from _cuts(side, printout, kind)
    # Only a machine can find a piece's own cut without its line.
    has_own_cuts = kind != "none" or not page.registration
    for placement in side.placements:
        yield from _own_lines(placement, printout, with_cuts=has_own_cuts)
    if side.folds:
        # An outline may run along the fold too, which must not be cut.
        pieces = [printout.piece_at(placement) for placement in side.placements if placement.face == "back"]
        strokes = [_BARE] if kind == "outline" or any(_is_hexagon(piece) for piece in pieces) else []
        if any(piece.front.cuts for piece in pieces):
            strokes = [_BARE._replace(width=OWN_CUT.width + 0.1)]
        yield from (Shape(outlines.lines(side.folds), stroke=stroke) for stroke in (*strokes, FOLD))
    yield from (Shape(outlines.rectangle(*mark), BLACK) for mark in registration_marks(page))


def _is_hexagon(piece: Piece) -> bool:
    return piece.planned.component.shape == "hexagon"


def _own_lines(placement: Placement, printout: Printout, *, with_cuts: bool) -> list[Item]:
    cuts, folds = lines_of(printout.piece_at(placement), placement.face)
    items = list(drawn_folds(folds))
    if cuts and with_cuts and placement.face == "front":
        items += drawn_cuts(cuts)
    return grouped(
        items, placement.matrix, placement.tile and Clip(outlines.rectangle(*placement.tile.window))
    )


def _cuts(side: Side, printout: Printout, kind: str) -> Iterator[Item]:
    page, long_cuts = printout.page, () if kind == "outline" else side.long_cuts
    cut = _CUT_ON_BLEED if page.bleed else CUT
    if kind in ("ticks", "lines"):
        room = page.beside_header(side.header)
        marks = cut_marks(side.cuts, room, kind == "lines", page.gap, page.bleed, side.shaped)
        if page.bleed:
            yield _rims(marks, side, page)
        for segments, stroke in ((marks.ticks, TICK), (marks.lines + long_cuts, cut)):
            if segments:
                yield Shape(outlines.lines(segments), stroke=stroke)
    for placement in side.placements:
        piece = printout.piece_at(placement)
        if long_cuts and placement.lattice == "straight":
            continue
        if piece.front.cuts and not placement.tile:
            # A folded back has no line of its own, so its box shows how much to leave on the front.
            if kind == "outline" and placement.face == "back":
                yield Shape(outlines.rectangle(*placement.box), stroke=cut)
            continue
        is_box = placement.tile or piece.planned.component.shape == "rectangle"
        # A round piece that folds is glued first, and then cut from its front.
        is_outlined = (kind == "outline") if is_box else (placement.face == "front")
        if is_outlined:
            yield Shape(_trim_outline(placement, piece), stroke=cut)


def _rims(marks: Marks, side: Side, page: Page) -> Item:
    """Clear the paper beside short marks, which a dark bleed would hide. A whole cut keeps its bleed."""
    stubs = [line for line in marks.lines if math.dist(line[:2], line[2:]) <= STUB + TOLERANCE]
    around = outlines.joined([outlines.rectangle(*box) for box in (page.printable, *side.cuts)])
    rims = [Shape(outlines.lines(segments), stroke=_RIM) for segments in (marks.ticks, stubs) if segments]
    return Group(tuple(rims), clip=Clip(around, even_odd=True))


def _trim_outline(placement: Placement, piece: Piece) -> Outline:
    if placement.tile:
        return outlines.rectangle(*placement.box)
    return outlines.transformed(piece.outline, placement.matrix)
