"""Parses numbers and truth values as people type them."""

import math
import re
from decimal import Decimal

BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
# Excel writes a CSV file's truth values in capitals, and in its own language.
SAVED_TRUTHS = dict.fromkeys("WAHR VRAI VERDADERO VERDADEIRO VERO WAAR PRAWDA ИСТИНА".split(), True)
SAVED_TRUTHS |= dict.fromkeys("FALSCH FAUX FALSO ONWAAR FAŁSZ ЛОЖЬ".split(), False)
_NUMBER = re.compile(r"[-+−]?(?:\d{1,18}(?:[.,]\d+)?|\.\d+)", re.ASCII)
_AMBIGUOUS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
_POINT_GROUP = re.compile(r"[-+−]?[1-9]\d{0,2}\.\d{3}")


def plain_number(number: float) -> str:
    """Write a number with no exponent. A spreadsheet keeps 15 digits, which hides the noise in 0.1 + 0.2."""
    return f"{Decimal(f'{number + 0:.15g}'):f}"


def may_be_thousands(text: str) -> bool:
    """Return whether the point in a text such as '1.200' could be a thousands separator."""
    return bool(_POINT_GROUP.fullmatch(text))


def parse_whole(text: str) -> int | None:
    """Return the whole number in a text, or None.

    Spreadsheets write 3 as '3.0', so that form is accepted. '1.000' could be one or a thousand, and is
    refused.
    """
    number = parse_number(text)
    return None if number is None or number != int(number) or may_be_thousands(text) else int(number)


def parse_number(text: str) -> int | float | None:
    """Return the number in '3', '+2', '−1', '2.5' or '2,5', or None. The ambiguous '1,000' is refused."""
    if not _NUMBER.fullmatch(text) or _AMBIGUOUS.fullmatch(text):
        return None
    text = text.replace("−", "-").replace(",", ".")
    number = float(text) if "." in text else int(text)
    return number if math.isfinite(number) else None
