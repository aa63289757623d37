"""Works out how often an outcome of the dice comes up in a game, to find short supplies and rare events."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, zip_longest
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Origin, suggest
from printkit.rules.case import Breach, RuleCase, quote_value
from printkit.rules.dice_tables import related
from printkit.rules.kinds.numbers import out_of_bounds
from printkit.rules.odds import ONLY, RollChain, roll_chain_of
from printkit.tables.values import as_count

RISK = 0.01
# A demand lists the chances of needing 0, 1, 2... pieces.
Demand = list[float]
_NEGLIGIBLE = 1e-15


class Stock(NamedTuple):
    id: str
    name: str
    printed: int
    expected: float
    runs_out: float
    enough: int  # This is the fewest copies that keep within the rule's risk.
    origin: Origin


def drawing_roll(case: RuleCase) -> RollChain:
    rule = related(case, "roll")
    assert rule is not None
    return roll_chain_of(rule)


def _rolls_in_a_game(case: RuleCase) -> tuple[RollChain, int]:
    chain, times = drawing_roll(case), as_count(case.number("times", 1))
    if times is None or (not chain.first.given(ONLY) and chain.first.tables):
        hint = "make 'times' a whole number, and give each dice rule with several tables an 'after'"
        raise Fault(
            Code.RULE_SYNTAX, "this does not say how often each table is rolled", hint, case.rule.origin
        )
    return chain, times


def stocks(case: RuleCase) -> Iterator[Stock]:
    chain, times = _rolls_in_a_game(case)
    components = [case.component(name) for name in case.listed("component")]
    for key, outcome in chain.outcomes.items():
        with case.game.store.tracing() as reads:
            printed = sum(case.copies(component.name, outcome.key) for component in components)
        paths = [
            path for path in reads if path.startswith(("values.", "tables.")) and not path.endswith(".id")
        ]
        demand = _repeat_demand(_demand(chain, key), times, case.rule.origin)
        beyond = [max(1 - reached, 0) for reached in accumulate(demand)]
        enough = next((count for count, risk in enumerate(beyond) if risk <= risk_of(case)), len(beyond) - 1)
        runs_out = beyond[printed] if printed < len(beyond) - 1 else 0
        origin = reads[paths[-1]] if paths else components[0].origin
        yield Stock(
            outcome.key,
            chain.name_of(key),
            printed,
            float(chain.expected[key] * times),
            runs_out,
            enough,
            origin,
        )


def risk_of(case: RuleCase) -> float:
    return RISK if case.given("risk") is None else float(case.given("risk"))


def supply(case: RuleCase) -> Iterator[Breach]:
    names = " and ".join(case.listed("component"))
    for stock in stocks(case):
        if stock.printed < stock.enough:
            message = (
                f"the {stock.printed} of {names}/{stock.id} run out in {stock.runs_out * 100:.1f} % of games"
            )
            hint = f"print {stock.enough}, which last in {100 - risk_of(case) * 100:g} %"
            yield Breach(Code.SUPPLY, message, hint, stock.origin, f"{names}/{stock.id}")


def rolled(case: RuleCase) -> Iterator[Breach]:
    missed = _counts_out_of_bounds(case)
    case.names["total"] = risk = sum(chance for _, chance in missed)
    if risk > risk_of(case) + _NEGLIGIBLE:
        outcome = case.given("outcome")
        what = f"rolls that give {quote_value(str(case.evaluate(outcome)))}" if outcome else "rolls"
        bounds = " and ".join(dict.fromkeys(bound for bound, _ in missed))
        message = (
            f"the {what} on '{case.given('roll')}' should number {bounds}, but do not in "
            f"{risk * 100:.1f} % of games, which is over {risk_of(case) * 100:g} %"
        )
        _, at = case.traced(next(key for key in ("equals", "at_least", "at_most") if case.given(key)))
        yield Breach(Code.UNLIKELY, message, "change this figure, or the rolls", at.origin, at.path)


def risk_of_missing(case: RuleCase) -> float:
    """Return the share of games in which the count of a `rolled` rule is out of its bounds."""
    return sum(chance for _, chance in _counts_out_of_bounds(case))


def _counts_out_of_bounds(case: RuleCase) -> list[tuple[str, float]]:
    """For each count that is out of bounds, return the bound that it misses and its chance."""
    chain, times = _rolls_in_a_game(case)
    wanted = None
    if outcome := case.given("outcome"):
        name = str(case.evaluate(outcome))
        if (wanted := normalise_name(name)) not in chain.outcomes:
            hint = suggest(name, [known.key for known in chain.outcomes.values()])
            raise Fault(Code.UNKNOWN_NAME, f"'{name}' is no outcome of that roll", hint, outcome.origin)
    counts = enumerate(_repeat_demand(_demand(chain, wanted), times, case.rule.origin))
    return [(bound, chance) for count, chance in counts if chance and (bound := out_of_bounds(case, count))]


def _demand(chain: RollChain, wanted: str | None) -> Demand:
    """Return the demand for the outcome `wanted` from one roll of the first table and the rolls after it.

    If `wanted` is None, every outcome counts.
    """
    levels = [chain]
    while levels[0].after:
        levels.insert(0, levels[0].after)
    origin = chain.case.rule.origin

    @cache
    def following(level: int, earlier: str) -> Demand:
        if level == len(levels):
            return [0, 1] if wanted in (earlier, None) else [1]
        outcomes = levels[level].given(earlier).items()
        one = _weighted_sum([(float(chance), following(level + 1, key)) for key, chance in outcomes]) or [1]
        repeats = levels[level].repeats(earlier).items()
        return _weighted_sum(
            [(float(chance), _repeat_demand(one, count, origin)) for count, chance in repeats]
        )

    return following(0, ONLY)


def _weighted_sum(parts: list[tuple[float, Demand]]) -> Demand:
    weighted = ([weight * chance for chance in demand] for weight, demand in parts)
    return [sum(column) for column in zip_longest(*weighted, fillvalue=0)]


def _repeat_demand(demand: Demand, count: int, origin: Origin) -> Demand:
    """Return the demand of `count` independent tries."""
    if count < 2:
        return demand if count else [1]
    half = _repeat_demand(demand, count // 2, origin)
    whole = _convolve(half, half)
    whole = _convolve(whole, demand) if count % 2 else whole
    if len(whole) - 1 > limits.SUPPLY:
        message = f"these rolls call for more than {limits.SUPPLY:,} pieces of one kind"
        raise Fault(Code.LIMIT, message, "check how often they are rolled", origin)
    return whole


def _convolve(first: Demand, second: Demand) -> Demand:
    total = [0.0] * (len(first) + len(second) - 1)
    for start, chance in enumerate(first):
        for count, other in enumerate(second, start):
            total[count] += chance * other
    while total[-1] < _NEGLIGIBLE and sum(total[:-1]) > 0.5:
        total.pop()
    return total
