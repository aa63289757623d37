"""Rasterises PDF pages as WebP, which is small enough for a web page full of pieces."""

import io
from collections.abc import Iterable, Iterator

import pypdfium2


def to_webps(pdf: bytes, sizes: Iterable[int]) -> Iterator[bytes]:
    """Yield each page, clear where it has no ink. `sizes` gives the pixels along each one's longer side."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page, pixels in zip(document, sizes, strict=True):
            bitmap = page.render(scale=pixels / max(page.get_size()), fill_color=(0, 0, 0, 0))
            bitmap.to_pil().save(out := io.BytesIO(), "WEBP", quality=60, alpha_quality=60, method=3)
            bitmap.close()
            page.close()
            yield out.getvalue()
