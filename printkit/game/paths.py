"""Dotted paths into a tree of nodes, such as tables.ships.scout.cost. List items count from 1."""

from typing import NamedTuple

from printkit.findings import Origin
from printkit.game.nodes import Broken, Fields, Items, Node, key_in

Keys = tuple[str, ...]


class Reach(NamedTuple):
    """How far a path leads."""

    keys: Keys  # as the tree spells them
    node: Node
    rest: Keys  # empty if the whole path exists


def entries(node: Node) -> dict[str, Node]:
    if isinstance(node, Items):
        return {str(number): item for number, item in enumerate(node.items, 1)}
    return node.fields if isinstance(node, Fields) else {}


def follow(node: Node, parts: Keys) -> Reach:
    keys: Keys = ()
    while parts:
        inside = entries(node)
        # An id may hold dots itself, so the longest key is tried first.
        for length in range(len(parts), 0, -1):
            if (key := key_in(inside, ".".join(parts[:length]))) is not None:
                keys, node, parts = (*keys, key), inside[key], parts[length:]
                break
        else:
            break
    if isinstance(node, Broken):
        raise node.fault
    return Reach(keys, node, parts)


def put(root: Node, keys: Keys, value: Node | None, origin: Origin) -> Node:
    """A copy of the tree with the value set, or removed if it is None. Aliases share their nodes."""
    key, inside = keys[0], dict(entries(root))
    is_new = key not in inside
    new = put(inside[key], keys[1:], value, origin) if keys[1:] else value
    if new is None:
        del inside[key]
    else:
        inside[key] = new
    if isinstance(root, Items):
        return Items(list(inside.values()), root.origin)
    known = root.keys if isinstance(root, Fields) else {}
    return Fields(inside, root.origin, {**known, key: origin} if is_new else known)


def overlap(first: Keys, second: Keys) -> bool:
    """Whether one lies within the other."""
    return all(a == b for a, b in zip(first, second, strict=False))
