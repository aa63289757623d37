"""Gives the lines along which one face of a piece is cut and folded."""

from typing import NamedTuple

from printkit.geometry import Matrix
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Outline, Shape, Stroke
from printkit.pieces.model import Piece

# Laser drivers and the programs of cutting machines choose the tool by a line's colour.
CUT_COLOUR, FOLD_COLOUR = Colour(1, 0, 0), Colour(0, 0, 1)


class CutLines(NamedTuple):
    outline: Outline
    inner: tuple[Outline, ...]  # These are slits and holes.
    folds: tuple[Outline, ...]

    @classmethod
    def of(cls, piece: Piece, *, back: bool = False) -> "CutLines":
        """Return a face's lines. One cut goes through both faces, so the back has the front's, mirrored."""
        front = cls(piece.outline, piece.front.cuts[1:], piece.front.folds)
        return front.transformed((-1, 0, 0, 1, piece.front.drawing.width, 0)) if back else front

    def transformed(self, matrix: Matrix) -> "CutLines":
        inner, folds = (tuple(outlines.transformed(line, matrix) for line in lines) for lines in self[1:])
        return CutLines(outlines.transformed(self.outline, matrix), inner, folds)

    @property
    def data(self) -> str:
        """Return a text that is equal for equal lines."""
        return "|".join(outlines.joined(lines).data for lines in ([self.outline], self.inner, self.folds))

    @property
    def silhouette(self) -> Outline:
        """Return the outline with its holes, to fill by the even-odd rule. A slit removes no paper."""
        parts = (part for line in self.inner for part in _subpaths(line))
        holes = [part for part in parts if part.commands[-1] == "Z" or part.numbers[:2] == part.numbers[-2:]]
        return outlines.joined([self.outline, *holes])

    def shapes(self, cut: Colour, fold: Colour) -> tuple[Shape, ...]:
        """Draw the cuts solid and the folds dashed."""
        return (
            *(Shape(line, stroke=Stroke(fold, 0.2, dashes=(2, 1))) for line in self.folds),
            *(Shape(line, stroke=Stroke(cut, 0.2)) for line in (*self.inner, self.outline)),
        )


def _subpaths(outline: Outline) -> list[Outline]:
    parts: list[list[Outline]] = []
    for command, numbers in outline.segments():
        if command == "M":
            parts.append([])
        parts[-1].append(Outline(command, numbers))
    return [outlines.joined(part) for part in parts]
