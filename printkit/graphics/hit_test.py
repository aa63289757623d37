"""Finds where ink really lies, by turning outlines into polygons to measure, probe and intersect."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from printkit.geometry import IDENTITY, Box, Matrix, Point, invert, multiply, scale_of, union
from printkit.graphics import outlines
from printkit.graphics.display_list import (
    Colour,
    Group,
    Item,
    Letters,
    Outline,
    Picture,
    Shape,
    Stamp,
    bounds,
)
from printkit.text.faces import FontFace
from printkit.text.shaping import Word

Contours = Sequence[Sequence[Point]]
Edge = tuple[Point, Point]
_WHITE = (1, 1, 1)
_CURVE_STEPS = 8


def moved(point: Point, matrix: Matrix) -> Point:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def box_contains(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height


@lru_cache(maxsize=2048)
def contours_of(outline: Outline) -> Contours:
    contours: list[list[Point]] = []
    for command, numbers in outline.segments():
        if command == "M":
            contours.append([(numbers[0], numbers[1])])
        elif command == "C":
            contours[-1] += outlines.along_curve(contours[-1][-1], numbers, _CURVE_STEPS)
        else:
            contours[-1].append(contours[-1][0] if command == "Z" else (numbers[0], numbers[1]))
    return contours


def encloses(contours: Contours, point: Point, even_odd: bool = False) -> bool:
    x, y = point
    winding = 0
    for contour in contours:
        x1, y1 = contour[-1]
        for x2, y2 in contour:
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
            x1, y1 = x2, y2
    return bool(winding % 2 if even_odd else winding)


def edges_of(contours: Contours) -> Iterator[Edge]:
    return (edge for contour in contours for edge in pairwise(contour))


def has_edge_near(contours: Contours, point: Point, reach: float) -> bool:
    """Return whether any edge of the contours comes within `reach` of a point."""
    left, top, right, bottom = point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach
    return any(
        _distance_to((a, b), point) <= reach
        for contour in contours
        for a, b in pairwise(contour)
        if (a[0] >= left or b[0] >= left) and (a[0] <= right or b[0] <= right)
        if (a[1] >= top or b[1] >= top) and (a[1] <= bottom or b[1] <= bottom)
    )


def _distance_to(edge: Edge, point: Point) -> float:
    (x1, y1), (x2, y2) = edge
    dx, dy = x2 - x1, y2 - y1
    along = ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (x1 + dx * along, y1 + dy * along))


def _box_around(contours: Contours) -> Box:
    xs, ys = zip(*chain.from_iterable(contours), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@lru_cache(maxsize=2048)
def extent_of(outline: Outline) -> Box:
    return _box_around(contours_of(outline))


@lru_cache(maxsize=2048)
def _glyph_outline(face: FontFace, glyph: int) -> Outline:
    """Return a glyph's outline in ems, with y running down."""
    pen = outlines.OutlinePen()
    face.font.draw_glyph_with_pen(glyph, pen)
    return outlines.transformed(pen.outline(), (1 / face.units, 0, 0, -1 / face.units, 0, 0))


@dataclass(eq=False)
class Mark:
    """A mark is one glyph, or one shape of an inline icon. `matrix` takes its outline to mm on the piece."""

    outline: Outline
    matrix: Matrix
    filled: bool
    spread: float  # The stroke reaches this many mm beyond the outline.
    even_odd: bool = False
    letters: Letters | None = None
    text: str = ""

    @property
    def extent(self) -> Box:
        return extent_of(self.outline)

    def point(self, across: float = 0.5, down: float = 0.5) -> Point:
        x, y, width, height = self.extent
        return moved((x + width * across, y + height * down), self.matrix)

    @cached_property
    def contours(self) -> Contours:
        return [[moved(point, self.matrix) for point in contour] for contour in contours_of(self.outline)]

    @cached_property
    def box(self) -> Box:
        _, shear, slant, *_ = self.matrix
        box = _box_around(self.contours) if shear or slant else self.extent.transformed(self.matrix)
        return box.grown(self.spread)

    def depth_into(self, other: "Mark") -> float:
        """Return how far two marks must move apart, along this mark's baseline or across it, to be clear."""
        own, theirs = self.extent, other.extent.transformed(multiply(invert(self.matrix), other.matrix))
        across = min(own.right - theirs.x, theirs.right - own.x)
        down = min(own.bottom - theirs.y, theirs.bottom - own.y)
        return min(across, down) * scale_of(self.matrix) + self.spread + other.spread

    def contact(self, other: "Mark") -> Point | None:
        """Return a point where both marks have ink, or None if they do not touch."""
        reach = self.spread + other.spread
        ours, theirs = self._edges_near(other), other._edges_near(self)
        for mark, edges in ((self, theirs), (other, ours)):
            for point, _ in edges if mark.filled else ():
                if encloses(mark.contours, point, mark.even_odd):
                    return point
        return next((a[0] for a in ours for b in theirs if _edges_meet(a, b, reach)), None)

    def _edges_near(self, other: "Mark") -> list[Edge]:
        box = other.box.grown(self.spread)
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return [
            (a, b)
            for a, b in edges_of(self.contours)
            if max(a[0], b[0]) >= left and min(a[0], b[0]) <= right
            if max(a[1], b[1]) >= top and min(a[1], b[1]) <= bottom
        ]


def _edges_meet(first: Edge, second: Edge, reach: float) -> bool:
    if _straddles(first, second) and _straddles(second, first):
        return True
    ends = ((first, second[0]), (first, second[1]), (second, first[0]), (second, first[1]))
    return reach > 0 and any(_distance_to(edge, point) < reach for edge, point in ends)


def _straddles(edge: Edge, line: Edge) -> bool:
    (x1, y1), (x2, y2) = line
    start, end = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in edge)
    return start * end < 0


def _is_ink(colour: Colour) -> bool:
    return colour[:3] != _WHITE


def _stroke_spread(item: Shape | Letters, matrix: Matrix) -> float:
    return item.stroke.width / 2 * scale_of(matrix) if item.stroke and _is_ink(item.stroke.colour) else 0


@lru_cache(maxsize=4096)
def _word_extent(word: Word) -> Box | None:
    return union(mark.box for mark in _glyph_marks(Letters((word,), 0, 0, 1, None), IDENTITY))


def rough_boxes(items: Iterable[Item], matrix: Matrix) -> Iterator[Box]:
    """Yield boxes that hold all the ink, a word at a time. They are far cheaper than `marks_of`."""
    for item in items:
        if isinstance(item, Letters):
            x, size, spread = item.x, item.size, _stroke_spread(item, matrix)
            for word in item.words:
                if extent := _word_extent(word):
                    yield extent.transformed(multiply(matrix, (size, 0, 0, size, x, item.y))).grown(spread)
                x += word.width * size
        elif isinstance(item, Group):
            yield from rough_boxes(item.items, multiply(matrix, item.matrix))
        elif box := bounds(item):
            yield box.transformed(matrix)


def marks_of(items: Iterable[Item], matrix: Matrix) -> Iterator[Mark]:
    for item in items:
        if isinstance(item, Letters):
            yield from _glyph_marks(item, matrix)
        elif isinstance(item, Group):
            yield from marks_of(item.items, multiply(matrix, item.matrix))
        elif isinstance(item, Stamp):
            placed = multiply(matrix, item.matrix)
            frame = Mark(outlines.rectangle(*item.drawing.box), placed, True, 0)
            marks = list(marks_of(item.drawing.items, placed))
            shown = [mark for mark in marks if mark.box.grown(0.1).overlaps(frame.box)]
            # An icon that is cropped by its own page reaches no further than that page.
            yield from shown if all(frame.box.grown(0.1).contains(mark.box) for mark in shown) else [frame]
        elif isinstance(item, Picture):
            yield Mark(outlines.rectangle(*item.box), matrix, True, 0)
        else:
            yield Mark(item.outline, matrix, bool(item.fill), _stroke_spread(item, matrix), item.even_odd)


def _glyph_marks(letters: Letters, matrix: Matrix) -> Iterator[Mark]:
    x, size, spread = letters.x, letters.size, _stroke_spread(letters, matrix)
    for word in letters.words:
        for glyph in word.glyphs:
            if (outline := _glyph_outline(word.face, glyph.id)).commands:
                placed = multiply(
                    matrix, (size, 0, 0, size, x + glyph.dx * size, letters.y - glyph.dy * size)
                )
                yield Mark(outline, placed, True, spread, letters=letters, text=glyph.text)
            x += glyph.advance * size
