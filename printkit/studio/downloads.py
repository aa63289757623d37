"""Makes the files that the page offers beside those of a build: single sheets, exports, the printer test."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pypdfium2

from printkit.documents.calibration import SMALLEST_AREA, Calibration
from printkit.export.cuts import cut_files
from printkit.export.images import image_files
from printkit.export.shop import shop_files
from printkit.export.tabletop import tabletop_files
from printkit.findings import GameError, UsageError
from printkit.formats.pdf import to_pdf
from printkit.game.model import Edition
from printkit.pipeline.results import DrawnGame, no_progress
from printkit.pipeline.stages import draw_game
from printkit.print_spec import DEFAULT_DPI
from printkit.printout.model import page_for, printouts
from printkit.settings import Settings, parse_settings

EXPORTS = ("shop", "images", "tts", "cuts")


def zipped(folder: str, files: Iterable[tuple[str, bytes]]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def pages_from(parts: Iterable[tuple[bytes, list[int] | None]]) -> bytes:
    """Join some pages of some PDFs. Pages count from 0, and None stands for all."""
    out = io.BytesIO()
    with pypdfium2.PdfDocument.new() as joined, ExitStack() as stack:
        for pdf, pages in parts:
            source = stack.enter_context(pypdfium2.PdfDocument(pdf))
            joined.import_pages(source, pages)
            # This keeps the request to print at true size.
            pypdfium2.raw.FPDF_CopyViewerPreferences(joined, source)
        joined.save(out)
    return out.getvalue()


def printer_test(game: Edition, settings: Settings) -> bytes:
    sheet, store = page_for(parse_settings(settings)), game.store
    if min(sheet.two_sided.printable[2:]) < SMALLEST_AREA:
        raise UsageError(f"the test sheet needs {SMALLEST_AREA} mm between the margins")
    turning = settings.sides if settings.sides in ("duplex-short", "separate") else "duplex-long"
    pages = Calibration(sheet, store, name="home", options="").pages()
    return to_pdf(pages, store.say("Printer test"), store.language.tag, turning)


def exported(kind: str, game: Edition, settings: Settings, folder: Path) -> Iterator[tuple[str, bytes]]:
    """Yield the files of an export, with the defaults of its command. They are meant to lie in `folder`."""
    whom = Settings(
        preset=settings.preset,
        players=settings.players,
        papers=settings.papers,
        options=settings.options,
        only=settings.only,
        backs=settings.backs,
    )
    if kind == "shop":
        drawn = _drawn(game, replace(whom, stock="white", bleed="3mm", gap=0))
        return shop_files(drawn, no_progress, back_first=False, every_copy=False)
    if kind == "images":
        drawn = _drawn(game, replace(whom, stock="white"))
        return image_files(drawn, no_progress, dpi=DEFAULT_DPI, transparent=False)
    if kind == "tts":
        url = f"file:///{folder.resolve().as_posix().lstrip('/')}"
        return tabletop_files(
            _drawn(game, replace(whom, backs=True)), no_progress, base_url=url, dpi=DEFAULT_DPI
        )
    drawn = _drawn(game, settings)
    imposed, findings = printouts(drawn.to_print, drawn.spec, game.marks)
    if any(found.severity == "error" for found in findings):
        raise GameError(findings)
    return cut_files(imposed, no_progress)


def _drawn(game: Edition, settings: Settings) -> DrawnGame:
    drawn = draw_game(game, parse_settings(settings))
    if drawn.failed:
        raise GameError(drawn.findings)
    return drawn
