"""Writes a snapshot as an xlsx file that is pleasant to proofread."""

import datetime
import io
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import xlsxwriter

from printkit import limits
from printkit.codes import Code
from printkit.files.workbooks.sheet import clean_cell_text
from printkit.findings import (
    Fault,
    UsageError,
)
from printkit.game.model import Edition
from printkit.printout.output_folder import Written, write_file
from printkit.wording import pseudo
from printkit.workbook.snapshot import (
    ABOUT,
    HIDDEN_SHEET,
    REMARKS,
    START_SHEET,
    SheetGrid,
    Snapshot,
    catalogue_key,
    snapshot_of,
    source_title,
)
from printkit.workbook.trees import node_at, parts_of

_WIDEST = 56  # A column is at most this many letters wide.
_CHUNK = 8_000
# Excel allows no longer cell, and no more columns.
_CELL_LENGTH, _COLUMNS = 32_767, 16_384
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
_FIGURE = re.compile(r"[-+−\d.,]{0,9}|true|false")
# '@' formats a cell as text, so that 2-4 is still 2-4 when it is typed again.
_CELL = {"num_format": "@", "valign": "top", "text_wrap": True, "align": "left"}
_HEADER = {"bold": True, "bg_color": "#DDE3EA", "bottom": 1, "valign": "bottom"}


def write_workbook(game: Edition, folder: Path) -> Written:
    if game.store.language.code == pseudo.CODE:
        raise UsageError(f"'{pseudo.CODE}' has no texts to proofread", "choose a real language")
    return write_file(folder, f"{game.output_name}.xlsx", to_xlsx(game), game.output_name)


def to_xlsx(game: Edition) -> bytes:
    file, snapshot = io.BytesIO(), snapshot_of(game)
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": snapshot.title, "created": datetime.datetime(2000, 1, 1)})
        _write_start_sheet(book, snapshot)
        for grid in snapshot.grids:
            _write_table(book, grid.sheet, _sheet_rows(game, grid, snapshot.about))
        hidden, packed = book.add_worksheet(HIDDEN_SHEET), snapshot.encoded()
        hidden.write_string(0, 0, "The game as it was exported. 'printkit import' needs this sheet.")
        for row, start in enumerate(range(0, len(packed), _CHUNK), 1):
            hidden.write_string(row, 0, packed[start : start + _CHUNK])
        hidden.protect()
        hidden.hide()
    return file.getvalue()


def _sheet_rows(game: Edition, grid: SheetGrid, about: dict[str, str]) -> list[list[str]]:
    if grid.table is None:
        names = [grid.title(keys) for keys in grid.columns]
        columns = [["id", *names], ["value", *grid.rows[""]]]
        columns += [[ABOUT, *(about[name] for name in names)]] if any(about.values()) else []
    else:
        columns, rows = [["id", *grid.rows]], parts_of(game.sources.tables[grid.table])
        for index, keys in enumerate(grid.columns):
            found = (
                catalogue_key(game, grid.path(key) + keys, node_at(rows[key], keys)) for key in grid.rows
            )
            if any(sources := [clean_cell_text(key[1]) if key else "" for key in found]):
                columns.append([source_title(grid, keys, game), *sources])
            columns.append([grid.title(keys), *(cells[index] for cells in grid.rows.values())])
    columns.append([REMARKS, *("" for _ in columns[0][1:])])
    return [list(line) for line in zip(*columns, strict=True)]


def _write_table(book: Any, name: str, lines: list[list[str]]) -> None:
    if len(lines[0]) > _COLUMNS or len(lines) * len(lines[0]) > limits.SHEET_CELLS:
        raise Fault(Code.LIMIT, f"the table '{name}' is too large for a sheet", "split it")
    sheet, heights = book.add_worksheet(name), [1] * len(lines)
    sheet.set_column(len(lines[0]), len(lines[0]) + 9, 14, book.add_format(_CELL))
    for column, (title, *texts) in enumerate(zip(*lines, strict=True)):
        is_figures = column and any(texts) and all(map(_FIGURE.fullmatch, texts))
        style = _CELL | ({"align": "center"} if is_figures else {}) | ({} if column else {"bold": True})
        style |= {"font_color": "#595959"} if title.startswith("#") and title != REMARKS else {}
        longest = max((len(line) for text in texts for line in text.split("\n")), default=0)
        # A dotted title is broken at its dots, so that a column of figures stays narrow.
        parts = re.split(r"(?<=\.)(?=\D)", title)
        width = min(max(longest, *map(len, parts), 3) * 1.1 + 2, _WIDEST)
        width = _WIDEST / 2 if title == REMARKS else width
        heights[0], cell_format = max(heights[0], len(parts)), book.add_format(style)
        sheet.set_column(column, column, width, cell_format)
        sheet.write_string(0, column, "\n".join(parts), book.add_format(style | _HEADER))
        for row, text in enumerate(texts, 1):
            if len(text) >= _CELL_LENGTH:
                raise Fault(Code.LIMIT, f"{name}.{lines[row][0]}.{title} is too long for a cell", "split it")
            heights[row] = max(heights[row], _line_count(text))
            if column and _WHOLE.fullmatch(text):
                sheet.write_number(row, column, int(text), cell_format)
            elif text:
                # XlsxWriter would take <r>...</r> for its own markup.
                sheet.write_string(row, column, f"{text} " if text.endswith("</r>") else text, cell_format)
    # LibreOffice does not always fit a row to its wrapped text. Other rows stay free to grow when edited.
    for row, height in enumerate(heights):
        if height > 1:
            sheet.set_row(row, min(15 * height + 3, 409))
    sheet.freeze_panes(1, 1)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    sheet.set_landscape()
    sheet.repeat_rows(0)
    sheet.repeat_columns(0)
    sheet.hide_gridlines(0)
    sheet.set_header("&L&A&R&P")


def _line_count(text: str) -> int:
    """Count the lines that a text takes in a cell, with room for wide letters."""
    return sum(len(textwrap.wrap(line, _WIDEST - 4)) or 1 for line in text.split("\n"))


def _write_start_sheet(book: Any, snapshot: Snapshot) -> None:
    sheet = book.add_worksheet(START_SHEET)
    sheet.hide_gridlines(2)
    sheet.fit_to_pages(1, 0)
    sheet.set_column(0, 0, 16)
    sheet.set_column(1, 1, 110)
    sheet.write_string(0, 0, snapshot.title, book.add_format({"bold": True, "font_size": 16}))
    sheet.set_row(0, 24)
    for row, (label, text) in enumerate(_instructions(snapshot), 2):
        sheet.write_string(row, 0, label, book.add_format(_CELL | {"bold": True}))
        sheet.write_string(row, 1, text, book.add_format(_CELL))
        sheet.set_row(row, 15 * (len(text) // 110 + 1) + 7)


def _instructions(snapshot: Snapshot) -> Iterator[tuple[str, str]]:
    yield (
        "1. Edit",
        "Each tab below is a table of the game. Change cells, delete rows, or add rows with a new id.",
    )
    yield "2. Save", "Keep it as xlsx or ods."
    yield (
        "3. Import",
        "Run 'printkit import' with this file's name. It writes a mod that holds just your changes.",
    )
    if snapshot.lang:
        yield (
            "Language",
            f"Texts are in '{snapshot.lang}' where a translation exists. Editing a text changes only that "
            "translation, whose source stands before it in grey. "
            "Figures, and the texts of new rows, change in every language.",
        )
    yield (
        "In texts",
        "A name in {braces} brings in a figure, and one in [brackets] an icon. Keep their spelling.",
    )
    yield "Columns", "A title with dots is a field inside another. A number in it counts the items of a list."
    yield (
        "Remarks",
        f"Put them in the column '{REMARKS}', or in a note on a cell. End a question with a question mark.",
    )
    yield "Order", "Sorting rows and moving columns change nothing."
    if fixed := [grid.sheet for grid in snapshot.grids if grid.is_numbered]:
        yield (
            "Only to read",
            f"The game gives these rows no ids, so a mod cannot change them: {', '.join(fixed)}.",
        )
