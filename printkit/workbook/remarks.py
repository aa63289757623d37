"""Collects the remarks in an edited workbook: its columns that start with #, and the notes on its cells."""

from collections.abc import Iterator
from datetime import date

from printkit.files.nodes import Fields, child, key_in, text_of
from printkit.files.workbooks import Workbook
from printkit.findings import Report
from printkit.game.model import Edition
from printkit.review.changes import language_of
from printkit.review.progress import OTHER_VALUES
from printkit.review.record import Entry
from printkit.workbook.snapshot import ABOUT, SheetGrid, source_title


def remarks_in(book: Workbook, grid: SheetGrid, game: Edition, by: str) -> Iterator[Entry]:
    """Yield each remark as an entry of a review record. One that ends in a question mark is a query."""
    if (sheet := book.find_sheet(grid.sheet)) is None:
        return
    notes, today = book.notes(sheet), date.today().isoformat()
    own_titles = {ABOUT, *(grid.title(keys) for keys in grid.columns)}
    own_titles |= {source_title(grid, keys, game) for keys in grid.columns}

    def entry(row_id: str, field: str, text: str) -> Entry:
        piece = _piece_of(game, grid, row_id)
        about = ".".join(filter(None, ("" if piece.endswith(f"/{row_id}") else row_id, field)))
        words = f"{about}: {text}" if about else text
        return Entry(piece, "query" if text.endswith("?") else "remark", by, today, language_of(game), words)

    for row in book.table(sheet, Report()).items:
        if not isinstance(row, Fields):
            continue
        row_id = text_of(child(row, "id"))
        for title, cell in row.fields.items():
            name = title.replace(".\n", ".")
            if name.startswith("#") and name not in own_titles and text_of(cell):
                yield entry(row_id, "", text_of(cell))
            if note := notes.pop((row.origin.line or 0, row.keys[title].column or 0), ""):
                yield entry(row_id, "" if name.startswith("#") or name in ("id", "value") else name, note)
    for note in notes.values():
        yield entry("", "", note)


def _piece_of(game: Edition, grid: SheetGrid, row_id: str) -> str:
    """Return the piece that a row makes. A row that makes none is among its table's other values."""
    component = next(
        (name for name, own in game.components.items() if grid.table and own.each == grid.table), ""
    )
    if not component:
        return f"{OTHER_VALUES}/{grid.table or 'values'}"
    rows = game.sources.tables[grid.table or ""]
    known = key_in(rows.fields, row_id) if isinstance(rows, Fields) else None
    return f"{component}/{known or row_id}" if row_id else component
