"""Exports one PNG for each design, for print-on-demand services."""

from collections.abc import Iterator

from printkit import limits
from printkit.codes import Code
from printkit.export.cut_file import cut_file
from printkit.export.cut_lines import CutLines
from printkit.export.designs import Design, by_component, counts_file, designs_of
from printkit.export.shop import single_face_page
from printkit.export.tool_paths import edges_of
from printkit.findings import Fault
from printkit.formats.pdf import to_pdf
from printkit.formats.png import cut_out, to_pngs
from printkit.geometry import translation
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
        backs = {(digest_of(design.back), design.back_lines.data) for design in designs if design.back}
        shares_a_back = len(backs) == 1
        fronts = [f"{names.new(component, design.stem)}.png" for design in designs]
        shared = f"{names.new(component, 'back')}.png" if shares_a_back else ""
        for design, front in zip(designs, fronts, strict=True):
            back = ""
            if design.back:
                back = shared or names.new(component, f"{design.stem}-back") + ".png"
            _check_size(design, bleed, dpi)
            for name, (face, lines) in zip((front, back), design.faces, strict=False):
                if name not in pages:
                    pages[name] = _page(face, design, bleed, transparent=transparent)
                    masks.append(mask_page(face, lines, bleed))
            if design.has_own_lines:
                yield front.removesuffix(".png") + "-cuts.svg", _cut_file(design, bleed)
            rows.append((design, [front, back]))
    pictures = to_pngs(to_pdf(list(pages.values()), "", "en"), dpi)
    if transparent:
        pictures = map(cut_out, pictures, to_pngs(to_pdf(masks, "", "en"), dpi))
    for done, file in enumerate(zip(pages, pictures, strict=True), 1):
        yield file
        progress("Writing", done, len(pages))
    yield counts_file(rows, ["front", "back"])


def _page(face: Drawing, design: Design, bleed: float, *, transparent: bool) -> PrintedPage:
    if not transparent or design.is_plain:
        return single_face_page(face, design.component, bleed)
    wider = Stamp(bled(face, design.component, bleed + _UNDER_EDGE), translation(-_UNDER_EDGE, -_UNDER_EDGE))
    return PrintedPage(Drawing((wider,), *face.box.grown(bleed)[2:]))


def mask_page(face: Drawing, lines: CutLines, bleed: float) -> PrintedPage:
    """Return a page that is black inside the cut and its bleed."""
    cut = lines.transformed(translation(bleed, bleed)).silhouette
    # The limit keeps a square corner square, and stops a sharp one from growing a spike.
    rim = Stroke(BLACK, 2 * bleed, miter_limit=1.5) if bleed else None
    return PrintedPage(Drawing((Shape(cut, BLACK, rim, even_odd=True),), *face.box.grown(bleed)[2:]))


def _cut_file(design: Design, bleed: float) -> bytes:
    """Return a piece's own lines on a page of the size of its front's picture."""
    outline, inner, folds = design.front_lines.transformed(translation(bleed, bleed))
    return cut_file(
        design.front.box.grown(bleed)[2:], (), edges_of(folds), edges_of(inner), edges_of([outline])
    )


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
