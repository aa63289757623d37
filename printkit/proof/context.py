"""Gathers what a proofreader wants beside a piece: its reference, its errata and its review so far."""

from collections.abc import Iterable, Sequence

from printkit.documents.errata import errata_rows, pieces_named_by
from printkit.findings import Fault, Finding, Report
from printkit.game.model import Edition
from printkit.graphics.bitmaps import Photo
from printkit.pieces.model import Piece
from printkit.proof.subjects import Subject
from printkit.review.progress import Review, name_of, names_over
from printkit.review.record import record_of
from printkit.review.references import ReferencePage, reference_for
from printkit.tables.records import Row


class Context:
    def __init__(self, game: Edition, pieces: Sequence[Piece]) -> None:
        self.game, self.pieces = game, pieces
        self.review = Review(game, pieces, record_of(game, Report()))
        self._names = {piece.planned.key: name_of(piece) for piece in pieces}
        self._references: dict[str, ReferencePage] = {}
        self._photos: dict[ReferencePage, Photo] = {}
        self._faults = Report()
        for piece in pieces:
            name = self._names[piece.planned.key]
            try:
                if page := reference_for(self.review.record.references, name, piece.planned):
                    self._references[name] = page
            except Fault as fault:
                self._warn(fault)

    def _warn(self, fault: Fault) -> None:
        """A reference is only an aid, so a faulty one stops nothing."""
        self._faults.warning(fault.code, fault.message, fault.hint, fault.origin)

    @property
    def findings(self) -> list[Finding]:
        for name in self._references:
            self.reference(name)
        return list(self._faults)

    def name(self, subject: Subject) -> str | None:
        """Return the piece that a face stands for. A back, or a face that several share, stands for none."""
        return None if subject.is_back or subject.is_shared else self._names[subject.planned_pieces[0].key]

    def reference_page(self, name: str | None) -> ReferencePage | None:
        return self._references.get(name or "")

    def reference(self, name: str | None) -> Photo | None:
        if (page := self.reference_page(name)) is None:
            return None
        try:
            if page not in self._photos:
                self._photos[page] = page.photo()
                self._photos[page].bitmap(10, 10)
        except Fault as fault:
            self._warn(fault.at(page.origin))
            self._photos.pop(page, None)
        return self._photos.get(page)

    def errata(self, names: Iterable[str]) -> list[Row]:
        return errata_about(self.review, names)


def errata_about(review: Review, names: Iterable[str]) -> list[Row]:
    """Return the errata that name one of these pieces or its component, or that one of them cites."""
    names = list(names)
    wanted = {wider for name in names for wider in names_over(name)}
    texts = "".join(str(value) for name in names for value in review.to_check[name].values())
    rows = errata_rows(review.game)
    return [row for row in rows if f"[^{row.id}]" in texts or not wanted.isdisjoint(pieces_named_by(row))]
