"""The quick path: drawing again only the pieces that a save has touched."""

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
    leaves: dict[str, FlatValue]
    # A piece's texts point at the lines of the catalogue as it was when the piece was drawn.
    pieces: dict[Key, tuple[Piece, Language]]

    @classmethod
    def by(cls, job: BuildResult) -> "ShownPieces":
        language = job.game.store.language
        return cls(
            job.game, flatten(job.game), {key_of(each.planned): (each, language) for each in job.pieces}
        )


class Redrawing:
    def __init__(
        self, last: ShownPieces | None, game: Edition, seating: Seating, spec: PrintSpec, files: set[Path]
    ) -> None:
        self.game, self.seating, self.spec = game, seating, spec
        self.report, self._leaves = Report(game.findings), flatten(game)
        self._planned = {
            key_of(each): each for each in plan_pieces(game, seating, self.report) if each.copies
        }
        self._pieces = (
            {key: each for key, each in last.pieces.items() if key in self._planned} if last else {}
        )
        is_stale = last and Staleness(last.game, last.leaves, game, self._leaves, files)
        self.wanted = [
            key
            for key in self._planned
            if not (is_stale and key in self._pieces) or is_stale(*self._pieces[key])
        ]

    def steps(self, first: str | None) -> Iterator[int]:
        """Draws the wanted pieces, those labelled `first` before the others, and counts them."""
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

    def so_far(self) -> ShownPieces:
        pieces = {
            key: (Piece(order, found[0].front, found[0].back), found[1])
            for key, order in self._planned.items()
            if (found := self._pieces.get(key))
        }
        return ShownPieces(self.game, self._leaves, pieces)
