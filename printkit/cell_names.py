"""Places in a workbook. An origin's line is the cell's row, and its column the cell's column."""

from typing import Self


class SheetPath(str):
    """A workbook's path that knows which sheet is meant, so that the cells of two sheets differ."""

    sheet: str
    __hash__ = str.__hash__

    def __new__(cls, path: str, sheet: str = "") -> Self:
        self = super().__new__(cls, path)
        self.sheet = sheet
        return self

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and getattr(other, "sheet", self.sheet) == self.sheet

    def __ne__(self, other: object) -> bool:
        return not self == other


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def cell_of(file: str | None, row: int | None, column: int | None) -> str:
    """Such as "sheet 'Junk', cell C4". Empty for a place in any other kind of file."""
    if not isinstance(file, SheetPath):
        return ""
    return f"sheet '{file.sheet}'" + (f", cell {column_letters(column or 1)}{row}" if row else "")


def naming_cell(message: str, origin: tuple[str, int | None, int | None, int] | None) -> str:
    cell = cell_of(*origin[:3]) if origin else ""
    return message if cell in message else f"{message} ({cell})"
