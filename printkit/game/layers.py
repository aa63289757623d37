"""Orders the folders of a game and its mods, and checks which of their files replace which."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import BUNDLE, Folders, fold_case, name_of_folder
from printkit.files.nodes import Fields, Items, text_of
from printkit.files.reading import decode, read_bytes
from printkit.findings import (
    Fault,
    Origin,
    Report,
    display_path,
)
from printkit.game.definition import file_spec
from printkit.game.locate import MOD_FILE, is_game, is_mod, locate
from printkit.game.model import Mod, ModStack
from printkit.game.sources import Change, Sources, child, read_versioned, section
from printkit.game.twin_files import usual_subfolders
from printkit.tables.records import Record, Store, first_fault
from printkit.tables.validation import Converter
from printkit.wording.language import Language


def read_stack(game: str | Path, mods: Sequence[str | Path], report: Report) -> ModStack:
    top = locate(game)
    base, applied = _read_mod_chain(top, report)
    added = []
    for name in mods:
        folder = locate(name, mod=True)
        own_base, chain = _read_mod_chain(folder, report)
        if own_base != base:
            message = f"{folder.name} is written for {own_base.name}, but is applied to {base.name}"
            hint = "if that is meant, name this game's folder under 'extends:'"
            report.warning(Code.MOD_BASE, message, hint, chain[0].extends_origin)
        if fresh := [mod for mod in chain if mod.folder not in (earlier.folder for earlier in applied)]:
            applied += fresh
            added.append(name_of_folder(folder))
    return ModStack(name_of_folder(top), tuple(added), base, tuple(applied))


def _read_mod_chain(folder: Path, report: Report, above: tuple[Path, ...] = ()) -> tuple[Path, list[Mod]]:
    """Return the base game that a folder extends, and the mods from that game up to the folder."""
    if not is_mod(folder):
        return folder, []
    path = Folders((folder,)).require(MOD_FILE, "file", Origin.of(folder / MOD_FILE))
    file = _drop_common_mistakes(read_versioned(path, report), report)
    record = Record(Store(Language("en")), MOD_FILE, file.origin)
    Converter(record.store, report).fill(record, file, file_spec("mod"))
    if fault := first_fault(record.cells["extends"]):
        raise fault
    name = record.unfilled("extends")
    if re.match(r"[/\\]{2}", name):  # Windows would log in to another machine just to look there.
        message, hint = f"'{name}' is on another machine", "copy the game beside this mod, and name the copy"
        raise Fault(Code.FILE_OUTSIDE, message, hint, name.origin)
    try:
        below = locate(name.replace("\\", "/"), beside=folder)
    except Fault as fault:
        hint = f"write '../{name}': the path starts at this mod's folder"
        hint = hint if is_game(folder.parent / name) else fault.hint
        raise Fault(fault.code, fault.message, hint, name.origin) from None
    if below in (*above, folder):
        through = "" if below == folder else f", through {below.name}"
        raise Fault(
            Code.MOD_LOOP, f"{folder.name} extends itself{through}", "extend a game instead", name.origin
        )
    base, chain = _read_mod_chain(below, report, (*above, folder))
    return base, [*chain, Mod(folder, file, below, name.origin, tuple(mod.folder for mod in chain))]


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
