"""CSV and TSV to rows, as spreadsheets and people save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import mode

from printkit.findings import Fault, Origin, Report
from printkit.game.files import read_text, shown
from printkit.game.nodes import Broken, Fields, Items, Node, Scalar, loose
from printkit.game.values import may_be_thousands

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30
_DECIMAL_COMMA = re.compile(r"[-+−]?[\d.]+,\d+")


def read_csv(path: Path, report: Report) -> Items:
    text, file = read_text(path, report), shown(path)
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(text, each))
    records = list(_records(text, separator, file))
    if separator != ",":
        _check_points(records, report)
    return _table(records, file, report)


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
            "csv-syntax", f"this row cannot be read: {error}", hint, Origin(file, start + 1, 1)
        ) from None


def _check_quotes(record: str, separator: str) -> None:
    """The lenient dialect drops stray quotes, and lets an open one swallow the rows below it."""
    if '"' in record:
        tight = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', record)
        list(csv.reader([tight], delimiter=separator, skipinitialspace=True, strict=True))


def _check_points(records: list[list[Scalar]], report: Report) -> None:
    """Where 2,5 is a number, 1.200 may be twelve hundred."""
    cells = [cell for record in records for cell in record]
    if any(_DECIMAL_COMMA.fullmatch(cell.text) for cell in cells):
        for cell in cells:
            if may_be_thousands(cell.text):
                message = f"'{cell.text}' counts as a decimal, though other numbers here have a decimal comma"
                report.warning("ambiguous-number", message, "write it with no point", cell.origin)


def _header_index(records: list[list[Scalar]]) -> int:
    """The first row that fills the usual width, or is nearly the fullest. Those above are titles."""
    records = records[:_HEADER_WITHIN]
    filled = [sum(1 for cell in record if cell.text) for record in records]
    has_id = [any(loose(cell.text) == "id" for cell in record) for record in records]
    widths = [len(record) for record in records]
    if widths.count(1) > len(widths) / 2 and not any(has_id):  # one column, and a comma in a text
        return 0
    for index, count in enumerate(filled):
        if has_id[index]:
            return index
        above_header = index + 1 < len(filled) and has_id[index + 1] and filled[index + 1] > count
        if not above_header and (count == mode(widths) > 1 or count > max(filled) / 2):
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
        fields: dict[str, Node] = dict.fromkeys(keys, Scalar("", origin))
        for name, cell in zip(header, record, strict=False):
            if name.text in keys:
                fields[name.text] = cell
            elif cell.text and not name.text:
                message = "a column with no name holds text, which no piece can print"
                hint = "name the column; or, if a text was split here, put it in double quotes"
                report.warning("csv-syntax", message, hint, name.origin)
        if extra := next((cell for cell in record[len(header) :] if cell.text), None):
            message = f"'{extra.text}' stands past the last column"
            hint = "put a text that holds the separator in double quotes, or name the column"
            # Any cell of the row may have slipped, so none is judged on its own.
            slipped = Broken.reported(Fault("csv-syntax", message, hint, extra.origin), report)
            fields.update({name: slipped for name in keys if loose(name) != "id"})
        rows.append(Fields(fields, origin, keys))
    return Items(rows, header[0].origin)
