"""Draws the cuts and folds that a piece's template marks, so that they show on any art."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from printkit.graphics import outlines
from printkit.graphics.cut_line import outer_lines, outside
from printkit.graphics.display_list import BLACK, Colour, Group, Item, Outline, Shape, Stroke
from printkit.graphics.hit_test import contours_of
from printkit.pieces.model import Piece

OWN_CUT = Stroke(BLACK, 0.2, join="round")
OWN_FOLD = Stroke(BLACK, 0.18, dashes=(1.2, 1.2))
_RIM = Stroke(Colour(1, 1, 1), 0.55, join="round")
_BARE = Stroke(Colour(1, 1, 1), OWN_FOLD.width)


class Lines(NamedTuple):
    cuts: tuple[Outline, ...]
    folds: tuple[Outline, ...]


def lines_of(piece: Piece, face: str) -> Lines:
    """Return a face's own lines. Those of a back are the front's, seen from behind."""
    lines = Lines(piece.front.cuts, piece.front.folds)
    return lines if face == "front" else _mirrored(lines, piece.front.drawing.width)


@lru_cache(maxsize=256)
def _mirrored(lines: Lines, width: float) -> Lines:
    mirror = -1, 0, 0, 1, width, 0
    return Lines(*(tuple(outlines.transformed(line, mirror) for line in kind) for kind in lines))


def drawn_folds(folds: Sequence[Outline]) -> Iterator[Item]:
    """Each fold first clears its line. So it shows on black, and two on one line do not fill in the gaps."""
    for part in (part for fold in folds for part in contours_of(fold)):
        line = outlines.polyline([*chain.from_iterable(part)])
        yield from (Shape(line, stroke=stroke) for stroke in (_BARE, OWN_FOLD))


@lru_cache(maxsize=256)
def drawn_cuts(cuts: tuple[Outline, ...]) -> tuple[Item, ...]:
    """A cut has a rim of bare paper. Along the piece's edge, the rim lies only on what is thrown away."""
    whole, outer = outlines.joined(cuts), outer_lines(cuts)
    inner = [
        outlines.polyline([*chain.from_iterable(part)]) for part in contours_of(whole) if part not in outer
    ]
    rim = Group((Shape(whole, stroke=_RIM),), clip=outside(outer, whole.bounds.grown(1)))
    return rim, *(Shape(line, stroke=_RIM) for line in inner), Shape(whole, stroke=OWN_CUT)
