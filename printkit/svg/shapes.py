"""Turns SVG's shape elements into outlines, and paints them."""

import math

from lxml.etree import _Element

from printkit.codes import Code
from printkit.findings import Fault
from printkit.graphics import outlines
from printkit.graphics.display_list import Item, Outline, Shape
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
    length = attributes.length(text, whole, state.style.font_size)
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
            outline = outlines.rectangle(x, y, width, height, rx or ry, ry or rx)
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


def painted(element: _Element, state: State) -> list[Item]:
    outline, style = outline_of(element, state), state.style
    fill = None if tag_of(element) == "line" else style.fill
    stroke = style.stroke
    if outline is None or not (fill or stroke):
        return []
    shape = Shape(outline, fill, stroke, style.get("fill-rule") == "evenodd")
    if style.stroke_first and fill and stroke:
        return [shape._replace(fill=None), shape._replace(stroke=None)]
    return [shape]
