"""Finds which of a game's texts a face prints, and in which boxes."""

import re
from collections import defaultdict
from collections.abc import Mapping

from printkit.findings import Origin
from printkit.pieces.model import Face
from printkit.pipeline.translatable import marked
from printkit.svg.document import TextBox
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
        # A line may hold several texts, and a text in _() has no line once it is printed, so the texts are
        # told apart by their words.
        self._written: dict[Origin | None, dict[Key, set[str]]] = defaultdict(dict)
        for message in templates.messages.values():
            self._written[message.text.origin][message.context, message.text] = _literal_words(message.text)
        for context, text in marked(templates):
            if words := _literal_words(text):
                self._written[None][context, text] = words

    def texts_on(self, face: Face) -> dict[Key, list[TextBox]]:
        """Return the boxes of each text on a face, with the texts of cells first.

        A cell that is printed inside another text has no box.
        """
        found = {
            key: [box for box in face.texts if self._sources[key].origin in box.sources]
            for path in face.reads
            for key in self._cells.get(path, ())
        }
        for box in face.texts:
            printed = _words(box.text)
            for origin in dict.fromkeys(box.sources):
                for key, words in self._written.get(origin, {}).items():
                    if key in self._sources and all(_is_within(word, printed) for word in words):
                        found.setdefault(key, []).append(box)
        return found


def _is_within(word: str, printed_words: set[str]) -> bool:
    return any(word in printed for printed in printed_words)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.replace("\xad", "").casefold()))


def _literal_words(text: str) -> set[str]:
    return _words(" ".join(span.text for span in markup.parse(text) if span.kind == "text"))
