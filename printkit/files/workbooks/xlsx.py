"""Reads an xlsx file. calamine gives the values, and the XML gives errors, formats, merges and sizes."""

import re
from functools import cached_property

from printkit.files.workbooks.package import Parts, elements, open_with_calamine, with_values
from printkit.files.workbooks.sheet import NO_RESULT, Place, Worksheet

WORKBOOK, _STRINGS = "xl/workbook.xml", "xl/sharedStrings.xml"
_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "0",
    "4": "0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "?/?",
    "13": "?/?",
}


class Xlsx:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        targets = {
            relation.get("Id"): relation.get("Target", "").lstrip("/").removeprefix("xl/")
            for relation in elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
        }
        self.visible: dict[str, bool] = {}
        self.files: dict[str, str] = {}
        for sheet in elements(parts[WORKBOOK], "sheet"):
            relation_id = next((value for key, value in sheet.items() if key.endswith("}id")), None)
            target = targets.get(relation_id)
            if target and not target.startswith("chartsheets/"):
                name = sheet.attrib["name"]
                self.visible[name] = sheet.get("state", "visible") == "visible"
                self.files[name] = f"xl/{target}"
        self.string_lengths: list[int] = []
        if _STRINGS in parts:
            self.string_lengths = [sum(map(len, text.itertext())) for text in elements(parts[_STRINGS], "si")]
            # calamine makes room for as many texts as the file claims to have.
            parts[_STRINGS] = re.sub(rb"""\suniqueCount=["']\d+["']""", b"", parts[_STRINGS], count=1)
        self.book = open_with_calamine(parts)

    @cached_property
    def formats(self) -> list[str]:
        """Return the number format of each cell style."""
        codes, used = dict(_BUILT_IN_FORMATS), list[str]()
        for group in elements(self.parts.get("xl/styles.xml", b"<none/>"), "numFmts", "cellXfs"):
            for number_format in group.iter("{*}numFmt"):
                codes[number_format.get("numFmtId", "")] = number_format.get("formatCode", "")
            used += (style.get("numFmtId", "") for style in group.iter("{*}xf"))
        return [codes.get(number, "") for number in used]

    def sheet(self, name: str) -> Worksheet:
        sheet, row = Worksheet(name), -1
        for element in elements(self.parts[self.files[name]], "row", "mergeCell"):
            if span := element.get("ref"):
                sheet.merged.append(
                    (_parse_cell_name(span.partition(":")[0]), _parse_cell_name(span.rpartition(":")[2]))
                )
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element.iterchildren("{*}c"):
                place = _parse_cell_name(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                column = place[1]
                if len(cell):
                    has_formula = cell.find("{*}f") is not None
                    self._survey_cell(sheet, place, dict(cell.attrib), cell.findtext("{*}v"), has_formula)
        return with_values(sheet, self.book)

    def _survey_cell(
        self, sheet: Worksheet, place: Place, cell: dict[str, str], stored: str | None, has_formula: bool
    ) -> None:
        kind, style = cell.get("t", "n"), int(cell.get("s", 0))
        sheet.reach(*place, self.string_lengths[int(stored)] if kind == "s" and stored else 0)
        if kind == "e":
            sheet.errors[place] = stored or NO_RESULT
        elif has_formula and (stored is None or (not stored and kind != "str")):
            sheet.errors[place] = NO_RESULT
        elif kind == "n" and style < len(self.formats):
            sheet.formats[place] = self.formats[style]


def _parse_cell_name(name: str) -> Place:
    """Return the row and column of a cell name such as C4."""
    letters, column = name.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1
