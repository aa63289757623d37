"""An xlsx file. calamine reads the values, but gives errors as blanks and tells no format or size."""

import re
from functools import cached_property

from printkit.files.workbooks.package import Parts, calamine, elements, with_values
from printkit.files.workbooks.sheet import NO_RESULT, Place, Worksheet

WORKBOOK, _STRINGS = "xl/workbook.xml", "xl/sharedStrings.xml"
_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%", "12": "?/?", "13": "?/?"}


class Xlsx:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        targets = {
            each.get("Id"): each.get("Target", "").lstrip("/").removeprefix("xl/")
            for each in elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
        }
        self.visible: dict[str, bool] = {}
        self.files: dict[str, str] = {}
        for sheet in elements(parts[WORKBOOK], "sheet"):
            target = targets.get(next((link for key, link in sheet.items() if key.endswith("}id")), None))
            if target and not target.startswith("chartsheets/"):
                name = sheet.attrib["name"]
                self.visible[name], self.files[name] = (
                    sheet.get("state", "visible") == "visible",
                    f"xl/{target}",
                )
        self.lengths: list[int] = []
        if _STRINGS in parts:
            self.lengths = [sum(map(len, each.itertext())) for each in elements(parts[_STRINGS], "si")]
            # calamine makes room for as many texts as the file claims to have.
            parts[_STRINGS] = re.sub(rb"""\suniqueCount=["']\d+["']""", b"", parts[_STRINGS], count=1)
        self.book = calamine(parts)

    @cached_property
    def formats(self) -> list[str]:
        """The number format of each cell style."""
        codes, used = dict(_BUILT_IN), list[str]()
        for group in elements(self.parts.get("xl/styles.xml", b"<none/>"), "numFmts", "cellXfs"):
            codes |= {
                each.get("numFmtId", ""): each.get("formatCode", "") for each in group.iter("{*}numFmt")
            }
            used += (each.get("numFmtId", "") for each in group.iter("{*}xf"))
        return [codes.get(number, "") for number in used]

    def sheet(self, name: str) -> Worksheet:
        sheet, row = Worksheet(name), -1
        for element in elements(self.parts[self.files[name]], "row", "mergeCell"):
            if span := element.get("ref"):
                sheet.merged.append((_place(span.partition(":")[0]), _place(span.rpartition(":")[2])))
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element.iterchildren("{*}c"):
                place = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                column = place[1]
                if len(cell):
                    has_formula = cell.find("{*}f") is not None
                    self._survey(sheet, place, dict(cell.attrib), cell.findtext("{*}v"), has_formula)
        return with_values(sheet, self.book)

    def _survey(
        self, sheet: Worksheet, place: Place, cell: dict[str, str], stored: str | None, formula: bool
    ) -> None:
        kind, style = cell.get("t", "n"), int(cell.get("s", 0))
        sheet.reach(*place, self.lengths[int(stored)] if kind == "s" and stored else 0)
        if kind == "e":
            sheet.errors[place] = stored or NO_RESULT
        elif formula and (stored is None or (not stored and kind != "str")):
            sheet.errors[place] = NO_RESULT
        elif kind == "n" and style < len(self.formats):
            sheet.formats[place] = self.formats[style]


def _place(name: str) -> Place:
    letters, column = name.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1
