"""Writes a changed value into a mod.yaml, on the line that gives it already if there is one."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.editing.draft import Draft
from printkit.editing.game_files import edit_yaml, yaml_in
from printkit.editing.plain import Plain, parts_of, spelt, value_at
from printkit.files.node_paths import Keys
from printkit.files.nodes import normalise_name


def _dotted(keys: Keys) -> str:
    return ".".join(normalise_name(part) for key in keys for part in key.split(".")) + "."


class ModFile:
    def __init__(self, path: Path, draft: Draft) -> None:
        self.path, self.draft = path, draft

    @property
    def data(self) -> Plain:
        return yaml_in(self.draft, self.path)

    def _lines(self, section: str) -> Iterator[tuple[Keys, Keys]]:
        """Yield each place in one section, with the game's path that it speaks of."""
        waiting: list[tuple[Keys, Keys, Plain | None]] = [((section,), (), value_at(self.data, (section,)))]
        for place, path, value in waiting:
            is_rows = isinstance(value, list) and _dotted(path).count(".") == 2
            for key, part in parts_of(value).items():
                row_id = value_at(part, ("id",)) if is_rows else None
                waiting.append(((*place, key), (*path, row_id if isinstance(row_id, str) else key), part))
                yield waiting[-1][:2]

    def place_of(self, section: str, keys: Keys) -> Keys | None:
        """Return where `set:` or `add:` gives a path, however that is split over lines."""
        return next((place for place, path in self._lines(section) if _dotted(path) == _dotted(keys)), None)

    def write(self, place: Keys, value: "Plain | None") -> None:
        edit_yaml(self.draft, self.path, place, value)
        # An emptied mapping would stay behind as {}, which says nothing.
        if value is None and place[:-1] and value_at(self.data, place[:-1]) in ({}, []):
            self.write(place[:-1], None)

    def give(self, section: str, keys: Keys, value: Plain) -> None:
        if (place := self.place_of(section, keys)) is None:
            place = spelt(parts_of(self.data), section), ".".join(keys)
        self.write(place, value)

    def forget(self, section: str, keys: Keys) -> None:
        """Take out all that `set:` or `add:` says at and below a path."""
        start = _dotted(keys)
        while place := next((at for at, path in self._lines(section) if _dotted(path).startswith(start)), ()):
            self.write(place, None)

    def unplace(self, row: Keys, order: Sequence[str]) -> None:
        """Take a row out of `place:`. A row that is placed beside it gets its other neighbour."""
        self.forget("place", row)
        rest = [row_id for row_id in order if row_id != row[2]]
        for index, row_id in enumerate(rest):
            place = self.place_of("place", (*row[:2], row_id))
            if place and _dotted(tuple(str(value_at(self.data, place)).split())).endswith(
                f".{_dotted(row[2:])}"
            ):
                beside = f"after {rest[index - 1]}" if index else f"before {rest[1]}" if rest[1:] else None
                self.write(place, beside)

    def list_as_removed(self, keys: Keys, *, is_removed: bool) -> None:
        given = value_at(self.data, ("remove",))
        old = given if isinstance(given, list) else [given] if given else []
        paths = [path for path in old if not _dotted((str(path),)).startswith(_dotted(keys))]
        paths += [".".join(keys)] if is_removed else []
        if paths != old:
            self.write(("remove",), paths or None)
