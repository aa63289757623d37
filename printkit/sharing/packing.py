"""Checks a game or a mod, and makes one zip of it."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.editing.yaml_text import data_in, rewritten
from printkit.files.folders import Folders, fold_case, is_litter, name_of_folder
from printkit.files.nodes import child, normalise_name, text_of
from printkit.files.reading import read_bytes
from printkit.files.zips import check_totals, check_zip, unpack_zip, zip_bytes
from printkit.findings import (
    UNPACKED,
    Fault,
    Finding,
    GameError,
    Origin,
    Report,
    display_path,
    known_path,
    origin_of_finding,
)
from printkit.game.load import load
from printkit.game.locales import catalogue_codes
from printkit.game.locate import MOD_FILE, is_bundled, locate, path_to_give
from printkit.game.model import Edition, Mod
from printkit.printout.seals import seal_of, sealed
from printkit.proof.checking import check_closely
from printkit.review.changes import review_findings
from printkit.review.record import RECORD_FILE
from printkit.settings import Settings, parse_settings
from printkit.sharing.contents import Contents, contents_of

# A seal usually names a game. This word tells a pack from a workbook, which is a sealed zip too.
_SEAL = "pack"


class Pack(NamedTuple):
    name: str  # This is the usual name of the file, such as hard-times.zip.
    data: bytes
    is_review: bool
    files: list[str]
    left_out: list[str]
    findings: list[Finding]  # None is an error. A note names each game or mod that must be sent too.


def make_pack(name: str | Path) -> Pack:
    """Check a game or a mod and return its zip. Nothing is written. An error raises GameError."""
    report = Report()
    try:
        folder = locate(name)
        contents = contents_of(folder)
        sizes = (min(path.stat().st_size, limits.FILE_BYTES) for path in contents.files.values())
        check_totals(0, sum(sizes), folder)
        game = load(folder)
        is_review = _is_review(game, contents)
        report.add(*(_check_review(game) if is_review else _check(game)))
        if report.failed:
            raise GameError(report)
        files = _read_files(contents)
        check_zip(data := zip_bytes(files), folder)
        if not is_review and _names_what_is_left_out(files, contents):
            _check_as_received(data, folder)
        if game.stack.mods:
            _note_what_else_to_send(game, report)
            if rewritten_file := _extending_a_neighbour(game.stack.mods[-1]):
                data = zip_bytes(files | rewritten_file)
    except Fault as fault:
        raise GameError(Report([*report, fault.finding()])) from None
    [(file, data)] = sealed([(f"{name_of_folder(folder)}.zip", data)], _SEAL)
    left_out = [name for name in contents.left_out if not is_litter(Path(name).name)]
    return Pack(file, data, is_review, sorted(files), left_out, list(report))


def _check(game: Edition) -> Report:
    """Check the game in its own language, and in each that its top folder translates it into."""
    folder, spec = game.stack.top, parse_settings(Settings())
    report = Report(check_closely(game, spec).build.findings)
    for code in catalogue_codes(Folders((folder,))):
        if code != game.store.language.code and not report.failed:
            report.add(*check_closely(load(folder, code), spec).build.findings)
    return report


def _check_review(game: Edition) -> Iterator[Finding]:
    """Check only the review's own files, since a proofreader must be able to report on a faulty game."""
    for found in (*game.findings, *review_findings(game)):
        if (origin := origin_of_finding(found)) and Path(origin.file).is_relative_to(game.stack.top):
            yield found


def _names_what_is_left_out(files: dict[str, bytes], contents: Contents) -> bool:
    names = {os.fsencode(Path(name).name.lower()) for name in contents.left_out}
    texts = (data.lower() for data in files.values())
    return any(name in text for text in texts for name in names)


def _check_as_received(data: bytes, folder: Path) -> None:
    """Check the zip's own content, in case the game uses a file that was taken for output or litter."""
    with tempfile.TemporaryDirectory() as scratch:
        unpack_zip(data, copy := Path(scratch).resolve() / folder.name, folder)
        UNPACKED[copy] = known_path(folder)
        try:
            findings = list(_check(load(copy)))
        except GameError as error:
            findings = error.findings
        finally:
            del UNPACKED[copy]
    hint = "a zip holds no output, hidden files or other zips, so move the file that is meant, or rename it"
    for found in findings:
        if found.severity == "error":
            if origin := origin_of_finding(found):
                origin = origin._replace(file=origin.file.replace(str(copy), str(folder)))
            raise Fault(Code(found.code), f"once packed, {found.message}", hint, origin)


def _is_review(game: Edition, contents: Contents) -> bool:
    names = {fold_case(name).partition("/")[0] for name in contents.files} - {"reference"}
    is_unchanged = all(change.mod != game.stack.top for change in game.sources.changes)
    return is_unchanged and names == {MOD_FILE, RECORD_FILE}


def _read_files(contents: Contents) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name, path in contents.files.items():
        if re.search("[\\\\\ud800-\udfff]", name):
            message = f"{name!a} is a name that other systems cannot read"
            raise Fault(Code.OUTPUT, message, "rename it", Origin.of(path.parent))
        data = read_bytes(path)
        # A proof or a workbook that printkit wrote here is output, unless someone has edited it.
        seal = None if "/" in name else seal_of(data)
        if seal and seal.is_intact:
            contents.left_out.append(name)
        else:
            files[unicodedata.normalize("NFC", name)] = data
    return files


def _extending_a_neighbour(mod: Mod) -> dict[str, bytes]:
    """Return mod.yaml with a path that holds for the receiver, who has none of the sender's folders."""
    if mod.extends.is_relative_to(mod.folder):
        wanted = mod.extends.relative_to(mod.folder).as_posix()
    else:
        wanted = mod.extends.name if is_bundled(mod.extends) else f"../{name_of_folder(mod.extends)}"
    if fold_case(wanted) == fold_case(f"../{mod.name}"):
        message = f"this mod and what it extends are both called {mod.name}, so their zips would be too"
        raise Fault(Code.MOD_BASE, message, "rename the mod's folder", mod.extends_origin)
    if text_of(child(mod.file, "extends")) == wanted:
        return {}
    path, draft = Path(mod.file.origin.file), Draft()
    fields = data_in(text := draft.text(path), str(path))
    assert isinstance(fields, dict)
    fields = {key: wanted if normalise_name(key) == "extends" else value for key, value in fields.items()}
    draft.put_text(path, rewritten(text, fields, str(path)))
    return {path.name: draft.data(path) or b""}


def _note_what_else_to_send(game: Edition, report: Report) -> None:
    for mod in reversed(game.stack.mods):
        if not is_bundled(mod.extends) and not mod.extends.is_relative_to(game.stack.top):
            given = path_to_give(mod.extends)
            shown = f'"{shown}"' if " " in (shown := display_path(given)) else shown
            how = f"make it with: printkit pack {shown}" if given.is_dir() else f"yours is {shown}"
            message = f"whoever receives this also needs {mod.extends.name}, which is not in the zip"
            hint = f"unless they have it, send {mod.extends.name}.zip too, to keep beside this one; {how}"
            report.note(Code.MOD_BASE, message, hint, mod.extends_origin)


def write_pack(pack: Pack, path: Path) -> None:
    """Write a pack whole or not at all. It replaces only an earlier pack."""
    unfinished = path.with_name(f".{path.name}.unfinished")
    require_room_for_pack(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        unfinished.write_bytes(pack.data)
        unfinished.replace(path)
    except OSError as error:
        message = f"{path.name} cannot be written: {error.strerror}"
        raise Fault(Code.OUTPUT, message, "choose another file with -o", Origin.of(path)) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()


def require_room_for_pack(path: Path) -> None:
    if not os.path.lexists(path):
        return
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.ZIP_BYTES:
            seal = seal_of(path.read_bytes())
            if seal and seal.is_intact and seal.game == _SEAL:
                return
    message = f"{path.name} is in the way: printkit did not pack it, or it has been changed since"
    raise Fault(Code.OUTPUT, message, "move it, or choose another file with -o", Origin.of(path))
