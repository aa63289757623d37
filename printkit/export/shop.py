"""Exports PDFs for a print shop or a plotter: one face a page, with trim and bleed boxes and no marks."""

from collections.abc import Iterator

from printkit.export.cut_lines import CUT_COLOUR, FOLD_COLOUR, CutLines
from printkit.export.designs import Design, by_component, counts_file, designs_of
from printkit.formats.pdf import to_pdf
from printkit.game.model import Component
from printkit.geometry import IDENTITY, translation
from printkit.graphics.display_list import Drawing, Stamp
from printkit.graphics.page import PrintedPage
from printkit.pipeline.results import DrawnGame, Progress
from printkit.printout.art_edge import bled
from printkit.printout.file_names import FileNames
from printkit.wording import markup


def single_face_page(face: Drawing, component: Component, bleed: float) -> PrintedPage:
    whole = bled(face, component, bleed)
    return PrintedPage(
        Drawing((Stamp(whole, IDENTITY),), whole.width, whole.height), trim=face.box.moved(bleed, bleed)
    )


def _die_line_page(face: Drawing, lines: CutLines, bleed: float) -> PrintedPage:
    shapes = lines.transformed(translation(bleed, bleed)).shapes(CUT_COLOUR, FOLD_COLOUR)
    return PrintedPage(Drawing(shapes, *face.box.grown(bleed)[2:]), trim=face.box.moved(bleed, bleed))


def shop_files(
    drawn: DrawnGame, progress: Progress, *, back_first: bool, every_copy: bool
) -> Iterator[tuple[str, bytes]]:
    names, bleed, groups = FileNames(), drawn.spec.bleed, by_component(designs_of(drawn))
    rows: list[tuple[Design, list[object]]] = []
    # The components are named first, so that none loses its name to another's die lines.
    stems = {component: names.new(component) for component in groups}
    for done, (component, designs) in enumerate(groups.items(), 1):
        file, pages, die_pages = f"{stems[component]}.pdf", list[PrintedPage](), list[PrintedPage]()
        for design in designs:
            faces, repeats = design.faces, design.copies if every_copy else 1
            front, back = len(pages) + 1, len(pages) + 2
            if back_first and design.back:
                front, back = back, front
                faces.reverse()
            rows.append((design, [file, front, back if design.back else ""]))
            pages += [single_face_page(face, design.component, bleed) for face, _ in faces] * repeats
            die_pages += [_die_line_page(face, lines, bleed) for face, lines in faces] * repeats
        title = f"{markup.plain(drawn.game.title)} ({markup.plain(designs[0].component.title)})"
        yield file, to_pdf(pages, title, drawn.game.store.language.tag)
        if not all(design.is_plain for design in designs):
            die_file = names.new(f"{stems[component]}-cuts")
            yield f"{die_file}.pdf", to_pdf(die_pages, title, drawn.game.store.language.tag)
        progress("Writing", done, len(groups))
    yield counts_file(rows, ["file", "front page", "back page"])
