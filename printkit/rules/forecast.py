"""A game's odds as plain figures, for the terminal, JSON and charts."""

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


class Spread(NamedTuple):
    """The outcomes of one table, or of all the tables of a rule together."""

    id: str
    name: str
    shares: list[Share]
    mean: Fraction | None  # if the outcomes are numbers
    yields: dict[str, Fraction]


class RollOdds(NamedTuple):
    rule: str
    title: str
    dice: str
    after: str | None
    tables: list[Spread]
    overall: Spread | None
    first: str  # the title of the roll that starts the chain
    rolls: Fraction  # on average, for each of those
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
        return {"rolls": _json(self.rolls), "supplies": _json(self.supplies)}


def forecast(game: Edition, report: Report) -> Forecast:
    """A faulty table is left out, with those that follow from it."""

    def each_rule(kind: str, work_out: Callable[[RuleCase], T]) -> list[T]:
        found = []
        for name, rule in rules_of(game, kind).items():
            try:
                check_form(name, rule)
                bind_names(case := plain_case(game, name, rule))
                found.append(work_out(case))
            except Unjudged:
                continue
            except Fault as fault:
                report.add(fault.finding(rule.origin))
        return found

    return Forecast([each for each in each_rule("dice", _roll) if each.tables], each_rule("supply", _supply))


def _roll(case: RuleCase) -> RollOdds:
    throw, tables = roll_chain_of(case), []
    for key, table in throw.tables.items():
        shares = [
            Share(
                each.key,
                throw.name_of(normalise_name(each.key)),
                throw.chances[key][normalise_name(each.key)],
                each.roll,
            )
            for each in table.outcomes
        ]
        owners = table.holder.stars
        names = "/".join(each.key for each in owners), ", ".join(map(name_of, owners))
        tables.append(Spread(*names, shares, _mean(throw, shares), throw.yields(table)))
    dice = next((table.dice for table in throw.tables.values()), "")
    after, rolls = throw.after.case.name if throw.after else None, sum(throw.rolled.values(), Fraction(0))
    overall = _overall(throw, rolls) if throw.after and rolls else None
    return RollOdds(
        case.name, case.title, dice, after, tables, overall, throw.first.case.title, rolls, throw.is_repeated
    )


def _overall(throw: RollChain, rolls: Fraction) -> Spread:
    """Where a table is rolled several times, these are shares of its rolls. Else they are plain chances."""
    whole = rolls if throw.is_repeated else 1
    shares = [
        Share(each.key, throw.name_of(key), throw.expected[key] / whole)
        for key, each in throw.outcomes.items()
    ]
    yields: dict[str, Fraction] = {}
    for earlier, often in throw.rolled.items():
        if table := throw.tables.get(earlier) or throw.tables.get(ONLY):
            for name, mean in throw.yields(table).items():
                yields[name] = yields.get(name, 0) + mean * often / whole
    return Spread("", "", shares, _mean(throw, shares), yields)


def _mean(throw: RollChain, shares: list[Share]) -> Fraction | None:
    return sum((int(each.id) * each.chance for each in shares), Fraction(0)) if throw.is_a_number else None


def _supply(case: RuleCase) -> SupplyOdds:
    found = list(stocks(case))
    return SupplyOdds(
        case.name, case.title, drawing_roll(case).first.case.title, int(case.number("times", 1)), found
    )


def _json(value: Any) -> Any:
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, list):
        return [_json(each) for each in value]
    if isinstance(value, dict):
        return {key: _json(each) for key, each in value.items()}
    if hasattr(value, "_asdict"):
        fields = {key: each for key, each in value._asdict().items() if key != "origin"}
        return _json(fields | ({"fraction": str(value.chance)} if isinstance(value, Share) else {}))
    return value
