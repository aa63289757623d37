"""Picking pieces out of the whole game, for a reprint."""

from collections.abc import Callable, Mapping, Sequence

from printkit.findings import Fault, Report, UsageError, suggest
from printkit.game.model import PLAYER_PAPER, Edition
from printkit.game.nodes import loose
from printkit.game.plan import Order, Party, seat_party
from printkit.game.plan import orders as orders_of
from printkit.papers import paper_named


def select(
    game: Edition, party: Party, orders: list[Order], only: Sequence[str], player: str | None
) -> list[Order]:
    """The orders that `only` names, for one seat if `player` is given."""
    if only:
        named = {id(order) for name in only for order in _named(game, orders, name)}
        orders = [order for order in orders if id(order) in named]
    if player is not None:
        seats = [seat for seat in party.seats if loose(player) in (str(seat.number), loose(seat.id))]
        seats = seats or [seat for seat in party.seats if seat.paper == paper_named(player)]
        if not seats:
            known = ", ".join(f"{seat.id} ({seat.paper})" for seat in party.seats)
            raise UsageError(f"there is no player '{player}'; choose from {known}")
        # A shared piece belongs to no seat, so it prints only when it is named.
        orders = [order for order in orders if order.seat in seats or (only and order.seat is None)]
    return orders


def options_that_print(
    game: Edition, names: Sequence[str], given: Mapping[str, str], seat: Callable[[Mapping[str, str]], Party]
) -> dict[str, str]:
    """To name a piece that only an option prints is to choose that option, unless it is given."""

    def prints(name: str, options: Mapping[str, str]) -> bool:
        party = seat(options)
        try:
            return any(order.copies for order in _named(game, orders_of(game, party, Report()), name))
        except UsageError:  # The selection itself reports a wrong name.
            return False

    chosen = dict(given)
    for name in names:
        free = [key for key in game.options if key not in chosen]
        if free and not prints(name, chosen):
            trials = (chosen | {key: choice} for key in free for choice in game.options[key].choices)
            chosen = next((trial for trial in trials if prints(name, trial)), chosen)
    return chosen


def order_named(game: Edition, party: Party, name: str) -> Order:
    """The piece cards/imp, or board@2 for a seat's. A row or seat that is left out is the first."""
    name, _, seat_name = name.partition("@")
    component_name, _, row_id = (part.strip() for part in name.partition("/"))
    listed = game.definition["components"]
    if (key := listed.key(component_name)) not in game.components:
        fault = Fault(
            "unknown-name",
            f"there is no component '{component_name}'",
            suggest(component_name, game.components),
        )
        raise game.store.missing(f"components.{component_name}", fault)
    component = game.components[key]
    rows = game.tables[component.each] if component.each else None
    if (row_id or rows is not None) and not (rows and (not row_id or row_id in rows)):
        fault = Fault(
            "unknown-id", f"there is no piece '{name}'", suggest(row_id, rows.names() if rows else ())
        )
        raise game.store.missing(f"tables.{component.each}.{row_id}", fault)
    row = None if rows is None else rows[row_id or rows.names()[0]]
    if component.paper != PLAYER_PAPER:
        return Order(component, row, None, 1)
    # A seat that this copy leaves out can still be pictured.
    seats = (*party.seats, *seat_party(game, None, (), {}).seats)
    named = (seat for seat in seats if loose(seat_name) in ("", str(seat.number), loose(seat.id)))
    if (seat := next(named, None)) is None:
        hint = suggest(seat_name, [each.id for each in seats])
        raise Fault("unknown-id", f"there is no seat '{seat_name}'", hint)
    return Order(component, row, seat, 1)


def _named(game: Edition, orders: list[Order], name: str) -> list[Order]:
    component, _, piece = name.partition("/")
    if loose(component) not in map(loose, game.components):
        labels = [order.label for order in orders if loose(order.id) == loose(name)]
        hint = f"did you mean '{labels[0]}'?" if labels else suggest(component, game.components)
        raise UsageError(f"there is no component '{component}'; {hint}")
    found = [order for order in orders if loose(order.component.name) == loose(component)]
    if not piece:
        return found
    exact = [order for order in found if order.id == piece]
    if matching := exact or [order for order in found if loose(order.id) == loose(piece)]:
        return matching
    raise UsageError(f"there is no piece '{name}'; {suggest(piece, [order.id for order in found])}")
