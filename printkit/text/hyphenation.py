"""Finds where a word may be hyphenated, and how its two halves are then spelt."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from printkit.wording.language_codes import base_language, standard_code

_WORD = re.compile(r"[^\W\d_]{6,}")
_CATALAN_WORD = re.compile(r"(?:[^\W\d_]|(?<=[lL])·(?=[lL])){6,}")
# Hungarian writes a long digraph out on both lines: visszatér is visz-szatér.
_DIGRAPH_ON_BOTH_LINES = re.compile(r"(?i)([cdglnstz])(zs|[syz])-(?=\1\2)")


class Break(NamedTuple):
    """A break replaces text[start:end] with `before`, a hyphen, a line end and `after`."""

    start: int
    end: int
    before: str = ""
    after: str = ""


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    # Norwegian has patterns only under the names of its two written forms.
    known = pyphen.language_fallback("nb" if base_language(language) == "no" else standard_code(language))
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def breaks_in(text: str, language: str) -> list[Break]:
    """Return the breaks of a text's words, from first to last."""
    if (dictionary := _dictionary(language)) is None:
        return []
    base = base_language(language)
    return [
        found._replace(start=word.start() + found.start, end=word.start() + found.end)
        for word in (_CATALAN_WORD if base == "ca" else _WORD).finditer(text)
        # A capital inside a word marks a name, which may well be part of an address.
        if word[0].isupper() or word[0][1:] == word[0][1:].lower()
        for found in _breaks_of_word(word[0], dictionary, base)
    ]


def _breaks_of_word(word: str, dictionary: Any, language: str) -> Iterator[Break]:
    if len(word.lower()) != len(word):  # Pyphen counts in lower case, where İ is two characters.
        return
    for position in dictionary.positions(word):
        if position.data:
            change, offset, length = position.data
            start = position + offset
            before, after = (change.upper() if word[start:][:2].isupper() else change).split("=")
            found = Break(start, start + length, before, after)
            if _respells_rightly(word, found):
                yield found
        # Dutch and Afrikaans drop a diaeresis at the start of a line, which their patterns do not say.
        elif language not in ("nl", "af") or "\u0308" not in unicodedata.normalize("NFD", word[position]):
            yield Break(position, position)


def _respells_rightly(word: str, found: Break) -> bool:
    """Tell whether joining the halves gives the word again, since a few of Pyphen's patterns garble it."""
    split = f"{word[: found.start]}{found.before}-{found.after}{word[found.end :]}".lower()
    # Catalan drops the dot of l·l, which may be typed as part of the letter ŀ.
    joined = _DIGRAPH_ON_BOTH_LINES.sub(r"\1", split).replace("l-l", "l·l")
    return joined.replace("ŀ", "l·") == word.lower().replace("ŀ", "l·")
