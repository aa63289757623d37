"""Works out exact odds for sums of dice."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Any

from printkit.codes import Code
from printkit.files.numbers import parse_number
from printkit.findings import Fault
from printkit.tables.values import Roll

_DICE = re.compile(r"\s*([1-9]\d?)?\s*[dD]\s*([1-9]\d{0,2})\s*", re.ASCII)


@lru_cache(maxsize=64)
def sums(dice: str) -> dict[int, Fraction]:
    """Return the chance of each sum of dice such as 2d6."""
    match = _DICE.fullmatch(dice)
    count, sides = (int(match[1] or 1), int(match[2])) if match else (0, 0)
    if not 0 < count * sides <= 1000:
        hint = "write them as 2d6 or d20; their highest sum can be 1,000"
        raise Fault(Code.DICE, f"'{dice}' is not a set of dice", hint, getattr(dice, "origin", None))
    ways = Counter({0: 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for total, number in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += number
    return {total: Fraction(number, sides**count) for total, number in sorted(ways.items())}


def as_roll(value: object) -> Roll | None:
    """Return the range of sums in a cell, typed or not. An empty cell or a dash gives None."""
    if value is None or str(value) in ("", "-", "–"):
        return None
    roll = Roll.parse(str(value))
    if roll is None:
        hint = "write one sum, or a range from low to high, such as 2-4"
        raise Fault(Code.DICE, f"'{value}' is not a dice roll", hint, getattr(value, "origin", None))
    return roll


def holds(holder: Any, item: object) -> bool:
    """Evaluate `item in holder`, where a number is in a cell if the cell's range of sums covers it."""
    if isinstance(holder, Roll) and isinstance(item, str) and (number := parse_number(item)) is not None:
        item = number
    if isinstance(item, int | float) and isinstance(holder, str | int | None):
        roll = as_roll(holder)
        return roll is not None and roll.low <= item <= roll.high
    return item in holder


class Holder:
    """A Holder wraps the right side of `in`, so that `holds` decides what Jinja would leave to Python."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __contains__(self, item: object) -> bool:
        return holds(self._value, item)


def exact_chance(value: object, dice: str) -> Fraction:
    roll = as_roll(value)
    shares = (share for total, share in sums(dice).items() if roll and roll.low <= total <= roll.high)
    return sum(shares, Fraction(0))
