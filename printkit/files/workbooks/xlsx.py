"""Reads an xlsx file. calamine gives the values, and the XML gives all else about the cells."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple

from lxml import etree

from printkit.files.workbooks.package import Parts, elements, open_with_calamine, with_values
from printkit.files.workbooks.sheet import NO_RESULT, Place, Worksheet

WORKBOOK, _STRINGS = "xl/workbook.xml", "xl/sharedStrings.xml"
_ON = ("1", "true")


class _Style(NamedTuple):
    format: str = ""
    is_struck: bool = False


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
        self.string_strikes: list[set[bool | None]] = []
        if _STRINGS in parts:
            for text in elements(parts[_STRINGS], "si"):
                self.string_lengths.append(sum(map(len, text.itertext())))
                self.string_strikes.append(_strikes_of_runs(text))
            # calamine makes room for as many texts as the file claims to have.
            parts[_STRINGS] = re.sub(rb"""\suniqueCount=["']\d+["']""", b"", parts[_STRINGS], count=1)
        self.book = open_with_calamine(parts)

    @cached_property
    def styles(self) -> list[_Style]:
        # A file names the standard formats by their numbers, which are those of the older xls format.
        from xlrd.formatting import std_format_strings

        # Unless the file spells out a standard format for money, nothing says which currency it has.
        codes = {str(number): code.replace("$", "") for number, code in std_format_strings.items()}
        struck_fonts, used = set[str](), list[tuple[str, str]]()
        for group in elements(self.parts.get("xl/styles.xml", b"<none/>"), "numFmts", "fonts", "cellXfs"):
            for number_format in group.iter("{*}numFmt"):
                codes[number_format.get("numFmtId", "")] = number_format.get("formatCode", "")
            struck_fonts |= {
                str(index) for index, font in enumerate(group.iter("{*}font")) if _is_struck(font)
            }
            used += ((style.get("numFmtId", ""), style.get("fontId", "")) for style in group.iter("{*}xf"))
        return [_Style(codes.get(number, ""), font in struck_fonts) for number, font in used]

    def sheet(self, name: str) -> Worksheet:
        sheet, row = Worksheet(name), -1
        for element in elements(self.parts[self.files[name]], "row", "mergeCell"):
            if span := element.get("ref"):
                sheet.merged.append(
                    (_parse_cell_name(span.partition(":")[0]), _parse_cell_name(span.rpartition(":")[2]))
                )
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            if element.get("hidden") in _ON or element.get("ht") == "0":
                sheet.hidden.add(row)
            for cell in element.iterchildren("{*}c"):
                place = _parse_cell_name(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                column = place[1]
                if len(cell):
                    self._survey_cell(sheet, place, cell)
        sheet.notes = self._notes(self.files[name])
        return with_values(sheet, self.book)

    def _notes(self, file: str) -> dict[Place, str]:
        folder, name = posixpath.split(file)
        relations = elements(self.parts.get(f"{folder}/_rels/{name}.rels", b"<none/>"), "Relationship")
        targets = [posixpath.join(f"/{folder}", relation.get("Target", "")) for relation in relations]
        found: dict[str, dict[Place, list[str]]] = {"comment": {}, "threadedComment": {}}
        for target in dict.fromkeys(posixpath.normpath(target).lstrip("/") for target in targets):
            for note in elements(self.parts.get(target, b"<none/>"), *found):
                texts = found[etree.QName(note).localname].setdefault(
                    _parse_cell_name(note.attrib["ref"]), []
                )
                texts.append("".join(map(str, note.itertext())))
        # Excel also writes each thread as an old note, with advice for its older versions.
        return {
            place: "\n".join(texts) for place, texts in (found["comment"] | found["threadedComment"]).items()
        }

    def _survey_cell(self, sheet: Worksheet, place: Place, cell: etree._Element) -> None:
        kind, stored, formula = cell.get("t", "n"), cell.findtext("{*}v"), cell.findtext("{*}f")
        style = self.styles[index] if (index := int(cell.get("s", 0))) < len(self.styles) else _Style()
        shared = int(stored) if kind == "s" and stored else None
        sheet.reach(*place, 0 if shared is None else self.string_lengths[shared])
        runs = _strikes_of_runs(cell) if shared is None else self.string_strikes[shared]
        sheet.note_strike(place, [style.is_struck if run is None else run for run in runs])
        sheet.note_formula(place, formula or "")
        if kind == "e":
            sheet.errors[place] = stored or NO_RESULT
        elif formula is not None and (stored is None or (not stored and kind != "str")):
            sheet.errors[place] = NO_RESULT
        else:
            sheet.formats[place] = style.format


def _is_struck(font: etree._Element) -> bool:
    return (strike := font.find("{*}strike")) is not None and strike.get("val", "1") in _ON


def _strikes_of_runs(text: etree._Element) -> set[bool | None]:
    """Tell for each run of a text whether it is struck out. None stands for a run in the cell's own font."""
    fonts = [run.find("{*}rPr") for run in text.iter("{*}r")] or [None]
    return {None if font is None else _is_struck(font) for font in fonts}


def _parse_cell_name(name: str) -> Place:
    """Return the row and column of a cell name such as C4."""
    letters, column = name.rstrip("0123456789"), 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1
