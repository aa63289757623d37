"""Reads CSV and TSV files into rows, in the forms in which spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from printkit.codes import Code
from printkit.files.doubtful_rows import RowMarks
from printkit.files.nodes import Items, Scalar
from printkit.files.numbers import may_be_thousands
from printkit.files.reading import read_text
from printkit.files.table_header import HEADER_WITHIN, Expected, table_of
from printkit.findings import (
    Fault,
    Origin,
    Report,
)

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'\A"?sep=(.)"?(?=\n)')
_DECIMAL_COMMA = re.compile(r"[-+−]?[\d.]+,\d+")


def read_csv(path: Path, report: Report, expected: Expected) -> Items:
    return parse_csv(read_text(path, report), str(path.absolute()), report, expected)


def separator_of(text: str) -> str:
    if declared := _DECLARED_SEPARATOR.match(text):
        return declared[1]
    return max(_SEPARATORS, key=lambda candidate: _separator_score(text, candidate))


def parse_csv(text: str, file: str, report: Report, expected: Expected) -> Items:
    # Lines of backticks come along when a table is copied from a chat or a web page.
    text = re.sub(r"\A```\w*(?=\n)(.*\n)```\s*\Z", r"\1", text, flags=re.S)
    separator, text = separator_of(text), _DECLARED_SEPARATOR.sub("", text)
    records = list(_read_records(text, separator, file))
    if separator != ",":
        _warn_of_ambiguous_points(records, report)
    return table_of(records, Origin(file), report, expected, RowMarks())


def _separator_score(text: str, separator: str) -> tuple[int, int]:
    """Score a separator: return how many of the first records share a width above 1, and that width."""
    try:
        records = islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 200)
        widths = [len(record) for record in records if record]
    except csv.Error:
        return 0, 0
    # The header must split too, or commas in a one-column table would pass for separators.
    return max(((widths.count(width), width) for width in set(widths[:HEADER_WITHIN]) - {1}), default=(0, 0))


def _read_records(text: str, separator: str, file: str) -> Iterator[list[Scalar]]:
    lines = text.split("\n")
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for record in reader:
            _check_quotes("\n".join(lines[start : reader.line_num]), separator)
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
        hint = 'put the whole cell in double quotes, and write each quote inside it twice ("")'
        raise Fault(
            Code.CSV_SYNTAX, f"this row cannot be read: {error}", hint, Origin(file, start + 1, 1)
        ) from None


def _check_quotes(record: str, separator: str) -> None:
    """Raise csv.Error if a record's quotes are malformed.

    The lenient dialect drops stray quotes, and lets an open quote swallow the rows below it.
    """
    if '"' in record:
        tight = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', record)
        list(csv.reader([tight], delimiter=separator, skipinitialspace=True, strict=True))


def _warn_of_ambiguous_points(records: list[list[Scalar]], report: Report) -> None:
    """Warn of numbers such as 1.200, which may mean twelve hundred in a file that also has 2,5."""
    cells = [cell for record in records for cell in record]
    if any(_DECIMAL_COMMA.fullmatch(cell.text) for cell in cells):
        for cell in cells:
            if may_be_thousands(cell.text):
                message = f"'{cell.text}' counts as a decimal, though other numbers here have a decimal comma"
                report.warning(Code.AMBIGUOUS_NUMBER, message, "write it with no point", cell.origin)
