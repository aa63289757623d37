"""PDF pages to PNG, so that a picture shows exactly what will be printed."""

import io
import math
from collections.abc import Iterator

import pypdfium2
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from printkit import limits
from printkit.write.pdf_file import PRODUCER

DPI = 300


def to_pngs(pdf: bytes, dpi: float = DPI, paper: str = "#ffffff") -> Iterator[bytes]:
    """`paper` is the colour that the ink lies on."""
    info = PngInfo()
    info.add_text("Software", PRODUCER)
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = page.get_size()
            scale = min(dpi / 72, math.sqrt(limits.IMAGE_PIXELS / (width * height)))
            out = io.BytesIO()
            # pdfium rounds sizes up, where A4 at 300 dpi is known as 2480 pixels wide, not 2481.
            image = page.render(scale=scale * (1 - 1e-6)).to_pil()
            image = image.crop((0, 0, max(round(width * scale), 1), max(round(height * scale), 1)))
            if paper != "#ffffff":
                image = ImageChops.multiply(image, Image.new(image.mode, image.size, paper))
            image.save(out, "PNG", dpi=(scale * 72, scale * 72), pnginfo=info, compress_level=3)
            yield out.getvalue()
