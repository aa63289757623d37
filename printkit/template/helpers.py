"""Gives templates the geometry for wheels, maps and tracks. Angles are degrees, clockwise from the top."""

import math
import random
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from printkit import limits
from printkit.codes import Code
from printkit.expressions.functions import check_pairs
from printkit.findings import Fault
from printkit.geometry import format_number
from printkit.template.hexagons import Hex, hex_grid, hex_patch, hexagon
from printkit.template.regions import Region, Spot, box


def _format_spot(spot: Spot) -> str:
    return f"{format_number(spot.x)} {format_number(spot.y)}"


def _as_spot(place: Any) -> Spot:
    """Read a point from a pair of numbers, from a row with `x` and `y`, or the centre of a box or hexagon."""
    if isinstance(place, Spot):
        return place
    if isinstance(place, Region | Hex):
        return place.centre if isinstance(place, Region) else Spot(place.x, place.y)
    return Spot(*place) if isinstance(place, list | tuple) else Spot(place["x"], place["y"])


def polar(radius: float, angle: float, centre: Any = (0, 0)) -> Spot:
    x, y = _as_spot(centre)
    return Spot(x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle)))


def bearing(start: Any, end: Any) -> float:
    (x1, y1), (x2, y2) = _as_spot(start), _as_spot(end)
    return math.degrees(math.atan2(x2 - x1, y1 - y2)) % 360


def distance(start: Any, end: Any) -> float:
    return math.dist(_as_spot(start), _as_spot(end))


def _arc_to(radius: float, start: float, end: float) -> str:
    # The arc is drawn in two halves, since one SVG arc cannot make a whole circle.
    turn = f"A{format_number(radius)} {format_number(radius)} 0 0 {int(end > start)} "
    return turn + _format_spot(polar(radius, (start + end) / 2)) + turn + _format_spot(polar(radius, end))


def arc(radius: float, start: float, end: float) -> str:
    return f"M{_format_spot(polar(radius, start))}{_arc_to(radius, start, end)}"


def sector(inner: float, outer: float, start: float, end: float) -> str:
    return f"{arc(outer, start, end)}L{_format_spot(polar(inner, end))}{_arc_to(inner, end, start)}Z"


def hatch(x: float, y: float, width: float, height: float, spacing: float = 1.5) -> str:
    """Return the path data of diagonal lines that fill a rectangle."""
    strokes = []
    for step in range(1, _checked_count((width + height) / spacing)):
        reach = step * spacing
        low = Spot(x + max(reach - height, 0), y + min(reach, height))
        strokes.append(
            f"M{_format_spot(low)}L{_format_spot(Spot(x + min(reach, width), y + max(reach - width, 0)))}"
        )
    return "".join(strokes)


def scatter(count: int, seed: int = 0) -> list[Spot]:
    """Return points strewn evenly from -1 to 1 on both axes. They are the same on every build."""
    draw = random.Random(seed).random
    return [Spot(2 * draw() - 1, 2 * draw() - 1) for _ in range(_checked_count(count))]


def spiral(count: int, start: float, sweep: float, spread: float = 0, seed: int = 0) -> list[Spot]:
    """Return points along an arm from the centre to radius 1. They thin out, and stray by `spread`."""
    draw = random.Random(seed).random
    spots = []
    for step in range(_checked_count(count)):
        along = step / count
        out = 1 - math.sqrt(1 - along) if spread else along
        x, y = polar(out, start + sweep * out**0.7)
        stray = spread * (0.6 + 2.4 * out * (1 - out))
        spots.append(
            Spot(x + stray * (draw() + draw() + draw() - 1.5), y + stray * (draw() + draw() + draw() - 1.5))
        )
    return spots


def spread_over(places: Iterable[Any], centre: Any, across: Any, down: Any) -> list[Spot]:
    """Map points of the unit square onto `centre`, with the square's axes along `across` and `down`."""
    (x, y), (a, b), (c, d) = _as_spot(centre), _as_spot(across), _as_spot(down)
    return [Spot(x + a * u + c * v, y + b * u + d * v) for u, v in map(_as_spot, places)]


def outside(places: Iterable[Any], boxes: Sequence[Sequence[float]]) -> list[Spot]:
    """Return the places that fall in none of the boxes. A box is given as x, y, width and height."""
    spots = [_as_spot(place) for place in places]
    check_pairs(len(spots) * len(boxes), "outside")
    # There may be thousands of places, so each box looks only at those in its columns.
    from_left = sorted(range(len(spots)), key=spots.__getitem__)
    xs, hidden = [spots[index].x for index in from_left], set[int]()
    for x, y, width, height in boxes:
        near = from_left[bisect_left(xs, x) : bisect_right(xs, width, key=lambda left: left - x)]
        hidden.update([index for index in near if 0 <= spots[index].y - y <= height])
    return [spot for index, spot in enumerate(spots) if index not in hidden]


def dots(places: Iterable[Any]) -> str:
    """Return path data with a dot at each place, to stroke with round caps."""
    return "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in map(_as_spot, places))


def _checked_count(count: float) -> int:
    if count > limits.SVG_ELEMENTS:
        raise Fault(Code.LIMIT, f"{count:,.0f} marks are too many", f"draw at most {limits.SVG_ELEMENTS:,}")
    return math.ceil(count)


FIGURES: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        arc,
        bearing,
        box,
        distance,
        dots,
        hatch,
        hex_grid,
        hex_patch,
        hexagon,
        outside,
        polar,
        scatter,
        sector,
        spiral,
        spread_over,
    )
}
