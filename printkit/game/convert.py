"""Nodes to typed values, by a schema. A value that does not fit is reported, and stands as Broken."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from printkit.findings import Fault, Origin, Report, suggest
from printkit.game.nodes import QUOTE_HINT, Broken, Fields, Items, Node, Scalar, is_empty, key_in, loose
from printkit.game.records import Link, Record, Row, Store, Table
from printkit.game.schema import ANY, Spec
from printkit.game.values import Icon, Listing, Roll, Text, parse_number, untyped

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_WANTED = {
    "text": ("text", QUOTE_HINT),
    "icon": ("an icon's name", "write the name without brackets"),
    "integer": ("a whole number", "write digits only, such as 3 or -1"),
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
    # The rows of each table, for references. None for a table that could not be read.
    tables: dict[str, Fields | None] = field(default_factory=dict)
    # The fields whose texts are translated, at any depth.
    translated: Collection[str] = ()

    def broken(self, code: str, message: str, hint: str, origin: Origin) -> Broken:
        fault = Fault(code, message, hint, origin)
        self.report.add(fault.finding())
        return Broken(fault, origin)

    def table(self, name: str, rows: Fields, spec: Spec) -> Table:
        table = Table(self.store, f"tables.{name}", rows.origin)
        for row_id, node in rows.fields.items():
            assert isinstance(node, Fields)
            origin = rows.origin_of(row_id)
            row = Row(self.store, f"{table.path}.{row_id}", origin)
            row.id, row.table = row_id, table
            row.put("id", Text(row_id, origin, f"{row.path}.id"), origin)
            self.fill(row, node, spec)
            table.put(row_id, row, origin)
        return table

    def fill(self, record: Record, node: Fields, spec: Spec, *, closed: bool = True) -> None:
        """Convert a mapping's entries into `record`. Only if `closed` must its spec name them all."""
        names = {loose(name): name for name in spec.fields}
        for written, child in node.fields.items():
            key, child_spec, origin = written, spec.of or ANY, node.origin_of(written)
            if isinstance(record, Row) and loose(key) == "id":
                continue
            if spec.type == "fields" and loose(key) in names:
                key = names[loose(key)]
                child_spec = spec.fields[key]
            elif spec.type == "fields" and closed:
                message = f"'{key}' is not a known field here"
                self.report.error("unknown-key", message, suggest(key, spec.fields), origin)
            elif spec.type == "map" and spec.table:
                link = self.link(key, spec, origin)
                if isinstance(link, Broken):
                    continue
                key = link.id
            if not (is_empty(child) and child_spec.default):
                record.put(key, self.value(child, child_spec, f"{record.path}.{key}", record), child.origin)
        for key, child_spec in spec.fields.items():
            if key not in record.cells:
                record.put(key, self.absent(key, child_spec, record), record.origin)

    def absent(self, key: str, spec: Spec, record: Record) -> Any:
        if spec.default:
            return self.value(spec.default, spec, f"{record.path}.{key}", record)
        if spec.optional:
            return None
        hint = f"add '{key}:' with {_wanted(spec)[0]}" + (f" ({spec.about})" if spec.about else "")
        return self.broken("missing-field", f"{_label(record.path)} has no '{key}'", hint, record.origin)

    def value(self, node: Node, spec: Spec, path: str, parent: Record) -> Any:
        if isinstance(node, Broken):
            return node
        if is_empty(node) and spec.type != "any":
            if spec.optional:
                return None
            hint = f"write {_wanted(spec)[0]}"
            return self.broken("missing-field", f"{_label(path)} is empty", hint, node.origin)
        if spec.type == "either":
            spec = next(
                (each for each in spec.either if _fits(node, each)), spec.either[0] if spec.either else ANY
            )
        if not _fits(node, spec):
            return self.wrong_type(node, spec, path)
        if isinstance(node, Scalar):
            return self.scalar(node, spec, path)
        if isinstance(node, Items):
            items = enumerate(node.items, 1)
            return Listing(
                (self.value(n, spec.of or ANY, f"{path}.{i}", parent) for i, n in items), node.origin
            )
        record = Record(self.store, path, node.origin, parent)
        self.fill(record, node, spec)
        return record

    def wrong_type(self, node: Node, spec: Spec, path: str) -> Broken:
        found = (
            f"'{node.text}'"
            if isinstance(node, Scalar)
            else "a list"
            if isinstance(node, Items)
            else "a mapping"
        )
        wanted, hint = _wanted(spec)
        return self.broken("wrong-type", f"{_label(path)} must be {wanted}, not {found}", hint, node.origin)

    def scalar(self, node: Scalar, spec: Spec, path: str) -> Any:
        text = Text(node.text, node.origin, path)
        if spec.one_of and text not in spec.one_of:
            message = f"{_label(path)} cannot be '{text}'"
            return self.broken("wrong-value", message, suggest(text, spec.one_of), node.origin)
        if spec.type in ("text", "any"):
            if self.translated and is_translated(path, self.translated):
                text = self.store.language.translate(context_of(path), text)
            return text if spec.type == "text" else untyped(text)
        if spec.type == "icon":
            return Icon(text, node.origin, path)
        if spec.type == "ref":
            return self.link(text, spec, node.origin)
        value: Any
        if spec.type == "roll":
            value = Roll.parse(text)
        elif spec.type == "boolean":
            value = _BOOLEANS.get(text.lower())
        else:
            value = parse_number(text)
            if spec.type == "integer" and value is not None:
                value = int(value) if value == int(value) else None
        if value is None:
            return self.wrong_type(node, spec, path)
        if isinstance(value, int | float):
            for bound, word, sign in ((spec.min, "least", -1), (spec.max, "most", 1)):
                if bound is not None and (value - bound) * sign > 0:
                    message, hint = f"{_label(path)} cannot be {value}", f"it must be at {word} {bound}"
                    return self.broken("out-of-range", message, hint, node.origin)
        return value

    def link(self, row_id: str, spec: Spec, origin: Origin) -> Link | Broken:
        if spec.table not in self.tables:
            message = f"the schema refers to the table '{spec.table}', which does not exist"
            return self.broken("schema", message, suggest(spec.table, self.tables), spec.origin or origin)
        rows = self.tables[spec.table]
        if rows is None:
            return Link(spec.table, row_id)
        if key := key_in(rows.fields, row_id):
            return Link(spec.table, key)
        message = f"'{row_id}' is not in the table '{spec.table}'"
        return self.broken("unknown-id", message, suggest(row_id, rows.fields), origin)


def is_translated(path: str, fields: Collection[str]) -> bool:
    """Whether the text's own field, or the list that holds it, is one of `fields`."""
    return next((loose(part) for part in reversed(path.split(".")) if not part.isdigit()), "") in fields


def context_of(path: str) -> str:
    """A catalogue entry's context: table/id/field."""
    return path.removeprefix("tables.").replace(".", "/")


def _label(path: str) -> str:
    return path.removeprefix("tables.").removeprefix("game.")


def _wanted(spec: Spec) -> tuple[str, str]:
    return _wanted(spec.either[0]) if spec.either else _WANTED.get(spec.type, ("a value", ""))


def _fits(node: Node, spec: Spec) -> bool:
    if spec.type == "any":
        return True
    shape = Items if spec.type == "list" else Fields if spec.type in ("map", "fields") else Scalar
    return isinstance(node, shape)
