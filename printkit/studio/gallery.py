"""Each distinct face as the page shows it, with its source values and its findings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.cli.terminal import source_lines
from printkit.documents.proof_subjects import Subject, attach, subjects_of
from printkit.documents.proof_values import Values
from printkit.draw.pieces import Face, Piece
from printkit.findings import Finding
from printkit.game import markup
from printkit.game.cell_names import cell_of
from printkit.game.model import Edition
from printkit.papers import PAPERS
from printkit.studio.pictures import Pictures
from printkit.write.manifest import name_of

Json = dict[str, Any]


@dataclass(frozen=True)
class Exhibit:
    key: str
    order: tuple[str, str]  # the label and the seat of the piece that it is drawn for
    template: str
    face: Face
    shown: Json
    values: list[Json]
    findings: tuple[Finding, ...]
    held: object  # its picture's source

    def kept_despite(self, errors: Sequence[Finding]) -> "Exhibit":
        """The last good picture, while its files are broken."""
        notes = [finding_json(each) for each in errors[:5]]
        return replace(self, shown=self.shown | {"stale": True, "findings": notes}, findings=tuple(errors))


def exhibits_of(
    game: Edition, pieces: Iterable[Piece], findings: Iterable[Finding], pictures: Pictures
) -> list[Exhibit]:
    values = Values(game)
    subjects = subjects_of(pieces, values)
    attach(subjects, findings, {})
    return [_exhibit(each, values, pictures) for each in subjects]


def _exhibit(subject: Subject, values: Values, pictures: Pictures) -> Exhibit:
    order, face = subject.orders[0], subject.face
    seat = order.seat if subject.by_seat_row else None
    is_shared = len({each.id for each in subject.orders}) > 1
    key = (
        (order.component.name if is_shared else order.label)
        + (f"@{seat.id}" if seat else "")
        + "#back" * subject.is_back
    )
    title = markup.plain(order.component.title)
    names = [name_of(order.row) or order.id] if order.row and not is_shared else []
    names += [name_of(seat.row) or seat.id] if seat else []
    picture, held = pictures.add(face.drawing)
    shown = {
        "key": key,
        "component": title,
        "name": " · ".join(names) or title,
        "back": subject.is_back,
        "picture": picture,
        "width": face.drawing.width,
        "height": face.drawing.height,
        "paper": order.paper,
        "tint": PAPERS[order.paper].tint,
        "copies": sum(each.copies for each in subject.orders),
        "words": " ".join(dict.fromkeys(text.text for text in face.texts)),
        "findings": [finding_json(found) | {"boxes": boxes} for found, boxes in subject.findings.items()],
    }
    lines = [
        {
            "file": values.file_name(file),
            "line": cell_of(file, line, own[0].origin.column) or line,
            "flagged": (file, line) in subject.flagged,
            "values": [[".".join(each.names), each.typed] for each in own if not each.is_noise],
        }
        for (file, line), own in subject.lines.items()
    ]
    template = str(order.component.back if subject.is_back else order.component.template)
    drawn_for = order.label, order.seat.id if order.seat else ""
    return Exhibit(
        key,
        drawn_for,
        template,
        face,
        shown,
        [each for each in lines if each["values"]],
        tuple(subject.findings),
        held,
    )


def finding_json(found: Finding) -> Json:
    lines = source_lines(found.file) if found.file and found.line else []
    line = lines[found.line - 1] if found.line and found.line <= len(lines) else ""
    place = cell_of(found.file, found.line, found.column) or found.line
    name = "/".join(Path(found.file or "").parts[-2:])
    return {
        **found.to_dict(),
        "place": ":".join(str(each) for each in (name, place) if each),
        "source": line[:400],
    }
