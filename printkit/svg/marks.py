"""Records what a template marks: cuts, folds, places for pawns, call-outs and parts to keep whole."""

import math
import re

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import Box, union
from printkit.graphics import hit_test, outlines
from printkit.graphics.display_list import Item, bounds
from printkit.rules.survey import PawnPlace
from printkit.svg.document import State, SvgDocument, tag_of
from printkit.svg.shapes import SHAPES, outline_of

_CUT, _FOLD = "data-cut", "data-fold"
_MARKS = frozenset(("data-keep-whole", "data-callout", "data-pawn", _CUT, _FOLD))


def is_cut_or_fold(element: _Element) -> bool:
    return element.get(_CUT) is not None or element.get(_FOLD) is not None


def record_marks(document: SvgDocument, element: _Element, items: list[Item], state: State) -> None:
    if _MARKS.isdisjoint(element.keys()):
        return
    document.links_followed += 1
    if element.get("data-keep-whole") is not None and (box := union(map(bounds, items))):
        document.keep_whole.append(box.transformed(state.matrix))
    if (name := element.get("data-callout")) and (box := _region(element, items, state)):
        document.callouts.setdefault(name, box.transformed(state.matrix))
    if element.get("data-pawn") and (box := _region(element, items, state)):
        document.pawn_places.append(_pawn_place(document, element, box, state))
    if is_cut_or_fold(element):
        _record_line(document, element, state)


def _record_line(document: SvgDocument, element: _Element, state: State) -> None:
    name = _CUT if element.get(_CUT) is not None else _FOLD
    if tag_of(element) not in SHAPES:
        raise Fault(Code.SVG, f"a <{tag_of(element)}> cannot be a {name}", "put it on each path or shape")
    if (outline := outline_of(element, state)) is None:
        return
    line = outlines.transformed(outline, state.matrix)
    if not document.page.grown(0.1).contains(hit_test.extent_of(line)):
        raise Fault(Code.SVG, f"this {name} runs off the piece", "move it onto the page, or enlarge the page")
    (document.cuts if name == _CUT else document.folds).append(line)
    document.line_origins[line], _ = document.lines_to_edit(element, document.origin(element))


def _region(element: _Element, items: list[Item], state: State) -> Box | None:
    """Return the box that an element marks out. A shape with no paint still has a box."""
    outline = outline_of(element, state) if tag_of(element) in SHAPES else None
    return outline.bounds if outline else union(map(bounds, items))


def _pawn_place(document: SvgDocument, element: _Element, box: Box, state: State) -> PawnPlace:
    """Measure a pawn's place along its own sides, so that turning the place does not make it seem larger."""
    sharing = element.get("data-pawn-sharing", "1").strip()
    if not re.fullmatch("[1-9][0-9]{0,3}", sharing):
        raise Fault(Code.SVG, f"data-pawn-sharing is '{sharing}'", "write how many pawns must fit, from 1 up")
    a, b, c, d, _, _ = state.matrix
    track, kind = element.get("data-pawn", "").strip(), element.get("data-pawn-kind", "").strip()
    origin, _ = document.lines_to_edit(element, document.origin(element))
    return PawnPlace(
        track, kind, box.width * math.hypot(a, b), box.height * math.hypot(c, d), int(sharing), origin
    )
