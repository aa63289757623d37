"""Defines the single values that templates and expressions see."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any, Self

from printkit.codes import Code
from printkit.files.nodes import QUOTE_HINT
from printkit.files.numbers import SAVED_TRUTHS, parse_number, parse_whole
from printkit.findings import Fault, Origin
from printkit.wording.text import Text

_ROLL = re.compile(r"(\d{1,6})(?:\s*(?:[-–—−]|\.\.)\s*(\d{1,6}))?", re.ASCII)


class _Flag(Text):
    """A _Flag is an untyped true or false, which counts as a boolean and prints as it was typed."""

    __slots__ = ()
    __hash__ = Text.__hash__

    def __bool__(self) -> bool:
        return SAVED_TRUTHS.get(self, self.lower() == "true")

    def __eq__(self, other: object) -> bool:
        return bool(self) is other if isinstance(other, bool) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Roll(str):
    """A Roll is an inclusive range of dice sums, such as 2-4."""

    __slots__ = ("high", "low")
    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _ROLL.fullmatch(text)
        if not match or int(match[1]) > int(match[2] or match[1]):
            return None
        low, high = int(match[1]), int(match[2] or match[1])
        self = cls(str(low) if low == high else f"{low}-{high}")
        self.low, self.high = low, high
        return self


class Spelled:
    """A Spelled value is an untyped number, which counts as a number and prints as it was typed."""

    text: Text

    def __str__(self) -> str:
        return str(self.text)


class _SpelledInt(Spelled, int):
    pass


class _SpelledFloat(Spelled, float):
    pass


class Shown(Spelled):
    """A Shown value is a workbook's number, which counts as it is stored and prints as its cell shows it."""


class _ShownInt(Shown, int):
    pass


class _ShownFloat(Shown, float):
    pass


def shown_as(number: int | float, text: Text) -> Shown:
    shown = _ShownInt(number) if isinstance(number, int) else _ShownFloat(number)
    shown.text = text
    return shown


class LocatedList(list[Any]):
    """A LocatedList knows where the list and each of its items are written."""

    def __init__(self, items: Iterable[Any], origin: Origin, origins: list[Origin]) -> None:
        super().__init__(items)
        self.origin, self.origins = origin, origins

    def __str__(self) -> str:
        raise not_text("list", self.origin)

    def map(self, change: Callable[[Any], Any]) -> "LocatedList":
        return LocatedList(map(change, self), self.origin, self.origins)


def not_text(kind: str, origin: Origin) -> Fault:
    hint = f"if it is text, {QUOTE_HINT}; else print its parts one by one"
    return Fault(Code.NOT_TEXT, f"this is a {kind}, but it is printed as text", hint, origin)


def untyped(text: Text) -> Text | Spelled:
    """Let a text that has no declared type count as the number or boolean that it spells, if any."""
    number = parse_number(text)
    if number is None:
        is_flag = text.lower() in ("true", "false") or text in SAVED_TRUTHS
        return _Flag(text, text.origin, text.path) if is_flag else text
    spelled = _SpelledInt(number) if isinstance(number, int) else _SpelledFloat(number)
    spelled.text = text
    return spelled


def as_count(value: object) -> int | None:
    """Return the value as a whole number from 0 up, or None if the value is no such number."""
    # A workbook's 2.6 counts as the 3 that its cell shows.
    is_stored_whole = isinstance(value, Shown) and isinstance(value, int)
    if isinstance(value, str | Spelled) and not is_stored_whole:
        value = parse_whole(str(value))
    if isinstance(value, int | float) and math.isfinite(value) and value >= 0 and value == int(value):
        return int(value)
    return None
