"""Makes the JSON Schemas with which editors complete and check the YAML files."""

import re
from typing import Any

from printkit.files.nodes import text_of
from printkit.findings import Report
from printkit.game.contents import read_schema
from printkit.game.definition import file_spec
from printkit.game.model import Edition
from printkit.game.value_paths import flatten
from printkit.tables.records import Table
from printkit.tables.schema import ANY, FieldSpec

Json = dict[str, Any]

_DIALECT = "http://json-schema.org/draft-07/schema#"
_WORDS = ["string", "number", "boolean"]
_TYPES = {
    "text": _WORDS,
    "icon": _WORDS,
    "ref": _WORDS,
    "roll": ["string", "integer"],
    "list": ["array"],
    "map": ["object"],
    "fields": ["object"],
}


def game_schema() -> Json:
    return {"$schema": _DIALECT, "title": "printkit game.yaml", **_schema_of_spec(file_spec("game"), None)}


def mod_schema(game: Edition | None) -> Json:
    """Return the schema of mod.yaml.

    Given a game, offer its paths under `set:` and its rows under `remove:`.
    """
    schema = {"$schema": _DIALECT, "title": "printkit mod.yaml", **_schema_of_spec(file_spec("mod"), None)}
    if game is not None:
        values = flatten(game)
        schema["properties"]["set"]["properties"] = {
            path: {"description": f"Now: {flat.value}"}
            for path, flat in values.items()
            if not path.endswith(".id")
        }
        rows = [row for row in dict.fromkeys(flat.row for flat in values.values()) if row]
        schema["properties"]["remove"]["items"]["examples"] = rows
    return schema


def table_schema(game: Edition, table: str) -> Json:
    row = _schema_of_spec(read_schema(game.sources, Report()).tables.get(table, ANY), game)
    row.get("properties", {}).setdefault("id", {"type": _WORDS})
    shapes = [{"type": "object", "additionalProperties": row}, {"type": "array", "items": row}]
    return {"$schema": _DIALECT, "title": f"{game.title}: {table}", "anyOf": shapes}


def _schema_of_spec(spec: FieldSpec, game: Edition | None) -> Json:
    schema: Json = {"description": spec.about} if spec.about else {}
    rows = game.tables.cells.get(spec.table) if game else None
    ids = [_as_yaml_reads(name) for name in rows.names()] if isinstance(rows, Table) else None
    if spec.type == "either":
        schema["anyOf"] = [_schema_of_spec(alternative, game) for alternative in spec.either]
        if spec.optional:
            schema["anyOf"].append({"type": "null"})
    elif spec.type != "any":
        types = _TYPES.get(spec.type, [spec.type])
        schema["type"] = [*types, "null"] if spec.optional else list(types)
    if spec.type == "fields":
        schema["properties"] = {name: _schema_of_spec(field, game) for name, field in spec.fields.items()}
        schema["required"] = [name for name, field in spec.fields.items() if not field.optional]
        schema["additionalProperties"] = False
    elif spec.type == "map" and ids:
        schema["properties"] = {str(name): _schema_of_spec(spec.of or ANY, game) for name in ids}
        schema["additionalProperties"] = False
    elif spec.of:
        schema["items" if spec.type == "list" else "additionalProperties"] = _schema_of_spec(spec.of, game)
    if choices := [*map(_as_yaml_reads, spec.one_of)] or (ids if spec.type == "ref" else None):
        schema["enum"] = [*choices, None] if spec.optional else choices
    bounds = {"minimum": spec.min, "maximum": spec.max, "default": text_of(spec.default) or None}
    return schema | {name: value for name, value in bounds.items() if value is not None}


def _as_yaml_reads(text: str) -> str | int:
    return int(text) if re.fullmatch(r"0|[1-9][0-9]{0,15}", text) else text
