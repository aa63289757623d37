"""Finds the type that a game's schema gives a value, and refuses a new value that lacks it."""

from printkit.editing.plain import Plain
from printkit.files.node_paths import Keys
from printkit.files.nodes import Fields, Items, Node, Scalar, normalise_name
from printkit.findings import GameError, Origin, Report
from printkit.game.contents import Schema, read_schema, rows_by_table
from printkit.game.sources import Sources
from printkit.tables.records import Record, Store
from printkit.tables.schema import ANY, FieldSpec
from printkit.tables.validation import Converter
from printkit.wording.language import Language


def spec_at(schema: Schema, keys: Keys) -> FieldSpec:
    if keys[0] == "tables" and keys[2:]:
        spec, inner = schema.tables.get(keys[1], ANY), keys[3:]
    else:
        spec, inner = schema.values if keys[0] == "values" else ANY, keys[1:]
    for key in inner:
        options = spec.either or (spec,)
        named = (
            part
            for option in options
            for name, part in option.fields.items()
            if normalise_name(name) == normalise_name(key)
        )
        spec = next(named, None) or next((option.of for option in options if option.of), ANY)
    return spec


def check_type(sources: Sources, keys: Keys, value: Plain, origin: Origin) -> None:
    spec, report, store = spec_at(read_schema(sources, Report()), keys), Report(), Store(Language("en"))
    if value != "" or not spec.default:
        converter = Converter(store, report, rows_by_table(sources))
        converter.value(_node_of(value, origin), spec, ".".join(keys), Record(store, keys[0], origin))
    if report.failed:
        raise GameError(found for found in report if found.severity == "error")


def _node_of(value: Plain, origin: Origin) -> Node:
    if isinstance(value, list):
        return Items([_node_of(item, origin) for item in value], origin)
    if isinstance(value, dict):
        return Fields({key: _node_of(part, origin) for key, part in value.items()}, origin)
    return Scalar(value, origin)
