"""Reads dice tables, and checks that every sum of the dice gives exactly one outcome."""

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
        """Return the row that holds this table, if each row has a table of its own."""
        return self.holder.stars[-1] if self.holder.stars else None


def dice_tables(case: RuleCase) -> list[DiceTable]:
    path, written = case.given("rolls"), case.given("dice")
    if path is None or written is None:
        raise Unjudged
    above, star, below = path.rpartition(".*")
    if not star:
        hint = "write one such as tables.weather.*.roll"
        raise Fault(Code.RULE_SYNTAX, "this path needs a * for the outcomes", hint, path.origin)
    notation = written if re.match(r"\d|[dD]\d", written) else case.evaluate(written)
    try:
        dice.sums(str(notation))
    except Fault as fault:
        raise fault.at(getattr(notation, "origin", None) or written.origin) from None
    tables = []
    for holder in case.select(Text(above, path.origin)):
        if not holder.is_empty:
            case.selector.visited.add(holder.path)
            parts = below.split(".")[1:]
            cells = [
                (entry, cell) for entry in entries(holder) for cell in case.selector.below(entry, parts, path)
            ]
            outcomes = [
                Outcome(entry, roll, cell.origin) for entry, cell in cells if (roll := _roll_in(cell))
            ]
            tables.append(DiceTable(holder, str(notation), outcomes))
    if faults := case.selector.unknown_names:
        raise faults[0]
    return tables


def _roll_in(cell: Selected) -> Roll | None:
    try:
        return dice.as_roll(cell.value)
    except Fault as fault:
        raise fault.at(cell.origin) from None


def related(case: RuleCase, key: str) -> RuleCase | None:
    """Return the dice rule that the setting `key` names, or None if that setting is not given."""
    if (name := case.given(key)) is None:
        return None
    rules: Record = case.game.definition["rules"]
    known = [rule_name for rule_name in rules if rules[rule_name].unfilled("check") == "dice"]
    if (found := rules.key(name)) not in known:
        fault = Fault(Code.UNKNOWN_NAME, f"there is no dice rule '{name}'", suggest(name, known), name.origin)
        raise case.game.store.missing(f"rules.{name}", fault)
    assert found is not None
    return plain_case(case.game, found, rules[found])


def coverage(case: RuleCase) -> Iterator[Breach]:
    tables = dice_tables(case)
    for table in tables:
        yield from table_breaches(table)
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


def table_breaches(table: DiceTable) -> Iterator[Breach]:
    possible = set(dice.sums(table.dice))
    span, name = f"{min(possible)}-{max(possible)}", table.holder.label
    mends = _single_fixes(table, possible)

    def blame_order(outcome: Outcome) -> tuple[bool, bool]:
        """Sort first an outcome whose change alone mends the table, then any in another file (a mod's)."""
        return outcome.key not in mends, outcome.origin.file == table.holder.origin.file

    def breach_among(code: Code, message: str, hint: str, involved: list[Outcome]) -> Breach:
        involved = sorted(involved, key=blame_order)
        first = involved[0]
        if first.key in mends:
            hint = f"{hint}; write {mends[first.key]} here".removeprefix("; ")
        also = []
        for other in involved[1:]:
            fix = f"; or write {mends[other.key]} here" if other.key in mends else ""
            also.append((f"{other.key} has {other.roll}{fix}", other.origin))
        return Breach(code, message, hint, first.origin, first.entry.path, tuple(also))

    for outcome in table.outcomes:
        if beyond := _impossible_sums(outcome.roll, min(possible), max(possible)):
            message = f"{table.dice} cannot give {beyond}, but {outcome.entry.label} has {outcome.roll}"
            yield breach_among(Code.DICE_IMPOSSIBLE, message, f"its sums are {span}", [outcome])
    for index, outcome in enumerate(table.outcomes):
        for earlier in table.outcomes[:index]:
            low = max(outcome.roll.low, earlier.roll.low, min(possible))
            if low <= (high := min(outcome.roll.high, earlier.roll.high, max(possible))):
                pair = sorted([outcome, earlier], key=blame_order)
                shared = _format_range(low, high)
                message = f"a roll of {shared} gives both {earlier.key} and {outcome.key} in {name}"
                other = (
                    f"{pair[1].key} already covers {pair[1].roll} ({line_of(pair[1].origin, pair[0].origin)})"
                )
                yield breach_among(Code.DICE_OVERLAP, message, other, pair)
    for low, high in _consecutive_runs(_uncovered(table.outcomes, possible)):
        message = f"a roll of {_format_range(low, high)} gives nothing in {name}"
        beside = [
            outcome
            for outcome in table.outcomes
            if outcome.roll.high == low - 1 or outcome.roll.low == high + 1
        ]
        suspects = [outcome for outcome in table.outcomes if outcome.key in mends] or beside
        hint = f"the table must cover {span}"
        if suspects:
            yield breach_among(Code.DICE_GAP, message, hint, suspects)
        else:
            yield Breach(Code.DICE_GAP, message, hint, table.holder.origin, table.holder.path)


def _uncovered(outcomes: list[Outcome], possible: set[int]) -> list[int]:
    return sorted(
        total
        for total in possible
        if not any(outcome.roll.low <= total <= outcome.roll.high for outcome in outcomes)
    )


def _single_fixes(table: DiceTable, possible: set[int]) -> dict[str, str]:
    """Map each outcome whose change alone would make the table right to the roll that it should have."""
    mends = {}
    widths = [outcome.roll.high - outcome.roll.low + 1 for outcome in table.outcomes]
    if sum(widths) == len(possible) and not _uncovered(table.outcomes, possible):
        return {}
    for index, outcome in enumerate(table.outcomes[:100]):
        left = _uncovered(table.outcomes[:index] + table.outcomes[index + 1 :], possible)
        if (
            sum(widths) - widths[index] + len(left) == len(possible)
            and len(runs := _consecutive_runs(left)) == 1
        ):
            mends[outcome.key] = _format_range(*runs[0])
    return mends


def _impossible_sums(roll: Roll, least: int, most: int) -> str:
    parts = [(roll.low, min(roll.high, least - 1)), (max(roll.low, most + 1), roll.high)]
    return in_words([_format_range(low, high) for low, high in parts if low <= high], "or")


def _consecutive_runs(totals: list[int]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for total in totals:
        if runs and runs[-1][1] == total - 1:
            runs[-1] = (runs[-1][0], total)
        else:
            runs.append((total, total))
    return runs


def _format_range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
