"""Maps a position in a text to its line and column in the file.

A file folds, quotes and escapes its texts, but keeps their letters in order. So the text and the file are
both reduced to their letters, and the text is then searched for in the file.
"""

import html
import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from printkit.files.reading import decode, origin_at, read_bytes
from printkit.findings import Fault, Origin
from printkit.wording.catalogue import is_catalogue

_LETTER = re.compile(r"[^\W_]")
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U000([0-9a-fA-F]{5})|.)")
_JINJA = re.compile(r"<!--.*?-->|\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_TAG = re.compile(r"""<!\[CDATA\[|<(?:"[^"]*"|'[^']*'|[^>"'])*>""")
_ENTITY = re.compile(r"&#?\w+;")


def _blank(match: re.Match[str]) -> str:
    return "\0" * len(match[0])


def _unescaped(source: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2] or escape[3]
        return (chr(int(code, 16)) if code else "").ljust(len(escape[0]), "\0")

    return _ESCAPE.sub(character, source)


def _character_data(svg: str) -> str:
    bare = _TAG.sub(_blank, _JINJA.sub(_blank, svg))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).ljust(len(entity[0]), "\0"), bare)


class SourceFile:
    def __init__(self, file: str) -> None:
        self.file = file
        self._readings: dict[Callable[[str], str], tuple[str, list[int]]] = {}

    @cached_property
    def source(self) -> str:
        try:
            return decode(read_bytes(Path(self.file))).text
        except Fault:
            return ""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.source))]

    def place(self, origin: Origin, text: str, start: int, end: int) -> Origin:
        """Return the origin of `text[start:end]`, given the origin of the whole text."""
        places = self._letter_places(origin, "".join(_LETTER.findall(text)))
        if not places:
            return origin
        before, inside = len(_LETTER.findall(text[:start])), len(_LETTER.findall(text[start:end]))
        if inside:
            first, last = places[before], places[before + inside - 1]
            return origin_at(self.file, self.source, first, last + 1 - first)
        # Spaces lie between two letters.
        low = places[before - 1] + 1 if before else self._start_of(origin)
        high = places[before] if before < len(places) else low + len(text)
        found = self.source.find(text[start:end], low, high)
        return origin_at(self.file, self.source, low if found < 0 else found, end - start)

    def _start_of(self, origin: Origin) -> int:
        line = min(origin.line or 1, len(self._line_starts))
        start = self._line_starts[line - 1] + (origin.column or 1) - 1
        if is_catalogue(self.file):  # An entry's origin is its msgid, but its text follows msgstr.
            keyword = re.compile(r"^\s*msgstr", re.MULTILINE).search(self.source, start)
            return keyword.end() if keyword else start
        return start

    def _letter_places(self, origin: Origin, letters: str) -> list[int]:
        # Only the texts of a catalogue and the literal texts of a template come without a column.
        in_template = origin.column is None and not is_catalogue(self.file)
        start, found = self._start_of(origin), []
        for reading in (_character_data,) if in_template else (str, _unescaped):
            if reading not in self._readings:
                matches = list(_LETTER.finditer(reading(self.source)))
                self._readings[reading] = "".join(m[0] for m in matches), [m.start() for m in matches]
            all_letters, places = self._readings[reading]
            if (at := all_letters.find(letters, bisect_left(places, start))) >= 0:
                found.append(places[at : at + len(letters)])
        return min(found, default=[])
