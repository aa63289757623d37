"""Warns of the rows of a CSV file or a worksheet that may not be pieces, such as totals and headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from printkit.codes import Code
from printkit.files.nodes import Fields, Node, Scalar, is_empty, key_in, normalise_name, number_in, text_of
from printkit.files.totals import find_totals
from printkit.findings import Origin, Report

_OR_WAIVE = "if it is meant, waive this"
_HEADING_SIGNS = re.compile(r"^(//|#+ |[-=*_~—]{2})|:$")
_NAMES_OF_TYPES = ("int", "integer", "number", "float")


@dataclass
class RowMarks:
    """These are the things that a worksheet says of its rows, beside their values. Rows count from 1."""

    headings: dict[int, Scalar] = field(default_factory=dict)  # These rows are one cell, merged across.
    hidden: set[int] = field(default_factory=set)
    struck: set[int] = field(default_factory=set)
    summing: set[int] = field(default_factory=set)  # A formula in each of these adds up its own column.


def checked_rows(rows: list[Fields], marks: RowMarks, report: Report, *, keyed: bool) -> list[Fields]:
    """Warn of each doubtful row, and return the rows without the totals that lack the id which they need."""
    by_formula = {index for index, row in enumerate(rows) if row.origin.line in marks.summing}
    totals = dict(find_totals(rows, by_formula))
    headings, left_out = _headings(rows), set()
    for index, row in enumerate(rows):
        if index in totals:
            id_key = key_in(row.fields, "id") if keyed else None
            if id_key and is_empty(row.fields[id_key]):
                left_out.add(index)
            _report_total(row, totals[index], report, is_left_out=index in left_out)
        elif row.origin.line in marks.struck:
            message = f"{_named(row)} is struck out, but counts like the others"
            _warn(message, "delete it, or take the line through it away", row.origin, report)
        elif index in headings:
            message = f"{_named(row)} looks like a heading or a remark, but counts like the others"
            _warn(message, f"delete it, or fill in its other cells; {_OR_WAIVE}", row.origin, report)
        elif index == 0 and _is_second_header(row, rows[1:]):
            message = f"{_named(row)} looks like a second header, but counts like the other rows"
            _warn(message, f"keep one row of column names; {_OR_WAIVE}", row.origin, report)
    _report_hidden([row for row in rows if row.origin.line in marks.hidden], report)
    return [row for index, row in enumerate(rows) if index not in left_out]


def report_merged_headings(marks: RowMarks, header_line: int, report: Report) -> None:
    for line, cell in marks.headings.items():
        if line > header_line:
            message = f"row {line}, '{_start_of(cell)}', was taken for a heading and is left out"
            hint = "if it is a piece, unmerge its cells; if it is a heading, waive this"
            _warn(message, hint, cell.origin, report)


def _warn(message: str, hint: str, origin: Origin, report: Report) -> None:
    report.warning(Code.DOUBTFUL_ROW, message, hint, origin)


def _start_of(cell: Node) -> str:
    text = " ".join(text_of(cell).split())
    return text if len(text) <= 40 else f"{text[:39]}…"


def _filled(row: Fields) -> list[Node]:
    return [cell for cell in row.fields.values() if not is_empty(cell)]


def _named(row: Fields) -> str:
    label = next((cell for cell in _filled(row) if text_of(cell) and number_in(cell) is None), None)
    return f"the row '{_start_of(label)}'" if label else "this row"


def _report_total(row: Fields, column: str | None, report: Report, *, is_left_out: bool) -> None:
    cause = f": its '{column}' is the sum of other rows" if column else ""
    outcome = "and is left out" if is_left_out else "but counts like the others"
    hint = "delete it, or move the sum to another sheet; "
    hint += "if it is a piece, give it an id" if is_left_out else _OR_WAIVE
    _warn(f"{_named(row)} looks like a total, {outcome}{cause}", hint, row.origin, report)


def _report_hidden(rows: list[Fields], report: Report) -> None:
    """Report all hidden rows at once, since one filter may hide hundreds."""
    if not rows:
        return
    lines = ", ".join(str(row.origin.line) for row in rows[:8]) + (", ..." if len(rows) > 8 else "")
    if len(rows) == 1:
        message = f"row {lines} is hidden, but counts like the others"
    else:
        message = f"{len(rows)} rows are hidden, but count like the others: {lines}"
    _warn(
        message,
        "clear the filter or show the rows, and delete those that are not wanted",
        rows[0].origin,
        report,
    )


def _headings(rows: Sequence[Fields]) -> set[int]:
    """Return the indexes of the rows that hold one text, set apart from rows that hold more.

    A joker may have nothing but a name too, so a heading must also stand out in some other way.
    """
    cells = [_filled(row) for row in rows]
    lone = {index for index, filled in enumerate(cells) if len(filled) == 1 and number_in(filled[0]) is None}
    if not lone or len(lone) > len(rows) / 2:
        return set()
    others = [text_of(filled[0]) for filled in cells if len(filled) > 1]
    capitals_stand_out = not any(map(str.isupper, others))
    opens_sections = 0 in lone and len(lone) > 1 and all(len(filled) not in (0, 2) for filled in cells)
    return {
        index
        for index in lone
        if (opens_sections and index + 1 < len(rows) and index + 1 not in lone)
        or _HEADING_SIGNS.search(text := text_of(cells[index][0]))
        or (capitals_stand_out and text.isupper())
        or (index > 0 and _is_after_blank_line(rows[index], rows[index - 1]))
    }


def _is_after_blank_line(row: Fields, before: Fields) -> bool:
    breaks = 0 if row.origin.sheet is not None else sum(text_of(cell).count("\n") for cell in _filled(before))
    return (row.origin.line or 0) > (before.origin.line or 0) + breaks + 1


def _is_second_header(first: Fields, rest: Sequence[Fields]) -> bool:
    """Tell whether the first row has words, such as labels or units, wherever the others have numbers."""
    words = {}
    for name, cell in first.fields.items():
        below = [row.fields[name] for row in rest if text_of(row.fields[name])]
        if number_in(cell) is not None:
            return False
        if below and all(number_in(other) is not None for other in below):
            words[normalise_name(name)] = normalise_name(text_of(cell))
    # A row of units has nothing to say of the column that names the pieces.
    leading = next(iter(first.fields), "")
    if rest and is_empty(first.fields[leading]) and all(text_of(row.fields[leading]) for row in rest):
        return any(words.values())
    # A cost of X, or a power of *, is no label.
    labels = {name: word for name, word in words.items() if sum(map(str.isalpha, word)) > 1}
    repeats_a_name = any(
        normalise_name(name) == normalise_name(text_of(cell)) for name, cell in first.fields.items()
    )
    describes = any(word in _NAMES_OF_TYPES or word[0] in "([" for word in labels.values())
    return bool(labels) and (repeats_a_name or describes or len(set(labels.values())) == len(words) > 1)
