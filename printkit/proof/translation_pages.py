"""Lays out the proof of a translation: each piece beside its original, with its texts in both languages."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printkit.documents.layout.blocks import Block, Flow, framed, rule, side_by_side, stacked
from printkit.documents.layout.verbatim import verbatim
from printkit.findings import Origin
from printkit.game.plan import PlannedPiece
from printkit.graphics.display_list import Colour, Stroke
from printkit.graphics.labels import label_style
from printkit.pieces.model import Face
from printkit.proof.notes import GREY, INKS, NAME, ProofNotes, truncate, unmarked
from printkit.proof.piece_pages import COLUMN, GUTTER, HEADINGS, SPACE, PiecePages, name_of
from printkit.proof.subjects import Subject
from printkit.wording import markup

_SOURCE, _TRANSLATION = label_style(8, colour=GREY), label_style(8)
_STATE = label_style(7, 700, colour=INKS["warning"])
_RULE = Stroke(Colour(0.75, 0.75, 0.75), 0.1)
_NARROWEST = COLUMN - 8  # The texts beside the pictures need at least this width.


class Wording(NamedTuple):
    source: str
    translation: str
    origin: Origin | None  # This is the catalogue entry's origin, or else the source text's.
    is_fuzzy: bool = False


class Original(NamedTuple):
    """An Original is a face in the game's own language, with the texts on it."""

    face: Face
    wordings: Sequence[Wording]


# This function takes a planned piece, and whether its back is meant.
Originals = Callable[[PlannedPiece, bool], Original]


class ComparedPages(PiecePages):
    def __init__(self, flow: Flow, notes: ProofNotes, originals: Originals) -> None:
        super().__init__(flow, notes)
        self.originals, self.half = originals, (flow.width - GUTTER) / 2

    def add_subjects(self, subjects: Sequence[Subject]) -> None:
        listed: set[Wording] = set()
        for subject in subjects:
            face, wordings = self.originals(subject.planned_pieces[0], subject.is_back)
            self._add_pair(
                subject, Original(face, [wording for wording in wordings if wording not in listed])
            )
            listed.update(wordings)

    def _should_stack(self, subject: Subject) -> bool:
        """Say whether the two pictures can be larger one above the other than side by side."""
        width, height = subject.face.drawing.box[2:]
        if width <= self.half:
            return False
        return self._fitting_scale(width, height, 1, 2) > 1.25 * self._fitting_scale(width, height, 2, 1)

    def _fitting_scale(self, width: float, height: float, across: int, down: int) -> float:
        room = self.flow.area.height - HEADINGS - 8
        return min((self.half if across > 1 else self.flow.width) / width, room / down / height) + 1e-6

    def scale(self, subject: Subject) -> float:
        grid = (1, 2) if self._should_stack(subject) else (2, 1)
        fitting = self._fitting_scale(subject.face.drawing.width, subject.face.drawing.height, *grid)
        return min(super().scale(subject), math.floor(fitting * 100) / 100 or fitting)

    def _add_pair(self, subject: Subject, original: Original) -> None:
        flow, scale = self.flow, self.scale(subject)
        pictures = framed(unmarked(original.face), scale), self.notes.picture(subject, scale)
        step, stacks = subject.face.drawing.width * scale + GUTTER, self._should_stack(subject)
        pair = stacked(pictures, GUTTER) if stacks else side_by_side([(0, pictures[0]), (step, pictures[1])])
        indent, rows = step if stacks else 2 * step, []
        beside, words = flow.width - indent, None
        if beside >= _NARROWEST:
            words = stacked([self.caption(subject, beside), *self._rows(subject, original, beside)], 0.8)
        if words and words.height <= max(1.3 * pair.height, flow.area.height / 2):
            flow.add(side_by_side([(0, pair), (indent, words)]), SPACE)
        else:
            rows = list(self._rows(subject, original, flow.width))
            flow.add(stacked([self.caption(subject, flow.width), pair, Block()], 0.8), SPACE)
        self.page_of[subject] = flow.page
        continued = self.game.store.say("{piece}, continued", piece=name_of(subject, self.game))
        for row in rows:
            if row.height > flow.room(0.8):
                flow.new_page()
                flow.add(verbatim(flow.width, (markup.plain(continued), label_style(9, 700))))
            flow.add(row, 0.8)
        if reference := self._reference(subject, flow.width, pictures[1].height):
            flow.add(reference, SPACE)

    def _rows(self, subject: Subject, original: Original, width: float) -> Iterator[Block]:
        for found in sorted(subject.findings, key=self.notes.numbers.__getitem__):
            yield self.notes.finding(found, width)
        yield from self.notes.review_of(subject, width)
        for wording in original.wordings:
            yield stacked([rule(width, _RULE), self._wording(wording, width)], 0.6)

    def _wording(self, wording: Wording, width: float) -> Block:
        say, origin, is_wide = self.game.store.say, wording.origin, width > 2 * _NARROWEST
        place = (
            f"{self.notes.values.file_name(origin.file).rpartition('/')[2]}:{origin.line}" if origin else ""
        )
        state = "" if wording.translation else say("No translation")
        state = say("Needs work") if wording.is_fuzzy else state
        column_width = (width - GUTTER) / 2 if is_wide else width
        source = verbatim(column_width, (truncate(wording.source), _SOURCE))
        translation = verbatim(
            column_width,
            (state and f"{markup.plain(state)}  ", _STATE),
            (wording.translation and f"{truncate(wording.translation)}  ", _TRANSLATION),
            (place, NAME),
        )
        return (
            side_by_side([(0, source), (column_width + GUTTER, translation)])
            if is_wide
            else stacked([source, translation])
        )
