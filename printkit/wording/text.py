"""Defines the strings that know where they are written."""

from typing import Self

from printkit.findings import Fault, Origin


class Text(str):
    """A Text is a string that knows where it is written, and what is wrong with its placeholders."""

    __slots__ = ("faults", "origin", "path")
    origin: Origin | None
    path: str
    faults: tuple[Fault, ...]

    def __new__(
        cls, text: str, origin: Origin | None = None, path: str = "", faults: tuple[Fault, ...] = ()
    ) -> Self:
        self = super().__new__(cls, text)
        self.origin, self.path, self.faults = origin, path, faults
        return self


class Icon(Text):
    """An Icon is an icon's name. A text prints the picture, and a link uses the name."""

    __slots__ = ()


class CitingText(Text):
    """A CitingText is a text without its links and marks of errata, as pieces print it.

    The rulebook prints `in_full`, which keeps both.
    """

    __slots__ = ("in_full",)
    in_full: str
