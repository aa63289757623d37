"""Each distinct piece once, with how many are needed."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.game.model import Component
from printkit.graphics.display_list import Drawing
from printkit.pipeline.results import DrawnGame
from printkit.printout.manifest import ManifestEntry
from printkit.printout.output_folder import COUNTS_HEADER


class Design(NamedTuple):
    component: Component
    id: str
    seat: str  # empty if it is the same for all
    name: str
    paper: str
    copies: int
    front: Drawing
    back: Drawing | None

    @property
    def stem(self) -> str:
        return "-".join(filter(None, (self.id, self.seat)))


def designs_of(job: DrawnGame) -> list[Design]:
    found: dict[tuple[str, ...], Design] = {}
    for piece, copies in job.to_print:
        entry = ManifestEntry.of(piece, job.spec)
        key = entry.component, entry.id, entry.paper, entry.hash
        if key in found:
            found[key] = found[key]._replace(seat="", copies=found[key].copies + copies)
        else:
            about = entry.id, entry.seat or "", entry.name or "", entry.paper, copies
            found[key] = Design(
                piece.planned.component,
                *about,
                piece.front.drawing,
                piece.back.drawing if piece.back else None,
            )
    return list(found.values())


def by_component(designs: Iterable[Design]) -> dict[str, list[Design]]:
    groups: dict[str, list[Design]] = {}
    for design in designs:
        groups.setdefault(design.component.name, []).append(design)
    return groups


def counts_file(rows: Iterable[tuple[Design, Sequence[object]]], more: Sequence[str]) -> tuple[str, bytes]:
    """How many of each design to order, with `more` columns."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*COUNTS_HEADER.split(","), *more])
    for design, cells in rows:
        size = (round(side, 2) for side in design.front.box[2:])
        about = design.component.name, design.id, design.seat, design.name, design.copies, design.paper, *size
        writer.writerow(map(_as_text, (*about, *cells)))
    # Excel reads UTF-8 only after this mark.
    return "counts.csv", out.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would take it for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
