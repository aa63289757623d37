"""Reads an ods file. calamine gives the values, and the XML gives errors, formats, merges and sizes."""

import re
from itertools import product

from lxml import etree

from printkit import limits
from printkit.files.workbooks.numbers import infer_format_code
from printkit.files.workbooks.package import Parts, elements, open_with_calamine, with_values
from printkit.files.workbooks.sheet import NO_RESULT, Worksheet, locked, too_large

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_CELL_BYTES = 32  # calamine takes this much memory for every cell, filled or empty.
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")


class Ods:
    def __init__(self, parts: Parts) -> None:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise locked()
        # calamine reads every sheet at once, so all are measured first.
        self.sheets: dict[str, Worksheet] = {}
        sheet, row, size = Worksheet(""), 0, 0
        for element in elements(parts["content.xml"], "table-row"):
            name = next(element.iterancestors(f"{_TABLE}table")).get(f"{_TABLE}name", "")
            if name not in self.sheets:
                size += sheet.rows * sheet.columns * _CELL_BYTES + sheet.letters
                if size > limits.WORKBOOK_BYTES:
                    raise too_large()
                sheet = self.sheets[name] = Worksheet(name)
                row = 0
            rows = range(row, row + _count(element, "rows-repeated"))
            _survey_row(sheet, element, rows)
            row = rows.stop
        self.book = open_with_calamine(parts)
        self.visible = {
            metadata.name: metadata.visible == type(metadata.visible).Visible
            for metadata in self.book.sheets_metadata
        }

    def sheet(self, name: str) -> Worksheet:
        return with_values(self.sheets.get(name, Worksheet(name)), self.book)


def _count(element: etree._Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _survey_row(sheet: Worksheet, row: etree._Element, rows: range) -> None:
    """Record the size, errors, formats and merged cells of a row, which is repeated over `rows`."""
    columns = range(0)
    for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
        columns = range(columns.stop, columns.stop + _count(cell, "columns-repeated"))
        kind, has_formula = cell.get(f"{_OFFICE}value-type"), f"{_TABLE}formula" in cell.attrib
        paragraphs = cell.findall(f"{_TEXT}p")
        if not (kind or has_formula or paragraphs):
            continue
        shown = "".join(text for paragraph in paragraphs for text in paragraph.itertext())
        spaces = sum(int(space.get(f"{_TEXT}c", 1)) for space in cell.iter(f"{_TEXT}s"))
        letters = len(shown) + spaces + len(cell.get(f"{_OFFICE}string-value", ""))
        sheet.reach(rows[-1], columns[-1], letters * len(rows) * len(columns))
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        for place in product(rows, columns):
            if cell.get(f"{_CALC}value-type") == "error" or (has_formula and _ERROR.fullmatch(shown)):
                sheet.errors[place] = shown
            elif has_formula and not kind and not paragraphs:
                sheet.errors[place] = NO_RESULT
            elif (value := cell.get(f"{_OFFICE}value")) is not None:
                sheet.formats[place] = infer_format_code(shown, float(value), kind == "percentage")
            if height * width > 1:
                sheet.merged.append((place, (place[0] + height - 1, place[1] + width - 1)))
