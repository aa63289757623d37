"""Typesets the proof's findings and lines of source, and marks findings on its pictures."""

import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from printkit.documents.errata import COLUMNS, cell_text
from printkit.documents.layout.blocks import Block, framed, side_by_side, stacked
from printkit.documents.layout.columns import ColumnEntry
from printkit.documents.layout.verbatim import verbatim
from printkit.findings import Fault, Finding, origin_of_finding
from printkit.game.model import Edition
from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.digest import describe_items
from printkit.graphics.display_list import Colour, Drawing, Item, Picture, Shape, Stroke
from printkit.graphics.labels import label_style
from printkit.pieces.draft_marks import with_error_marks
from printkit.pieces.model import Face
from printkit.proof.context import Context
from printkit.proof.subjects import Subject
from printkit.proof.values import Value, Values, split_shared_path
from printkit.text.line_breaks import TextStyle
from printkit.wording import markup

GREY = Colour(0.38, 0.38, 0.38)
INKS = {"error": Colour(0.8, 0, 0.1), "warning": Colour(0.72, 0.38, 0), "note": Colour(0.1, 0.35, 0.7)}
_HIGHLIGHT = Colour(1, 0.93, 0.6)
_NARROW = "Fira Sans Condensed"
VALUE, NAME = label_style(8, family=_NARROW), label_style(7, family=_NARROW, colour=GREY)
_ROW, _FILE = label_style(7, 700, _NARROW, GREY), label_style(7, 700, _NARROW)
_MESSAGE, _NUMBER = label_style(8.5), label_style(7, 700, _NARROW, Colour(1, 1, 1))
_BADGE = 3.8
_INDENT = 6.5
# Longer texts are cut into entries of about this many letters, since an entry cannot span columns.
_LONGEST = 700


def badge(number: int, found: Finding) -> tuple[Block, float]:
    """Return a finding's number badge and its width. An error's badge is square, to show without colour."""
    width, radius = max(_BADGE, 1.4 * len(str(number)) + 1), 0.3 if found.severity == "error" else _BADGE / 2
    shape = Shape(outlines.rectangle(0, 0, width, _BADGE, radius, radius), INKS[found.severity])
    digits = verbatim(width, (str(number), _NUMBER), align=0.5)
    return Block((shape, digits.at(0, (_BADGE - digits.height) / 2)), _BADGE), width


@dataclass
class ProofNotes:
    game: Edition
    values: Values
    context: Context
    numbers: Mapping[Finding, int]

    def of(self, subject: Subject, width: float) -> list[ColumnEntry]:
        findings = sorted(subject.findings, key=self.numbers.__getitem__)
        return [
            *(ColumnEntry(self.finding(found, width)) for found in findings),
            *map(ColumnEntry, self.review_of(subject, width)),
            *self._lines(subject, width),
        ]

    def review_of(self, subject: Subject, width: float) -> Iterator[Block]:
        """Yield who has checked a piece, what people have said about it, and its errata."""
        if (name := self.context.name(subject)) is None:
            return
        say, review = self.game.store.say, self.context.review

        def note(lead: str, words: str = "") -> Block:
            parts = (f"{markup.plain(lead)}  ", _FILE), (truncate(words), VALUE)
            return stacked([verbatim(width, *parts), Block(height=0.8)])

        state, signed, _ = review.standing(name)
        if signed:
            lead = say("Checked") if state == "checked" else say("Changed since it was checked")
            yield note(lead, ", ".join(filter(None, (signed.by, signed.date))))
        kinds = {"remark": say("Remark"), "query": say("Query"), "answer": say("Answer")}
        for entry in review.comments_on([name]):
            yield note(kinds[entry.kind], f"{entry.text} ({entry.by})")
        for row in self.context.errata([name]):
            with suppress(Fault):  # A faulty erratum has a finding of its own.
                about, published, printed = (markup.plain(cell_text(row, key)) for key in COLUMNS[:3])
                yield stacked(
                    [
                        verbatim(width, (f"{markup.plain(say('Erratum'))}  ", _FILE), (about, _ROW)),
                        verbatim(
                            width,
                            (f"{markup.plain(say('As published'))}  ", NAME),
                            (truncate(published), VALUE),
                        ),
                        verbatim(
                            width,
                            (f"{markup.plain(say('In this edition'))}  ", NAME),
                            (truncate(printed), VALUE),
                        ),
                        Block(height=0.8),
                    ]
                )

    def reference(self, subject: Subject, width: float, height: float) -> Block | None:
        """Return a piece's reference, as large as fits."""
        if (photo := self.context.reference(self.context.name(subject))) is None:
            return None
        scale = min(width / photo.width, height / photo.height)
        box = Box(0, 0, photo.width * scale, photo.height * scale)
        return framed(Drawing((Picture(photo.bitmap(box.width, box.height), box),), box.width, box.height), 1)

    def finding(self, found: Finding, width: float) -> Block:
        say, width = self.game.store.say, width - _INDENT
        severity = {"error": say("Error"), "warning": say("Warning"), "note": say("Note")}[found.severity]
        origin = origin_of_finding(found)
        place = self.values.file_name(origin.file) if origin else ""
        if origin and origin.line:
            place = ":".join(filter(None, (place, str(origin.line))))
        where = " · ".join(filter(None, (place, found.code)))
        heading = f"{markup.plain(severity)}  ", label_style(8.5, 700, colour=INKS[found.severity])
        words = [
            verbatim(width, heading, (truncate(found.message), _MESSAGE)),
            verbatim(width, (truncate(found.hint), VALUE)),
            verbatim(width, (where, NAME)),
            Block(height=1.5),
        ]
        return side_by_side([(0, badge(self.numbers[found], found)[0]), (_INDENT, stacked(words))])

    def _lines(self, subject: Subject, width: float) -> Iterator[ColumnEntry]:
        titles: dict[str, Block] = {}
        row = subject.planned_pieces[0].row
        for origin, read in subject.lines.items():
            file, line, flagged = origin.file, origin.line or 0, origin in subject.flagged
            values = [value for value in read if not value.is_noise] or (read if flagged else [])
            if not values:
                continue
            if file not in titles:
                name = verbatim(width, (self.values.file_name(file), _FILE))
                titles[file] = stacked([Block(height=0.8), name])
            number = verbatim(_INDENT - 1.5, (str(line), NAME), align=1)
            for parts in _paragraphs(values, None if row is None else row.id):
                words = verbatim(width - _INDENT, *parts)
                items: tuple[Item, ...] = (number.at(0, 0.3), words.at(_INDENT, 0))
                if flagged:
                    items = (Shape(outlines.rectangle(0, 0, width, words.height), _HIGHLIGHT), *items)
                yield ColumnEntry(Block(items, words.height + 0.15), titles[file])

    def picture(self, subject: Subject, scale: float) -> Block:
        drawing = unmarked(subject.face)
        page = Box(0, 0, drawing.width * scale, drawing.height * scale)
        at_box: dict[Box | None, list[Finding]] = {}
        for found in sorted(subject.findings, key=self.numbers.__getitem__):
            for box in subject.findings[found]:
                scaled = Box(*(length * scale for length in box))
                at_box.setdefault(_clip(scaled.grown(0.6), page), []).append(found)
            if not subject.findings[found]:
                at_box.setdefault(None, []).append(found)
        block = framed(drawing, scale)
        marks = [item for box, findings in at_box.items() for item in self._marks(box, findings, page)]
        return Block((*block.items, *marks), block.height)

    def _marks(self, box: Box | None, findings: list[Finding], page: Box) -> Iterator[Item]:
        """Outline a box and put the badges on its top edge. With no box, they go in the picture's corner."""
        badges = [badge(self.numbers[found], found) for found in dict.fromkeys(findings)]
        x, y = 0.0, 0.0
        if box:
            ink = next(ink for kind, ink in INKS.items() if any(found.severity == kind for found in findings))
            yield Shape(outlines.rectangle(*box, 0.6, 0.6), stroke=Stroke(ink, 0.35))
            x = max(min(box.x, page.width - sum(width + 0.4 for _, width in badges)), 0)
            y = box.y - _BADGE if box.y >= _BADGE else min(box.bottom, page.height - _BADGE)
        for block, width in badges:
            if x and x + width > page.width:
                x, y = 0, y + _BADGE + 0.4
            yield block.at(x, y)
            x += width + 0.4


def truncate(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def _paragraphs(values: list[Value], own_row: str | None) -> Iterator[list[tuple[str, TextStyle]]]:
    shared, pairs = split_shared_path(values, own_row)
    parts, length = [(f"{shared}  ", _ROW)] if shared else [], 0
    for name, typed in pairs:
        stretches = [typed]
        if len(typed) > _LONGEST or typed.count("\n") > 10:
            stretches = [stretch for line in typed.split("\n") for stretch in textwrap.wrap(line, _LONGEST)]
        for index, stretch in enumerate(stretches):
            if length and (index or length + len(stretch) > _LONGEST):
                yield parts
                parts, length = [], 0
            gap = "   " if length else ""
            parts += [("" if index else f"{gap}{name}\xa0", NAME), (stretch, VALUE)]
            length += len(name) + len(stretch)
    yield parts


def _clip(box: Box, page: Box) -> Box:
    """Clip a box to the page, so that a text that runs off the piece is marked as far as the edge."""
    x, y = min(max(box.x, 0), page.width - 1), min(max(box.y, 0), page.height - 1)
    return Box(x, y, max(min(box.right, page.width) - x, 1), max(min(box.bottom, page.height) - y, 1))


def unmarked(face: Face) -> Drawing:
    """Return a face's drawing without the draft marks, which would hide the words to be proofread."""
    drawing = face.drawing
    marks = with_error_marks(replace(drawing, items=()), face.problems).items if face.problems else ()
    if marks and describe_items(drawing.items[-len(marks) :]) == describe_items(marks):
        return replace(drawing, items=drawing.items[: -len(marks)])
    return drawing
