"""The pictures that the page asks for, by names that change whenever they do."""

import hashlib
import time
from dataclasses import dataclass
from threading import Lock
from weakref import WeakValueDictionary

from printkit.draw.digest import digest_of
from printkit.draw.display import Drawing
from printkit.write.pages import Drawn
from printkit.write.pdf import to_pdf
from printkit.write.png import page_png

_QUIET = 0.2  # seconds


@dataclass(frozen=True, eq=False)
class Document:
    pdf: bytes


class Pictures:
    """A picture is kept for as long as a workspace shows it."""

    def __init__(self) -> None:
        self._sources: WeakValueDictionary[str, Drawing | Document] = WeakValueDictionary()
        self._pdfium = Lock()  # it is not made for threads
        self._served_at = 0.0

    @property
    def is_quiet(self) -> bool:
        return not self._pdfium.locked() and time.monotonic() - self._served_at > _QUIET

    def add(self, source: Drawing | Document) -> tuple[str, Drawing | Document]:
        """Its name, and what to hold on to."""
        name = (
            digest_of(source) if isinstance(source, Drawing) else hashlib.sha256(source.pdf).hexdigest()[:16]
        )
        return name, self._sources.setdefault(name, source)

    def png(self, name: str, page: int, pixels: int) -> bytes | None:
        if (source := self._sources.get(name)) is None:
            return None
        with self._pdfium:
            pdf = source.pdf if isinstance(source, Document) else to_pdf([Drawn(source)], "", "en")
            png = page_png(pdf, page, pixels)
            self._served_at = time.monotonic()
        return png
