"""Exports one PNG for each design, for print-on-demand services."""

from collections.abc import Iterator

from printkit import limits
from printkit.codes import Code
from printkit.export.designs import Design, by_component, counts_file, designs_of
from printkit.export.shop import single_face_page
from printkit.findings import Fault
from printkit.formats.pdf import to_pdf
from printkit.formats.png import cut_out, to_pngs
from printkit.game.model import Component
from printkit.geometry import translation
from printkit.graphics.cut_line import contour
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import BLACK, Drawing, Shape, Stamp, Stroke
from printkit.graphics.page import PrintedPage
from printkit.pipeline.results import DrawnGame, Progress
from printkit.printout.art_edge import bled
from printkit.printout.file_names import FileNames

# Colour runs this many mm under a transparent edge, whose soft pixels would otherwise be a white fringe.
_UNDER_EDGE = 0.4


def image_files(
    drawn: DrawnGame, progress: Progress, *, dpi: float, transparent: bool
) -> Iterator[tuple[str, bytes]]:
    names, bleed = FileNames(), drawn.spec.bleed
    pages: dict[str, PrintedPage] = {}
    masks: list[PrintedPage] = []
    rows: list[tuple[Design, list[object]]] = []
    for component, designs in by_component(designs_of(drawn)).items():
        shares_a_back = len({digest_of(design.back) for design in designs if design.back}) == 1
        fronts = [f"{names.new(component, design.stem)}.png" for design in designs]
        shared = f"{names.new(component, 'back')}.png" if shares_a_back else ""
        for design, front in zip(designs, fronts, strict=True):
            back = ""
            if design.back:
                back = shared or names.new(component, f"{design.stem}-back") + ".png"
            _check_size(design, bleed, dpi)
            for name, face in ((front, design.front), (back, design.back)):
                if face and name not in pages:
                    pages[name] = _page(face, design.component, bleed, transparent=transparent)
                    masks.append(_mask(face, design.component, bleed))
            rows.append((design, [front, back]))
    pictures = to_pngs(to_pdf(list(pages.values()), "", "en"), dpi)
    if transparent:
        pictures = map(cut_out, pictures, to_pngs(to_pdf(masks, "", "en"), dpi))
    for done, file in enumerate(zip(pages, pictures, strict=True), 1):
        yield file
        progress("Writing", done, len(pages))
    yield counts_file(rows, ["front", "back"])


def _page(face: Drawing, component: Component, bleed: float, *, transparent: bool) -> PrintedPage:
    if not transparent or (component.shape == "rectangle" and not component.corner):
        return single_face_page(face, component, bleed)
    wider = Stamp(bled(face, component, bleed + _UNDER_EDGE), translation(-_UNDER_EDGE, -_UNDER_EDGE))
    return PrintedPage(Drawing((wider,), *face.box.grown(bleed)[2:]))


def _mask(face: Drawing, component: Component, bleed: float) -> PrintedPage:
    """Return a page that is black inside the cut and its bleed."""
    cut = contour(component.shape, component.corner, face.box.moved(bleed, bleed))
    shape = Shape(cut, BLACK, Stroke(BLACK, 2 * bleed) if bleed else None)
    return PrintedPage(Drawing((shape,), *face.box.grown(bleed)[2:]))


def _check_size(design: Design, bleed: float, dpi: float) -> None:
    _, _, width, height = design.front.box.grown(bleed)
    if width * height * (dpi / 25.4) ** 2 > limits.IMAGE_PIXELS:
        most = int((limits.IMAGE_PIXELS / (width * height)) ** 0.5 * 25.4)
        message = (
            f"{design.component.name} would have more than {limits.IMAGE_PIXELS:,} pixels at {dpi:g} dpi"
        )
        raise Fault(
            Code.LIMIT,
            message,
            f"use --dpi {most} or less, or leave it out with --only",
            design.component.origin,
        )
