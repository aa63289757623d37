"""Rasterises one PDF page as PNG. Run as a program, this module draws a share of a file's pages.

Workers are processes because pdfium has no threads. They import nothing of printkit, to start quickly.
"""

import io
import json
import math
import signal
import sys
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

WHITE = "#ffffff"
LENGTH_BYTES = 8


class PngOptions(NamedTuple):
    scale: float  # The scale is in pixels to a point.
    paper: str  # The ink lies on this colour.
    most_pixels: int
    software: str
    compression: int = 3


def render_page(page: Any, options: PngOptions) -> bytes:
    width, height = page.get_size()
    scale = min(options.scale, math.sqrt(options.most_pixels / (width * height)))
    # pdfium rounds sizes up, where A4 at 300 dpi is known as 2480 pixels wide, not 2481.
    bitmap = page.render(scale=scale * (1 - 1e-6))
    image = bitmap.to_pil().crop((0, 0, max(round(width * scale), 1), max(round(height * scale), 1)))
    # Left to the garbage collector, the bitmap and the page could be closed in another thread.
    bitmap.close()
    page.close()
    if options.paper != WHITE:
        image = ImageChops.multiply(image, Image.new(image.mode, image.size, options.paper))
    return encode(image, options._replace(scale=scale))


def encode(image: Image.Image, options: PngOptions) -> bytes:
    out, info, dpi = io.BytesIO(), PngInfo(), options.scale * 72
    info.add_text("Software", options.software)
    image.save(out, "PNG", dpi=(dpi, dpi), pnginfo=info, compress_level=options.compression)
    return out.getvalue()


def main() -> None:
    """Read a PDF from standard input, and write the length and then the bytes of each picture."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    first, step, options = json.loads(sys.argv[1])
    with pypdfium2.PdfDocument(sys.stdin.buffer.read()) as document:
        for number in range(first, len(document), step):
            png = render_page(document[number], PngOptions(*options))
            sys.stdout.buffer.write(len(png).to_bytes(LENGTH_BYTES) + png)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
