"""Finds misspelt words, doubled words and stray spaces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Finding, Report, finding
from printkit.game.model import Edition
from printkit.proof.spelling.dictionary import (
    WORD_LIST,
    Dictionary,
    dictionary_for,
    listed_words,
    normalise_word,
)
from printkit.proof.spelling.positions import SourceFile
from printkit.wording import markup
from printkit.wording.catalogue import is_catalogue
from printkit.wording.language_codes import base_language
from printkit.wording.text import Text

# Whatever is not prose is overwritten with these characters, so that every word keeps its place.
_ICON, _VALUE = "\ufdd0", "\ufdd1"
_ICON_NAME = re.compile(r"(?<!\\)\[[^\W\d_][\w-]*\]")
_LINK = re.compile(r"\[([^\[\]]+\])\(#[^()\s]+\)")
_CITATION = re.compile(r" ?\[\^[^\]\s]+\]")
_ADDRESS = re.compile(
    r"(?<![\w.-])(?:\w+://|www\.|[\w.-]+@|[\w.-]+\.(?:com|org|net|io|pdf|yaml|csv|svg)\b)[^\s)]*(?<![.,;:])"
)
_WORD = re.compile(r"\w[\w\xad]*(?:['’\u2011-]\w[\w\xad]*)*")
_PART = re.compile(r"[^\u2011-]+")
# Codes, initials and Roman numerals are not checked.
_NO_WORD = re.compile(r".*[\d_].*|.|[A-Z]{2,3}s?|[IVXLC]+")
_PREFIXES = frozenset("anti bi co de ex inter mid mini multi neo non pre re semi sub tri un".split())
_RIGHTLY_DOUBLED = {
    "en": ("had", "that"),
    "fr": ("nous", "vous"),
    "de": ("das", "der", "die", "sie"),
    "nl": ("dat", "die", "je"),
}
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
_BEFORE_STOP = re.compile(r"(?<=[^\s.]) +(?=[,.](?:\s|\*|$)|\))|(?<=\() +(?=[^\s)])")
_BEFORE_HIGH_STOP = re.compile(r"(?<=[^\s\d]) +(?=[;:!?](?:\s|\*|$))")
_AT_EDGE = re.compile(r"\A +(?=\S)|(?<=\S) +\Z")


class Prose(NamedTuple):
    """Prose is a text as it is typed."""

    text: Text
    arguments: tuple[str, ...] = ()  # These placeholders stand for a template's {{ values }}.


class _Remark(NamedTuple):
    code: Code
    message: str
    hint: str
    start: int
    end: int


def check_spelling(game: Edition, texts: Iterable[Prose]) -> dict[Finding, Text | None]:
    """Map each finding to the text that it is about, which may start several lines above the finding."""
    report = Report()
    listed = listed_words(game, report)
    wanted, source = (base_language(code) for code in (game.store.language.code, game.definition["language"]))
    if dictionary_for(wanted) is None:
        message = f"there is no dictionary for '{wanted}', so its spelling is not checked"
        hint = "doubled words and stray spaces are still found"
        report.note(Code.NO_DICTIONARY, message, hint, game.definition.origins["language"])
    found: dict[Finding, Text | None] = dict.fromkeys(report)
    files: dict[str, SourceFile] = {}
    for text, arguments in texts:
        if (origin := text.origin) is None:
            continue
        # What is not translated yet is still in the game's own language.
        languages = [wanted] if is_catalogue(origin.file) else list(dict.fromkeys([source, wanted]))
        masked, typed = _mask_markup(text), str(text)
        for name in arguments:
            typed = typed.replace(f"{{{name}}}", _VALUE * (len(name) + 2))
        remarks = [
            *_misspelt(masked, languages, listed),
            *_doubled(masked, languages[0], listed),
            *_stray_spaces(text, masked, languages[0]),
        ]
        for code, message, hint, start, end in sorted(remarks, key=lambda remark: remark.start):
            place = files.setdefault(origin.file, SourceFile(origin.file)).place(origin, typed, start, end)
            found[finding("warning", code, message, hint, place)] = text
    return found


def _mask_markup(text: str) -> str:
    masked = _LINK.sub(lambda link: f"({link[1]}{_VALUE * (len(link[0]) - len(link[1]) - 1)}", text)
    masked = _CITATION.sub(lambda mark: _VALUE * len(mark[0]), masked)
    # A plural goes before the placeholders that it holds.
    for placeholder in sorted(markup.placeholders(text), key=lambda found: -len(found.source)):
        forms = f"|{'|'.join(placeholder.forms)}|" if placeholder.forms else ""
        masked = masked.replace(placeholder.source, forms.rjust(len(placeholder.source), _VALUE))
    masked = _ICON_NAME.sub(lambda icon: _ICON * len(icon[0]), masked)
    return _ADDRESS.sub(lambda address: _VALUE * len(address[0]), masked)


def _misspelt(text: str, languages: Sequence[str], listed: frozenset[str]) -> Iterator[_Remark]:
    if (own := dictionary_for(languages[0])) is None:
        return
    dictionaries = [dictionary for dictionary in map(dictionary_for, languages) if dictionary]
    for whole in _WORD.finditer(text):
        # The end of {n}th is no word.
        touches = _VALUE in (text[whole.start() - 1 : whole.start()], text[whole.end() : whole.end() + 1])
        if touches or _is_right(whole[0][own.elision_length(whole[0]) :], dictionaries, listed):
            continue
        for part in _PART.finditer(text, *whole.span()):
            start = part.start() + own.elision_length(part[0])
            word = text[start : part.end()]
            is_prefix = part.end() < whole.end() and normalise_word(word) in _PREFIXES
            if is_prefix or _NO_WORD.fullmatch(word):
                continue
            if not any(_is_right(form, dictionaries, listed) for form in (word, part[0])):
                message = f"'{word}' is not in the dictionary"
                yield _Remark(Code.SPELLING, message, _hint(word, own), start, part.end())


def _is_right(word: str, dictionaries: Sequence[Dictionary], listed: frozenset[str]) -> bool:
    word = normalise_word(word)
    for form in (word, word.removesuffix("'s")):
        if form in listed or any(dictionary.knows(form) for dictionary in dictionaries):
            return True
    return False


def _hint(word: str, dictionary: Dictionary) -> str:
    keep = f"if it is right, add it to {WORD_LIST}"
    if (meant := dictionary.suggestion(normalise_word(word))) is None:
        return f"correct it; {keep}"
    if word.isupper():
        meant = meant.upper()
    elif word[0].isupper():
        meant = meant.capitalize().capitalize() if word[0].isupper() else meant
    return f"did you mean '{meant}'? {keep.capitalize()}"


def _doubled(text: str, language: str, listed: frozenset[str]) -> Iterator[_Remark]:
    for first, second in pairwise(_WORD.finditer(text)):
        word, between = normalise_word(second[0]), text[first.end() : second.start()]
        if word != normalise_word(first[0]) or between.strip(" \xa0*") or any(map(str.isdigit, word)):
            continue
        if word not in _RIGHTLY_DOUBLED.get(language, ()) and f"{word} {word}" not in listed:
            hint = f"remove one; if both are meant, add '{word} {word}' to {WORD_LIST}"
            yield _Remark(Code.DOUBLED_WORD, f"'{second[0]}' is written twice", hint, *second.span())


def _stray_spaces(text: Text, masked: str, language: str) -> Iterator[_Remark]:
    patterns = [_BEFORE_STOP]
    if language != "fr":  # French sets a space before ; : ! and ?.
        patterns.append(_BEFORE_HIGH_STOP)
    if text.path:  # Only data is checked, since a template may join its texts with spaces at their ends.
        patterns.append(_AT_EDGE)
    strays = {match.span(): "remove it" for pattern in patterns for match in pattern.finditer(masked)}
    for gap in _GAP.finditer(masked):
        sides = masked[gap.start() - 1] + masked[gap.end()]
        if not (_ICON in sides and (len(gap[0]) > 2 or not any(map(str.isalpha, sides)))):
            strays.setdefault(gap.span(), "leave one space")
    for (start, end), hint in strays.items():
        before, after = text[:start].split(), text[end:].split()
        where = f"after '{before[-1]}'" if before else f"before '{after[0]}'"
        yield _Remark(Code.STRAY_SPACE, f"there is a stray space {where}", hint, start, end)
