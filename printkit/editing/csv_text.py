"""Rewrites a CSV file so that it holds other rows, and touches only the cells that differ."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.codes import Code
from printkit.editing.plain import Plain, parts_of, spelt
from printkit.files.csv_reader import separator_of
from printkit.files.nodes import Fields, Items, text_of
from printkit.findings import Fault, Origin

# A spreadsheet would run such a cell as a formula. A space before it makes it text, and printkit drops that.
_FORMULA = re.compile(r"[=@]|[-+](?![\d.,]*$)")


class WantedRow(NamedTuple):
    old: Fields | None  # This is the row as the file has it, if it does.
    fields: Plain


class _Record(NamedTuple):
    line: int
    cells: list[str]  # Each cell is as it is written, with its quotes and spaces.


def rewritten(text: str, table: Items, wanted: Sequence[WantedRow]) -> str:
    """Return the text with the wanted rows in place of those of `table`, which was read from it."""
    separator = separator_of(text)
    records = list(_records(text, separator))
    index_of = {record.line: index for index, record in enumerate(records)}
    rows = [row for row in table.items if isinstance(row, Fields)]
    header = records[index_of[table.origin.line or 1]]
    titles: dict[str, Plain] = {cell.strip().strip('"'): "" for cell in header.cells}
    columns = {title: number for number, title in enumerate(titles)}
    if rows:
        keys = rows[0].keys.items()
        columns = {key: _column_at(records, index_of, origin) for key, origin in keys}
    lines = []
    for old, fields in wanted:
        cells = list(records[index_of[old.origin.line or 1]].cells) if old else [""] * len(header.cells)
        now: dict[str, Plain] = {key: text_of(cell) for key, cell in old.fields.items()} if old else {}
        given = {spelt(dict.fromkeys(columns, ""), key): value for key, value in parts_of(fields).items()}
        for key, value in (dict.fromkeys(now, "") | given).items():
            if value != now.get(key, ""):
                if key not in columns:
                    columns[key] = len(header.cells)
                    header.cells.append(_cell(key, separator, table.origin))
                cells += [""] * (columns[key] + 1 - len(cells))
                cells[columns[key]] = _cell(value, separator, (old or table).origin)
        lines.append(separator.join(cells))
    # Titles, totals and blank lines stay with the row that follows them.
    own = {index_of[row.origin.line or 1] for row in rows}
    first = min(own, default=index_of[header.line] + 1)
    above: dict[int, list[str]] = {}
    waiting: list[str] = []
    kept = {index_of[old.origin.line or 1] for old, _ in wanted if old}
    for index, record in enumerate(records[first:], first):
        if index in kept:
            above[index], waiting = waiting, []
        elif index not in own:
            waiting.append(separator.join(record.cells))
    result = [separator.join(record.cells) for record in records[:first]]
    for (old, _), line in zip(wanted, lines, strict=True):
        result += [*(above[index_of[old.origin.line or 1]] if old else ()), line]
    return "\n".join([*result, *waiting])


def _records(text: str, separator: str) -> Iterator[_Record]:
    other = f"[^{re.escape(separator)}\\n]*"
    cell = re.compile(rf'(?: *"(?:[^"]|"")*")?{other}')
    position, line, record = 0, 1, _Record(1, [])
    while position <= len(text) and (found := cell.match(text, position)):
        record.cells.append(found[0])
        line, position = line + found[0].count("\n"), found.end() + 1
        if text[found.end() : position] != separator:
            yield record
            line += 1
            record = _Record(line, [])


def _column_at(records: list[_Record], index_of: dict[int, int], origin: Origin) -> int:
    """Return the number of the cell in which a title starts."""
    record = records[index_of[max(line for line in index_of if line <= (origin.line or 1))]]
    lines = "\0".join(record.cells).split("\n")
    above = (origin.line or 1) - record.line
    return "".join([*lines[:above], lines[above][: (origin.column or 1) - 1]]).count("\0")


def _cell(value: Plain, separator: str, origin: Origin) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        items = [str(item) for item in value]
        value = ("\n" if any(re.search('[;,"]', item) for item in items) else "; ").join(items)
    if not isinstance(value, str):
        hint = "give each part a column of its own, or keep this table as YAML"
        raise Fault(Code.NOT_EDITABLE, "a cell of a CSV file cannot hold fields", hint, origin)
    text = f" {value}" if _FORMULA.match(value) else value
    return (
        '"' + text.replace('"', '""') + '"' if re.search('^ |[",;\t|\n]', text) or separator in text else text
    )
