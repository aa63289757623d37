"""Turns SVG's shape elements into outlines, and paints them."""

import math
from collections.abc import Iterable

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import Box, union
from printkit.graphics import hit_test, outlines
from printkit.graphics.display_list import Group, Item, Letters, Outline, Shape, bounds
from printkit.svg import attributes
from printkit.svg.document import State, tag_of

SHAPES = frozenset(("rect", "circle", "ellipse", "line", "polyline", "polygon", "path"))
_VERTICAL = frozenset(("y", "cy", "y1", "y2", "ry", "dy", "height"))
_EXTENTS = frozenset(("width", "height", "r", "rx", "ry"))


def measure(element: _Element, name: str, state: State, default: float = 0) -> float:
    text = element.get(name)
    if text is None or text == "auto":
        return default
    whole = math.hypot(*state.viewport) / math.sqrt(2) if name == "r" else state.viewport[name in _VERTICAL]
    length = state.style.measure(text, whole)
    if length < -1e-3 and name in _EXTENTS:
        raise Fault(Code.SVG, f"this {name} is negative: {text}", "make it 0 or more")
    return length


def outline_of(element: _Element, state: State) -> Outline | None:
    """Return an element's outline, or None if the element is no shape or has no extent."""

    def read(*names: str) -> list[float]:
        return [measure(element, name, state) for name in names]

    match tag_of(element):
        case "path":
            outline = outlines.path(element.get("d", ""))
        case "rect":
            x, y, width, height, rx, ry = read("x", "y", "width", "height", "rx", "ry")
            if width <= 0 or height <= 0:
                return None
            is_square = "0" in (element.get("rx"), element.get("ry")) and not (rx and ry)
            outline = outlines.rectangle(
                x, y, width, height, *((0, 0) if is_square else (rx or ry, ry or rx))
            )
        case "circle" | "ellipse":
            x, y, r, rx, ry = read("cx", "cy", "r", "rx", "ry")
            if (r or rx or ry) <= 0:
                return None
            outline = outlines.ellipse(x, y, r or rx or ry, r or ry or rx)
        case "line":
            outline = outlines.polyline(read("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon" as tag:
            outline = outlines.polyline(attributes.numbers(element.get("points", "")), tag == "polygon")
        case _:
            return None
    return outline if outline.commands else None


def length_of(outline: Outline) -> float:
    return sum(math.dist(*edge) for edge in hit_test.edges_of(hit_test.contours_of(outline)))


def box_of(items: Iterable[Item]) -> Box | None:
    """Return the box that SVG gives an element: that of its geometry, without strokes or curves' handles."""

    def own(item: Item) -> Box | None:
        if isinstance(item, Group):
            inner = box_of(item.items)
            return inner and inner.transformed(item.matrix)
        if isinstance(item, Letters):
            face = item.words[0].face
            height = (face.ascent + face.descent) * item.size
            return Box(item.x, item.y - face.ascent * item.size, item.width, height)
        return hit_test.extent_of(item.outline) if isinstance(item, Shape) else bounds(item)

    return union(map(own, items))


def painted(element: _Element, state: State) -> list[Item]:
    outline, style = outline_of(element, state), state.style
    fill = None if tag_of(element) == "line" else style.fill
    stroke = style.stroke
    if outline is None or not (fill or stroke):
        return []
    if stroke and stroke.dashes and (given := measure(element, "pathLength", state)) > 0:
        scale = length_of(outline) / given
        dashes = tuple(dash * scale for dash in stroke.dashes)
        stroke = stroke._replace(dashes=dashes if scale else (), dash_offset=stroke.dash_offset * scale)
    shape = Shape(outline, fill, stroke, style.get("fill-rule") == "evenodd")
    if style.stroke_first and fill and stroke:
        return [shape._replace(fill=None), shape._replace(stroke=None)]
    return [shape]
