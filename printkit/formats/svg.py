"""Writes a drawing as SVG, with its letters as outlines. Only this module touches svgwrite."""

import base64
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import svgwrite

from printkit.geometry import IDENTITY, Matrix, format_number
from printkit.graphics import hit_test, outlines
from printkit.graphics.digest import describe_clip, digest_of
from printkit.graphics.display_list import (
    Clip,
    Colour,
    Drawing,
    Gradient,
    Group,
    Item,
    Letters,
    Picture,
    Shape,
    Stamp,
    Stroke,
)
from printkit.producer import PRODUCER
from printkit.text.faces import FontFace


def to_svg(drawing: Drawing, title: str) -> bytes:
    width, height = format_number(drawing.width), format_number(drawing.height)
    document = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    document.set_desc(title=title, desc=f"Made with {PRODUCER}")
    _Writer(document).add(document, drawing.items)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document.tostring()}\n'.encode()


class _Writer:
    def __init__(self, document: Any) -> None:
        self.document = document
        self.links: dict[object, str] = {}

    def defined(self, key: object, make: Callable[[], Any]) -> str:
        """Return the link to an element in <defs>, which is made the first time that `key` is asked for."""
        if key not in self.links:
            element = make()
            element["id"] = f"d{len(self.links)}"
            self.links[key] = "#" + self.document.defs.add(element)["id"]
        return self.links[key]

    def add(self, parent: Any, items: Iterable[Item]) -> Any:
        for item in items:
            parent.add(self.element(item))
        return parent

    def element(self, item: Item) -> Any:
        document = self.document
        if isinstance(item, Shape):
            rule = {"fill-rule": "evenodd"} if item.even_odd else {}
            return document.path(item.outline.data, **self.paint(item.fill, item.stroke), **rule)
        if isinstance(item, Letters):
            return self.letters(item)
        if isinstance(item, Stamp):
            whole = Group(item.drawing.items, clip=Clip(outlines.rectangle(*item.drawing.box)))
            return document.use(
                self.defined(digest_of(item.drawing), lambda: self.element(whole)),
                transform=_matrix(item.matrix),
            )
        if isinstance(item, Picture):
            link = self.defined(item.bitmap.digest, lambda: self.image(item))
            x, y, width, height = item.box
            return document.use(link, transform=_matrix((width, 0, 0, height, x, y)))
        group = self.add(document.g(), item.items)
        if item.matrix != IDENTITY:
            group["transform"] = _matrix(item.matrix)
        if item.opacity < 1:
            group["opacity"] = format_number(item.opacity)
        if item.blend:
            group["style"] = f"isolation:isolate;mix-blend-mode:{item.blend}"
        if clip := item.clip:
            group["clip-path"] = f"url({self.defined(describe_clip(clip), lambda: self.clip_path(clip))})"
        return group

    def paint(self, fill: Colour | None, stroke: Stroke | None) -> dict[str, str]:
        paint = _paint(fill, stroke)
        for name, colour in (("fill", fill), ("stroke", stroke and stroke.colour)):
            if colour and (gradient := colour.gradient):
                paint[name] = f"url({self.defined(gradient, partial(self.gradient, gradient))})"
        return paint

    def gradient(self, gradient: Gradient) -> Any:
        start, end = gradient.start, gradient.end
        if gradient.is_radial:
            element = self.document.radialGradient(end[:2], end[2], start[:2], fr=start[2])
        else:
            element = self.document.linearGradient(start[:2], end[:2])
        element.update({"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(gradient.matrix)})
        for offset, colour in gradient.stops:
            element.add_stop_color(format_number(offset, 6), colour.hex, format_number(colour.alpha))
        return element

    def clip_path(self, clip: Clip) -> Any:
        element = self.document.clipPath()
        element.add(
            self.document.path(clip.outline.data, clip_rule="evenodd" if clip.even_odd else "nonzero")
        )
        return element

    def image(self, picture: Picture) -> Any:
        data = f"data:image/{picture.bitmap.kind};base64,{base64.b64encode(picture.bitmap.data).decode()}"
        return self.document.image(data, size=(1, 1), preserveAspectRatio="none")

    def letters(self, letters: Letters) -> Any:
        face = letters.words[0].face
        scale, stroke = letters.size / face.units, letters.stroke
        if stroke:
            dashes, offset = tuple(dash / scale for dash in stroke.dashes), stroke.dash_offset / scale
            stroke = stroke._replace(width=stroke.width / scale, dashes=dashes, dash_offset=offset)
        matrix = scale, 0, 0, -scale, letters.x, letters.y
        if any(paint and paint.gradient for paint in (letters.fill, stroke and stroke.colour)):
            # A glyph that is placed by <use> would take the gradient along with it.
            marks = hit_test.marks_of([letters], IDENTITY)
            outline = outlines.joined([outlines.transformed(mark.outline, mark.matrix) for mark in marks])
            return self.document.path(outline.data or "M0 0", **self.paint(letters.fill, letters.stroke))
        group = self.document.g(transform=_matrix(matrix), role="img", **_paint(letters.fill, stroke))
        words = reversed(letters.words) if letters.words[0].rtl else letters.words
        group["aria-label"] = "".join(word.text for word in words)
        pen = 0.0
        for glyph in (glyph for word in letters.words for glyph in word.glyphs):
            if not glyph.text.isspace():
                at = format_number((pen + glyph.dx) * face.units, 1), format_number(glyph.dy * face.units, 1)
                group.add(self.document.use(self.glyph(face, glyph.id), insert=at))
            pen += glyph.advance
        return group

    def glyph(self, face: FontFace, glyph: int) -> str:
        def make() -> Any:
            pen = outlines.OutlinePen()
            face.font.draw_glyph_with_pen(glyph, pen)
            return self.document.path(pen.outline().data or "M0 0")

        return self.defined((face.name, glyph), make)


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join(format_number(number, 7) for number in matrix)})"


def _paint(fill: Colour | None, stroke: Stroke | None) -> dict[str, str]:
    paint = {"fill": fill.hex if fill else "none"}
    if fill and fill.alpha < 1:
        paint["fill-opacity"] = format_number(fill.alpha)
    if stroke:
        paint |= {"stroke": stroke.colour.hex, "stroke-width": format_number(stroke.width, 4)}
        optional = {
            "stroke-opacity": (format_number(stroke.colour.alpha), "1"),
            "stroke-linecap": (stroke.cap, "butt"),
            "stroke-linejoin": (stroke.join, "miter"),
            "stroke-miterlimit": (format_number(stroke.miter_limit), "4"),
            "stroke-dasharray": (" ".join(map(format_number, stroke.dashes)), ""),
            "stroke-dashoffset": (format_number(stroke.dash_offset), "0"),
        }
        paint |= {name: value for name, (value, default) in optional.items() if value != default}
    return paint
