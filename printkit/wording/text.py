"""Texts that know where they are written."""

from typing import Self

from printkit.findings import Fault, Origin


class Text(str):
    """A text that knows where it is written, and what is wrong with its placeholders."""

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
    """An icon's name: the picture in a text, the name in a link."""

    __slots__ = ()


class CitingText(Text):
    """A text as pieces print it. The rulebook prints `in_full`, which keeps its links and marks of errata."""

    __slots__ = ("in_full",)
    in_full: str
