"""Turns pieces into printouts. A printout holds the sheets of one paper, which make one file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple, cast

from printkit.codes import Code
from printkit.findings import Finding, Report
from printkit.game.definition import is_card_size
from printkit.geometry import Matrix
from printkit.impose.page import Edge, Page
from printkit.impose.registration import with_registration
from printkit.impose.sheets import Backing, Cutting, PieceSize, Placement, Sheet, Side, impose, turns_over
from printkit.impose.tiling import Obstacle
from printkit.papers import WHITE
from printkit.pieces.model import Piece
from printkit.print_spec import PrintSpec
from printkit.printout.art_edge import bleed_findings
from printkit.printout.fit import check_fit
from printkit.printout.line_checks import line_findings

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
    is_card_stock: bool = False  # It holds a paper's sheets for card stock, which were asked for apart.

    @property
    def name(self) -> str:
        return _name(self.paper, self.is_card_stock)

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"

    @property
    def page_count(self) -> int:
        return len(self.planned_pages())

    def piece_at(self, placement: Placement) -> Piece:
        return self.to_print[placement.blank].piece

    def planned_pages(self) -> list[PlannedPage]:
        pages = []
        for number, sheet in enumerate(self.sheets, 1):
            pages.append(PlannedPage(sheet.front, "front", number))
            # Without a blank page, a two-sided printer would put the next front on this sheet's back.
            if sheet.back or (self.turning not in (None, "separate") and number < len(self.sheets)):
                pages.append(PlannedPage(sheet.back or Side((), None), "back", number))
        if self.turning == "separate":
            pages.sort(key=lambda page: page.name == "back")
        return pages


def _name(paper: str, is_card_stock: bool) -> str:
    return f"{paper}-card" if is_card_stock else paper


def page_for(spec: PrintSpec) -> Page:
    corrections = spec.back_offset, spec.scale
    page = Page(
        *spec.page_size, spec.margin, spec.gap, spec.bleed, *corrections, spec.sides == "duplex-short"
    )
    return with_registration(page) if spec.registration else page


def paper_of(piece: Piece, spec: PrintSpec) -> str:
    return WHITE if spec.stock == WHITE else piece.planned.paper


def wants_card_stock(piece: Piece) -> bool:
    """Unless its component says otherwise, a piece wants card stock if it is a net or has a card's size."""
    component, front = piece.planned.component, piece.front
    if component.card_stock is not None:
        return component.card_stock
    return bool(front.cuts and front.folds) or is_card_size(front.drawing.width, front.drawing.height)


def printouts(
    to_print: Sequence[PieceCopies], spec: PrintSpec, usual_marks: str = "ticks"
) -> tuple[list[Printout], list[Finding]]:
    report, marks = Report(), spec.marks or usual_marks
    papers = dict.fromkeys([WHITE, *(paper_of(piece, spec) for piece, _ in to_print)])
    by_stock: dict[tuple[str, bool], list[PieceCopies]] = {key: [] for key in product(papers, (False, True))}
    for member in to_print:
        by_stock[paper_of(member.piece, spec), spec.card_stock and wants_card_stock(member.piece)].append(
            member
        )
    imposed = [_printout(*stock, members, spec, marks, report) for stock, members in by_stock.items()]
    report.add(*line_findings(piece for piece, _ in to_print))
    if spec.bleed:
        report.add(*bleed_findings(piece for piece, _ in to_print))
    return [printout for printout in imposed if printout.to_print], list(report)


def _printout(
    paper: str, is_card_stock: bool, members: list[PieceCopies], spec: PrintSpec, marks: str, report: Report
) -> Printout:
    page = page_for(spec)
    sized = [(piece_copies, _piece_size(piece_copies, spec)) for piece_copies in members]
    backed = [member.piece.planned.component for member, size in sized if turns_over(size, page)]
    pinned = next((component for component in backed if component.sides), None)
    turning = pinned.sides if pinned else spec.sides
    if pinned and any((component.sides or spec.sides) != turning for component in backed):
        file = f"{_name(paper, is_card_stock)}.pdf"
        message = f"{file} can be turned only one way, and {pinned.name} pins {turning}"
        report.warning(Code.SIDES, message, f"print it as {turning}, as the guide says", pinned.origin)
    page = replace(page, short_edge=turning == "duplex-short")
    sized = [
        (member, size)
        for member, size in sized
        if check_fit(member.piece.planned.component, size, page, report)
    ]
    sheets = impose([size for _, size in sized], page, honeycombs=marks != "lines")
    has_backs, to_print = any(sheet.back for sheet in sheets), [member for member, _ in sized]
    return Printout(
        paper, page, to_print, sheets, turning if has_backs else None, is_card_stock=is_card_stock
    )


def _piece_size(piece_copies: PieceCopies, spec: PrintSpec) -> PieceSize:
    piece, component = piece_copies.piece, piece_copies.piece.planned.component
    sides = component.sides or spec.sides
    if piece.planned.folds_back and not (spec.backs or component.sides or sides == "fronts"):
        sides = "fold"
    backing: Backing = "none"
    if piece.back is not None and sides != "fronts":
        backing = "fold" if sides == "fold" else "reverse"
    obstacles: list[Obstacle] = []
    if component.overlap is not None:
        for face in [piece.front, piece.back] if piece.back and backing != "none" else [piece.front]:
            obstacles += (Obstacle(box, _KEEP_WHOLE_WEIGHT) for box in face.keep_whole)
            obstacles += (Obstacle(text.box, _TEXT_WEIGHT) for text in face.texts)
    drawing = piece.front.drawing
    cutting: Cutting = "own" if piece.front.cuts else "hexagon" if component.shape == "hexagon" else "box"
    return PieceSize(
        drawing.width,
        drawing.height,
        piece_copies.copies,
        backing,
        component.overlap,
        tuple(obstacles),
        cast(Edge | None, component.fold),
        cutting,
        wants_card_stock(piece),
    )
