"""Maps nested fields to dotted columns, and back. A number in the keys counts a list's items from 1."""

from collections.abc import Iterable, Iterator
from typing import Any

from printkit.codes import Code
from printkit.files.nodes import Broken, Fields, Items, Node, Scalar, is_empty, key_in, normalise_name
from printkit.findings import Fault, Origin

Keys = tuple[str | int, ...]
_LONGEST_GAP = 100


def dotted(keys: Keys) -> str:
    return ".".join(map(str, keys))


def parts_of(node: Node | None) -> dict[Any, Node]:
    if isinstance(node, Items):
        return dict(enumerate(node.items, 1))
    return dict(node.fields) if isinstance(node, Fields) else {}


def _key(node: Node | None, wanted: str | int) -> str | int:
    """Return `wanted` as the node spells it."""
    if isinstance(node, Items):
        return int(wanted) if str(wanted).isdecimal() else wanted
    return (key_in(node.fields, str(wanted)) or str(wanted)) if isinstance(node, Fields) else wanted


def node_at(node: Node | None, keys: Keys) -> Node | None:
    for key in keys:
        node = parts_of(node).get(_key(node, key))
    return node


def columns_of(rows: Iterable[Node]) -> list[Keys]:
    """List the columns that the rows need. A column that earlier rows lack goes beside its relatives."""
    columns: list[Keys] = []
    known: dict[str, Keys] = {}
    for row in rows:
        before: Keys = ()
        for keys in _leaves(row, ()):
            if normalise_name(dotted(keys)) not in known:
                known[normalise_name(dotted(keys))] = keys
                columns.insert(_insertion_index(columns, keys, before), keys)
            before = known[normalise_name(dotted(keys))]
    return columns


def _insertion_index(columns: list[Keys], keys: Keys, before: Keys) -> int:
    """Return the index for a new column. `before` is the column that precedes it in its own row."""

    def shared_depth(other: Keys) -> int:
        for index, (ours, theirs) in enumerate(zip(keys, other, strict=False)):
            if ours != theirs:
                return index
        return min(len(keys), len(other))

    depth = max(map(shared_depth, columns), default=0)
    family = [index for index, column in enumerate(columns) if shared_depth(column) == depth]
    if depth and depth < len(keys) and str(keys[depth]).isdecimal():
        earlier = [n for n in family if _item_number(columns[n][depth:]) < int(keys[depth])]
    elif before and shared_depth(before) == depth:
        earlier = [n for n in family if columns[n][: depth + 1] == before[: depth + 1]]
    else:
        earlier = []
    return earlier[-1] + 1 if earlier else next(iter(family), 0)


def _item_number(keys: Keys) -> int:
    return int(keys[0]) if keys and str(keys[0]).isdecimal() else -1


def _leaves(node: Node, keys: Keys) -> Iterator[Keys]:
    if isinstance(node, Broken):
        raise node.fault
    if isinstance(node, Scalar):
        yield keys
    for key, inner in parts_of(node).items():
        yield from _leaves(inner, (*keys, key))


def with_text(node: Node | None, keys: Keys, cell: Scalar) -> Node:
    """Return a copy of `node` with one cell filled in."""
    if not keys:
        if parts_of(node):
            hint = "clear this cell, or the cells of its parts"
            raise Fault(
                Code.CELL, "this field has parts in other columns, so it cannot hold a text too", hint
            )
        return cell
    if isinstance(node, Scalar) and node.text:
        hint = f"clear this cell, or the one that holds '{node.text}'"
        raise Fault(Code.CELL, "this is a part of a field that holds a text", hint)
    key, parts = _key(node, keys[0]), parts_of(node)
    if isinstance(key, int) and keys[1:] and isinstance(keys[1], str) and key <= _LONGEST_GAP:
        # An item with no fields, such as a level that gives nothing, has no cell.
        parts |= {number: Fields({}, cell.origin) for number in range(len(parts) + 1, key)}
    parts[key] = with_text(parts.get(key), keys[1:], cell)
    origin = node.origin if node and parts_of(node) else cell.origin
    if isinstance(key, str) and not isinstance(node, Items):
        return Fields(parts, origin)
    if list(parts) != list(range(1, len(parts) + 1)):
        raise Fault(
            Code.CELL, f"this leaves a gap in a list: item {len(parts)} is empty", "fill a list from item 1"
        )
    return Items(list(parts.values()), origin)


def without_text(node: Node, keys: Keys, origin: Origin) -> Node | None:
    """Return a copy of `node` with one cell cleared.

    A container that this leaves empty goes too, unless later items of a list would move up.
    """
    if not keys:
        return None if isinstance(node, Scalar) else node
    key, parts = _key(node, keys[0]), parts_of(node)
    if key not in parts:
        return node
    if (inner := without_text(parts[key], keys[1:], origin)) is not None:
        parts[key] = inner
    elif isinstance(node, Items):
        parts[key] = Fields({}, origin) if isinstance(parts[key], Fields) else Scalar("", origin)
        if key == len(parts):
            parts.popitem()
    else:
        del parts[key]
    if not parts or (isinstance(node, Items) and all(map(is_empty, parts.values()))):
        return None
    return Items(list(parts.values()), origin) if isinstance(node, Items) else Fields(parts, node.origin)
