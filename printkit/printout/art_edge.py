"""Finds the outline at which a face's art ends, so that its bleed starts there and leaves no white notch."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from statistics import fmean, median_low
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Finding, finding
from printkit.game.model import Component
from printkit.geometry import Box, Point, format_number
from printkit.graphics.bleed import overhang_of, with_bleed, with_bleed_around
from printkit.graphics.cut_line import contour
from printkit.graphics.display_list import Drawing, Outline
from printkit.graphics.hit_test import box_contains, contours_of, edges_of
from printkit.legibility.paint_stack import Layer, PaintStack, paints_at
from printkit.pieces.model import Piece

# Art is probed this many mm to either side of an outline, since the edge of a scan is soft.
_DOUBT = 0.35
_STEP = 0.05
# Scanned paper is never quite white.
_PAPER_LEVEL = 0.93
# Art may have white in it, so this share of its rim is enough.
_INKED_SHARE = 0.7
# A radius is measured to this many mm.
_RADIUS_STEP = 0.5
# A rounded corner lies this share of its radius from each of the two sides.
_SAG = 1 - math.sqrt(0.5)


class ArtEdge(NamedTuple):
    shape: str
    corner: float = 0


def bled(face: Drawing, component: Component, bleed: float, cuts: tuple[Outline, ...] = ()) -> Drawing:
    """Return the face, larger by `bleed` all round. `cuts` are its own cut lines, if it has any."""
    if cuts and bleed:
        return with_bleed_around(face, bleed, cuts)
    cut = ArtEdge(component.shape, component.corner)
    edge = _art_edge(face, cut) if bleed else None
    # A disc or a hexagon on a square counter may well be meant, and filling around it would spoil the piece.
    if edge is None or edge.shape != cut.shape:
        return with_bleed(face, bleed, *cut)
    # A corner is taken a little larger, so that none of the paper around the art is left in.
    return with_bleed(face, bleed, edge.shape, edge.corner + _DOUBT, ends_at_cut=True)


def bleed_findings(pieces: Iterable[Piece]) -> list[Finding]:
    """Name each component whose art ends at another outline than the one that it declares."""
    findings: dict[str, Finding] = {}
    for piece in pieces:
        component = piece.planned.component
        cut = ArtEdge(component.shape, component.corner)
        for face in () if piece.front.cuts else piece.faces:
            if component.name not in findings and (edge := _art_edge(face.drawing, cut)) and edge != cut:
                findings[component.name] = _note(component, edge)
    return list(findings.values())


def _note(component: Component, edge: ArtEdge) -> Finding:
    outcome = "the bleed fills them" if edge.shape == component.shape else "its bleed has white gaps"
    message = f"the art of {component.name} leaves its corners blank, so {outcome}"
    keys = [f"'shape: {edge.shape}'"] if edge.shape != component.shape else []
    keys += [f"'corner: {format_number(edge.corner, 1)}'"] if edge.corner else []
    hint = f"if it is cut along the art, give it {' and '.join(keys)}; or else draw the corners in"
    return finding("note", Code.BLEED, message, hint, component.origin)


@lru_cache(maxsize=1024)
def _art_edge(face: Drawing, cut: ArtEdge) -> ArtEdge | None:
    """Return the outline that the art fills, if it leaves the four corners of its page blank."""
    is_inked, box = partial(_is_inked, PaintStack(face).layers), face.box
    if any(map(is_inked, _corners(box.grown(-_STEP)))) or overhang_of(face) > _DOUBT:
        return None

    def fills(edge: ArtEdge) -> bool:
        return fmean(map(is_inked, _along(edge.shape, edge.corner, box.grown(-_DOUBT)))) >= _INKED_SHARE

    def ends_at(edge: ArtEdge) -> bool:
        outside = _along(edge.shape, edge.corner, box.grown(_DOUBT))
        return fills(edge) and not any(is_inked(point) for point in outside if box_contains(box, point))

    if cut.shape != "rectangle" and fills(cut):
        return cut
    # Most faces are white along their sides, and need no closer look.
    if not any(map(is_inked, _along("rectangle", 0, box.grown(-_DOUBT)))):
        return None
    rounded = ArtEdge("rectangle", _radius(is_inked, box))
    if cut.shape == "rectangle" and rounded.corner <= cut.corner + _RADIUS_STEP and fills(cut):
        return cut if cut.corner else None
    return next(filter(ends_at, [ArtEdge("circle"), ArtEdge("hexagon"), rounded]), None)


def _radius(is_inked: Callable[[Point], bool], box: Box) -> float:
    """Measure the radius of the art's corners, by how far along each diagonal the ink starts."""
    deepest = min(box[2:]) / 2 * _SAG
    steps = [step * _STEP for step in range(1, int(deepest / _STEP) + 1)]
    depths = (
        next((depth for depth in steps if is_inked(_corners(box.grown(-depth))[corner])), deepest)
        for corner in range(4)
    )
    return round(median_low(depths) / _SAG / _RADIUS_STEP) * _RADIUS_STEP


def _is_inked(layers: list[Layer], point: Point) -> bool:
    top = next((paint for paint in paints_at(layers, point, 0) if paint.alpha > 1 - _PAPER_LEVEL), None)
    return top is not None and min(top[:3]) < _PAPER_LEVEL


def _corners(box: Box) -> list[Point]:
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]


def _along(shape: str, corner: float, box: Box) -> Iterator[Point]:
    for (x1, y1), (x2, y2) in edges_of(contours_of(contour(shape, corner, box))):
        yield (x1 + x2) / 2, (y1 + y2) / 2
