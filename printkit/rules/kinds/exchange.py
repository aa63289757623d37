"""Checks whether some round of trades, within one turn, leaves a player with too large a gain."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, permutations, product
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, suggest
from printkit.rules.case import Breach, RuleCase, in_words, number_in, quote_value
from printkit.tables.records import Record
from printkit.tables.values import as_count
from printkit.wording.text import Text

# Amounts say how much there is of each good, in the order of `Exchange.goods`.
Amounts = tuple[float, ...]
_CLOSE = 1e-9


class Trade(NamedTuple):
    name: str  # The name is empty for a trade on the market.
    given: Amounts
    taken: Amounts


class Position(NamedTuple):
    """A position is a player's stock after some trades, and the step at which each price then stands."""

    stock: Amounts
    steps: tuple[int, ...]
    first_steps: tuple[int, ...]
    trades: tuple[Trade, ...] = ()


@dataclass(frozen=True)
class Market:
    """A market has one track of prices. A good that is given moves along it, and one taken moves back."""

    prices: list[float]
    starts: list[int]
    shift: int
    most_given: float
    most_taken: float
    goods: int  # The market trades this many goods, from the start of `Exchange.goods`.

    def trades(self, position: Position) -> Iterator[tuple[Trade, tuple[int, ...]]]:
        for sold, bought in permutations(range(self.goods), 2):
            steps = list(position.steps)
            steps[sold] = min(max(steps[sold] + self.shift, 0), len(self.prices) - 1)
            steps[bought] = min(max(steps[bought] - self.shift, 0), len(self.prices) - 1)
            rate = self.prices[position.steps[sold]] / self.prices[position.steps[bought]]
            for given in range(1, math.floor(min(position.stock[sold], self.most_given)) + 1):
                taken = min(math.floor(given * rate + _CLOSE), self.most_taken)
                sides = (
                    _amount_of_one_good(sold, given, position.stock),
                    _amount_of_one_good(bought, taken, position.stock),
                )
                yield Trade("", *sides), tuple(steps)


@dataclass(frozen=True)
class Exchange:
    goods: list[str]
    worth: Amounts
    stock: Amounts
    offers: list[Trade]
    market: Market | None

    def total(self, stock: Amounts) -> float:
        return sum(amount * worth for amount, worth in zip(stock, self.worth, strict=True))

    def openings(self) -> Iterator[Position]:
        market = self.market
        for steps in product(market.starts, repeat=market.goods) if market else [()]:
            yield Position(self.stock, steps, steps)

    def after(self, position: Position) -> Iterator[Position]:
        offers = ((offer, position.steps) for offer in self.offers)
        for trades in (offers, self.market.trades(position) if self.market else ()):
            for trade, steps in trades:
                left = [held - given for held, given in zip(position.stock, trade.given, strict=True)]
                if min(left) >= 0:
                    stock = tuple(held + taken for held, taken in zip(left, trade.taken, strict=True))
                    yield Position(stock, steps, position.first_steps, (*position.trades, trade))


def _amount_of_one_good(index: int, amount: float, like: Amounts) -> Amounts:
    return tuple(amount if place == index else 0 for place in range(len(like)))


def exchange(case: RuleCase) -> Iterator[Breach]:
    with case.game.store.tracing() as reads:
        most_trades = _optional_number(case, case.given("trades"), "trades")
    rules, bound = _read_exchange(case), case.number("at_most")
    if (best := _first_above(case, rules, bound, most_trades)) is None:
        return
    before, after = rules.total(rules.stock), rules.total(best.stock)
    case.names["total"] = after - before
    count = f"{len(best.trades)} trades in a row" if len(best.trades) > 1 else "one trade"
    subject = f"for {case.row.label}, " if case.row else ""
    message = (
        f"{subject}{count} can make {quote_value(after)} of {quote_value(before)}, a gain of more than "
        f"{quote_value(bound)}: {_describe_trades(rules, best)}"
    )
    at = next(reversed(reads.values()), case.rule.origin)
    hint = "allow fewer or smaller trades, or change what they give"
    yield Breach(Code.EXCHANGE, message, hint, at, case.row.path if case.row else case.name)


def _first_above(case: RuleCase, rules: Exchange, bound: float, most_trades: float) -> Position | None:
    """Return the best of the shortest rounds that gain more than `bound`, or None if no round does."""
    goal = rules.total(rules.stock) + bound + _CLOSE
    work = 0

    def spend(amount: int) -> None:
        nonlocal work
        if (work := work + amount) > limits.TRADES:
            hint = "state how many 'trades' a turn allows, or start from a smaller stock"
            raise Fault(
                Code.LIMIT, "there are too many rounds of trades to try them all", hint, case.rule.origin
            )

    # More stock never hurts, so at the same prices only a stock that no earlier one covers is followed.
    richest: dict[tuple[int, ...], list[Amounts]] = {}
    reached = []
    for opening in rules.openings():
        spend(1)
        reached.append(opening)
        richest[opening.steps] = [opening.stock]
    while reached and len(reached[0].trades) < most_trades:
        following = []
        for position in (later for earlier in reached for later in rules.after(earlier)):
            spend(1 + len(position.trades) // 10)
            following.append(position)
        best = max(following, key=lambda position: rules.total(position.stock), default=None)
        if best and rules.total(best.stock) > goal:
            return best
        if best is None or len(best.trades) + 1 > most_trades:
            return None
        reached = []
        for position in sorted(following, key=lambda position: -sum(position.stock)):
            rivals = richest.setdefault(position.steps, [])
            spend(len(rivals) // 10)
            if not any(_covers(rival, position.stock) for rival in rivals):
                rivals.append(position.stock)
                reached.append(position)
    return None


def _covers(stock: Amounts, other: Amounts) -> bool:
    return all(ours >= theirs for ours, theirs in zip(stock, other, strict=True))


def _describe_trades(rules: Exchange, position: Position) -> str:
    def amounts(side: Amounts) -> str:
        named = [
            f"{quote_value(amount)} {good}" for good, amount in zip(rules.goods, side, strict=True) if amount
        ]
        return in_words(named) or "nothing"

    words = []
    runs = [(trade, len(list(repeats))) for trade, repeats in groupby(position.trades)]
    for trade, times in runs[:12]:
        swap = f"give {amounts(trade.given)} for {amounts(trade.taken)}"
        text = f"{trade.name} ({swap})" if trade.name else swap
        words.append(f"{text} {times} times" if times > 1 else text)
    told = ", then ".join(words)
    if len(runs) > 12:
        told += ", and so on"
    if rules.market and len(rules.market.starts) > 1:
        steps = zip(rules.goods, position.first_steps, strict=False)
        prices = [f"{good} at {quote_value(rules.market.prices[step])}" for good, step in steps]
        return f"with {in_words(prices)}, {told}"
    return told


def _read_exchange(case: RuleCase) -> Exchange:
    stock = case.evaluate(expression := case.given("stock"))
    if not isinstance(stock, Mapping) or not stock:
        hint = "give an amount for each good, as in {'gold': 5, 'wood': 0}"
        raise Fault(
            Code.WRONG_TYPE, f"'stock' is {quote_value(stock)}, and no goods", hint, expression.origin
        )
    held = {str(good): number_in(stock[good], f"the stock of {good}", expression.origin) for good in stock}
    listed: Record | None = case.given("offers")
    sides = {
        name: [_amounts(case, listed[name].unfilled(side)) for side in ("give", "take")]
        for name in (listed or ())
        if listed
    }
    if not sides and case.given("market") is None:
        hint = "add 'offers', a 'market' or both"
        raise Fault(Code.RULE_SYNTAX, f"the rule '{case.name}' has nothing to trade", hint, case.rule.origin)
    named = [*held, *(good for offer in sides.values() for side in offer for good in side)]
    goods = list({normalise_name(good): good for good in named}.values())

    def in_order(amounts: Mapping[str, float], default: float = 0) -> Amounts:
        by_name = {normalise_name(good): amount for good, amount in amounts.items()}
        return tuple(by_name.get(normalise_name(good), default) for good in goods)

    worth = _amounts(case, case.given("worth"))
    if stray := next(
        (good for good in worth if normalise_name(good) not in map(normalise_name, goods)), None
    ):
        origin = case.given("worth").origins[stray]
        raise Fault(Code.UNKNOWN_NAME, f"'{stray}' is never held or traded", suggest(stray, goods), origin)
    offers = [Trade(name, *map(in_order, offer)) for name, offer in sides.items()]
    return Exchange(goods, in_order(worth, 1), in_order(held), offers, _read_market(case, len(held)))


def _amounts(case: RuleCase, listed: Record | None) -> dict[str, float]:
    amounts = {}
    for good in listed or ():
        assert listed is not None
        expression = listed.unfilled(good)
        amounts[good] = number_in(case.evaluate(expression), f"the amount of {good}", expression.origin)
        if amounts[good] < 0:
            message = f"the amount of {good} is {quote_value(amounts[good])}"
            raise Fault(Code.OUT_OF_RANGE, message, "make it at least 0", expression.origin)
    return amounts


def _optional_number(case: RuleCase, expression: Text | None, what: str) -> float:
    """Evaluate a limit. A limit that is left out, or whose value is empty, is infinite."""
    value = None if expression is None else case.evaluate(expression)
    if expression is None or value in (None, ""):
        return math.inf
    return number_in(value, f"'{what}' of the rule '{case.name}'", expression.origin)


def _read_market(case: RuleCase, goods: int) -> Market | None:
    if (market := case.given("market")) is None:
        return None
    expression = market.unfilled("prices")
    listed = case.evaluate(expression)
    prices = (
        [number_in(price, "a price", expression.origin) for price in listed]
        if isinstance(listed, list)
        else []
    )
    if not prices or min(prices) <= 0:
        hint = "list the prices along the track, each above 0"
        raise Fault(Code.WRONG_VALUE, f"the prices are {quote_value(listed)}", hint, expression.origin)
    starts = list(range(len(prices)))
    if (start := market.unfilled("start")) is not None:
        if (price := number_in(case.evaluate(start), "'start'", start.origin)) not in prices:
            hint = f"choose from {quote_value(prices)}"
            raise Fault(Code.WRONG_VALUE, f"no step has the price {quote_value(price)}", hint, start.origin)
        starts = [prices.index(price)]
    shift = 1 if (given := market.unfilled("shift")) is None else case.evaluate(given)
    if as_count(shift) is None:
        raise Fault(
            Code.WRONG_VALUE,
            f"'shift' is {quote_value(shift)}",
            "give a whole number from 0 up",
            given.origin,
        )
    most_given = _optional_number(case, market.unfilled("give_at_most"), "give_at_most")
    most_taken = _optional_number(case, market.unfilled("take_at_most"), "take_at_most")
    return Market(prices, starts, int(shift), most_given, most_taken, goods)
