"""Converts nodes to typed values by a schema. A value that does not fit is reported, and becomes Broken."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from printkit.codes import Code
from printkit.files.cell_doubts import DATE_HINT, typed_break
from printkit.files.cell_lists import items_in
from printkit.files.nodes import (
    QUOTE_HINT,
    Broken,
    Fields,
    Items,
    Node,
    NumberCell,
    Scalar,
    child,
    is_empty,
    key_in,
    name_in,
    normalise_name,
    text_of,
)
from printkit.files.numbers import BOOLEANS, SAVED_TRUTHS, parse_number, parse_whole, plain_number
from printkit.findings import Fault, Origin, Report, suggest
from printkit.tables.doubts import doubted
from printkit.tables.number_cells import shown_text, typed_number
from printkit.tables.records import Record, Row, RowLink, Store, Table
from printkit.tables.schema import ANY, FieldSpec
from printkit.tables.values import LocatedList, Roll, shown_as, untyped
from printkit.wording.markup import placeholders
from printkit.wording.text import Icon, Text

_YAML = (".yaml", ".yml")
_TYPE_DESCRIPTIONS = {
    "text": ("text", QUOTE_HINT),
    "icon": ("an icon's name", "write the name without brackets"),
    "integer": ("a whole number", "write digits only, such as 3 or -1, with no thousands separator"),
    "number": ("a number", "write digits only, such as 2.5, with no thousands separator"),
    "boolean": ("true or false", "write true or false"),
    "roll": ("a dice roll", "write one sum, or a range from low to high, such as 2-4"),
    "ref": ("a row's id", "write the id alone"),
    "list": ("a list", "write it as [a, b, c]"),
    "map": ("a mapping", "write one 'name: value' a line, indented"),
    "fields": ("a mapping", "write one 'name: value' a line, indented"),
}


@dataclass
class Converter:
    store: Store
    report: Report
    # References are checked against these rows. A table that could not be read is None.
    tables: dict[str, Fields | None] = field(default_factory=dict)
    # The texts of these fields are translated, at any depth.
    translated: Collection[str] = ()
    # If this is false, a row's `id` field is data like any other.
    keyed: bool = True
    # A default or an alias is converted once for each use, but a fault in it is reported once.
    _reported: dict[tuple[str, Origin], Broken] = field(default_factory=dict)

    def broken(self, code: Code, message: str, hint: str, origin: Origin) -> Broken:
        return Broken.reported(Fault(code, message, hint, origin), self.report)

    def broken_once(self, code: Code, message: str, hint: str, origin: Origin) -> Broken:
        if (code, origin) not in self._reported:
            self._reported[code, origin] = self.broken(code, message, hint, origin)
        return self._reported[code, origin]

    def is_key(self, name: str) -> bool:
        return self.keyed and normalise_name(name) == "id"

    def spec_for_rows(self, name: str, rows: Fields, spec: FieldSpec) -> FieldSpec:
        """Adapt a spec to a table's rows, so that a missing or misspelt column is reported only once."""
        nodes = [row for row in rows.fields.values() if isinstance(row, Fields)]
        if spec.type != "fields" or not nodes:
            return spec
        fields, first = dict(spec.fields), nodes[0]
        lacking = [
            key
            for key in fields
            if not self.is_key(key) and not any(key_in(node.fields, key) for node in nodes)
        ]
        known = set(map(normalise_name, fields))
        for key in first.fields:
            if (
                not self.is_key(key)
                and normalise_name(key) not in known
                and all(key in node.fields for node in nodes)
            ):
                fields[key] = ANY
                if meant := _misspelt_field(key, lacking):
                    lacking.remove(meant)
                    fields[meant] = FieldSpec(default=self.unknown(key, [meant], first.origin_of(key)))
        for key in lacking:
            if not fields[key].optional:
                message, hint = (
                    f"the table '{name}' has no column '{key}'",
                    _missing_field_hint(key, fields[key]),
                )
                fields[key] = FieldSpec(default=self.broken(Code.MISSING_FIELD, message, hint, rows.origin))
        return replace(spec, fields=fields)

    def unknown(self, key: str, known: Collection[str], origin: Origin, hint: str = "") -> Broken:
        message = f"'{key}' is not a known field here"
        return self.broken_once(Code.UNKNOWN_KEY, message, hint or suggest(key, known), origin)

    def table(self, name: str, rows: Fields, spec: FieldSpec) -> Table:
        table, spec = Table(self.store, f"tables.{name}", rows.origin), self.spec_for_rows(name, rows, spec)
        id_is_data = not self.keyed and any(child(node, "id") for node in rows.fields.values())
        for row_id, node in rows.fields.items():
            assert isinstance(node, Fields)
            origin = rows.origin_of(row_id)
            row = Row(self.store, f"{table.path}.{row_id}", origin)
            row.id, row.table = row_id, table
            if not id_is_data:
                id_cell = child(node, "id")
                shown = id_cell.text if self.keyed and isinstance(id_cell, NumberCell) else row_id
                row.put("id", Text(shown, origin, f"{row.path}.id"), origin)
            if self.keyed and isinstance(cell := child(node, "id"), Scalar) and cell.doubt:
                self.report.add(cell.doubt)
            self.fill(row, node, spec)
            table.put(row_id, row, origin)
        return table

    def fill(self, record: Record, node: Fields, spec: FieldSpec, *, closed: bool = True) -> None:
        """Convert a mapping's entries into `record`.

        If `closed`, an entry that the spec lacks is an error.
        """
        names = {normalise_name(name): name for name in spec.fields}
        seen: dict[str, Origin] = {}
        for written, entry in node.fields.items():
            key, entry_spec, origin = written, spec.of or ANY, node.origin_of(written)
            if isinstance(record, Row) and self.is_key(key):
                continue
            if spec.type == "fields" and normalise_name(key) in names:
                key = names[normalise_name(key)]
                entry_spec = spec.fields[key]
            elif spec.type == "fields" and closed and not _is_named_in_a_text(key, node):
                lacking = [name for name in spec.fields if key_in(node.fields, name) is None]
                meant = _misspelt_field(key, lacking)
                hint = _misplaced_key_hint(key, entry) if record.path == "game" and not meant else ""
                unknown = self.unknown(key, [meant] if meant else spec.fields, origin, hint)
                # The field that was meant is filled, so that it is not reported missing as well.
                record.put(meant or key, unknown, origin)
                continue
            elif spec.type == "map" and spec.table:
                link = self.link(key, spec, origin)
                if isinstance(link, Broken):
                    record.lost_entry = link.fault
                    continue
                key = link.id
            if seen.setdefault(key, origin) != origin:
                message = f"'{key}' is given twice, on lines {seen[key].line} and {origin.line}"
                self.report.error(Code.DUPLICATE_KEY, message, "remove or rename one of them", origin)
            if not (is_empty(entry) and entry_spec.default):
                # A mapping starts below its name, which is the line that people look for.
                by_name = isinstance(entry, Fields) and entry.origin.file == origin.file
                value = self.value(entry, entry_spec, f"{record.path}.{key}", record)
                record.put(key, value, origin if by_name else entry.origin)
        for key, entry_spec in spec.fields.items():
            if key not in record.cells:
                record.put(key, self.absent(key, entry_spec, record), record.origin)

    def absent(self, key: str, spec: FieldSpec, record: Record) -> Any:
        if spec.default:
            return self.value(spec.default, spec, f"{record.path}.{key}", record)
        if spec.optional:
            return None
        message = f"{_label(record.path)} has no '{key}'"
        fault = Fault(Code.MISSING_FIELD, message, _missing_field_hint(key, spec), record.origin)
        return Broken.reported(self.store.missing(f"{record.path}.{key}", fault), self.report)

    def value(self, node: Node, spec: FieldSpec, path: str, parent: Record) -> Any:
        if isinstance(node, Broken):
            return node
        if spec.type == "list" and isinstance(node, Scalar) and not node.origin.file.lower().endswith(_YAML):
            node = _as_list(node, spec.of or ANY)
        if is_empty(node) and spec.type != "any":
            if spec.optional:
                return None
            hint = f"write {_describe_type(spec)[0]}"
            return self.broken(Code.MISSING_FIELD, f"{_label(path)} is empty", hint, node.origin)
        if spec.type == "either":
            if (chosen := self.alternative(node, spec, parent)) is None:
                return self.wrong_type(node, spec, path)
            spec = chosen
        if not _has_shape(node, spec):
            return self.wrong_type(node, spec, path)
        if isinstance(node, Scalar):
            return self.scalar(node, spec, path, parent)
        if isinstance(node, Items):
            items = enumerate(node.items, 1)
            values = (self.value(item, spec.of or ANY, f"{path}.{number}", parent) for number, item in items)
            return LocatedList(values, node.origin, [item.origin for item in node.items])
        record = Record(self.store, path, node.origin, parent)
        record.keyed_by = spec.table or None
        self.fill(record, node, spec)
        return record

    def alternative(self, node: Node, spec: FieldSpec, parent: Record) -> FieldSpec | None:
        """Choose the first type of an `either` that accepts the value.

        Failing that, choose a type of the value's kind, which can say what is wrong with the value.
        """
        fitting = [option for option in spec.either or (ANY,) if _has_shape(node, option)]
        if len(fitting) > 1:
            fitting.sort(key=lambda option: not self.accepts(node, option, parent))
        if isinstance(node, Scalar):
            fitting = [
                option
                for option in fitting
                if option.type == "ref" or self.accepts(node, FieldSpec(option.type), parent)
            ]
        return next(iter(fitting), None)

    def accepts(self, node: Node, spec: FieldSpec, parent: Record) -> bool:
        trial = Converter(self.store, Report(), self.tables)
        trial.value(node, spec, "", parent)
        return not trial.report.failed

    def wrong_type(self, node: Node, spec: FieldSpec, path: str) -> Broken:
        if isinstance(node, Scalar):
            found = f"'{node.text}'"
        else:
            found = "a list" if isinstance(node, Items) else "a mapping"
        wanted, hint = _describe_type(spec)
        if "a mapping" in wanted and isinstance(node, Scalar) and re.match(r"[\w-]+:\S", node.text):
            hint = "put a space after the colon"
        elif isinstance(node, Scalar) and node.doubt and node.doubt.code == Code.CELL.value:
            hint = DATE_HINT if DATE_HINT in node.doubt.hint else node.doubt.hint
        return self.broken_once(
            Code.WRONG_TYPE, f"{_label(path)} must be {wanted}, not {found}", hint, node.origin
        )

    def scalar(self, node: Scalar, spec: FieldSpec, path: str, parent: Record) -> Any:
        value = self.typed(node, spec, path, parent)
        doubt = node.doubt
        is_printed = parent.path.startswith(("tables.", "values")) or is_translated(path, self.translated)
        if is_printed and isinstance(value, Text) and not doubt:
            doubt = typed_break(value, value.origin or node.origin)
        if doubt is None or isinstance(value, Broken) or not is_printed:
            return value
        # The guide prints the definition's texts, whatever the pieces read, and a link is followed unread.
        if parent.path.startswith("game") or isinstance(value, RowLink):
            self.report.add(doubt)
            return value
        return doubted(value, Text(node.text, node.origin, path), doubt)

    def typed(self, node: Scalar, spec: FieldSpec, path: str, parent: Record) -> Any:
        language, text = self.store.language, Text(node.text, node.origin, path)
        if isinstance(node, NumberCell):
            text = Text(self.spelling(node, spec), node.origin, path)
        if spec.one_of and text not in spec.one_of:
            message = f"{_label(path)} cannot be '{text}'"
            return self.broken_once(Code.WRONG_VALUE, message, suggest(text, spec.one_of), node.origin)
        if spec.type in ("text", "any"):
            if self.translated and is_translated(path, self.translated):
                text = language.translate(context_of(path, parent), text)
            if spec.type == "text":
                return text
            return shown_as(node.number, text) if isinstance(node, NumberCell) else untyped(text)
        if spec.type == "icon":
            return Icon(text, node.origin, path)
        if spec.type == "ref":
            return self.link(text, spec, node.origin)
        value: Any
        if spec.type == "roll":
            value = Roll.parse(text)
        elif spec.type == "boolean":
            value = BOOLEANS.get(text.lower(), SAVED_TRUTHS.get(text))
        elif isinstance(node, NumberCell):
            value = typed_number(node, language.code, path, whole=spec.type == "integer")
        else:
            value = parse_whole(text) if spec.type == "integer" else parse_number(text)
        if value is None:
            return self.wrong_type(node, spec, path)
        if isinstance(value, int | float):
            for bound, word, sign in ((spec.min, "least", -1), (spec.max, "most", 1)):
                if bound is not None and (value - bound) * sign > 0:
                    message, hint = f"{_label(path)} cannot be {value}", f"it must be at {word} {bound}"
                    return self.broken_once(Code.OUT_OF_RANGE, message, hint, node.origin)
        return value

    def spelling(self, cell: NumberCell, spec: FieldSpec) -> str:
        """Return what a number's cell shows, or the bare number if only that suits the column."""
        shown, bare = shown_text(cell, self.store.language.source), plain_number(cell.number)
        if spec.one_of:
            return bare if bare in spec.one_of and shown not in spec.one_of else shown
        if spec.type == "ref" and (rows := self.tables.get(spec.table)):
            return next(
                (name for name in (cell.text, name_in(cell), bare) if key_in(rows.fields, name)), shown
            )
        if spec.type == "roll":
            return shown if Roll.parse(shown) else bare
        if spec.type == "boolean" and shown.lower() not in BOOLEANS and any(map(str.isalpha, shown)):
            return {"0": "false", "1": "true"}.get(bare, shown)
        return shown

    def link(self, row_id: str, spec: FieldSpec, origin: Origin) -> RowLink | Broken:
        if spec.table not in self.tables:
            message = f"the schema refers to the table '{spec.table}', which does not exist"
            return self.broken(Code.SCHEMA, message, suggest(spec.table, self.tables), spec.origin or origin)
        rows = self.tables[spec.table]
        if rows is None:
            return RowLink(spec.table, row_id)
        if key := key_in(rows.fields, row_id):
            return RowLink(spec.table, key)
        message = f"'{row_id}' is not in the table '{spec.table}'"
        fault = Fault(Code.UNKNOWN_ID, message, suggest(row_id, rows.fields), origin)
        return Broken.reported(self.store.missing(f"tables.{spec.table}.{row_id}", fault), self.report)


def _misplaced_key_hint(key: str, node: Node) -> str:
    """Return a hint on where an unknown key at the top of game.yaml belongs, or an empty text."""
    if isinstance(node, Fields) and key_in(node.fields, "template"):
        return "indent it, and the lines below it, under 'components:'"
    has_file_key = isinstance(node, Fields) and key_in(node.fields, "file")
    if has_file_key or re.search(r"\.(csv|xlsx|ods)$", text_of(node)):
        return "indent it under 'tables:'"
    if normalise_name(key) in ("bleed", "gap", "margin", "page"):
        return f"that is chosen when printing: printkit build --{normalise_name(key)} {text_of(node)}".strip()
    return ""


def is_translated(path: str, fields: Collection[str]) -> bool:
    """Return whether a text's own field, or the list or map that holds the text, is among `fields`."""
    holder, _, name = path.rpartition(".")
    while name.isdigit():
        holder, _, name = holder.rpartition(".")
    within = holder.rpartition(".")[2]
    return (
        normalise_name(name) in fields
        or (within == "given" and f"given.{name}" in fields)
        or f"{within}.*" in fields
    )


def context_of(path: str, holder: Record) -> str:
    """Return a text's context in a catalogue: table/id/field. An id keeps its own dots."""
    while holder.parent is not None:
        holder = holder.parent
    start = f"{_label(holder.table.path)}/{holder.id}" if isinstance(holder, Row) else holder.path
    return start + path.removeprefix(holder.path).replace(".", "/")


def _label(path: str) -> str:
    return path.removeprefix("tables.").removeprefix("game.")


def _misspelt_field(key: str, lacking: Collection[str]) -> str | None:
    """Return the missing field of which `key` looks like a misspelling."""
    return next(iter(get_close_matches(normalise_name(key), lacking, n=1, cutoff=0.7)), None)


def _is_named_in_a_text(key: str, row: Fields) -> bool:
    """Return whether a text of the row prints this field.

    Such a field is no typo, whatever the schema lists.
    """
    texts = (node.text for node in row.fields.values() if isinstance(node, Scalar))
    return any(
        normalise_name(placeholder.path[0]) == normalise_name(key)
        for text in texts
        for placeholder in placeholders(text)
    )


def _missing_field_hint(key: str, spec: FieldSpec) -> str:
    return f"add '{key}' with {_describe_type(spec)[0]}" + (f" ({spec.about})" if spec.about else "")


def _describe_type(spec: FieldSpec) -> tuple[str, str]:
    """Return the words for what a value must be, and a hint on how to write such a value."""
    if spec.either:
        kinds, hints = zip(*map(_describe_type, spec.either), strict=True)
        return " or ".join(kinds), "; or ".join(hints)
    if spec.fields:
        return "a mapping", "write {" + ", ".join(f"{name}: ..." for name in spec.fields) + "}"
    return _TYPE_DESCRIPTIONS.get(spec.type, ("a value", ""))


def _as_list(cell: Scalar, of: FieldSpec) -> Items:
    """Read a cell of a CSV file or a workbook as a list. An empty cell is a list of nothing."""
    items = items_in(cell.text)
    if isinstance(cell, NumberCell) or (of.type == "number" and re.fullmatch(r"-?\d+,\d+", cell.text)):
        return Items([cell], cell.origin)
    names = (item.strip("[]") if of.type == "icon" else item for item in items)
    return Items([Scalar(name, cell.origin, doubt=cell.doubt) for name in names], cell.origin)


def _has_shape(node: Node, spec: FieldSpec) -> bool:
    if spec.type == "any":
        return True
    if spec.type == "list":
        return isinstance(node, Items)
    return isinstance(node, Fields if spec.type in ("map", "fields") else Scalar)
