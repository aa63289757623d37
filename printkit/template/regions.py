"""Gives templates boxes that they can cut into parts, so that each region of a piece is named once."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.geometry import TOLERANCE, format_number

_SHARE = re.compile(r"(\d*\.?\d*)\*")


class Spot(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return _written(self)


class Region(NamedTuple):
    """A region prints as "x y width height", which is what `data-box` and `viewBox` take."""

    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        return _written(self)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Spot:
        return Spot(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def center(self) -> Spot:
        return self.centre

    def inset(self, *sides: float) -> "Region":
        """Take one to four lengths off the sides, in the order of CSS: top, right, bottom, left."""
        if not 1 <= len(sides) <= 4:
            raise Fault(Code.EXPRESSION, "inset takes one to four lengths", "write inset(3), or inset(3, 5)")
        top, right, bottom, left = (*sides, sides[1]) if len(sides) == 3 else (sides * 4)[:4]
        return box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def rows(self, *parts: Any, gap: float = 0) -> list["Region"]:
        return [
            Region(self.x, self.y + at, self.width, size) for at, size in _divided(self.height, parts, gap)
        ]

    def columns(self, *parts: Any, gap: float = 0) -> list["Region"]:
        return [
            Region(self.x + at, self.y, size, self.height) for at, size in _divided(self.width, parts, gap)
        ]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Region"]:
        """Return equal cells in reading order."""
        _checked_count(columns * rows)
        return [cell for row in self.rows(rows, gap=gap) for cell in row.columns(columns, gap=gap)]

    def middle(self, width: float, height: float | None = None) -> "Region":
        """Return a box of the given size about the same centre. It is square if no height is given."""
        (x, y), height = self.centre, width if height is None else height
        return box(x - width / 2, y - height / 2, width, height)


def box(*measures: float) -> Region:
    """Return a region from its x, y, width and height, or from its width and height alone."""
    if len(measures) not in (2, 4):
        raise Fault(
            Code.EXPRESSION, "a box takes two or four lengths", "write box(63, 88) or box(5, 5, 53, 20)"
        )
    region = Region(*(0, 0, *(measure + 0 for measure in measures))[-4:])
    if min(region.width, region.height) <= 0:
        size = " x ".join(format_number(side, 1) for side in region[2:])
        raise Fault(Code.WRONG_VALUE, f"this box has no room left: {size}", "take less off it, or enlarge it")
    return region


def _written(numbers: Sequence[float]) -> str:
    return " ".join(format_number(number, 4) for number in numbers)


def _checked_count(count: Any) -> int:
    if count != int(count) or not 1 <= count <= limits.RANGE:
        hint = f"give a whole number from 1 to {limits.RANGE:,}, or each part's length, as in rows(10, '*')"
        raise Fault(Code.WRONG_VALUE, f"a box cannot be cut into {count} equal parts", hint)
    return int(count)


def _divided(whole: float, parts: Sequence[Any], gap: float) -> list[tuple[float, float]]:
    """Return each part's start and length. A part is a length, or a share such as '*' or '2*'."""
    if len(parts) == 1 and not isinstance(parts[0], str):
        parts = parts[0] if isinstance(parts[0], list | tuple) else ["*"] * _checked_count(parts[0])
    shares = [_share_of(part) for part in parts]
    fixed = sum(part for part, share in zip(parts, shares, strict=True) if not share) + gap * (len(parts) - 1)
    if (spare := whole - fixed) < (TOLERANCE if any(shares) else -TOLERANCE):
        message = (
            f"these parts and gaps take {format_number(fixed, 1)}, and the box has {format_number(whole, 1)}"
        )
        raise Fault(Code.WRONG_VALUE, message, "shorten a part or the gap, or enlarge the box")
    divided, at, all_shares = [], 0.0, sum(shares)
    for part, share in zip(parts, shares, strict=True):
        divided.append((at, size := spare * share / all_shares if share else part + 0))
        at += size + gap
    return divided


def _share_of(part: Any) -> float:
    if isinstance(part, int | float) and part > 0:
        return 0
    if (share := _SHARE.fullmatch(str(part))) and share[1] != "." and float(share[1] or 1):
        return float(share[1] or 1)
    hint = "write a length above 0, or '*' for what is left"
    raise Fault(Code.WRONG_VALUE, f"'{part}' is no part of a box", hint)
