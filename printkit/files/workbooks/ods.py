"""Reads an ods file. calamine gives the values, and the XML gives all else about the cells."""

import re
from collections.abc import Iterator
from itertools import product

from lxml import etree

from printkit import limits
from printkit.files.workbooks.package import Parts, elements, open_with_calamine, with_values
from printkit.files.workbooks.sheet import NO_RESULT, Worksheet, locked, too_large

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_DEFAULT_STYLE = f"{_TABLE}default-cell-style-name"
_LINE_THROUGH = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")
_CELL_BYTES = 32  # calamine takes this much memory for every cell, filled or empty.
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
Strikes = dict[str | None, bool]


class Ods:
    def __init__(self, parts: Parts) -> None:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise locked()
        # calamine reads every sheet at once, so all are measured first.
        self.sheets: dict[str, Worksheet] = {}
        sheet, row, size = Worksheet(""), 0, 0
        struck, struck_columns = _struck_styles(parts), list[tuple[int, bool]]()
        for element in elements(parts["content.xml"], "table-row", "table-column"):
            name = next(element.iterancestors(f"{_TABLE}table")).get(f"{_TABLE}name", "")
            if name not in self.sheets:
                size += sheet.rows * sheet.columns * _CELL_BYTES + sheet.letters
                if size > limits.WORKBOOK_BYTES:
                    raise too_large()
                sheet = self.sheets[name] = Worksheet(name)
                row, struck_columns = 0, []
            if element.tag == f"{_TABLE}table-column":
                end = _count(element, "columns-repeated") + (struck_columns[-1][0] if struck_columns else 0)
                struck_columns.append((end, struck.get(element.get(_DEFAULT_STYLE), False)))
                continue
            rows = range(row, row + _count(element, "rows-repeated"))
            _survey_row(sheet, element, rows, struck, struck_columns)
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


def _struck_styles(parts: Parts) -> Strikes:
    """Tell for each style whether it strikes text out. A style that leaves that open is not listed."""
    struck: Strikes = {}
    for part in ("styles.xml", "content.xml"):
        # Rows are named here only so that they are emptied as they pass.
        for style in elements(parts.get(part, b"<none/>"), "style", "table-row"):
            text, name = style.find(f"{_STYLE}text-properties"), style.get(f"{_STYLE}name")
            lines = [value for key, value in (() if text is None else text.items()) if key in _LINE_THROUGH]
            if lines:
                struck[name] = "none" not in lines
            elif (parent := style.get(f"{_STYLE}parent-style-name")) in struck:
                struck[name] = struck[parent]
    return struck


def _runs(element: etree._Element, struck: Strikes, is_struck: bool) -> Iterator[tuple[str, bool]]:
    """Yield the runs of a paragraph's text, each with whether it is struck out."""
    is_struck = struck.get(element.get(f"{_TEXT}style-name"), is_struck)
    if element.tag == f"{_TEXT}s":
        yield " " * int(element.get(f"{_TEXT}c", 1)), is_struck
    yield "\n" if element.tag == f"{_TEXT}line-break" else element.text or "", is_struck
    for inner in element:
        yield from _runs(inner, struck, is_struck)
        yield inner.tail or "", is_struck


def _survey_row(
    sheet: Worksheet,
    row: etree._Element,
    rows: range,
    struck: Strikes,
    struck_columns: list[tuple[int, bool]],
) -> None:
    """Record all but the values of a row, which is repeated over `rows`.

    `struck_columns` holds the end of each run of columns, and whether their own style strikes text out.
    """
    columns = range(0)
    for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
        columns = range(columns.stop, columns.stop + _count(cell, "columns-repeated"))
        kind, has_formula = cell.get(f"{_OFFICE}value-type"), f"{_TABLE}formula" in cell.attrib
        if note := cell.findall(f"{_OFFICE}annotation/{_TEXT}p"):
            sheet.notes[rows[0], columns[0]] = "\n".join("".join(map(str, line.itertext())) for line in note)
        paragraphs = cell.findall(f"{_TEXT}p")
        if not (kind or has_formula or paragraphs):
            continue
        typed = sum(len(text) for paragraph in paragraphs for text in paragraph.itertext())
        spaces = sum(int(space.get(f"{_TEXT}c", 1)) for space in cell.iter(f"{_TEXT}s"))
        letters = typed + spaces + len(cell.get(f"{_OFFICE}string-value", ""))
        sheet.reach(rows[-1], columns[-1], letters * len(rows) * len(columns))
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if style := cell.get(f"{_TABLE}style-name") or row.get(_DEFAULT_STYLE):
            is_struck = struck.get(style, False)
        else:
            is_struck = next((strikes for end, strikes in struck_columns if columns.start < end), False)
        lines = [list(_runs(paragraph, struck, is_struck)) for paragraph in paragraphs]
        shown = "\n".join("".join(text for text, _ in line) for line in lines)
        if row.get(f"{_TABLE}visibility", "visible") != "visible":
            sheet.hidden.update(rows)
        for place in product(rows, columns):
            sheet.note_strike(place, [strikes for line in lines for text, strikes in line if text.strip()])
            sheet.note_formula(place, cell.get(f"{_TABLE}formula", ""))
            if cell.get(f"{_CALC}value-type") == "error" or (has_formula and _ERROR.fullmatch(shown)):
                sheet.errors[place] = shown
            elif has_formula and not kind and not paragraphs:
                sheet.errors[place] = NO_RESULT
            elif paragraphs and {f"{_OFFICE}value", f"{_OFFICE}string-value"} & {*cell.attrib}:
                sheet.shown[place] = shown
            elif kind == "percentage":
                sheet.formats[place] = "0.##########%"
            if height * width > 1:
                sheet.merged.append((place, (place[0] + height - 1, place[1] + width - 1)))
