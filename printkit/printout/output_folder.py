"""Writes a build into a folder: all of the files or none, and never over someone else's file."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.codes import Code
from printkit.files.manifest_reader import MANIFEST_FILE, MANIFEST_FORMAT, read_manifest
from printkit.findings import Fault, Origin
from printkit.game.model import Edition
from printkit.producer import PRODUCER

# This folder holds the new files until all are written, and the old ones until all are replaced.
_WORK = ".printkit-unfinished"
COUNTS_HEADER = "component,id,seat,name,count,paper,width mm,height mm"
# A signature shows that printkit wrote a file. A user's file may well mention printkit in other words.
_SIGNATURES = {
    ".pdf": f"/Producer ({PRODUCER})",
    ".png": f"Software\0{PRODUCER}",
    ".svg": f"<desc>Made with {PRODUCER}</desc>",
    ".csv": COUNTS_HEADER,
    ".json": f'"generator": "{PRODUCER}"',
}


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


def write_indexed(folder: Path, index: str, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Write files that are no build, with a list of them by which the next run finds the stale ones."""

    def with_index() -> Iterator[tuple[str, bytes]]:
        names = []
        for name, data in files:
            names.append(name)
            yield name, data
        yield index, json.dumps({"format": MANIFEST_FORMAT, "generator": PRODUCER, "written": names}).encode()

    return write_folder(folder, with_index(), index)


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
) -> list[Path]:
    """Write `files`, and remove those that the old `index`, if any, lists and that are not among them."""
    work = folder / _WORK
    created: list[Path] = []
    try:
        created = [directory for directory in (folder, *folder.parents) if not directory.exists()]
        with _locked(folder):
            try:
                _roll_back(folder)
                names = [_stage(work / "new", name, data) for name, data in files]
                _swap(folder, names, index)
            finally:
                _roll_back(folder)
    except OSError as error:
        raise _unwritable(folder, error) from error
    finally:
        for directory in created:
            with suppress(OSError):
                directory.rmdir()
    return [folder / name for name in names]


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
    path = staging / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return name


def _previous_files(folder: Path, index: str) -> list[str]:
    """List the files of the build in a folder. Its manifest may have been edited, so each is checked."""
    listed = (read_manifest(folder / index) or {}).get("written")
    names = [name for name in listed if isinstance(name, str)] if isinstance(listed, list) else []
    return [name for name in dict.fromkeys(names) if _is_ours_inside(folder, name)]


def _is_ours_inside(folder: Path, name: str) -> bool:
    return _is_ours(folder / name) and (folder / name).resolve().is_relative_to(folder.resolve())


def _is_ours(path: Path) -> bool:
    signature = _SIGNATURES.get(path.suffix)
    if signature is None or not path.is_file():
        return False
    # A manifest is still ours after a tool has laid it out anew.
    return signature.encode() in path.read_bytes() or read_manifest(path) is not None


def _swap(folder: Path, names: list[str], index: str | None) -> None:
    work = folder / _WORK
    replaced = [name for name in names if (folder / name).exists()]
    for name in replaced:
        if not _is_ours(folder / name):
            message = f"{name} is in the way, and printkit did not write it"
            raise Fault(
                Code.OUTPUT,
                message,
                "move it, or choose another folder with -o",
                Origin.of(folder / name),
            )
    stale = [name for name in _previous_files(folder, index) if name not in names] if index else []
    _stage(work, "journal.new", json.dumps(names).encode())
    (work / "journal.new").replace(work / "journal")
    for name in (*reversed(replaced), *stale):
        _move(folder / name, work / "old" / name)
    for name in names:
        _move(work / "new" / name, folder / name)
    (work / "journal").unlink()
    _remove_empty_folders(folder, stale)


def _roll_back(folder: Path) -> None:
    """Undo a swap that did not finish, ours or a killed build's, and clear the work away."""
    work = folder / _WORK
    if (work / "journal").is_file():
        names = json.loads((work / "journal").read_bytes())
        # The index goes first and comes back last, so that it only ever stands beside a whole build.
        for name in reversed(names):
            if not (work / "new" / name).exists() and _is_ours_inside(folder, name):
                _move(folder / name, work / "new" / name)
        for path in sorted((work / "old").rglob("*"), key=lambda path: (path.suffix == ".json", path)):
            if path.is_file():
                _move(path, folder / path.relative_to(work / "old"))
        (work / "journal").unlink()
        _remove_empty_folders(folder, names)
    shutil.rmtree(work, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove_empty_folders(folder: Path, names: list[str]) -> None:
    for parent in {(folder / name).parent for name in names} - {folder}:
        with suppress(OSError):
            parent.rmdir()
