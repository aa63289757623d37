"""Looks up the values that a face read, as they are typed, line by line."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from printkit.files.nodes import Broken
from printkit.findings import Fault, Origin
from printkit.game.model import Edition
from printkit.pieces.model import Face
from printkit.tables.doubts import Doubted
from printkit.tables.records import Cells, Lazy, Row, RowLink
from printkit.wording.text import Text


class Value(NamedTuple):
    names: tuple[str, ...]  # These names are the value's path, from the row's id on.
    origin: Origin
    typed: str
    printed: str
    is_noise: bool = False


class Values:
    def __init__(self, game: Edition) -> None:
        self.game = game
        self._by_path: dict[str, list[Value]] = {}
        # A table is indexed when a face first reads it, so that one card can be shown quickly.
        holders = (*game.tables.cells.values(), game.values, game.store.names["game"])
        self._unindexed = [holder for holder in holders if isinstance(holder, Cells)]
        self._file_names: dict[str, str] = {}

    def _at(self, path: str) -> list[Value]:
        if path not in self._by_path:
            for holder in [holder for holder in self._unindexed if path.startswith(f"{holder.path}.")]:
                self._unindexed = [other for other in self._unindexed if other is not holder]
                self._index(holder, ())
        return self._by_path.get(path, [])

    def _index(self, holder: Cells, names: tuple[str, ...]) -> None:
        for key, cell in holder.cells.items():
            origin = holder.origins[key]
            # A default that the schema fills in has the origin of its row.
            is_noise = (key == "id" and isinstance(holder, Row)) or (origin == holder.origin and not cell)
            self._by_path[f"{holder.path}.{key}"] = list(self._values(cell, (*names, key), origin, is_noise))

    def _values(
        self, cell: object, names: tuple[str, ...], origin: Origin, is_noise: bool
    ) -> Iterator[Value]:
        cell = cell.value if isinstance(cell, Doubted) else cell
        if isinstance(cell, Cells):
            self._index(cell, names)
        elif isinstance(cell, list):
            items = [
                value
                for number, item in enumerate(cell, 1)
                for value in self._values(item, (*names, str(number)), origin, False)
            ]
            if all(value.origin.whole_line == origin.whole_line for value in items):
                typed = ", ".join(value.typed for value in items)
                yield Value(names, origin, typed, typed, not typed)
            else:
                yield from items
        else:
            typed, printed = self._typed_and_printed(cell)
            # A translation stands in its catalogue.
            origin = (isinstance(cell, Text) and cell.origin) or origin
            yield Value(names, origin, typed, printed, is_noise or not typed)

    def _typed_and_printed(self, cell: object) -> tuple[str, str]:
        """Return a cell as it is typed and as it is printed."""
        try:
            if isinstance(cell, Lazy):
                printed = self.game.store.written(cell.compute())
                return f"= {printed}", printed
            if isinstance(cell, Broken):
                raise cell.fault
            if isinstance(cell, RowLink):
                return cell.id, cell.id
            printed = self.game.store.written(cell)
            return printed if cell is None or isinstance(cell, bool) else str(cell), printed
        except Fault:
            return "= …" if isinstance(cell, Lazy) else "?", ""

    def read_by(self, face: Face) -> dict[Origin, list[Value]]:
        """Return the values that a face read, by line. Files come in the order of their first read."""
        printed = {text.path for text in face.texts}
        lines: dict[Origin, list[Value]] = {}
        for path in face.reads:
            for value in self._at(path):
                shown = value._replace(is_noise=False) if path in printed and value.typed else value
                lines.setdefault(value.origin.whole_line, []).append(shown)
        files = list(dict.fromkeys(line.file for line in lines))
        return {
            line: sorted(lines[line], key=lambda value: value.origin.column or 0)
            for line in sorted(lines, key=lambda line: (files.index(line.file), line.line or 0))
        }

    def file_name(self, file: str) -> str:
        """Name a file relative to the game's folder. A file elsewhere gets its folder's name too."""
        if file not in self._file_names:
            path, base = Path(file).resolve(), self.game.stack.base.resolve()
            folders = (folder.resolve() for folder in self.game.folders.paths)
            folder = next((folder for folder in folders if path.is_relative_to(folder)), path.parent)
            self._file_names[file] = path.relative_to(base if folder == base else folder.parent).as_posix()
        return self._file_names[file]


def split_shared_path(values: list[Value], own_row: str | None) -> tuple[str, list[tuple[str, str]]]:
    """Return the path that the values of one line share, and each value's remaining name and text."""
    levels = zip(*(value.names[:-1] for value in values), strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    pairs = [(".".join(value.names[len(shared) :]), value.typed) for value in values]
    return " ".join(shared[1:] if shared and shared[0] == own_row else shared), pairs
