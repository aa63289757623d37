"""Turns a <clipPath> into one outline."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from lxml.etree import _Element

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import Matrix, invert, multiply, translation
from printkit.graphics import hit_test, outlines
from printkit.graphics.display_list import Clip, Item, Outline
from printkit.svg.document import TEXT_TAGS, SetText, State, SvgDocument, href_of, tag_of
from printkit.svg.placing import transform_of
from printkit.svg.shapes import SHAPES, box_of, measure, outline_of
from printkit.svg.styles import Style
from printkit.svg.tally import Tally

_PROBES = ((0.1, 0.5), (0.9, 0.5), (0.5, 0.1), (0.5, 0.9))
_MOST_COMPARED = 500


class NeedsRaster(Exception):
    """An element cannot stay vector, and must be rasterised. The message names the effect."""


def is_fitted(source: _Element) -> bool:
    return source.get("clipPathUnits") == "objectBoundingBox"


def clip_of(document: SvgDocument, link: str, items: Sequence[Item], state: State, tally: Tally) -> Clip:
    source = document.target(link)
    if tag_of(source) != "clipPath":
        raise Fault(Code.SVG, f"'{link}' is not a <clipPath>", "wrap that shape in a <clipPath> with the id")
    own = document.style_in_place(source)
    if is_fitted(source) and own.get("transform-origin"):
        raise NeedsRaster("clip")
    matrix = transform_of(document, source, state._replace(style=own))
    if is_fitted(source) and (box := box_of(items)):
        matrix = multiply((box.width, 0, 0, box.height, box.x, box.y), matrix)

    def shapes(element: _Element, outer: Style, matrix: Matrix, depth: int) -> Iterator[tuple[Outline, bool]]:
        """Yield each outline, and whether it is even-odd.

        SVG allows no group in a clip, but Inkscape does.
        """
        tag, style = tag_of(element), document.style_of(element, outer) if depth else outer
        tally.add(1)
        if depth and style.get("display") == "none":
            return
        if depth > limits.NESTING:
            raise Fault(Code.LIMIT, f"this clip nests more than {limits.NESTING} deep", "break the loop")
        if tag in TEXT_TAGS or style.get("clip-path", "none") != "none":
            raise NeedsRaster("clip")
        if depth:
            matrix = multiply(matrix, transform_of(document, element, state._replace(style=style)))
        if tag == "use":
            shift = translation(measure(element, "x", state), measure(element, "y", state))
            if tag_of(target := document.target(href_of(element))) == "g":
                hint = "link it to each shape, since browsers would show nothing here"
                document.unsupported("a <use> in a clip names a group", hint, element)
            yield from shapes(target, style, multiply(matrix, shift), depth + 1)
        elif tag == "g" or not depth:
            for child in element:
                yield from shapes(child, style, matrix, depth + 1)
        elif (
            tag in SHAPES
            and style.get("visibility", "visible") == "visible"
            and (outline := outline_of(element, state))
        ):
            tally.add(outline.weight)
            yield outlines.transformed(outline, matrix), style.get("clip-rule") == "evenodd"

    parts = list(shapes(source, own, matrix, 0))
    even_odd = any(rule for _, rule in parts)
    if even_odd and any(
        a.bounds.overlaps(b.bounds) for (a, _), (b, _) in combinations(parts[:_MOST_COMPARED], 2)
    ):
        raise NeedsRaster("clip")
    # Shapes that overlap and run opposite ways would cancel out once they are joined.
    if len(parts) > 1 and len({_runs_clockwise(outline) for outline, _ in parts}) > 1:
        return Clip(outlines.joined([_clockwise(outline) for outline, _ in parts]), even_odd)
    return Clip(
        outlines.joined([outline for outline, _ in parts] or [outlines.rectangle(0, 0, 0, 0)]), even_odd
    )


def cuts(clip: Clip, matrix: Matrix, text: SetText) -> bool:
    """Return whether any letter of a text lies partly outside a clip.

    `matrix` takes the clip to the piece.
    """
    contours, inward = hit_test.contours_of(clip.outline), invert(matrix)
    points = (mark.point(*at) for mark in hit_test.marks_of(text.items, text.matrix) for at in _PROBES)
    return not all(
        hit_test.encloses(contours, hit_test.moved(point, inward), clip.even_odd) for point in points
    )


def _runs_clockwise(outline: Outline) -> bool:
    closed = [[*contour, contour[0]] for contour in hit_test.contours_of(outline)]
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in hit_test.edges_of(closed)) >= 0


def _clockwise(outline: Outline) -> Outline:
    return outline if _runs_clockwise(outline) else outlines.backwards(outline)
