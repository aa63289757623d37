"""manifest.json: where every piece is, and a hash of each piece of the whole game."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from printkit.draw.pieces import Piece
from printkit.findings import Fault
from printkit.game import markup
from printkit.game.model import Edition
from printkit.game.plan import Party
from printkit.game.records import Row
from printkit.geometry import Box, Matrix
from printkit.impose.sheets import Placement
from printkit.settings import Settings, back_offset_of, bleed_of, gap_of, margin_of, scale_of
from printkit.write import single_file
from printkit.write.pdf_file import PRODUCER
from printkit.write.printout import Printout, paper_of

NAME = "manifest.json"
FORMAT = 1


class Entry(NamedTuple):
    """One piece of the whole game, as a later build compares it."""

    component: str
    id: str
    player: int | None
    seat: str | None
    paper: str
    copies: int
    hash: str
    name: str | None = None  # its row's, to tell people which piece is meant

    @property
    def key(self) -> tuple[str, str, str | None]:
        return self.component, self.id, self.seat

    @classmethod
    def of(cls, piece: Piece, settings: Settings) -> "Entry":
        order, seat = piece.order, piece.order.seat
        number, name = (seat.number, str(seat.id)) if seat else (None, None)
        paper = paper_of(piece, settings)
        identity = order.component.name, str(order.id), number, name
        return cls(*identity, paper, order.copies, piece.digest, name_of(order.row))

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> "Entry":
        number, name = (int(given["player"]), str(given["seat"])) if "seat" in given else (None, None)
        component, piece, paper, digest = (str(given[key]) for key in ("component", "id", "paper", "hash"))
        return cls(
            component,
            piece,
            number,
            name,
            paper,
            int(given["copies"]),
            digest,
            str(given.get("name", "")) or None,
        )

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


def name_of(row: Row | None) -> str | None:
    if row is None or (key := row.key("name") or row.key("title")) is None:
        return None
    try:
        text = row[key]
    except Fault:
        return None
    return markup.plain(text).strip() or None if isinstance(text, str) else None


def to_manifest(
    game: Edition, party: Party, settings: Settings, printouts: Sequence[Printout], more: Mapping[str, object]
) -> bytes:
    papers = settings.papers
    manifest = {
        "format": FORMAT,
        "generator": PRODUCER,
        "game": game.name,
        "mods": [mod.name for mod in game.stack.mods],
        "lang": game.store.language.code,
        "settings": {
            "players": party.players,
            "papers": dict(papers) if isinstance(papers, Mapping) else list(papers),
            "stock": settings.stock,
            "page": settings.page,
            "margin": margin_of(settings),
            "sides": settings.sides,
            "backs": settings.backs,
            "options": dict(settings.options),
            "booklet": settings.booklet,
            "bleed": bleed_of(settings),
            "gap": None if settings.gap is None else gap_of(settings),
            "marks": settings.marks,
            "back_offset": back_offset_of(settings),
            "scale": [round(100 * each, 4) for each in scale_of(settings)],
            "ink": settings.ink,
        },
        "seats": {seat.id: seat.paper for seat in party.seats},
        "files": [_file(printout) for printout in printouts],
        **more,
    }
    return json.dumps(manifest, ensure_ascii=False).encode() + b"\n"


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
            "pieces": [
                _placed(placement, printout, leaf.correction(printout.page))
                for placement in leaf.side.placements
            ],
        }
        for leaf in printout.leaves()
    ]
    where = (
        {"path": single_file.NAME, "first_page": printout.first_page}
        if printout.first_page
        else {"path": printout.file}
    )
    return {**where, "paper": printout.paper, "sheets": len(printout.sheets), "pages": pages}


def _placed(placement: Placement, printout: Printout, correction: Matrix) -> dict[str, Any]:
    entry = _identity(printout.wanted[placement.blank].piece)
    entry |= {"face": placement.face, **_box(placement.box.under(correction)), "rotation": placement.rotation}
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


@lru_cache(maxsize=1024)
def _mm(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
