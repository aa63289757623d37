"""Holds the faces that need not be drawn again: those of this build, and those kept from an earlier one."""

from collections.abc import Hashable
from typing import NamedTuple

from printkit import cache
from printkit.dependencies import Kept
from printkit.findings import Origin
from printkit.game.answers import Answers
from printkit.game.plan import PlannedPiece, Seat
from printkit.graphics.keeping import REDUCERS
from printkit.pieces.model import Face
from printkit.wording.text import Text


class DrawnFace(NamedTuple):
    """A drawn face has what it took to draw, which counts towards the limits of every build that uses it."""

    face: Face
    named_at: Origin | None  # The template is named here, which is where a stand-in may place its error.
    steps: int
    elements: int


class KnownFaces:
    """These are the faces that one template gives for one component. They share one entry of the cache."""

    def __init__(self, key: object, answers: Answers) -> None:
        self._key, self._answers = key, answers
        self._earlier: dict[Hashable, Kept[DrawnFace]] = cache.fetch(key) or {}
        self._used: dict[Hashable, Kept[DrawnFace]] = {}
        self._shared: dict[tuple[str | None, Seat | None], Kept[DrawnFace]] = {}
        self._has_news = False

    def of_this_build(self, planned: PlannedPiece) -> Kept[DrawnFace] | None:
        """Return the face of this piece, or of another that differs in nothing that the face read."""
        for row in (_row_of(planned), None):
            for seat in (planned.seat, None):
                if known := self._shared.get((row, seat)):
                    return known
        return None

    def of_earlier_build(self, planned: PlannedPiece, template: Text) -> Kept[DrawnFace] | None:
        kept = self._earlier.get(_slot_of(planned))
        if kept is None or (kept.value.face.is_stand_in and kept.value.named_at != template.origin):
            return None
        return kept if self._answers.hold(kept) else None

    def add(self, planned: PlannedPiece, kept: Kept[DrawnFace]) -> None:
        row = _row_of(planned) if ("name", "row") in kept.answers else None
        self._shared[row, planned.seat if kept.value.face.seat_fields else None] = kept
        self._used[slot := _slot_of(planned)] = kept
        self._has_news |= kept is not self._earlier.get(slot)

    def keep(self) -> None:
        if self._has_news:
            cache.keep(self._key, self._used, REDUCERS)
            self._earlier, self._has_news = dict(self._used), False


def _row_of(planned: PlannedPiece) -> str | None:
    return None if planned.row is None else planned.row.path


def _slot_of(planned: PlannedPiece) -> Hashable:
    return _row_of(planned), planned.seat and planned.seat.number
