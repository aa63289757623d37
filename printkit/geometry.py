"""Works with lengths, boxes and matrices. Lengths are millimetres, and y runs down the page."""

import math
import re
from collections.abc import Iterable
from operator import add
from typing import NamedTuple

PT = 25.4 / 72
PX = 25.4 / 96
MM_PER = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": PT, "pc": 12 * PT, "px": PX, "q": 0.25}
# Pieces that fit a page exactly must not lose it to rounding.
TOLERANCE = 0.01

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

_LENGTH = re.compile(r"\s*([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+))\s*([a-z]*)\s*")


def parse_length(text: str, unit: str = "mm") -> float | None:
    """Return the millimetres in '6.35', '6,35 mm' or '0.25in', or None if the text is no length."""
    match = _LENGTH.fullmatch(text.lower())
    if not match or (match[2] or unit) not in MM_PER:
        return None
    length = float(match[1].replace(",", ".")) * MM_PER[match[2] or unit]
    return length if math.isfinite(length) else None


def parse_size(text: str) -> tuple[float, float] | None:
    """Return the width and height of '63x88' or '8.5 x 14 in' in millimetres, or None."""
    if match := re.fullmatch(
        r"\s*([\d.,]+\s*(?:mm|cm|in|pt)?)\s*[x×]\s*([\d.,]+\s*([a-z]*))\s*", text.lower()
    ):
        width, height = parse_length(match[1], match[3] or "mm"), parse_length(match[2])
        return (width, height) if width and height else None
    return None


def format_number(number: float, places: int = 3) -> str:
    """Write a number for a file or a message, with no exponent and no trailing zero."""
    text = f"{number:#.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        """Return whether two boxes share an area. Boxes that only touch do not overlap."""
        x, y, width, height = self
        left, top, across, down = other
        return (
            x < left + across - TOLERANCE
            and left < x + width - TOLERANCE
            and y < top + down - TOLERANCE
            and top < y + height - TOLERANCE
        )

    def contains(self, other: "Box") -> bool:
        x, y, width, height = self
        left, top, across, down = other
        return (
            left >= x - TOLERANCE
            and top >= y - TOLERANCE
            and left + across <= x + width + TOLERANCE
            and top + down <= y + height + TOLERANCE
        )

    def transformed(self, matrix: Matrix) -> "Box":
        """Return the upright box that encloses this box after a transformation."""
        a, b, c, d, e, f = matrix
        x, y, width, height = self
        if not (b or c) and a > 0 and d > 0 and width >= 0 and height >= 0:
            return Box(a * x + e, d * y + f, a * width, d * height)
        return Box(
            a * x + c * y + e + min(a * width, 0) + min(c * height, 0),
            b * x + d * y + f + min(b * width, 0) + min(d * height, 0),
            abs(a * width) + abs(c * height),
            abs(b * width) + abs(d * height),
        )


def union(boxes: Iterable[Box | None]) -> Box | None:
    known = [box for box in boxes if box is not None]
    if not known:
        return None
    xs, ys, widths, heights = zip(*known, strict=True)
    x, y = min(xs), min(ys)
    return Box(x, y, max(map(add, xs, widths)) - x, max(map(add, ys, heights)) - y)


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    """Return the matrix that applies `inner`, then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f)


def invert(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c
    return (d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)


def translation(x: float, y: float, scale: float = 1) -> Matrix:
    return (scale, 0, 0, scale, x, y)


def rotation(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Return the matrix that turns clockwise about the origin, then moves to (x, y)."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return (cos, sin, -sin, cos, x, y)


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
