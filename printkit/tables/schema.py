"""Parses the schema language, which gives each field its type. docs/format.md describes the language."""

from dataclasses import dataclass, field, replace

from printkit.codes import Code
from printkit.files.nodes import Broken, Fields, Items, Node, Scalar, text_of
from printkit.files.numbers import BOOLEANS, parse_number
from printkit.findings import Fault, Origin, Report, suggest

SCALAR_TYPES = ("text", "integer", "number", "boolean", "roll", "icon", "ref", "any")
TYPES = (*SCALAR_TYPES, "list", "map", "fields", "either")
_KEYS = ("type", "optional", "default", "min", "max", "one_of", "of", "keys", "fields", "either", "about")
_APPLIES_TO = {"min": ("integer", "number"), "max": ("integer", "number"), "one_of": SCALAR_TYPES}


@dataclass(frozen=True)
class FieldSpec:
    type: str = "any"
    optional: bool = False
    table: str = ""  # A ref points into this table, and a map takes its keys from the table's ids.
    of: "FieldSpec | None" = None
    fields: dict[str, "FieldSpec"] = field(default_factory=dict)
    either: tuple["FieldSpec", ...] = ()
    default: Node | None = None
    min: float | None = None
    max: float | None = None
    one_of: tuple[str, ...] = ()
    about: str = ""
    origin: Origin | None = None


ANY = FieldSpec(optional=True)


def parse_fields(node: Node, report: Report) -> FieldSpec:
    """Parse the spec of a row, which maps field names to their specs. A faulty part accepts anything."""
    if not isinstance(node, Fields):
        if isinstance(node, Broken):
            report.add(node.fault.finding())
        else:
            report.error(Code.SCHEMA, "fields are needed here", "write one 'name: type' a line", node.origin)
        return ANY
    fields = dict.fromkeys(node.fields, ANY)
    for name, field_node in node.fields.items():
        try:
            fields[name] = _parse_spec(field_node, report)
        except Fault as fault:
            report.add(fault.finding())
    return FieldSpec("fields", fields=fields, origin=node.origin)


def _parse_spec(node: Node, report: Report) -> FieldSpec:
    for part in (node, *(node.fields.values() if isinstance(node, Fields) else ())):
        if isinstance(part, Broken):
            raise part.fault
    if isinstance(node, Scalar):
        return _parse_short_form(node.text.split(), node.origin)
    if not isinstance(node, Fields):
        raise Fault(Code.SCHEMA, "this is not a type", suggest("", SCALAR_TYPES), node.origin)
    given = node.fields
    for key in given:
        if key not in _KEYS:
            hint = suggest(key, _KEYS, "nested fields go under 'fields:'")
            raise Fault(Code.SCHEMA, f"a type has no setting '{key}'", hint, node.origin_of(key))
    spec = _parse_spec(given["type"], report) if "type" in given else FieldSpec(origin=node.origin)
    if "fields" in given:
        inner = parse_fields(given["fields"], report)
        spec = replace(spec, type=inner.type, fields=inner.fields)
    if "either" in given:
        either = tuple(_parse_spec(item, report) for item in _require_list(given["either"]))
        if any(alternative.type == "either" for alternative in either):
            raise Fault(
                Code.SCHEMA, "one 'either' stands in another", "list all the types in one", node.origin
            )
        spec = replace(spec, type="either", either=either)
    if "keys" in given:
        spec = replace(spec, type="map", table=text_of(given["keys"]))
    if "of" in given:
        spec = replace(
            spec, type="map" if spec.type == "map" else "list", of=_parse_spec(given["of"], report)
        )
    for key, types in _APPLIES_TO.items():
        if key in given and spec.type not in types:
            hint = "give the type beside it; for a list's items, put both under 'of:'"
            raise Fault(
                Code.SCHEMA, f"'{key}' does not apply to the type {spec.type}", hint, node.origin_of(key)
            )
    return replace(
        spec,
        optional=spec.optional or "default" in given or _parse_flag(given.get("optional")),
        default=given.get("default"),
        min=_parse_bound(given.get("min")),
        max=_parse_bound(given.get("max")),
        one_of=tuple(map(text_of, _require_list(given["one_of"]))) if "one_of" in given else (),
        about=text_of(given.get("about")),
    )


def _parse_short_form(words: list[str], origin: Origin) -> FieldSpec:
    """Parse the short form: 'integer', 'optional ref races', 'list of text', 'map of roll by planets'."""
    match words:
        case ["optional", *rest]:
            return replace(_parse_short_form(rest, origin), optional=True)
        case ["map", "of", *rest, "by", table]:
            return FieldSpec("map", table=table, of=_parse_short_form(rest, origin), origin=origin)
        case ["list" | "map" as kind, "of", *rest]:
            return FieldSpec(kind, of=_parse_short_form(rest, origin), origin=origin)
        case ["ref", table]:
            return FieldSpec("ref", table=table, origin=origin)
        case [name] if name in TYPES and name != "ref":
            return FieldSpec(name, origin=origin)
    written = " ".join(words)
    hint = suggest(
        written, ["text", "integer", "number", "boolean", "roll", "icon", "ref TABLE", "list of TYPE"]
    )
    raise Fault(Code.SCHEMA, f"'{written}' is not a type", hint, origin)


def _require_list(node: Node) -> list[Node]:
    if not isinstance(node, Items):
        raise Fault(Code.SCHEMA, "a list is needed here", "write it as [a, b, c]", node.origin)
    return node.items


def _parse_flag(node: Node | None) -> bool:
    if node is not None and text_of(node).lower() not in BOOLEANS:
        raise Fault(Code.SCHEMA, "true or false is needed here", "write true or false", node.origin)
    return BOOLEANS.get(text_of(node).lower(), False)


def _parse_bound(node: Node | None) -> float | None:
    if node is None:
        return None
    number = parse_number(text_of(node))
    if number is None:
        raise Fault(Code.SCHEMA, "a bound must be a number", "write a number, such as 0", node.origin)
    return number
