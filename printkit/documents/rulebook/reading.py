"""Finds where the words of a pictured piece stand, and which way they run."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from printkit.geometry import IDENTITY, Box, Matrix, multiply
from printkit.graphics.display_list import Drawing, Group, Item, Letters, Stamp, bounds

# A drawing within a piece that is no larger than this, in mm, is an icon, which is read like a word.
_LARGEST_ICON = 8.0
# A piece lies on its side if at least this share of its letters runs up, or runs down.
_MOST_LETTERS = 0.7


def _read(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Letters | Stamp, Matrix]]:
    """Yield all letters and icons, also those of the pieces that a diagram shows, each with its matrix."""
    for item in items:
        if isinstance(item, Letters):
            yield item, matrix
        elif isinstance(item, Group):
            yield from _read(item.items, multiply(matrix, item.matrix))
        elif isinstance(item, Stamp):
            inner = multiply(matrix, item.matrix)
            if max(item.drawing.box.transformed(inner)[2:]) <= _LARGEST_ICON:
                yield item, matrix
            else:
                yield from _read(item.drawing.items, inner)


@lru_cache(maxsize=16)
def printed_boxes(drawing: Drawing) -> tuple[Box, ...]:
    """Return the box of each run of letters, and of each icon."""
    found = ((bounds(item), matrix) for item, matrix in _read(drawing.items, IDENTITY))
    return tuple(box.transformed(matrix) for box, matrix in found if box)


def upright(drawing: Drawing) -> Matrix | None:
    """Return the quarter turn that makes a drawing readable, if it lies on its side."""
    total = up = down = 0
    for item, (across, along, *_) in _read(drawing.items, IDENTITY):
        if isinstance(item, Letters):
            count = sum(len(word.text) for word in item.words)
            total += count
            up += count * (-along > 10 * abs(across))
            down += count * (along > 10 * abs(across))
    if max(up, down) <= total * _MOST_LETTERS:
        return None
    return (0, 1, -1, 0, drawing.height, 0) if up > down else (0, -1, 1, 0, 0, drawing.width)
