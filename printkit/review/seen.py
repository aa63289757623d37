"""Looks up values as they are typed, in the form in which a sign-off keeps them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from printkit.editing.plain import Plain
from printkit.files import node_paths
from printkit.files.node_paths import Keys
from printkit.files.nodes import Fields, Items, Node, Scalar, normalise_name, section
from printkit.files.numbers import parse_number
from printkit.findings import Fault, Origin
from printkit.game.model import Edition
from printkit.review.record import Entry, ValueName
from printkit.wording.text import Text


class Typed(NamedTuple):
    value: Plain  # A field that is left out has an empty value.
    origin: Origin
    has_row: bool = True


def is_same(first: Plain, second: Plain) -> bool:
    """Tell whether two values agree. A figure may be spelt another way, as when a file is saved again."""
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(is_same, first, second))
    if first == second or not isinstance(first, str) or not isinstance(second, str):
        return first == second
    return (number := parse_number(first)) is not None and number == parse_number(second)


class TypedValues:
    def __init__(self, game: Edition, *, translated: bool) -> None:
        self.game, self.translated = game, translated
        definition = game.sources.definition
        tables = Fields(dict(game.sources.tables), section(definition, "tables").origin)
        self.root = Fields({"values": section(definition, "values"), "tables": tables}, definition.origin)
        self._known: dict[ValueName, Typed | None] = {}

    def at(self, name: ValueName) -> Typed | None:
        """Return a value, or None if its file has a fault, which has a finding of its own."""
        if name not in self._known:
            try:
                keys, node, rest = node_paths.follow(self.root, tuple(str(name).split(".")))
                has_row = len(keys) >= (1 if name.row == "values" else 3)
                self._known[name] = Typed("", node.origin, has_row) if rest else self._typed(node, keys)
            except Fault:
                self._known[name] = None
        return self._known[name]

    def _typed(self, node: Node, keys: Keys) -> Typed:
        if isinstance(node, Scalar):
            language, key = self.game.store.language, ("/".join(keys[1:]), node.text)
            if self.translated and keys[0] == "tables" and key in language.asked:
                text = language.translate(key[0], Text(node.text, node.origin))
                return Typed(str(text), text.origin or node.origin)
            return Typed(node.text, node.origin)
        parts = {key: self._typed(part, (*keys, key)).value for key, part in node_paths.entries(node).items()}
        return Typed(list(parts.values()) if isinstance(node, Items) else parts, node.origin)

    def under(self, paths: Iterable[str]) -> dict[ValueName, Plain]:
        """Return the typed values at and below some paths. One that is worked out has no typed value."""
        found: dict[ValueName, Plain] = {}
        for path in paths:
            try:
                keys, node, rest = node_paths.follow(self.root, tuple(path.split(".")))
            except Fault:
                continue
            if keys and not (rest and keys == ("values",)) and keys[:2] != ("tables", self.game.errata):
                # A field that was read although it is left out counts too, since filling it in is a change.
                is_left_out = bool(rest) and not isinstance(node, Scalar)
                for inner in [(*keys, *rest)] if is_left_out else _leaves(node, keys):
                    depth = 1 if inner[0] == "values" else 3
                    name = ValueName(".".join(inner[:depth]), ".".join(inner[depth:]))
                    if name.field and normalise_name(name.field) != "id" and (typed := self.at(name)):
                        found[name] = typed.value
        return found

    @cached_property
    def _numbered_rows(self) -> dict[tuple[str, str, str], list[str]]:
        """Map a table, a field and a value to the rows that have it, for the tables without ids."""
        rows: dict[tuple[str, str, str], list[str]] = {}
        for name, value in self.under(f"tables.{table}" for table in self.game.sources.numbered).items():
            rows.setdefault((name.row.rpartition(".")[0], name.field, repr(value)), []).append(name.row)
        return rows

    def following_rows(self, entry: Entry) -> Entry:
        """Return a sign-off with the numbers that its rows have now, since rows without ids move."""
        by_row: dict[str, dict[ValueName, Plain]] = {}
        for name, value in entry.saw.items():
            if name.row.removeprefix("tables.").rpartition(".")[0] in self.game.sources.numbered:
                by_row.setdefault(name.row, {})[name] = value
        moves = {row: now for row, saw in by_row.items() if (now := self._row_now(row, saw)) != row}
        if not moves:
            return entry
        label, at, seat = entry.piece.partition("@")
        component, _, number = label.partition("/")
        table = self.game.components[component].each if component in self.game.components else None
        if moved := moves.get(f"tables.{table}.{number}"):
            label = f"{component}/{moved.rpartition('.')[2]}"
        saw = {ValueName(moves.get(row, row), field): value for (row, field), value in entry.saw.items()}
        return replace(entry, piece=label + at + seat, saw=saw)

    def _row_now(self, row: str, saw: Mapping[ValueName, Plain]) -> str:
        in_place = sum(bool((now := self.at(name)) and is_same(now.value, saw[name])) for name in saw)
        if in_place == len(saw):
            return row
        table, _, number = row.rpartition(".")
        keys = ((table, name.field, repr(value)) for name, value in saw.items())
        votes = Counter(other for key in keys for other in self._numbered_rows.get(key, ()))

        def rank(other: str) -> tuple[int, int]:
            return votes[other], -abs(
                int(other.rpartition(".")[2]) - int(number) if number.isdecimal() else 0
            )

        best = max(votes, key=rank, default=row)
        return best if votes[best] > in_place and 2 * votes[best] >= len(saw) else row


def _leaves(node: Node, keys: Keys) -> Iterator[Keys]:
    """Yield the keys of each text. A list of texts counts as one, since its length matters too."""
    parts = node_paths.entries(node)
    if isinstance(node, Fields) or not all(isinstance(part, Scalar) for part in parts.values()):
        for key, part in parts.items():
            yield from _leaves(part, (*keys, key))
    else:
        yield keys
