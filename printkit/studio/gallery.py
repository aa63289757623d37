"""Describes each distinct face for the page, with its source values and its findings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from printkit.files.reading import source_lines
from printkit.findings import (
    Finding,
    Origin,
    origin_of_finding,
)
from printkit.game.model import Edition
from printkit.game.plan import PlannedPiece
from printkit.papers import PAPERS, WHITE
from printkit.pieces.model import Piece
from printkit.printout.manifest import row_name
from printkit.proof.notes import unmarked
from printkit.proof.subjects import Subject, attach_findings, subjects_of
from printkit.proof.values import Values
from printkit.studio.pictures import Pictures
from printkit.wording import markup

Json = dict[str, Any]
Key = tuple[str, str]  # A key is a piece's label and seat.
Quoted = Mapping[Finding, Json]
_MOST_BESIDE = 5


def key_of(planned: PlannedPiece) -> Key:
    return planned.label, planned.seat.id if planned.seat else ""


def quote_findings(findings: Iterable[Finding]) -> dict[Finding, Json]:
    """Map each finding to its JSON, which quotes its line of source as the file reads now."""
    lines_of = cache(source_lines)
    return {found: _quote(found, lines_of) for found in findings}


def _quote(found: Finding, lines_of: Callable[[str], list[str]]) -> Json:
    origin = origin_of_finding(found) or Origin("")
    lines = lines_of(origin.file) if origin.line else []
    line = lines[found.line - 1] if found.line and found.line <= len(lines) else ""
    name = "/".join(Path(found.file or "").parts[-2:])
    place = (
        f"{name}, {origin.cell}"
        if origin.cell
        else ":".join(str(part) for part in (name, found.line) if part)
    )
    return {**found.to_dict(), "place": place, "source": line[:400]}


def errors_among(findings: Quoted) -> list[Json]:
    return [found for found in findings.values() if found["severity"] == "error"][:_MOST_BESIDE]


@dataclass(frozen=True)
class Exhibit:
    """An Exhibit is one distinct face in the page's gallery."""

    key: str
    # Each pair is a piece that prints the face, and whether the face is its back.
    faces: tuple[tuple[Key, bool], ...]
    is_stand_in: bool
    shown: Json
    values: list[Json]
    held: object  # This reference keeps the picture's source alive in Pictures.

    def as_stale(self, errors: Sequence[Json]) -> "Exhibit":
        """Return this exhibit marked as stale, with the errors that broke its files.

        The errors lose their boxes, which belong to another picture.
        """
        return replace(
            self, shown=self.shown | {"stale": True, "findings": [error | {"boxes": []} for error in errors]}
        )


def exhibits_of(
    game: Edition, pieces: Iterable[Piece], findings: Quoted, pictures: Pictures, *, on_white: bool
) -> list[Exhibit]:
    values = Values(game)
    subjects = subjects_of(pieces, values)
    if findings:
        attach_findings(subjects, findings, {})
    exhibits: dict[str, Exhibit] = {}
    for subject in subjects:
        key = _key(subject)
        if key in exhibits:  # A template may draw some seats or rows another way.
            key += "@" + "@".join(filter(None, key_of(subject.planned_pieces[0])))
        exhibits[key] = _exhibit(key, subject, values, findings, pictures, on_white)
    return list(exhibits.values())


def redrawn(
    old: Exhibit, game: Edition, piece: Piece, pictures: Pictures, *, on_white: bool
) -> Exhibit | None:
    """Return an exhibit with the new face of one of its pieces, unless either has an error to show."""
    for new in exhibits_of(game, [piece], {}, pictures, on_white=on_white):
        if new.faces[0] == old.faces[0] and not (piece.findings or old.shown["findings"]):
            looks = {name: new.shown[name] for name in ("picture", "width", "height", "words")}
            return replace(old, shown=old.shown | looks, values=new.values, held=new.held)
    return None


def keep_last_good(
    new: Sequence[Exhibit], old: Mapping[str, Exhibit], findings: Quoted
) -> dict[str, Exhibit]:
    """Return the new exhibits, but keep in its place each old one that an error has spoilt or removed."""
    good = {face: exhibit for exhibit in old.values() if not exhibit.is_stand_in for face in exhibit.faces}
    now: dict[str, Exhibit] = {}
    for exhibit in new:
        if exhibit.is_stand_in and (last := good.get(exhibit.faces[0])):
            now[last.key] = last.as_stale(exhibit.shown["findings"])
        else:
            now[exhibit.key] = exhibit
    drawn = {face for exhibit in new for face in exhibit.faces}
    errors = errors_among(findings)
    lost = {
        key
        for key, exhibit in old.items()
        if errors and not exhibit.is_stand_in and drawn.isdisjoint(exhibit.faces)
    }
    if not lost and not any(exhibit.is_stand_in for exhibit in new):
        return now
    return {key: exhibit.as_stale(errors) for key, exhibit in old.items() if key in lost or key in now} | now


def _key(subject: Subject) -> str:
    planned = subject.planned_pieces[0]
    seat = f"@{planned.seat.id}" if planned.seat and subject.by_seat_row else ""
    name = planned.component.name if subject.is_shared else planned.label
    return name + seat + ("#back" if subject.is_back else "")


def _exhibit(
    key: str, subject: Subject, values: Values, findings: Quoted, pictures: Pictures, on_white: bool
) -> Exhibit:
    planned, face = subject.planned_pieces[0], subject.face
    title = markup.plain(planned.component.title)
    names = [row_name(planned.row) or planned.id] if planned.row and not subject.is_shared else []
    names += [row_name(planned.seat.row) or planned.seat.id] if planned.seat and subject.by_seat_row else []
    # The page draws outlines of its own. A stand-in has nothing but its marks.
    picture, held = pictures.add(face.drawing if face.is_stand_in else unmarked(face))
    shown = {
        "key": key,
        "component": title,
        "name": " · ".join(names) or title,
        "back": subject.is_back,
        "picture": picture,
        "width": face.drawing.width,
        "height": face.drawing.height,
        "tint": PAPERS[WHITE if on_white else planned.paper].tint,
        "copies": sum(other.copies for other in subject.planned_pieces),
        "words": " ".join(dict.fromkeys(text.text for text in face.texts)),
        "findings": [findings[found] | {"boxes": boxes} for found, boxes in subject.findings.items()],
    }
    lines = [
        {
            "file": values.file_name(line.file),
            "line": own[0].origin.cell or line.line or 0,
            "flagged": line in subject.flagged,
            "values": pairs,
        }
        for line, own in subject.lines.items()
        if (pairs := [[".".join(value.names), value.typed] for value in own if not value.is_noise])
    ]
    faces = tuple((key_of(other), subject.is_back) for other in subject.planned_pieces)
    return Exhibit(key, faces, face.is_stand_in, shown, lines, held)
