"""Rules about which names appear where: exists, used, complete, unique, pairs and symmetry."""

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


def _name(value: Any) -> str:
    return quote_value(value) if isinstance(value, int | float) else normalise_name(str(value))


def _named(case: RuleCase) -> Iterator[Selected]:
    """A list names its items, and a mapping its keys."""
    for found in case.values():
        if isinstance(found.value, list):
            yield from (each for each in entries(found) if not each.is_empty)
        elif isinstance(found.value, Cells) and not isinstance(found.value, Row):
            case.selector.visited.add(found.path)
            yield from (each._replace(value=each.key) for each in entries(found) if not each.is_empty)
        else:
            yield found


def _wanted(case: RuleCase) -> list[Any]:
    expression = case.given("of")
    wanted = case.evaluate(expression)
    if not isinstance(wanted, list | Record | Table | dict):
        hint = "write a table, such as tables.ships, or a list, such as [1, 2, 3]"
        raise Fault(
            Code.WRONG_TYPE, f"'of' is {quote_value(wanted)}, but must be a list", hint, expression.origin
        )
    # So that a mod which adds one more can be told of what lacks it.
    holders = [wanted, *(each.table for each in wanted if isinstance(each, Row))]
    case.selector.visited.update(each.path for each in holders if isinstance(each, Cells))
    return list(wanted)


def _place(case: RuleCase, value: Any) -> Selected:
    """Where to report that a name is lacking."""
    if case.row is None and isinstance(value, Row):
        return Selected(value, value.path, value.origin)
    return case.row or Selected(value, str(value), case.rule.origin)


def _paths(case: RuleCase) -> str:
    own = f"{case.row.path}." if case.row else "row."
    return in_words([path.replace("row.", own, 1) for path in case.listed("values")], "or")


def exists(case: RuleCase) -> Iterator[Breach]:
    wanted = _wanted(case)
    known = set(map(_name, wanted))
    for each in _named(case):
        if _name(each.value) not in known:
            message = f"{each.label} names {quote_value(each.value)}, which is not in {case.given('of')}"
            yield Breach(
                Code.UNKNOWN_ID, message, suggest(str(each.value), map(str, wanted)), each.origin, each.path
            )


def used(case: RuleCase) -> Iterator[Breach]:
    named = {_name(each.value) for each in _named(case)}
    for value in _wanted(case):
        if _name(value) not in named:
            at, hint = _place(case, value), f"name it in {_paths(case)}, or remove it"
            yield Breach(Code.UNUSED, f"{quote_value(value)} is never used", hint, at.origin, at.path)


def complete(case: RuleCase) -> Iterator[Breach]:
    wanted = _wanted(case)
    for path in case.listed("values"):
        for holder in case.select(path):
            case.selector.visited.add(holder.path)
            keys = {normalise_name(each.key) for each in entries(holder) if not each.is_empty}
            if lacking := [str(value) for value in wanted if _name(value) not in keys]:
                message = f"{holder.label} has no value for {in_words(lacking)}"
                hint = "add " + ", ".join(f"{name}: ..." for name in lacking[:8])
                yield Breach(Code.INCOMPLETE, message, hint, holder.origin, holder.path)


def unique(case: RuleCase) -> Iterator[Breach]:
    for path in case.listed("values"):
        first: dict[Any, Selected] = {}
        for each in case.select(path):
            value = markup.plain(each.value) if isinstance(each.value, str) else each.value
            if (
                not each.is_empty
                and (earlier := first.setdefault(_identity(value or each.value), each)) is not each
            ):
                message = f"{each.label} is {quote_value(each.value)}, and so is {earlier.label}"
                hint = f"change one of them; the other is on {line_of(earlier.origin, each.origin)}"
                yield Breach(
                    Code.DUPLICATE,
                    message,
                    hint,
                    each.origin,
                    each.path,
                    (("this is the other", earlier.origin),),
                )


def each_once(case: RuleCase) -> Iterator[Breach]:
    """Both one-to-one pairs and permutations."""
    code, wanted, named = Code(case.given("check")), _wanted(case), list(_named(case))
    spare = Counter(map(_name, wanted))
    surplus = []
    for each in named:
        spare[_name(each.value)] -= 1
        if spare[_name(each.value)] < 0:
            surplus.append(each)
    lacking = list({_name(value): value for value in wanted if spare[_name(value)] > 0}.values())
    free = in_words([quote_value(value) for value in lacking], "or")
    for each in surplus:
        twins = [twin for twin in named if twin is not each and _name(twin.value) == _name(each.value)]
        cause = f"and so is {twins[0].label}" if twins else f"which is not in {case.given('of')}"
        hint = (
            f"nothing has {free} yet" if lacking else f"each of {case.given('of')} is taken; remove this one"
        )
        also = tuple(("this is the other", twin.origin) for twin in twins[:1])
        yield Breach(
            code, f"{each.label} is {quote_value(each.value)}, {cause}", hint, each.origin, each.path, also
        )
    by_place: dict[Origin, list[Any]] = {}
    for value in lacking[len(surplus) :]:
        by_place.setdefault(_place(case, value).origin, []).append(value)
    for values in by_place.values():
        at = _place(case, values[0])
        message = f"nothing in {_paths(case)} is {in_words([quote_value(value) for value in values], 'or')}"
        yield Breach(code, message, f"each of {case.given('of')} must appear once", at.origin, at.path)


def symmetric(case: RuleCase) -> Iterator[Breach]:
    """What one row says of another, that one says of it."""
    said: dict[tuple[str, str], Selected] = {}
    rows: dict[str, Selected] = {}
    for each in case.values():
        if len(each.stars) < 2:
            hint = "write one such as tables.rooms.*.doors.*"
            raise Fault(Code.RULE_SYNTAX, "this path needs two *", hint, case.rule.origins["values"])
        row, entry = each.stars[-2:]
        own = case.evaluate(case.given("as"), row=row.value) if case.given("as") else row.key
        if own is not None:
            rows[_name(own)] = row
            said[_name(own), _name(entry.value if entry.in_list else entry.key)] = each
    judged = set()
    for (own, other), each in said.items():
        judged.add((own, other))
        mirror = said.get((other, own))
        if mirror is None and (other in rows or not case.given("as")):
            message = f"{each.stars[-2].label} lists '{other}', but that does not list '{own}'"
            also = (("it is lacking here", rows[other].origin),) if other in rows else ()
            yield Breach(
                Code.ASYMMETRIC, message, "list each in the other, or neither", each.origin, each.path, also
            )
        elif mirror and (other, own) not in judged and _differ(each, mirror):
            message = f"{each.label} is {quote_value(each.value)}, but {mirror.label} is {quote_value(mirror.value)}"
            hint = f"make them equal; the other is on {line_of(mirror.origin, each.origin)}"
            yield Breach(
                Code.ASYMMETRIC,
                message,
                hint,
                each.origin,
                each.path,
                (("this is the other", mirror.origin),),
            )


def _differ(one: Selected, other: Selected) -> bool:
    return not one.stars[-1].in_list and _identity(one.value) != _identity(other.value)
