"""Turns rows of cells into a table by finding their header, for CSV files and workbooks alike."""

from collections.abc import Sequence
from statistics import mode

from printkit.codes import Code
from printkit.files.nodes import Broken, Fields, Items, Node, Scalar, is_empty, normalise_name, text_of
from printkit.findings import (
    Fault,
    Origin,
    Report,
    naming_cell,
)

HEADER_WITHIN = 30
Cells = Sequence[Scalar | Broken]


def table_of(records: Sequence[Cells], source: Origin, report: Report) -> Items:
    """Return the records below the header as rows of named fields. `records` must hold no blank row."""
    if not records:
        return Items([], source._replace(line=1, column=1))
    start = _header_index(records)
    header = records[start]
    titles, keys = [text_of(cell) for cell in header], _column_origins(header, report)
    rows: list[Node] = []
    for record in records[start + 1 :]:
        if [text_of(cell) for cell in record] == titles:
            continue
        origin = source._replace(line=record[0].origin.line, column=1)
        fields: dict[str, Node] = dict.fromkeys(keys, Scalar("", origin))
        for title, name, cell in zip(titles, header, record, strict=False):
            if title in keys:
                fields[title] = cell
            elif text_of(cell) and not title:
                _report_unnamed_column(name, report)
        if extra := next((cell for cell in record[len(header) :] if text_of(cell)), None):
            message = f"'{text_of(extra)}' stands past the last column"
            hint = "put a text that holds the separator in double quotes, or name the column"
            # Any cell of the row may be in the wrong column, so no cell is checked on its own.
            misaligned = Broken.reported(Fault(Code.CSV_SYNTAX, message, hint, extra.origin), report)
            fields.update({name: misaligned for name in keys if normalise_name(name) != "id"})
        # A remark or a sum beside a worksheet's table does not count as a row.
        if source.sheet is None or not all(map(is_empty, fields.values())):
            rows.append(Fields(fields, origin, keys))
    return Items(rows, header[0].origin)


def _header_index(records: Sequence[Cells]) -> int:
    """Return the index of the header. The rows above the header are titles.

    The header is the first row that has an `id` cell, fills the usual width, or fills more than half as many
    cells as the fullest row.
    """
    records = records[:HEADER_WITHIN]
    filled = [sum(1 for cell in record if not is_empty(cell)) for record in records]
    has_id = [any(normalise_name(text_of(cell)) == "id" for cell in record) for record in records]
    widths = [len(record) for record in records]
    # In a table of one column, a wider row is only a text that holds a comma.
    if widths.count(1) > len(widths) / 2 and not any(has_id):
        return 0
    for index, count in enumerate(filled):
        above_header = index + 1 < len(filled) and has_id[index + 1] and filled[index + 1] > count
        if not above_header and (has_id[index] or count == mode(widths) > 1 or count > max(filled) / 2):
            return index
    return 0


def _column_origins(header: Cells, report: Report) -> dict[str, Origin]:
    names: dict[str, Scalar] = {}
    for cell in header:
        if not isinstance(cell, Scalar) or not cell.text:
            continue
        first = names.setdefault(normalise_name(cell.text), cell)
        if first is not cell:
            message = naming_cell(f"the column '{cell.text}' is given twice", cell.origin)
            report.error(Code.DUPLICATE_KEY, message, "remove or rename one of them", cell.origin)
    return {cell.text: cell.origin for cell in names.values()}


def _report_unnamed_column(name: Scalar | Broken, report: Report) -> None:
    message = naming_cell("a column with no name holds text, which no piece can print", name.origin)
    if isinstance(name, Broken):
        report.warning(name.fault.code, name.fault.message, name.fault.hint, name.origin)
    elif name.origin.sheet is not None:
        report.warning(Code.CELL, message, "name the column, or clear it", name.origin)
    else:
        hint = "name the column; or, if a text was split here, put it in double quotes"
        report.warning(Code.CSV_SYNTAX, message, hint, name.origin)
