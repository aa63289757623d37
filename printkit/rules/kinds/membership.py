"""Judges rules about which names appear where: exists, used, complete, unique, pairs and symmetry."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, Origin, suggest
from printkit.rules.case import Breach, RuleCase, in_words, line_of, quote_value
from printkit.rules.selector import Selected, entries
from printkit.tables.records import Cells, Record, Row, Table
from printkit.wording import markup


def _identity(value: Any) -> Any:
    """Names are equal whatever their case and spacing, and numbers however they are typed."""
    if isinstance(value, list):
        return tuple(map(_identity, value))
    if isinstance(value, Record) and not isinstance(value, Row):
        return tuple((normalise_name(key), _identity(value[key])) for key in sorted(value))
    return quote_value(value) if isinstance(value, int | float) else " ".join(str(value).casefold().split())


def _comparable_name(value: Any) -> str:
    return quote_value(value) if isinstance(value, int | float) else normalise_name(str(value))


def _named_values(case: RuleCase) -> Iterator[Selected]:
    """Yield the names that the rule's `values` hold. A list names its items, and a mapping its keys."""
    for selected in case.values():
        if isinstance(selected.value, list):
            yield from (entry for entry in entries(selected) if not entry.is_empty)
        elif isinstance(selected.value, Cells) and not isinstance(selected.value, Row):
            case.selector.visited.add(selected.path)
            yield from (entry._replace(value=entry.key) for entry in entries(selected) if not entry.is_empty)
        else:
            yield selected


def _expected_values(case: RuleCase) -> list[Any]:
    expression = case.given("of")
    expected = case.evaluate(expression)
    if not isinstance(expected, list | Record | Table | dict):
        hint = "write a table, such as tables.ships, or a list, such as [1, 2, 3]"
        raise Fault(
            Code.WRONG_TYPE, f"'of' is {quote_value(expected)}, but must be a list", hint, expression.origin
        )
    # These tables count as visited, so that a mod which adds a row to them is blamed for the breach.
    holders = [expected, *(row.table for row in expected if isinstance(row, Row))]
    case.selector.visited.update(holder.path for holder in holders if isinstance(holder, Cells))
    return list(expected)


def _place(case: RuleCase, value: Any) -> Selected:
    """Return the place at which to report that a name is lacking."""
    if case.row is None and isinstance(value, Row):
        return Selected(value, value.path, value.origin)
    return case.row or Selected(value, str(value), case.rule.origin)


def _describe_paths(case: RuleCase) -> str:
    own = f"{case.row.path}." if case.row else "row."
    return in_words([path.replace("row.", own, 1) for path in case.listed("values")], "or")


def exists(case: RuleCase) -> Iterator[Breach]:
    expected = _expected_values(case)
    known = set(map(_comparable_name, expected))
    for cell in _named_values(case):
        if _comparable_name(cell.value) not in known:
            message = f"{cell.label} names {quote_value(cell.value)}, which is not in {case.given('of')}"
            yield Breach(
                Code.UNKNOWN_ID, message, suggest(str(cell.value), map(str, expected)), cell.origin, cell.path
            )


def used(case: RuleCase) -> Iterator[Breach]:
    named = {_comparable_name(cell.value) for cell in _named_values(case)}
    for value in _expected_values(case):
        if _comparable_name(value) not in named:
            at, hint = _place(case, value), f"name it in {_describe_paths(case)}, or remove it"
            yield Breach(Code.UNUSED, f"{quote_value(value)} is never used", hint, at.origin, at.path)


def complete(case: RuleCase) -> Iterator[Breach]:
    expected = _expected_values(case)
    for path in case.listed("values"):
        for holder in case.select(path):
            case.selector.visited.add(holder.path)
            keys = {normalise_name(entry.key) for entry in entries(holder) if not entry.is_empty}
            if lacking := [str(value) for value in expected if _comparable_name(value) not in keys]:
                message = f"{holder.label} has no value for {in_words(lacking)}"
                hint = "add " + ", ".join(f"{name}: ..." for name in lacking[:8])
                yield Breach(Code.INCOMPLETE, message, hint, holder.origin, holder.path)


def unique(case: RuleCase) -> Iterator[Breach]:
    for path in case.listed("values"):
        first: dict[Any, Selected] = {}
        for cell in case.select(path):
            if cell.is_empty:
                continue
            value = markup.plain(cell.value) if isinstance(cell.value, str) else cell.value
            earlier = first.setdefault(_identity(value or cell.value), cell)
            if earlier is not cell:
                message = f"{cell.label} is {quote_value(cell.value)}, and so is {earlier.label}"
                hint = f"change one of them; the other is on {line_of(earlier.origin, cell.origin)}"
                also = (("this is the other", earlier.origin),)
                yield Breach(Code.DUPLICATE, message, hint, cell.origin, cell.path, also)


def match_one_to_one(case: RuleCase) -> Iterator[Breach]:
    """Check that each expected name appears exactly once, for one-to-one rules and for permutations."""
    code, expected, named = Code(case.given("check")), _expected_values(case), list(_named_values(case))
    spare = Counter(map(_comparable_name, expected))
    surplus = []
    for cell in named:
        spare[_comparable_name(cell.value)] -= 1
        if spare[_comparable_name(cell.value)] < 0:
            surplus.append(cell)
    lacking = list(
        {_comparable_name(value): value for value in expected if spare[_comparable_name(value)] > 0}.values()
    )
    free = in_words([quote_value(value) for value in lacking], "or")
    for cell in surplus:
        twins = [
            twin
            for twin in named
            if twin is not cell and _comparable_name(twin.value) == _comparable_name(cell.value)
        ]
        cause = f"and so is {twins[0].label}" if twins else f"which is not in {case.given('of')}"
        hint = (
            f"nothing has {free} yet" if lacking else f"each of {case.given('of')} is taken; remove this one"
        )
        also = tuple(("this is the other", twin.origin) for twin in twins[:1])
        yield Breach(
            code, f"{cell.label} is {quote_value(cell.value)}, {cause}", hint, cell.origin, cell.path, also
        )
    by_place: dict[Origin, list[Any]] = {}
    for value in lacking[len(surplus) :]:
        by_place.setdefault(_place(case, value).origin, []).append(value)
    for values in by_place.values():
        at = _place(case, values[0])
        quoted = in_words([quote_value(value) for value in values], "or")
        message = f"nothing in {_describe_paths(case)} is {quoted}"
        yield Breach(code, message, f"each of {case.given('of')} must appear once", at.origin, at.path)


def symmetric(case: RuleCase) -> Iterator[Breach]:
    """Check that whatever one row says of another row, the other says of it in return."""
    said: dict[tuple[str, str], Selected] = {}
    rows: dict[str, Selected] = {}
    for cell in case.values():
        if len(cell.stars) < 2:
            hint = "write one such as tables.rooms.*.doors.*"
            raise Fault(Code.RULE_SYNTAX, "this path needs two *", hint, case.rule.origins["values"])
        row, entry = cell.stars[-2:]
        own = case.evaluate(case.given("as"), row=row.value) if case.given("as") else row.key
        if own is not None:
            rows[_comparable_name(own)] = row
            said[_comparable_name(own), _comparable_name(entry.value if entry.in_list else entry.key)] = cell
    judged = set()
    for (own, other), cell in said.items():
        judged.add((own, other))
        mirror = said.get((other, own))
        if mirror is None and (other in rows or not case.given("as")):
            message = f"{cell.stars[-2].label} lists '{other}', but that does not list '{own}'"
            also = (("it is lacking here", rows[other].origin),) if other in rows else ()
            yield Breach(
                Code.ASYMMETRIC, message, "list each in the other, or neither", cell.origin, cell.path, also
            )
        elif mirror and (other, own) not in judged and _differ(cell, mirror):
            message = (
                f"{cell.label} is {quote_value(cell.value)}, "
                f"but {mirror.label} is {quote_value(mirror.value)}"
            )
            hint = f"make them equal; the other is on {line_of(mirror.origin, cell.origin)}"
            also = (("this is the other", mirror.origin),)
            yield Breach(Code.ASYMMETRIC, message, hint, cell.origin, cell.path, also)


def _differ(one: Selected, other: Selected) -> bool:
    return not one.stars[-1].in_list and _identity(one.value) != _identity(other.value)
