"""Two games side by side: the values that differ, and the pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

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
    kind: str  # changed, added or removed
    old: Any
    new: Any
    origin: Origin


class PieceChange(NamedTuple):
    """One design that differs, for however many seats."""

    component: str
    id: str
    kind: str  # changed, added, removed or recounted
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

    @property
    def rulebook(self) -> str | None:
        """changed, added or removed; None if it is the same."""
        old, new = (job.rulebook and job.rulebook.digest for job in (self.old, self.new))
        return None if old == new else "changed" if old and new else "added" if new else "removed"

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
                "component": each.component,
                "id": each.id,
                "change": each.kind,
                "seats": list(each.seats),
                "old_copies": each.old.planned.copies if each.old else 0,
                "new_copies": each.new.planned.copies if each.new else 0,
            }
            for each in self.pieces
        ]
        return {"values": values, "pieces": pieces, "rulebook": self.rulebook}


def compare(old: Edition, new: Edition, spec: PrintSpec) -> Diff:
    # An option that only one of the two declares applies to that one.
    declared = {*old.options, *new.options}
    before, after = (
        run_stages(
            game,
            replace(
                spec,
                options={k: v for k, v in spec.options.items() if k in game.options or k not in declared},
            ),
        )
        for game in (old, new)
    )
    return Diff(before, after, list(_values(old, new)), _pieces(before, after))


def _values(old: Edition, new: Edition) -> Iterator[ValueChange]:
    """A row that only one side has is one change, not one for each of its cells."""
    before, after = flatten(old), flatten(new)
    old_rows, new_rows = ({leaf.row for leaf in side.values()} for side in (before, after))
    whole: set[str] = set()
    for path in after | before:
        was, now = before.get(path), after.get(path)
        leaf = now or was
        assert leaf is not None
        kind = "changed" if was and now else "added" if now else "removed"
        if leaf.row and (leaf.row in old_rows) != (leaf.row in new_rows):
            if leaf.row not in whole:
                whole.add(leaf.row)
                yield ValueChange(leaf.row, kind, None, None, new.store.removed.get(leaf.row, leaf.origin))
        elif not (was and now and was.value == now.value):
            origin = leaf.origin if now else new.store.removed.get(path, leaf.origin)
            yield ValueChange(path, kind, was and was.value, now and now.value, origin)


def _pieces(old: BuildResult, new: BuildResult) -> list[PieceChange]:
    before, after = (
        {entry.key: piece for entry, piece in zip(job.entries, job.pieces, strict=True)} for job in (old, new)
    )
    changes: dict[tuple[str, str, str], PieceChange] = {}
    for each in differences(old.entries, new.entries):
        entry = each.entry
        key = entry.component, entry.id, each.kind
        change = changes.get(key) or PieceChange(*key, (), before.get(entry.key), after.get(entry.key))
        changes[key] = change._replace(seats=(*change.seats, entry.seat)) if entry.seat else change
    return list(changes.values())
