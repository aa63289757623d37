"""Redraws only the pieces that a save has touched, which is quicker than a build."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.findings import Finding, Report
from printkit.game.model import Edition
from printkit.game.plan import Seating, plan_pieces
from printkit.game.value_paths import FlatValue, flatten
from printkit.papers import WHITE
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.pipeline.results import BuildResult
from printkit.print_spec import PrintSpec
from printkit.rules.waivers import Waivers
from printkit.studio.gallery import Key, key_of
from printkit.studio.staleness import Staleness
from printkit.wording.language import Language


class ShownPieces(NamedTuple):
    game: Edition
    flat_values: dict[str, FlatValue]
    # A piece's texts point at the lines of the catalogue as it was when the piece was drawn.
    pieces: dict[Key, tuple[Piece, Language]]

    @classmethod
    def from_build(cls, build: BuildResult) -> "ShownPieces":
        language = build.game.store.language
        return cls(
            build.game,
            flatten(build.game),
            {key_of(piece.planned): (piece, language) for piece in build.pieces},
        )


class Redrawing:
    def __init__(
        self, last: ShownPieces | None, game: Edition, seating: Seating, spec: PrintSpec, files: set[Path]
    ) -> None:
        self.game, self.seating, self.spec = game, seating, spec
        self.report, self._flat_values = Report(game.findings), flatten(game)
        self._planned = {
            key_of(planned): planned for planned in plan_pieces(game, seating, self.report) if planned.copies
        }
        self._pieces = (
            {key: shown for key, shown in last.pieces.items() if key in self._planned} if last else {}
        )
        is_stale = last and Staleness(last.game, last.flat_values, game, self._flat_values, files)
        self.wanted = [
            key
            for key in self._planned
            if not (is_stale and key in self._pieces) or is_stale(*self._pieces[key])
        ]

    def steps(self, first: str | None) -> Iterator[int]:
        """Draw the wanted pieces, starting with those labelled `first`, and yield the count after each."""
        spec, language = self.spec, self.game.store.language
        drawer = Drawer(self.game, self.seating, in_ink=spec.stock == WHITE, ink=spec.ink)
        for_all_seats: dict[str, Piece] = {}
        for done, key in enumerate(sorted(self.wanted, key=lambda key: key[0] != first), 1):
            piece = for_all_seats.get(key[0]) or drawer.piece(self._planned[key], optional_backs=spec.backs)
            # The gallery shows the first seat's piece alone, unless seats have rows of their own.
            if not any(face and "player.row" in face.reads for face in (piece.front, piece.back)):
                for_all_seats[key[0]] = piece
            self._pieces[key] = piece, language
            # Legibility warnings are summed up over the whole game, so they wait for the build.
            self.report.add(*drawer.findings, *piece.findings)
            yield done

    @property
    def findings(self) -> list[Finding]:
        return Waivers(self.game).unwaived(self.report)

    def shown_pieces(self) -> ShownPieces:
        pieces = {}
        for key, planned in self._planned.items():
            if key in self._pieces:
                piece, language = self._pieces[key]
                pieces[key] = Piece(planned, piece.front, piece.back), language
        return ShownPieces(self.game, self._flat_values, pieces)
