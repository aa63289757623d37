"""Sets the guide's picture list of what a build holds."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printkit.documents.guide.diagrams import cut_piece
from printkit.documents.guide.setting import Entry, Section, Setter
from printkit.documents.layout.blocks import GAP, SMALL, STRONG, Block, side_by_side, stacked
from printkit.game.model import Edition
from printkit.geometry import IDENTITY, Matrix, format_number, multiply, rotation, translation
from printkit.graphics.display_list import Drawing, Group, Item, Letters, Stamp
from printkit.pieces.model import Piece
from printkit.printout.model import PieceCopies, Printout

_GUTTER, _BETWEEN = 5.0, 0.8
# A face lies on its side if this share of its lettering runs up it, or down it.
_MOST = 0.6


class PictureSize(NamedTuple):
    column: float
    height: float


# The usual size comes first. The others save a last page that would be nearly empty, or fill it.
PICTURE_SIZES = tuple(
    PictureSize(*size) for size in ((41, 27), (41, 22), (32, 22), (32, 17), (41, 34), (55, 40), (32, 12))
)


class Inventory:
    def __init__(self, game: Edition, printouts: Sequence[Printout], setter: Setter) -> None:
        members: dict[str, list[PieceCopies]] = {name: [] for name in game.components}
        for printout in printouts:
            for piece_copies in printout.to_print:
                members[piece_copies.piece.planned.component.name].append(piece_copies)
        self._game, self._setter = game, setter
        self._groups = [group for group in members.values() if group]
        self._sections: dict[PictureSize, Section] = {}

    def section(self, size: PictureSize) -> Section:
        if size not in self._sections:
            self._sections[size] = Section(self._game.store.say("What you should have"), [*self._rows(size)])
        return self._sections[size]

    def _rows(self, size: PictureSize) -> Iterator[Entry]:
        setter = self._setter
        columns = max(int((setter.width + _GUTTER) / (size.column + _GUTTER)), 1)
        width = (setter.width + _GUTTER) / columns - _GUTTER
        for start in range(0, len(self._groups), columns):
            pictures, captions = [], []
            for index, group in enumerate(self._groups[start : start + columns]):
                x = index * (width + _GUTTER)
                pictures.append((x, *_pictures(group, width, size.height)))
                captions.append((x, width, _caption(setter, self._game, group, width)))
            yield Entry(stacked([setter.across(pictures, valign=1), setter.across(captions)], 1.2), 2 * GAP)


def size_in_words(game: Edition, width: float, height: float) -> str:
    width, height = float(format_number(width, 1)), float(format_number(height, 1))
    return game.store.say("{width} × {height} mm", width=width, height=height)


def _caption(setter: Setter, game: Edition, members: list[PieceCopies], width: float) -> Block:
    say, piece = game.store.say, members[0].piece
    total = sum(member.copies for member in members)
    seats = len({member.piece.planned.seat for member in members})
    if seats > 1 and total % seats == 0:
        count = say("{count} for each player", count=total // seats)
    else:
        count = say("{count} {count|piece|pieces}", count=total)
    size = size_in_words(game, piece.front.drawing.width, piece.front.drawing.height).replace(" ", "\xa0")
    component = piece.planned.component
    lines = [setter.text(component.title, STRONG, width), setter.text(f"{count} · {size}", SMALL, width)]
    if component.note:
        lines.append(setter.text(component.note, SMALL, width))
    return stacked(lines)


def _designs(members: list[PieceCopies]) -> dict[Drawing, tuple[Piece, str]]:
    """Map each different drawing to a piece that has it, and to the name of that face."""
    seat = members[0].piece.planned.seat
    pieces = [member.piece for member in members if member.piece.planned.seat == seat]
    fronts = {piece.front.drawing: (piece, "front") for piece in pieces}
    return fronts | {piece.back.drawing: (piece, "back") for piece in pieces if piece.back} | fronts


def _pictures(members: list[PieceCopies], width: float, height: float) -> tuple[float, Block]:
    """Show as many of a component's different designs as fit, all smaller than life, and give their width."""
    designs = _designs(members)
    first = next(iter(designs))
    turn = _turn_to_read(first)
    upright = first.box.transformed(rotation(turn))
    scale = min(width / upright.width, height / upright.height, 0.6)
    across, down = upright.width * scale + _BETWEEN, upright.height * scale + _BETWEEN
    columns = max(int((width + _BETWEEN) / across), 1)
    rows = max(int((height + _BETWEEN) / down), 1)
    alike = (design for design in designs if design.box == first.box and _turn_to_read(design) == turn)
    matrix = multiply(translation(-upright.x * scale, -upright.y * scale), rotation(turn))
    shown = [
        Block((Group(cut_piece(*designs[design], scale).items, matrix),), upright.height * scale)
        for design in islice(alike, columns * rows)
    ]
    lines = [
        side_by_side([(index * across, block) for index, block in enumerate(shown[start : start + columns])])
        for start in range(0, len(shown), columns)
    ]
    return min(len(shown), columns) * across - _BETWEEN, stacked(lines, _BETWEEN)


def _turn_to_read(drawing: Drawing) -> int:
    """Return the clockwise turn, in degrees, that stands a face upright if it is drawn on its side."""
    widths: dict[int, float] = defaultdict(float)
    for (across, down, *_), width in _lettering(drawing.items, IDENTITY):
        turn = 0 if abs(down) < 10 * abs(across) else 90 if down < 0 else -90
        widths[turn] += width * math.hypot(across, down)
    return next((turn for turn, width in widths.items() if width > _MOST * sum(widths.values())), 0)


def _lettering(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Matrix, float]]:
    for item in items:
        if isinstance(item, Letters):
            yield matrix, item.width
        elif isinstance(item, Group | Stamp):
            inner = item.items if isinstance(item, Group) else item.drawing.items
            yield from _lettering(inner, multiply(matrix, item.matrix))
