"""Reports the cut and fold lines of a template that a person could not follow."""

from collections.abc import Iterable, Iterator

from printkit.codes import Code
from printkit.findings import Finding, Origin, Severity, finding
from printkit.geometry import Point, format_number, union
from printkit.graphics.cut_line import is_closed, is_on_piece, outer_lines
from printkit.graphics.display_list import Outline
from printkit.graphics.hit_test import contours_of, extent_of
from printkit.pieces.model import Piece

# Cuts that span less than this share of their page are more likely holes than the piece's edge.
_LEAST_SHARE = 0.2


def line_findings(pieces: Iterable[Piece]) -> list[Finding]:
    """Return one finding for each kind of fault in each template."""
    findings: dict[tuple[Origin | None, str], Finding] = {}
    for piece in pieces:
        template = piece.planned.template
        for severity, line, message, hint in _faults(piece):
            origins = (face.line_origins[line] for face in piece.faces if line in face.line_origins)
            origin = next(origins, template.origin)
            found = finding(severity, Code.CUT_LINE, f"{template} {message}", hint, origin)
            findings.setdefault((origin, hint), found)
    return list(findings.values())


def _faults(piece: Piece) -> Iterator[tuple[Severity, Outline, str, str]]:
    front = piece.front
    if not front.cuts:
        if piece.back and piece.back.cuts:
            hint = "mark the same line with data-cut on the front, from which a piece is cut"
            yield "warning", piece.back.cuts[0], f"has no cut line, though {piece.planned.back} has", hint
        return
    if not any(map(is_closed, parts := contours_of(front.cuts[0]))):
        start, end = _at(parts[0][0]), _at(parts[-1][-1])
        cause = f"is not closed: it starts at {start} and ends at {end}"
        if start == end:
            cause = "crosses itself, or goes around nothing"
        hint = "draw the piece's whole edge as one path that ends in Z; slits and holes go inside it"
        yield "error", front.cuts[0], f"has an outer cut line that {cause}", hint
        return
    extent, page = union(map(extent_of, front.cuts)), front.drawing.box
    if extent and extent.width * extent.height < _LEAST_SHARE * page.width * page.height:
        size = " x ".join(format_number(side, 1) for side in extent[2:])
        hint = "if that is a hole, mark the piece's edge with data-cut too; if not, make the page smaller"
        yield "warning", front.cuts[0], f"is cut down to {size} mm, far less than its page", hint
        return
    outer = outer_lines(front.cuts)
    for name, lines in (("slit", front.cuts), ("fold", front.folds)):
        for line in lines:
            points = (point for part in contours_of(line) for point in part)
            if stray := next((point for point in points if not is_on_piece(outer, point)), None):
                message = f"has a {name} that leaves the piece, and reaches {_at(stray)}"
                yield "warning", line, message, f"end the {name} on the outer cut line, or inside it"


def _at(point: Point) -> str:
    return f"({format_number(point[0], 1)}, {format_number(point[1], 1)}) mm"
