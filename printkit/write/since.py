"""What has changed since an earlier build: the pieces to print, and those to throw away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from printkit.findings import Fault, Origin, UsageError
from printkit.game.files import shown
from printkit.settings import Settings
from printkit.write import manifest
from printkit.write.manifest import Entry

_REMEMBERED = ("players", "papers", "stock", "page", "margin", "sides", "backs", "options", "booklet")
_REMEMBERED_FINISH = ("bleed", "gap", "marks", "back_offset", "scale", "ink")


@dataclass(frozen=True)
class Earlier:
    origin: Origin
    game: str
    lang: str
    settings: dict[str, Any]
    entries: tuple[Entry, ...]
    rulebook: str | None  # its hash


class Difference(NamedTuple):
    """One piece that is not as it was."""

    old: Entry | None
    new: Entry | None

    @property
    def entry(self) -> Entry:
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


def differences(old: Iterable[Entry], new: Iterable[Entry]) -> list[Difference]:
    before, after = ({entry.key: entry for entry in entries} for entries in (old, new))
    pairs = (Difference(before.get(key), after.get(key)) for key in after | before)
    return [pair for pair in pairs if pair.kind != "same"]


def read_earlier(path: str | Path) -> Earlier:
    path = Path(path) / manifest.NAME if Path(path).is_dir() else Path(path)
    origin, hint = Origin(shown(path)), "give the manifest.json of the build that you printed"
    found = manifest.read_manifest(path)
    if found is None:
        cause = "is not a manifest that printkit wrote" if path.is_file() else "does not exist"
        raise Fault("manifest", f"{path.name} {cause}", hint, origin)
    if found.get("format") != manifest.FORMAT:
        raise Fault("format", f"{path.name} has format {found.get('format')}", "upgrade printkit", origin)
    try:
        settings = {name: found["settings"][name] for name in (*_REMEMBERED, *_REMEMBERED_FINISH)}
        Settings(**settings)
        entries = tuple(map(Entry.from_json, found["pieces"]))
        return Earlier(
            origin,
            str(found["game"]),
            str(found["lang"]),
            settings,
            entries,
            found.get("rulebook", {}).get("hash"),
        )
    except (KeyError, TypeError, ValueError, AttributeError, UsageError):
        raise Fault("manifest", f"{path.name} is damaged", hint, origin) from None


def check_same_game(earlier: Earlier, entries: Sequence[Entry]) -> None:
    if entries and not {each.component for each in entries} & {each.component for each in earlier.entries}:
        hint = "give the manifest of this game, or build without --since"
        raise Fault("manifest", "this manifest shares no component with the game", hint, earlier.origin)
