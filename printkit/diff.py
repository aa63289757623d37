"""Two games side by side: the values that differ, and the pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from printkit.draw.pieces import Piece
from printkit.findings import Origin
from printkit.game.flat import flatten
from printkit.game.model import Edition
from printkit.job import Job, prepare
from printkit.settings import Settings
from printkit.write.since import differences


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
    old: Job
    new: Job
    values: list[ValueChange]
    pieces: list[PieceChange]

    @property
    def rulebook(self) -> str | None:
        """changed, added or removed; None if it is the same."""
        old, new = (job.rulebook and job.rulebook.digest for job in (self.old, self.new))
        return None if old == new else "changed" if old and new else "added" if new else "removed"

    def to_json(self) -> dict[str, Any]:
        values = [
            {"path": path, "change": kind, "old": old, "new": new, "file": origin.file, "line": origin.line}
            for path, kind, old, new, origin in self.values
        ]
        pieces = [
            {
                "component": each.component,
                "id": each.id,
                "change": each.kind,
                "seats": list(each.seats),
                "old_copies": each.old.order.copies if each.old else 0,
                "new_copies": each.new.order.copies if each.new else 0,
            }
            for each in self.pieces
        ]
        return {"values": values, "pieces": pieces, "rulebook": self.rulebook}


def compare(old: Edition, new: Edition, settings: Settings) -> Diff:
    # An option that only one of the two declares applies to that one.
    declared = {*old.options, *new.options}
    before, after = (
        prepare(
            game,
            replace(
                settings,
                options={k: v for k, v in settings.options.items() if k in game.options or k not in declared},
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


def _pieces(old: Job, new: Job) -> list[PieceChange]:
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
