"""manifest.json: where every piece is, and a hash of each piece of the whole game."""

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
from printkit.print_spec import PrintSpec
from printkit.printout import single_file
from printkit.printout.model import Printout, paper_of
from printkit.producer import PRODUCER
from printkit.tables.records import Row
from printkit.wording import markup


class ManifestEntry(NamedTuple):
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
    def key(self) -> PieceKey:
        return PieceKey(self.component, self.id, self.seat)

    @classmethod
    def of(cls, piece: Piece, spec: PrintSpec) -> "ManifestEntry":
        order, seat = piece.planned, piece.planned.seat
        number, name = (seat.number, str(seat.id)) if seat else (None, None)
        paper = paper_of(piece, spec)
        identity = order.component.name, str(order.id), number, name
        return cls(*identity, paper, order.copies, piece.digest, name_of(order.row))

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> "ManifestEntry":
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
            "margin": spec.margin,
            "sides": spec.sides,
            "backs": spec.backs,
            "options": dict(spec.options),
            "booklet": spec.booklet,
            "bleed": spec.bleed,
            "gap": spec.gap if spec.is_gap_given else None,
            "marks": spec.marks,
            "back_offset": spec.back_offset,
            "scale": [round(100 * each, 4) for each in spec.scale],
            "ink": spec.ink,
        },
        "seats": {seat.id: seat.paper for seat in seating.seats},
        "files": [_file(printout) for printout in printouts],
        **more,
    }
    return json.dumps(manifest, ensure_ascii=False).encode() + b"\n"


def _identity(piece: Piece) -> dict[str, Any]:
    order = piece.planned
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
