"""Exports one PNG for each design, for print-on-demand services."""

from collections.abc import Iterator

from printkit import limits
from printkit.codes import Code
from printkit.export.designs import Design, by_component, counts_file, designs_of
from printkit.export.shop import single_face_page
from printkit.findings import Fault
from printkit.formats.pdf import to_pdf
from printkit.formats.png import to_pngs
from printkit.graphics.digest import digest_of
from printkit.graphics.page import PrintedPage
from printkit.pipeline.results import DrawnGame, Progress
from printkit.printout.file_names import FileNames


def image_files(drawn: DrawnGame, progress: Progress, *, dpi: float) -> Iterator[tuple[str, bytes]]:
    names, bleed = FileNames(), drawn.spec.bleed
    pages: dict[str, PrintedPage] = {}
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
            faces = {front: design.front, back: design.back}
            pages |= {
                name: single_face_page(face, design.component, bleed) for name, face in faces.items() if face
            }
            rows.append((design, [front, back]))
    pictures = to_pngs(to_pdf(list(pages.values()), "", "en"), dpi)
    for done, file in enumerate(zip(pages, pictures, strict=True), 1):
        yield file
        progress("Writing", done, len(pages))
    yield counts_file(rows, ["front", "back"])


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
