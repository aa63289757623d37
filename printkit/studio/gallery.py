"""Each distinct face as the page shows it, with its source values and its findings."""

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
from printkit.printout.manifest import name_of
from printkit.proof.notes import unmarked
from printkit.proof.subjects import Subject, attach, subjects_of
from printkit.proof.values import Values
from printkit.studio.pictures import Pictures
from printkit.wording import markup

Json = dict[str, Any]
Key = tuple[str, str]  # a piece's label and seat
Quoted = Mapping[Finding, Json]
_MOST_BESIDE = 5


def key_of(order: PlannedPiece) -> Key:
    return order.label, order.seat.id if order.seat else ""


def quoted(findings: Iterable[Finding]) -> dict[Finding, Json]:
    """Each with its line of source, as that reads now."""
    lines_of = cache(source_lines)
    return {each: _quote(each, lines_of) for each in findings}


def _quote(found: Finding, lines_of: Callable[[str], list[str]]) -> Json:
    origin = origin_of_finding(found) or Origin("")
    lines = lines_of(origin.file) if origin.line else []
    line = lines[found.line - 1] if found.line and found.line <= len(lines) else ""
    name = "/".join(Path(found.file or "").parts[-2:])
    place = (
        f"{name}, {origin.cell}"
        if origin.cell
        else ":".join(str(each) for each in (name, found.line) if each)
    )
    return {**found.to_dict(), "place": place, "source": line[:400]}


def errors_among(findings: Quoted) -> list[Json]:
    return [each for each in findings.values() if each["severity"] == "error"][:_MOST_BESIDE]


@dataclass(frozen=True)
class Exhibit:
    key: str
    faces: tuple[tuple[Key, bool], ...]  # the pieces that print it, and whether as their back
    is_stand_in: bool
    shown: Json
    values: list[Json]
    held: object  # its picture's source

    def kept_despite(self, errors: Sequence[Json]) -> "Exhibit":
        """The last good picture, while its files are broken. Their boxes belong to another picture."""
        return replace(
            self, shown=self.shown | {"stale": True, "findings": [e | {"boxes": []} for e in errors]}
        )


def exhibits_of(
    game: Edition, pieces: Iterable[Piece], findings: Quoted, pictures: Pictures, *, on_white: bool
) -> list[Exhibit]:
    values = Values(game)
    subjects = subjects_of(pieces, values)
    if findings:
        attach(subjects, findings, {})
    exhibits: dict[str, Exhibit] = {}
    for subject in subjects:
        key = _key(subject)
        if key in exhibits:  # a template that draws some seats or rows another way
            key += "@" + "@".join(filter(None, key_of(subject.orders[0])))
        exhibits[key] = _exhibit(key, subject, values, findings, pictures, on_white)
    return list(exhibits.values())


def or_last_good(new: Sequence[Exhibit], old: Mapping[str, Exhibit], findings: Quoted) -> dict[str, Exhibit]:
    """What an error has spoilt, or has made vanish, stays as it was and where it was."""
    good = {face: each for each in old.values() if not each.is_stand_in for face in each.faces}
    chosen = [
        last.kept_despite(each.shown["findings"])
        if each.is_stand_in and (last := good.get(each.faces[0]))
        else each
        for each in new
    ]
    now = {each.key: each for each in chosen}
    drawn = {face for each in new for face in each.faces}
    errors = errors_among(findings)
    lost = {
        key for key, each in old.items() if errors and not each.is_stand_in and drawn.isdisjoint(each.faces)
    }
    if not lost and not any(each.is_stand_in for each in new):
        return now
    return {key: each.kept_despite(errors) for key, each in old.items() if key in lost or key in now} | now


def _is_shared(subject: Subject) -> bool:
    return len({each.id for each in subject.orders}) > 1


def _key(subject: Subject) -> str:
    order = subject.orders[0]
    seat = f"@{order.seat.id}" if order.seat and subject.by_seat_row else ""
    return (order.component.name if _is_shared(subject) else order.label) + seat + "#back" * subject.is_back


def _exhibit(
    key: str, subject: Subject, values: Values, findings: Quoted, pictures: Pictures, on_white: bool
) -> Exhibit:
    order, face = subject.orders[0], subject.face
    title = markup.plain(order.component.title)
    names = [name_of(order.row) or order.id] if order.row and not _is_shared(subject) else []
    names += [name_of(order.seat.row) or order.seat.id] if order.seat and subject.by_seat_row else []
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
        "tint": PAPERS[WHITE if on_white else order.paper].tint,
        "copies": sum(each.copies for each in subject.orders),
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
        if (pairs := [[".".join(each.names), each.typed] for each in own if not each.is_noise])
    ]
    faces = tuple((key_of(each), subject.is_back) for each in subject.orders)
    return Exhibit(key, faces, face.is_stand_in, shown, lines, held)
