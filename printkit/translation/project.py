"""Decides where a translator's catalogue goes, and which texts go into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polib

from printkit.codes import Code
from printkit.editing.yaml_writing import scalar
from printkit.files import folders
from printkit.files.folders import BUNDLE, fold_case
from printkit.files.nodes import normalise_name
from printkit.findings import (
    Fault,
    GameError,
    Origin,
    Report,
    UsageError,
    suggest,
)
from printkit.game.layers import read_stack
from printkit.game.load import in_source_language, load
from printkit.game.locales import LOCALES, catalogue_files, catalogue_to_write, code_in_game
from printkit.game.locate import MOD_FILE, is_game, is_users_own, locate, name_to_extend
from printkit.game.model import Edition
from printkit.pipeline.results import BuildResult
from printkit.pipeline.stages import run_stages
from printkit.pipeline.translatable import sources_of
from printkit.pipeline.translation_review import texts_to_translate
from printkit.printout.output_folder import write_atomically
from printkit.settings import Settings, parse_settings
from printkit.translation.entries import Entry, describe_entries
from printkit.translation.merging import merge_part, read_part, rivals_of
from printkit.translation.notes import TranslatorNotes
from printkit.translation.places import RULEBOOK, Place, chapter_name, every_piece, part_names, places_of
from printkit.translation.po_files import (
    WantedEntry,
    entries_by_key,
    holds_work,
    key_of,
    read_for_update,
    updated,
)
from printkit.wording import markup
from printkit.wording.catalogue import CatalogueEntry, Key, excerpt, read_catalogues
from printkit.wording.glossary import GLOSSARY_CONTEXT, joined_wordings
from printkit.wording.language import Language, code_named
from printkit.wording.language_codes import LANGUAGE_CODE, standard_code
from printkit.wording.text import Text

# These errors hide no text from the catalogue.
_HARMLESS = ("overflow", "missing-glyph", "too-large")
_TERM_NOTE = "A term of the glossary. Give each wording that is right, with commas between, or * for any."


def entries_of(game: Edition, code: str) -> list[Entry]:
    """Return every text that a game needs translated into a language. Nothing is printed or written.

    This draws the game. To draw it once for many calls, keep `Project.of(game)` and call its `entries`.
    """
    return Project.of(game).entries(code)


@dataclass(frozen=True)
class Request:
    """A request says what one run of `translate` adds to a catalogue."""

    only: Sequence[str] = ()
    parts: Sequence[str] = ()  # These files or mods are merged in.
    terms: Sequence[str] = ()  # Each is a term, or term=translation.
    beside: str | None = None


@dataclass(frozen=True)
class Project:
    build: BuildResult
    sources: dict[Key, Text]
    places: dict[Key, Place]
    labels: frozenset[str]
    report: Report

    @classmethod
    def of(cls, game: Edition) -> "Project":
        if game.store.language.code != game.store.language.source:
            game = in_source_language(game)
        build = run_stages(game, parse_settings(Settings(backs=True)))
        pieces = every_piece(build)
        sources = sources_of(build.templates)
        twins = Report(found for found in build.findings if found.code == Code.TWO_FILES)
        labels = frozenset(piece.planned.label for piece in pieces)
        return cls(build, sources, places_of(build, pieces, sources), labels, twins)

    @classmethod
    def named(cls, name: str, mods: Sequence[str]) -> "Project":
        """Load a game. An error is refused, since a text that it hides would be taken for deleted."""
        project = cls.of(load(name, None, mods))
        errors = [found for found in project.build.findings if found.severity == "error"]
        if errors := [found for found in errors if found.code not in _HARMLESS]:
            raise GameError(errors)
        return project

    @property
    def game(self) -> Edition:
        return self.build.game

    def language(self, code: str, without: Path | None = None, above: Path | None = None) -> Language:
        paths = [path for path in catalogue_files(self.game.folders, code) if path.resolve() != without]
        catalogue = read_catalogues([*([above] if above else []), *paths], self.report)
        return Language(code, catalogue, self.game.store.language.source)

    def entries(self, code: str, written: Path | None = None) -> list[Entry]:
        """Return the texts to translate, as the catalogues on the disk now have them."""
        language = self.language(code, above=written)
        needed = texts_to_translate(self.sources, language)
        return [entry for entry in self._describe(language) if entry.key in needed]

    def _describe(self, language: Language) -> list[Entry]:
        return describe_entries(self.game, self.sources, self.places, language)

    def select(self, only: Sequence[str]) -> set[Key]:
        """Return the texts of some components, pieces, chapters or other parts. With no name, return all."""
        by_name: dict[str, set[Key]] = {
            name: set() for name in (*part_names(self.game), *sorted(self.labels))
        }
        for key, place in self.places.items():
            for name in (*place.parts, *place.pieces):
                by_name[name].add(key)
        for file in self.game.rulebook:
            chapter = by_name[chapter_name(file)]
            by_name[RULEBOOK] |= chapter
            by_name = {str(file): chapter, Path(file).stem: chapter} | by_name
        spelt = {normalise_name(name): keys for name, keys in by_name.items()}
        for name in only:
            if normalise_name(name) not in spelt:
                known = [name for name, keys in by_name.items() if keys]
                hint = suggest(name, known, "'printkit translate --status' lists the parts")
                raise UsageError(f"there is no component or chapter '{name}'", hint)
            if not spelt[normalise_name(name)]:
                raise UsageError(f"'{name}' has no text to translate")
        return {key for name in only for key in spelt[normalise_name(name)]} if only else set(self.sources)

    def write(self, folder: Path, code: str, request: Request, extends: str) -> Path:
        """Write the catalogue, and a mod file if `folder` is new. An entry that is there always stays."""
        path, (text, conflicts) = catalogue_to_write(folder, code), self.catalogue_text(folder, code, request)
        files = [(path, text)]
        if not is_game(folder):
            base = scalar(name_to_extend(locate(extends), folder), in_flow=False)
            files.append((folder / MOD_FILE, f"format: 1\nextends: {base}\n"))
        write_atomically(files)
        self._report_conflicts(path, conflicts)
        return path

    def catalogue_text(self, folder: Path, code: str, request: Request) -> tuple[str, list[Key]]:
        """Return a folder's catalogue as it is to be, and the entries on which merged parts disagree."""
        path, is_new_mod = catalogue_to_write(folder, code), not is_game(folder)
        old, below = read_for_update(path), self.language(code, path.resolve())
        # Merging, or adding a term, does not widen a catalogue by itself.
        keeps_scope = not request.only and (request.parts or (request.terms and len(old)))
        scope = set() if keeps_scope else self.select(request.only)
        listed = {key_of(entry) for entry in old if not entry.obsolete}
        # A cell that was reworded has a new key, and stays in the catalogue too.
        cells = {context for context, _ in listed if "/" in context}
        scope |= {key for key in self.sources if key in listed or key[0] in cells}
        conflicts = []
        for name in request.parts:
            part = read_part(name, code, self.sources)
            conflicts += merge_part(old, part, below)
            cells = {entry.msgctxt for entry in part if "/" in (entry.msgctxt or "")}
            written = {entry.msgid for entry in part if not entry.msgctxt}
            scope |= {key for key in self.sources if key[0] in cells or key[1] in written} | set(
                map(key_of, part)
            )
        if request.parts:
            # An empty entry would stand in the way of a part's translation of the text's earlier wording.
            old[:] = [entry for entry in old if holds_work(entry) or entry.msgctxt == GLOSSARY_CONTEXT]
        for term in request.terms:
            _add_term(old, term)
        wanted = self._wanted(old, below, scope, request.beside, copies_known=is_new_mod)
        title = " ".join(markup.plain(self.game.title).split())
        return updated(old, wanted, title, code), conflicts

    def _wanted(
        self, old: polib.POFile, below: Language, scope: set[Key], beside: str | None, *, copies_known: bool
    ) -> dict[Key, WantedEntry]:
        """Leave out the texts that a lower layer translates, so that its corrections still apply."""
        own = {key: entry for key, entry in entries_by_key(old).items() if holds_work(entry)}
        typed = {
            key: CatalogueEntry(Text(entry.msgstr), entry.fuzzy) for key, entry in own.items() if entry.msgstr
        }
        language = Language(below.code, below.catalogue | typed, below.source)
        notes, other = TranslatorNotes(self.game, self.labels, below.code), beside and self.language(beside)
        in_need = texts_to_translate(self.sources, below) or self.sources
        wanted = {
            key_of(entry): WantedEntry([_TERM_NOTE], []) for entry in old if entry.msgctxt == GLOSSARY_CONTEXT
        }
        for entry in self._describe(language):
            key, lower = entry.key, below.entry(*entry.key)
            known = str(lower.text) if lower and lower.is_finished else ""
            if key in own or (key in scope and key in in_need and (copies_known or not known)):
                comments = list(notes.comments(entry))
                if other and (model := other.entry(*key)) and model.is_finished:
                    comments.append(f"{other.code}: {model.text}")
                twin = (entry.twin_context, entry.twin) if entry.twin else None
                wanted[key] = WantedEntry(comments, notes.occurrences(entry), known, twin)
        return wanted

    def _report_conflicts(self, path: Path, conflicts: Sequence[Key]) -> None:
        if not conflicts:
            return
        written, catalogue = entries_by_key(read_for_update(path)), read_catalogues([path], Report())
        for key in dict.fromkeys(key for key in conflicts if key in catalogue):
            wordings = " and ".join(f"'{text}'" for text in (written[key].msgstr, *rivals_of(written[key])))
            hint = "the others are in the entry's comment; choose one, then clear 'Needs work'"
            message = f"'{excerpt(key[1])}' is translated as {wordings}"
            self.report.warning(Code.MERGE_CONFLICT, message, hint, catalogue[key].text.origin)


def _add_term(catalogue: polib.POFile, given: str) -> None:
    source, _, translation = (part.strip() for part in given.partition("="))
    if not any(map(str.isalpha, source)):
        raise UsageError(
            f"--term cannot be '{given}'", "write a term, or a term and its translation: ore=ruda"
        )
    entry = catalogue.find(source, include_obsolete_entries=True, msgctxt=GLOSSARY_CONTEXT)
    if entry is None:
        catalogue.append(entry := polib.POEntry(msgctxt=GLOSSARY_CONTEXT, msgid=source))
    entry.msgstr = joined_wordings(entry.msgstr, translation)


def normalise_code(code: str, game: Edition) -> str:
    """Validate a language code, and spell it as the game's catalogue does, or else in the standard way."""
    if known := code_in_game(game.folders, code):
        return known
    if not LANGUAGE_CODE.fullmatch(code):
        meant = code_named(code)
        hint = f"write {meant.replace('_', '-')}" if meant else "write one such as fr, de or pt-BR"
        raise UsageError(f"'{code}' is not a language code", hint)
    return standard_code(code)


def translation_folder(name: str, code: str) -> Path | None:
    """Return the mod folder for a bundled game's translation, or None if the game's own folder holds it."""
    if is_users_own(name):
        return None
    folder = locate(name)
    home = _mod_folder(folder.name, code)
    if BUNDLE.name == "bundled" and Path.cwd().is_relative_to(BUNDLE.parent):
        raise UsageError(
            "an upgrade of printkit would erase a translation here", "run this in a folder of your own"
        )
    if home.exists() and not _can_hold(home, folder):
        hint = "move it, or run this in another folder"
        raise Fault(Code.OUTPUT, f"'{home}' is in the way", hint, Origin.of(home))
    return home


def _mod_folder(game: str, code: str) -> Path:
    """Return the folder here that is named after a game and a language, in whatever spelling it has."""
    usual, prefix = Path(f"{game}-{code}"), f"{game}-"
    if usual.exists():
        return usual
    begun = (
        path
        for path in folders.entries_of(Path())
        if fold_case(path.name).startswith(prefix) and is_game(path)
    )
    return next(
        (path for path in begun if standard_code(path.name[len(prefix) :]) == standard_code(code)), usual
    )


def _can_hold(home: Path, translated: Path) -> bool:
    if is_game(home):
        stack = read_stack(home, (), Report())
        return translated in (stack.base, *(mod.folder for mod in stack.mods))
    return home.is_dir() and all(fold_case(path.name) == LOCALES for path in folders.entries_of(home))
