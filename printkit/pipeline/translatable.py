"""Collects every text of a game that a catalogue can translate."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from jinja2 import TemplateSyntaxError, nodes

from printkit.files.folders import BUNDLE
from printkit.findings import Fault, Origin, Report
from printkit.game.model import Edition
from printkit.template.compile_svg import MESSAGE_CONTEXT
from printkit.template.loader import Templates
from printkit.wording.catalogue import Key, read_po
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.pseudo import PATH_DATA
from printkit.wording.text import Text

# This file lists the engine's own sentences. `python tools/engine_catalogue.py` writes it.
OWN_SOURCES = BUNDLE / "templates" / "common" / "locales" / "printkit.pot"
# The texts at these keys of game.yaml are printed.
_PRINTED = re.compile(
    r"game/(title|credit|licence|(components|keywords|supplies|options|presets|rules)/[^/]+/"
    r"(\w+|(given|choice_titles)/.+))"
)
_INCLUDE = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+(["'])(.+?)\1""")
_CODE = re.compile(r"[A-Za-z]{1,3}-?\d+[A-Za-z]?")
_NO_WORDS = re.compile(r"\{[^{}|]*\}|\[[\w-]+\](?!\()")


def sources_of(templates: Templates) -> dict[Key, Text]:
    """Return the texts to translate. `templates` must have drawn the game, to know computed file names."""
    _read_undrawn(templates)
    sources = {
        key: text
        for key, text in templates.store.language.asked.items()
        if text.path and (not text.path.startswith("game.") or _PRINTED.fullmatch(key[0]))
    }
    written = [(message.context, message.text) for message in templates.messages.values()]
    written += marked(templates)
    written.sort(key=lambda pair: (pair[0] != MESSAGE_CONTEXT, _place(pair[1], templates)))
    for context, text in written:
        sources.setdefault((context, text), text)
    # A text in _() may come from a variable.
    sources |= {
        key: text
        for key, text in templates.store.language.asked.items()
        if key[0] == MESSAGE_CONTEXT and key not in sources
    }
    sources |= {(OWN_CONTEXT, text): Text(text) for text in own_sentences()}
    # The errata matter least to play, so a translator meets them last.
    ordered = sorted(sources, key=lambda key: is_erratum(key, templates.game))
    return {key: sources[key] for key in ordered if has_words(sources[key])}


def _read_undrawn(templates: Templates) -> None:
    """Load the templates that only other options print: optional backs, unprinted pieces and includes."""
    components = templates.game.components.values()
    waiting: list[str] = [
        name for component in components for name in (component.template, component.back) if name
    ]
    seen: set[str] = set()
    while waiting:
        for name in waiting:
            # A faulty template has its finding when it is printed.
            with suppress(Fault):
                if name not in templates.names_by_file.values():
                    templates.read(name)
        waiting = []
        for file in [file for file in templates.rewritten if file not in seen]:
            seen.add(file)
            waiting += (match[2] for match in _INCLUDE.finditer(templates.rewritten[file]))


def _place(text: Text, templates: Templates) -> tuple[int, int]:
    origin = text.origin or Origin("")
    return list(templates.names_by_file).index(origin.file), origin.line or 0


def has_words(text: str) -> bool:
    """Tell whether a text has letters, or punctuation that languages set differently."""
    return not PATH_DATA.fullmatch(text) and bool(re.search(r"[^\W\d_]|[:;?!%“”]", _NO_WORDS.sub("", text)))


def is_erratum(key: Key, game: Edition) -> bool:
    return game.errata is not None and key[0].startswith(f"{game.errata}/")


def is_optional(key: Key, game: Edition) -> bool:
    """Tell whether an edition is complete without a text: an erratum, or a code such as S1 or FT22."""
    return is_erratum(key, game) or bool(_CODE.fullmatch(key[1]))


def marked(templates: Templates) -> Iterator[tuple[str, Text]]:
    """Yield the texts that templates pass to _(), whether or not this build reached them."""
    for file, rewritten in templates.rewritten.items():
        try:
            calls = templates.sandbox.parse(rewritten).find_all(nodes.Call) if "_(" in rewritten else ()
        except TemplateSyntaxError:
            continue
        for call in calls:
            first = next(iter(call.args), None)
            if isinstance(call.node, nodes.Name) and call.node.name == "_" and isinstance(first, nodes.Const):
                yield MESSAGE_CONTEXT, Text(str(first.value), Origin(file, first.lineno))


@cache
def own_sentences() -> dict[str, str]:
    """Map each of the engine's own sentences to its note for translators."""
    return {entry.msgid: entry.comment for entry in read_po(OWN_SOURCES, Report())[0]}
