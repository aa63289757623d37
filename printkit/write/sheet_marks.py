"""The lines that show where a sheet is cut and folded."""

from collections.abc import Iterator

from printkit.draw import outlines
from printkit.draw.contour import contour
from printkit.draw.display import BLACK, Clip, Colour, Group, Item, Outline, Shape, Stroke
from printkit.impose.marks import cut_marks
from printkit.impose.sheets import Placement
from printkit.write.printout import Leaf, Printout

TICK = Stroke(BLACK, 0.15)
CUT = Stroke(Colour(0.3, 0.3, 0.3), 0.1)
FOLD = Stroke(BLACK, 0.12, dashes=(1.2, 1.2))
_BARE = Stroke(Colour(1, 1, 1), 0.14)
_HALO = _BARE._replace(width=0.55)


def sheet_marks(leaf: Leaf, printout: Printout, kind: str) -> Iterator[Item]:
    side, page = leaf.side, printout.page
    cuts = list(_cuts(leaf, printout, kind)) if leaf.name == "front" else []
    if page.bleed and cuts:
        # Bare paper beside each mark, or a dark bleed would hide it. The pieces themselves are spared.
        pieces = (_edge(each, printout, kind) for each in side.placements)
        around = outlines.joined([outlines.rectangle(*page.printable), *pieces])
        yield Group(tuple(each._replace(stroke=_HALO) for each in cuts), clip=Clip(around, even_odd=True))
    yield from cuts
    if side.folds:
        # An outline runs along the fold too, which must not be cut.
        strokes = (_BARE, FOLD) if kind == "outline" else (FOLD,)
        yield from (Shape(outlines.lines(side.folds), stroke=each) for each in strokes)


def _cuts(leaf: Leaf, printout: Printout, kind: str) -> Iterator[Shape]:
    side, page = leaf.side, printout.page
    if kind in ("ticks", "lines"):
        marks = cut_marks(side.cuts, page.beside_header(side.header), kind == "lines", page.gap, page.bleed)
        for segments, stroke in ((marks.ticks, TICK), (marks.lines, CUT)):
            yield from [Shape(outlines.lines(segments), stroke=stroke)] if segments else ()
    for each in side.placements if kind != "none" else ():
        is_box = each.tile or printout.wanted[each.blank].piece.order.component.shape == "rectangle"
        # A round piece that folds is glued first, and then cut from its front.
        if kind == "outline" if is_box else each.face == "front":
            yield Shape(_edge(each, printout, kind), stroke=CUT)


def _edge(placement: Placement, printout: Printout, kind: str) -> Outline:
    piece = printout.wanted[placement.blank].piece
    component = piece.order.component
    if placement.tile:
        return outlines.rectangle(*placement.box)
    line = contour(component.shape, component.corner if kind == "outline" else 0, piece.front.drawing.box)
    return outlines.transformed(line, placement.matrix)
