"""Lays out the proof's pages of pieces, where each picture stands with its findings and values."""

import math
from collections import deque
from collections.abc import Sequence

from printkit.documents.guide.inventory import size_in_words
from printkit.documents.layout.blocks import GAP, Block, Flow, side_by_side, stacked
from printkit.documents.layout.columns import add_columns, column, level, whole_column
from printkit.documents.layout.verbatim import replace_missing_glyphs, verbatim
from printkit.game.model import Edition
from printkit.geometry import TOLERANCE
from printkit.graphics.labels import label_style
from printkit.proof.notes import NAME, ProofNotes
from printkit.proof.subjects import Subject
from printkit.wording import markup

COLUMN, GUTTER = 63.0, 2.5
SPACE = 3.0  # This space parts a picture from its words, and one piece from the next.
_SMALL = 46.0  # A small piece, such as a marker, is enlarged to this size.
_SLIM = 15.0  # A strip lower than this is enlarged too.
HEADINGS = 22.0  # A heading and a caption take this much height.
_NAME = label_style(9, 700)


def name_of(subject: Subject, game: Edition) -> str:
    planned = subject.planned_pieces[0]
    parts = [planned.component.name if subject.is_shared else planned.label]
    parts += [planned.seat.id] if planned.seat and subject.by_seat_row else []
    parts += [markup.plain(game.store.say("back"))] if subject.is_back else []
    return " · ".join(parts)


class PiecePages:
    def __init__(self, flow: Flow, notes: ProofNotes) -> None:
        self.flow, self.notes, self.game = flow, notes, notes.game
        self.columns = max(int((flow.width + GUTTER + TOLERANCE) / (COLUMN + GUTTER)), 1)
        self.step = (flow.width + GUTTER) / self.columns
        self.page_of: dict[Subject, int] = {}

    def add_component(self, subjects: Sequence[Subject]) -> None:
        title = markup.plain(subjects[0].planned_pieces[0].component.title)
        self.flow.heading(
            markup.escape(replace_missing_glyphs(title)) or subjects[0].planned_pieces[0].component.name
        )
        self.add_subjects(subjects)

    def add_subjects(self, subjects: Sequence[Subject]) -> None:
        widest = max(subject.face.drawing.width * self.scale(subject) for subject in subjects)
        count = max(self.columns * 2 // 3, 1) if widest <= _SMALL + TOLERANCE else self.columns
        step = (self.flow.width + GUTTER) / count
        context = self.notes.context
        has_references = any(context.reference(context.name(subject)) for subject in subjects)
        if widest > step - GUTTER + TOLERANCE or has_references:
            count = 1
        for start in range(0, len(subjects), count):
            row = subjects[start : start + count]
            cells = [self._cell(subject, step - GUTTER) for subject in row] if count > 1 else []
            # Two rows must share a page, or pieces one below the other waste less.
            if cells and max(cell.height for cell in cells) <= (self.flow.area.height - SPACE) / 2:
                self.flow.add(side_by_side([(index * step, cell) for index, cell in enumerate(cells)]), SPACE)
                self.page_of.update(dict.fromkeys(row, self.flow.page))
            else:
                for subject in row:
                    self._add_alone(subject)

    def scale(self, subject: Subject) -> float:
        width, height = subject.face.drawing.box[2:]
        fitting = min(self.flow.width / width, (self.flow.area.height - HEADINGS) / height) + 1e-6
        if fitting < 1:
            return math.floor(fitting * 100) / 100 or fitting
        if height < _SLIM and width > _SMALL:
            return min(math.floor(2 * fitting) / 2, 2)
        return min(max(math.floor(2 * _SMALL / max(width, height)) / 2, 1), 4)

    def caption(self, subject: Subject, width: float) -> Block:
        say = self.game.store.say
        total = sum(planned.copies for planned in subject.planned_pieces)
        seats = len({planned.seat for planned in subject.planned_pieces})
        if seats > 1 and total % seats == 0:
            copies = say("{count} for each player", count=total // seats)
        else:
            copies = say("{count} {count|copy|copies}", count=total)
        size = markup.plain(size_in_words(self.game, *subject.face.drawing.box[2:]))
        scale = self.scale(subject)
        shown = (
            say("true size")
            if scale == 1
            else say("shown at {scale}", scale=self.game.store.language.percent(scale))
        )
        facts = f"{size} · {markup.plain(shown)} · {markup.plain(copies)}"
        return stacked(
            [verbatim(width, (name_of(subject, self.game), _NAME)), verbatim(width, (facts, NAME))]
        )

    def _cell(self, subject: Subject, width: float) -> Block:
        """Lay out a piece that shares its row with others."""
        scale = self.scale(subject)
        picture, indent = self.notes.picture(subject, scale), subject.face.drawing.width * scale + SPACE
        if width - indent >= _SMALL - SPACE:
            notes = whole_column(self.notes.of(subject, width - indent))
            return side_by_side(
                [(0, picture), (indent, stacked([self.caption(subject, width - indent), notes], 0.5))]
            )
        notes = whole_column(self.notes.of(subject, width - 1))
        return stacked([self.caption(subject, width), picture, notes], 0.8)

    def _reference(self, subject: Subject, beside: float, height: float) -> Block | None:
        """Return a piece's reference: for the room beside it, or else for the page's width."""
        flow, page = self.flow, self.notes.context.reference_page(self.notes.context.name(subject))
        most = flow.area.height - HEADINGS
        if beside < self.step - GUTTER - 1:
            return self.notes.reference(subject, flow.width, most)
        # A PDF's page is mostly a whole sheet of pieces, which needs more room than one piece.
        is_sheet = page is not None and page.path.suffix.lower() == ".pdf"
        return self.notes.reference(subject, beside, 0.7 * most if is_sheet else max(height, _SMALL))

    def _add_alone(self, subject: Subject) -> None:
        """Give a piece its own row. Its notes start beside the picture if they can, and run on below."""
        flow, scale = self.flow, self.scale(subject)
        picture, indent = self.notes.picture(subject, scale), subject.face.drawing.width * scale + SPACE
        width, beside = self.step - GUTTER - 1, flow.width - indent
        entries = deque(self.notes.of(subject, width))
        reference = self._reference(subject, beside, picture.height)
        if reference and beside >= width:
            block = stacked(
                [self.caption(subject, flow.width), side_by_side([(0, picture), (indent, reference)])], 0.8
            )
        elif beside < width:
            block = stacked([self.caption(subject, flow.width), picture], 0.8)
        else:
            caption = self.caption(subject, beside)
            room, count = picture.height - caption.height - 1, int(beside / width)
            words = whole_column(self.notes.of(subject, beside))
            if words.height <= max(room, flow.area.height / 4):
                entries.clear()
            else:
                # A few lines more are better beside the picture than alone below it.
                if (needed := level(entries, count, 1.3 * room)) < 1.3 * room:
                    room = needed
                words = side_by_side([(i * beside / count, column(entries, room)) for i in range(count)])
            block = side_by_side([(0, picture), (indent, stacked([caption, words], 1))])
        # Notes that would fit on one page with their picture are not parted from it.
        below = sum(entry.block.height for entry in entries) / self.columns * 1.15 + 4 * GAP if entries else 0
        if flow.room(SPACE) < block.height + below < flow.area.height:
            flow.new_page()
        flow.add(block, SPACE)
        self.page_of[subject] = flow.page
        if reference and beside < width:
            flow.add(reference, SPACE)
        continued = self.game.store.say("{piece}, continued", piece=name_of(subject, self.game))
        add_columns(
            flow, entries, self.columns, self.step, verbatim(flow.width, (markup.plain(continued), _NAME))
        )
