"""Describes a drawn piece and its two faces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from printkit.findings import Finding, Origin
from printkit.game.plan import PlannedPiece
from printkit.geometry import IDENTITY, Box
from printkit.graphics import outlines
from printkit.graphics.cut_line import contour
from printkit.graphics.digest import digest_of, hash_text
from printkit.graphics.display_list import BLACK, Clip, Colour, Drawing, Group, Outline, Shape, Stamp, Stroke
from printkit.legibility.warnings import LegibilityWarning
from printkit.rules.survey import PawnPlace
from printkit.svg.document import LocatedFinding, TextBox
from printkit.tables.records import Reads


@dataclass(frozen=True)
class Face:
    drawing: Drawing
    reads: Reads
    texts: tuple[TextBox, ...] = ()
    keep_whole: tuple[Box, ...] = ()
    problems: tuple[LocatedFinding, ...] = ()
    legibility_warnings: tuple[
        LegibilityWarning, ...
    ] = ()  # These warnings are also the last entries of `problems`.
    callouts: Mapping[str, Box] = field(default_factory=dict)
    pawn_places: tuple[PawnPlace, ...] = ()
    # These are the template's own cut lines, the outermost first, and its fold lines. Both are in mm.
    cuts: tuple[Outline, ...] = ()
    folds: tuple[Outline, ...] = ()
    line_origins: Mapping[Outline, Origin] = field(default_factory=dict)
    is_stand_in: bool = False  # A stand-in replaces a face that could not be drawn at all.
    seat_fields: frozenset[str] = frozenset()  # The face read these fields of `player`.
    shared_findings: tuple[Finding, ...] = ()  # These are about the files and pieces that the face shows.

    @property
    def cut_out(self) -> Drawing:
        """Return the face as it looks once cut out: on its own paper, with a line around its edge."""
        return _cut_out(self.drawing, self.cuts)

    @property
    def findings(self) -> list[Finding]:
        """Return the face's findings without its legibility warnings, which are summed up over all pieces."""
        own_count = len(self.problems) - len(self.legibility_warnings)
        return [located.finding for located in self.problems[:own_count]]


@lru_cache(maxsize=64)
def _cut_out(drawing: Drawing, cuts: tuple[Outline, ...]) -> Drawing:
    edges = cuts or (outlines.rectangle(*drawing.box),)
    stroke = Stroke(BLACK, 0.3 + max(drawing.width, drawing.height) / 300)
    stamp = Stamp(drawing, IDENTITY)
    art = Group((stamp,), clip=Clip(cuts[0])) if cuts else stamp
    items = (Shape(edges[0], Colour(1, 1, 1)), art, *(Shape(edge, stroke=stroke) for edge in edges))
    return Drawing(items, drawing.width, drawing.height)


@dataclass(frozen=True, eq=False)
class Piece:
    planned: PlannedPiece
    front: Face
    back: Face | None
    mismatches: tuple[Finding, ...] = ()  # These findings are about how the two faces fit together.

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def findings(self) -> list[Finding]:
        return [*(found for face in self.faces for found in face.findings), *self.mismatches]

    @property
    def digest(self) -> str:
        """Return a hash that changes whenever the piece looks different."""
        lines = [f"cut {line.data}" for line in self.front.cuts] + [line.data for line in self.front.folds]
        return hash_text("".join([*(digest_of(face.drawing) for face in self.faces), *lines]))

    @property
    def outline(self) -> Outline:
        """Return the line along which the piece is cut out, in the coordinates of its front."""
        component = self.planned.component
        if self.front.cuts:
            return self.front.cuts[0]
        return contour(component.shape, component.corner, self.front.drawing.box)
