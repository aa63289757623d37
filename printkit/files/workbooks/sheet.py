"""Holds a worksheet's content, whatever the format of its file, and turns its cells into text."""

import datetime
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Protocol

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import Broken, Scalar
from printkit.files.workbooks.numbers import format_cell_number
from printkit.findings import (
    Fault,
    Origin,
)

Place = tuple[int, int]  # The row and the column count from 0.
NO_RESULT = ""
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]")


@dataclass
class Worksheet:
    name: str
    values: dict[Place, object] = field(default_factory=dict)
    formats: dict[Place, str] = field(default_factory=dict)  # A format is an Excel code, such as 0.0%.
    errors: dict[Place, str] = field(default_factory=dict)  # An error is NO_RESULT, or reads like #VALUE!.
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # A range is its first and last cell.
    rows: int = 0
    columns: int = 0
    letters: int = 0

    def reach(self, row: int, column: int, letters: int = 0) -> None:
        """Extend the sheet to a filled cell, and refuse a sheet that grows too large.

        A reader makes room for every cell up to the last filled cell, so the size is checked before reading.
        """
        self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)
        self.letters += letters
        if self.rows * self.columns > limits.SHEET_CELLS:
            message = (
                f"the sheet '{self.name}' spans more than {limits.SHEET_CELLS:,} cells: "
                f"{self.rows:,} rows by {self.columns:,} columns"
            )
            raise Fault(
                Code.LIMIT, message, "delete stray cells far from the table; Ctrl+End goes to the last"
            )
        if self.letters > limits.WORKBOOK_BYTES:
            raise too_large()


class Book(Protocol):
    visible: dict[str, bool]  # The keys are the names of all sheets, in order.

    def sheet(self, name: str) -> Worksheet: ...


def locked() -> Fault:
    return Fault(Code.FILE_UNREADABLE, "this workbook needs a password", "save a copy with no password")


def too_large() -> Fault:
    message = f"this workbook unpacks to more than {limits.WORKBOOK_BYTES // 1_000_000} MB"
    return Fault(Code.LIMIT, message, "copy the game's sheets into a new workbook")


def clean_cell_text(text: str) -> str:
    return unicodedata.normalize("NFC", _CONTROL.sub("", re.sub("\r\n?|\x0b", "\n", text))).strip()


def records_of(sheet: Worksheet, origin: Origin) -> list[list[Scalar | Broken]]:
    """Return a sheet's cells row by row, without the rows and columns that are empty."""
    rows: dict[int, dict[int, Scalar | Broken]] = {}
    for row, column in sorted({*sheet.values, *sheet.errors}):
        cell = _cell_node(sheet, (row, column), origin._replace(line=row + 1, column=column + 1))
        if isinstance(cell, Broken) or cell.text:
            rows.setdefault(row, {})[column] = cell
    _unmerge(rows, sheet.merged)
    columns = sorted({column for cells in rows.values() for column in cells})
    return [
        [
            cells.get(column) or Scalar("", origin._replace(line=row + 1, column=column + 1))
            for column in columns
        ]
        for row, cells in rows.items()
    ]


def _unmerge(rows: dict[int, dict[int, Scalar | Broken]], merged: list[tuple[Place, Place]]) -> None:
    """Repeat a cell that is merged downwards in each of its rows, and drop headings.

    A heading is a cell that is merged across and is alone in its row.
    """
    last, has_columns = max(rows, default=0), any(len(cells) > 1 for cells in rows.values())
    ends = dict(merged)
    for (top, left), (bottom, right) in ends.items():
        if (cell := rows.get(top, {}).get(left)) is None:
            continue
        if right > left and len(rows[top]) == 1 and has_columns:
            del rows[top]
            continue
        for row in range(top + 1, min(bottom, last) + 1):
            if (row, left) in ends:  # Ranges overlap only in a damaged file.
                break
            if row in rows:
                rows[row][left] = cell


def _cell_node(sheet: Worksheet, place: Place, origin: Origin) -> Scalar | Broken:
    """Return a cell as a node. An unreadable cell is not reported here, since it matters only if used."""
    value, error = sheet.values.get(place), sheet.errors.get(place)
    if error == NO_RESULT:
        held = "a formula with no stored result"
        hint = "open the workbook in a spreadsheet program and save it"
    elif error:
        held, hint = f"the error {error}", "correct its formula, or type the value"
    elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        held = "a date" if isinstance(value, datetime.date) else "a time"
        hint = (
            "spreadsheets make dates and times of 2-4, 1/2 and 1:30; format the cell as text and type it "
            "again"
        )
    elif isinstance(value, bool):
        return Scalar(str(value).lower(), origin)
    elif isinstance(value, int | float):
        return Scalar(format_cell_number(value, sheet.formats.get(place, "")), origin)
    else:
        return Scalar(clean_cell_text(str(value)), origin)
    return Broken(Fault(Code.CELL, f"{origin.cell} holds {held}", hint, origin), origin)
