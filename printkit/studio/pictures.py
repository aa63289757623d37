"""Serves the pictures that the page asks for, under names that change whenever the pictures do."""

import hashlib
import time
from dataclasses import dataclass
from threading import Condition, Lock
from weakref import WeakValueDictionary

from printkit.formats.pdf import to_pdf
from printkit.formats.png import page_png
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Drawing
from printkit.graphics.page import PrintedPage

_QUIET_SECONDS = 0.2


@dataclass(frozen=True, eq=False)
class PdfPage:
    pdf: bytes


class Pictures:
    """Pictures keeps each picture's source for as long as a workspace shows it."""

    def __init__(self) -> None:
        self._sources: WeakValueDictionary[str, Drawing | PdfPage] = WeakValueDictionary()
        self.pdfium = Lock()  # PDFium is not thread-safe.
        self._served_at = 0.0
        self._last_served, self._serving = "", Condition()

    @property
    def is_quiet(self) -> bool:
        return not self.pdfium.locked() and time.monotonic() - self._served_at > _QUIET_SECONDS

    def add(self, source: Drawing | PdfPage) -> tuple[str, Drawing | PdfPage]:
        """Return a picture's name, and the object that the caller must hold to keep the picture available."""
        name = (
            digest_of(source) if isinstance(source, Drawing) else hashlib.sha256(source.pdf).hexdigest()[:16]
        )
        return name, self._sources.setdefault(name, source)

    def png(self, name: str, page: int, pixels: int) -> bytes | None:
        if (source := self._sources.get(name)) is None:
            return None
        with self.pdfium:
            pdf = source.pdf if isinstance(source, PdfPage) else to_pdf([PrintedPage(source)], "", "en")
            png = page_png(pdf, page, pixels)
            self._served_at = time.monotonic()
        with self._serving:
            self._last_served = name
            self._serving.notify_all()
        return png

    def wait_until_served(self, name: str, seconds: float) -> None:
        with self._serving:
            self._serving.wait_for(lambda: self._last_served == name, seconds)
