"""manifest.json: where every piece is, and a hash of each piece of the whole game."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit.draw.pieces import Piece
from printkit.game.model import Edition
from printkit.game.plan import Party
from printkit.geometry import Box
from printkit.impose.sheets import Placement
from printkit.settings import Settings, margin_of
from printkit.write.pdf_file import PRODUCER
from printkit.write.printout import Printout, paper_of

NAME = "manifest.json"
FORMAT = 1


def to_manifest(
    game: Edition,
    party: Party,
    settings: Settings,
    pieces: Sequence[Piece],
    printouts: Sequence[Printout],
    *,
    partial: bool,
    draft: bool,
    written: Sequence[str],
) -> bytes:
    manifest = {
        "format": FORMAT,
        "generator": PRODUCER,
        "game": game.name,
        "lang": game.store.language.code,
        "partial": partial,
        "draft": draft,
        "settings": {
            "players": party.players,
            "papers": {seat.id: seat.paper for seat in party.seats},
            "stock": settings.stock,
            "page": settings.page,
            "margin": margin_of(settings),
            "sides": settings.sides,
            "backs": settings.backs,
            "options": {name: str(choice) for name, choice in party.options.cells.items()},
        },
        "written": list(written),
        "files": [_file(printout) for printout in printouts],
        "pieces": [
            _identity(piece)
            | {"paper": paper_of(piece, settings), "copies": piece.order.copies, "hash": piece.digest}
            for piece in pieces
        ],
    }
    return (json.dumps(manifest, ensure_ascii=False) + "\n").encode()


def read_manifest(path: Path) -> dict[str, Any] | None:
    """None unless the file is one of our manifests."""
    try:
        manifest = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    return manifest if isinstance(manifest, dict) and manifest.get("generator") == PRODUCER else None


def _identity(piece: Piece) -> dict[str, Any]:
    order = piece.order
    seat = {"player": order.seat.number, "seat": order.seat.id} if order.seat else {}
    return {"component": order.component.name, "id": str(order.id), **seat}


def _file(printout: Printout) -> dict[str, Any]:
    pages = [
        {
            "side": leaf.name,
            "sheet": leaf.sheet,
            "width": _mm(printout.page.width),
            "height": _mm(printout.page.height),
            "pieces": [_placed(placement, printout) for placement in leaf.side.placements],
        }
        for leaf in printout.leaves()
    ]
    return {"path": printout.file, "paper": printout.paper, "sheets": len(printout.sheets), "pages": pages}


def _placed(placement: Placement, printout: Printout) -> dict[str, Any]:
    entry = _identity(printout.wanted[placement.blank].piece)
    entry |= {"face": placement.face, **_box(placement.box), "rotation": placement.rotation}
    if tile := placement.tile:
        entry["tile"] = {
            "label": tile.label,
            "column": tile.column + 1,
            "row": tile.row + 1,
            **_box(tile.window),
        }
    return entry


def _box(box: Box) -> dict[str, float]:
    return {name: _mm(value) for name, value in zip(Box._fields, box, strict=True)}


def _mm(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
