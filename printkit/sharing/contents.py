"""Tells the files that make up a game or a mod from the output and the litter that lie among them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.folders import fold_case, is_litter
from printkit.files.manifest_reader import read_manifest
from printkit.files.zips import check_totals
from printkit.findings import Fault, Origin

# Hidden folders, such as .git, are litter already.
_TOOLS_FOLDERS = ("__pycache__", "node_modules", "cvs", "_darcs")
_TOOLS_MARKS = ("CACHEDIR.TAG", "pyvenv.cfg")


class Contents(NamedTuple):
    files: dict[str, Path]  # Each is under its path from the folder, with forward slashes.
    left_out: list[str]  # This names output, zips, litter and the folders of other tools.


def contents_of(folder: Path) -> Contents:
    contents = Contents({}, [])
    try:
        for count, (path, belongs) in enumerate(_walk(folder, folder, (folder,)), 1):
            check_totals(count, 0, folder)
            name = path.relative_to(folder).as_posix()
            if not belongs:
                contents.left_out.append(name)
            elif path.is_file():
                contents.files[name] = path
    except OSError as error:
        path = Path(error.filename or folder)
        message = f"{path.name} cannot be read: {error.strerror}"
        raise Fault(Code.FILE_UNREADABLE, message, "check its permissions", Origin.of(path)) from None
    return contents


def _walk(folder: Path, top: Path, above: tuple[Path, ...]) -> Iterator[tuple[Path, bool]]:
    entries = sorted(folder.iterdir())
    written = {path for entry in entries for path in _output_listed_in(entry)}
    for path in entries:
        real = Path(os.path.realpath(path))
        if is_litter(path.name) or path in written or real in above or _is_no_part(path, top):
            yield path, False
        elif not real.is_relative_to(top):
            message = f"'{path.relative_to(top).as_posix()}' is a link that leads out of {top.name}"
            raise Fault(Code.FILE_OUTSIDE, message, "put a copy in place of the link", Origin.of(path))
        elif path.is_dir():
            inside = list(_walk(path, top, (*above, real)))
            is_all_left_out = inside and not any(belongs for _, belongs in inside)
            yield from [(path, False)] if is_all_left_out else [(path, True), *inside]
        else:
            yield path, path.is_file()


def _is_no_part(path: Path, top: Path) -> bool:
    name = fold_case(path.name)
    if not path.is_dir():
        return name.endswith(".zip")
    is_marked = any((path / mark).exists() for mark in _TOOLS_MARKS)
    return is_marked or name in _TOOLS_FOLDERS or (name == "output" and path.parent == top)


def _output_listed_in(index: Path) -> list[Path]:
    """Return a manifest, or the index of an export, with the files and folders that it lists."""
    if index.suffix != ".json" or not index.is_file() or not (manifest := read_manifest(index)):
        return []
    names = manifest.get("written")
    listed = names if isinstance(names, list) else []
    return [index, *(index.parent / str(name).partition("/")[0] for name in listed)]
