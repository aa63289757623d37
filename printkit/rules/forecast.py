"""Gathers a game's odds as plain figures, for the terminal, JSON and charts."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Report
from printkit.game.model import Edition
from printkit.rules.case import RuleCase, Unjudged, plain_case
from printkit.rules.judging import bind_names, check_form, rules_of
from printkit.rules.kinds.supply import Stock, drawing_roll, stocks
from printkit.rules.odds import ONLY, RollChain, name_of, roll_chain_of

T = TypeVar("T")


class Share(NamedTuple):
    id: str
    name: str
    chance: Fraction
    roll: str | None = None


class Distribution(NamedTuple):
    """A spread holds the outcomes of one table, or of all the tables of a rule together."""

    id: str
    name: str
    shares: list[Share]
    mean: Fraction | None  # The mean is None unless the outcomes are numbers.
    yields: dict[str, Fraction]


class RollOdds(NamedTuple):
    rule: str
    title: str
    dice: str
    after: str | None
    tables: list[Distribution]
    overall: Distribution | None
    first: str  # The title of the roll that starts the chain.
    rolls: Fraction  # The mean number of these rolls for each roll that starts the chain.
    repeated: bool


class SupplyOdds(NamedTuple):
    rule: str
    title: str
    first: str
    times: int
    stocks: list[Stock]


class Forecast(NamedTuple):
    rolls: list[RollOdds]
    supplies: list[SupplyOdds]

    def to_json(self) -> dict[str, Any]:
        return {"rolls": _to_json(self.rolls), "supplies": _to_json(self.supplies)}


def forecast(game: Edition, report: Report) -> Forecast:
    """Work out the odds of every dice and supply rule. A faulty table is left out, with those after it."""

    def for_rules_of_kind(kind: str, work_out: Callable[[RuleCase], T]) -> list[T]:
        results = []
        for name, rule in rules_of(game, kind).items():
            try:
                check_form(name, rule)
                bind_names(case := plain_case(game, name, rule))
                results.append(work_out(case))
            except Unjudged:
                continue
            except Fault as fault:
                report.add(fault.finding(rule.origin))
        return results

    rolls = [odds for odds in for_rules_of_kind("dice", _roll_odds) if odds.tables]
    return Forecast(rolls, for_rules_of_kind("supply", _supply_odds))


def _roll_odds(case: RuleCase) -> RollOdds:
    chain, tables = roll_chain_of(case), []
    for key, table in chain.tables.items():
        shares = []
        for outcome in table.outcomes:
            name = normalise_name(outcome.key)
            shares.append(Share(outcome.key, chain.name_of(name), chain.chances[key][name], outcome.roll))
        owners = table.holder.stars
        table_id = "/".join(owner.key for owner in owners)
        table_name = ", ".join(map(name_of, owners))
        tables.append(Distribution(table_id, table_name, shares, _mean(chain, shares), chain.yields(table)))
    dice = next((table.dice for table in chain.tables.values()), "")
    after = chain.after.case.name if chain.after else None
    rolls = sum(chain.rolled.values(), Fraction(0))
    overall = _overall(chain, rolls) if chain.after and rolls else None
    return RollOdds(
        case.name, case.title, dice, after, tables, overall, chain.first.case.title, rolls, chain.is_repeated
    )


def _overall(chain: RollChain, rolls: Fraction) -> Distribution:
    """Combine a rule's tables. The figures are shares of the rolls if a table repeats, or else chances."""
    whole = rolls if chain.is_repeated else 1
    shares = [
        Share(outcome.key, chain.name_of(key), chain.expected[key] / whole)
        for key, outcome in chain.outcomes.items()
    ]
    yields: dict[str, Fraction] = {}
    for earlier, often in chain.rolled.items():
        if table := chain.tables.get(earlier) or chain.tables.get(ONLY):
            for name, mean in chain.yields(table).items():
                yields[name] = yields.get(name, 0) + mean * often / whole
    return Distribution("", "", shares, _mean(chain, shares), yields)


def _mean(chain: RollChain, shares: list[Share]) -> Fraction | None:
    return sum((int(share.id) * share.chance for share in shares), Fraction(0)) if chain.is_a_number else None


def _supply_odds(case: RuleCase) -> SupplyOdds:
    all_stocks = list(stocks(case))
    return SupplyOdds(
        case.name, case.title, drawing_roll(case).first.case.title, int(case.number("times", 1)), all_stocks
    )


def _to_json(value: Any) -> Any:
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, list):
        return [_to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: _to_json(item) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        fields = {key: item for key, item in value._asdict().items() if key != "origin"}
        return _to_json(fields | ({"fraction": str(value.chance)} if isinstance(value, Share) else {}))
    return value
