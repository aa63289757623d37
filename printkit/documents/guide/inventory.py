"""Adds to the guide a picture list of what a build holds."""

from collections.abc import Sequence

from printkit.documents.guide.diagrams import cut_piece
from printkit.documents.layout.blocks import GAP, SMALL, STRONG, Block, Flow, side_by_side, stacked
from printkit.game.model import Edition
from printkit.geometry import format_number
from printkit.graphics.display_list import Drawing
from printkit.pieces.model import Piece
from printkit.printout.model import PieceCopies, Printout

_PICTURE_HEIGHT = 27.0
_COLUMN = 41.0
_GUTTER = 5.0


def add_inventory(flow: Flow, game: Edition, printouts: Sequence[Printout]) -> None:
    members: dict[str, list[PieceCopies]] = {name: [] for name in game.components}
    for printout in printouts:
        for piece_copies in printout.to_print:
            members[piece_copies.piece.planned.component.name].append(piece_copies)
    columns = max(int((flow.width + _GUTTER) / (_COLUMN + _GUTTER)), 1)
    width = (flow.width + _GUTTER) / columns - _GUTTER
    entries = [
        (_pictures(group, width), _caption(flow, game, group, width)) for group in members.values() if group
    ]
    for start in range(0, len(entries), columns):
        row = list(enumerate(entries[start : start + columns]))
        pictures = side_by_side(
            [(index * (width + _GUTTER), picture) for index, (picture, _) in row], valign=1
        )
        captions = side_by_side([(index * (width + _GUTTER), caption) for index, (_, caption) in row])
        flow.add(stacked([pictures, captions], 1.2), 2 * GAP)


def size_in_words(game: Edition, width: float, height: float) -> str:
    width, height = float(format_number(width, 1)), float(format_number(height, 1))
    return game.store.say("{width} × {height} mm", width=width, height=height)


def _caption(flow: Flow, game: Edition, members: list[PieceCopies], width: float) -> Block:
    say, piece = game.store.say, members[0].piece
    total = sum(member.copies for member in members)
    seats = len({member.piece.planned.seat for member in members})
    if seats > 1 and total % seats == 0:
        count = say("{count} for each player", count=total // seats)
    else:
        count = say("{count} {count|piece|pieces}", count=total)
    size = size_in_words(game, piece.front.drawing.width, piece.front.drawing.height).replace(" ", "\xa0")
    component = piece.planned.component
    lines = [flow.text(component.title, STRONG, width), flow.text(f"{count} · {size}", SMALL, width)]
    if component.note:
        lines.append(flow.text(component.note, SMALL, width))
    return stacked(lines)


def _designs(members: list[PieceCopies]) -> dict[Drawing, tuple[Piece, str]]:
    """Map each different drawing to a piece that has it, and to the name of that face."""
    seat = members[0].piece.planned.seat
    pieces = [member.piece for member in members if member.piece.planned.seat == seat]
    fronts = {piece.front.drawing: (piece, "front") for piece in pieces}
    return fronts | {piece.back.drawing: (piece, "back") for piece in pieces if piece.back} | fronts


def _pictures(members: list[PieceCopies], width: float) -> Block:
    """Show as many of a component's different designs as fit, all smaller than life."""
    designs = _designs(members)
    first = next(iter(designs))
    scale = min(width / first.width, _PICTURE_HEIGHT / first.height, 0.6)
    across, down = first.width * scale + 0.8, first.height * scale + 0.8
    columns, rows = max(int((width + 0.8) / across), 1), max(int((_PICTURE_HEIGHT + 0.8) / down), 1)
    shown = [design for design in designs if design.box == first.box][: columns * rows]
    lines = []
    for start in range(0, len(shown), columns):
        row = enumerate(shown[start : start + columns])
        lines.append(
            side_by_side([(index * across, cut_piece(*designs[design], scale)) for index, design in row])
        )
    return stacked(lines, 0.8)
