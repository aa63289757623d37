"""Decides where a translator's catalogue goes, and which texts go into it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.codes import Code
from printkit.editing.yaml_writing import scalar
from printkit.files.folders import BUNDLE, entries_of, fold_case
from printkit.findings import (
    Fault,
    GameError,
    Origin,
    Report,
    UsageError,
)
from printkit.game.layers import read_stack
from printkit.game.load import load
from printkit.game.locales import LOCALES, catalogue_files, catalogue_to_write, code_in_game
from printkit.game.locate import MOD_FILE, is_game, is_users_own, locate, name_to_extend
from printkit.game.model import Edition
from printkit.pipeline.results import BuildResult
from printkit.pipeline.stages import run_stages
from printkit.pipeline.translatable import sources_of
from printkit.pipeline.translation_review import Status, status_of, texts_to_translate
from printkit.printout.output_folder import write_atomically
from printkit.settings import Settings, parse_settings
from printkit.translation.notes import TranslatorNotes
from printkit.translation.po_files import WantedEntry, key_of, read_for_update, updated
from printkit.wording import markup
from printkit.wording.catalogue import Key, read_catalogues
from printkit.wording.language import Language, code_named
from printkit.wording.language_codes import LANGUAGE_CODE, standard_code
from printkit.wording.text import Text

# These errors hide no text from the catalogue.
_HARMLESS = ("overflow", "missing-glyph", "too-large")


@dataclass(frozen=True)
class Project:
    build: BuildResult
    sources: dict[Key, Text]
    report: Report

    @classmethod
    def of(cls, name: str, mods: Sequence[str]) -> "Project":
        build = run_stages(load(name, None, mods), parse_settings(Settings(backs=True)))
        # A text that an error hides would be mistaken for a deleted text.
        errors = [
            finding
            for finding in build.findings
            if finding.severity == "error" and finding.code not in _HARMLESS
        ]
        if errors:
            raise GameError(errors)
        twins = [finding for finding in build.findings if finding.code == Code.TWO_FILES]
        return cls(build, sources_of(build.templates), Report(twins))

    @property
    def game(self) -> Edition:
        return self.build.game

    def language(self, code: str, without: Path | None = None) -> Language:
        paths = [path for path in catalogue_files(self.game.folders, code) if path.resolve() != without]
        return Language(code, read_catalogues(paths, self.report), self.game.store.language.source)

    def status(self, code: str, written: Path | None = None) -> Status:
        paths = [*([written] if written else []), *catalogue_files(self.game.folders, code)]
        catalogue = read_catalogues(paths, self.report)
        return status_of(self.sources, Language(code, catalogue, self.game.store.language.source))

    def write(self, folder: Path, code: str, beside: str | None, extends: str) -> Path:
        """Write the catalogue, and a mod file if `folder` is new.

        Texts that a lower layer's catalogue translates are left out, so that its corrections still apply.
        """
        path, is_new_mod = catalogue_to_write(folder, code), not is_game(folder)
        old = read_for_update(path)
        own = {key_of(entry) for entry in old if entry.msgstr or entry.tcomment}
        below, other = self.language(code, path.resolve()), self.language(beside) if beside else None
        notes, wanted = TranslatorNotes(self.build, self.sources, code), {}
        in_need = texts_to_translate(self.sources, below) or self.sources
        for key, text in self.sources.items():
            entry = below.entry(*key)
            known = str(entry.text) if entry and entry.is_finished else ""
            if key in own or (key in in_need and (is_new_mod or not known)):
                comments = list(notes.comments(key, text))
                if other and (model := other.entry(*key)) and model.is_finished:
                    comments.append(f"{other.code}: {model.text}")
                wanted[key] = WantedEntry(comments, notes.occurrences(text), known)
        files = [(path, updated(old, wanted, " ".join(markup.plain(self.game.title).split()), code))]
        if is_new_mod:
            base = scalar(name_to_extend(locate(extends), folder), in_flow=False)
            files.append((folder / MOD_FILE, f"format: 1\nextends: {base}\n"))
        write_atomically(files)
        return path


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
    begun = (path for path in entries_of(Path()) if fold_case(path.name).startswith(prefix) and is_game(path))
    return next(
        (path for path in begun if standard_code(path.name[len(prefix) :]) == standard_code(code)), usual
    )


def _can_hold(home: Path, translated: Path) -> bool:
    if is_game(home):
        stack = read_stack(home, (), Report())
        return translated in (stack.base, *(mod.folder for mod in stack.mods))
    return home.is_dir() and all(fold_case(path.name) == LOCALES for path in entries_of(home))
