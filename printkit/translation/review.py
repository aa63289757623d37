"""What is missing from a translation, and what is wrong with it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.draw.pieces import Drawer
from printkit.findings import Finding, Report, finding
from printkit.game import markup, pseudo
from printkit.game.catalogue import Key, infidelities
from printkit.game.language import OWN_CONTEXT, Language, plural_examples
from printkit.game.values import Text
from printkit.translation.sources import sources_of


class Status(NamedTuple):
    translated: int
    fuzzy: int
    faulty: int
    missing: int


def needed(sources: Mapping[Key, Text], language: Language) -> dict[Key, Text]:
    """A game needs no translation into its own language, and our sentences none into English."""
    base, source = (
        code.replace("_", "-").partition("-")[0].lower() for code in (language.code, language.source)
    )
    return {key: text for key, text in sources.items() if base != ("en" if key[0] == OWN_CONTEXT else source)}


def status_of(sources: Mapping[Key, Text], language: Language) -> Status:
    states = [_state(key, language) for key in needed(sources, language)]
    return Status(*map(states.count, Status._fields))


def _state(key: Key, language: Language) -> str:
    entry = language.entry(*key)
    if entry is None or not entry.text.strip():
        return "missing"
    return (
        "fuzzy"
        if entry.fuzzy
        else "faulty"
        if Report(infidelities(key[1], entry.text)).failed
        else "translated"
    )


def review_translation(drawer: Drawer, *, each_missing: bool) -> Iterator[Finding]:
    game, language = drawer.game, drawer.game.store.language
    if language.code == pseudo.CODE:
        return
    sources = sources_of(drawer.templates)
    wanted, unfinished = needed(sources, language), []
    for key, source in sources.items():
        entry = language.entry(*key)
        if entry and entry.is_finished:
            yield from infidelities(source, entry.text)
            yield from _plural_slips(entry.text, language.code)
        elif key in wanted:
            unfinished.append((source, entry))
    if not unfinished or language.code == language.source:
        return
    files = (entry.text.origin for _, entry in unfinished if entry and entry.text.origin)
    catalogue = next(files, None) or game.definition.origins["language"]
    update = f"run 'printkit translate GAME {language.code}', and translate what it adds"
    message = (
        f"{len(unfinished):,} of {len(wanted):,} texts have no '{language.code}' translation, and print as "
        "in the source"
    )
    yield finding("warning", "untranslated", message, update, catalogue._replace(line=1, column=None))
    for source, entry in unfinished if each_missing else ():
        words = source if len(source) < 50 else f"{source[:46].rstrip()}..."
        if entry and entry.fuzzy and entry.text.strip():
            hint = "check it against the source, then clear 'Needs work' (the fuzzy mark)"
            yield finding(
                "warning", "fuzzy", f"the translation of '{words}' needs work", hint, entry.text.origin
            )
        elif entry or source.origin:
            hint, origin = ("fill it in", entry.text.origin) if entry else (update, source.origin)
            yield finding("warning", "untranslated", f"'{words}' is not translated", hint, origin)


def plural_hint(code: str) -> str:
    return " | ".join(", ".join(map(str, numbers)) for numbers in plural_examples(code).values())


def _plural_slips(text: Text, code: str) -> Iterator[Finding]:
    for each in markup.placeholders(text):
        if 0 < len(each.forms) < (forms := len(plural_examples(code))):
            message = f"{each.source} has {len(each.forms)} of the {forms} plural forms of '{code}'"
            yield finding(
                "warning", "plural", message, f"give a form for each of {plural_hint(code)}", text.origin
            )
