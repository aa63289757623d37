"""Turns pieces into printouts. A printout holds the sheets of one paper, which make one file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.findings import Finding, Report
from printkit.geometry import Matrix, format_number
from printkit.impose.page import Page
from printkit.impose.sheets import (
    Backing,
    PieceSize,
    Placement,
    Sheet,
    Side,
    TooLarge,
    footprint,
    impose,
    leaves_header_room,
    needs_tiles,
    turns_over,
)
from printkit.impose.tiling import Obstacle
from printkit.papers import WHITE
from printkit.pieces.model import Piece
from printkit.print_spec import PrintSpec
from printkit.printout.art_edge import bleed_findings

# A seam would rather cross several texts than one thing that must stay whole.
_KEEP_WHOLE_WEIGHT, _TEXT_WEIGHT = 10, 1


class PieceCopies(NamedTuple):
    piece: Piece
    copies: int


class PlannedPage(NamedTuple):
    """A planned page is one side of a sheet, as a page of a file."""

    side: Side
    name: str  # The name is "front" or "back".
    sheet: int  # Sheets count from 1.

    def correction(self, page: Page) -> Matrix:
        return page.correction(back=self.name == "back")


@dataclass(frozen=True)
class Printout:
    paper: str
    page: Page
    to_print: Sequence[PieceCopies]
    sheets: Sequence[Sheet]
    turning: str | None  # This says how the backs are printed, and is None with no backs on the reverse.
    first_page: int | None = None  # The printout starts on this page of the single file, if there is one.

    @property
    def file(self) -> str:
        return f"{self.paper}.pdf"

    @property
    def page_count(self) -> int:
        return len(self.sheets) * (2 if self.turning else 1)

    def piece_at(self, placement: Placement) -> Piece:
        return self.to_print[placement.blank].piece

    def planned_pages(self) -> list[PlannedPage]:
        pages = [
            PlannedPage(side, name, number)
            for number, sheet in enumerate(self.sheets, 1)
            for name, side in (("front", sheet.front), ("back", sheet.back))
            if side is not None
        ]
        if self.turning == "separate":
            pages.sort(key=lambda page: page.name == "back")
        return pages


def page_for(spec: PrintSpec) -> Page:
    return Page(*spec.page_size, spec.margin, spec.gap, spec.bleed, spec.back_offset, spec.scale)


def paper_of(piece: Piece, spec: PrintSpec) -> str:
    return WHITE if spec.stock == WHITE else piece.planned.paper


def printouts(to_print: Sequence[PieceCopies], spec: PrintSpec) -> tuple[list[Printout], list[Finding]]:
    page, report = page_for(spec), Report()
    by_paper: dict[str, list[PieceCopies]] = {WHITE: []}
    for piece_copies in to_print:
        if _can_print(piece_copies, spec, page, report):
            by_paper.setdefault(paper_of(piece_copies.piece, spec), []).append(piece_copies)
    imposed = [
        _printout(paper, members, spec, page, report) for paper, members in by_paper.items() if members
    ]
    if spec.bleed:
        report.add(*bleed_findings(piece for piece, _ in to_print))
    return imposed, list(report)


def _printout(
    paper: str, to_print: list[PieceCopies], spec: PrintSpec, page: Page, report: Report
) -> Printout:
    sizes = [_piece_size(piece_copies, spec) for piece_copies in to_print]
    backed = [
        piece_copies.piece.planned.component
        for piece_copies, size in zip(to_print, sizes, strict=True)
        if turns_over(size, page)
    ]
    pinned = next((component for component in backed if component.sides), None)
    turning = pinned.sides if pinned else spec.sides if backed else None
    if pinned and any((component.sides or spec.sides) != turning for component in backed):
        message = f"{paper}.pdf can be turned only one way, and {pinned.name} pins {turning}"
        report.warning(Code.SIDES, message, f"print it as {turning}, as the guide says", pinned.origin)
    sheets = impose(sizes, page, short_edge=turning == "duplex-short")
    return Printout(paper, page, to_print, sheets, turning)


def _piece_size(piece_copies: PieceCopies, spec: PrintSpec) -> PieceSize:
    piece, component = piece_copies.piece, piece_copies.piece.planned.component
    sides = component.sides or spec.sides
    backing: Backing = "none"
    if piece.back is not None and sides != "fronts":
        backing = "fold" if sides == "fold" else "reverse"
    obstacles: list[Obstacle] = []
    if component.overlap is not None:
        for face in [piece.front, piece.back] if piece.back and backing != "none" else [piece.front]:
            obstacles += (Obstacle(box, _KEEP_WHOLE_WEIGHT) for box in face.keep_whole)
            obstacles += (Obstacle(text.box, _TEXT_WEIGHT) for text in face.texts)
    drawing = piece.front.drawing
    return PieceSize(
        drawing.width, drawing.height, piece_copies.copies, backing, component.overlap, tuple(obstacles)
    )


def _can_print(piece_copies: PieceCopies, spec: PrintSpec, page: Page, report: Report) -> bool:
    size, component = _piece_size(piece_copies, spec), piece_copies.piece.planned.component
    tiled = needs_tiles(size, page)
    try:
        if tiled or footprint(size, page) is None:
            impose([size], page)
    except TooLarge as error:
        dimensions = f"{format_number(error.width, 1)} x {format_number(error.height, 1)} mm"
        room = f"{format_number(page.printable.width, 1)} x {format_number(page.printable.height, 1)} mm"
        unfolded = " unfolded" if size.backing == "fold" and not tiled else ""
        message = f"{component.name} is {dimensions}{unfolded}, and the page has room for {room}"
        hint = "use a larger --page or a smaller --margin, or let it span pages with 'tile: true'"
        if tiled:
            hint = f"use a larger --page or a smaller overlap: a piece may span {limits.TILES} pages"
        report.error(Code.TOO_LARGE, message, hint, component.template.origin)
        return False
    if not tiled and not leaves_header_room(size, page):
        message = f"{component.name} fills the page, so its sheets have no header or ruler"
        report.warning(
            Code.NO_HEADER, message, "use a larger --page or a smaller --margin", component.template.origin
        )
    return True
