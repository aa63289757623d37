"""Finds a game's terms in its texts, and tells whether a translation keeps to them."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.findings import Origin
from printkit.wording import markup
from printkit.wording.catalogue import Key
from printkit.wording.language import OWN_CONTEXT, Language
from printkit.wording.text import Text

# An entry with this context prints nothing. It adds a term, or further words for a name.
GLOSSARY_CONTEXT = "glossary"
ANY_WORDS = "*"
_NAME_CELL = re.compile(r"(?!game/)[^/]+/.+/name", re.IGNORECASE)
_MOST_WORDS = 3
_COMMA = re.compile("[,;،、]")
_WORD = re.compile(r"[^\W_]+")
# After one of these, a capital letter does not show that a word is a name.
_SENTENCE_START = re.compile(r"(?:^|[.!?:;•·|(“\"\n–—])[\W\d]*$")


class Term(NamedTuple):
    source: str
    translations: tuple[str, ...]  # The first is the one to use. A term that is not translated has none.
    key: Key  # This entry gives the term its first translation, or would.
    origin: Origin | None  # The first translation is written here.
    is_added: bool  # The term counts wherever it stands, and not only where it is written as a name.

    def is_kept_by(self, translation: str) -> bool:
        """Tell whether a translation holds one of the term's translations, however it is inflected."""
        if not self.translations or ANY_WORDS in self.translations:
            return True
        words = _folded(prose(translation))
        return any(all(stem in words for stem in _stems(form)) for form in self.translations)


class Departure(NamedTuple):
    term: Term
    texts: Sequence[Text]
    rival: str = ""  # The first text seems to have this word for the term.


def is_name(key: Key) -> bool:
    """Tell whether a text is the name of a row, and short enough to be a term."""
    context, source = key
    is_plain = markup.plain(source) == source and not markup.placeholders(source)
    return bool(_NAME_CELL.fullmatch(context)) and is_plain and 0 < len(_WORD.findall(source)) <= _MOST_WORDS


class Glossary:
    """A glossary holds the names of a game's rows, and the terms that a catalogue adds."""

    def __init__(self, sources: Iterable[Key], language: Language) -> None:
        self.terms: dict[tuple[str, ...], Term] = {}
        added = [key for key in language.catalogue if key[0] == GLOSSARY_CONTEXT]
        for key in (*filter(is_name, sources), *added):
            entry, is_added = language.entry(*key), key[0] == GLOSSARY_CONTEXT
            words = tuple(_WORD.findall(key[1].casefold()))
            term = self.terms.get(words, Term(str(key[1]), (), key, None, is_added))
            # A second row of the same name does not widen the term: it has to agree with the first.
            if entry and entry.is_finished and (is_added or not term.translations):
                forms = _COMMA.split(entry.text) if is_added else [markup.plain(entry.text)]
                known = dict.fromkeys(filter(None, (*term.translations, *map(str.strip, forms))))
                if not term.translations:
                    term = term._replace(key=key, origin=entry.text.origin)
                term = term._replace(translations=tuple(known))
            if words:
                self.terms[words] = term._replace(
                    is_added=term.is_added or (is_added and key[1].islower() and not term.source.islower())
                )
        self._by_first_word: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for words in sorted(self.terms, key=len, reverse=True):
            self._by_first_word[words[0]].append(words)

    def terms_in(self, key: Key) -> dict[Term, bool]:
        """Map each term of a source text to whether it is surely meant, and is no everyday word there."""
        if key[0] in (OWN_CONTEXT, GLOSSARY_CONTEXT):
            return {}
        text, terms = prose(key[1]), dict[Term, bool]()
        found = list(_WORD.finditer(text))
        words, index = [match[0].casefold() for match in found], 0
        while index < len(words):
            if spelt := self._term_at(words, index):
                term, start = self.terms[spelt], found[index].start()
                starts_sentence = _SENTENCE_START.search(text[max(start - 20, 0) : start])
                is_proper = len(spelt) == len(words) or (text[start].isupper() and not starts_sentence)
                terms[term] = terms.get(term) or term.is_added or is_proper
            index += len(spelt) or 1
        return terms

    def departures(self, translations: Mapping[Key, Text]) -> Iterator[Departure]:
        """Yield each term that some translations word in another way.

        A sentence may do without an everyday word, so that counts only if a rival keeps taking its place.
        """
        uses: dict[Term, dict[Key, bool]] = defaultdict(dict)
        holders: dict[str, set[Key]] = defaultdict(set)
        for key, translation in translations.items():
            for term, is_sure in self.terms_in(key).items():
                uses[term][key] = is_sure
            for stem in _long_words(translation):
                holders[stem].add(key)
        for term, used in uses.items():
            without = [key for key in used if not term.is_kept_by(translations[key])]
            stem = _rival([translations[key] for key in without], holders)
            if texts := [translations[key] for key in without if used[key] or key in holders.get(stem, ())]:
                yield Departure(term, texts, _long_words(texts[0]).get(stem, ""))

    def _term_at(self, words: list[str], index: int) -> tuple[str, ...]:
        """Return the words of the longest term that starts at a word. Its last may have a plural's ending."""
        for first in _singulars(words[index]):
            for spelt in self._by_first_word.get(first, ()):
                *leading, last = words[index : index + len(spelt)]
                if tuple(leading) == spelt[:-1] and spelt[-1] in _singulars(last):
                    return spelt
        return ()


def joined_wordings(*lists: str) -> str:
    """Join lists of a term's translations, as an entry of the glossary holds them."""
    wordings = (wording.strip() for listed in lists for wording in _COMMA.split(listed))
    return ", ".join(dict.fromkeys(filter(None, wordings)))


def _rival(departing: Sequence[Text], holders: Mapping[str, set[Key]]) -> str:
    """Return the stem of a word that most texts without a term share, and that is rare elsewhere."""
    counts = Counter(stem for text in dict.fromkeys(departing) for stem in _long_words(text))
    rivals = (
        stem
        for stem, count in counts.most_common()
        if count >= max(2, 0.6 * len(departing)) and count >= 0.75 * len(holders[stem])
    )
    return next(rivals, "")


def _long_words(text: str) -> dict[str, str]:
    """Map the first letters of each longer word to that word."""
    return {_folded(word)[:5]: word for word in _WORD.findall(prose(text)) if len(word) > 3}


def _singulars(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)


@lru_cache(maxsize=8192)
def prose(text: str) -> str:
    """Return a text's own words, with every form of its plurals, and a digit for each other placeholder."""
    filled = markup.fill(text, lambda placeholder: " ".join(map(prose, placeholder.forms)) or " 0 ")
    return markup.plain(markup.without_citations(filled))


def _folded(text: str) -> str:
    """Drop the letter case and the accents, which inflection may change: Stadt, Städte."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("\xad", ""))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _stems(form: str) -> list[str]:
    """Return the start of each word that carries meaning. Articles and prepositions are short."""
    words = re.findall(r"[^\s'’,.()/-]+", _folded(form))
    chief = [word for word in words if len(word) > 3] or words
    return [word[: max(3, math.ceil(0.6 * len(word)), len(word) - 4)] for word in chief]
