"""Reports what is missing from a translation, and what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from printkit.codes import Code
from printkit.files.folders import BUNDLE
from printkit.findings import (
    Finding,
    Origin,
    display_path,
    finding,
    origin_of_finding,
)
from printkit.game.locales import catalogue_files
from printkit.game.model import Edition
from printkit.pipeline.translatable import is_erratum, is_optional, sources_of
from printkit.template.loader import Templates
from printkit.wording import markup, pseudo
from printkit.wording.catalogue import Key, excerpt
from printkit.wording.fidelity import check_translation
from printkit.wording.glossary import Departure, Glossary
from printkit.wording.language import OWN_CONTEXT, Language, is_faithful, plural_examples
from printkit.wording.language_codes import written_language
from printkit.wording.text import Text

State = Literal["translated", "fuzzy", "faulty", "missing"]


def texts_to_translate(sources: Mapping[Key, Text], language: Language) -> dict[Key, Text]:
    """Return the texts that need translating. A game's need none in its own language, nor ours in English."""
    wanted, source, english = map(written_language, (language.code, language.source, "en"))
    return {
        key: text for key, text in sources.items() if wanted != (english if key[0] == OWN_CONTEXT else source)
    }


def state_of(key: Key, language: Language) -> State:
    entry = language.entry(*key)
    if entry is None or not entry.text.strip():
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    return "translated" if is_faithful(str(key[1]), str(entry.text)) else "faulty"


def review_translation(templates: Templates) -> Iterator[Finding]:
    game, language = templates.game, templates.game.store.language
    if language.code == pseudo.CODE:
        return
    sources = sources_of(templates)
    finished = {key: entry.text for key in sources if (entry := language.entry(*key)) and entry.is_finished}
    for key, translation in finished.items():
        yield from check_wording(sources[key], translation, language.code)
    if language.code == language.source:
        return
    yield from map(term_finding, Glossary(sources, language).departures(finished))
    files = [str(path.absolute()) for path in catalogue_files(game.folders, language.code)]
    # A catalogue that cannot be read has its own finding, and its entries are not missing.
    faulty = (origin_of_finding(found) for found in game.findings if found.severity == "error")
    if not any(origin and origin.file in files and not language.has_read(origin.file) for origin in faulty):
        yield from _count_unfinished(game, list(texts_to_translate(sources, language)), Origin(files[0], 1))


def check_wording(source: str, translation: Text, code: str) -> Iterator[Finding]:
    yield from check_translation(source, translation)
    yield from _check_plurals(translation, code)


def _count_unfinished(game: Edition, wanted: Sequence[Key], top: Origin) -> Iterator[Finding]:
    language = game.store.language
    states = {key: state_of(key, language) for key in wanted}
    needed = [key for key in wanted if not is_optional(key, game)]
    command = f"printkit translate {_command_line_name(game)} {language.code}"
    if missing := [key for key in needed if states[key] == "missing"]:
        message = (
            f"{len(missing):,} of {len(needed):,} texts {'has' if len(missing) == 1 else 'have'} no "
            f"'{language.code}' translation, so the source is printed"
        )
        hint = f"run '{command}', and translate what it adds"
        if all(language.entry(*key) for key in missing):
            hint = f"finish them in Poedit; '{command} --status' says where they are"
        yield finding("warning", Code.UNTRANSLATED, message, hint, top)
    if fuzzy := [key for key in needed if states[key] == "fuzzy"]:
        first, others = language.entry(*fuzzy[0]), len(fuzzy) - 1
        message = f"the translation of '{excerpt(fuzzy[0][1])}' needs work"
        message += f", and so {'do' if others > 1 else 'does'} {others:,} more" if others else ""
        hint = "check each against its source, then clear 'Needs work' (the fuzzy mark)"
        yield finding("warning", Code.FUZZY, message, hint, first.text.origin if first else top)
    errata = [key for key in wanted if is_erratum(key, game) and states[key] in ("missing", "fuzzy")]
    if errata and game.rulebook and not missing:
        message = f"the errata are not all translated ({len(errata):,} to do), so they print as in the source"
        hint = f"translate them after '{command} --only errata', or build with --no-errata"
        yield finding("note", Code.UNTRANSLATED, message, hint, top)


def term_finding(departure: Departure) -> Finding:
    """Report a term once, at the first translation that words it another way."""
    term, (first, *others), rival = departure

    def place(origin: Origin | None) -> str:
        is_near = origin and first.origin and origin.file == first.origin.file
        return f"line {origin.line}" if origin and is_near else str(origin)

    message = f"'{term.source}' is '{term.translations[0]}' at {place(term.origin)}, but "
    message += f"'{rival}' here" if rival else "not here"
    if others:
        message += f" ({'also' if rival else 'nor'} at {', '.join(place(text.origin) for text in others[:5])}"
        message += f" and {len(others) - 5:,} more)" if len(others) > 5 else ")"
    option = f'--term "{term.source}={rival or "..."}"'
    hint = f"use one wording; if both are right, run 'printkit translate' with {option}"
    # Only a term that the translator has asked for may fail a strict build. A name is matched by guesswork.
    return finding("warning" if term.is_added else "note", Code.GLOSSARY, message, hint, first.origin)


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
