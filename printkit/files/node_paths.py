"""Dotted paths into a tree of nodes, such as tables.ships.scout.cost. List items count from 1."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from printkit.files.nodes import Broken, Fields, Items, Node, key_in, normalise_name
from printkit.findings import Origin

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


def guess(root: Node, typed: str) -> str | None:
    """The path that was meant by one misspelt, with other separators, or without its start."""
    parts = tuple(filter(None, map(str.strip, re.split(r"[./\\:>\[\]]", typed))))
    places: list[tuple[Keys, Node]] = [((), root)]
    for keys, node in places:
        if len(keys) < 2 and keys != ("schema",):
            places += (((*keys, key), inner) for key, inner in entries(node).items())
    for likeness in (1.0, 0.7) if parts else ():
        for keys, node in places:
            if found := _spelt(node, parts, likeness):
                return ".".join((*keys, *found))
    return None


def _spelt(node: Node, parts: Keys, likeness: float) -> Keys | None:
    keys: Keys = ()
    for part in parts:
        names = {normalise_name(key): key for key in entries(node)}
        close = get_close_matches(normalise_name(part), names, n=1, cutoff=likeness)
        if not close:
            return None
        keys, node = (*keys, names[close[0]]), entries(node)[names[close[0]]]
    return keys


def overlap(first: Keys, second: Keys) -> bool:
    """Whether one lies within the other."""
    return all(a == b for a, b in zip(first, second, strict=False))
