"""Exports the cuts and folds of each distinct sheet, for a cutting machine or a laser."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.export.cut_file import cut_file
from printkit.export.cut_lines import CutLines
from printkit.export.tool_paths import Edge, beyond, edges_of
from printkit.geometry import Box, Point
from printkit.graphics import outlines
from printkit.impose.registration import registration_marks
from printkit.impose.sheets import Placement
from printkit.pipeline.results import Progress
from printkit.printout import single_file
from printkit.printout.model import PlannedPage, Printout

# A front stays joined to its back along at least this many mm, or a third of its side if that is less.
_HINGE = 5
# An outline that comes within this many mm of a fold lies on it.
_ON_FOLD = 0.005


class _Lines(NamedTuple):
    folds: list[Edge]
    inner: list[Edge]
    outer: list[Edge]


def cut_files(printouts: Sequence[Printout], progress: Progress) -> Iterator[tuple[str, bytes]]:
    names: dict[bytes, str] = {}
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["pdf", "page", "paper", "sheet", "side", "svg"])
    for done, printout in enumerate(printouts, 1):
        pdf = single_file.NAME if printout.first_page else printout.file
        for number, page in enumerate(printout.planned_pages(), printout.first_page or 1):
            # A back is cut with its front, unless it is printed on a sheet of its own.
            if not page.side.placements or (page.name == "back" and printout.turning != "separate"):
                continue
            size, marks = (printout.page.width, printout.page.height), registration_marks(printout.page)
            svg = cut_file(size, marks, *_lines_of(page, printout))
            if svg not in names:
                names[svg] = f"cuts-{len(names) + 1:02}.svg"
                yield names[svg], svg
            writer.writerow([pdf, number, printout.name, page.sheet, page.name, names[svg]])
        progress("Writing", done, len(printouts))
    # Excel reads UTF-8 only after this mark.
    yield "sheets.csv", table.getvalue().encode("utf-8-sig")


def _lines_of(page: PlannedPage, printout: Printout) -> _Lines:
    """Return a page's lines at true size, which is how a calibrated printer puts them on paper."""
    whole = _Lines([], [], [])
    for placement in page.side.placements:
        # The back of a folded piece is cut as the mirror image of its front.
        if placement.face != page.name and not placement.tile:
            continue
        own = CutLines.of(printout.piece_at(placement), back=placement.face == "back")
        placed = own.transformed(placement.matrix)
        lines = _Lines(edges_of(placed.folds), edges_of(placed.inner), edges_of([placed.outline]))
        if placement.tile:
            lines = _on_tile(lines, placement.box)
        elif hinge := _hinge_of(placement, page):
            lines = _unfolded(lines, placement.box, hinge)
        for gathered, edges in zip(whole, lines, strict=True):
            gathered.extend(edges)
    return whole


def _on_tile(lines: _Lines, tile: Box) -> _Lines:
    """Keep the lines that lie on a tile, and cut the tile out."""
    for bound in ((0, tile.x, 1), (0, tile.right, -1), (1, tile.y, 1), (1, tile.bottom, -1)):
        lines = _Lines(*(beyond(edges, *bound) for edges in lines))
    return lines._replace(outer=lines.outer + edges_of([outlines.rectangle(*tile)]))


def _hinge_of(placement: Placement, page: PlannedPage) -> Box | None:
    """Return the sheet's fold that runs along one side of a piece, as a box with no width or no height."""
    hinges = (Box(x, y, right - x, bottom - y) for x, y, right, bottom in page.side.folds)
    return next(filter(placement.box.contains, hinges), None)


def _unfolded(front: _Lines, box: Box, hinge: Box) -> _Lines:
    """Join a front and its mirror image into one outline, with a fold between them."""
    axis = 1 if hinge.width > hinge.height else 0
    level, along = hinge[axis], 1 - axis
    direction = 1 if box[axis] + box[axis + 2] / 2 > level else -1

    def at(point: Point, place: float) -> Point:
        return (point[0], place) if axis else (place, point[1])

    def mirrored(edges: list[Edge]) -> list[Edge]:
        return [tuple(at(point, 2 * level - point[axis]) for point in edge) for edge in edges]

    # A disc meets its back in one point. So the outline is opened ever farther from the fold, until the
    # opening is wide enough to hold, and its two ends are joined straight across.
    depth, outer, ends = _ON_FOLD, front.outer, list[Point]()
    while depth < box[axis + 2]:
        opening = level + direction * depth
        kept = beyond(front.outer, axis, opening, direction)
        loose = [end for edge in kept for end in (edge[0], edge[-1]) if abs(end[axis] - opening) < 1e-5]
        loose.sort(key=lambda end: end[along])
        if loose and loose[-1][along] - loose[0][along] >= min(_HINGE, hinge[along + 2] / 3):
            outer, ends = kept, loose
            break
        depth = min(depth * 1.2, depth + 0.1)
    if depth == _ON_FOLD:
        outer = [tuple(at(point, level) if point in ends else point for point in edge) for edge in outer]
    bridges: list[Edge] = [(end, at(end, 2 * level - end[axis])) for end in ends if depth > _ON_FOLD]
    folds: list[Edge] = [(at(a, level), at(b, level)) for a, b in zip(ends[::2], ends[1::2], strict=False)]
    return _Lines(
        front.folds + mirrored(front.folds) + folds,
        front.inner + mirrored(front.inner),
        outer + mirrored(outer) + bridges,
    )
