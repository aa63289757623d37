"""Builds and transforms the outlines of SVG's basic shapes and paths."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import Matrix, Point
from printkit.graphics.display_list import Outline

# For a quarter circle, a Bézier handle lies this share of the radius along the tangent.
_KAPPA = 0.5522847498
_FARTHEST = 1e9
# fontTools' parser would silently skip whatever this pattern does not match.
_PATH = re.compile(r"\s*(?:[Mm](?:[MmLlHhVvCcSsQqTtAaZz\d\s,.+-]|(?<=[\d.])[eE])*)?")

# The `dots` helper writes thousands of these, which the general parser reads ten times more slowly.
_DOTS = re.compile(r"(?:M-?\d{1,8}\.\d -?\d{1,8}\.\dh\.01)++")


class OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.commands: list[str] = []
        self.numbers: list[float] = []
        self._start: Point = (0, 0)

    def _add(self, command: str, *points: Point) -> None:
        if command in "LC":
            self._resume_after_close()
        self.commands.append(command)
        for x, y in points:
            self.numbers += float(x), float(y)

    def _moveTo(self, point: Point) -> None:
        self._start = point
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def _closePath(self) -> None:
        self._add("Z")

    def qCurveTo(self, *points: Point) -> None:
        self._resume_after_close()
        super().qCurveTo(*points)

    def _resume_after_close(self) -> None:
        """Start a new subpath after Z, since SVG lets a path go on from where the closed part began."""
        if self.commands[-1:] == ["Z"]:
            self.moveTo(self._start)

    def outline(self) -> Outline:
        return Outline("".join(self.commands), tuple(self.numbers))


@lru_cache(maxsize=8192)
def path(data: str) -> Outline:
    if _DOTS.fullmatch(data):
        xs_and_ys = [float(number) for number in data.replace("h.01", "").replace("M", " ").split()]
        places = zip(xs_and_ys[::2], xs_and_ys[1::2], strict=True)
        return lines([(x, y, x + 0.01, y) for x, y in places])
    pen = OutlinePen()
    try:
        parse_path(data, pen)
        if not _PATH.fullmatch(data) or not all(map(_FARTHEST.__gt__, map(abs, pen.numbers))):
            raise ValueError
    except (ValueError, IndexError, TypeError, AttributeError, ArithmeticError):
        shown = data if len(data) < 40 else data[:37] + "..."
        raise Fault(Code.SVG, f"the path '{shown}' cannot be read", "check its letters and numbers") from None
    return pen.outline()


@lru_cache(maxsize=8192)
def rectangle(x: float, y: float, width: float, height: float, rx: float = 0, ry: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if not (rx and ry):
        return Outline("MLLLZ", (x, y, right, y, right, bottom, x, bottom))
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return Outline(
        "MLCLCLCLCZ",
        (
            *(x + rx, y, right - rx, y),
            *(right - hx, y, right, y + hy, right, y + ry, right, bottom - ry),
            *(right, bottom - hy, right - hx, bottom, right - rx, bottom, x + rx, bottom),
            *(x + hx, bottom, x, bottom - hy, x, bottom - ry, x, y + ry),
            *(x, y + hy, x + hx, y, x + rx, y),
        ),
    )


@lru_cache(maxsize=8192)
def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    hx, hy = rx * _KAPPA, ry * _KAPPA
    return Outline(
        "MCCCCZ",
        (
            *(x + rx, y),
            *(x + rx, y + hy, x + hx, y + ry, x, y + ry),
            *(x - hx, y + ry, x - rx, y + hy, x - rx, y),
            *(x - rx, y - hy, x - hx, y - ry, x, y - ry),
            *(x + hx, y - ry, x + rx, y - hy, x + rx, y),
        ),
    )


def polyline(numbers: Sequence[float], closed: bool = False) -> Outline:
    points = len(numbers) // 2
    return Outline(("M" + "L" * (points - 1) + "Z" * closed) if points else "", tuple(numbers[: points * 2]))


def lines(segments: Iterable[tuple[float, float, float, float]]) -> Outline:
    numbers = tuple(number for segment in segments for number in segment)
    return Outline("ML" * (len(numbers) // 4), numbers)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    points = zip(outline.numbers[::2], outline.numbers[1::2], strict=True)
    return Outline(
        outline.commands, tuple(n for x, y in points for n in (a * x + c * y + e, b * x + d * y + f))
    )


def backwards(outline: Outline) -> Outline:
    from fontTools.pens.reverseContourPen import ReverseContourPen

    pen = OutlinePen()
    parse_path(outline.data, ReverseContourPen(pen))
    return pen.outline()


def joined(outlines: Sequence[Outline]) -> Outline:
    numbers = tuple(number for outline in outlines for number in outline.numbers)
    return Outline("".join(outline.commands for outline in outlines), numbers)


@cache
def _bezier_weights(steps: int) -> list[list[float]]:
    shares = [step / steps for step in range(1, steps + 1)]
    return [[math.comb(3, i) * t**i * (1 - t) ** (3 - i) for i in range(4)] for t in shares]


def along_curve(start: Point, numbers: Sequence[float], steps: int) -> list[Point]:
    """Return `steps` points along the curve of a C command, leaving out its start."""
    (x, y), (x1, y1, x2, y2, x3, y3) = start, numbers
    return [
        (a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3)
        for a, b, c, d in _bezier_weights(steps)
    ]


def flattened(outline: Outline) -> Iterator[Point]:
    """Yield points along an outline, close enough together to measure it and to set text on it."""
    start = here = (0.0, 0.0)
    for command, numbers in outline.segments():
        if command == "C":
            yield from along_curve(here, numbers, 48)[:-1]
        here = start if command == "Z" else (numbers[-2], numbers[-1])
        if command == "M":
            start = here
        yield here
