"""A text that we have set, as SVG paths: the rasteriser cannot wrap or shrink one, nor set an icon in it."""

import base64
from collections.abc import Iterable, Iterator, Sequence

from lxml import etree

from printkit.geometry import IDENTITY, Matrix
from printkit.graphics import hit_test, outlines
from printkit.graphics.digest import describe_clip, hash_text
from printkit.graphics.display_list import (
    Clip,
    Colour,
    Group,
    Item,
    Letters,
    Outline,
    Picture,
    Shape,
    Stamp,
    Stroke,
)
from printkit.svg.styles import Style

_PLACES = frozenset(("x", "y", "dx", "dy"))


def outline_text(text: etree._Element, items: Sequence[Item], style: Style) -> None:
    """Turn the element into a group, which keeps its transform, its effects and its gradient."""
    own = style.fill, style.stroke
    plain = [each for each in items if isinstance(each, Letters) and (each.fill, each.stroke) == own]
    text.tag, text.text, text[:] = _tag(text, "g"), None, []
    for name in _PLACES.intersection(text.keys()):
        del text.attrib[name]
    # One path, so that a gradient runs across the whole text.
    _add(text, "path", d=_glyphs(plain).data, style="fill-rule:nonzero;marker:none")
    whole = set(map(id, plain))
    _draw(text, [each for each in items if id(each) not in whole])


def _tag(beside: etree._Element, name: str) -> str:
    return etree.QName(etree.QName(beside).namespace, name).text


def _add(parent: etree._Element, name: str, **values: str) -> etree._Element:
    return etree.SubElement(parent, _tag(parent, name), values)


def _glyphs(letters: Iterable[Letters]) -> Outline:
    marks = hit_test.marks_of(letters, IDENTITY)
    return outlines.joined([outlines.transformed(mark.outline, mark.matrix) for mark in marks])


def _paint(fill: Colour | None, stroke: Stroke | None, even_odd: bool) -> Iterator[str]:
    yield f"marker:none;fill-rule:{'evenodd' if even_odd else 'nonzero'}"
    for name, colour in (("fill", fill), ("stroke", stroke.colour if stroke else None)):
        yield f"{name}:{colour.hex};{name}-opacity:{colour.alpha}" if colour else f"{name}:none"
    if stroke:
        yield f"stroke-width:{stroke.width};stroke-linecap:{stroke.cap};stroke-linejoin:{stroke.join}"
        yield f"stroke-dasharray:{' '.join(map(str, stroke.dashes)) or 'none'}"


def _draw(parent: etree._Element, items: Iterable[Item]) -> None:
    for item in items:
        if isinstance(item, Letters):
            _add(
                parent, "path", d=_glyphs([item]).data, style=";".join(_paint(item.fill, item.stroke, False))
            )
        elif isinstance(item, Shape):
            _add(parent, "path", d=item.outline.data, style=";".join(_paint(*item[1:])))
        elif isinstance(item, Picture):
            link = f"data:image/{item.bitmap.kind};base64,{base64.b64encode(item.bitmap.data).decode()}"
            box = dict(zip(("x", "y", "width", "height"), map(str, item.box), strict=True))
            _add(parent, "image", href=link, preserveAspectRatio="none", **box)
        elif isinstance(item, Stamp):
            _draw(
                _group(parent, item.matrix, Clip(outlines.rectangle(*item.drawing.box)), 1),
                item.drawing.items,
            )
        elif isinstance(item, Group):
            _draw(_group(parent, item.matrix, item.clip, item.opacity), item.items)


def _group(parent: etree._Element, matrix: Matrix, clip: Clip | None, opacity: float) -> etree._Element:
    group = _add(parent, "g", transform=f"matrix({' '.join(map(str, matrix))})", opacity=str(opacity))
    if clip:
        name = f"outlined-{hash_text(describe_clip(clip))}"
        rule = f"clip-rule:{'evenodd' if clip.even_odd else 'nonzero'}"
        _add(_add(group, "clipPath", id=name), "path", d=clip.outline.data, style=rule)
        group.set("clip-path", f"url(#{name})")
    return group
