"""The pictures that the page asks for, by names that change whenever they do."""

import hashlib
import time
from dataclasses import dataclass
from threading import Lock
from weakref import WeakValueDictionary

from printkit.formats.pdf import to_pdf
from printkit.formats.png import page_png
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Drawing
from printkit.graphics.page import PrintedPage

_QUIET = 0.2  # seconds


@dataclass(frozen=True, eq=False)
class PdfPage:
    pdf: bytes


class Pictures:
    """A picture is kept for as long as a workspace shows it."""

    def __init__(self) -> None:
        self._sources: WeakValueDictionary[str, Drawing | PdfPage] = WeakValueDictionary()
        self._pdfium = Lock()  # it is not made for threads
        self._served_at = 0.0

    @property
    def is_quiet(self) -> bool:
        return not self._pdfium.locked() and time.monotonic() - self._served_at > _QUIET

    def add(self, source: Drawing | PdfPage) -> tuple[str, Drawing | PdfPage]:
        """Its name, and what to hold on to."""
        name = (
            digest_of(source) if isinstance(source, Drawing) else hashlib.sha256(source.pdf).hexdigest()[:16]
        )
        return name, self._sources.setdefault(name, source)

    def png(self, name: str, page: int, pixels: int) -> bytes | None:
        if (source := self._sources.get(name)) is None:
            return None
        with self._pdfium:
            pdf = source.pdf if isinstance(source, PdfPage) else to_pdf([PrintedPage(source)], "", "en")
            png = page_png(pdf, page, pixels)
            self._served_at = time.monotonic()
        return png
