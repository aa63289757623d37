"""The zip archive that an xlsx or ods file is."""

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
    """Its XML parts. Pictures are left packed."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        wanted = [
            each for each in archive.infolist() if each.filename.endswith((".xml", ".rels", "mimetype"))
        ]
        if sum(each.file_size for each in wanted) > limits.WORKBOOK_BYTES:
            raise too_large()
        if any(each.flag_bits & 1 for each in wanted):
            raise locked()
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in wanted):
            raise zipfile.BadZipFile("no spreadsheet program packs its files so")
        # No more is read than was declared, since that size may be false.
        return {each.filename.replace("\\", "/"): archive.open(each).read(each.file_size) for each in wanted}


def elements(xml: bytes, *names: str) -> Iterator[etree._Element]:
    """Each element of these names once it is complete. It is then emptied, to save memory."""
    tags = [f"{{*}}{name}" for name in names]
    for _, element in etree.iterparse(io.BytesIO(xml), tag=tags, resolve_entities=False):
        yield element
        element.clear()


def calamine(parts: Parts) -> "CalamineWorkbook":
    """It is handed only the parts that were measured."""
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
