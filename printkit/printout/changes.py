"""Finds what has changed since an earlier build: the pieces to print, and those to throw away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.manifest_reader import reading_fields, require_manifest
from printkit.findings import Fault, Origin
from printkit.print_spec import PrintSpec
from printkit.printout.manifest import ManifestEntry
from printkit.printout.model import PieceCopies


@dataclass(frozen=True)
class EarlierBuild:
    origin: Origin
    game: str
    lang: str
    entries: tuple[ManifestEntry, ...]
    rulebook_hash: str | None


class Difference(NamedTuple):
    """A difference pairs the old and the new manifest entry of one piece."""

    old: ManifestEntry | None
    new: ManifestEntry | None

    @property
    def entry(self) -> ManifestEntry:
        entry = self.new or self.old
        assert entry is not None
        return entry

    @property
    def kind(self) -> str:
        if self.old is None or self.new is None:
            return "added" if self.new else "removed"
        if (self.old.hash, self.old.paper) != (self.new.hash, self.new.paper):
            return "changed"
        return "same" if self.old.copies == self.new.copies else "recounted"

    @property
    def to_print(self) -> int:
        kept = self.old.copies if self.old and self.kind == "recounted" else 0
        return max(self.new.copies - kept, 0) if self.new else 0

    @property
    def to_discard(self) -> int:
        kept = self.new.copies if self.new and self.kind == "recounted" else 0
        return max(self.old.copies - kept, 0) if self.old else 0


def differences(old: Iterable[ManifestEntry], new: Iterable[ManifestEntry]) -> list[Difference]:
    before = {entry.key: entry for entry in old}
    after = {entry.key: entry for entry in new}
    pairs = (Difference(before.get(key), after.get(key)) for key in after | before)
    return [pair for pair in pairs if pair.kind != "same"]


def read_earlier(path: str | Path) -> EarlierBuild:
    manifest, origin = require_manifest(path)
    with reading_fields(origin):
        entries = tuple(map(ManifestEntry.from_json, manifest["pieces"]))
        rulebook_hash = manifest.get("rulebook", {}).get("hash")
        return EarlierBuild(origin, str(manifest["game"]), str(manifest["lang"]), entries, rulebook_hash)


def check_same_game(earlier: EarlierBuild, entries: Sequence[ManifestEntry]) -> None:
    if entries and not {entry.component for entry in entries} & {
        entry.component for entry in earlier.entries
    }:
        hint = "give the manifest of this game, or build without --since"
        raise Fault(Code.MANIFEST, "this manifest shares no component with the game", hint, earlier.origin)


@dataclass(frozen=True)
class Reprint:
    to_print: tuple[PieceCopies, ...]
    entries: tuple[ManifestEntry, ...]  # These describe what will then be on the table.
    differences: tuple[Difference, ...] = ()


def plan_reprint(
    earlier: EarlierBuild, entries: Sequence[ManifestEntry], chosen: Sequence[PieceCopies], spec: PrintSpec
) -> Reprint:
    """Find which of the chosen pieces an earlier build lacks."""
    check_same_game(earlier, entries)
    pieces = {piece.planned.key: piece for piece, _ in chosen}
    is_selection = bool(spec.only) or spec.player is not None
    on_table = {entry.key: entry for entry in entries}
    reprinted = []
    for difference in differences(earlier.entries, entries):
        key = difference.entry.key
        if not is_selection or key in pieces:
            reprinted.append(difference)
        # What is not reprinted now is recorded as it was, so that the next --since still finds it.
        elif difference.old:
            on_table[key] = difference.old
        else:
            del on_table[key]
    to_print = (
        PieceCopies(pieces[difference.entry.key], spec.copies or difference.to_print)
        for difference in reprinted
        if difference.to_print
    )
    return Reprint(tuple(to_print), tuple(on_table.values()), tuple(reprinted))
