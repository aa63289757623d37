"""Reads where a text puts its letters: the lists of x, y, dx, dy and rotate on it and on its tspans."""

from collections import deque
from typing import NamedTuple

from lxml.etree import _Element

from printkit.svg import attributes

POSITIONS = frozenset(("x", "y", "dx", "dy"))


class Position(NamedTuple):
    """A position without an x or a y goes on from where the last letter ended."""

    x: float | None = None
    y: float | None = None
    dx: float = 0
    dy: float = 0
    rotate: float = 0


def _listed(element: _Element, viewport: tuple[float, float], font_size: float) -> dict[str, list[float]]:
    return {
        name: attributes.numbers(value)
        if name == "rotate"
        else [attributes.length(part, viewport["y" in name], font_size) for part in parts]
        for name, value in element.items()
        if (name in POSITIONS or name == "rotate") and (parts := value.replace(",", " ").split())
    }


class LetterPositions:
    """These are the positions that the open elements still have for the letters to come."""

    def __init__(self, viewport: tuple[float, float]) -> None:
        self._viewport = viewport
        self._open: list[dict[str, deque[float]]] = []
        self.are_pending = False

    def open(self, element: _Element, font_size: float) -> Position:
        """Return where an element starts, and keep what it says of its further letters."""
        listed = _listed(element, self._viewport, font_size)
        first = {name: values[0] for name, values in listed.items()}
        self._open.append({name: deque(values) for name, values in listed.items()})
        self.are_pending |= "rotate" in listed or any(len(values) > 1 for values in listed.values())
        if not self.are_pending:
            self._open[-1].clear()
            return Position(**first)
        return Position(first.get("x"), first.get("y"))

    def close(self) -> None:
        self._open.pop()

    def next(self) -> Position:
        """Return the next letter's position. An inner element wins, and the last angle holds for the rest."""
        given = {}
        for listed in self._open:
            for name, values in listed.items():
                if values:
                    given[name] = values[0] if name == "rotate" and len(values) == 1 else values.popleft()
        self.are_pending = any(values for listed in self._open for values in listed.values())
        return Position(**given)
