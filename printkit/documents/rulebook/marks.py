"""Checks that each erratum's mark in the rules stands in a sentence on that erratum's subject."""

import re
from collections.abc import Iterable, Iterator

from printkit.codes import Code
from printkit.documents.errata import errata_rows
from printkit.documents.rulebook.content import (
    Node,
    Words,
    origin_of,
    passages_in,
)
from printkit.files.nodes import normalise_name
from printkit.files.reading import locate_snippet
from printkit.findings import Origin, Report
from printkit.game.model import Edition
from printkit.tables.records import Row, first_fault
from printkit.template.markdown_inline import REFERENCE

_COLUMN = "key_words"
_SENTENCE_END = re.compile(r"(?<=[.!?])[”’)]?\s+")


def report_stray_marks(game: Edition, nodes: Iterable[Node], report: Report) -> None:
    # The key words are in the source's language, and a translation cannot change a paragraph's marks.
    if game.store.language.code != game.store.language.source:
        return
    errata = {normalise_name(row.id): row for row in errata_rows(game)}
    for words in passages_in(nodes):
        for name, sentence, origin in _marked_sentences(words):
            key_words = _key_words(errata[normalise_name(name)]) if normalise_name(name) in errata else []
            starts = (rf"(?<!\w){re.escape(word)}" for word in key_words)
            if key_words and not re.search("|".join(starts), sentence, re.IGNORECASE):
                message = f"the erratum '{name}' is on another subject than this sentence: '{sentence}'"
                listed = ", ".join(key_words)
                hint = f"cite another erratum, or add a word of the sentence to its {_COLUMN}: {listed}"
                report.warning(Code.STRAY_MARK, message, hint, locate_snippet(origin, f"[^{name}]"))


def _key_words(row: Row) -> list[str]:
    """Return an erratum's key words, which are a list or, in a spreadsheet's cell, parted by commas."""
    cell = None if first_fault(row.stored(_COLUMN)) else row.get(_COLUMN)
    listed = cell if isinstance(cell, list) else str(cell or "").split(",")
    return [word for entry in listed if (word := str(entry).strip())]


def _marked_sentences(words: Words) -> Iterator[tuple[str, str, Origin | None]]:
    """Yield each mark's erratum, the sentence as far as the mark, and where the mark is written."""
    before = ""
    for phrase in words:
        parts = REFERENCE.split(phrase.plain)
        for index in range(0, len(parts), 3):
            before += parts[index]
            if parts[index + 1 : index + 2] == ["^"]:
                sentence = _SENTENCE_END.split(" ".join(before.split()))[-1]
                yield parts[index + 2], sentence, phrase.origin or origin_of(words)
