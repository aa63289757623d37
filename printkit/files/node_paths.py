"""Follows dotted paths, such as tables.ships.scout.cost, into a tree of nodes. List items count from 1."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from printkit.files.nodes import Broken, Fields, Items, Node, key_in, normalise_name
from printkit.findings import Origin

Keys = tuple[str, ...]


class Reach(NamedTuple):
    """A Reach says how far a path leads into a tree."""

    keys: Keys  # The keys that were found are spelt as in the tree.
    node: Node
    rest: Keys  # No parts are left if the whole path exists.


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
    """Return a copy of the tree with the value set, or removed if the value is None.

    The tree is not changed in place, since YAML aliases share their nodes.
    """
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


def in_order(node: Node, keys: list[str]) -> Node:
    """Return a copy of a mapping or a list, with its entries in the order of their keys."""
    inside = entries(node)
    if isinstance(node, Fields):
        return Fields({key: inside[key] for key in keys}, node.origin, node.keys)
    return Items([inside[key] for key in keys], node.origin)


def guess(root: Node, typed: str) -> str | None:
    """Return the path that was probably meant by a path with a typo, other separators or no start."""
    parts = tuple(filter(None, map(str.strip, re.split(r"[./\\:>\[\]]", typed))))
    if not parts:
        return None
    # The list grows while it is walked, to cover the top two levels of the tree.
    starts: list[tuple[Keys, Node]] = [((), root)]
    for keys, node in starts:
        if len(keys) < 2 and keys != ("schema",):
            starts += (((*keys, key), inner) for key, inner in entries(node).items())
    for likeness in (1.0, 0.7):
        for keys, node in starts:
            if found := _closest_keys(node, parts, likeness):
                return ".".join((*keys, *found))
    return None


def _closest_keys(node: Node, parts: Keys, likeness: float) -> Keys | None:
    """Return the keys that resemble the parts of a path, or None if some part resembles no key."""
    keys: Keys = ()
    for part in parts:
        names = {normalise_name(key): key for key in entries(node)}
        close = get_close_matches(normalise_name(part), names, n=1, cutoff=likeness)
        if not close:
            return None
        closest = names[close[0]]
        keys, node = (*keys, closest), entries(node)[closest]
    return keys


def overlap(first: Keys, second: Keys) -> bool:
    """Return whether either path lies within the other."""
    return all(a == b for a, b in zip(first, second, strict=False))
