"""Turns rows of cells into a table by finding their header, for CSV files and workbooks alike."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from statistics import mode
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.cell_doubts import doubted_column
from printkit.files.doubtful_rows import RowMarks, checked_rows, report_merged_headings
from printkit.files.nodes import (
    Broken,
    Fields,
    Items,
    Node,
    Scalar,
    is_empty,
    normalise_name,
    number_in,
    text_of,
)
from printkit.findings import (
    Fault,
    Origin,
    Report,
    naming_cell,
)

HEADER_WITHIN = 30
Cells = Sequence[Scalar | Broken]


class Expected(NamedTuple):
    """This is what a game expects of a table."""

    # The normalised names of its columns are worked out only if they are needed, since that reads templates.
    columns: Callable[[], Collection[str]] = frozenset
    keyed: bool = True  # A column called `id` names the rows.


def table_of(
    records: Sequence[Cells], source: Origin, report: Report, expected: Expected, marks: RowMarks
) -> Items:
    """Return the records below the header as rows of named fields. `records` must hold no blank row."""
    if not records:
        return Items([], source._replace(line=1, column=1))
    header, start = _find_header(records, expected, report)
    titles, keys = [text_of(cell) for cell in header], _column_origins(header, report)
    repeats = [_folded(header), _folded(records[start - 1])]
    rows: list[Fields] = []
    for record in records[start:]:
        if [text_of(cell) for cell in record] == titles or (len(keys) > 1 and _folded(record) in repeats):
            continue
        # A cell that is merged downwards keeps the place of its first row.
        origin = source._replace(line=_line_of(record), column=1)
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
    report_merged_headings(marks, header[0].origin.line or 0, report)
    rows = checked_rows(rows, marks, report, keyed=expected.keyed)
    for title in keys:
        _doubt_column(rows, title)
    return Items([*rows], header[0].origin)


def _doubt_column(rows: list[Fields], title: str) -> None:
    column = [(row, cell) for row in rows if isinstance(cell := row.fields[title], Scalar)]
    doubted = doubted_column(title, [cell for _, cell in column])
    for (row, _), cell in zip(column, doubted, strict=True):
        row.fields[title] = cell


def _line_of(record: Cells) -> int | None:
    if record[0].origin.sheet is None:
        return record[0].origin.line
    return max(cell.origin.line or 0 for cell in record)


def _folded(record: Cells) -> list[str]:
    return [text_of(cell).casefold() for cell in record]


def _names(record: Cells) -> list[str]:
    return [normalise_name(text_of(cell)) for cell in record]


def _find_header(records: Sequence[Cells], expected: Expected, report: Report) -> tuple[Cells, int]:
    """Return the header, and the index of the first record below it. The rows above the header are titles."""
    index = _header_by_shape(records[:HEADER_WITHIN])
    if "id" not in _names(records[index]):
        wanted = set(expected.columns())
        found = [len(wanted.intersection(_names(record))) for record in records[:HEADER_WITHIN]]
        if max(found) > found[index] and max(found) >= len(wanted) / 2:
            index = found.index(max(found))
    if index and _is_lower_header(records[index - 1], records[index]):
        index -= 1
    header, end = records[index], index + 1
    while end < min(len(records), HEADER_WITHIN) and _is_lower_header(header, lower := records[end]):
        wanted = set(expected.columns())
        if not _is_merged_over(header, lower) and wanted.isdisjoint(_names(lower)):
            message = "this row was read as the lower half of the header"
            hint = "if it is a piece, give every column a name in the row above; if not, waive this"
            report.warning(Code.DOUBTFUL_ROW, message, hint, lower[0].origin)
        header, end = _joined(header, lower, wanted), end + 1
    return header, end


def _header_by_shape(records: Sequence[Cells]) -> int:
    """Return the index of the row that looks most like a header.

    That is the first row that has an `id` cell, fills the usual width, or fills more than half as many cells
    as the fullest row.
    """
    filled = [sum(1 for cell in record if not is_empty(cell)) for record in records]
    has_id = ["id" in _names(record) for record in records]
    widths = [len(record) for record in records]
    # In a table of one column, a wider row is only a text that holds a comma.
    if widths.count(1) > len(widths) / 2 and not any(has_id):
        return 0
    for index, count in enumerate(filled):
        above_header = index + 1 < len(filled) and has_id[index + 1] and filled[index + 1] > count
        if not above_header and (has_id[index] or count == mode(widths) > 1 or count > max(filled) / 2):
            return index
    return 0


def _is_merged_over(upper: Cells, lower: Cells) -> bool:
    return any(above is below for above, below in zip(upper, lower, strict=False))


def _is_lower_header(upper: Cells, lower: Cells) -> bool:
    """Tell whether a row only divides some columns of the header above it, as gold and wood divide cost."""
    if _is_merged_over(upper, lower):
        return True
    parts = [column for column, cell in enumerate(lower) if not is_empty(cell)]
    if any(number_in(lower[column]) is not None for column in parts):
        return False
    unnamed = {column for column in parts if column >= len(upper) or is_empty(upper[column])}
    first = next(column for column, cell in enumerate(upper) if not is_empty(cell))
    is_divided = all(column in unnamed or column + 1 in unnamed for column in parts)
    return is_divided and parts[0] > first and parts[0] not in unnamed


def _joined(upper: Cells, lower: Cells, wanted: set[str]) -> Cells:
    """Name each column by its lower cell, unless the game asks for the upper name alone.

    Where two lower names are alike, or the game asks for that, the upper name goes in front.
    """
    counts = Counter(_names(lower))
    header, group = list[Scalar | Broken](), ""
    for above, below in zip_longest(upper, lower):
        group = text_of(above) or group
        name, both = normalise_name(text_of(below)), f"{group} {text_of(below)}"
        if isinstance(below, Scalar) and name and (counts[name] > 1 or normalise_name(both) in wanted):
            header.append(replace(below, text=both))
        elif not name or (normalise_name(text_of(above)) in wanted and name not in wanted):
            header.append(above or below)
        else:
            header.append(below)
    return header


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
