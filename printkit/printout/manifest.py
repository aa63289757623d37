"""Writes manifest.json, which says where every piece is and holds a hash of each piece of the whole game."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from printkit.files.manifest_reader import MANIFEST_FORMAT
from printkit.findings import Fault
from printkit.game.model import Edition
from printkit.game.plan import PieceKey, Seating
from printkit.geometry import Box, Matrix
from printkit.impose.sheets import Placement
from printkit.pieces.model import Piece
from printkit.print_spec import DEFAULT_DPI, PrintSpec
from printkit.printout import single_file
from printkit.printout.model import Printout, paper_of
from printkit.producer import PRODUCER
from printkit.tables.records import Row
from printkit.wording import markup


class ManifestEntry(NamedTuple):
    """An entry describes one piece of the whole game, as a later build compares it."""

    component: str
    id: str
    player: int | None
    seat: str | None
    paper: str
    copies: int
    hash: str
    name: str | None = None  # The name of the piece's row tells people which piece is meant.

    @property
    def key(self) -> PieceKey:
        return PieceKey(self.component, self.id, self.seat)

    @classmethod
    def of(cls, piece: Piece, spec: PrintSpec) -> "ManifestEntry":
        planned, seat = piece.planned, piece.planned.seat
        return cls(
            component=planned.component.name,
            id=str(planned.id),
            player=seat.number if seat else None,
            seat=str(seat.id) if seat else None,
            paper=paper_of(piece, spec),
            copies=planned.copies,
            hash=piece.digest,
            name=row_name(planned.row),
        )

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> "ManifestEntry":
        has_seat = "seat" in given
        return cls(
            player=int(given["player"]) if has_seat else None,
            seat=str(given["seat"]) if has_seat else None,
            component=str(given["component"]),
            id=str(given["id"]),
            paper=str(given["paper"]),
            hash=str(given["hash"]),
            copies=int(given["copies"]),
            name=str(given.get("name", "")) or None,
        )

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


def row_name(row: Row | None) -> str | None:
    if row is None or (key := row.key("name") or row.key("title")) is None:
        return None
    try:
        text = row[key]
    except Fault:
        return None
    if not isinstance(text, str):
        return None
    return markup.plain(text).strip() or None


def to_manifest(
    game: Edition,
    seating: Seating,
    spec: PrintSpec,
    printouts: Sequence[Printout],
    more: Mapping[str, object],
) -> bytes:
    papers = spec.papers
    manifest = {
        "format": MANIFEST_FORMAT,
        "generator": PRODUCER,
        "game": game.name,
        "mods": [mod.name for mod in game.stack.mods],
        "lang": game.store.language.code,
        "settings": {
            "players": seating.players,
            "papers": dict(papers) if isinstance(papers, Mapping) else list(papers),
            "stock": spec.stock,
            "page": spec.page_name,
            "margin": spec.margin.top if spec.margin.is_even else spec.margin,
            "sides": spec.sides,
            "backs": spec.backs,
            "options": dict(spec.options),
            "booklet": spec.booklet,
            "bleed": spec.bleed,
            "gap": spec.gap if spec.is_gap_given else None,
            "marks": spec.marks,
            "back_offset": spec.back_offset,
            "scale": [round(100 * factor, 4) for factor in spec.scale],
            "ink": spec.ink,
            **({"registration": True} if spec.registration else {}),
            **({"dpi": spec.dpi} if spec.dpi != DEFAULT_DPI else {}),
            **({"card_stock": True} if spec.card_stock else {}),
            **({} if spec.errata else {"errata": False}),
        },
        "seats": {seat.id: seat.paper for seat in seating.seats},
        "files": [_file_json(printout) for printout in printouts],
        **more,
    }
    return json.dumps(manifest, ensure_ascii=False).encode() + b"\n"


def _identity_json(piece: Piece) -> dict[str, Any]:
    planned = piece.planned
    seat = {"player": planned.seat.number, "seat": planned.seat.id} if planned.seat else {}
    return {"component": planned.component.name, "id": str(planned.id), **seat}


def _file_json(printout: Printout) -> dict[str, Any]:
    pages = [
        {
            "side": planned_page.name,
            "sheet": planned_page.sheet,
            "width": _mm(printout.page.width),
            "height": _mm(printout.page.height),
            "pieces": [
                _placement_json(placement, printout, planned_page.correction(printout.page))
                for placement in planned_page.side.placements
            ],
        }
        for planned_page in printout.planned_pages()
    ]
    where = (
        {"path": single_file.NAME, "first_page": printout.first_page}
        if printout.first_page
        else {"path": printout.file}
    )
    stock = {"card_stock": True} if printout.is_card_stock else {}
    return {**where, "paper": printout.paper, **stock, "sheets": len(printout.sheets), "pages": pages}


def _placement_json(placement: Placement, printout: Printout, correction: Matrix) -> dict[str, Any]:
    entry = _identity_json(printout.piece_at(placement))
    entry |= {
        "face": placement.face,
        **_box_json(placement.box.transformed(correction)),
        "rotation": placement.rotation,
    }
    if tile := placement.tile:
        entry["tile"] = {
            "label": tile.label,
            "column": tile.column + 1,
            "row": tile.row + 1,
            **_box_json(tile.window),
        }
    return entry


def _box_json(box: Box) -> dict[str, float]:
    return {name: _mm(value) for name, value in zip(Box._fields, box, strict=True)}


@lru_cache(maxsize=1024)
def _mm(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
