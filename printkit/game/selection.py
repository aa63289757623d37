"""Picking pieces out of the whole game, for a reprint."""

from collections.abc import Sequence

from printkit.findings import UsageError, suggest
from printkit.game.model import Edition
from printkit.game.nodes import loose
from printkit.game.plan import Order, Party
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
