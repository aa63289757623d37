"""Holds a worksheet's content, whatever the format of its file, and turns its cells into text."""

import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from printkit import limits
from printkit.codes import Code
from printkit.files.cell_doubts import DATE_HINT, ERROR_HINT, with_doubt
from printkit.files.doubtful_rows import RowMarks
from printkit.files.nodes import Broken, NumberCell, Scalar, is_empty, text_of
from printkit.files.numbers import plain_number
from printkit.files.workbooks.numbers import format_cell, is_flag_format
from printkit.findings import (
    Fault,
    Origin,
    column_letters,
)

Place = tuple[int, int]  # The row and the column count from 0.
Rows = dict[int, dict[int, Scalar | Broken]]
NO_RESULT = ""
_LARGEST = 1e18  # No larger figure counts as a number in a CSV file either.
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]")
# The argument is a range within one column, or a column of a named table. An ods file adds [ ] and dots.
_SUMMING = re.compile(
    r"(?:of:)?=?\+?(?:SUM|SUBTOTAL|COUNTA?|AVERAGE)\((?:\d+[,;])?"
    r"(?:\[?\.?\$?(?P<column>[A-Z]+)\$?\d*:\.?\$?(?P=column)\$?\d*\]?|\w*\[[^]@[.]+\])[),;]"
)


@dataclass
class Worksheet:
    name: str
    values: dict[Place, object] = field(default_factory=dict)
    formats: dict[Place, str] = field(default_factory=dict)  # A format is an Excel code, such as 0.0%.
    shown: dict[Place, str] = field(default_factory=dict)  # An ods file stores this in place of a format.
    errors: dict[Place, str] = field(default_factory=dict)  # An error is NO_RESULT, or reads like #VALUE!.
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # A range is its first and last cell.
    hidden: set[int] = field(default_factory=set)  # These rows are hidden, by hand or by a filter.
    struck: set[Place] = field(default_factory=set)
    partly_struck: set[Place] = field(default_factory=set)
    summing: set[Place] = field(default_factory=set)
    notes: dict[Place, str] = field(default_factory=dict)  # People attach these to cells.
    rows: int = 0
    columns: int = 0
    letters: int = 0

    def note_formula(self, place: Place, formula: str) -> None:
        """Record a formula if it adds up the column in which it stands."""
        if (match := _SUMMING.match(formula)) and match["column"] in (None, column_letters(place[1] + 1)):
            self.summing.add(place)

    def note_strike(self, place: Place, runs: Collection[bool]) -> None:
        """Record a cell's strike. `runs` says for each run of its text whether that is struck out."""
        if any(runs):
            (self.struck if all(runs) else self.partly_struck).add(place)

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


def records_of(sheet: Worksheet, origin: Origin) -> tuple[list[list[Scalar | Broken]], RowMarks]:
    """Return a sheet's cells row by row, without the rows and columns that look empty."""
    rows: Rows = {}
    for row, column in sorted({*sheet.values, *sheet.errors}):
        cell = _cell_node(sheet, (row, column), origin._replace(line=row + 1, column=column + 1))
        if not is_empty(cell):
            rows.setdefault(row, {})[column] = cell
    rows = {row: cells for row, cells in rows.items() if any(map(_shows_something, cells.values()))}
    # A formula that most rows have, such as a running count, makes no row a total.
    sums_in = Counter(column for _, column in sheet.summing)
    marks = RowMarks(
        hidden={row + 1 for row in sheet.hidden},
        struck=_mark_struck(rows, sheet),
        summing={row + 1 for row, column in sheet.summing if sums_in[column] < len(rows) / 2},
        headings=_unmerge(rows, sheet.merged),
    )
    columns = sorted({column for cells in rows.values() for column in cells})
    records = [
        [
            cells.get(column) or Scalar("", origin._replace(line=row + 1, column=column + 1))
            for column in columns
        ]
        for row, cells in rows.items()
    ]
    return records, marks


def _shows_something(cell: Scalar | Broken) -> bool:
    return isinstance(cell, Broken) or bool(cell.text)


def _mark_struck(rows: Rows, sheet: Worksheet) -> set[int]:
    """Return the lines of the rows that are struck out, and put a doubt on each struck cell of other rows."""
    lines = set()
    for row, cells in rows.items():
        struck = [(row, column) in sheet.struck for column in cells]
        if struck[0] or sum(struck) > len(struck) / 2:
            lines.add(row + 1)
    for row, column in sheet.struck | sheet.partly_struck:
        if row + 1 not in lines and isinstance(cell := rows.get(row, {}).get(column), Scalar):
            message = f"{cell.origin.cell} holds struck-out text, which prints without its line"
            rows[row][column] = with_doubt(
                cell, message, "delete that text, or take the line through it away"
            )
    return lines


def _unmerge(rows: Rows, merged: list[tuple[Place, Place]]) -> dict[int, Scalar]:
    """Repeat a cell that is merged downwards in each of its rows. Take out the headings, and return them.

    A heading is a cell that is merged across and is alone in its row.
    """
    last, has_columns = max(rows, default=0), any(len(cells) > 1 for cells in rows.values())
    headings = {}
    ends = dict(merged)
    for (top, left), (bottom, right) in ends.items():
        if (cell := rows.get(top, {}).get(left)) is None:
            continue
        if right > left and len(rows[top]) == 1 and has_columns:
            headings[top + 1] = Scalar(text_of(rows.pop(top)[left]), cell.origin)
            continue
        for row in range(top + 1, min(bottom, last) + 1):
            if (row, left) in ends:  # Ranges overlap only in a damaged file.
                break
            if row in rows:
                rows[row][left] = cell
    return headings


def _cell_node(sheet: Worksheet, place: Place, origin: Origin) -> Scalar | Broken:
    """Return a cell as a node. An unreadable cell is not reported here, since it matters only if used."""
    value, error = sheet.values.get(place), sheet.errors.get(place)
    if error == NO_RESULT:
        held = "a formula with no stored result"
        hint = "open the workbook in a spreadsheet program and save it"
    elif error:
        held, hint = f"the error {error}", ERROR_HINT
    elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        held = "a date" if isinstance(value, datetime.date) else "a time"
        hint = DATE_HINT
    else:
        return _shown_cell(sheet, place, origin)
    return Broken(Fault(Code.CELL, f"{origin.cell} holds {held}", hint, origin), origin)


def _shown_cell(sheet: Worksheet, place: Place, origin: Origin) -> Scalar:
    value, code, stored = sheet.values[place], sheet.formats.get(place, ""), sheet.shown.get(place)
    is_number = isinstance(value, int | float) and abs(value) < _LARGEST
    if isinstance(value, bool) or (is_number and (is_flag_format(code) or stored in ("TRUE", "FALSE"))):
        return Scalar("true" if value else "false", origin)
    if isinstance(value, int | float) and is_number:
        plain = plain_number(value)
        number = float(plain) if "." in plain else int(plain)
        shown = format_cell(number, code) if stored is None else stored
        # Formats pad a number with spaces to line it up in its column.
        text = plain if shown is None else re.sub(" +", " ", clean_cell_text(shown))
        cell: Scalar = NumberCell(text, origin, number, has_english_separators=stored is None)
    else:
        shown = format_cell(str(value), code) if stored is None else stored
        cell = Scalar(clean_cell_text(str(value) if shown is None else shown), origin)
    if shown is None:
        message = f"{origin.cell} has a format that cannot be applied, so it prints without"
        return with_doubt(cell, message, "give it a simpler format, or type what it shows as text")
    return cell
