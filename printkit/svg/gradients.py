"""Turns a <linearGradient> or a <radialGradient> into the paint of the shapes and letters that name it."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

from lxml.etree import _Element

from printkit import limits
from printkit.geometry import IDENTITY, Box, Matrix, invert, multiply, scale_of
from printkit.graphics.display_list import Colour, Gradient, Group, Item, Letters, Shape, Stop, bounds
from printkit.graphics.gradients import mean_colour
from printkit.graphics.hit_test import moved
from printkit.svg import attributes
from printkit.svg.clips import NeedsRaster
from printkit.svg.document import State, SvgDocument, href_of, tag_of
from printkit.svg.styles import Style

_GRADIENTS = ("linearGradient", "radialGradient")
_SHARED = ("gradientUnits", "gradientTransform", "spreadMethod")
_MOST_REPEATS = 200


def with_paints_looked_up(document: SvgDocument, style: Style) -> Style:
    """Replace each link to a gradient of one colour, as Inkscape saves a swatch, with that colour.

    A link that leads to no paint gives way to its fallback. Patterns need the rasteriser.
    """
    changed = {}
    for name in ("fill", "stroke"):
        link, fallback = attributes.link_and_fallback(style.paint_value(name))
        if not link:
            continue
        source = document.ids.get(attributes.fragment(link) or "") if fallback else document.target(link)
        if fallback and (source is None or tag_of(source) not in (*_GRADIENTS, "pattern")):
            changed[name] = fallback
        elif source is not None and tag_of(source) in _GRADIENTS:
            stops = _stops(document, source)
            if len(stops) < 2:
                colour = stops[0].colour if stops else None
                changed[name] = (
                    f"{colour.hex}{round(colour.alpha * 255):02x}" if colour else fallback or "none"
                )
    return style.repainted(tuple(changed.items())) if changed else style


def has_pattern(document: SvgDocument, style: Style) -> bool:
    links = (attributes.link_and_fallback(style.paint_value(name))[0] for name in ("fill", "stroke"))
    return any(link and tag_of(document.target(link)) not in _GRADIENTS for link in links)


def shaded(
    document: SvgDocument, items: Iterable[Item], box: Box, state: State, matrix: Matrix = IDENTITY
) -> Iterator[Item]:
    """Yield the items with a gradient for each paint that links to one. `box` is that of their element."""
    for item in items:
        if isinstance(item, Group):
            inner = shaded(document, item.items, box, state, multiply(matrix, item.matrix))
            yield item._replace(items=tuple(inner))
        elif isinstance(item, Shape | Letters):
            reach = (bounds(item) or box).transformed(matrix)
            reach = reach.grown(item.size if isinstance(item, Letters) else 2 * _stroke_width(item))
            fill = _paint(document, item.fill, box, reach, state, matrix)
            line = item.stroke and _paint(document, item.stroke.colour, box, reach, state, matrix)
            stroke = item.stroke._replace(colour=line) if item.stroke and line else None
            yield item._replace(fill=fill, stroke=stroke) if fill or stroke else Group(())
        else:
            yield item


def _stroke_width(shape: Shape) -> float:
    return shape.stroke.width if shape.stroke else 0


def _chain(document: SvgDocument, element: _Element | None) -> list[_Element]:
    """Return a gradient, and those from which it takes what it does not say itself."""
    chain: list[_Element] = []
    while element is not None and tag_of(element) in _GRADIENTS and element not in chain:
        chain.append(element)
        link = href_of(element) if len(chain) < limits.NESTING else ""
        element = document.ids.get(attributes.fragment(link) or "")
        if link and element is None:
            hint = "give a gradient of this file that id, or remove the link"
            document.unsupported(f"'{link[:40]}' names nothing in this file", hint, chain[-1])
    return chain


def _stops(document: SvgDocument, source: _Element) -> list[Stop]:
    holder = next((link for link in _chain(document, source) if link.find("{*}stop") is not None), source)
    outer, stops, last = document.style_in_place(holder), [], 0.0
    for element in holder.iterchildren("{*}stop"):
        style = document.style_of(element, outer)
        colour = style.plain_colour("stop-color")
        alpha = colour.alpha * attributes.share(style.get("stop-opacity", "1"))
        if (offset := element.get("offset", "0").strip())[-1:].isalpha():
            document.unsupported(f"'{offset[:40]}' is not an offset", "write it like 0.5 or 50%", element)
        else:
            last = max(last, attributes.share(offset))
        stops.append(Stop(last, colour._replace(alpha=alpha)))
    return stops


def _paint(
    document: SvgDocument, paint: Colour | None, box: Box, reach: Box, state: State, inner: Matrix
) -> Colour | None:
    if paint is None or not paint.link:
        return paint
    source = document.target(paint.link)
    given = {
        name: value
        for element in reversed(_chain(document, source))
        for name, value in element.items()
        if name in _SHARED or element.tag == source.tag
    }
    matrix = attributes.transform(given.get("gradientTransform", ""))
    if pivot := document.style_in_place(source).get("transform-origin"):
        matrix = attributes.about(matrix, attributes.origin(pivot, *state.viewport))
    across, down = state.viewport
    if given.get("gradientUnits") != "userSpaceOnUse":
        if not (box.width and box.height):
            message = "a gradient cannot follow a shape that has no width or no height"
            document.unsupported(message, 'give it gradientUnits="userSpaceOnUse"', source)
            return None
        matrix, across, down = multiply((box.width, 0, 0, box.height, box.x, box.y), matrix), 1, 1
    if scale_of(matrix) < 1e-12:
        return None

    def length(name: str, default: str, whole: float) -> float:
        return attributes.length(given.get(name, default), whole, state.style.font_size)

    stops, is_radial = _stops(document, source), tag_of(source) == "radialGradient"
    if not stops:
        return None
    if is_radial:
        diagonal, x, y = (
            math.hypot(across, down) / math.sqrt(2),
            given.get("cx", "50%"),
            given.get("cy", "50%"),
        )
        start = length("fx", x, across), length("fy", y, down), max(length("fr", "0", diagonal), 0)
        end = length("cx", x, across), length("cy", y, down), length("r", "50%", diagonal)
    else:
        start = length("x1", "0", across), length("y1", "0", down), 0
        end = length("x2", "100%", across), length("y2", "0", down), 0
    if start == end or (is_radial and end[2] <= 0):
        return stops[-1].colour._replace(alpha=stops[-1].colour.alpha * paint.alpha)
    stops = [stops[0]._replace(offset=0), *stops, stops[-1]._replace(offset=1)]
    gradient = Gradient(start, end, tuple(dict.fromkeys(stops)), matrix)
    if given.get("spreadMethod") in ("reflect", "repeat"):
        gradient = _spread(gradient, reach, mirrors=given["spreadMethod"] == "reflect")
    gradient = gradient._replace(matrix=multiply(invert(inner), matrix))
    return mean_colour(gradient)._replace(alpha=paint.alpha, gradient=gradient)


def _spread(gradient: Gradient, reach: Box, *, mirrors: bool) -> Gradient:
    """Write a gradient's repeats out as stops, as far as they reach, since PDF cannot repeat one."""
    inward, (x1, y1, r1), (x2, y2, r2) = invert(gradient.matrix), gradient.start, gradient.end
    corners = [moved(corner, inward) for corner in product((reach.x, reach.right), (reach.y, reach.bottom))]
    length = math.hypot(x2 - x1, y2 - y1)
    if not gradient.is_radial:
        shares = [((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / length**2 for x, y in corners]
        low, high = min(shares), max(shares)
    elif (growth := r2 - r1 - length) > 1e-9 and not r1:
        low, high = 0, max(math.dist(corner, (x1, y1)) for corner in corners) / growth
    else:
        raise NeedsRaster("repeated gradient")
    if high - low > _MOST_REPEATS:
        raise NeedsRaster("repeated gradient")
    first, last = math.floor(low), math.floor(high) + 1
    mirrored = [Stop(1 - offset, colour) for offset, colour in reversed(gradient.stops)]
    stops = tuple(
        Stop((turn - first + offset) / (last - first), colour)
        for turn in range(first, last)
        for offset, colour in (mirrored if mirrors and turn % 2 else gradient.stops)
    )
    return Gradient(gradient.circle_at(first), gradient.circle_at(last), stops, gradient.matrix)
