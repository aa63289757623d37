"""The quick path: drawing again only the pieces that a save has touched."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit.check.waivers import Waivers
from printkit.draw.pieces import Drawer, Piece
from printkit.findings import Report
from printkit.game.flat import Leaf, flatten
from printkit.game.language import Language
from printkit.game.model import Edition
from printkit.game.plan import Order, Party, orders
from printkit.job import Job
from printkit.papers import WHITE
from printkit.settings import Settings
from printkit.studio.gallery import Key, key_of
from printkit.studio.staleness import Staleness


class Drawn(NamedTuple):
    game: Edition
    leaves: dict[str, Leaf]
    # A piece's texts point at the lines of the catalogue as it was when the piece was drawn.
    pieces: dict[Key, tuple[Piece, Language]]

    @classmethod
    def by(cls, job: Job) -> "Drawn":
        language = job.game.store.language
        return cls(job.game, flatten(job.game), {key_of(each.order): (each, language) for each in job.pieces})


class _QuickDrawer(Drawer):
    def piece(self, order: Order, *, optional_backs: bool = False) -> Piece:
        """Without summing up its slips, which would draw the whole game. The build does that."""
        return self._piece(order, optional_backs)


class Redrawing:
    def __init__(
        self, last: Drawn | None, game: Edition, party: Party, settings: Settings, files: set[Path]
    ) -> None:
        self.game, self.party, self.settings = game, party, settings
        self.report, self._leaves = Report(game.findings), flatten(game)
        self._planned = {key_of(each): each for each in orders(game, party, self.report) if each.copies}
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
        settings, language = self.settings, self.game.store.language
        drawer = _QuickDrawer(
            self.game, self.party, self.report, in_ink=settings.stock == WHITE, ink=settings.ink
        )
        for_all_seats: dict[str, Piece] = {}
        for done, key in enumerate(sorted(self.wanted, key=lambda key: key[0] != first), 1):
            piece = for_all_seats.get(key[0]) or drawer.piece(
                self._planned[key], optional_backs=settings.backs
            )
            # The gallery shows the first seat's piece alone, unless seats have rows of their own.
            if not any(face and "player.row" in face.reads for face in (piece.front, piece.back)):
                for_all_seats[key[0]] = piece
            self._pieces[key] = piece, language
            yield done

    def so_far(self) -> Drawn:
        Waivers(self.game).sift(self.report)
        pieces = {
            key: (Piece(order, found[0].front, found[0].back), found[1])
            for key, order in self._planned.items()
            if (found := self._pieces.get(key))
        }
        return Drawn(self.game, self._leaves, pieces)
