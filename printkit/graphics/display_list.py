"""Defines the display list: the items that a drawing is made of, whatever format it is written in.

Outlines, drawings and bitmaps are shared, so writers can store each once.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from printkit.geometry import IDENTITY, Box, Matrix, multiply, union
from printkit.text.shaping import Word

_OPERANDS = {"M": 2, "L": 2, "C": 6, "Z": 0}
_AS_SVG = {ord(command): command + "%.3f " * count for command, count in _OPERANDS.items()}
_SEGMENTS_PER_ELEMENT = 20
_width_of = attrgetter("width")


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1
    # A gradient is painted in place of the colour, which is its mean. The opacity applies to both.
    gradient: "Gradient | None" = None
    link: str = ""  # This names a gradient until the size of what it paints is known.

    @classmethod
    def from_hex(cls, code: str) -> "Colour":
        red, green, blue = (int(code[at : at + 2], 16) / 255 for at in (1, 3, 5))
        return cls(red, green, blue)

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(channel * 255):02x}" for channel in self[:3])


BLACK = Colour(0, 0, 0)


class Stop(NamedTuple):
    offset: float
    colour: Colour


class Gradient(NamedTuple):
    """A gradient runs between two circles, each an x, a y and a radius. A linear one has no radii."""

    start: tuple[float, float, float]
    end: tuple[float, float, float]
    stops: tuple[Stop, ...]  # The offsets run from 0 to 1.
    matrix: Matrix  # The matrix takes the circles to the coordinates of what is painted.

    @property
    def is_radial(self) -> bool:
        return self.end[2] > 0

    def circle_at(self, share: float) -> tuple[float, float, float]:
        x, y, radius = (
            start + (end - start) * share for start, end in zip(self.start, self.end, strict=True)
        )
        return x, y, radius

    @property
    def is_opaque(self) -> bool:
        return all(colour.alpha == 1 for _, colour in self.stops)


@dataclass(frozen=True, eq=False)
class Outline:
    commands: str  # Each letter is a path command: M, L, C or Z.
    numbers: tuple[float, ...]

    def segments(self) -> Iterator[tuple[str, tuple[float, ...]]]:
        at = 0
        for command in self.commands:
            yield command, self.numbers[at : at + _OPERANDS[command]]
            at += _OPERANDS[command]

    @cached_property
    def data(self) -> str:
        """Return the outline as SVG path data."""
        return self.written(_AS_SVG)

    def written(self, forms: Mapping[int, str]) -> str:
        """Write the outline with one format string for each command, in which every number is '%.3f '.

        Trailing zeros are dropped as `format_number` drops them, but from the whole text at once.
        """
        text = self.commands.translate(forms) % self.numbers
        return text.replace("00 ", " ").replace("0 ", " ").replace(". ", " ").replace("-0 ", "0 ").rstrip()

    @cached_property
    def bounds(self) -> Box:
        xs, ys = self.numbers[::2] or (0,), self.numbers[1::2] or (0,)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def weight(self) -> int:
        """Return how many extra elements a long outline counts as, towards the drawing limits."""
        return len(self.commands) // _SEGMENTS_PER_ELEMENT


class Stroke(NamedTuple):
    colour: Colour
    width: float
    cap: str = "butt"
    join: str = "miter"
    dashes: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 4


class Shape(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class Letters(NamedTuple):
    """This item sets words of one face one after another, from a point on their baseline."""

    words: tuple[Word, ...]
    x: float
    y: float
    size: float
    fill: Colour | None
    stroke: Stroke | None = None

    @property
    def width(self) -> float:
        return sum(map(_width_of, self.words)) * self.size


class Clip(NamedTuple):
    outline: Outline
    even_odd: bool = False


class Group(NamedTuple):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Clip | None = None  # The clip is in the items' own coordinates.
    opacity: float = 1
    # A group that has a blend mode, even "normal", is painted by itself first and then onto the page.
    blend: str = ""


class PictureSource(NamedTuple):
    """A picture source names a bitmap's file, and gives the file's size in pixels."""

    name: str
    width: int
    height: int


@dataclass(frozen=True, eq=False, repr=False)
class Bitmap:
    data: bytes
    kind: str  # The kind is "png" or "jpeg".
    source: PictureSource | None = None  # A rasterised effect has no source.
    kept_under: object = None  # This is the key of the bitmap's own entry in the cache, if it has one.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Box


@dataclass(frozen=True, eq=False, repr=False)
class Drawing:
    """A drawing holds items on a page of a given size. Nothing shows outside that page."""

    items: tuple["Item", ...]
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def weight(self) -> int:
        """Return how many elements the drawing shows, counting those of the drawings stamped in it."""
        return sum(map(_weight, self.items))

    @cached_property
    def photos(self) -> list[tuple[Picture, Matrix]]:
        return list(photos_in(self.items, IDENTITY))


class Stamp(NamedTuple):
    drawing: Drawing
    matrix: Matrix


Item = Shape | Letters | Group | Picture | Stamp


def grouped(
    items: list[Item],
    matrix: Matrix = IDENTITY,
    clip: Clip | None = None,
    opacity: float = 1,
    blend: str = "",
) -> list[Item]:
    plain = matrix == IDENTITY and clip is None and opacity == 1 and not blend
    return items if plain or not items else [Group(tuple(items), matrix, clip, opacity, blend)]


def _weight(item: Item) -> int:
    if isinstance(item, Group):
        return sum(map(_weight, item.items))
    if isinstance(item, Stamp):
        return item.drawing.weight
    return 1 + item.outline.weight if isinstance(item, Shape) else 1


def bounds(item: Item) -> Box | None:
    if isinstance(item, Shape):
        return item.outline.bounds.grown(item.stroke.width / 2 if item.stroke else 0)
    if isinstance(item, Letters):
        return Box(item.x, item.y - 0.78 * item.size, item.width, item.size)
    if isinstance(item, Picture):
        return item.box
    if isinstance(item, Stamp):
        return item.drawing.box.transformed(item.matrix)
    inner = union(map(bounds, item.items))
    return inner and inner.transformed(item.matrix)


def photos_in(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Picture, Matrix]]:
    """Yield the pictures that come from bitmap files, however deep they lie, each with its matrix."""
    for item in items:
        if isinstance(item, Picture) and item.bitmap.source:
            yield item, matrix
        elif isinstance(item, Group):
            yield from photos_in(item.items, multiply(matrix, item.matrix))
        elif isinstance(item, Stamp):
            for picture, inner in item.drawing.photos:
                yield picture, multiply(multiply(matrix, item.matrix), inner)


def is_visible(items: Iterable[Item], window: Box, matrix: Matrix = IDENTITY) -> bool:
    """Return whether any item shows in the window."""
    return any(
        is_visible(item.items, window, multiply(matrix, item.matrix))
        if isinstance(item, Group)
        else any(cropped((item,), window, matrix))
        for item in items
    )


def cropped(items: Iterable[Item], window: Box, matrix: Matrix = IDENTITY) -> Iterator[Item]:
    """Yield the items that show in the window."""
    for item in items:
        if isinstance(item, Group):
            if kept := tuple(cropped(item.items, window, multiply(matrix, item.matrix))):
                yield item._replace(items=kept)
        elif (box := bounds(item)) and box.transformed(matrix).grown(0.1).overlaps(window):
            yield item
