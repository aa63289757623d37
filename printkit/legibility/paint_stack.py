"""Models a face as a stack of paint, to find what lies under each text and the colour at any point."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.geometry import IDENTITY, Box, Matrix, Point, invert, multiply, scale_of, union
from printkit.graphics import hit_test
from printkit.graphics.display_list import (
    Bitmap,
    Clip,
    Colour,
    Drawing,
    Group,
    Item,
    Picture,
    Shape,
    Stamp,
    bounds,
)
from printkit.graphics.gradients import colour_at
from printkit.svg.document import SetText

if TYPE_CHECKING:
    from PIL.Image import Image

Clips = tuple[tuple[Clip, Matrix], ...]
# A bitmap's colours are looked up in a copy whose longer side has at most this many pixels.
_THUMBNAIL = 400


class Layer(NamedTuple):
    item: Shape | Picture | Stamp
    matrix: Matrix
    opacity: float
    clips: Clips
    box: Box  # The box is in mm on the piece.


@dataclass(eq=False)
class StackedText:
    """A stacked text is a set text with its place in the stack of paint."""

    text: SetText
    level: int | None  # This many layers lie under the text. A text that is part of a bitmap has None.
    opacity: float = 1
    clips: Clips = ()

    @cached_property
    def marks(self) -> list[hit_test.Mark]:
        marks = hit_test.marks_of(self.text.items, self.text.matrix)
        return [mark for mark in marks if not self.clips or _is_inside_clips(self.clips, mark.point())]

    @cached_property
    def rough_boxes(self) -> list[Box]:
        return list(hit_test.rough_boxes(self.text.items, self.text.matrix))

    def may_touch(self, box: Box) -> bool:
        return self.text.reach.overlaps(box) and any(map(box.overlaps, self.rough_boxes))

    @cached_property
    def box(self) -> Box:
        """Return the box around the text's ink."""
        return union(mark.box for mark in self.marks) or self.text.printed.box

    def repeats(self, other: "StackedText") -> bool:
        """Return whether two texts are one text drawn twice, as for a shadow or an outline."""
        if self.text.printed.text != other.text.printed.text or not self.marks or not other.marks:
            return False
        ends = ((self.marks[at].point(), other.marks[at].point()) for at in (0, -1))
        return all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 0.3 * self.text.largest for a, b in ends)


class PaintStack:
    def __init__(self, drawing: Drawing, texts: Sequence[SetText] = ()) -> None:
        self.layers: list[Layer] = []
        self.texts: list[StackedText] = []
        self._waiting = {id(text.items[0]): text for text in texts}
        self._add(drawing.items, IDENTITY, 1, ())
        self.texts += [StackedText(text, None) for text in self._waiting.values()]

    def layers_under(self, stacked: StackedText) -> list[Layer]:
        """Return the layers that are painted before a text, and near it."""
        left, top, width, height = stacked.text.reach
        right, bottom = left + width, top + height
        return [
            layer
            for layer in self.layers[: stacked.level]
            if (box := layer.box).x < right and box.y < bottom
            if box.x + box.width > left and box.y + box.height > top
        ]

    def _add(self, items: Sequence[Item], matrix: Matrix, opacity: float, clips: Clips) -> None:
        at = 0
        while at < len(items):
            item = items[at]
            if text := self._waiting.pop(id(item), None):
                if opacity:
                    self.texts.append(StackedText(text, len(self.layers), opacity, clips))
                at += len(text.items)
                continue
            at += 1
            if isinstance(item, Group):
                inner = multiply(matrix, item.matrix)
                within = (*clips, (item.clip, inner)) if item.clip else clips
                self._add(item.items, inner, opacity * item.opacity, within)
            elif isinstance(item, Shape | Picture | Stamp) and (box := bounds(item)):
                box = box if matrix is IDENTITY else box.transformed(matrix)
                self.layers.append(Layer(item, matrix, opacity, clips, box))


@lru_cache(maxsize=256)
def _layers_of(drawing: Drawing) -> list[Layer]:
    return PaintStack(drawing).layers


def _is_inside_clips(clips: Clips, point: Point) -> bool:
    return all(
        hit_test.encloses(
            hit_test.contours_of(clip.outline), hit_test.moved(point, invert(matrix)), clip.even_odd
        )
        for clip, matrix in clips
    )


def paints_at(layers: Sequence[Layer], point: Point, thinnest: float) -> Iterator[Colour]:
    """Yield the paints at a point, topmost first. A line no wider than `thinnest` is no background."""
    for item, matrix, opacity, clips, box in reversed(layers):
        if not hit_test.box_contains(box, point) or not _is_inside_clips(clips, point):
            continue
        matrix = multiply(matrix, item.matrix) if isinstance(item, Stamp) else matrix
        if not (scale := scale_of(matrix)):
            continue
        local = hit_test.moved(point, invert(matrix))
        paints: Iterable[Colour] = ()
        if isinstance(item, Shape):
            paints = _shape_paints(item, local, thinnest / scale)
        elif isinstance(item, Picture):
            paints = _pixel(item, local)
        elif hit_test.box_contains(item.drawing.box, local):
            paints = paints_at(_layers_of(item.drawing), local, thinnest / scale)
        for paint in paints:
            yield paint if opacity == 1 else paint._replace(alpha=paint.alpha * opacity)


# Faces share their frames and often their texts, so the same points are probed again and again.
@lru_cache(maxsize=8192)
def _shape_paints(shape: Shape, point: Point, thinnest: float) -> list[Colour]:
    paints = []
    contours, stroke = hit_test.contours_of(shape.outline), shape.stroke
    if stroke and stroke.width > thinnest and hit_test.has_edge_near(contours, point, stroke.width / 2):
        paints.append(colour_at(stroke.colour, point))
    if shape.fill and hit_test.encloses(contours, point, shape.even_odd):
        paints.append(colour_at(shape.fill, point))
    return paints


def _pixel(picture: Picture, point: Point) -> Iterator[Colour]:
    box = picture.box
    if hit_test.box_contains(box, point):
        image = _thumbnail(picture.bitmap)
        x = min(int((point[0] - box.x) / box.width * image.width), image.width - 1)
        y = min(int((point[1] - box.y) / box.height * image.height), image.height - 1)
        pixel = image.getpixel((x, y))
        assert isinstance(pixel, tuple)
        red, green, blue, alpha = (level / 255 for level in pixel)
        yield Colour(red, green, blue, alpha)


@lru_cache(maxsize=8)
def _thumbnail(bitmap: Bitmap) -> "Image":
    from PIL import Image

    with Image.open(io.BytesIO(bitmap.data)) as image:
        image.thumbnail((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX, reducing_gap=1)
        return image.convert("RGBA")
