"""Finds which of a game's texts a face prints, and in which boxes."""

import glob
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from printkit.findings import Origin
from printkit.pieces.model import Face
from printkit.pipeline.translatable import marked
from printkit.svg.document import TextBox
from printkit.template.compile_svg import MESSAGE_CONTEXT
from printkit.template.loader import Templates
from printkit.wording import markup
from printkit.wording.catalogue import Key
from printkit.wording.text import Text


class Placing:
    """A Placing finds source texts on faces, which must be drawn in the game's own language."""

    def __init__(self, sources: Mapping[Key, Text], templates: Templates) -> None:
        self._cells: dict[str, list[Key]] = defaultdict(list)
        self._sources = sources
        for key, text in sources.items():
            if text.path:
                # A list is read as a whole.
                for path in {text.path, re.sub(r"(\.\d+)+$", "", text.path)}:
                    self._cells[path].append(key)
        self._cell_origins = {text.origin for text in sources.values() if text.path}
        # A line may hold several texts, so they are told apart by their words.
        self._written: dict[Origin | None, dict[Key, set[str]]] = defaultdict(dict)
        for message in templates.messages.values():
            self._written[message.text.origin][message.context, message.text] = _literal_words(message.text)
        # A text in _() loses its line on the way to the page, so it is known by its words alone.
        passed = [key for key, text in sources.items() if key[0] == MESSAGE_CONTEXT and text.origin is None]
        self._marked = {
            key: words
            for key in (*marked(templates), *passed)
            if key in sources and (words := _literal_words(key[1]))
        }

    def texts_on(self, face: Face) -> dict[Key, list[TextBox]]:
        """Return the boxes of each text on a face, with the texts of cells first.

        A cell that is printed inside another text has no box.
        """
        found = {
            key: [box for box in face.texts if self._sources[key].origin in box.sources]
            for key in self.cells_among(face.reads)
        }
        for box in face.texts:
            for key in dict.fromkeys(
                self.literals_in(box.text, list(zip(box.sources, box.wordings, strict=True)))
            ):
                found.setdefault(key, []).append(box)
        return found

    def cells_among(self, paths: Iterable[str]) -> Iterator[Key]:
        return (key for path in paths for key in self._cells.get(path, ()))

    def literals_in(self, text: str, phrases: Sequence[tuple[Origin | None, str]]) -> Iterator[Key]:
        """Yield the texts of templates that a printed text holds, given its phrases' origins and words."""
        printed = _words(text)
        for origin, wording in dict.fromkeys(phrases):
            written = [
                key
                for key, words in self._written.get(origin, {}).items()
                if key in self._sources and all(_is_within(word, printed) for word in words)
            ]
            yield from written
            if not written and origin not in self._cell_origins and (own := _words(wording)):
                yield from self._marked_in(wording, own)

    def _marked_in(self, wording: str, own: set[str]) -> list[Key]:
        """Return the text in _() that a phrase is, or else those that a template joined to make it."""
        within = [key for key, words in self._marked.items() if all(_is_within(word, own) for word in words)]
        whole = [key for key in within if _is_printed_as(key[1], wording)]
        return whole or [key for key in within if self._marked[key] <= own]


def _is_printed_as(source: str, wording: str) -> bool:
    """Tell whether a phrase is a whole text, whatever that text's placeholders give."""
    parts = (
        glob.escape("".join(span.text.split())) if span.kind == "text" else "*"
        for span in markup.parse(source)
    )
    return fnmatchcase("".join(wording.split()).casefold(), "".join(parts).casefold())


def _is_within(word: str, printed_words: set[str]) -> bool:
    return any(word in printed for printed in printed_words)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.replace("\xad", "").casefold()))


def _literal_words(text: str) -> set[str]:
    return _words(" ".join(span.text for span in markup.parse(text) if span.kind == "text"))
