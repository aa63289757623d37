"""Exports PDFs for a print shop or a plotter: one face a page, with trim and bleed boxes and no marks."""

from collections.abc import Iterator

from printkit.export.designs import Design, by_component, counts_file, designs_of
from printkit.formats.pdf import to_pdf
from printkit.game.model import Component
from printkit.geometry import IDENTITY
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


def shop_files(
    drawn: DrawnGame, progress: Progress, *, back_first: bool, every_copy: bool
) -> Iterator[tuple[str, bytes]]:
    names, bleed, groups = FileNames(), drawn.spec.bleed, by_component(designs_of(drawn))
    rows: list[tuple[Design, list[object]]] = []
    for done, (component, designs) in enumerate(groups.items(), 1):
        file, pages = f"{names.new(component)}.pdf", list[PrintedPage]()
        for design in designs:
            faces = [
                single_face_page(face, design.component, bleed)
                for face in (design.front, design.back)
                if face
            ]
            front, back = len(pages) + 1, len(pages) + 2
            if back_first and design.back:
                front, back = back, front
                faces.reverse()
            rows.append((design, [file, front, back if design.back else ""]))
            pages += faces * (design.copies if every_copy else 1)
        title = f"{markup.plain(drawn.game.title)} ({markup.plain(designs[0].component.title)})"
        yield file, to_pdf(pages, title, drawn.game.store.language.tag)
        progress("Writing", done, len(groups))
    yield counts_file(rows, ["file", "front page", "back page"])
