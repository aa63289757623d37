"""Reports what is missing from a translation, and what is wrong with it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.folders import BUNDLE
from printkit.findings import (
    Finding,
    Origin,
    Report,
    display_path,
    finding,
    origin_of_finding,
)
from printkit.game.locales import catalogue_files
from printkit.game.model import Edition
from printkit.pipeline.translatable import sources_of
from printkit.template.loader import Templates
from printkit.wording import markup, pseudo
from printkit.wording.catalogue import Key, excerpt
from printkit.wording.fidelity import check_translation
from printkit.wording.language import OWN_CONTEXT, Language, plural_examples
from printkit.wording.language_codes import written_language
from printkit.wording.text import Text


class Status(NamedTuple):
    translated: int
    fuzzy: int
    faulty: int
    missing: int


def texts_to_translate(sources: Mapping[Key, Text], language: Language) -> dict[Key, Text]:
    """Return the texts that need translating. A game's need none in its own language, nor ours in English."""
    wanted, source, english = map(written_language, (language.code, language.source, "en"))
    return {
        key: text for key, text in sources.items() if wanted != (english if key[0] == OWN_CONTEXT else source)
    }


def status_of(sources: Mapping[Key, Text], language: Language) -> Status:
    states = [_state(key, language) for key in texts_to_translate(sources, language)]
    return Status(*map(states.count, Status._fields))


def _state(key: Key, language: Language) -> str:
    entry = language.entry(*key)
    if entry is None or not entry.text.strip():
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    return "faulty" if Report(check_translation(key[1], entry.text)).failed else "translated"


def review_translation(templates: Templates, *, list_untranslated: bool) -> Iterator[Finding]:
    game, language = templates.game, templates.game.store.language
    if language.code == pseudo.CODE:
        return
    sources = sources_of(templates)
    wanted, unfinished = texts_to_translate(sources, language), []
    for key, source in sources.items():
        entry = language.entry(*key)
        if entry and entry.is_finished:
            yield from check_translation(source, entry.text)
            yield from _check_plurals(entry.text, language.code)
        elif key in wanted:
            unfinished.append((source, entry))
    files = [str(path.absolute()) for path in catalogue_files(game.folders, language.code)]
    # A catalogue that cannot be read has its own finding, and its entries are not missing.
    faulty = (origin_of_finding(found) for found in game.findings if found.severity == "error")
    is_unread = any(
        origin and origin.file in files and not language.has_read(origin.file) for origin in faulty
    )
    if not unfinished or language.code == language.source or is_unread:
        return
    update = (
        f"run 'printkit translate {_command_line_name(game)} {language.code}', and translate what it adds"
    )
    message = (
        f"{len(unfinished):,} of {len(wanted):,} texts {'has' if len(unfinished) == 1 else 'have'} no "
        f"'{language.code}' translation, so the source is printed"
    )
    hint = update
    if all(entry for _, entry in unfinished):
        hint = "finish them in Poedit"
        if not list_untranslated:
            hint += f"; 'printkit check' with --lang {language.code} lists them"
    yield finding("warning", Code.UNTRANSLATED, message, hint, Origin(files[0], 1))
    for source, entry in unfinished if list_untranslated else ():
        words = excerpt(source)
        if entry and entry.fuzzy and entry.text.strip():
            hint = "check it against the source, then clear 'Needs work' (the fuzzy mark)"
            yield finding(
                "warning", Code.FUZZY, f"the translation of '{words}' needs work", hint, entry.text.origin
            )
        elif entry or source.origin:
            hint, origin = ("fill it in", entry.text.origin) if entry else (update, source.origin)
            yield finding("warning", Code.UNTRANSLATED, f"'{words}' is not translated", hint, origin)


def _command_line_name(game: Edition) -> str:
    """Return a game's name as it is typed in a command."""
    top = game.folders.paths[0]
    name = top.name if top.is_relative_to(BUNDLE / "data") else display_path(top)
    return f'"{name}"' if " " in name else name


def plural_hint(code: str) -> str:
    return " | ".join(", ".join(map(str, numbers)) for numbers in plural_examples(code).values())


def _check_plurals(text: Text, code: str) -> Iterator[Finding]:
    for placeholder in markup.placeholders(text):
        if placeholder.forms and len(placeholder.forms) != (forms := len(plural_examples(code))):
            noun = "forms" if forms > 1 else "form"
            message = (
                f"'{code}' has {forms} plural {noun}, and {placeholder.source} gives {len(placeholder.forms)}"
            )
            hint = f"give one form for each of {plural_hint(code)}"
            yield finding("warning", Code.PLURAL, message, hint, text.origin)
