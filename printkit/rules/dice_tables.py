"""Dice tables: every sum of the dice gives exactly one outcome."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.codes import Code
from printkit.expressions import dice
from printkit.findings import Fault, Origin, suggest
from printkit.rules.case import Breach, RuleCase, Unjudged, in_words, line_of, plain_case
from printkit.rules.selector import Selected, entries
from printkit.tables.records import Record
from printkit.tables.values import Roll
from printkit.wording.text import Text


class Outcome(NamedTuple):
    entry: Selected
    roll: Roll
    origin: Origin

    @property
    def key(self) -> str:
        return self.entry.key


class DiceTable(NamedTuple):
    holder: Selected
    dice: str
    outcomes: list[Outcome]

    @property
    def owner(self) -> Selected | None:
        """The row that has this table, where each row has one."""
        return self.holder.stars[-1] if self.holder.stars else None


def dice_tables(case: RuleCase) -> list[DiceTable]:
    path, written = case.given("rolls"), case.given("dice")
    if path is None or written is None:
        raise Unjudged
    above, star, below = path.rpartition(".*")
    if not star:
        hint = "write one such as tables.weather.*.roll"
        raise Fault(Code.RULE_SYNTAX, "this path needs a * for the outcomes", hint, path.origin)
    thrown = written if re.match(r"\d|[dD]\d", written) else case.evaluate(written)
    try:
        dice.sums(str(thrown))
    except Fault as fault:
        raise fault.at(getattr(thrown, "origin", None) or written.origin) from None
    tables = []
    for holder in case.select(Text(above, path.origin)):
        if not holder.is_empty:
            case.selector.visited.add(holder.path)
            parts = below.split(".")[1:]
            cells = [
                (entry, cell) for entry in entries(holder) for cell in case.selector.below(entry, parts, path)
            ]
            rolls = [(entry, _roll_in(cell), cell.origin) for entry, cell in cells]
            tables.append(
                DiceTable(holder, str(thrown), [Outcome(a, roll, b) for a, roll, b in rolls if roll])
            )
    if slips := case.selector.slips:
        raise slips[0]
    return tables


def _roll_in(cell: Selected) -> Roll | None:
    try:
        return dice.as_roll(cell.value)
    except Fault as fault:
        raise fault.at(cell.origin) from None


def related(case: RuleCase, key: str) -> RuleCase | None:
    """The dice rule that a setting of this one names."""
    if (name := case.given(key)) is None:
        return None
    rules: Record = case.game.definition["rules"]
    known = [each for each in rules if rules[each].unfilled("check") == "dice"]
    if (found := rules.key(name)) not in known:
        fault = Fault(Code.UNKNOWN_NAME, f"there is no dice rule '{name}'", suggest(name, known), name.origin)
        raise case.game.store.missing(f"rules.{name}", fault)
    assert found is not None
    return plain_case(case.game, found, rules[found])


def coverage(case: RuleCase) -> Iterator[Breach]:
    tables = dice_tables(case)
    for table in tables:
        yield from flaws_of(table)
    if related(case, "after") and (times := related(case, "times")) and times.given("after"):
        counted = dice_tables(times)
        yield from _unpaired(case, counted, tables, case.given("rolls"))
        yield from _unpaired(case, tables, counted, times.given("rolls"))


def _unpaired(case: RuleCase, some: list[DiceTable], others: list[DiceTable], path: str) -> Iterator[Breach]:
    paired = {table.owner.path for table in others if table.owner}
    for table in some:
        if table.owner and table.owner.path not in paired:
            lacking = path.rpartition(".*")[0].rpartition(".")[2]
            message = f"{table.owner.label} has '{table.holder.key}' to roll, but no '{lacking}'"
            yield Breach(
                Code.DICE_GAP, message, "give it both, or neither", table.owner.origin, table.owner.path
            )


def flaws_of(table: DiceTable) -> Iterator[Breach]:
    possible = set(dice.sums(table.dice))
    span, name = f"{min(possible)}-{max(possible)}", table.holder.label
    mends = _mends(table, possible)

    def innocence(each: Outcome) -> tuple[bool, bool]:
        """The likeliest slip alone could mend the table, and is written elsewhere, as a mod's is."""
        return each.key not in mends, each.origin.file == table.holder.origin.file

    def flaw(code: Code, message: str, hint: str, involved: list[Outcome]) -> Breach:
        involved = sorted(involved, key=innocence)
        first = involved[0]
        if first.key in mends:
            hint = f"{hint}; write {mends[first.key]} here".removeprefix("; ")
        also = tuple(
            (
                f"{each.key} has {each.roll}"
                + f"; or write {mends.get(each.key)} here" * (each.key in mends),
                each.origin,
            )
            for each in involved[1:]
        )
        return Breach(code, message, hint, first.origin, first.entry.path, also)

    for each in table.outcomes:
        if beyond := _beyond(each.roll, min(possible), max(possible)):
            message = f"{table.dice} cannot give {beyond}, but {each.entry.label} has {each.roll}"
            yield flaw(Code.DICE_IMPOSSIBLE, message, f"its sums are {span}", [each])
    for index, each in enumerate(table.outcomes):
        for earlier in table.outcomes[:index]:
            low = max(each.roll.low, earlier.roll.low, min(possible))
            if low <= (high := min(each.roll.high, earlier.roll.high, max(possible))):
                pair = sorted([each, earlier], key=innocence)
                message = f"a roll of {_range(low, high)} gives both {earlier.key} and {each.key} in {name}"
                other = (
                    f"{pair[1].key} already covers {pair[1].roll} ({line_of(pair[1].origin, pair[0].origin)})"
                )
                yield flaw(Code.DICE_OVERLAP, message, other, pair)
    for low, high in _runs(_uncovered(table.outcomes, possible)):
        message = f"a roll of {_range(low, high)} gives nothing in {name}"
        beside = [each for each in table.outcomes if each.roll.high == low - 1 or each.roll.low == high + 1]
        suspects = [each for each in table.outcomes if each.key in mends] or beside
        hint = f"the table must cover {span}"
        if suspects:
            yield flaw(Code.DICE_GAP, message, hint, suspects)
        else:
            yield Breach(Code.DICE_GAP, message, hint, table.holder.origin, table.holder.path)


def _uncovered(outcomes: list[Outcome], possible: set[int]) -> list[int]:
    return sorted(
        total for total in possible if not any(each.roll.low <= total <= each.roll.high for each in outcomes)
    )


def _mends(table: DiceTable, possible: set[int]) -> dict[str, str]:
    """For each entry whose change alone would make the table right, that change."""
    mends = {}
    widths = [each.roll.high - each.roll.low + 1 for each in table.outcomes]
    if sum(widths) == len(possible) and not _uncovered(table.outcomes, possible):
        return {}
    for index, each in enumerate(table.outcomes[:100]):
        left = _uncovered(table.outcomes[:index] + table.outcomes[index + 1 :], possible)
        if sum(widths) - widths[index] + len(left) == len(possible) and len(runs := _runs(left)) == 1:
            mends[each.key] = _range(*runs[0])
    return mends


def _beyond(roll: Roll, least: int, most: int) -> str:
    parts = [(roll.low, min(roll.high, least - 1)), (max(roll.low, most + 1), roll.high)]
    return in_words([_range(low, high) for low, high in parts if low <= high], "or")


def _runs(totals: list[int]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for total in totals:
        runs.append((runs.pop()[0] if runs and runs[-1][1] == total - 1 else total, total))
    return runs


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
