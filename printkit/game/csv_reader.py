"""CSV and TSV to rows, as spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from printkit.findings import Fault, Origin, Report
from printkit.game.files import read_text, shown
from printkit.game.nodes import Fields, Items, Node, Scalar, loose

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30


def read_csv(path: Path, report: Report) -> Items:
    text, file = read_text(path, report), shown(path)
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(text, each))
    return _table(list(_records(text, separator, file)), file, report)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first records share one width of several cells, and that width."""
    try:
        records = islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 200)
        widths = [len(record) for record in records if record]
    except csv.Error:
        return 0, 0
    # The header must split too, or commas in a one-column table would pass for separators.
    return max(((widths.count(width), width) for width in set(widths[:_HEADER_WITHIN]) - {1}), default=(0, 0))


def _records(text: str, separator: str, file: str) -> Iterator[list[Scalar]]:
    lines = text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                # Only a quote left open can swallow the rows below it, and the strict dialect sees that.
                spanned = "\n".join(lines[start : reader.line_num])
                list(csv.reader([spanned], delimiter=separator, skipinitialspace=True, strict=True))
            line, position, cells = start, 0, []
            for cell in record:
                cell = cell.replace("\x0b", "\n")
                head = cell.strip().partition("\n")[0].partition('"')[0]
                position = max(lines[line].find(head, position), position)
                cells.append(Scalar(cell.strip(), Origin(file, line + 1, position + 1, len(head))))
                position += len(head) + 1
                if "\n" in cell:
                    line, position = min(line + cell.count("\n"), reader.line_num - 1), 0
            start = reader.line_num
            if any(cell.text for cell in cells):
                yield cells
    except csv.Error as error:
        hint = 'close the quote; inside a quoted cell, write a quote twice ("")'
        raise Fault(
            "csv-syntax", f"this row cannot be read: {error}", hint, Origin(file, start + 1, 1)
        ) from None


def _header_index(records: list[list[Scalar]]) -> int:
    """The first row that is about as full as the fullest: those above it are titles."""
    filled = [sum(1 for cell in record if cell.text) for record in records[:_HEADER_WITHIN]]
    for index, record in enumerate(records[:_HEADER_WITHIN]):
        if filled[index] > max(filled) / 2 or any(loose(cell.text) == "id" for cell in record):
            return index
    return 0


def _table(records: list[list[Scalar]], file: str, report: Report) -> Items:
    if not records:
        return Items([], Origin(file, 1, 1))
    start = _header_index(records)
    header, names = records[start], dict[str, Scalar]()
    for cell in header:
        if cell.text and names.setdefault(loose(cell.text), cell) is not cell:
            message = f"the column '{cell.text}' is given twice"
            report.error("duplicate-key", message, "remove or rename one of them", cell.origin)
    keys = {cell.text: cell.origin for cell in names.values()}
    rows: list[Node] = []
    for record in records[start + 1 :]:
        if [cell.text for cell in record] == [cell.text for cell in header]:
            continue
        origin = Origin(file, record[0].origin.line, 1)
        if extra := next((cell for cell in record[len(header) :] if cell.text), None):
            message = f"'{extra.text}' stands past the last column"
            hint = "put a text that holds the separator in double quotes, or name the column"
            report.error("csv-syntax", message, hint, extra.origin)
        fields: dict[str, Node] = dict.fromkeys(keys, Scalar("", origin))
        for name, cell in zip(header, record, strict=False):
            if name.text in keys:
                fields[name.text] = cell
            elif cell.text and not name.text:
                message = "a column with no name holds text, which no piece can print"
                hint = "name the column; or, if a text was split here, put it in double quotes"
                report.warning("csv-syntax", message, hint, name.origin)
        rows.append(Fields(fields, origin, keys))
    return Items(rows, header[0].origin)
