"""Reads a game's tables and values, typed by its schema."""

from typing import NamedTuple

from printkit.codes import Code
from printkit.expressions.sandbox import Sandbox, derived
from printkit.files.nodes import Broken, Fields, Items, Node, Scalar, is_empty, key_in, normalise_name
from printkit.findings import Report, suggest
from printkit.game.sources import Sources, child, is_keyed, section
from printkit.tables.records import Record, Store, first_fault
from printkit.tables.schema import ANY, FieldSpec, parse_fields
from printkit.tables.validation import Converter
from printkit.wording.text import Text


class Schema(NamedTuple):
    tables: dict[str, FieldSpec]
    values: FieldSpec


def read_schema(sources: Sources, report: Report) -> Schema:
    schema = section(sources.definition, "schema")
    parts: dict[str, Fields] = {}
    for key, node in schema.fields.items():
        if normalise_name(key) not in ("tables", "values"):
            hint = "a schema has 'tables:' and 'values:'; indent each table under 'tables:'"
            report.error(Code.UNKNOWN_KEY, f"'{key}' is not a part of a schema", hint, schema.origin_of(key))
        elif isinstance(node, Fields):
            parts[normalise_name(key)] = node
        elif isinstance(node, Broken):
            report.add(node.fault.finding())
        elif not is_empty(node):
            report.error(
                Code.SCHEMA, f"'{key}' must be a mapping", "indent its entries below it", node.origin
            )
    specs: dict[str, FieldSpec] = {}
    described = parts["tables"].fields if "tables" in parts else {}
    for name, node in described.items():
        if table := key_in(dict(sources.tables), name):
            specs[table] = parse_fields(node, report)
        else:
            message = f"the schema describes '{name}', which is not a table"
            hint = suggest(name, sources.tables, "list it under 'tables:' in game.yaml")
            report.error(Code.SCHEMA, message, hint, parts["tables"].origin_of(name))
    return Schema(specs, parse_fields(parts["values"], report) if "values" in parts else ANY)


def translated_fields(sources: Sources, table: str, schema: Schema, report: Report) -> frozenset[str]:
    entry = child(section(sources.definition, "tables"), table)
    listed = child(entry, "translate") if entry else None
    names = [name for name in listed.items if isinstance(name, Scalar)] if isinstance(listed, Items) else []
    rows = sources.tables[table]
    if names and isinstance(rows, Fields) and rows.fields:
        known = {key for row in rows.fields.values() for key in _field_names(row)}
        known.update(_field_names_in_spec(schema.tables.get(table, ANY)))
        for name in names:
            if name.text and normalise_name(name.text) not in map(normalise_name, known):
                message = f"the table '{table}' has no column '{name.text}'"
                report.error(Code.UNKNOWN_NAME, message, suggest(name.text, sorted(known)), name.origin)
    return frozenset(normalise_name(name.text) for name in names)


def _field_names(node: Node) -> list[str]:
    """Return the names of a node's fields, at any depth."""
    if isinstance(node, Fields):
        return [*node.fields, *(key for inner in node.fields.values() for key in _field_names(inner))]
    return [key for inner in node.items for key in _field_names(inner)] if isinstance(node, Items) else []


def _field_names_in_spec(spec: FieldSpec) -> list[str]:
    inner = [*spec.fields.values(), *spec.either, *([spec.of] if spec.of else [])]
    return [*spec.fields, *(key for inner_spec in inner for key in _field_names_in_spec(inner_spec))]


def rows_by_table(sources: Sources) -> dict[str, Fields | None]:
    return {name: rows if isinstance(rows, Fields) else None for name, rows in sources.tables.items()}


def read_tables(
    sources: Sources, entries: Record, schema: Schema, translated: dict[str, frozenset[str]], report: Report
) -> Record:
    """Convert every table to typed rows. `entries` is what game.yaml lists under `tables`."""
    store = entries.store
    tables = Record(store, "tables", sources.definition.origin)
    for name, rows in sources.tables.items():
        if isinstance(entry := entries.cells.get(name), Record) and entry.cells.get("cites") is True:
            store.citing += (f"tables.{name}.",)
        if isinstance(rows, Broken):
            # A faulty entry is the cause, and that its file cannot be read is only the effect.
            fault = first_fault(entries.cells.get(name)) or rows.fault
            tables.put(name, Broken.reported(fault, report), rows.origin)
        else:
            keyed = is_keyed(child(section(sources.definition, "tables"), name))
            converter = Converter(store, report, rows_by_table(sources), translated[name], keyed)
            tables.put(name, converter.table(name, rows, schema.tables.get(name, ANY)), rows.origin)
    return tables


def read_values(sources: Sources, store: Store, spec: FieldSpec, report: Report) -> Record:
    given = section(sources.definition, "values")
    values = Record(store, "values", given.origin)
    Converter(store, report, rows_by_table(sources)).fill(values, given, spec, closed=False)
    return values


def add_derived(expressions: Record, values: Record, sandbox: Sandbox, report: Report) -> None:
    for name, expression in expressions.cells.items():
        origin = expressions.origins[name]
        if key := values.key(name):
            hint = f"remove it here or at {values.origins[key]}"
            report.error(Code.DUPLICATE_KEY, f"'{name}' is both a value and derived", hint, origin)
        else:
            value = derived(sandbox, name, expression) if isinstance(expression, Text) else expression
            values.put(name, value, origin)
