"""Turns a set text into SVG paths, since the rasteriser cannot wrap or shrink a text, nor set icons in it."""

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
from printkit.svg.text.positions import POSITIONS


def outline_text(text: etree._Element, items: Sequence[Item], style: Style) -> None:
    """Turn the element into a group, which keeps its transform, its effects and its gradient."""
    own = style.fill, style.stroke
    plain = [item for item in items if isinstance(item, Letters) and (item.fill, item.stroke) == own]
    text.tag, text.text, text[:] = _namespaced_tag(text, "g"), None, []
    for name in {*POSITIONS, "rotate"}.intersection(text.keys()):
        del text.attrib[name]
    # The glyphs form one path, so that a gradient runs across the whole text.
    _add_child(text, "path", d=_glyph_outlines(plain).data, style="fill-rule:nonzero;marker:none")
    merged = set(map(id, plain))
    _add_items(text, [item for item in items if id(item) not in merged])


def _namespaced_tag(beside: etree._Element, name: str) -> str:
    return etree.QName(etree.QName(beside).namespace, name).text


def _add_child(parent: etree._Element, name: str, **values: str) -> etree._Element:
    return etree.SubElement(parent, _namespaced_tag(parent, name), values)


def _glyph_outlines(letters: Iterable[Letters]) -> Outline:
    marks = hit_test.marks_of(letters, IDENTITY)
    return outlines.joined([outlines.transformed(mark.outline, mark.matrix) for mark in marks])


def _paint_declarations(fill: Colour | None, stroke: Stroke | None, even_odd: bool) -> Iterator[str]:
    yield f"marker:none;fill-rule:{'evenodd' if even_odd else 'nonzero'}"
    for name, colour in (("fill", fill), ("stroke", stroke.colour if stroke else None)):
        yield (
            f"{name}:{colour.link or colour.hex};{name}-opacity:{colour.alpha}" if colour else f"{name}:none"
        )
    if stroke:
        yield f"stroke-width:{stroke.width};stroke-linecap:{stroke.cap};stroke-linejoin:{stroke.join}"
        yield f"stroke-dasharray:{' '.join(map(str, stroke.dashes)) or 'none'}"


def _add_items(parent: etree._Element, items: Iterable[Item]) -> None:
    for item in items:
        if isinstance(item, Letters):
            _add_child(
                parent,
                "path",
                d=_glyph_outlines([item]).data,
                style=";".join(_paint_declarations(item.fill, item.stroke, False)),
            )
        elif isinstance(item, Shape):
            _add_child(parent, "path", d=item.outline.data, style=";".join(_paint_declarations(*item[1:])))
        elif isinstance(item, Picture):
            link = f"data:image/{item.bitmap.kind};base64,{base64.b64encode(item.bitmap.data).decode()}"
            box = dict(zip(("x", "y", "width", "height"), map(str, item.box), strict=True))
            _add_child(parent, "image", href=link, preserveAspectRatio="none", **box)
        elif isinstance(item, Stamp):
            _add_items(
                _add_group(parent, item.matrix, Clip(outlines.rectangle(*item.drawing.box)), 1),
                item.drawing.items,
            )
        elif isinstance(item, Group):
            _add_items(_add_group(parent, item.matrix, item.clip, item.opacity), item.items)


def _add_group(parent: etree._Element, matrix: Matrix, clip: Clip | None, opacity: float) -> etree._Element:
    group = _add_child(parent, "g", transform=f"matrix({' '.join(map(str, matrix))})", opacity=str(opacity))
    if clip:
        name = f"outlined-{hash_text(describe_clip(clip))}"
        rule = f"clip-rule:{'evenodd' if clip.even_odd else 'nonzero'}"
        _add_child(_add_child(group, "clipPath", id=name), "path", d=clip.outline.data, style=rule)
        group.set("clip-path", f"url(#{name})")
    return group
