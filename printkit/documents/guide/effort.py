"""Works out how much there is to print and cut, and estimates how long that takes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.documents.guide.cuts import cuts_of
from printkit.documents.guide.folding import strips_of
from printkit.game.plan import Seating
from printkit.graphics.hit_test import contours_of
from printkit.printout.model import Printout

# These times are in seconds. They are assumed and not measured, and docs/printing.md lists them.
_START, _LOAD, _PAGE = 300, 60, 15
_CUT, _STRAIGHT_METRE, _SHAPED_METRE = 5, 30, 90
_FOLD, _TILE, _PIECE = 45, 120, 1


class Needs(NamedTuple):
    """Needs tell the printouts that every copy has from those of seats that may stay empty."""

    always: Sequence[Printout]
    to_choose: Sequence[Sequence[Printout]] = ()  # Each of these is one seat's set, the longest first.
    chosen: int = 0

    @property
    def counted(self) -> list[Printout]:
        """Return the printouts that the totals count, which are enough for any choice of seats."""
        return [*self.always, *(printout for own in self.to_choose[: self.chosen] for printout in own)]


class Effort(NamedTuple):
    pieces: int
    cuts: int
    length: float  # This is the length of all the cuts, in millimetres.
    minutes: int


def needs_of(printouts: Sequence[Printout], seating: Seating) -> Needs:
    """Find the files to choose among. There are some if seats outnumber players, and share no file."""
    always: list[Printout] = []
    sets: dict[str, list[Printout]] = {}
    for printout in printouts:
        first, *others = {piece.planned.key.seat for piece, _ in printout.to_print}
        if others:
            return Needs(printouts)
        (always if first is None else sets.setdefault(first, [])).append(printout)
    if not seating.players < len(seating.seats) == len(sets):
        return Needs(printouts)
    return Needs(always, sorted(sets.values(), key=lambda own: -sheet_count(own)), seating.players)


def sheet_count(printouts: Sequence[Printout]) -> int:
    return sum(len(printout.sheets) for printout in printouts)


def effort_of(printouts: Sequence[Printout]) -> Effort:
    straight: list[float] = []
    shaped: list[float] = []
    pieces, seconds = 0, float(_START)
    for printout in printouts:
        seconds += _LOAD * (2 if printout.turning == "separate" else 1) + _PAGE * printout.page_count
        for piece, copies in printout.to_print:
            pieces += copies
            seconds += copies * (_PIECE + _FOLD * sum(len(contours_of(fold)) for fold in piece.front.folds))
        for sheet in printout.sheets:
            cuts = cuts_of(sheet.front, printout)
            straight += cuts.straight
            shaped += cuts.shaped
            seconds += _FOLD * len(strips_of(sheet.front, printout.page.gap))
            seconds += _TILE * sum(placement.tile is not None for placement in sheet.front.placements)
    count = len(straight) + len(shaped)
    seconds += _CUT * count + (_STRAIGHT_METRE * sum(straight) + _SHAPED_METRE * sum(shaped)) / 1000
    step = 5 if seconds < 3600 else 15
    return Effort(pieces, count, sum(straight) + sum(shaped), step * math.ceil(seconds / 60 / step))
