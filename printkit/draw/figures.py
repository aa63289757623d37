"""Geometry for templates that draw wheels, maps and tracks. Angles are degrees, clockwise from the top."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from printkit import limits
from printkit.findings import Fault
from printkit.geometry import short


class Spot(NamedTuple):
    x: float
    y: float


def _pair(spot: Spot) -> str:
    return f"{short(spot.x)} {short(spot.y)}"


def _spot(place: Any) -> Spot:
    """A pair of numbers, or a row with `x` and `y`."""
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
    turn = f"A{short(radius)} {short(radius)} 0 0 {int(end > start)} "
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


def scatter(count: int, seed: int = 0) -> list[tuple[float, float, float]]:
    """Random triples, the same on every build: one even from 0 to 1, then two bell-shaped about 0."""
    draw = random.Random(seed).random

    def bell() -> float:
        return (draw() + draw() + draw() - 1.5) * 2

    return [(draw(), bell(), bell()) for _ in range(_bounded(count))]


def dots(places: Iterable[Any], clear: Sequence[Sequence[float]] = ()) -> str:
    """A path with a dot at each place, to stroke with round caps. None falls in a `clear` box."""
    spots = (_spot(place) for place in places)
    kept = (s for s in spots if not any(0 <= s.x - x <= w and 0 <= s.y - y <= h for x, y, w, h in clear))
    return "".join(f"M{short(spot.x, 1)} {short(spot.y, 1)}h.01" for spot in kept)


def _bounded(count: float) -> int:
    if count > limits.SVG_ELEMENTS:
        raise Fault("limit", f"{count:,.0f} marks are too many", f"draw at most {limits.SVG_ELEMENTS:,}")
    return math.ceil(count)


FIGURES: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (arc, bearing, distance, dots, hatch, polar, scatter, sector)
}
