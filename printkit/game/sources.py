"""Reads a game's files into one tree of nodes, which is the form in which mods change the game."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.csv_reader import read_csv
from printkit.files.folders import Folders
from printkit.files.nodes import (
    Broken,
    Fields,
    Items,
    Node,
    Scalar,
    is_empty,
    key_in,
    name_in,
    normalise_name,
    text_of,
)
from printkit.files.nodes import child as child
from printkit.files.nodes import section as section
from printkit.files.numbers import BOOLEANS
from printkit.files.table_header import Expected
from printkit.files.workbooks import SUFFIXES, Workbook
from printkit.files.yaml_reader import read_yaml
from printkit.findings import (
    Fault,
    Origin,
    Report,
    naming_cell,
    suggest,
)
from printkit.game.amendments import Amendment
from printkit.game.used_columns import used_columns

FORMAT = 1
_RULEBOOK = "rulebook.md"
_ROW_HINT = "write each row as 'id: {name: ..., cost: ...}', or indent its fields below its id"
# These keys of game.yaml hold a mapping, or name a file that holds the mapping.
SPLIT_OUT = ("schema", "values", "icons", "rules")
# Files are kept once they are read, since one file may hold several tables.
Files = dict[Path, Node | Workbook]


class Change(NamedTuple):
    """A Change records one thing that a mod did."""

    kind: str  # The kind is "set", "add", "remove" or "place".
    keys: tuple[str, ...]
    mod: Path
    origin: Origin
    old: Node | None = None  # This is what was replaced or removed.

    @property
    def path(self) -> str:
        return ".".join(self.keys)


@dataclass(frozen=True)
class Sources:
    definition: Fields  # The definition is game.yaml, with the files named under SPLIT_OUT read in.
    tables: dict[str, Fields | Broken]  # Rows are keyed by id. A Broken table is not yet reported.
    numbered: frozenset[str]  # The rows of these tables have no ids of their own.
    changes: tuple[Change, ...] = ()
    amendments: tuple[Amendment, ...] = ()  # These are the mods' changes to the rulebook's passages.


def read_versioned(path: Path, report: Report) -> Fields:
    """Read a game.yaml or mod.yaml, and refuse a format that this release does not know."""
    node = read_yaml(path, report)
    key = key_in(node.fields, "format") if isinstance(node, Fields) else None
    if not isinstance(node, Fields) or key is None:
        hint = f"make its first line 'format: {FORMAT}'"
        raise Fault(Code.FORMAT, f"{path.name} does not give its format", hint, Origin.of(path, 1, 1))
    if text_of(node.fields[key]) != str(FORMAT):
        message = f"{path.name} has format '{text_of(node.fields[key])}', and this printkit reads {FORMAT}"
        raise Fault(
            Code.FORMAT, message, f"upgrade printkit, or write 'format: {FORMAT}'", node.fields[key].origin
        )
    return node


def read_sources(folder: Path, report: Report) -> Sources:
    folders = Folders((folder,))
    definition = read_versioned(folders.require("game.yaml", "file", Origin.of(folder / "game.yaml")), report)
    definition = replace(definition, fields=dict(definition.fields))
    for name in SPLIT_OUT:
        key = key_in(definition.fields, name)
        if key and isinstance(node := definition.fields[key], Scalar) and node.text:
            try:
                definition.fields[key] = _read_mapping(folders, node, report)
            except Fault as fault:
                definition.fields[key] = Broken.reported(fault.at(node.origin), report)
    definition = with_rulebook(definition, folder)
    files: Files = {}
    tables: dict[str, Fields | Broken] = {}
    numbered = set()
    for name, entry in section(definition, "tables").fields.items():
        try:
            expected = Expected(partial(used_columns, definition, name, folders), is_keyed(entry))
            rows = read_table(entry, folders, files, report, expected, name)
            tables[name], has_ids = rows_by_id(rows, report, keyed=expected.keyed, entry=entry)
            if not has_ids:
                numbered.add(name)
        except Fault as fault:
            tables[name] = Broken(fault.at(entry.origin), entry.origin)
    return Sources(definition, tables, frozenset(numbered))


def with_rulebook(definition: Fields, folder: Path) -> Fields:
    """Return the definition with its rulebook as a list of files, so that a mod can add to the list."""
    key = key_in(definition.fields, "rulebook") or "rulebook"
    given = definition.fields.get(key)
    if given is None and (path := _own_rulebook(folder)):
        given = Scalar(path.name, Origin.of(path, 1))
    if isinstance(given, Scalar) and given.text:
        return replace(definition, fields=definition.fields | {key: Items([given], given.origin)})
    return definition


def _own_rulebook(folder: Path) -> Path | None:
    try:
        return Folders((folder,)).find(_RULEBOOK)
    except Fault:  # A link that leads outside is refused when the rulebook is read.
        return folder / _RULEBOOK


def retired_rules(definition: Fields) -> set[str]:
    listed = child(definition, "retired")
    return {normalise_name(text_of(name)) for name in (listed.items if isinstance(listed, Items) else ())}


def is_keyed(entry: Node | None) -> bool:
    """Tell whether a table's `id` column names its rows, which its entry can deny with `id: false`."""
    return entry is None or BOOLEANS.get(text_of(child(entry, "id")).lower(), True)


def _read_mapping(folders: Folders, name: Scalar, report: Report) -> Fields:
    node = read_yaml(folders.require(name.text, "file", name.origin), report)
    if is_empty(node):
        return Fields({}, node.origin)
    if not isinstance(node, Fields):
        raise Fault(
            Code.WRONG_TYPE, f"{name.text} must be a mapping", "write one 'name: value' a line", node.origin
        )
    return node


def read_table(
    entry: Node, folders: Folders, files: Files, report: Report, expected: Expected, table: str = ""
) -> Node:
    name = child(entry, "file") if isinstance(entry, Fields) else entry
    if not isinstance(name, Scalar) or not name.text:
        raise Fault(
            Code.MISSING_FIELD, "this table names no file", "write its file's name, such as cards.csv"
        )
    path = folders.require(name.text, "table", name.origin)
    if path not in files:
        if path.suffix.lower() in (".yaml", ".yml"):
            files[path] = read_yaml(path, report)
        elif path.suffix.lower() in (".csv", ".tsv", ".txt"):
            files[path] = read_csv(path, report, expected)
        elif path.suffix.lower() in SUFFIXES:
            files[path] = Workbook(path)
        else:
            message = f"'{name.text}' is not a kind of table that printkit reads"
            raise Fault(Code.FILE_KIND, message, "save it as xlsx, ods, CSV or YAML", name.origin)
    node, key, sheet = files[path], child(entry, "key"), child(entry, "sheet")
    if isinstance(node, Workbook):
        if key is not None:
            raise Fault(Code.UNKNOWN_KEY, "a workbook has sheets, not keys", "write 'sheet:'", key.origin)
        try:
            chosen = node.sheet_named(text_of(sheet)) if sheet else node.sheet_for(table, name.origin, report)
            return node.table(chosen, report, expected)
        except Fault as fault:
            raise fault.at((sheet or name).origin) from None
    if sheet is not None:
        hint = "remove 'sheet:'; to pick a table from a YAML file, write 'key:'"
        raise Fault(Code.UNKNOWN_KEY, f"{name.text} is no workbook, so it has no sheets", hint, sheet.origin)
    if key is None:
        return node
    if (part := child(node, text_of(key))) is None:
        hint = suggest(text_of(key), node.fields if isinstance(node, Fields) else ())
        raise Fault(Code.UNKNOWN_KEY, f"{name.text} has no '{text_of(key)}'", hint, key.origin)
    return part


def rows_by_id(
    node: Node, report: Report, *, keyed: bool = True, entry: Node | None = None
) -> tuple[Fields, bool]:
    """Return a table's rows by id, and whether they had ids. The table may be a list or a mapping.

    `entry` is what lists the table under `tables:`, if anything does.
    """
    rows = Fields({}, node.origin)
    entries: list[tuple[str, Origin, Node]]
    has_ids = True
    if isinstance(node, Fields):
        entries = [(key, node.origin_of(key), row) for key, row in node.fields.items()]
    elif isinstance(node, Items):
        ids = [child(row, "id") if keyed else None for row in node.items]
        has_ids = keyed and (not ids or any(ids))
        entries = [
            (name_in(cell) if has_ids else str(number), (cell or row).origin, row)
            for number, (cell, row) in enumerate(zip(ids, node.items, strict=True), 1)
        ]
    elif is_empty(node):
        entries = []
    elif isinstance(node, Broken):
        raise node.fault
    else:
        raise Fault(
            Code.WRONG_TYPE, "this is not a table", "write one 'id: {field: value}' a line", node.origin
        )
    if len(entries) > 1 and all(isinstance(row, Scalar | Items) for _, _, row in entries):
        raise Fault(Code.WRONG_TYPE, "the rows of this table have no fields", _ROW_HINT, node.origin)
    faults = []
    for row_id, origin, row in entries:
        try:
            _check_row(row_id, origin, row, rows, child(row, "id") if keyed else None)
            rows.fields[row_id], rows.keys[row_id] = row, origin
        except Fault as fault:
            is_about_ids = fault.code in (Code.DUPLICATE_ID, Code.MISSING_FIELD)
            hint = fault.hint + (_unkeyed_hint(entry) if entry and is_about_ids else "")
            faults.append(Fault(fault.code, naming_cell(fault.message, fault.origin), hint, fault.origin))
            report.add(faults[-1].finding())
    if faults and not rows.fields:  # A table with only faulty rows must not pass for an empty table.
        raise faults[0]
    return rows, has_ids


def _unkeyed_hint(entry: Node) -> str:
    if isinstance(entry, Scalar):
        return f"; if this column is ordinary data, list the table as {{file: {entry.text}, id: false}}"
    return "; if this column is ordinary data, add 'id: false' to the table's entry"


def _check_row(row_id: str, origin: Origin, row: Node, earlier: Fields, id_cell: Node | None) -> None:
    for part in (row, id_cell):
        if isinstance(part, Broken):
            raise part.fault
    if not isinstance(row, Fields):
        raise Fault(Code.WRONG_TYPE, "this row has no fields", _ROW_HINT, row.origin)
    if not row_id:
        raise Fault(Code.MISSING_FIELD, "this row has no id", "give it an id that no other row has", origin)
    if id_cell and name_in(id_cell) != row_id:
        message = f"the row '{row_id}' has a second id, '{text_of(id_cell)}'"
        raise Fault(Code.DUPLICATE_ID, message, "remove this field, or rename it", id_cell.origin)
    if row_id in earlier.fields:
        where = "on lines" if origin.sheet is None else "in rows"
        message = f"the id '{row_id}' is used twice, {where} {earlier.keys[row_id].line} and {origin.line}"
        raise Fault(Code.DUPLICATE_ID, message, "give each row its own id", origin)
