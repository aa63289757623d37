"""Works out the exact odds of a game's dice tables, alone and rolled one after another."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from printkit.codes import Code
from printkit.expressions.dice import exact_chance
from printkit.files.nodes import normalise_name
from printkit.findings import Fault
from printkit.rules.case import RuleCase, Unjudged, number_in
from printkit.rules.dice_tables import DiceTable, Outcome, dice_tables, related, table_breaches
from printkit.rules.selector import Selected
from printkit.tables.records import Record
from printkit.wording import markup

Chances = dict[str, Fraction]
# This is the key of a table that no earlier roll picks.
ONLY = ""


@dataclass(frozen=True)
class RollChain:
    """A roll chain is a dice rule, with the rolls that lead to it."""

    case: RuleCase
    tables: dict[str, DiceTable]  # The key is the earlier outcome that picks the table.
    after: "RollChain | None"
    times: "RollChain | None"

    @cached_property
    def chances(self) -> dict[str, Chances]:
        return {
            key: {
                normalise_name(outcome.key): exact_chance(outcome.roll, table.dice)
                for outcome in table.outcomes
            }
            for key, table in self.tables.items()
        }

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        outcomes: dict[str, Outcome] = {}
        for table in self.tables.values():
            own = {normalise_name(outcome.key): outcome for outcome in table.outcomes}
            outcomes |= {key: outcome for key, outcome in own.items() if key not in outcomes}
        if name := self._keyed_by:
            order = [normalise_name(key) for key in self.case.game.tables[name].names()]
            return {key: outcomes[key] for key in order if key in outcomes}
        if all(map(str.isdecimal, outcomes)):
            return {key: outcomes[key] for key in sorted(outcomes, key=int)}
        return outcomes

    @property
    def _keyed_by(self) -> str | None:
        """Return the name of the table whose ids are the outcomes, if there is such a table."""
        holders = (table.holder.value for table in self.tables.values())
        return next((holder.keyed_by for holder in holders if isinstance(holder, Record)), None)

    @property
    def is_a_number(self) -> bool:
        """Tell whether the outcomes are counts, and not rows that merely lack ids."""
        numbered = {f"tables.{name}" for name in self.case.game.sources.numbered}
        unnamed = any(
            table.holder.path in numbered or isinstance(table.holder.value, list)
            for table in self.tables.values()
        )
        return not unnamed and all(map(str.isdecimal, self.outcomes))

    @property
    def first(self) -> "RollChain":
        return self.after.first if self.after else self

    @property
    def is_repeated(self) -> bool:
        return self.times is not None or (self.after is not None and self.after.is_repeated)

    def given(self, earlier: str) -> Chances:
        return self.chances.get(earlier) or self.chances.get(ONLY, {})

    def repeats(self, earlier: str) -> dict[int, Fraction]:
        """Map each number of times that the dice may be rolled after the outcome `earlier` to its chance."""
        if not self.given(earlier):
            return {0: Fraction(1)}
        if self.times is None:
            return {1: Fraction(1)}
        return {int(count): chance for count, chance in self.times.given(earlier).items()} or {0: Fraction(1)}

    @cached_property
    def rolled(self) -> Chances:
        """Return how often each table is rolled on average, for one roll of the first table."""
        if self.after is None:
            return {ONLY: Fraction(1)}
        return {
            earlier: often * sum(count * chance for count, chance in self.repeats(earlier).items())
            for earlier, often in self.after.expected.items()
        }

    @cached_property
    def expected(self) -> Chances:
        """Return how often each outcome comes up on average, for one roll of the first table."""
        expected = defaultdict(Fraction, dict.fromkeys(self.outcomes, Fraction(0)))
        for earlier, often in self.rolled.items():
            for key, chance in self.given(earlier).items():
                expected[key] += often * chance
        return dict(expected)

    def yields(self, table: DiceTable) -> dict[str, Fraction]:
        """Return the mean of each of the rule's `yields`, for one roll of `table`."""
        means = {}
        for name, expression in self.case.expressions("yields").items():
            mean = Fraction(0)
            for outcome in table.outcomes:
                row = (table.owner or outcome.entry).value
                value = self.case.evaluate(expression, row=row, entry=outcome.entry.value, key=outcome.key)
                number = number_in(
                    0 if value in (None, "") else value, f"'{name}' of {outcome.entry.label}", outcome.origin
                )
                mean += Fraction(number) * exact_chance(outcome.roll, table.dice)
            means[name] = mean
        return means

    def name_of(self, key: str) -> str:
        entry = self.outcomes[key].entry
        if keyed_by := self._keyed_by:
            entry = entry._replace(value=self.case.game.tables[keyed_by][entry.key])
        return name_of(entry)


def name_of(selected: Selected) -> str:
    row = selected.value
    names = (row[key] for key in ("name", "title") if isinstance(row, Record) and key in row)
    return markup.plain(str(next(filter(None, names), ""))) or selected.key


def roll_chain_of(case: RuleCase, below: tuple[str, ...] = ()) -> RollChain:
    """Build a dice rule's chain. Raise Unjudged if a table is faulty, since its odds would be wrong."""
    if case.name in below:
        raise Fault(
            Code.RULE_SYNTAX, f"'{case.name}' is rolled after itself", "break the loop", case.rule.origin
        )
    tables = dice_tables(case)
    # A sum that is never rolled changes no chance.
    if any(breach.code != Code.DICE_IMPOSSIBLE for table in tables for breach in table_breaches(table)):
        raise Unjudged
    earlier = [related(case, key) for key in ("after", "times")]
    after, times = (roll_chain_of(rule, (*below, case.name)) if rule else None for rule in earlier)
    if times and (
        after is None or not times.is_a_number or (times.after and times.after.case.name != after.case.name)
    ):
        hint = "name a dice rule whose outcomes are whole numbers, and give both the same 'after'"
        raise Fault(Code.RULE_SYNTAX, "this does not say how often to roll", hint, case.rule.origins["times"])
    keyed = {"/".join(normalise_name(star.key) for star in table.holder.stars): table for table in tables}
    if after and ONLY not in keyed and keyed and not keyed.keys() & after.outcomes.keys():
        hint = "the first * of 'rolls' must stand for that rule's outcomes"
        message = f"no outcome of '{after.case.name}' picks one of these tables"
        raise Fault(Code.RULE_SYNTAX, message, hint, case.rule.origins["after"])
    return RollChain(case, keyed, after, times)
