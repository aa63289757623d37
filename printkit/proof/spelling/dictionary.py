"""Decides which words are spelt right, by a language's dictionary and the game's own list."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from printkit.files.reading import read_text
from printkit.findings import Fault, Report
from printkit.game.model import Edition

if TYPE_CHECKING:
    from spellchecker import SpellChecker

WORD_LIST = "words.txt"
# The English dictionary is American. These turn a British spelling into the one that it holds.
_BRITISH = (
    (
        r"(arb|ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|hon|hum|lab|neighb|od|parl|ranc|rig"
        r"|rum|savi?|splend|succ|tum|val|vap|vig)our",
        r"\1or",
    ),
    (r"(?<=\w{3})([iy])s(?=(e[drs]?|ers|ing(ly)?|able|ation(s|al)?)$)", r"\1z"),
    (
        r"(calib|cent|fib|lit|lust|meag|met|mit|och|sab|scept|sepulch|somb|spect|theat)r(e(?!d)|(?=ed|ing))",
        r"\1er",
    ),
    (r"(def|lic|off|pret)enc", r"\1ens"),
    (r"(?<=\w[aeiou])ll(?=(ed|ing|ers?|ors?|ous(ly)?|ists?)$)", "l"),
    (r"(enrol|fulfil|instal|instil|skil|wil|distil|enthral|appal)(?=(s|ments?|ful(ly)?)?$)", r"\1l"),
    (r"(an|arch|h|leuk|medi|p|pal|encyclop|^)ae(?=[dmosv])", r"\1e"),
    (r"manoeuvr(e(?!d)|(?=ed|ing|ab))", "maneuver"),
    (r"gramme(?=s?$)", "gram"),
    (r"(?<=m)oul(?=[dt])", "ol"),
    (r"ogue(?=s?$)", "og"),
    ("aluminium", "aluminum"),
    ("aeroplane", "airplane"),
    ("artefact", "artifact"),
    ("cheque", "check"),
    ("chequer", "checker"),
    ("draught", "draft"),
    ("^grey", "gray"),
    ("jewellery", "jewelry"),
    ("^kerb", "curb"),
    ("moustache", "mustache"),
    ("plough", "plow"),
    ("practis", "practic"),
    ("pyjama", "pajama"),
    ("^sceptic", "skeptic"),
    ("speciality", "specialty"),
    ("sulph", "sulf"),
    ("^tyre", "tire"),
)
_ELISIONS = {
    "fr": re.compile(r"(?:[cdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu)['’]", re.IGNORECASE),
    "it": re.compile(r"(?:[cdlmnstv]|un|(?:a|co|da|de|ne|su|que)ll|quest|tutt|senz)['’]", re.IGNORECASE),
}
# These languages form compounds freely, and these letters may link the two parts.
_LINKS = {"de": ("", "s", "n", "en", "es"), "nl": ("", "s", "e", "en")}
_SHORTEST_PART = 3
_LONGEST_TO_CORRECT = 25


def normalise_word(word: str) -> str:
    return word.lower().replace("’", "'").replace("\xad", "").replace("\u2011", "-")


def listed_words(game: Edition, report: Report) -> frozenset[str]:
    """Read the word lists of the game and of every mod."""
    lines: list[str] = []
    try:
        for path in game.folders.find_all(WORD_LIST):
            lines += read_text(path, report).split("\n")
    except Fault as fault:
        report.add(fault.finding(game.definition.origin))
    return frozenset(normalise_word(" ".join(line.partition("#")[0].split())) for line in lines) - {""}


class Dictionary:
    def __init__(self, language: str, checker: "SpellChecker") -> None:
        self.language, self._checker = language, checker
        self._suggestions: dict[str, str | None] = {}

    def elision_length(self, word: str) -> int:
        """Count the letters at the start of `word` that are another, elided word, as in l'étoile."""
        match = self.language in _ELISIONS and _ELISIONS[self.language].match(word)
        return match.end() if match else 0

    def knows(self, word: str) -> bool:
        return any(spelling in self._checker for spelling in self._spellings(word)) or self._is_compound(word)

    def _spellings(self, word: str) -> Iterator[str]:
        yield word
        yield word.replace("œ", "oe").replace("æ", "ae")
        if self.language == "en":
            for british, american in _BRITISH:
                yield re.sub(british, american, word)
            for british, american in _BRITISH:  # Some words differ twice, as colourise does.
                word = re.sub(british, american, word)
            yield word

    def _is_compound(self, word: str) -> bool:
        return any(
            word[:cut].removesuffix(link) in self._checker and word[cut:] in self._checker
            for link in _LINKS.get(self.language, ())
            for cut in range(_SHORTEST_PART + len(link), len(word) - _SHORTEST_PART)
        )

    def suggestion(self, word: str) -> str | None:
        """Suggest a word that is one edit away. Looking two edits away would take about a second a word."""
        if word not in self._suggestions and len(word) <= _LONGEST_TO_CORRECT:
            near = sorted(self._checker.candidates(word) or ())
            # Swapped letters are the likeliest typo. After that, the commonest word wins.
            self._suggestions[word] = max(
                (candidate for candidate in near if candidate != word),
                key=lambda candidate: (sorted(candidate) == sorted(word), self._checker[candidate]),
                default=None,
            )
        return self._suggestions.get(word)


@cache
def dictionary_for(language: str) -> Dictionary | None:
    from spellchecker import SpellChecker

    with suppress(ValueError):
        return Dictionary(language, SpellChecker(language, distance=1))
    return None
