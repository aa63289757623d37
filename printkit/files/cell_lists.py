"""Splits a cell of a CSV file or a workbook into a list."""

import csv
import re

_ICONS = re.compile(r"(?:\[[\w-]+\][\s,;]*){2,}")


def items_in(cell: str) -> list[str]:
    """Return the items that line breaks part, or else semicolons, or else commas.

    The list may stand in brackets as in YAML, and an item in double quotes may hold the separator.
    """
    text = cell.strip()
    if _ICONS.fullmatch(text):
        return re.findall(r"\[[\w-]+\]", text)
    if re.fullmatch(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]", text):
        text = text[1:-1]
    if "\n" in text:
        items = text.split("\n")
    else:
        separator = ";" if ";" in re.sub('"[^"]*"', "", text) else ","
        items = next(
            csv.reader([text[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), []
        )
    return [item.strip() for item in items if item.strip()]
