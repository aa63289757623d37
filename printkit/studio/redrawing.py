"""Draws the pieces after a save, ahead of the whole build. The cache spares those that did not change."""

from collections.abc import Mapping

from printkit.findings import Finding, Report
from printkit.game.model import Edition
from printkit.game.plan import Seating, plan_pieces
from printkit.papers import WHITE
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.print_spec import PrintSpec
from printkit.rules.waivers import Waivers
from printkit.studio.gallery import Key, key_of


class Redrawing:
    def __init__(self, last: Mapping[Key, Piece], game: Edition, seating: Seating, spec: PrintSpec) -> None:
        self.game, self._backs, self._report = game, spec.backs, Report(game.findings)
        self.drawer = Drawer(game, seating, in_ink=spec.stock == WHITE, ink=spec.ink, dpi=spec.dpi)
        planned_pieces = plan_pieces(game, seating, self._report)
        self.planned = {key_of(planned): planned for planned in planned_pieces if planned.copies}
        self._pieces = dict(last)

    def draw(self, key: Key) -> Piece:
        piece = self._pieces[key] = self.drawer.piece(self.planned[key], optional_backs=self._backs)
        # Legibility warnings are summed up over the whole game, so they wait for the build.
        self._report.add(*piece.findings)
        return piece

    @property
    def findings(self) -> list[Finding]:
        return Waivers(self.game).unwaived(Report([*self._report, *self.drawer.findings]))

    @property
    def pieces(self) -> dict[Key, Piece]:
        """Return every piece that has a picture. One that is not yet redrawn has its last."""
        return {
            key: Piece(planned, piece.front, piece.back)
            for key, planned in self.planned.items()
            if (piece := self._pieces.get(key))
        }
