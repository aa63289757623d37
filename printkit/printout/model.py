"""Pieces to printouts: for each paper, the pages of its file."""

from collections.abc import Iterator, Sequence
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

# A seam would rather cross several texts than one thing that must stay whole.
_KEEP_WHOLE_WEIGHT, _TEXT_WEIGHT = 10, 1


class PieceCopies(NamedTuple):
    piece: Piece
    copies: int


class PlannedPage(NamedTuple):
    """One page of a file."""

    side: Side
    name: str  # front or back
    sheet: int  # from 1

    def correction(self, page: Page) -> Matrix:
        return page.correction(back=self.name == "back")


@dataclass(frozen=True)
class Printout:
    paper: str
    page: Page
    wanted: Sequence[PieceCopies]
    sheets: Sequence[Sheet]
    turning: str | None  # how its backs are printed, if it has any on the reverse
    first_page: int | None = None  # in the single file, if there is one

    @property
    def file(self) -> str:
        return f"{self.paper}.pdf"

    @property
    def page_count(self) -> int:
        return len(self.sheets) * (2 if self.turning else 1)

    def leaves(self) -> Iterator[PlannedPage]:
        leaves = [
            PlannedPage(side, name, number)
            for number, sheet in enumerate(self.sheets, 1)
            for name, side in (("front", sheet.front), ("back", sheet.back))
            if side is not None
        ]
        yield from (
            sorted(leaves, key=lambda leaf: leaf.name == "back") if self.turning == "separate" else leaves
        )


def page_for(spec: PrintSpec) -> Page:
    spacing = spec.margin, spec.gap, spec.bleed
    return Page(*spec.page_size, *spacing, spec.back_offset, spec.scale)


def paper_of(piece: Piece, spec: PrintSpec) -> str:
    return WHITE if spec.stock == WHITE else piece.planned.paper


def printouts(wanted: Sequence[PieceCopies], spec: PrintSpec) -> tuple[list[Printout], list[Finding]]:
    page, report = page_for(spec), Report()
    by_paper: dict[str, list[PieceCopies]] = {WHITE: []}
    for each in wanted:
        if _can_print(each, spec, page, report):
            by_paper.setdefault(paper_of(each.piece, spec), []).append(each)
    imposed = [
        _printout(paper, members, spec, page, report) for paper, members in by_paper.items() if members
    ]
    return imposed, list(report)


def _printout(paper: str, wanted: list[PieceCopies], spec: PrintSpec, page: Page, report: Report) -> Printout:
    blanks = [_blank(each, spec) for each in wanted]
    backed = [
        each.piece.planned.component
        for each, blank in zip(wanted, blanks, strict=True)
        if turns_over(blank, page)
    ]
    pinned = next((component for component in backed if component.sides), None)
    turning = pinned.sides if pinned else spec.sides if backed else None
    if pinned and any((component.sides or spec.sides) != turning for component in backed):
        message = f"{paper}.pdf can be turned only one way, and {pinned.name} pins {turning}"
        report.warning(Code.SIDES, message, f"print it as {turning}, as the guide says", pinned.origin)
    sheets = impose(blanks, page, short_edge=turning == "duplex-short")
    return Printout(paper, page, wanted, sheets, turning)


def _blank(wanted: PieceCopies, spec: PrintSpec) -> PieceSize:
    piece, component = wanted.piece, wanted.piece.planned.component
    sides = component.sides or spec.sides
    backing: Backing = (
        "none" if piece.back is None or sides == "fronts" else "fold" if sides == "fold" else "reverse"
    )
    obstacles: list[Obstacle] = []
    if component.overlap is not None:
        for face in [piece.front, piece.back] if piece.back and backing != "none" else [piece.front]:
            obstacles += (Obstacle(box, _KEEP_WHOLE_WEIGHT) for box in face.keep_whole)
            obstacles += (Obstacle(text.box, _TEXT_WEIGHT) for text in face.texts)
    drawing = piece.front.drawing
    return PieceSize(
        drawing.width, drawing.height, wanted.copies, backing, component.overlap, tuple(obstacles)
    )


def _can_print(wanted: PieceCopies, spec: PrintSpec, page: Page, report: Report) -> bool:
    blank, component = _blank(wanted, spec), wanted.piece.planned.component
    tiled = needs_tiles(blank, page)
    try:
        if tiled or footprint(blank, page) is None:
            impose([blank], page)
    except TooLarge as error:
        size = f"{format_number(error.width, 1)} x {format_number(error.height, 1)} mm"
        room = f"{format_number(page.printable.width, 1)} x {format_number(page.printable.height, 1)} mm"
        unfolded = " unfolded" if blank.backing == "fold" and not tiled else ""
        message = f"{component.name} is {size}{unfolded}, and the page has room for {room}"
        hint = "use a larger --page or a smaller --margin, or let it span pages with 'tile: true'"
        if tiled:
            hint = f"use a larger --page or a smaller overlap: a piece may span {limits.TILES} pages"
        report.error(Code.TOO_LARGE, message, hint, component.template.origin)
        return False
    if not tiled and not leaves_header_room(blank, page):
        message = f"{component.name} fills the page, so its sheets have no header or ruler"
        report.warning(
            Code.NO_HEADER, message, "use a larger --page or a smaller --margin", component.template.origin
        )
    return True
