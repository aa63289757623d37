"""Turns an edited workbook into a mod, which is checked before it is written."""

import os
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.nodes import Fields, Items, Node, Scalar
from printkit.files.workbooks import Workbook
from printkit.findings import (
    Fault,
    Finding,
    GameError,
    Origin,
    Report,
    moved_finding,
    naming_cell,
    origin_of_finding,
)
from printkit.game.load import edition_of, load
from printkit.game.locate import MOD_FILE, name_to_extend, name_to_load
from printkit.game.model import Edition, Mod
from printkit.game.mods import apply_mods
from printkit.game.sources import read_sources
from printkit.pipeline.stages import run_stages
from printkit.printout.output_folder import is_unused, write_folder
from printkit.review.record import RECORD_FILE, Entry, record_text
from printkit.settings import Settings, parse_settings
from printkit.workbook.edits import Edit, Edits
from printkit.workbook.mod_text import catalogue_text, mod_text
from printkit.workbook.remarks import remarks_in
from printkit.workbook.snapshot import Snapshot, read_snapshot
from printkit.workbook.trees import dotted


class Imported(NamedTuple):
    changes: int
    translations: int
    remarks: int
    findings: list[Finding]
    files: dict[str, str]
    arguments: list[str]  # `printkit build` prints the mod when given these arguments.


def import_changes(
    file: Path, folder: Path, game: str | None, mods: Sequence[str], by: str, *, draft: bool
) -> Imported:
    imported = read_changes(file, folder, game, mods, by, draft=draft)
    if imported.files:
        _write(folder, imported.files)
    return imported


def read_changes(
    file: Path, folder: Path, game: str | None, mods: Sequence[str], by: str, *, draft: bool
) -> Imported:
    """Work out the mod that is to lie in `folder`, without writing it."""
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file can raise.
        hint = "give the workbook that 'printkit export xlsx' wrote"
        raise Fault(Code.FILE_MISSING, f"there is no file '{file}'", hint, Origin(str(file)))
    book, report = Workbook(file), Report()
    snapshot = read_snapshot(book)
    base = _exported_game(snapshot, game, mods, Origin.of(file))
    edits, remarks = Edits(base, report), list[Entry]()
    for grid in snapshot.grids:
        try:
            edits.read(book, grid)
            remarks += remarks_in(book, grid, base, by)
        except Fault as fault:
            report.add(fault.finding())
    if report.failed:
        raise GameError(_name_cells(report))
    if not edits.changes and not edits.translations and not remarks:
        return Imported(0, 0, 0, _name_cells(report), {}, [])

    files = {}
    if snapshot.lang and edits.translations:
        files[f"locales/{base.store.language.code}.po"] = catalogue_text(edits.translations, snapshot.lang)
    report.add(*_new_findings(edits, files, snapshot.lang))
    if report.failed and not draft:
        hint = "correct the workbook and import it again; or add --draft, and go on in the mod"
        report.note(Code.WORKBOOK, "no mod was written", hint, Origin.of(file))
        raise GameError(_name_cells(report))
    arguments = _build_arguments(base, folder) + (["--lang", snapshot.lang] if snapshot.lang else [])
    command = f"printkit build {' '.join(arguments)}"
    files[MOD_FILE] = mod_text(edits.changes, file.name, name_to_extend(base.stack.top, folder), command)
    if remarks:
        files[RECORD_FILE] = record_text("", RECORD_FILE, remarks, {})
    counts = sum(edit.kind != "place" for edit in edits.changes), len(edits.translations), len(remarks)
    return Imported(*counts, _name_cells(report), files, arguments)


def _exported_game(snapshot: Snapshot, game: str | None, mods: Sequence[str], origin: Origin) -> Edition:
    try:
        return load(game or snapshot.game, snapshot.lang, mods if game else [*snapshot.mods, *mods])
    except GameError as error:
        if game or not (lost := [finding for finding in error.findings if finding.code == Code.NO_GAME]):
            raise
        message = f"this workbook was exported from '{lost[0].file}', which is not here"
        raise Fault(
            Code.NO_GAME, message, "name the game with --from, and any mods with --mod", origin
        ) from None


def _build_arguments(base: Edition, folder: Path) -> list[str]:
    """Return the arguments that build the mod. A mod extends one folder, so stacked mods are named again."""
    mods = base.stack.mods
    if not mods or (len(mods[-1].ancestors) == len(mods) - 1):
        return [str(folder)]
    arguments = [name_to_load(base.stack.base)]
    for mod in mods:
        arguments += ["--mod", name_to_load(mod.folder)]
    return [*arguments, "--mod", str(folder)]


def _new_findings(edits: Edits, files: dict[str, str], lang: str | None) -> list[Finding]:
    """Return what `check` finds with the changes and not without them, placed at the edited cells."""
    base, report = edits.game, Report()
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), files)
        file = _mod_file(edits.changes, base.definition.origin)
        mod = Mod(
            Path(scratch),
            file,
            base.stack.top,
            file.origin,
            tuple(lower.folder for lower in base.stack.mods),
        )
        stack = replace(base.stack, mods=(*base.stack.mods, mod))
        try:
            sources = apply_mods(read_sources(stack.base, report), stack.mods, report)
            changed = edition_of(stack, sources, lang, report)
        except GameError as error:
            return error.findings
        found = list(report) if report.failed and not Report(base.findings).failed else _findings_of(changed)
    known = {(finding.code, finding.message) for finding in _findings_of(base)} if found else set()
    catalogue = changed.store.language.catalogue
    cells = {catalogue[key].text.origin: cell.origin for key, cell in edits.translations.items()}
    lines = {origin.whole_line: cell for origin, cell in cells.items() if origin}
    new = []
    for finding in found:
        if (finding.code, finding.message) in known or finding.code == Code.UNTRANSLATED:
            continue
        origin = origin_of_finding(finding)
        if origin and origin.whole_line in lines:
            finding = moved_finding(finding, lines[origin.whole_line])
        new.append(finding)
    return new


def _findings_of(game: Edition) -> list[Finding]:
    try:
        return list(run_stages(game, parse_settings(Settings())).findings)
    except GameError as error:
        return error.findings
    except Fault as fault:
        return [*game.findings, fault.finding()]


def _mod_file(changes: list[Edit], origin: Origin) -> Fields:
    removed: list[Node] = [Scalar(dotted(edit.path), edit.origin) for edit in changes if edit.new is None]
    parts = {kind: Fields({}, origin) for kind in ("set", "add", "place")}
    for edit in changes:
        if edit.new is not None:
            parts[edit.kind].fields[dotted(edit.path)] = edit.new
            parts[edit.kind].keys[dotted(edit.path)] = edit.origin
    return Fields({**parts, "remove": Items(removed, origin)}, origin)


def _name_cells(findings: Iterable[Finding]) -> list[Finding]:
    named = []
    for finding in findings:
        if (origin := origin_of_finding(finding)) and origin.cell:
            hint = finding.hint
            if finding.code == Code.UNKNOWN_KEY:
                hint += "; if this column holds remarks, start its title with #"
            finding = replace(finding, message=naming_cell(finding.message, origin), hint=hint)
        named.append(finding)
    return list(Report(named))


def _write(folder: Path, files: dict[str, str]) -> None:
    origin = Origin.of(folder)
    try:
        if folder.exists() and not is_unused(folder):
            raise Fault(Code.OUTPUT, f"'{folder}' exists already", "name a new folder with -o", origin)
    except OSError as error:
        message = f"'{folder}' cannot be written: {error.strerror}"
        raise Fault(Code.OUTPUT, message, "choose another folder with -o", origin) from None
    write_folder(folder, ((name, text.encode()) for name, text in files.items()), index=None)
