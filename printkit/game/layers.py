"""Orders the folders of a game and its mods, and checks which of their files replace which."""

import os
import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from printkit.codes import Code
from printkit.files.folders import BUNDLE, Folders, fold_case, name_of_folder
from printkit.files.nodes import Fields, Items, text_of
from printkit.files.reading import decode, read_bytes
from printkit.files.unpacked import is_unpacked
from printkit.findings import (
    Fault,
    Origin,
    Report,
    display_path,
)
from printkit.game.definition import file_spec
from printkit.game.locate import MOD_FILE, is_game, is_mod, locate, twins_of, ways_to
from printkit.game.mod_details import require_release
from printkit.game.model import Mod, ModStack
from printkit.game.sources import Change, Sources, child, read_versioned, section
from printkit.game.twin_files import usual_subfolders
from printkit.tables.records import Record, Store, first_fault
from printkit.tables.validation import Converter
from printkit.wording.language import Language
from printkit.wording.text import Text


def read_stack(game: str | Path, mods: Sequence[str | Path], report: Report) -> ModStack:
    top = locate(game)
    base, applied = _read_mod_chain(top, report)
    added = []
    for name in mods:
        folder = locate(name, mod=True)
        own_base, chain = _read_mod_chain(folder, report, given=(base, *(mod.folder for mod in applied)))
        if own_base != base:
            message = f"{folder.name} is written for {own_base.name}, but is applied to {base.name}"
            hint = "if that is meant, name this game's folder under 'extends:'"
            report.warning(Code.MOD_BASE, message, hint, chain[0].extends_origin)
        if fresh := [mod for mod in chain if mod.folder not in (earlier.folder for earlier in applied)]:
            applied += fresh
            added.append(name_of_folder(folder))
    return ModStack(name_of_folder(top), tuple(added), base, tuple(applied))


def _read_mod_chain(
    folder: Path, report: Report, above: tuple[Path, ...] = (), given: tuple[Path, ...] = ()
) -> tuple[Path, list[Mod]]:
    """Return the base game that a folder extends, and the mods from that game up to the folder.

    `given` holds the game and the mods to which the folder is being applied.
    """
    if not is_mod(folder):
        return folder, []
    path = Folders((folder,)).require(MOD_FILE, "file", Origin.of(folder / MOD_FILE))
    require_release(file := read_versioned(path, report), name_of_folder(folder))
    file = _drop_common_mistakes(file, report)
    record = Record(Store(Language("en")), MOD_FILE, file.origin)
    Converter(record.store, report).fill(record, file, file_spec("mod"))
    if fault := first_fault(record.cells["extends"]):
        raise fault
    name = record.unfilled("extends")
    if re.match(r"[/\\]{2}", name):  # Windows would log in to another machine just to look there.
        message, hint = f"'{name}' is on another machine", "copy the game beside this mod, and name the copy"
        raise Fault(Code.FILE_OUTSIDE, message, hint, name.origin)
    below = _extended(name, folder, given)
    if below in (*above, folder):
        through = "" if below == folder else f", through {below.name}"
        raise Fault(
            Code.MOD_LOOP, f"{folder.name} extends itself{through}", "extend a game instead", name.origin
        )
    base, chain = _read_mod_chain(below, report, (*above, folder), given)
    return base, [*chain, Mod(folder, file, below, name.origin, tuple(mod.folder for mod in chain))]


def _extended(name: Text, folder: Path, given: Sequence[Path]) -> Path:
    """Find what a mod extends. Whoever received the mod may keep that as a zip, unpacked, or elsewhere."""
    written = name.replace("\\", "/")
    wanted = PurePosixPath(written).name.removesuffix(".zip")
    # The zip of a mod may have been saved into its game's folder.
    others = (*given, ways_to(folder)[-1].parent) if written.startswith("../") else ()
    namesakes = [other for other in others if fold_case(other.name) == fold_case(wanted) and is_game(other)]
    # Where a zip lies says little, so the game that the user names counts for more.
    if is_unpacked(folder) and namesakes and namesakes[0] in given:
        return namesakes[0]
    try:
        return _outside(written, folder) if written.startswith("..") else locate(written, beside=folder)
    except Fault as fault:
        if fault.code != Code.NO_GAME:
            raise fault.at(name.origin) from None
        missing = fault
    if namesakes:
        return namesakes[0]
    hint = missing.hint
    if is_game(folder.parent / name):
        hint = f"write '../{name}': the path starts at this mod's folder"
    elif is_unpacked(folder) and "/" in written:
        hint = f"ask its sender for {wanted}, and put that folder, or {wanted}.zip, beside this mod's zip"
    raise Fault(missing.code, missing.message, hint, name.origin)


def _outside(written: str, folder: Path) -> Path:
    """Follow a path that leaves a mod's folder, and else start it at the folders or the zip around that."""
    ways = ways_to(folder)
    for way in ways:
        path = Path(os.path.normpath(way / written))
        for candidate in (path, *twins_of(path)):
            try:
                # A mod that is named after its game must not find itself.
                if (found := locate(candidate)) != folder or candidate == ways[0]:
                    return found
            except Fault as fault:
                if fault.code != Code.NO_GAME:
                    raise
    if is_unpacked(folder):
        raise Fault(Code.NO_GAME, f"there is no game or folder '{written}'", "")
    return locate(written, beside=folder)


def _drop_common_mistakes(file: Fields, report: Report) -> Fields:
    """Report and drop two common mistakes in mod.yaml, for which the general hints would be wrong."""
    fields = dict(file.fields)
    for key in file.fields:
        if key not in file_spec("mod").fields and key.partition(".")[0] in file_spec("game").fields:
            hint = "indent it below 'set:' to change something, or below 'add:' to create it"
            report.error(Code.UNKNOWN_KEY, f"'{key}' is under no 'set:' or 'add:'", hint, file.origin_of(key))
            del fields[key]
    if (removed := fields.get("remove")) is not None:
        for item in removed.items if isinstance(removed, Items) else [removed]:
            if isinstance(item, Fields) and item.fields:
                hint = f"write one path a line, with no colon: - {next(iter(item.fields))}"
                report.error(Code.WRONG_TYPE, "'remove' takes a list of paths", hint, item.origin)
                fields.pop("remove", None)
    return replace(file, fields=fields)


def warn_of_ineffective_files(
    mods: Sequence[Mod], sources: Sources, changes: Sequence[Change], report: Report
) -> None:
    """Warn of a mod's files that would silently have no effect."""
    base = Path(sources.definition.origin.file).parent
    given = child(sources.definition, "templates")
    items = given.items if isinstance(given, Items) else [given]
    named = {fold_case(text_of(item)) for item in items} | {"common"}
    bundled = [folder for folder in sorted((BUNDLE / "templates").iterdir()) if folder.name in named]
    below = {fold_case(name): name for folder in (base, *bundled) for name in _svg_files(folder)}
    entries = section(sources.definition, "tables").fields.values()
    data_files = {text_of(child(entry, "file") or entry) for entry in entries}
    data_files |= {
        Path(section(sources.definition, key).origin.file).name for key in ("values", "schema", "icons")
    }
    added_ids = {fold_case(change.keys[-1]) for change in changes if change.kind == "add"}
    owners: dict[str, tuple[Mod, Path]] = {}
    for mod in mods:
        own = _svg_files(mod.folder)
        mod_text = _text_of_mod_files(mod.folder)
        for name in sorted(data_files):
            with suppress(Fault):
                if fold_case(name) not in mod_text and (path := Folders((mod.folder,)).find(name)):
                    message = f"{name} is not read: a mod's files replace only templates and pictures"
                    hint = f"write what differs under 'set:', 'add:' or 'remove:' in {MOD_FILE}"
                    report.warning(Code.MOD_FILE, message, hint, Origin.of(path, 1))
        for name, path in own.items():
            origin = Origin.of(path, 1)
            other, other_path = owners.get(fold_case(name), (None, path))
            if other and other.folder not in mod.ancestors:
                hint = f"{mod.name} comes later and wins; the other file is {display_path(other_path)}"
                report.warning(
                    Code.MOD_CONFLICT, f"both {other.name} and {mod.name} replace {name}", hint, origin
                )
            # Pictures in other folders are found by computed names, so nothing tells that they are unused.
            is_template = fold_case(posixpath.dirname(name)) in ("", "templates")
            if (
                is_template
                and fold_case(name) not in below
                and fold_case(path.name) not in mod_text
                and fold_case(path.stem) not in added_ids
            ):
                places = {Path(known).name: known for known in sorted(below.values(), key=len, reverse=True)}
                for close in get_close_matches(path.name.lower(), places, n=1, cutoff=0.85):
                    hint = f"to replace the game's file, save it as {places[close]} in the mod's folder"
                    report.warning(Code.MOD_FILE, f"{name} replaces nothing", hint, origin)
        owners |= {fold_case(name): (mod, path) for name, path in own.items()}
        below |= {fold_case(name): name for name in own}


def _svg_files(folder: Path) -> dict[str, Path]:
    """Return the SVG files of a folder and its usual subfolders, by name."""
    own = Folders((folder,))
    paths = (path for subfolder in usual_subfolders(own) for path in own.own_files_in(subfolder))
    return {path.relative_to(folder).as_posix(): path for path in paths if path.suffix.lower() == ".svg"}


def _text_of_mod_files(folder: Path) -> str:
    """Return the joined, case-folded text of the files in which a mod may name its other files."""
    texts = []
    for path in Folders((folder,)).own_files_in(""):
        with suppress(Fault):
            if path.suffix.lower() in (".yaml", ".yml", ".csv", ".svg"):
                texts.append(decode(read_bytes(path)).text)
    return fold_case("\n".join(texts))
