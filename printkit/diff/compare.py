"""Finds the values and the pieces that differ between two games."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from printkit.diff.passages import PassageChange, passage_changes
from printkit.files.node_paths import entries
from printkit.findings import Origin, display_path
from printkit.game.model import Edition
from printkit.game.value_paths import flatten
from printkit.pieces.model import Piece
from printkit.pipeline.results import BuildResult
from printkit.pipeline.stages import run_stages
from printkit.print_spec import PrintSpec
from printkit.printout.changes import differences


class ValueChange(NamedTuple):
    path: str
    kind: str  # The kind is "changed", "added", "removed" or "moved".
    old: Any
    new: Any
    origin: Origin


class PieceChange(NamedTuple):
    """A PieceChange records one design that differs, for any number of seats."""

    component: str
    id: str
    kind: str  # The kind is "changed", "added", "removed" or "recounted".
    seats: tuple[str, ...]
    old: Piece | None
    new: Piece | None

    @property
    def label(self) -> str:
        return self.component if self.id == self.component else f"{self.component}/{self.id}"


@dataclass(frozen=True)
class Diff:
    old: BuildResult
    new: BuildResult
    values: list[ValueChange]
    pieces: list[PieceChange]
    passages: list[PassageChange]

    @property
    def rulebook(self) -> str | None:
        """Say whether the rulebook was "changed", "added" or "removed". Return None if it is the same."""
        old, new = (build.rulebook and build.rulebook.digest for build in (self.old, self.new))
        if old == new:
            return None
        if old and new:
            return "changed"
        return "added" if new else "removed"

    def to_json(self) -> dict[str, Any]:
        values = [
            {
                "path": path,
                "change": kind,
                "old": old,
                "new": new,
                "file": display_path(origin.file),
                "line": origin.line,
            }
            for path, kind, old, new, origin in self.values
        ]
        pieces = [
            {
                "component": change.component,
                "id": change.id,
                "change": change.kind,
                "seats": list(change.seats),
                "old_copies": change.old.planned.copies if change.old else 0,
                "new_copies": change.new.planned.copies if change.new else 0,
            }
            for change in self.pieces
        ]
        passages = [
            {
                "section": section,
                "change": kind,
                "old": old,
                "new": new,
                "file": origin and display_path(origin.file),
                "line": origin and origin.line,
            }
            for section, kind, old, new, origin in self.passages
        ]
        return {"values": values, "pieces": pieces, "rulebook": self.rulebook, "passages": passages}


def compare(old: Edition, new: Edition, spec: PrintSpec) -> Diff:
    declared = {*old.options, *new.options}

    def build(game: Edition) -> BuildResult:
        # An option that only one of the two games declares applies to that game alone.
        options = {
            name: value
            for name, value in spec.options.items()
            if name in game.options or name not in declared
        }
        return run_stages(game, replace(spec, options=options))

    before, after = build(old), build(new)
    values = [*_value_changes(old, new), *_moved_rows(old, new)]
    books = (build.rulebook.passages if build.rulebook else () for build in (before, after))
    return Diff(before, after, values, _piece_changes(before, after), list(passage_changes(*books)))


def _value_changes(old: Edition, new: Edition) -> Iterator[ValueChange]:
    """Yield the changed values. A row that only one game has is a single change, not one for each cell."""
    before, after = flatten(old), flatten(new)
    old_rows = {flat.row for flat in before.values()}
    new_rows = {flat.row for flat in after.values()}
    reported_rows: set[str] = set()
    for path in after | before:
        was, now = before.get(path), after.get(path)
        flat = now or was
        assert flat is not None
        kind = "changed" if was and now else "added" if now else "removed"
        if flat.row and (flat.row in old_rows) != (flat.row in new_rows):
            if flat.row not in reported_rows:
                reported_rows.add(flat.row)
                yield ValueChange(flat.row, kind, None, None, new.store.removed.get(flat.row, flat.origin))
        elif not (was and now and was.value == now.value):
            origin = flat.origin if now else new.store.removed.get(path, flat.origin)
            yield ValueChange(path, kind, was and was.value, now and now.value, origin)


def _moved_rows(old: Edition, new: Edition) -> Iterator[ValueChange]:
    """Yield the rows that have changed places with others, with their old and new numbers."""
    placed = {change.path: change.origin for change in new.sources.changes if change.kind == "place"}
    for name, table in new.sources.tables.items():
        before, after = list(entries(old.sources.tables.get(name, table))), list(rows := entries(table))
        common = set(before) & set(after)
        # Of two rows that swap, the one that a mod names has moved.
        known = [row for row in after if row in common and f"tables.{name}.{row}" in placed]
        rest = common - set(known)
        orders = [row for row in before if row in rest], [row for row in after if row in rest]
        blocks = SequenceMatcher(None, *orders, autojunk=False).get_matching_blocks()
        stayed = {row for start, _, size in blocks for row in orders[0][start : start + size]}
        for row in (row for row in after if row in common and row not in stayed):
            path, was, now = f"tables.{name}.{row}", before.index(row) + 1, after.index(row) + 1
            if was != now:
                yield ValueChange(path, "moved", was, now, placed.get(path, rows[row].origin))


def _pieces_by_key(build: BuildResult) -> dict[Hashable, Piece]:
    return {entry.key: piece for entry, piece in zip(build.entries, build.pieces, strict=True)}


def _piece_changes(old: BuildResult, new: BuildResult) -> list[PieceChange]:
    before, after = _pieces_by_key(old), _pieces_by_key(new)
    changes: dict[tuple[str, str, str], PieceChange] = {}
    for difference in differences(old.entries, new.entries):
        entry = difference.entry
        key = entry.component, entry.id, difference.kind
        change = changes.get(key) or PieceChange(*key, (), before.get(entry.key), after.get(entry.key))
        changes[key] = change._replace(seats=(*change.seats, entry.seat)) if entry.seat else change
    return list(changes.values())
