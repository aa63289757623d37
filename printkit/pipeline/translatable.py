"""Every text of a game that a catalogue can translate."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from jinja2 import TemplateError, TemplateSyntaxError, nodes

from printkit.files.folders import BUNDLE
from printkit.findings import Fault, Origin, Report
from printkit.template.compile_svg import MESSAGE_CONTEXT
from printkit.template.loader import Templates
from printkit.wording.catalogue import Key, read_po
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.pseudo import PATH_DATA
from printkit.wording.text import Text

# The engine's own sentences. `python tools/engine_catalogue.py` writes it.
OWN_SOURCES = BUNDLE / "templates" / "common" / "locales" / "printkit.pot"
# Keys of game.yaml whose texts are printed.
_PRINTED = re.compile(r"game/(title|credit|licence|(components|supplies|options|rules)/[^/]+/\w+)")
_INCLUDE = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+(["'])(.+?)\1""")
_NO_WORDS = re.compile(r"\{[^{}|]*\}|\[[\w-]+\](?!\()")


def sources_of(templates: Templates) -> dict[Key, Text]:
    """`templates` has drawn the game, so it has met the files whose names are computed."""
    _read_undrawn(templates)
    found = {
        key: text
        for key, text in templates.store.language.asked.items()
        if text.path and (not text.path.startswith("game.") or _PRINTED.fullmatch(key[0]))
    }
    written = [*((each.context, each.text) for each in templates.messages), *marked(templates)]
    for context, text in sorted(
        written, key=lambda each: (each[0] != MESSAGE_CONTEXT, _place(each[1], templates))
    ):
        found.setdefault((context, text), text)
    # A text in _() may come from a variable.
    found |= {
        key: text
        for key, text in templates.store.language.asked.items()
        if key[0] == MESSAGE_CONTEXT and key not in found
    }
    found |= {(OWN_CONTEXT, text): Text(text) for text in own_sentences()}
    # The errata matter least to play, so a translator meets them last.
    ordered = sorted(found.items(), key=lambda each: each[0][0].startswith(f"{templates.game.errata}/"))
    return {key: text for key, text in ordered if has_words(text)}


def _read_undrawn(templates: Templates) -> None:
    """Other options print other templates: an optional back, a piece with no copies, an include."""
    components = templates.game.components.values()
    waiting: list[str] = [name for each in components for name in (each.template, each.back) if name]
    seen: set[str] = set()
    while waiting:
        for name in waiting:
            # A faulty one has its finding when it is printed.
            with suppress(Fault, TemplateError):
                if name not in templates.names_by_file.values():
                    templates.sandbox.get_template(name)
        waiting = []
        for file in [each for each in templates.rewritten if each not in seen]:
            seen.add(file)
            waiting += (match[2] for match in _INCLUDE.finditer(templates.rewritten[file]))


def _place(text: Text, templates: Templates) -> tuple[int, int]:
    origin = text.origin or Origin("")
    return list(templates.names_by_file).index(origin.file), origin.line or 0


def has_words(text: str) -> bool:
    """Or punctuation that languages set differently."""
    return not PATH_DATA.fullmatch(text) and bool(re.search(r"[^\W\d_]|[:;?!%“”]", _NO_WORDS.sub("", text)))


def marked(templates: Templates) -> Iterator[tuple[str, Text]]:
    """The texts in _(), whether or not this build reached them."""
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
    """Each with its note for translators."""
    return {entry.msgid: entry.comment for entry in read_po(OWN_SOURCES, Report())[0]}
