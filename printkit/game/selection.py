"""Picks pieces out of the whole game, for a reprint."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, UsageError, suggest
from printkit.game.model import PLAYER_PAPER, Edition
from printkit.game.plan import PlannedPiece, Seating, piece_for, rows_of, seat_players
from printkit.papers import paper_named


def select(
    game: Edition, seating: Seating, pieces: list[PlannedPiece], only: Sequence[str], player: str | None
) -> list[PlannedPiece]:
    """Return the pieces that `only` names, for one seat if `player` is given."""
    if only:
        named = {id(piece) for name in only for piece in _pieces_named(game, pieces, name)}
        pieces = [piece for piece in pieces if id(piece) in named]
    if player is not None:
        seats = [
            seat
            for seat in seating.seats
            if normalise_name(player) in (str(seat.number), normalise_name(seat.id))
        ]
        seats = seats or [seat for seat in seating.seats if seat.paper == paper_named(player)]
        if not seats:
            known = ", ".join(f"{seat.id} ({seat.paper})" for seat in seating.seats)
            raise UsageError(f"there is no player '{player}'", f"choose from {known}")
        # A shared piece belongs to no seat, so it prints only when it is named.
        pieces = [piece for piece in pieces if piece.seat in seats or (only and piece.seat is None)]
    return pieces


def piece_named(game: Edition, seating: Seating, name: str) -> PlannedPiece:
    """Return the piece with a name such as cards/imp, or board@2 for a seat's piece.

    If the name gives no row or no seat, the first row or seat is taken.
    """
    name, _, seat_name = name.partition("@")
    component_name, _, row_id = (part.strip() for part in name.partition("/"))
    listed = game.definition["components"]
    if (key := listed.key(component_name)) not in game.components:
        fault = Fault(
            Code.UNKNOWN_NAME,
            f"there is no component '{component_name}'",
            suggest(component_name, game.components),
        )
        raise game.store.missing(f"components.{component_name}", fault)
    component = game.components[key]
    rows = rows_of(game, seating, component)
    named_rows = rows
    if row_id:
        row = game.tables[component.each].stored(row_id) if component.each else None
        named_rows = [row] if row is not None and any(row is known for known in rows) else []
    if not named_rows:
        hint = suggest(row_id, [known.id for known in rows if known is not None])
        fault = Fault(Code.UNKNOWN_ID, f"there is no piece '{name}'", hint)
        raise game.store.missing(f"tables.{component.each}.{row_id}", fault)
    piece = piece_for(game, seating, component, named_rows[0], 1)
    if component.paper != PLAYER_PAPER:
        return piece
    # A seat that this copy leaves out can still be pictured.
    seats = (*seating.seats, *seat_players(game, None, (), {}).seats)
    named = (
        seat for seat in seats if normalise_name(seat_name) in ("", str(seat.number), normalise_name(seat.id))
    )
    if (seat := next(named, None)) is None:
        hint = suggest(seat_name, [known.id for known in seats])
        raise Fault(Code.UNKNOWN_ID, f"there is no seat '{seat_name}'", hint)
    return replace(piece, seat=seat)


def _pieces_named(game: Edition, pieces: list[PlannedPiece], name: str) -> list[PlannedPiece]:
    component, _, piece_id = name.partition("/")
    if normalise_name(component) not in map(normalise_name, game.components):
        labels = [piece.label for piece in pieces if normalise_name(piece.id) == normalise_name(name)]
        hint = f"did you mean '{labels[0]}'?" if labels else suggest(component, game.components)
        raise UsageError(f"there is no component '{component}'", hint)
    found = [piece for piece in pieces if normalise_name(piece.component.name) == normalise_name(component)]
    if not piece_id:
        return found
    exact = [piece for piece in found if piece.id == piece_id]
    if matching := exact or [
        piece for piece in found if normalise_name(piece.id) == normalise_name(piece_id)
    ]:
        return matching
    raise UsageError(f"there is no piece '{name}'", suggest(piece_id, [piece.id for piece in found]))
