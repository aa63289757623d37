"""Turns the edits made in a workbook since its export into changes to the game as it is now."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.nodes import (
    Broken,
    Fields,
    Items,
    Node,
    NumberCell,
    Scalar,
    is_empty,
    key_in,
    normalise_name,
    text_of,
)
from printkit.files.numbers import may_be_thousands, parse_number, plain_number
from printkit.files.workbooks import Workbook
from printkit.files.workbooks.sheet import clean_cell_text
from printkit.findings import (
    Fault,
    Origin,
    Report,
)
from printkit.game.model import Edition
from printkit.game.sources import child, rows_by_id, section
from printkit.workbook.snapshot import SheetGrid, catalogue_key, cell_text
from printkit.workbook.trees import Keys, dotted, node_at, parts_of, with_text, without_text

Cells = dict[Keys, Node]


class Edit(NamedTuple):
    kind: str  # The kind is "set", "add", "remove" or "place".
    path: Keys
    old: Node | None
    new: Node | None
    origin: Origin


@dataclass
class Edits:
    game: Edition
    report: Report
    changes: list[Edit] = field(default_factory=list)
    translations: dict[tuple[str, str], Scalar] = field(default_factory=dict)

    def read(self, book: Workbook, grid: SheetGrid) -> None:
        if (sheet := book.find_sheet(grid.sheet)) is None:
            message = f"the sheet '{grid.sheet}' is gone, so its data stays as it is"
            self.report.warning(
                Code.WORKBOOK, message, "if it was renamed, rename it back", Origin.of(book.path)
            )
            return
        table = book.table(sheet, self.report)
        origin = Origin.of(book.path)._replace(sheet=sheet)
        if table.items and child(table.items[0], "id") is None:
            raise Fault(Code.MISSING_FIELD, "there is no column 'id'", "put its title back", table.origin)
        rows = rows_by_id(Items([row for row in table.items if _has_data(row)], origin), self.report)[0]
        if grid.table is None:
            self._read_values(grid, rows, origin)
        else:
            self._read_table(grid, rows, origin)

    def _read_values(self, grid: SheetGrid, rows: Fields, origin: Origin) -> None:
        cells: Cells = dict.fromkeys(grid.columns, Scalar("", origin))
        for name, row in rows.fields.items():
            if (cell := child(row, "value")) is None:
                raise Fault(Code.MISSING_FIELD, "there is no column 'value'", "put its title back", origin)
            cells[_column_keys(grid, name)] = cell
        self._read_row(grid, "", section(self.game.sources.definition, "values"), cells, origin)

    def _read_table(self, grid: SheetGrid, rows: Fields, origin: Origin) -> None:
        table = self.game.sources.tables.get(grid.table or "")
        now = table.fields if isinstance(table, Fields) else {}
        first = next(iter(rows.fields.values()), None)
        titles = {name: _column_keys(grid, name) for name in parts_of(first) if _is_data_column(name, grid)}
        for keys in grid.columns if first else ():
            if keys not in titles.values():
                message = f"the column '{dotted(keys)}' is gone, so its data stays as it is"
                self.report.warning(Code.WORKBOOK, message, "to empty a column, clear its cells", origin)
        # Each typed id is mapped to its exported id. A change of letter case does not make a new row.
        spare = {normalise_name(row_id): row_id for row_id in grid.rows if row_id not in rows.fields}
        ids = {
            typed: typed if typed in grid.rows else spare.pop(normalise_name(typed), typed)
            for typed in rows.fields
        }
        count = len(self.changes)
        for typed, row in rows.fields.items():
            assert isinstance(row, Fields)
            cells = {keys: row.fields[title] for title, keys in titles.items()}
            key = key_in(now, ids[typed])
            if key and key != typed and ids[typed] not in grid.rows:
                message = f"the id '{typed}' differs from '{key}' only in its letter case or spacing"
                self.report.error(Code.DUPLICATE_ID, message, "give each row its own id", rows.keys[typed])
            elif not key and "." in typed and ids[typed] not in grid.rows:
                message = f"a new row's id cannot hold a dot, as '{typed}' does"
                self.report.error(Code.MOD_PATH, message, "write - in its place", rows.keys[typed])
            else:
                self._read_row(grid, ids[typed], now[key] if key else None, cells, rows.keys[typed])
        kept = set(ids.values())
        for row_id in grid.rows:
            if row_id in now and row_id not in kept:
                self.changes.append(Edit("remove", grid.path(row_id), now[row_id], None, origin))
        if not grid.is_numbered:
            self.changes += _places(grid, list(ids.values()), now, self.changes[count:])
        else:
            for edit in self.changes[count:]:
                message = f"the game gives the rows of '{grid.table}' no ids, so a mod cannot change them"
                hint = "make this change in the game's own file; or give that an 'id' column and export again"
                self.report.error(Code.MOD_PATH, message, hint, edit.origin)

    def _read_row(self, grid: SheetGrid, row_id: str, now: Node | None, cells: Cells, origin: Origin) -> None:
        path, exported = grid.path(row_id), dict(zip(grid.columns, grid.rows.get(row_id, ()), strict=False))
        edited: dict[Keys, Scalar] = {}
        for keys, cell in cells.items():
            if isinstance(cell, Broken):
                self.report.add(cell.fault.finding())
            elif isinstance(cell, Scalar):
                typed = _as_typed(cell, exported.get(keys, ""))
                if typed.text != exported.get(keys, ""):
                    edited[keys] = typed
                    self.report.add(*filter(None, [cell.doubt]))
        if now is None and row_id in grid.rows:
            for cell in edited.values():
                message = f"{dotted(path)} has left the game since the export, so this edit is left out"
                self.report.warning(
                    Code.WORKBOOK, message, "to bring the row back, give it a new id", cell.origin
                )
            return
        row: Node = now or Fields({}, origin)
        # Cleared cells go first, and a list is shortened from its end and filled from its start.
        cleared = sorted((keys for keys in edited if not edited[keys].text), key=_sort_key, reverse=True)
        filled = [keys for keys in edited if edited[keys].text]
        filled.sort(key=lambda keys: _column_order(grid, keys))
        for keys in (*cleared, *filled):
            try:
                if self._differs(path + keys, node_at(now, keys), exported.get(keys, ""), edited[keys]):
                    row = self._apply_edit(row, path, keys, edited[keys], node_at(now, keys))
            except Fault as fault:
                self.report.add(fault.finding(edited[keys].origin))
        if now is None:
            assert isinstance(row, Fields)
            blank = {
                str(keys[0]): cell
                for keys, cell in cells.items()
                if len(keys) == 1 and _is_in_every_row(self.game, grid, keys)
            }
            row = Fields(
                row.fields | {key: cell for key, cell in blank.items() if key not in row.fields}, row.origin
            )
        self.changes += _differences(path, now, row, edited, origin)

    def _differs(self, path: Keys, now: Node | None, exported: str, cell: Scalar) -> bool:
        """Say whether a cell differs from the game, and warn if the game has changed that value too."""
        current = cell_text(self.game, path, now)
        if current not in (exported, cell.text):
            message = f"{dotted(path)} went from '{exported}' to '{current}' in the game since the export"
            hint = f"the workbook's '{cell.text}' wins; take it out of the mod to keep the game's"
            self.report.warning(Code.MOD_CONFLICT, message, hint, cell.origin)
        return current != cell.text

    def _apply_edit(self, row: Node, path: Keys, keys: Keys, cell: Scalar, now: Node | None) -> Node:
        """Return `row` with one cell's edit applied. An edit to a translation is recorded instead."""
        if key := catalogue_key(self.game, path + keys, now):
            if not cell.text:
                hint = "type the text back; to remove it in every language, export without --lang"
                raise Fault(Code.CELL, "a translation cannot be empty", hint)
            self.translations[key] = cell
            return row
        # A row keeps its emptied field, since a template may ask for it.
        if cell.text or (len(keys) == 1 and path[0] == "tables" and now is not None):
            return with_text(row, keys, cell)
        return without_text(row, keys, cell.origin) or Fields({}, row.origin)


def _places(grid: SheetGrid, ids: list[str], now: Container[str], edits: list[Edit]) -> Iterator[Edit]:
    """Yield the place of each new row that was inserted above an old one.

    In a sheet that was sorted, a row's position says nothing, so new rows come last.
    """
    added = {edit.path: edit.origin for edit in edits if edit.kind == "add"}
    old = [row_id for row_id in ids if row_id in grid.rows and row_id in now]
    staying = set(old)
    if not old or old != [row_id for row_id in grid.rows if row_id in staying]:
        return
    position = f"before {old[0]}"
    for row_id in ids[: ids.index(old[-1])]:
        if origin := added.get(grid.path(row_id)):
            yield Edit("place", grid.path(row_id), None, Scalar(position, origin), origin)
        if origin or row_id in staying:
            position = f"after {row_id}"


def _as_typed(cell: Scalar, exported: str) -> Scalar:
    """Return a figure without its cell's format, if that would turn a number of the game into a text."""
    number = parse_number(exported)
    is_numeral = (
        parse_number(cell.text) is not None and "," not in cell.text and not may_be_thousands(cell.text)
    )
    if not isinstance(cell, NumberCell) or number is None or is_numeral:
        return cell
    return Scalar(exported if cell.number == number else plain_number(cell.number), cell.origin)


def _has_data(row: Node) -> bool:
    return any(not is_empty(cell) for title, cell in parts_of(row).items() if not title.startswith("#"))


def _is_data_column(title: str, grid: SheetGrid) -> bool:
    return normalise_name(title) != "id" and (not title.startswith("#") or (title,) in grid.columns)


def _is_in_every_row(game: Edition, grid: SheetGrid, keys: Keys) -> bool:
    """Say whether every row has this field, even if empty, so that templates may count on it."""
    rows = parts_of(game.sources.tables.get(grid.table or "")).values()
    return all(isinstance(node_at(row, keys), Scalar) for row in rows)


def _column_keys(grid: SheetGrid, title: str) -> Keys:
    title = title.replace(".\n", ".")
    for keys in grid.columns:
        if normalise_name(grid.title(keys)) == normalise_name(title):
            return keys
    parts = [part.strip() for part in title.split(".")]
    # A new column's number counts a list's items, unless its neighbours' numbers are names.
    named = {keys[:n] for keys in grid.columns for n, key in enumerate(keys) if isinstance(key, str)} | {()}
    found: Keys = ()
    for part in parts:
        found += (int(part) if part.isdecimal() and len(part) < 9 and found not in named else part,)
    return found


def _sort_key(keys: Keys) -> list[str]:
    return [str(key).zfill(9) for key in keys]


def _column_order(grid: SheetGrid, keys: Keys) -> tuple[int, list[str]]:
    """Sort the exported columns as they were exported, and new columns after them."""
    if keys in grid.columns:
        return grid.columns.index(keys), []
    return len(grid.columns), _sort_key(keys)


def _differences(
    path: Keys, old: Node | None, new: Node | None, edited: dict[Keys, Scalar], origin: Origin
) -> Iterator[Edit]:
    if old is new:
        return
    if old is None or new is None:
        origin = new.origin if new else next((cell.origin for cell in edited.values()), origin)
        yield Edit("remove" if new is None else "add", path, old, new, origin)
    elif (isinstance(old, Fields) and isinstance(new, Fields)) or (
        isinstance(old, Items) and isinstance(new, Items) and len(old.items) == len(new.items)
    ):
        before, after = parts_of(old), parts_of(new)
        for key in before | after:
            inner = {keys[1:]: cell for keys, cell in edited.items() if keys[:1] == (key,)}
            yield from _differences((*path, key), before.get(key), after.get(key), inner, origin)
    elif not (
        isinstance(old, Scalar) and isinstance(new, Scalar) and clean_cell_text(old.text) == text_of(new)
    ):
        yield Edit("set", path, old, new, next((cell.origin for cell in edited.values()), origin))
