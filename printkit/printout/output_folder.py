"""Writes a build into a folder: all of the files or none, and never over someone's work."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.folders import entries_of
from printkit.files.manifest_reader import MANIFEST_FILE, MANIFEST_FORMAT, read_manifest
from printkit.findings import Fault, Finding, Origin
from printkit.game.model import Edition
from printkit.printout.old_output import is_file_inside, kept_finding, name_to_keep, old_output
from printkit.printout.seals import file_digest, sealed
from printkit.producer import PRODUCER

# This folder holds the new files until all are written, and the old ones until all are replaced.
_WORK = ".printkit-unfinished"


class Written(NamedTuple):
    files: list[Path]
    findings: list[Finding]  # These say what was kept, and what was replaced.


def destination(game: Edition, output: str | Path | None, partial: bool) -> Path:
    """A partial build goes into reprint/, unless it is given a folder that holds no full one."""
    folder = Path("output", game.output_name) if output is None else Path(output)
    if partial and output is None:
        folder /= "reprint"
    while partial and _holds_full_build(folder):
        folder /= "reprint"
    return folder


def _holds_full_build(folder: Path) -> bool:
    """Tell whether a folder holds a full build, counting a build that a killed run had moved aside."""
    manifests = (read_manifest(place / MANIFEST_FILE) for place in (folder, folder / _WORK / "old"))
    return any(manifest is not None and not manifest.get("partial") for manifest in manifests)


def is_unused(folder: Path) -> bool:
    """Tell whether a folder is empty, but for what a killed run has left."""
    return folder.is_dir() and all(path.name == _WORK for path in entries_of(folder))


def write_file(folder: Path, name: str, data: bytes, game: str) -> Written:
    """Write one PDF or workbook, which may share its folder with any other output."""
    return write_folder(folder, sealed([(name, data)], game), index=None)


def write_indexed(folder: Path, index: str, files: Iterable[tuple[str, bytes]], game: str) -> Written:
    """Write files that are no build, with a list of them by which the next run finds the stale ones."""

    def with_index() -> Iterator[tuple[str, bytes]]:
        names = []
        for name, data in files:
            names.append(name)
            yield name, data
        yield index, json.dumps({"format": MANIFEST_FORMAT, "generator": PRODUCER, "written": names}).encode()

    return write_folder(folder, sealed(with_index(), game), index)


def write_atomically(files: Iterable[tuple[Path, str]]) -> None:
    """Each file is swapped in once it is complete, so that a full disk loses nothing."""
    for path, text in files:
        unfinished = path.with_name(f".{path.name}.unfinished")
        try:
            if path.is_file() and path.read_bytes() == text.encode():
                continue  # An editor that has the file open then sees no change.
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_text(text, encoding="utf-8", newline="\n")
            unfinished.replace(path)
        except OSError as error:
            with suppress(OSError):
                unfinished.unlink()
            hint = "check the folder's permissions and free space, and close any program that holds the file"
            raise Fault(
                Code.OUTPUT, f"{path.name} cannot be written: {error.strerror}", hint, Origin.of(path)
            ) from None


def write_folder(
    folder: Path, files: Iterable[tuple[str, bytes]], index: str | None = MANIFEST_FILE
) -> Written:
    """Write `files`, and remove those that the old `index`, if any, lists and that are not among them.

    An old file that may have been edited is kept under another name.
    """
    work = folder / _WORK
    created: list[Path] = []
    try:
        created = [directory for directory in (folder, *folder.parents) if not directory.exists()]
        with _locked(folder):
            try:
                findings = _roll_back(folder)
                digests = {name: _stage(work / "new", name, data) for name, data in files}
                findings += _swap(folder, digests, index)
            finally:
                _roll_back(folder)
    except OSError as error:
        raise _unwritable(folder, error) from error
    finally:
        for directory in created:
            with suppress(OSError):
                directory.rmdir()
    return Written([folder / name for name in digests], findings)


def _unwritable(folder: Path, error: OSError) -> Fault:
    name = Path(error.filename or folder).name
    which = "" if name in (folder.name, _WORK) else f" ({name})"
    hint = "choose another folder with -o, close any viewer that holds a PDF, or free some space"
    message = f"the output cannot be written: {error.strerror or error}{which}"
    return Fault(Code.OUTPUT, message, hint, Origin.of(folder))


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock

    # On macOS, Out and out are one folder.
    key = hashlib.sha256(os.fsencode(f"{Path.home()}{folder.resolve()}".casefold())).hexdigest()[:16]
    with FileLock(Path(tempfile.gettempdir(), f"printkit-{key}.lock")):
        yield


def _stage(staging: Path, name: str, data: bytes) -> str:
    """Write a file, and return its digest."""
    path = staging / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return file_digest(data)


def _swap(folder: Path, digests: dict[str, str], index: str | None) -> list[Finding]:
    work = folder / _WORK
    old = old_output(folder, work / "new", digests, index)
    # A file is kept by adding a copy to the new ones, so that one roll-back undoes everything.
    copies = {}
    for name, kept_as in old.kept.items():
        copies[kept_as] = _stage(work / "new", kept_as, (folder / name).read_bytes())
        status = (folder / name).stat()
        os.utime(work / "new" / kept_as, ns=(status.st_atime_ns, status.st_mtime_ns))
    arriving = copies | digests
    _stage(work, "journal.new", json.dumps(arriving).encode())
    (work / "journal.new").replace(work / "journal")
    for name in (*reversed(old.replaced), *old.stale):
        _move(folder / name, work / "old" / name)
    for name in arriving:
        _move(work / "new" / name, folder / name)
    (work / "journal").unlink()
    _remove_empty_folders(folder, old.stale)
    return old.findings


def _roll_back(folder: Path) -> list[Finding]:
    """Undo a swap that did not finish, ours or a killed build's, and clear the work away."""
    work, findings = folder / _WORK, []
    if (work / "journal").is_file():
        journal = json.loads((work / "journal").read_bytes())
        # The index goes first and comes back last, so that it only ever stands beside a whole build.
        # An earlier release's journal is a list without digests, so all that it brought is kept.
        for name, digest in reversed(journal.items()) if isinstance(journal, dict) else ():
            has_arrived = not (work / "new" / name).exists() and is_file_inside(folder, name)
            if has_arrived and file_digest((folder / name).read_bytes()) == digest:
                _move(folder / name, work / "new" / name)
        for path in sorted((work / "old").rglob("*"), key=lambda path: (path.suffix == ".json", path)):
            if path.is_file():
                name = path.relative_to(work / "old").as_posix()
                if is_file_inside(folder, name):  # It was edited after the build was killed.
                    _move(folder / name, folder / (kept_as := name_to_keep(folder, name)))
                    findings.append(kept_finding(folder, name, kept_as, is_sure=False))
                _move(path, folder / name)
        (work / "journal").unlink()
        _remove_empty_folders(folder, journal)
    shutil.rmtree(work, ignore_errors=True)
    return findings


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove_empty_folders(folder: Path, names: Iterable[str]) -> None:
    for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
