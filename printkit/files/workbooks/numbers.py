"""Writes a stored value as its cell shows it: 3 and not 3.0, 25% and not 0.25, 2d6 and not 2."""

from printkit.files.numbers import plain_number

# Excel allows no longer format.
_LONGEST = 255


def is_flag_format(code: str) -> bool:
    """LibreOffice may store true as 1, in a format that spells it."""
    return code.startswith('"TRUE";')


def format_cell(value: float | str, code: str) -> str | None:
    """Return a value as an Excel format code shows it in English, or None if the code cannot be applied."""
    # With no format, only a narrow column makes Excel write a long whole number as 1.2E+11.
    if code.lower() in ("", "general", "@") and (isinstance(value, str) or round(value, 6) == value):
        return value if isinstance(value, str) else plain_number(value)
    from xlfmt import format_value

    try:
        return str(format_value(value, code)) if len(code) <= _LONGEST else None
    except (ArithmeticError, LookupError, ValueError):
        return None
