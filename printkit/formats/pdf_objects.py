"""Stores a PDF's objects, pages and bookmarks. Only this module touches reportlab."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from printkit.geometry import Box
from printkit.producer import PRODUCER

# The usual level, 6, takes twice as long for files that are a twentieth smaller.
_COMPRESSION = 4


class Name(str):
    """This string is a PDF name, such as /Form. A plain str is a PDF string."""


class Reference(NamedTuple):
    target: Any


def _corners(box: Box) -> list[float]:
    return [round(edge, 3) + 0 for edge in (box.x, box.y, box.right, box.bottom)]


class PdfFile:
    def __init__(self, title: str, language: str, preferences: Mapping[str, object]) -> None:
        self._document = document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7), lang=language)
        info = document.info
        info.title, info.author, info.subject, info.creator, info.producer = title, "", "", PRODUCER, PRODUCER
        document.Catalog.ViewerPreferences = self._converted(preferences)
        self._destinations: dict[str, Any] = {}
        self._level = -1

    def _converted(self, value: object) -> Any:
        if isinstance(value, Reference):
            return value.target
        if isinstance(value, Name):
            return pdfdoc.PDFName(value)
        if isinstance(value, str):
            return pdfdoc.PDFString(value)
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, Mapping):
            return pdfdoc.PDFDictionary({key: self._converted(item) for key, item in value.items()})
        if isinstance(value, list | tuple):
            return pdfdoc.PDFArray([self._converted(item) for item in value])
        return value

    def add(self, entries: Mapping[str, object]) -> Reference:
        return Reference(self._document.Reference(self._converted(entries)))

    def add_stream(self, data: bytes, entries: Mapping[str, object] | None = None) -> Reference:
        """Add a stream, which is compressed unless its entries name a filter of their own."""
        entries = dict(entries or {})
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, _COMPRESSION), Name("FlateDecode")
        self._document.updateSignature(data)
        return Reference(self._document.Reference(pdfdoc.PDFStream(self._converted(entries), data, [])))

    def add_page(
        self,
        width: float,
        height: float,
        content: bytes,
        resources: Mapping[str, object],
        links: Sequence[tuple[Box, int]],
        trim: Box | None,
    ) -> None:
        """Add a page. Each link is an area in points and the page that it leads to, counted from 0."""
        page = pdfdoc.PDFPage()
        page.pagewidth, page.pageheight = round(width, 3), round(height, 3)
        page.Contents, page.Resources = self.add_stream(content).target, self._converted(resources)
        if trim:
            page.TrimBox = self._converted(_corners(trim))
            page.BleedBox = self._converted(_corners(Box(0, 0, width, height)))
        if links:
            page.Annots = [self._link(box, target).target for box, target in links]
        self._document.addPage(page)

    def label_pages(self, labels: Sequence[str | None]) -> None:
        """Give each page its label. A page without one keeps its number."""
        if any(labels):
            ranges: list[object] = []
            for index, label in enumerate(labels):
                ranges += index, {"P": label} if label else {"S": Name("D"), "St": index + 1}
            self._document.Catalog.PageLabels = self._converted({"Nums": ranges})

    def _link(self, box: Box, page: int) -> Reference:
        destination = [Reference(pdfdoc.PDFObjectReference(f"Page{page + 1}")), Name("Fit")]
        return self.add(
            {"Subtype": Name("Link"), "Rect": _corners(box), "Border": [0, 0, 0], "Dest": destination}
        )

    def add_bookmark(self, title: str, level: int, top: float) -> None:
        """Bookmark the page that is added next. Levels count from 0, and no level is skipped."""
        key = f"bookmark{len(self._destinations)}"
        self._destinations[key] = destination = pdfdoc.Destination(key)
        destination.xyz(0, round(top, 2), 0)
        destination.setPage(self._document.thisPageRef())
        self._level = min(level, self._level + 1)
        self._document.outline.addOutlineEntry(key, self._level, title, closed=True)

    def _bookmarkReference(self, key: str) -> Any:
        """Return a bookmark's destination. reportlab calls this on its canvas, which this class replaces."""
        return self._destinations[key]

    def to_bytes(self, fonts: Mapping[str, Reference]) -> bytes:
        """Finish the file. Fonts come last, since a subset is known only once every page is drawn."""
        self._document.idToObject[pdfdoc.BasicFonts].dict.update(self._converted(fonts).dict)
        data = bytes(self._document.GetPDFData(self))
        vars(self._document).clear()  # The document's objects form cycles, which would stay in memory.
        return data

    @property
    def fonts(self) -> Reference:
        """Return a reference to the font dictionary that `to_bytes` fills."""
        return Reference(pdfdoc.PDFObjectReference(pdfdoc.BasicFonts))
