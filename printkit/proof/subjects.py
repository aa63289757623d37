"""Collects the distinct faces that a proof shows, and gives each the findings that belong to it."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from printkit.findings import Finding, Origin, origin_of_finding
from printkit.game.plan import PlannedPiece
from printkit.geometry import Box
from printkit.graphics.digest import digest_of
from printkit.pieces.model import Face, Piece
from printkit.proof.values import Value, Values
from printkit.svg.document import LocatedFinding
from printkit.wording import markup
from printkit.wording.text import Text

# A message may name a piece, as in cards/imp, or a value, as in planets.gas.energy.
_PATH = re.compile(r"[\w-]+(?:[./][\w-]+)+")


@dataclass(eq=False)
class Subject:
    """A Subject is one distinct face, with the source lines that it read and its findings."""

    face: Face
    is_back: bool
    planned_pieces: list[PlannedPiece]  # All these pieces print the face.
    lines: dict[Origin, list[Value]] = field(default_factory=dict)
    findings: dict[Finding, list[Box]] = field(default_factory=dict)
    flagged: set[Origin] = field(default_factory=set)
    problems: dict[LocatedFinding, None] = field(default_factory=dict)  # These come from every seat's paper.

    @property
    def is_shared(self) -> bool:
        """Say whether several different pieces print this face."""
        return len({planned.id for planned in self.planned_pieces}) > 1

    @property
    def by_seat_row(self) -> bool:
        return "row" in self.face.seat_fields


def subjects_of(pieces: Iterable[Piece], values: Values) -> list[Subject]:
    """Return the distinct faces by component. A back that several pieces share comes after those pieces."""
    subjects: dict[Hashable, Subject] = {}
    # A player's colour and symbol make no new design, so the first seat's face stands for all.
    first_faces: dict[Hashable, Face] = {}
    for piece in pieces:
        planned = piece.planned
        for is_back, face in ((False, piece.front), (True, piece.back)):
            if face is None:
                continue
            reads = frozenset(path for path in face.reads if not path.startswith("player."))
            seat = planned.seat.id if planned.seat and "row" in face.seat_fields else None
            kind = planned.component.name, is_back, reads, seat
            shown = first_faces.setdefault((kind, planned.id), face)
            key = kind, digest_of(shown.drawing) if is_back else id(shown.drawing)
            if key not in subjects:
                subjects[key] = Subject(shown, is_back, [], values.read_by(shown))
            subjects[key].planned_pieces.append(planned)
            subjects[key].problems.update(dict.fromkeys(face.problems))
    components = list(
        dict.fromkeys(subject.planned_pieces[0].component.name for subject in subjects.values())
    )
    return sorted(
        subjects.values(),
        key=lambda subject: (
            components.index(subject.planned_pieces[0].component.name),
            subject.is_back and subject.is_shared,
        ),
    )


def attach_findings(
    subjects: Sequence[Subject], findings: Iterable[Finding], passages: Mapping[Finding, Text | None]
) -> None:
    """Give each finding to the faces on which it arose, or else to those that read its line.

    `passages` has the text that a spelling finding is about.
    """
    arose: dict[Hashable, dict[Subject, list[Box]]] = {}
    readers: dict[Origin, list[Subject]] = {}
    for subject in subjects:
        for found, box in subject.problems:
            for key in (found, _cause(found)):
                arose.setdefault(key, {}).setdefault(subject, []).extend([box] if box else [])
        origins = [origin for path, origin in subject.face.reads.items() if not path.startswith("player.")]
        origins += [text.origin for text in subject.face.texts]
        for line in {*subject.lines, *(origin.whole_line for origin in origins)}:
            readers.setdefault(line, []).append(subject)
    for found in findings:
        passage = passages.get(found)
        origin = (passage and passage.origin) or origin_of_finding(found) or Origin("")
        # The report sums up in one finding what many faces show.
        owners = arose.get(found) or arose.get(_cause(found))
        if not owners and passage and not passage.path:
            owners = _boxes_printing(subjects, passage)
        if not owners:
            meant = _meant_by(found, origin, subjects, readers.get(origin.whole_line, []))
            owners = {subject: [] for subject in meant}
        for subject, boxes in owners.items():
            subject.findings[found] = boxes or list(_boxes(subject, origin))
            subject.flagged.add(origin.whole_line)


def _meant_by(
    found: Finding, origin: Origin, subjects: Sequence[Subject], readers: list[Subject]
) -> list[Subject]:
    """Return the faces that a finding names, or else those that read its line, or else those of its row."""
    names = set(_PATH.findall(found.message))
    if named := [
        subject for subject in subjects if subject.planned_pieces[0].label in names and not subject.is_back
    ]:
        return named
    starts = tuple(f"{start}{name}." for name in names for start in ("", "tables."))
    if readers or (
        starts and (readers := [s for s in subjects if any(f"{p}.".startswith(starts) for p in s.face.reads)])
    ):
        return readers
    rows = ((subject, subject.planned_pieces[0].row) for subject in subjects if not subject.is_shared)
    return [
        subject for subject, row in rows if row is not None and row.origin.whole_line == origin.whole_line
    ]


def _cause(found: Finding) -> Hashable:
    return found.code, found.file, found.line, found.column


def _boxes_printing(subjects: Sequence[Subject], passage: Text) -> dict[Subject, list[Box]]:
    """Find the boxes that print a template's passage, by searching for its words.

    Origins cannot be used, because words that stand beside a value bear that value's origin.
    """
    spans = (span.text.strip().casefold() for span in markup.parse(passage) if span.kind == "text")
    words = max(spans, key=len, default="")
    pattern = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")
    found = {
        subject: [text.box for text in subject.face.texts if words and pattern.search(text.text.casefold())]
        for subject in subjects
    }
    return {subject: boxes for subject, boxes in found.items() if boxes}


def _boxes(subject: Subject, origin: Origin) -> Iterator[Box]:
    """Yield the boxes of the texts that a finding at `origin` is about."""
    texts, values = subject.face.texts, subject.lines.get(origin.whole_line, [])
    column = origin.column or 0
    pointed = [
        value
        for value in values
        if (start := value.origin.column or 0) <= column < start + max(value.origin.length, 1)
        and not value.is_noise
    ]
    if not pointed:
        # The finding is about the whole line, unless it points at a value that this face does not read.
        if all(column <= (value.origin.column or 0) for value in values if not value.is_noise):
            yield from (text.box for text in texts if text.origin.whole_line == origin.whole_line)
        return
    for value in pointed:
        if own := [text.box for text in texts if text.origin == value.origin]:
            yield from own
        elif value.printed:
            # A figure carries no origin, so it is marked only where no other text could be meant.
            figure = re.compile(rf"(?<![\w.,–−])\+?{re.escape(value.printed)}(?![\w–]|[.,]\d)")
            alone = [text for text in texts if figure.fullmatch(text.text.strip())]
            if len(holders := alone or [text for text in texts if figure.search(text.text)]) == 1:
                yield holders[0].box
