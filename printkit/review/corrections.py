"""Works out how a game's own files must change, so that they say what a mod makes of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from printkit.codes import Code
from printkit.documents.reread import links_to_lost_sections
from printkit.editing.catalogue_text import put_translations
from printkit.editing.draft import Draft
from printkit.editing.game_files import GameFiles, edit_yaml
from printkit.editing.plain import Plain, parts_of, plain_of, with_value
from printkit.files.folders import entries_of, fold_case, spellings_of
from printkit.files.nodes import section
from printkit.files.reading import read_bytes
from printkit.files.workbooks import SUFFIXES
from printkit.findings import Fault, GameError, Origin, Report
from printkit.game.load import load
from printkit.game.locales import LOCALES, catalogue_to_write
from printkit.game.locate import MOD_FILE
from printkit.game.model import Edition, Mod
from printkit.game.mods import apply_mods
from printkit.game.sources import Sources, read_sources
from printkit.review import recording
from printkit.review.record import RECORD_FILE, OwnRecord
from printkit.template.amending import amended_book
from printkit.wording.catalogue import read_catalogues

# These files of a mod describe the mod itself, or are what printkit made from it.
_NOT_THE_GAMES = (MOD_FILE, "mod.schema.json", "readme.md", "output")
# What a mod takes from such files is among its changes already.
_DATA = (".yaml", ".yml", ".csv", ".tsv", *SUFFIXES)


def corrections(name: str, target: Path, draft: Draft) -> Report:
    """Put a mod's changes into a draft of the game in `target`. Return what could not be put there."""
    game = load(target, None, [name])
    checked = Report(game.findings)
    book = amended_book(game, checked)
    if errors := [found for found in checked if found.severity == "error"]:
        raise GameError(errors)
    *below, mod = game.stack.mods
    if below:
        message = f"{mod.name} builds on the mod {below[-1].name}"
        raise Fault(Code.MOD_BASE, message, "apply that one first, and extend the game", mod.extends_origin)
    report, before = Report(), read_sources(target, Report())
    # A mod's title and credit are its own, and no correction.
    fields = {key: node for key, node in mod.file.fields.items() if key.lower() not in ("title", "credit")}
    after = apply_mods(before, [replace(mod, file=replace(mod.file, fields=fields))], Report())
    files = GameFiles(target, before, draft)
    _change_definition(files, before, after, report)
    _change_tables(files, before, after, report)
    for path in _files_of(mod.folder):
        with _reporting(report):
            _take_file(mod, path, target, draft)
    for chapter in sorted(book.changed):
        with _reporting(report):
            _write_chapter(game, chapter, book.chapters[chapter].text, target, draft)
    for found in links_to_lost_sections(game, book):
        # Only a mod may leave such a link behind.
        report.add(replace(found, severity="error"))
    return report


def _write_chapter(game: Edition, name: str, text: str, target: Path, draft: Draft) -> None:
    path = game.folders.require(name, "rulebook file")
    folder = next(folder for folder in game.folders.paths if path.is_relative_to(folder))
    draft.put_text(_own_file(path.relative_to(folder), target), text)


def _own_file(relative: Path, target: Path) -> Path:
    own = next(spellings_of(target, relative), target / relative)
    if not own.resolve().is_relative_to(target):
        hint = "put a copy in place of the link"
        raise Fault(Code.FILE_OUTSIDE, f"'{relative}' leads out of the game's folder", hint, Origin.of(own))
    return own


@contextmanager
def _reporting(report: Report) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        report.add(fault.finding())
    except GameError as error:
        report.add(*error.findings)


def _change_definition(files: GameFiles, before: Sources, after: Sources, report: Report) -> None:
    old, new = (parts_of(plain_of(sources.definition)) for sources in (before, after))
    for key in old | new:
        if key.lower() != "tables" and repr(old.get(key)) != repr(new.get(key)):
            with _reporting(report):
                files.put((key,), new.get(key))


def _change_tables(files: GameFiles, before: Sources, after: Sources, report: Report) -> None:
    for name in before.tables | after.tables:
        with _reporting(report):
            if name not in after.tables:
                files.put(("tables", name), None)
                continue
            rows = parts_of(plain_of(after.tables[name]))
            entry = section(after.definition, "tables").fields[name]
            if entry != section(before.definition, "tables").fields.get(name):
                _add_table(
                    files, name, plain_of(entry), list(rows.values()) if name in after.numbered else rows
                )
            elif repr(rows) != repr(files.rows(name)):
                files.put_rows(name, rows)


def _add_table(files: GameFiles, name: str, entry: Plain, rows: Plain) -> None:
    """Give a new table a YAML file of its own, wherever the mod kept its rows."""
    file, number = f"{name}.yaml", 1
    while files.folders.find(file):
        number += 1
        file = f"{name}-{number}.yaml"
    edit_yaml(files.draft, files.folder / file, (), rows)
    listed = {key: value for key, value in parts_of(entry).items() if key.lower() not in ("key", "sheet")}
    files.put(("tables", name), with_value(listed, ("file",), file) if listed else file)


def replacing_files(folder: Path) -> list[Path]:
    """Return a mod's pictures, templates, chapters and catalogues."""
    return [path for path in _files_of(folder) if path.suffix.lower() not in _DATA]


def _files_of(folder: Path) -> Iterator[Path]:
    for path in entries_of(folder):
        if path.is_symlink() or fold_case(path.name) in _NOT_THE_GAMES:
            continue
        yield from _files_of(path) if path.is_dir() else [path]


def _take_file(mod: Mod, path: Path, target: Path, draft: Draft) -> None:
    relative = path.relative_to(mod.folder)
    own = _own_file(relative, target)
    if fold_case(relative.as_posix()) == RECORD_FILE:
        record = OwnRecord(target, draft)
        recording.merge(record, path)
        record.save()
    elif fold_case(relative.parts[0]) == LOCALES and path.suffix.lower() == ".po":
        entries = read_catalogues([path], Report()).items()
        finished = {key: str(entry.text) for key, entry in entries if entry.is_finished}
        put_translations(draft, catalogue_to_write(target, path.stem), path.stem, finished)
    elif fold_case(relative.as_posix()) == "words.txt":
        known = draft.text(own).splitlines()
        words = [*known, *(line for line in draft.text(path).splitlines() if line not in known)]
        draft.put_text(own, "\n".join(words) + "\n")
    elif path.suffix.lower() not in _DATA:
        draft.put_data(own, read_bytes(path))
