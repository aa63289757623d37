"""Finds a game's files in any letter case, and refuses any path that leads outside the game's folders."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePath

from printkit.codes import Code
from printkit.dependencies import note
from printkit.findings import BUNDLE as BUNDLE
from printkit.findings import Fault, Origin, suggest

# Hidden files cover ._card.svg, .DS_Store and LibreOffice's locks. Office locks a file with ~$.
_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|__macosx|thumbs\.db|desktop\.ini|icon\r", re.IGNORECASE)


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


def is_litter(name: str) -> bool:
    """Tell whether a system or an editor left this file or folder, so that it is no part of a game."""
    return _LITTER.fullmatch(name) is not None


def entries_of(folder: Path) -> list[Path]:
    """Return a folder's files and folders in order, without litter."""
    return sorted(entry for entry in folder.iterdir() if not is_litter(entry.name))


def spellings_of(folder: Path, relative: str | Path) -> Iterator[Path]:
    """Yield what a path names in any letter case, so that a game builds alike on every system.

    The exact spelling comes first. Only Linux can have others beside it.
    """
    if is_there := os.path.lexists(exact := folder / relative):
        yield exact
    paths = [folder]
    for part in PurePath(relative).parts:
        paths = [path / name for path in paths for name in _names_like(path, part)]
    # Where the system ignores case, the exact spelling was that one file already.
    if len(paths) > 1 or not is_there:
        yield from (path for path in paths if path != exact)


def _names_like(folder: Path, name: str) -> list[str]:
    with suppress(OSError, ValueError):
        if names := _real_names(folder, folder.stat().st_mtime_ns).get(fold_case(name)):
            return names
    # No listing holds .. or a drive.
    return [name] if os.path.lexists(folder / name) else []


@lru_cache(maxsize=64)
def _real_names(folder: Path, _modified: int) -> dict[str, list[str]]:
    """Map a folder's case-folded names to the real names. `_modified` only serves to expire the cache."""
    names: dict[str, list[str]] = {}
    for entry in sorted(folder.iterdir(), reverse=True):
        names.setdefault(fold_case(entry.name), []).append(entry.name)
    return names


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
            for path in spellings_of(folder, relative):
                if not _is_inside(path, folder):
                    raise outside
                if os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise.
                    yield path
                    break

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
        return any(os.path.isdir(path) for root in self.paths for path in spellings_of(root, name))  # noqa: PTH112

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
        """Return the names of a subfolder's files, without litter."""
        note(("listing", folder))
        return sorted({path.name for path in self.entries_in(folder) if os.path.isfile(path)})  # noqa: PTH113

    def entries_in(self, folder: str) -> list[Path]:
        """Return all that a subfolder holds but litter. This notes nothing, so no drawing may rest on it."""
        entries = []
        for root in self.paths:
            for path in spellings_of(root, folder):
                with suppress(OSError, ValueError):
                    if _is_inside(path, root):
                        entries += entries_of(path)
        return entries

    def own_files_in(self, folder: str) -> list[Path]:
        """Return a subfolder's files, without links to outside, since a finding would quote their lines."""
        files = filter(os.path.isfile, self.entries_in(folder))
        return [
            path
            for path in files
            if not path.is_symlink() or any(_is_inside(path, root) for root in self.paths)
        ]
