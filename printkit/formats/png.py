"""Rasterises PDF pages as PNG, so that a picture shows exactly what will be printed."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from subprocess import DEVNULL, PIPE, Popen

import pypdfium2
from PIL import Image, ImageChops

from printkit import limits
from printkit.formats import png_worker
from printkit.formats.png_worker import LENGTH_BYTES, WHITE, PngOptions, encode, render_page
from printkit.print_spec import DEFAULT_DPI
from printkit.producer import PRODUCER


def to_pngs(pdf: bytes, dpi: float = DEFAULT_DPI, paper: str = WHITE) -> Iterator[bytes]:
    """Yield a PNG of each page, using every core. `paper` is the colour that the ink lies on."""
    options = PngOptions(dpi / 72, paper, limits.IMAGE_PIXELS, PRODUCER)
    with pypdfium2.PdfDocument(pdf) as document, ExitStack() as stack:
        count = min(cores(), len(document))
        workers = {}
        # This process draws the first share, and any page that a worker fails to bring.
        with suppress(OSError):
            for share in range(1, count):
                workers[share] = _start_worker(stack, json.dumps([share, count, options]))
        for worker in workers.values():
            _feed(worker, pdf)
        for number in range(len(document)):
            yield _next_png(workers.get(number % count)) or render_page(document[number], options)


def page_png(pdf: bytes, number: int, pixels: int) -> bytes | None:
    """Rasterise page `number`, counted from 0, with `pixels` pixels along its longer side."""
    with pypdfium2.PdfDocument(pdf) as document:
        if number >= len(document):
            return None
        page = document[number]
        # The picture only travels to a browser on this computer, so speed matters more than size.
        options = PngOptions(
            pixels / max(page.get_size()), WHITE, limits.IMAGE_PIXELS, PRODUCER, compression=1
        )
        return render_page(page, options)


def cut_out(png: bytes, mask: bytes) -> bytes:
    """Make a picture transparent where its mask, a picture of the same size, is white."""
    image = Image.open(io.BytesIO(png))
    image.putalpha(ImageChops.invert(Image.open(io.BytesIO(mask)).convert("L")))
    return encode(image, PngOptions(image.info["dpi"][0] / 72, WHITE, limits.IMAGE_PIXELS, PRODUCER))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(stack: ExitStack, argument: str) -> Popen[bytes]:
    # multiprocessing is avoided, since outside Linux it would run the caller's script again.
    command = [sys.executable, "-P", png_worker.__file__, argument]
    worker = stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL))
    stack.callback(worker.kill)
    return worker


def _feed(worker: Popen[bytes], pdf: bytes) -> None:
    assert worker.stdin
    with suppress(OSError), worker.stdin:
        worker.stdin.write(pdf)


def _next_png(worker: Popen[bytes] | None) -> bytes | None:
    if worker is None or worker.stdout is None:
        return None
    length = int.from_bytes(worker.stdout.read(LENGTH_BYTES))
    png = worker.stdout.read(length)
    return png if len(png) == length else None
