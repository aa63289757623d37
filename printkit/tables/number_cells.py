"""Gives a workbook's number its type, so that it prints as its cell shows it and counts as it is stored."""

import math
import re

from printkit.files.nodes import NumberCell
from printkit.files.numbers import parse_whole
from printkit.tables.values import Shown, shown_as
from printkit.wording.language import Language
from printkit.wording.text import Text

_SEPARATOR = re.compile(r"(?:(?<=\d)|^)[.,](?=\d)")
_UNFORMATTED = re.compile(r"-?(0|[1-9]\d*)([.,]\d*[1-9])?", re.ASCII)


def shown_text(cell: NumberCell, language: str) -> str:
    """Return what a cell shows to a reader of this language: 1,234.50 in English, and 1.234,50 in German."""
    if not cell.has_english_separators or not _SEPARATOR.search(cell.text):
        return cell.text
    _, thousands, decimal, _ = re.split(r"\d+", Language(language).number(1234.5))
    return _SEPARATOR.sub(lambda sign: thousands if sign[0] == "," else decimal, cell.text)


def typed_number(cell: NumberCell, language: str, path: str, *, whole: bool) -> int | float | Shown | None:
    """Return a cell of an `integer` or `number` column, or None if it is not whole but must be."""
    number = parse_whole(cell.text) if whole and isinstance(cell.number, float) else cell.number
    if number is None:
        return None
    # A number with no format of its own is written the language's way, like any other typed number.
    if _UNFORMATTED.fullmatch(cell.text) and math.isclose(
        float(cell.text.replace(",", ".")), number, rel_tol=1e-7
    ):
        return number
    text = re.sub("^-(?=.)", "−", shown_text(cell, language))
    return shown_as(number, Text(text, cell.origin, path))
