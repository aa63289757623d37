"""Defines plain data, which is what a file says without the places where it says so."""

from collections.abc import Iterator
from typing import TypeAlias

from printkit.files.node_paths import Keys
from printkit.files.nodes import Broken, Fields, Items, Node, normalise_name

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"


def plain_of(node: Node) -> Plain:
    if isinstance(node, Broken):
        raise node.fault
    if isinstance(node, Items):
        return [plain_of(item) for item in node.items]
    if isinstance(node, Fields):
        return {key: plain_of(value) for key, value in node.fields.items()}
    return node.text


def parts_of(value: "Plain | None") -> dict[str, Plain]:
    """Return a mapping's fields, or a list's items by their numbers from 1."""
    if isinstance(value, list):
        return {str(number): item for number, item in enumerate(value, 1)}
    return value if isinstance(value, dict) else {}


def spelt(parts: dict[str, Plain], name: str) -> str:
    """Return a name as a mapping spells it, or unchanged if the mapping lacks it."""
    wanted = normalise_name(name)
    return name if name in parts else next((key for key in parts if normalise_name(key) == wanted), name)


def value_at(value: "Plain | None", keys: Keys) -> "Plain | None":
    for key in keys:
        parts = parts_of(value)
        value = parts.get(spelt(parts, key))
    return value


def with_value(whole: "Plain | None", keys: Keys, value: "Plain | None") -> Plain:
    """Return a copy with one value set, or removed if it is None. Missing mappings are made on the way."""
    if not keys:
        return "" if value is None else value
    parts = dict(parts_of(whole))
    key = spelt(parts, keys[0])
    if keys[1:] or value is not None:
        parts[key] = with_value(parts.get(key), keys[1:], value)
    else:
        parts.pop(key, None)
    return list(parts.values()) if isinstance(whole, list) else parts


def leaves(value: Plain, keys: Keys = ()) -> Iterator[tuple[Keys, Plain]]:
    """Yield each text with its keys. A list of texts counts as one, since its length matters too."""
    if isinstance(value, str) or (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        yield keys, value
    else:
        for key, part in parts_of(value).items():
            yield from leaves(part, (*keys, key))
