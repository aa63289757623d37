"""Adds sign-offs, comments, references and other people's entries to a folder's record."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path, PureWindowsPath

from printkit.codes import Code
from printkit.editing.editor import free_name
from printkit.files.folders import Folders
from printkit.files.reading import read_bytes
from printkit.findings import Fault, GameError, Origin, Report
from printkit.review.progress import Review, group_of
from printkit.review.record import Entry, OwnRecord, read_record
from printkit.review.references import ReferencePage, split_page

_REFERENCES = "reference"


def sign(own: OwnRecord, review: Review, only: Sequence[str], by: str) -> list[str]:
    """Sign pieces off, and return their names."""
    names, named = review.chosen(only), review.named(only)
    own.entries = [
        entry
        for entry in _following_rows(own, review)
        if entry.kind != "saw"
        or entry.piece in review.to_check
        or (named and group_of(entry.piece) not in named)
    ]
    own.add(review.sign_off(name, by) for name in names)
    return names


def _following_rows(own: OwnRecord, review: Review) -> list[Entry]:
    """Rows without ids may have moved, and a sign-off must replace that of the same row."""
    return [
        review.values.following_rows(entry) if entry.lang == review.lang else entry for entry in own.entries
    ]


def merge(own: OwnRecord, other: Path) -> int:
    """Add another record's entries, and the references that this one lacks. Return how many are new."""
    report, before = Report(), list(own.entries)
    entries, references = read_record(other, report)
    if report.failed:
        raise GameError(report)
    own.add(entries)
    for piece, (folder, name) in references.items():
        if piece not in own.references:
            own.references[piece] = name
            file = split_page(name)[0]
            # A name such as scans/{id}.png stands for many files of one folder.
            folders, place = Folders((folder,)), file.rpartition("/")[0]
            paths = folders.own_files_in(place) if "{" in file and place else [folders.find(file)]
            for path in filter(None, paths):
                if own.draft.data(target := own.folder / path.relative_to(folder)) is None:
                    own.draft.put_data(target, read_bytes(path))
    known = {entry.identity: entry for entry in before}
    return sum(known.get(entry.identity) != entry for entry in own.entries)


def name_reference(own: OwnRecord, names: Collection[str], given: str) -> None:
    """Name a picture or a PDF page as the reference of some pieces, and copy it into the folder."""
    file, page = split_page(given)
    if not (path := Path(file)).is_file():
        hint = "give a picture or a PDF; for a page, add its number, as in cards.pdf#2"
        raise Fault(Code.FILE_MISSING, f"there is no file '{file}'", hint, Origin(file))
    ReferencePage(path, int(page or 1), Origin.of(path)).photo()
    if path.resolve().is_relative_to(own.folder.resolve()):
        name = path.resolve().relative_to(own.folder.resolve()).as_posix()
    else:
        name = _keep_reference(own, path.name, read_bytes(path))
    own.references |= dict.fromkeys(names, f"{name}#page={page}" if page else name)


def add_reference(own: OwnRecord, names: Collection[str], file: str, data: bytes, page: int | None) -> None:
    """Name a picture or a PDF page that is not on the disk as the reference of some pieces."""
    path = PureWindowsPath(file)
    safe = free_name(path.stem, (), "reference") + "".join(re.findall(r"^\.\w{1,5}$", path.suffix.lower()))
    ReferencePage(Path(safe), page or 1, Origin(safe)).photo(data)
    own.references |= dict.fromkeys(names, _keep_reference(own, safe, data) + f"#page={page}" * bool(page))


def _keep_reference(own: OwnRecord, name: str, data: bytes) -> str:
    """Put a file among the folder's references, and return its name there. No other file is replaced."""
    path, number = Path(_REFERENCES, name), 1
    while own.draft.data(own.folder / path) not in (None, data):
        number += 1
        path = path.with_stem(f"{Path(name).stem}-{number}")
    own.draft.put_data(own.folder / path, data)
    return path.as_posix()
