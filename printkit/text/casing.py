"""Turns text into capitals, with the rules that Turkish, Azerbaijani and Greek add to Unicode's."""

import re
import unicodedata

from printkit.wording.language_codes import base_language

_GREEK_WORD = re.compile("[\u0386-\u03ce]{2,}")


def upper(text: str, language: str) -> str:
    if text.isascii() and base_language(language) not in ("tr", "az"):
        return text.upper()
    if base_language(language) in ("tr", "az"):
        text = text.replace("i", "İ")
    return _GREEK_WORD.sub(lambda word: _unstressed(word[0]), text).upper()


def _unstressed(word: str) -> str:
    """Drop the stress mark, as Greek capitals do. Where it kept two vowels apart, add a diaeresis."""
    letters = re.sub("(?<=[αεοΑΕΟ])\u0301([ιυ])(?!\u0308)", "\\1\u0308", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", letters.replace("\u0301", ""))
