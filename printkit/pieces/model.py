"""A drawn piece, and its two sides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.findings import Finding
from printkit.game.plan import PlannedPiece
from printkit.geometry import Box
from printkit.graphics.digest import digest_of, hash_text
from printkit.graphics.display_list import Drawing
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
    slips: tuple[LegibilityWarning, ...] = ()  # the print checks' share of `problems`
    callouts: Mapping[str, Box] = field(default_factory=dict)
    pawn_places: tuple[PawnPlace, ...] = ()
    is_stand_in: bool = False  # nothing of it could be drawn

    @property
    def findings(self) -> list[Finding]:
        """Its own findings. Its legibility warnings are left out, since those are summed up over all pieces."""
        return [problem.finding for problem in self.problems[: len(self.problems) - len(self.slips)]]


@dataclass(frozen=True, eq=False)
class Piece:
    planned: PlannedPiece
    front: Face
    back: Face | None
    mismatches: tuple[Finding, ...] = ()  # These are about how its two faces fit together.

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def findings(self) -> list[Finding]:
        return [*(found for face in self.faces for found in face.findings), *self.mismatches]

    @property
    def digest(self) -> str:
        """A hash that changes whenever the piece looks different."""
        return hash_text("".join(digest_of(face.drawing) for face in self.faces))
