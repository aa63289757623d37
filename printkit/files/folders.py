"""Finding and reading a game's files, and nothing outside its folders."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.codes import Code
from printkit.findings import Fault, Origin, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def fold_case(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", name).casefold()


def name_of_folder(folder: Path) -> str:
    """As text, though Linux lets a name hold any bytes."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "_", folder.name))


def _stored(folder: Path, relative: str) -> Path | None:
    """The file that any system would take this name for, so that a game builds alike on all."""
    if os.path.lexists(path := folder / relative):
        return path
    path = folder
    for part in relative.split("/"):
        if not (name := _spellings(path, path.stat().st_mtime_ns).get(fold_case(part))):
            return None
        path /= name
        if not _is_inside(path, folder):
            return None
    return path


@lru_cache(maxsize=64)
def _spellings(folder: Path, _modified: int) -> dict[str, str]:
    return {fold_case(each.name): each.name for each in sorted(folder.iterdir())}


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
                if (path := _stored(folder, relative)) is None:
                    continue
                if not _is_inside(path, folder):
                    raise outside
                if not path.is_file():
                    continue
            except (OSError, ValueError):  # a name too long, or not legal on this system
                continue
            yield path

    def find(self, name: str) -> Path | None:
        return next(self.find_all(name), None)

    def require(self, name: str, what: str, origin: Origin | None = None) -> Path:
        try:
            path = self.find(name)
        except Fault as fault:
            # A finding quotes its line, which must not be one of the file that is refused.
            is_itself = origin and origin.file in (str((folder / name).absolute()) for folder in self.paths)
            raise fault.at(Origin(origin.file) if origin and is_itself else origin) from None
        if path is None and any(os.path.isdir(folder / name) for folder in self.paths):  # noqa: PTH112
            raise Fault(Code.FILE_MISSING, f"the {what} '{name}' is a folder", "name a file", origin)
        if path is None:
            folder = posixpath.dirname(name.replace("\\", "/"))
            near = [posixpath.join(folder, each) for each in self.names_in(folder)]
            hint = suggest(name, near, "create it in the game's folder, or correct the name")
            raise Fault(Code.FILE_MISSING, f"the {what} '{name}' does not exist", hint, origin)
        return path

    def names_in(self, folder: str) -> list[str]:
        found: set[str] = set()
        for root in self.paths:
            try:
                if _is_inside(root / folder, root):
                    found.update(each.name for each in (root / folder).iterdir() if each.is_file())
            except (OSError, ValueError):
                continue
        return sorted(found)
