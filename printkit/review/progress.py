"""Lists what there is to check in a game, and how far each piece has got."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from printkit.editing.plain import Plain
from printkit.files.nodes import normalise_name
from printkit.findings import GameError, Report, UsageError, suggest
from printkit.game.model import Edition
from printkit.game.plan import plan_pieces, seat_players
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.review.changes import Difference, differences, language_of, sign_offs
from printkit.review.record import Entry, Kind, Record, ValueName, open_queries, record_of
from printkit.review.seen import TypedValues

# The values that no piece reads are checked under this name, table by table.
OTHER_VALUES = "other-values"
# A remark about no piece in particular is kept under this name.
WHOLE_GAME = "game"
State = Literal["unchecked", "changed", "checked"]


class Standing(NamedTuple):
    state: State
    signed: Entry | None
    differences: Sequence[Difference]


def name_of(piece: Piece) -> str:
    """Name a piece in a record. A seat is named only if its row changes the piece."""
    planned = piece.planned
    is_own = planned.seat and any("row" in face.seat_fields for face in piece.faces)
    return f"{planned.label}@{planned.seat.id}" if planned.seat and is_own else planned.label


def group_of(name: str) -> str:
    return name.partition("@")[0].partition("/")[0]


def names_over(name: str) -> list[str]:
    """Return a piece's name, and then the wider names that cover it."""
    return list(dict.fromkeys((name, name.partition("@")[0], group_of(name))))


@dataclass(frozen=True)
class Review:
    game: Edition
    pieces: Sequence[Piece]
    record: Record

    @classmethod
    def of(cls, game: Edition) -> "Review":
        """Draw every piece with its back, those that only an option prints too."""
        report, seating = Report(game.findings), seat_players(game, None, (), {})
        drawer = Drawer(game, seating)
        planned = plan_pieces(game, seating, report)
        pieces = [drawer.piece(piece, optional_backs=True) for piece in planned]
        drawer.memory.keep_faces()
        for piece in pieces:
            if piece.planned.copies and any(face.is_stand_in for face in piece.faces):
                report.add(*piece.findings)
        record = record_of(game, report)
        # Nobody could have seen the values that an error hides.
        if report.failed:
            raise GameError(found for found in report if found.severity == "error")
        return cls(game, [piece for piece in pieces if not piece.front.is_stand_in], record)

    def with_record(self, record: Record) -> "Review":
        """Return the review of the same pieces by a newer record."""
        newer = Review(self.game, self.pieces, record)
        vars(newer).update(values=self.values, to_check=self.to_check)
        return newer

    @cached_property
    def lang(self) -> str:
        return language_of(self.game)

    @cached_property
    def values(self) -> TypedValues:
        return TypedValues(self.game, translated=bool(self.lang))

    @cached_property
    def to_check(self) -> dict[str, dict[ValueName, Plain]]:
        """Map the name of each piece, and of each table's other values, to the values that it shows."""
        reads: dict[str, dict[str, object]] = {}
        for piece in self.pieces:
            for face in piece.faces:
                reads.setdefault(name_of(piece), {}).update(face.reads)
        shown = {name: self.values.under(paths) for name, paths in reads.items()}
        on_pieces = {name for values in shown.values() for name in values}
        for path in ("values", *(f"tables.{table}" for table in self.game.sources.tables)):
            rest = {name: value for name, value in self.values.under([path]).items() if name not in on_pieces}
            if rest := {name: value for name, value in rest.items() if value}:
                shown[f"{OTHER_VALUES}/{path.removeprefix('tables.')}"] = rest
        return shown

    @cached_property
    def _sign_offs(self) -> dict[str, list[Entry]]:
        return sign_offs(self.record.entries, self.values, self.lang)

    def _standings(self, name: str) -> Iterator[Standing]:
        shown = self.to_check.get(name, {})
        for entry in self._sign_offs.get(name, ()):
            found = list(differences(entry, self.values))
            unseen = (field for field, value in shown.items() if value and field not in entry.saw)
            found += (Difference(field, "", now) for field in unseen if (now := self.values.at(field)))
            yield Standing("changed" if found else "checked", entry, found)

    def standing(self, name: str, by: str = "") -> Standing:
        """Tell how far a piece has got, by everyone's sign-offs or by one person's."""
        standings = [
            standing
            for standing in self._standings(name)
            if standing.signed and normalise_name(by) in ("", normalise_name(standing.signed.by))
        ]
        checked = [standing for standing in standings if standing.state == "checked"]
        return (checked or standings or [Standing("unchecked", None, ())])[-1]

    def readers_of(self, name: str) -> list[str]:
        """Return those who have checked a piece as it is now."""
        return [signed.by for state, signed, _ in self._standings(name) if signed and state == "checked"]

    def comments_on(self, names: Iterable[str]) -> list[Entry]:
        """Return the remarks, queries and answers about some pieces or about their components."""
        wanted = {wider for name in names for wider in names_over(name)}
        found = (entry for entry in self.record.entries if entry.kind != "saw" and entry.piece in wanted)
        return list({entry.identity: entry for entry in found}.values())

    def named(self, only: Sequence[str]) -> list[str]:
        """Return names such as cards or cards/imp as the record spells them."""
        known = {normalise_name(wider): wider for name in self.to_check for wider in names_over(name)}
        for name in only:
            if normalise_name(name) not in known:
                within = [label for label in known.values() if label.endswith(f"/{name}")]
                hint = f"did you mean '{within[0]}'?" if within else suggest(name, known.values())
                raise UsageError(f"there is no piece or component '{name}'", hint)
        return [known[normalise_name(name)] for name in only]

    def chosen(self, only: Sequence[str]) -> list[str]:
        named = set(self.named(only))
        return [name for name in self.to_check if not named or not named.isdisjoint(names_over(name))]

    def sign_off(self, name: str, by: str) -> Entry:
        return Entry(name, "saw", by, date.today().isoformat(), self.lang, saw=self.to_check[name])

    def comment(self, name: str, kind: Kind, by: str, text: str) -> Iterator[Entry]:
        """Yield a remark or a query, or else an answer to each query that is open."""
        today = date.today().isoformat()
        if kind != "answer":
            yield Entry(name, kind, by, today, self.lang, text)
            return
        for query in open_queries(self.record.entries):
            if name in names_over(query.piece):
                yield Entry(query.piece, kind, by, today, query.lang, text, to=query.text)
