"""Describes each distinct face for the page, with its source values and its findings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from printkit.codes import Code
from printkit.files.reading import source_lines
from printkit.findings import (
    Finding,
    Origin,
    display_path,
    origin_of_finding,
)
from printkit.game.model import Edition
from printkit.game.plan import PlannedPiece
from printkit.papers import PAPERS, WHITE
from printkit.pieces.model import Face, Piece
from printkit.printout.manifest import row_name
from printkit.proof.notes import unmarked
from printkit.proof.subjects import Subject, attach_findings, subjects_of
from printkit.proof.values import Values
from printkit.studio.pictures import Pictures
from printkit.wording import markup
from printkit.wording.text import Text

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
    return {**found.to_dict(), "place": place_of(origin), "source": line[:400]}


def place_of(origin: Origin) -> str:
    name = "/".join(Path(display_path(origin.file)).parts[-2:])
    return (
        f"{name}, {origin.cell}"
        if origin.cell
        else ":".join(str(part) for part in (name, origin.line) if part)
    )


def errors_among(findings: Quoted) -> list[Json]:
    return [found for found in findings.values() if found["severity"] == "error"][:_MOST_BESIDE]


@dataclass(frozen=True)
class Exhibit:
    """An Exhibit is one distinct face in the page's gallery."""

    key: str
    # Each pair is a piece that prints the face, and whether the face is its back.
    faces: tuple[tuple[Key, bool], ...]
    planned: PlannedPiece
    face: Face
    shown: Json
    values: list[Json]
    held: object  # This reference keeps the picture's source alive in Pictures.

    @property
    def is_stand_in(self) -> bool:
        return self.face.is_stand_in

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
        attach_findings(subjects, findings, _sources_of(findings, game, subjects))
    exhibits: dict[str, Exhibit] = {}
    for subject in subjects:
        key = _key(subject)
        if key in exhibits:  # A template may draw some seats or rows another way.
            key += "@" + "@".join(filter(None, key_of(subject.planned_pieces[0])))
        exhibits[key] = _exhibit(key, subject, values, findings, pictures, on_white)
    return list(exhibits.values())


def _sources_of(
    findings: Iterable[Finding], game: Edition, subjects: Sequence[Subject]
) -> dict[Finding, Text]:
    """Map each finding in a catalogue to its source text, which a piece prints in place of a faulty one."""
    lines = {origin.whole_line: found for found in findings if (origin := origin_of_finding(found))}
    sources: dict[Finding, Text] = {}
    for (context, source), entry in game.store.language.catalogue.items():
        if entry.text.origin and (found := lines.get(entry.text.origin.whole_line)):
            path = f"tables.{context.replace('/', '.')}"
            read = next(
                (subject.face.reads[path] for subject in subjects if path in subject.face.reads), None
            )
            sources |= {found: Text(source, read, path)} if read else {}
    return sources


def redrawn(
    old: Exhibit, game: Edition, piece: Piece, pictures: Pictures, *, on_white: bool
) -> Exhibit | None:
    """Return an exhibit with the new face of one of its pieces, unless either has an error to show."""
    had_error = any(found["severity"] == "error" for found in old.shown["findings"])
    for new in exhibits_of(game, [piece], {}, pictures, on_white=on_white):
        if new.faces[0] == old.faces[0] and not (piece.findings or had_error):
            looks = {name: new.shown[name] for name in ("picture", "width", "height", "words")}
            return replace(old, shown=old.shown | looks, values=new.values, held=new.held, face=new.face)
    return None


def keep_last_good(
    new: Sequence[Exhibit],
    old: Mapping[str, Exhibit],
    findings: Quoted,
    of_reading: Iterable[Finding],
    *,
    is_whole: bool,
) -> dict[str, Exhibit]:
    """Return the new exhibits, but keep in its place each old one that an error has spoilt or removed.

    `of_reading` has the findings from reading the game. Until `is_whole`, some pieces are not yet drawn.
    """
    good = {face: exhibit for exhibit in old.values() if not exhibit.is_stand_in for face in exhibit.faces}
    unread = errors_among({found: findings[found] for found in of_reading if found in findings})
    now: dict[str, Exhibit] = {}
    is_spoilt = False
    for exhibit in new:
        last = good.get(exhibit.faces[0])
        has_changed = last is not None and last.shown["picture"] != exhibit.shown["picture"]
        if last and has_changed and (errors := _spoilers(exhibit) or unread):
            now[last.key], is_spoilt = last.as_stale(errors), True
        else:
            now[exhibit.key] = exhibit
    drawn = {face for exhibit in new for face in exhibit.faces}
    # An editor may empty a file for a moment as it saves, which is no reason to lose one's place.
    blank = [
        found
        for found in findings.values()
        if found["code"] == Code.EMPTY_TABLE.value and not found["source"]
    ]
    errors = errors_among(findings) or blank
    lost = {
        key: exhibit.as_stale(errors) if errors else exhibit
        for key, exhibit in old.items()
        if (errors or not is_whole) and not exhibit.is_stand_in and drawn.isdisjoint(exhibit.faces)
    }
    if not lost and not is_spoilt:
        return now
    return {key: exhibit for key, exhibit in old.items() if key in lost or key in now} | lost | now


def _spoilers(exhibit: Exhibit) -> list[Json]:
    """Return a face's errors, unless it only overflows: that is best seen on the new picture."""
    codes = {found.code for found in exhibit.face.findings if found.severity == "error"}
    errors = [found for found in exhibit.shown["findings"] if found["severity"] == "error"]
    return errors if exhibit.is_stand_in or codes - {Code.OVERFLOW.value} else []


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
        "label": planned.component.name if subject.is_shared else planned.label,
        "labels": list(dict.fromkeys(other.label for other in subject.planned_pieces)),
        "seat": planned.seat.id if planned.seat and subject.by_seat_row else None,
        "table": planned.component.each,
        "isNumbered": planned.component.each in values.game.sources.numbered,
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
        for line, on_line in subject.lines.items()
        # In a workbook each value has a cell of its own.
        for own in ([on_line] if line.sheet is None else [[value] for value in on_line])
        if (pairs := [[".".join(value.names), value.typed] for value in own if not value.is_noise])
    ]
    faces = tuple((key_of(other), subject.is_back) for other in subject.planned_pieces)
    return Exhibit(key, faces, planned, face, shown, lines, held)
