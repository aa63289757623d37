"""Writes a stored number as the sheet shows it: 3 and not 3.0, 25% and not 0.25."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# LibreOffice may store true as 1, in a format that spells it.
_FLAG = '"TRUE";'
_DECORATION = re.compile(r"\[[^\]]*\]|[_*].")
_LITERAL = re.compile(r'"[^"]*"|\\.')
_DIGITS = re.compile(r"([#,0]*0|#)(?:\.(0*)(#*))?")
_SHOWN = re.compile(r"([-+−]?)\D{0,4}?(\d{1,18})(?:[.,](\d{1,15}))?\s?(%?)\D*")


def format_cell_number(value: float, code: str) -> str:
    """Return a number as an Excel format code shows it.

    The code's plus sign, zeros, decimals and percent sign apply, and its units and grouping do not.
    """
    if not math.isfinite(value):
        return str(value)
    if code.startswith(_FLAG):
        return "true" if value else "false"
    # Spreadsheets keep 15 digits, which hides the noise in 0.1 + 0.2.
    number = Decimal(f"{abs(value):.15g}")
    sections = _DECORATION.sub("", code[:255]).split(";")
    section = sections[2] if value == 0 and len(sections) > 2 else sections[0]
    pattern = _LITERAL.sub("", section)
    plus = "+" if section.lstrip('\\"').startswith("+") else ""
    sign = "-" if value < 0 else plus
    if "%" in pattern:
        number = (number * 100).normalize()
    text, digits = f"{number:f}", _DIGITS.search(pattern)
    if "?/" in pattern:
        whole, part = divmod(Fraction(number), 1)
        if part and abs((near := part.limit_denominator(999)) - part) < 1e-9:
            text = f"{whole or ''} {near}".strip()
    elif digits and "e" not in pattern.lower():
        fixed, optional = len(digits[2] or ""), len(digits[3] or "")
        rounded = number.quantize(Decimal(10) ** -(fixed + optional), ROUND_HALF_UP, Context(prec=999))
        before, _, after = f"{rounded:f}".partition(".")
        after = after[:fixed] + after[fixed:].rstrip("0")
        text = before.zfill(digits[1].count("0")) + (f".{after}" if after else "")
    return sign + text + ("%" if "%" in section else "")


def infer_format_code(shown: str, value: float, is_percentage: bool) -> str:
    """Infer a format code from the text that a cell shows, since an ods file stores that text."""
    if shown in ("TRUE", "FALSE"):
        return _FLAG
    if match := _SHOWN.fullmatch(shown):
        sign, before, after, percent = match.groups("")
        scaled = abs(value) * (100 if is_percentage else 1)
        # If the shown number is not the value rounded, its point is a thousands separator.
        if abs(float(f"{before}.{after}") - scaled) <= 0.51 * 10 ** -len(after):
            plus = "+" if sign == "+" else ""
            literal_percent = '"%"' if percent else ""
            unit = "%" if is_percentage else literal_percent
            return f"{plus}{'0' * len(before)}.{'0' * len(after)}{unit}"
    if is_percentage:
        return "General%"
    return "# ?/?" if "/" in shown else ""
