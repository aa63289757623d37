"""Finds a game's files, and refuses any path that leads outside the game's folders."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.codes import Code
from printkit.dependencies import note
from printkit.findings import Fault, Origin, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def fold_case(name: str) -> str:
    """Return a file name in a form that compares alike on every system.

    Windows and macOS ignore letter case, and macOS may store an accent apart from its letter.
    """
    return unicodedata.normalize("NFC", name).casefold()


def name_of_folder(folder: Path) -> str:
    """Return a folder's name as valid text, since Linux lets a name hold any bytes."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "_", folder.name))


def _find_ignoring_case(folder: Path, relative: str) -> Path | None:
    """Find a file whatever the letter case of its name, so that a game builds alike on every system."""
    if os.path.lexists(path := folder / relative):
        return path
    path = folder
    for part in relative.split("/"):
        if not (name := _real_names(path, path.stat().st_mtime_ns).get(fold_case(part))):
            return None
        path /= name
        if not _is_inside(path, folder):
            return None
    return path


@lru_cache(maxsize=64)
def _real_names(folder: Path, _modified: int) -> dict[str, str]:
    """Map a folder's case-folded names to the real names. `_modified` only serves to expire the cache."""
    return {fold_case(entry.name): entry.name for entry in sorted(folder.iterdir())}


@dataclass(frozen=True)
class Folders:
    """The folders in which a game's files are looked up, first to last."""

    paths: tuple[Path, ...]

    def find_all(self, name: str) -> Iterator[Path]:
        relative = posixpath.normpath(name.replace("\\", "/"))
        outside = Fault(
            Code.FILE_OUTSIDE, f"'{name}' lies outside the game's folder", "copy the file into the folder"
        )
        if re.match(r"/|\.\.(/|$)|[A-Za-z][\w+.-]*:", relative):
            raise outside
        for folder in self.paths:
            try:
                if (path := _find_ignoring_case(folder, relative)) is None:
                    continue
                if not _is_inside(path, folder):
                    raise outside
                if not path.is_file():
                    continue
            except (OSError, ValueError):  # The name is too long, or not legal on this system.
                continue
            yield path

    def find(self, name: str) -> Path | None:
        question = "file", str(name)
        note(question)
        path = next(self.find_all(name), None)
        note(question, path and str(path.absolute()))
        return path

    def place_of(self, name: str) -> str | None:
        path = self.find(name)
        return None if path is None else str(path.absolute())

    def has_folder(self, name: str) -> bool:
        note(("is a folder", str(name)))
        return any(os.path.isdir(folder / name) for folder in self.paths)  # noqa: PTH112

    def require(self, name: str, what: str, origin: Origin | None = None) -> Path:
        try:
            path = self.find(name)
        except Fault as fault:
            # A finding quotes its source line, and no line of the refused file may be shown.
            is_itself = origin and origin.file in (str((folder / name).absolute()) for folder in self.paths)
            raise fault.at(Origin(origin.file) if origin and is_itself else origin) from None
        if path is None and self.has_folder(name):
            raise Fault(Code.FILE_MISSING, f"the {what} '{name}' is a folder", "name a file", origin)
        if path is None:
            folder = posixpath.dirname(name.replace("\\", "/"))
            near = [posixpath.join(folder, sibling) for sibling in self.names_in(folder)]
            hint = suggest(name, near, "create it in the game's folder, or correct the name")
            raise Fault(Code.FILE_MISSING, f"the {what} '{name}' does not exist", hint, origin)
        return path

    def names_in(self, folder: str) -> list[str]:
        note(("listing", folder))
        found: set[str] = set()
        for root in self.paths:
            try:
                if _is_inside(root / folder, root):
                    found.update(entry.name for entry in (root / folder).iterdir() if entry.is_file())
            except (OSError, ValueError):
                continue
        return sorted(found)
