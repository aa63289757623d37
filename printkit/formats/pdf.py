"""Writes drawings as PDF. Whatever is drawn more than once is stored once.

Things are told apart by what they hold, never by identity, so a kept drawing gives the bytes of a new one.
"""

import io
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from printkit import cache
from printkit.formats.pdf_fonts import EmbeddedFont
from printkit.formats.pdf_objects import Name, PdfFile, Reference
from printkit.formats.pdf_shadings import shadings
from printkit.geometry import IDENTITY, PT, Box, Matrix, format_number, union
from printkit.graphics.digest import describe_items, digest_of
from printkit.graphics.display_list import (
    Bitmap,
    Colour,
    Gradient,
    Group,
    Item,
    Letters,
    Outline,
    Picture,
    Shape,
    Stamp,
    Stroke,
    bounds,
)
from printkit.graphics.page import PrintedPage

_OPERATORS = str.maketrans({"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "})
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
_DUPLEX = {"duplex-long": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
# A shape with more segments than this is worth an object of its own: every tile of a board may show it.
_LONG_OUTLINE = 150
_WHITE = Colour(1, 1, 1)
# Resampling and filters round each channel by itself, which may part them by this many levels.
_GREY_WITHIN = 2
# Cards of one template repeat the same few numbers.
_number = lru_cache(maxsize=4096)(format_number)


def to_pdf(pages: Sequence[PrintedPage], title: str, language: str, turning: str | None = None) -> bytes:
    contents = [(digest_of(drawing), *rest) for drawing, *rest in pages]
    key = "pdf", contents, title, language, turning, os.environ.get("SOURCE_DATE_EPOCH")
    return cache.kept(key, lambda: _written(pages, title, language, turning))


def _written(pages: Sequence[PrintedPage], title: str, language: str, turning: str | None) -> bytes:
    # Simplex is left unsaid, since it could override the user's own choice.
    preferences: dict[str, object] = {"PrintScaling": Name("None"), "DisplayDocTitle": True}
    if turning in _DUPLEX:
        preferences["Duplex"] = Name(_DUPLEX[turning])
    uses = Counter(
        digest_of(item.drawing) for page in pages for item in page.drawing.items if isinstance(item, Stamp)
    )
    used_once = {digest for digest, count in uses.items() if count == 1}
    writer = _Writer(PdfFile(title, language, preferences), used_once)
    for drawing, bookmarks, links, trim, _ in pages:
        stream = _Stream(writer)
        upright = (1 / PT, 0, 0, -1 / PT, 0, drawing.height / PT)
        stream.code.append(_matrix(upright))
        stream.draw(drawing.items)
        for bookmark in bookmarks:
            writer.file.add_bookmark(bookmark.title, bookmark.level, (drawing.height - bookmark.top) / PT)
        areas = [(link.box.transformed(upright), link.page) for link in links]
        writer.file.add_page(
            drawing.width / PT,
            drawing.height / PT,
            stream.content(),
            stream.resources,
            areas,
            trim and trim.transformed(upright),
        )
    writer.file.label_pages([page.label for page in pages])
    return writer.file.to_bytes({font.name: font.embed(writer.file) for font in writer.fonts.values()})


class _Writer:
    """The writer holds the fonts, forms and images that the pages of one file share."""

    def __init__(self, file: PdfFile, used_once: set[str]) -> None:
        self.file, self.used_once = file, used_once
        self.fonts: dict[str, EmbeddedFont] = {}
        self.objects: dict[object, tuple[str, Reference]] = {}
        self._count = 0

    def form(
        self, key: object, items: Iterable[Item], box: Box, *, as_one: bool = False, is_shape: bool = False
    ) -> tuple[str, Reference]:
        """Store items once, as a named form. With `as_one`, opacity applies to the items together."""
        if key not in self.objects:
            stream = _Stream(self, in_form=is_shape)
            stream.draw(items)
            self.objects[key] = self.named(stream.as_form(box, {"I": True} if as_one else None))
        return self.objects[key]

    def named(self, reference: Reference) -> tuple[str, Reference]:
        self._count += 1
        return f"X{self._count - 1}", reference

    def image(self, bitmap: Bitmap) -> tuple[str, Reference]:
        from PIL import Image, ImageChops

        if bitmap.digest not in self.objects:
            image = Image.open(io.BytesIO(bitmap.data))
            entries: dict[str, object] = {
                "Subtype": Name("Image"),
                "Width": image.width,
                "Height": image.height,
                "BitsPerComponent": 8,
                "ColorSpace": Name("DeviceGray"),
            }
            if "A" in image.getbands():
                entries["SMask"] = self.file.add_stream(image.getchannel("A").tobytes(), entries)
            if bitmap.kind == "jpeg":
                data, is_grey, entries["Filter"] = bitmap.data, image.mode == "L", Name("DCTDecode")
            else:
                # A grey picture is written as grey, so that a printer uses black ink alone.
                colours, grey = image.convert("RGB"), image.convert("L")
                tint = ImageChops.difference(colours, grey.convert("RGB"))
                if "A" in image.getbands():  # The colour of what cannot be seen does not count.
                    tint = ImageChops.multiply(tint, image.getchannel("A").convert("RGB"))
                is_grey = not tint.point(lambda level: level > _GREY_WITHIN).getbbox()
                data = (grey if is_grey else colours).tobytes()
            if not is_grey:
                entries["ColorSpace"] = Name("DeviceRGB")
            self.objects[bitmap.digest] = self.named(self.file.add_stream(data, entries))
        return self.objects[bitmap.digest]


class _Stream:
    """A stream collects the content of one page or form."""

    def __init__(self, writer: _Writer, *, in_form: bool = False) -> None:
        self.writer, self.in_form = writer, in_form
        self.code: list[str] = []
        self.resources: dict[str, object] = {}
        self._named: dict[str, dict[str, object]] = {}
        # The fill and stroke in force are remembered, so that they are not set again.
        self._fill: Colour | None = None
        self._stroke: Stroke | None = None

    def content(self) -> bytes:
        return "\n".join(self.code).encode("ascii")

    def as_form(self, box: Box, group: dict[str, object] | None = None) -> Reference:
        entries: dict[str, object] = {
            "Subtype": Name("Form"),
            "BBox": [box.x, box.y, box.right, box.bottom],
            "Resources": self.resources,
        }
        if group:
            entries["Group"] = {"S": Name("Transparency"), **group}
        return self.writer.file.add_stream(self.content(), entries)

    def _add_resource(self, kind: str, name: str, value: object) -> str:
        self.resources[kind] = self._named.setdefault(kind, {})
        self._named[kind][name] = value
        return f"/{name}"

    def _draw_object(self, named: tuple[str, Reference]) -> str:
        return f"{self._add_resource('XObject', *named)} Do"

    def _opacity(self, fill: float, stroke: float) -> str:
        name = f"A{round(fill * 1000)}_{round(stroke * 1000)}"
        return self._add_resource("ExtGState", name, {"ca": round(fill, 3), "CA": round(stroke, 3)}) + " gs"

    def draw(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Letters | Shape) and _has_gradient(item):
                self._shaded(item)
            elif isinstance(item, Letters):
                self._paint(item, self._letters(item))
            elif isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Stamp):
                self._stamp(item)
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Picture):
                x, y, width, height = item.box
                flipped = _matrix((width, 0, 0, -height, x, y + height))
                self.code.append(f"q {flipped} {self._draw_object(self.writer.image(item.bitmap))} Q")

    def _nested(self, opening: str, items: Iterable[Item]) -> None:
        before = self._fill, self._stroke
        self.code.append(f"q {opening}")
        self.draw(items)
        self.code.append("Q")
        self._fill, self._stroke = before

    def _stamp(self, stamp: Stamp) -> None:
        drawing = stamp.drawing
        if digest_of(drawing) in self.writer.used_once:
            clip = f"0 0 {format_number(drawing.width)} {format_number(drawing.height)} re W n"
            self._nested(f"{_matrix(stamp.matrix)} {clip}", drawing.items)
        else:
            form = self.writer.form(digest_of(drawing), drawing.items, drawing.box)
            self.code.append(f"q {_matrix(stamp.matrix)} {self._draw_object(form)} Q")

    def _group(self, group: Group) -> None:
        opening = _matrix(group.matrix) if group.matrix != IDENTITY else ""
        if group.clip:
            clip = "W*" if group.clip.even_odd else "W"
            opening += f" {_path(group.clip.outline)} {clip} n"
        if group.opacity == 1 and not group.blend:
            self._nested(opening, group.items)
        elif box := union(map(bounds, group.items)):
            form = self.writer.form(
                describe_items(group.items), group.items, _with_overhang(box), as_one=True
            )
            if group.blend not in ("", "normal"):
                mode = group.blend.title().replace("-", "")
                opening += f" {self._add_resource('ExtGState', mode, {'BM': Name(mode)})} gs"
            self.code.append(
                f"q {opening} {self._opacity(group.opacity, group.opacity)} {self._draw_object(form)} Q"
            )

    def _shaded(self, item: Shape | Letters) -> None:
        """Paint a gradient through an item, which clips it, or masks it if the item is a stroke."""
        if item.fill and item.stroke:
            self.draw((item._replace(stroke=None), item._replace(fill=None)))
            return
        paint, box = item.stroke.colour if item.stroke else item.fill, bounds(item)
        assert paint and paint.gradient and box
        gradient, box = paint.gradient, _with_overhang(box)
        self.code.append("q")
        if item.stroke:
            white = item._replace(stroke=item.stroke._replace(colour=_WHITE))
            self._mask(lambda mask: mask.draw((white,)), box)
        elif isinstance(item, Letters):
            self.code.append(f"7 Tr {self._letters(item)}")
        else:
            self.code.append(f"{_path(item.outline)} W{'*' * item.even_odd} n")
        if gradient.is_opaque and paint.alpha == 1 and not item.stroke:
            self._shade(gradient)
        else:
            form = _Stream(self.writer)
            if not gradient.is_opaque:
                form._mask(lambda mask: mask._shade(gradient, of_opacity=True), box)
            colours = _Stream(self.writer)
            colours._shade(gradient)
            form._draw_as_one(colours, box)
            self.code.append(self._opacity(paint.alpha, paint.alpha))
            self._draw_as_one(form, box)
        self.code.append("Q")

    def _draw_as_one(self, inner: "_Stream", box: Box) -> None:
        self.code.append(self._draw_object(self.writer.named(inner.as_form(box, {"I": True}))))

    def _shade(self, gradient: Gradient, *, of_opacity: bool = False) -> None:
        self.code.append(f"{_linear_part(*gradient.matrix)} cm")
        for shading in shadings(gradient, of_opacity=of_opacity):
            name = f"S{len(self._named.get('Shading', ()))}"
            self.code.append(f"{self._add_resource('Shading', name, shading)} sh")

    def _mask(self, draw: Callable[["_Stream"], None], box: Box) -> None:
        """Let what follows show only as far as `draw` paints white."""
        draw(mask := _Stream(self.writer))
        soft = {"S": Name("Luminosity"), "G": mask.as_form(box, {"CS": Name("DeviceGray")})}
        name = f"M{len(self._named.get('ExtGState', ()))}"
        self.code.append(f"{self._add_resource('ExtGState', name, {'SMask': soft})} gs")

    def _shape(self, shape: Shape) -> None:
        if len(shape.outline.commands) > _LONG_OUTLINE and not self.in_form and (box := bounds(shape)):
            key = shape.outline.commands, shape.outline.numbers, *shape[1:]
            form = self.writer.form(key, (shape,), _with_overhang(box), is_shape=True)
            self.code.append(self._draw_object(form))
            return
        if shape.fill and shape.stroke and shape.stroke.colour.alpha < 1:
            # In one operation, PDF would show the paper through the stroke, where SVG shows the fill.
            self.draw((shape._replace(stroke=None), shape._replace(fill=None)))
            return
        self._paint(shape, _painted_path(shape))

    def _letters(self, letters: Letters) -> str:
        fonts, face, points = self.writer.fonts, letters.words[0].face, letters.size / PT
        if face.name not in fonts:
            fonts[face.name] = EmbeddedFont(face, f"F{len(fonts)}")
        self.resources["Font"] = self.writer.file.fonts
        font = fonts[face.name]
        shown = "".join([font.show(word) for word in letters.words]).replace("><", "")
        at = f"{_number(letters.x)} {_number(letters.y)}"
        code = f"BT/{font.name} {_number(points)} Tf .352778 0 0 -.352778 {at} Tm[{shown}]TJ ET"
        return f"q {2 if letters.fill else 1} Tr {code} Q" if letters.stroke else code

    def _paint(self, item: Shape | Letters, code: str) -> None:
        fill, stroke = item.fill, item.stroke
        if fill and fill != self._fill:
            self._fill = fill
            self.code.append(_colour(fill))
        if stroke and stroke != self._stroke:
            self._stroke = stroke
            self.code.append(_stroke(stroke))
        alphas = fill.alpha if fill else 1, stroke.colour.alpha if stroke else 1
        self.code.append(code if alphas == (1, 1) else f"q {self._opacity(*alphas)} {code} Q")


def _has_gradient(item: Shape | Letters) -> bool:
    return bool((item.fill and item.fill.gradient) or (item.stroke and item.stroke.colour.gradient))


def _painted_path(shape: Shape) -> str:
    operator = ("B" if shape.stroke else "f") + "*" * shape.even_odd if shape.fill else "S"
    return f"{_path(shape.outline)} {operator}"


def _with_overhang(box: Box) -> Box:
    """Grow a box to hold mitres, accents and tails, which `bounds` leaves out."""
    return box.grown(max(box.width, box.height))


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    return f"{_linear_part(*matrix[:4])} {_number(matrix[4])} {_number(matrix[5])} cm"


@lru_cache(maxsize=1024)
def _linear_part(*numbers: float) -> str:
    return " ".join([format_number(number, 6) for number in numbers])


@lru_cache(maxsize=4096)
def _path(outline: Outline) -> str:
    return outline.written(_OPERATORS)


@lru_cache(maxsize=256)
def _colour(colour: Colour) -> str:
    """Greys are written as greys, so that a printer uses black ink alone."""
    red, green, blue = colour[:3]
    return (
        f"{format_number(red)} g"
        if red == green == blue
        else f"{format_number(red)} {format_number(green)} {format_number(blue)} rg"
    )


@lru_cache(maxsize=256)
def _stroke(stroke: Stroke) -> str:
    # Some viewers lengthen a dash of no length, and so shift all that follow it.
    lengths = (format_number(dash or 0.001) for dash in stroke.dashes)
    dashes = f"[{' '.join(lengths)}]{format_number(stroke.dash_offset)} d"
    shape = (
        f"{_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j {format_number(stroke.miter_limit)} M"
    )
    return f"{_colour(stroke.colour).upper()} {format_number(stroke.width, 4)} w {shape} {dashes}"
