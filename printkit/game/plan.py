"""Plans what to print: who sits where, which options hold, and how many copies of each piece that makes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle, islice
from string import ascii_lowercase
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Report, UsageError, suggest
from printkit.game.definition import copies_in, require_count
from printkit.game.model import PLAYER_PAPER, Choosing, Component, Edition
from printkit.papers import PAPERS, WHITE, paper_named
from printkit.tables.records import Record, Row
from printkit.tables.values import untyped
from printkit.wording.text import Text

_SHAPES = (
    "circle triangle square rhombus star plus-thick heart moon-waning-crescent hexagon flash clover water"
)
_SYMBOLS = [f"mdi-{name}" for name in _SHAPES.split()] + [
    f"mdi-alpha-{letter}-box" for letter in ascii_lowercase
]


@dataclass(frozen=True)
class Seat:
    number: int
    id: str
    paper: str
    symbol: str
    row: Row | None


@dataclass(frozen=True)
class Seating:
    """A Seating holds the players, seats and options that a copy of the game is printed for."""

    players: int
    seats: tuple[Seat, ...]
    options: Record


class PieceKey(NamedTuple):
    """A PieceKey tells a piece from every other, and stays the same between two loads of a game."""

    component: str
    id: str
    seat: str | None


@dataclass(frozen=True)
class PlannedPiece:
    """A PlannedPiece is one piece with the number of copies to print."""

    component: Component
    row: Row | None
    seat: Seat | None
    copies: int
    template: Text
    back: Text | None = None
    folds_back: bool = False  # Its optional back prints even without --backs, and is then folded.

    @property
    def id(self) -> str:
        return self.component.name if self.row is None else self.row.id

    @property
    def key(self) -> PieceKey:
        return PieceKey(self.component.name, self.id, self.seat.id if self.seat else None)

    @property
    def label(self) -> str:
        return self.component.name if self.row is None else f"{self.component.name}/{self.row.id}"

    @property
    def paper(self) -> str:
        return self.seat.paper if self.seat else self.component.paper


def seat_players(
    game: Edition, players: int | None, papers: Sequence[str] | Mapping[str, str], options: Mapping[str, str]
) -> Seating:
    rows = list(game.tables[game.seats]) if game.seats else []
    ids = (
        [row.id for row in rows] if game.seats else [str(number) for number in range(1, game.players[-1] + 1)]
    )
    if players is None:
        players = min(len(papers), game.players[-1]) if papers else game.players[-1]
        if isinstance(papers, Mapping):  # Naming one seat selects that seat, and does not make a solo game.
            players = max(players, game.players[0])
    if players not in game.players:
        least, most = game.players[0], game.players[-1]
        allowed = f"{least} to {most}" if least < most else str(most)
        raise UsageError(
            f"{game.title} is for {allowed} players, not {players}", "set --players or name more --papers"
        )
    if isinstance(papers, Mapping) and papers:
        chosen = {_seat_id(seat, ids): _require_paper(colour) for seat, colour in papers.items()}
        if len(chosen) < len(papers):
            raise UsageError("--papers names one seat twice")
    else:
        # Seats that are rows are sets to choose among, so all print unless colours are named.
        count = (len(papers) or len(ids)) if game.seats else players
        if papers and len(papers) < players:
            hint = "name one for each player; a colour may be repeated"
            raise UsageError(f"{players} players need {players} papers, not {len(papers)}: {hint}")
        spare = [name for name in PAPERS if name != WHITE and name not in game.papers]
        colours = chain([_require_paper(name) for name in papers or game.papers], cycle(spare or PAPERS))
        chosen = dict(zip(ids, islice(colours, count), strict=False))
    symbols = [*game.symbols, *_SYMBOLS]
    seats = tuple(
        Seat(index + 1, seat, chosen[seat], symbols[index % len(symbols)], rows[index] if rows else None)
        for index, seat in enumerate(ids)
        if seat in chosen
    )
    return Seating(players, seats, _chosen_options(game, options))


def _seat_id(name: str, ids: list[str]) -> str:
    by_name = {str(number): seat for number, seat in enumerate(ids, 1)}
    by_name |= {normalise_name(seat): seat for seat in ids}
    if normalise_name(str(name)) in by_name:
        return by_name[normalise_name(str(name))]
    raise UsageError(f"there is no seat '{name}'", suggest(name, ids))


def _require_paper(name: str) -> str:
    paper = paper_named(name)
    if paper is None:
        raise UsageError(f"'{name}' is not a paper colour", suggest(name, PAPERS))
    return paper


def _chosen_options(game: Edition, given: Mapping[str, str]) -> Record:
    for name, choice in given.items():
        if name not in game.options:
            raise UsageError(f"{game.title} has no option '{name}'", suggest(name, game.options))
        if choice not in game.options[name].choices:
            raise UsageError(
                f"the option '{name}' cannot be '{choice}'", suggest("", game.options[name].choices)
            )
    origin = game.definition.origins["options"]
    record = Record(game.store, "options", origin)
    for name, option in game.options.items():
        record.put(name, untyped(Text(given.get(name, option.default))), origin)
    return record


def plan_pieces(game: Edition, seating: Seating, report: Report) -> list[PlannedPiece]:
    """Return every piece of the whole game, in the order of its components, seats and rows."""
    planned: list[PlannedPiece] = []
    total = 0
    for component in game.components.values():
        pieces = list(_pieces_by_row(game, seating, component, report))
        for seat in seating.seats if component.paper == PLAYER_PAPER else (None,):
            planned += [replace(piece, seat=seat) for piece in pieces] if seat else pieces
            total += sum(piece.copies for piece in pieces)
        if total > limits.PIECES:
            message = f"{component.name} brings the game to {total:,} pieces"
            report.error(
                Code.LIMIT, message, f"print at most {limits.PIECES:,}: check its copies", component.origin
            )
            return []
    return planned


def rows_of(game: Edition, seating: Seating, component: Component) -> list[Row | None]:
    """Return the rows for which a component has a piece. One without a table has a piece for None."""
    rows: list[Row | None] = list(game.tables[component.each]) if component.each else [None]
    if (where := component.where) is None:
        return rows
    # A field that only other rows have has no value, but an `if` may test it.
    test = Text(f"true if ({where}) else false", where.origin)
    return [row for row in rows if _evaluate(game, seating, test, row)]


def _evaluate(game: Edition, seating: Seating, expression: Text, row: Row | None) -> object:
    names = {} if row is None else {"row": row}
    return game.sandbox.evaluate(expression, players=seating.players, options=seating.options, **names)


def piece_for(
    game: Edition, seating: Seating, component: Component, row: Row | None, copies: int
) -> PlannedPiece:
    def chosen(template: Text | None) -> Text | None:
        if not isinstance(template, Choosing):
            return template
        name = _evaluate(game, seating, template, row)
        if not isinstance(name, str | None):
            hint = "make it give a file's name, as in row.kind ~ '.svg'"
            raise Fault(Code.WRONG_TYPE, "this expression gives no text", hint, template.origin)
        # The row is the likelier place of a misspelt name, since it is written more often.
        origin = getattr(name, "origin", None) or (row.origin if row else template.origin)
        return Text(name, origin) if name else None

    if (front := chosen(component.template)) is None:
        label = component.name if row is None else f"{component.name}/{row.id}"
        hint = "give every row a template, or leave some out with 'where:'"
        raise Fault(
            Code.MISSING_FIELD, f"{label} has no template", hint, row.origin if row else component.origin
        )
    folded_if = component.back_folded_if
    folds_back = folded_if is not None and bool(_evaluate(game, seating, folded_if, row))
    return PlannedPiece(component, row, None, copies, front, chosen(component.back), folds_back)


def _pieces_by_row(
    game: Edition, seating: Seating, component: Component, report: Report
) -> Iterator[PlannedPiece]:
    try:
        rows = rows_of(game, seating, component)
    except Fault as fault:
        report.add(fault.finding())
        return
    if not rows and component.where and game.tables[component.each]:
        message = f"no row of '{component.each}' meets this, so no {component.name} are printed"
        hint = "check its spelling and capitals against the table"
        report.warning(Code.EMPTY_TABLE, message, hint, component.where.origin)
    elif not rows:
        message = f"the table '{component.each}' has no rows, so no {component.name} are printed"
        report.warning(
            Code.EMPTY_TABLE, message, "add rows below its header", game.tables[component.each].origin
        )
    expressions = {
        getattr(text, "origin", None) for text in (component.copies, component.template, component.back)
    }
    reported = set()
    for row in rows:
        try:
            yield piece_for(game, seating, component, row, copies_of(game, seating, component, row))
        except Fault as fault:
            # An expression that is wrong for every row is one fault.
            if fault.origin not in reported:
                report.add(fault.finding(component.origin))
            reported |= {fault.origin} & expressions


def count_copies(game: Edition, seating: Seating, name: str, row: object = None) -> int:
    """Return how many pieces of a component are printed. A player's component is counted for one seat."""
    key = game.definition["components"].key(name)
    if key not in game.components:
        fault = Fault(Code.UNKNOWN_NAME, f"there is no component '{name}'", suggest(name, game.components))
        raise game.store.missing(f"components.{name}", fault)
    component = game.components[key]
    rows = rows_of(game, seating, component)
    if row is not None:
        rows = [known for known in rows if normalise_name(str(known)) == normalise_name(str(row))]
    return sum(copies_of(game, seating, component, wanted) for wanted in rows)


def copies_of(game: Edition, seating: Seating, component: Component, row: Row | None) -> int:
    if component.copies_column is not None and row is not None:
        return copies_in(row, component.copies_column, component.name)
    if not isinstance(component.copies, Text):
        return component.copies
    value = _evaluate(game, seating, component.copies, row)
    label = component.name if row is None else f"{component.name}/{row.id}"
    return require_count(value, label, component.copies.origin)
