"""Geometry for templates that draw wheels, maps and tracks. Angles are degrees, clockwise from the top."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.expressions.functions import check_pairs
from printkit.findings import Fault
from printkit.geometry import format_number


class Spot(NamedTuple):
    x: float
    y: float


def _pair(spot: Spot) -> str:
    return f"{format_number(spot.x)} {format_number(spot.y)}"


def _spot(place: Any) -> Spot:
    """A pair of numbers, or a row with `x` and `y`."""
    if isinstance(place, Spot):
        return place
    return Spot(*place) if isinstance(place, list | tuple) else Spot(place["x"], place["y"])


def polar(radius: float, angle: float, centre: Any = (0, 0)) -> Spot:
    x, y = _spot(centre)
    return Spot(x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle)))


def bearing(start: Any, end: Any) -> float:
    (x1, y1), (x2, y2) = _spot(start), _spot(end)
    return math.degrees(math.atan2(x2 - x1, y1 - y2)) % 360


def distance(start: Any, end: Any) -> float:
    return math.dist(_spot(start), _spot(end))


def _arc_to(radius: float, start: float, end: float) -> str:
    # Two halves, since one SVG arc cannot make a whole circle.
    turn = f"A{format_number(radius)} {format_number(radius)} 0 0 {int(end > start)} "
    return turn + _pair(polar(radius, (start + end) / 2)) + turn + _pair(polar(radius, end))


def arc(radius: float, start: float, end: float) -> str:
    return f"M{_pair(polar(radius, start))}{_arc_to(radius, start, end)}"


def sector(inner: float, outer: float, start: float, end: float) -> str:
    return f"{arc(outer, start, end)}L{_pair(polar(inner, end))}{_arc_to(inner, end, start)}Z"


def hatch(x: float, y: float, width: float, height: float, spacing: float = 1.5) -> str:
    """Diagonal lines that fill a rectangle."""
    strokes = []
    for step in range(1, _bounded((width + height) / spacing)):
        reach = step * spacing
        low = Spot(x + max(reach - height, 0), y + min(reach, height))
        strokes.append(f"M{_pair(low)}L{_pair(Spot(x + min(reach, width), y + max(reach - width, 0)))}")
    return "".join(strokes)


def scatter(count: int, seed: int = 0) -> list[Spot]:
    """Places strewn evenly from -1 to 1 both ways, the same on every build."""
    draw = random.Random(seed).random
    return [Spot(2 * draw() - 1, 2 * draw() - 1) for _ in range(_bounded(count))]


def spiral(count: int, start: float, sweep: float, spread: float = 0, seed: int = 0) -> list[Spot]:
    """Places along an arm from the centre to radius 1. They thin out, and stray from it by `spread`."""
    draw = random.Random(seed).random
    spots = []
    for step in range(_bounded(count)):
        along = step / count
        out = 1 - math.sqrt(1 - along) if spread else along
        x, y = polar(out, start + sweep * out**0.7)
        stray = spread * (0.6 + 2.4 * out * (1 - out))
        spots.append(
            Spot(x + stray * (draw() + draw() + draw() - 1.5), y + stray * (draw() + draw() + draw() - 1.5))
        )
    return spots


def spread_over(places: Iterable[Any], centre: Any, across: Any, down: Any) -> list[Spot]:
    """Places of the unit square, with its two axes laid along `across` and `down`."""
    (x, y), (a, b), (c, d) = _spot(centre), _spot(across), _spot(down)
    return [Spot(x + a * u + c * v, y + b * u + d * v) for u, v in map(_spot, places)]


def outside(places: Iterable[Any], boxes: Sequence[Sequence[float]]) -> list[Spot]:
    """The places that fall in none of the boxes, each given as x, y, width and height."""
    spots = [_spot(place) for place in places]
    check_pairs(len(spots) * len(boxes), "outside")
    for x, y, width, height in boxes:
        spots = [spot for spot in spots if not (0 <= spot.x - x <= width and 0 <= spot.y - y <= height)]
    return spots


def dots(places: Iterable[Any]) -> str:
    """A path with a dot at each place, to stroke with round caps."""
    return "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in map(_spot, places))


def _bounded(count: float) -> int:
    if count > limits.SVG_ELEMENTS:
        raise Fault(Code.LIMIT, f"{count:,.0f} marks are too many", f"draw at most {limits.SVG_ELEMENTS:,}")
    return math.ceil(count)


FIGURES: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        arc,
        bearing,
        distance,
        dots,
        hatch,
        outside,
        polar,
        scatter,
        sector,
        spiral,
        spread_over,
    )
}
