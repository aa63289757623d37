"""Unpacks the zip archive of an xlsx or ods file, and hands its parts to calamine."""

import io
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lxml import etree

from printkit import limits
from printkit.files.workbooks.sheet import Worksheet, locked, too_large

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

Parts = dict[str, bytes]


def unpack(data: bytes) -> Parts:
    """Return the archive's XML parts by name. Pictures are left packed."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [
            member for member in archive.infolist() if member.filename.endswith((".xml", ".rels", "mimetype"))
        ]
        if sum(member.file_size for member in wanted) > limits.WORKBOOK_BYTES:
            raise too_large()
        if any(member.flag_bits & 1 for member in wanted):
            raise locked()
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in wanted):
            raise zipfile.BadZipFile("no spreadsheet program packs its files so")
        # No more is read than was declared, since that size may be false.
        return {
            member.filename.replace("\\", "/"): archive.open(member).read(member.file_size)
            for member in wanted
        }


def elements(xml: bytes, *names: str) -> Iterator[etree._Element]:
    """Yield every complete element that has one of these names, and then empty it to save memory."""
    tags = [f"{{*}}{name}" for name in names]
    for _, element in etree.iterparse(io.BytesIO(xml), tag=tags, resolve_entities=False):
        yield element
        element.clear()


def open_with_calamine(parts: Parts) -> "CalamineWorkbook":
    """Open a workbook with calamine, which is handed only the parts whose size was checked."""
    from python_calamine import CalamineWorkbook

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    packed.seek(0)
    return CalamineWorkbook.from_filelike(packed)


def with_values(sheet: Worksheet, book: "CalamineWorkbook") -> Worksheet:
    rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
    sheet.values = {
        (row, column): value
        for row, cells in enumerate(rows)
        for column, value in enumerate(cells)
        if value != ""
    }
    return sheet
