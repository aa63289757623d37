"""Lists each distinct piece once, with the number of copies that are needed."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.export.cut_lines import CutLines
from printkit.game.model import Component
from printkit.graphics.display_list import Drawing
from printkit.pipeline.results import DrawnGame
from printkit.printout.manifest import ManifestEntry
from printkit.printout.old_output import COUNTS_HEADER


class Design(NamedTuple):
    component: Component
    id: str
    seat: str  # The seat is empty if the design is the same for all seats.
    name: str
    paper: str
    copies: int
    front: Drawing
    back: Drawing | None
    front_lines: CutLines
    back_lines: CutLines
    has_own_lines: bool  # The template marks cuts or folds itself.

    @property
    def faces(self) -> list[tuple[Drawing, CutLines]]:
        return [(self.front, self.front_lines), *([(self.back, self.back_lines)] if self.back else [])]

    @property
    def is_plain(self) -> bool:
        """Tell whether four straight cuts along its box are all that the piece needs."""
        return not self.has_own_lines and self.component.shape == "rectangle" and not self.component.corner

    @property
    def stem(self) -> str:
        return "-".join(filter(None, (self.id, self.seat)))


def designs_of(drawn: DrawnGame) -> list[Design]:
    designs: dict[tuple[str, ...], Design] = {}
    for piece, copies in drawn.to_print:
        entry = ManifestEntry.of(piece, drawn.spec)
        key = entry.component, entry.id, entry.paper, entry.hash
        if key in designs:
            designs[key] = designs[key]._replace(seat="", copies=designs[key].copies + copies)
        else:
            designs[key] = Design(
                component=piece.planned.component,
                id=entry.id,
                seat=entry.seat or "",
                name=entry.name or "",
                paper=entry.paper,
                copies=copies,
                front=piece.front.drawing,
                back=piece.back.drawing if piece.back else None,
                front_lines=CutLines.of(piece),
                back_lines=CutLines.of(piece, back=True),
                has_own_lines=bool(piece.front.cuts or piece.front.folds),
            )
    return list(designs.values())


def by_component(designs: Iterable[Design]) -> dict[str, list[Design]]:
    groups: dict[str, list[Design]] = {}
    for design in designs:
        groups.setdefault(design.component.name, []).append(design)
    return groups


def counts_file(
    rows: Iterable[tuple[Design, Sequence[object]]], extra_columns: Sequence[str]
) -> tuple[str, bytes]:
    """Return the name and bytes of the CSV file that says how many of each design to order."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*COUNTS_HEADER.split(","), *extra_columns])
    for design, cells in rows:
        size = (round(side, 2) for side in design.front.box[2:])
        about = design.component.name, design.id, design.seat, design.name, design.copies, design.paper, *size
        writer.writerow(map(_escape_formula, (*about, *cells)))
    # Excel reads UTF-8 only after this mark.
    return "counts.csv", out.getvalue().encode("utf-8-sig")


def _escape_formula(cell: object) -> object:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
