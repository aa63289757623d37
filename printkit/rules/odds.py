"""Exact odds of a game's dice tables, alone and rolled one after another."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from printkit.codes import Code
from printkit.expressions.dice import exact_chance
from printkit.files.nodes import normalise_name
from printkit.findings import Fault
from printkit.rules.case import RuleCase, Unjudged, number_in
from printkit.rules.dice_tables import DiceTable, Outcome, dice_tables, flaws_of, related
from printkit.rules.selector import Selected
from printkit.tables.records import Record
from printkit.wording import markup

Chances = dict[str, Fraction]
# The key of a table that no earlier roll picks.
ONLY = ""


@dataclass(frozen=True)
class RollChain:
    """A dice rule, with the rolls that lead to it."""

    case: RuleCase
    tables: dict[str, DiceTable]  # by the outcome that picks each
    after: "RollChain | None"
    times: "RollChain | None"

    @cached_property
    def chances(self) -> dict[str, Chances]:
        return {
            key: {normalise_name(each.key): exact_chance(each.roll, table.dice) for each in table.outcomes}
            for key, table in self.tables.items()
        }

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        found: dict[str, Outcome] = {}
        for table in self.tables.values():
            found |= {
                normalise_name(each.key): each
                for each in table.outcomes
                if normalise_name(each.key) not in found
            }
        keyed = (
            table.holder.value for table in self.tables.values() if isinstance(table.holder.value, Record)
        )
        if name := next((record.keyed_by for record in keyed), None):
            order = [normalise_name(key) for key in self.case.game.tables[name].names()]
            return {key: found[key] for key in order if key in found}
        return (
            dict(sorted(found.items(), key=lambda item: int(item[0])))
            if all(map(str.isdecimal, found))
            else found
        )

    @property
    def is_a_number(self) -> bool:
        """Whether its outcomes are counts, and not rows that merely lack ids."""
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
        """How often it is rolled after that outcome."""
        if not self.given(earlier):
            return {0: Fraction(1)}
        if self.times is None:
            return {1: Fraction(1)}
        return {int(count): chance for count, chance in self.times.given(earlier).items()} or {0: Fraction(1)}

    @cached_property
    def rolled(self) -> Chances:
        """How often each table is rolled on average, for one roll of the first table."""
        if self.after is None:
            return {ONLY: Fraction(1)}
        return {
            earlier: often * sum(count * chance for count, chance in self.repeats(earlier).items())
            for earlier, often in self.after.expected.items()
        }

    @cached_property
    def expected(self) -> Chances:
        """How often each outcome comes up on average, for one roll of the first table."""
        expected = defaultdict(Fraction, dict.fromkeys(self.outcomes, Fraction(0)))
        for earlier, often in self.rolled.items():
            for key, chance in self.given(earlier).items():
                expected[key] += often * chance
        return dict(expected)

    def yields(self, table: DiceTable) -> dict[str, Fraction]:
        """The mean of each of the rule's `yields`, for one roll of that table."""
        means = {}
        for name, expression in self.case.expressions("yields").items():
            mean = Fraction(0)
            for each in table.outcomes:
                row = (table.owner or each.entry).value
                value = self.case.evaluate(expression, row=row, entry=each.entry.value, key=each.key)
                number = number_in(
                    0 if value in (None, "") else value, f"'{name}' of {each.entry.label}", each.origin
                )
                mean += Fraction(number) * exact_chance(each.roll, table.dice)
            means[name] = mean
        return means

    def name_of(self, key: str) -> str:
        entry = self.outcomes[key].entry
        holders = (table.holder.value for table in self.tables.values())
        keyed_by = next((each.keyed_by for each in holders if isinstance(each, Record)), None)
        return name_of(
            entry._replace(value=self.case.game.tables[keyed_by][entry.key]) if keyed_by else entry
        )


def name_of(found: Selected) -> str:
    row = found.value
    names = (row[key] for key in ("name", "title") if isinstance(row, Record) and key in row)
    return markup.plain(str(next(filter(None, names), ""))) or found.key


def roll_chain_of(case: RuleCase, below: tuple[str, ...] = ()) -> RollChain:
    """Raises Unjudged if one of the tables is faulty, since its odds would be wrong."""
    if case.name in below:
        raise Fault(
            Code.RULE_SYNTAX, f"'{case.name}' is rolled after itself", "break the loop", case.rule.origin
        )
    tables = dice_tables(case)
    # A sum that is never rolled changes no chance.
    if any(flaw.code != Code.DICE_IMPOSSIBLE for table in tables for flaw in flaws_of(table)):
        raise Unjudged
    earlier = [related(case, key) for key in ("after", "times")]
    after, times = (roll_chain_of(each, (*below, case.name)) if each else None for each in earlier)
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
