"""JSON Schemas, with which editors complete and check the YAML files."""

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
_TYPES = {"text": _WORDS, "icon": _WORDS, "ref": _WORDS, "roll": ["string", "integer"]}


def game_schema() -> Json:
    return {"$schema": _DIALECT, "title": "printkit game.yaml", **_converted(file_spec("game"), None)}


def mod_schema(game: Edition | None) -> Json:
    """With a game, its paths are offered under `set:` and its rows under `remove:`."""
    schema = {"$schema": _DIALECT, "title": "printkit mod.yaml", **_converted(file_spec("mod"), None)}
    if game is not None:
        leaves = flatten(game)
        schema["properties"]["set"]["properties"] = {
            path: {"description": f"Now: {leaf.value}"}
            for path, leaf in leaves.items()
            if not path.endswith(".id")
        }
        rows = [row for row in dict.fromkeys(leaf.row for leaf in leaves.values()) if row]
        schema["properties"]["remove"]["items"]["examples"] = rows
    return schema


def table_schema(game: Edition, table: str) -> Json:
    row = _converted(read_schema(game.sources, Report()).tables.get(table, ANY), game)
    row.get("properties", {})["id"] = {"type": _WORDS}
    shapes = [{"type": "object", "additionalProperties": row}, {"type": "array", "items": row}]
    return {"$schema": _DIALECT, "title": f"{game.title}: {table}", "anyOf": shapes}


def _converted(spec: FieldSpec, game: Edition | None) -> Json:
    schema: Json = {"description": spec.about} if spec.about else {}
    rows = game.tables.cells.get(spec.table) if game else None
    ids = [_as_yaml_reads(name) for name in rows.names()] if isinstance(rows, Table) else None
    if spec.type == "either":
        schema["anyOf"] = [_converted(each, game) for each in spec.either] + [
            {"type": "null"}
        ] * spec.optional
    elif spec.type != "any":
        kinds = {"list": "array", "map": "object", "fields": "object"}
        schema["type"] = [
            *_TYPES.get(spec.type, [kinds.get(spec.type, spec.type)]),
            *["null"] * spec.optional,
        ]
    if spec.type == "fields":
        schema["properties"] = {name: _converted(each, game) for name, each in spec.fields.items()}
        schema["required"] = [name for name, each in spec.fields.items() if not each.optional]
        schema["additionalProperties"] = False
    elif spec.type == "map" and ids:
        schema["properties"] = {str(name): _converted(spec.of or ANY, game) for name in ids}
        schema["additionalProperties"] = False
    elif spec.of:
        schema["items" if spec.type == "list" else "additionalProperties"] = _converted(spec.of, game)
    if choices := [*map(_as_yaml_reads, spec.one_of)] or (ids if spec.type == "ref" else None):
        schema["enum"] = choices + [None] * spec.optional
    bounds = {"minimum": spec.min, "maximum": spec.max, "default": text_of(spec.default) or None}
    return schema | {name: value for name, value in bounds.items() if value is not None}


def _as_yaml_reads(text: str) -> str | int:
    return int(text) if re.fullmatch(r"0|[1-9][0-9]{0,15}", text) else text
