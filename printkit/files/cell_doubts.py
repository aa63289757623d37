"""Recognises what nobody means to print: a spreadsheet's errors, mangled dates and spelt-out line breaks."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from printkit.codes import Code
from printkit.files.nodes import Scalar
from printkit.findings import Finding, Origin, finding

DATE_HINT = (
    "spreadsheets make dates and times of 2-4, 1/2 and 1:30; format the cell as text and type it again"
)
ERROR_HINT = "correct its formula, or type the value"
# Excel translates its errors. All end in ! or ?, but for the word for "not available".
_ERROR = re.compile(
    r"#[¡¿]?[^\W\d_][\w/. ]*[!?]|#[^\W\d_]/[^\W\d_]|#(NV|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ|SAKNAS)"
    r"|(?P<numbered>(Err|Fehler|Erreur|Errore|Erro|Fout) ?: ?5\d\d)"
)
# Every error and date starts in one of these ways, which spares most cells the closer look.
_SUSPECT = re.compile(r"#|\d+\D|[^\W\d]{3,6}\W{1,3}\d\d")
_DAY_FIRST = re.compile(r"[0-3]?\d[-/.]([^\W\d_]{3,5})\.?(?:[-/]\d\d)?|[0-3]\d\.? ([^\W\d_]{3})\.?")
_MONTH_FIRST = re.compile(r"([^\W\d_]{3,5})\.?-\d\d|([^\W\d_]{3}) \d\d")
_EAST_ASIAN_DATE = re.compile(r"\d\d?[月월] ?\d\d?[日일]")
_FULL_DATE = re.compile(
    r"(?:\d\d?([-/.])\d\d?\1\d{4}|\d\d([/.])\d\d\2\d\d|\d{4}([-/.])\d\d?\3\d\d?)(?: 0?0:00(?::00)?)?"
    r"|\d\d?:\d\d:00(?: [AP]M)?"
)
_ROUNDED_OFF = re.compile(r"\d[.,]\d+E\+\d\d")
# Fewer languages count where the month comes first, since a card's code such as Set-01 has that shape.
_COMMON_LANGUAGES = ("en", "de", "fr", "es", "nl")
_LANGUAGES = (*_COMMON_LANGUAGES, "it", "pt", "pl", "cs", "sv", "da", "nb", "tr", "ru", "uk")
_TYPED_BREAK = re.compile(r"(?<!\\)\\n|</?br ?/?>", re.IGNORECASE)
_FILE_NAME = re.compile(r"\.(png|jpe?g|svg|webp|gif|bmp|tiff?|md)\Z", re.IGNORECASE)


def with_doubt(cell: Scalar, message: str, hint: str) -> Scalar:
    return replace(cell, doubt=finding("warning", Code.CELL, message, hint, cell.origin))


def is_error_word(text: str) -> bool:
    return bool((match := _ERROR.fullmatch(text)) and (match["numbered"] or text.isupper()))


def doubted_column(title: str, cells: Sequence[Scalar]) -> list[Scalar]:
    """Return a column's cells, with a doubt on each that holds a spreadsheet's error or a mangled value."""
    means_dates = _means_dates(title, [cell.text for cell in cells if cell.text])
    return [_doubted(cell, means_dates) if _SUSPECT.match(cell.text) else cell for cell in cells]


def _means_dates(title: str, texts: list[str]) -> bool:
    """Tell a column of real dates from one in which a spreadsheet gave each 2-4 the present year."""
    if re.search(r"(\b|_)(dates?|datum|fecha|time)(\b|_)", title, re.IGNORECASE):
        return True
    if not all(map(_FULL_DATE.fullmatch, texts)):
        return False
    return len({year for text in texts for year in re.findall(r"\d{4}", text)}) > 1


def _doubted(cell: Scalar, means_dates: bool) -> Scalar:
    text = cell.text
    if is_error_word(text):
        return with_doubt(cell, f"'{text}' is a spreadsheet's error, and prints as it stands", ERROR_HINT)
    # A workbook tells its dates from its texts, so a text there is as it was typed.
    if cell.origin.sheet is not None:
        return cell
    if not means_dates and (_is_short_date(text) or _FULL_DATE.fullmatch(text)):
        message = f"'{text}' looks like a date or time that a spreadsheet made, and prints as it stands"
        return with_doubt(cell, message, f"{DATE_HINT}, or waive this if it is meant")
    if _ROUNDED_OFF.fullmatch(text):
        message = f"'{text}' looks like a long number that a spreadsheet cut short"
        return with_doubt(cell, message, "format the cell as text and type it again")
    return cell


def _is_short_date(text: str) -> bool:
    for pattern, languages in ((_DAY_FIRST, _LANGUAGES), (_MONTH_FIRST, _COMMON_LANGUAGES)):
        if match := pattern.fullmatch(text):
            word = match[1] or match[2]
            return not word.isupper() and any(word.lower() in _short_months(code) for code in languages)
    return bool(_EAST_ASIAN_DATE.fullmatch(text))


@cache
def _short_months(language: str) -> frozenset[str]:
    from babel.dates import get_month_names

    names = [name.lower().rstrip(".") for name in get_month_names("abbreviated", locale=language).values()]
    # Windows shortens most months to three letters, and März in a way of its own.
    return frozenset((*names, *(name[:3] for name in names), "mrz"))


def typed_break(text: str, origin: Origin) -> Finding | None:
    """Return a warning if a text spells a line break as a program or a web page would."""
    if not (typed := _TYPED_BREAK.search(text)) or _FILE_NAME.search(text):
        return None
    if origin.file.lower().endswith((".yaml", ".yml")):
        hint = 'put the text in double quotes, where \\n breaks the line: "One.\\nTwo."'
    elif origin.file.lower().endswith(".po"):
        hint = "start a new line in your translation editor; in the file itself, write \\n with one backslash"
    else:
        hint = "press Alt+Enter in the cell (Ctrl+Enter in LibreOffice)"
        if origin.sheet is None:
            hint += "; in a text editor, put the cell in double quotes and start a new line inside them"
    return finding(
        "warning", Code.TYPED_BREAK, f"'{typed[0]}' prints as typed, and breaks no line", hint, origin
    )
