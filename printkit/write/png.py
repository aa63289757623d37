"""PDF pages to PNG, so that a picture shows exactly what will be printed."""

import io
import math
from collections.abc import Iterator
from typing import Any

import pypdfium2
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from printkit import limits
from printkit.write.pdf_file import PRODUCER

DPI = 300
_WHITE = "#ffffff"


def to_pngs(pdf: bytes, dpi: float = DPI, paper: str = _WHITE) -> Iterator[bytes]:
    """`paper` is the colour that the ink lies on."""
    with pypdfium2.PdfDocument(pdf) as document:
        yield from (_png(page, dpi / 72, paper) for page in document)


def page_png(pdf: bytes, number: int, pixels: int) -> bytes | None:
    """One page, counted from 0, with so many pixels along its longer side."""
    with pypdfium2.PdfDocument(pdf) as document:
        if number >= len(document):
            return None
        page = document[number]
        return _png(page, pixels / max(page.get_size()), _WHITE)


def _png(page: Any, scale: float, paper: str) -> bytes:
    width, height = page.get_size()
    scale = min(scale, math.sqrt(limits.IMAGE_PIXELS / (width * height)))
    # pdfium rounds sizes up, where A4 at 300 dpi is known as 2480 pixels wide, not 2481.
    bitmap = page.render(scale=scale * (1 - 1e-6))
    image = bitmap.to_pil().crop((0, 0, max(round(width * scale), 1), max(round(height * scale), 1)))
    # Left to the garbage collector, they could be closed in another thread.
    bitmap.close()
    page.close()
    if paper != _WHITE:
        image = ImageChops.multiply(image, Image.new(image.mode, image.size, paper))
    out, info = io.BytesIO(), PngInfo()
    info.add_text("Software", PRODUCER)
    image.save(out, "PNG", dpi=(scale * 72, scale * 72), pnginfo=info, compress_level=3)
    return out.getvalue()
