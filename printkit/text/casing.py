"""Capitals, where a language's differ from Unicode's."""

import re
import unicodedata

_GREEK_WORD = re.compile("[\u0386-\u03ce]{2,}")


def upper(text: str, language: str) -> str:
    if text.isascii() and not language.startswith(("tr", "az")):
        return text.upper()
    if re.split("[-_]", language)[0] in ("tr", "az"):
        text = text.replace("i", "İ")
    return _GREEK_WORD.sub(lambda word: _unstressed(word[0]), text).upper()


def _unstressed(word: str) -> str:
    """Greek capitals drop the stress mark. Where it kept two vowels apart, a diaeresis takes over."""
    letters = re.sub("(?<=[αεοΑΕΟ])\u0301([ιυ])(?!\u0308)", "\\1\u0308", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", letters.replace("\u0301", ""))
