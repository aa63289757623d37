"""Finds the picture or PDF page with which a piece is to be compared."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.folders import Folders
from printkit.files.reading import read_bytes
from printkit.findings import Fault, Origin
from printkit.formats.pdf import to_pdf
from printkit.game.plan import PlannedPiece
from printkit.geometry import Box
from printkit.graphics.bitmaps import Photo
from printkit.graphics.display_list import Drawing, Picture
from printkit.graphics.page import PrintedPage
from printkit.review.progress import names_over
from printkit.review.record import Reference

_PAGE = re.compile(r"(.*?)(?:#(?:page=)?(\d{1,6}))?", re.DOTALL)
# This is about 170 dpi on A4, at which small print can still be read.
_PIXELS = 2000


class ReferencePage(NamedTuple):
    path: Path
    page: int  # Pages count from 1.
    origin: Origin | None

    def photo(self, data: bytes | None = None) -> Photo:
        """`data` is the file's content, if it is not yet on the disk."""
        data = read_bytes(self.path) if data is None else data
        if b"%PDF-" in data[:1024]:
            data = self._rendered(data, self.page)
        try:
            return Photo(lambda: data, self.path.name, self.origin)
        except Fault as fault:
            raise fault.at(self.origin) from None

    def png(self) -> bytes:
        photo = self.photo()
        frame = Box(
            0, 0, *(side * 300 / max(photo.width, photo.height) for side in (photo.width, photo.height))
        )
        drawing = Drawing(
            (Picture(photo.bitmap(frame.width, frame.height), frame),), frame.width, frame.height
        )
        return self._rendered(to_pdf([PrintedPage(drawing)], "", "en"), 1)

    def _rendered(self, pdf: bytes, page: int) -> bytes:
        from pypdfium2 import PdfiumError

        from printkit.formats.png import page_png

        try:
            png = page_png(pdf, page - 1, _PIXELS) if page else None
        except PdfiumError:
            hint = "save it again as a PDF with no password"
            raise Fault(Code.PICTURE, f"{self.path.name} cannot be read", hint, self.origin) from None
        if png is None:
            hint = "give a page that it has, counting from 1"
            raise Fault(Code.PICTURE, f"{self.path.name} has no page {self.page}", hint, self.origin)
        return png


def split_page(name: str) -> tuple[str, str]:
    """Return a reference's file and its page, which is empty if it names none."""
    found = _PAGE.fullmatch(name)
    assert found is not None
    return found[1], found[2] or ""


def reference_for(
    references: Mapping[str, Reference], name: str, planned: PlannedPiece
) -> ReferencePage | None:
    """Return the reference that a piece names, or else the one that its component names."""
    if (reference := next(filter(None, map(references.get, names_over(name))), None)) is None:
        return None
    text = reference.name.replace("{id}", planned.id)
    if "{number}" in text:
        text = text.replace(
            "{number}", str(planned.row.table.names().index(planned.id) + 1 if planned.row else 1)
        )
    file, page = split_page(text)
    origin = reference.name.origin
    return ReferencePage(
        Folders((reference.folder,)).require(file, "reference", origin), int(page or 1), origin
    )
