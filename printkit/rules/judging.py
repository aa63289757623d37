"""The rules that a game declares, each run by its kind of check."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Fault, Origin, Severity
from printkit.game.model import Edition
from printkit.game.plan import Seating
from printkit.rules import dice_tables
from printkit.rules.case import ALL, Breach, RuleCase, Unjudged, cases, in_words, seatings
from printkit.rules.kinds import exchange, graphs, membership, numbers, pawns, supply
from printkit.rules.odds import roll_chain_of
from printkit.rules.selector import Selector, Step
from printkit.rules.survey import Survey
from printkit.tables.records import Reads, Record, first_fault
from printkit.wording.text import Text

_COMMON = ("check", "title", "severity", "pin", "let", "players", "options", "message", "hint")
_BOUNDS = "equals at_least at_most"
_ROWS = "each where"


class Kind(NamedTuple):
    judge: Callable[[RuleCase], Iterator[Breach]]
    severity: Severity
    needs: str
    allows: str = _ROWS
    bounded: bool = False
    needs_pieces: bool = False  # whether it is judged only once the game is drawn


def _dice(case: RuleCase) -> Iterator[Breach]:
    yield from dice_tables.coverage(case)
    # What only the odds use is tried now, so that `check` finds its faults too.
    with suppress(Unjudged):
        throw = roll_chain_of(case)
        for table in throw.tables.values():
            throw.yields(table)


KINDS = {
    "assert": Kind(numbers.assertion, "error", "assert", f"{_ROWS} at"),
    "complete": Kind(membership.complete, "error", "values of"),
    "count": Kind(numbers.count, "error", "component", bounded=True),
    "dice": Kind(_dice, "error", "dice rolls", "after times yields"),
    "exchange": Kind(exchange.exchange, "error", "stock at_most", f"{_ROWS} offers market trades worth"),
    "exists": Kind(membership.exists, "error", "values of"),
    "graph": Kind(graphs.graph, "error", "places links", "one_way"),
    "licence": Kind(numbers.licence, "warning", "word", "translatable"),
    "one-to-one": Kind(membership.each_once, "error", "values of"),
    "pawns": Kind(pawns.pawns, "warning", "in_play", "kind supply size", needs_pieces=True),
    "permutation": Kind(membership.each_once, "warning", "values of"),
    "picks": Kind(graphs.picks, "error", "links apart", "places cost step at_least fallback"),
    "rolled": Kind(supply.rolled, "warning", "roll", "times outcome risk", bounded=True),
    "route": Kind(graphs.route, "warning", "links", "from to cost step", bounded=True),
    "series": Kind(numbers.series, "warning", "values", f"{_ROWS} order"),
    "starts": Kind(graphs.starts, "error", "links apart", "places cost step at_least"),
    "supply": Kind(supply.supply, "warning", "roll component", "times risk"),
    "symmetric": Kind(membership.symmetric, "warning", "values", "as"),
    "total": Kind(numbers.total, "warning", "values", bounded=True),
    "track": Kind(numbers.track, "error", "ends reaches"),
    "unique": Kind(membership.unique, "warning", "values"),
    "used": Kind(membership.used, "warning", "values of"),
}


class Verdict(NamedTuple):
    """A flaw in the data, or a fault that kept the rule from being judged."""

    found: Breach | Fault
    reads: Reads
    visited: set[str]


def rules_of(game: Edition, kind: str | None = None) -> dict[str, Record]:
    """Those that could be read. The others were reported when the game was loaded."""
    listed = game.definition.cells["rules"]
    rules = listed.cells.items() if isinstance(listed, Record) else ()
    readable = {name: rule for name, rule in rules if not first_fault(rule)}
    return {name: rule for name, rule in readable.items() if kind in (None, rule.unfilled("check"))}


def severity_of(rule: Record) -> Severity:
    severity: Severity = rule.unfilled("severity") or KINDS[rule.unfilled("check")].severity
    return "warning" if rule.unfilled("pin") and not rule.unfilled("severity") else severity


def check_form(name: str, rule: Record) -> None:
    check = rule.unfilled("check")
    kind, given = KINDS[check], [key for key in rule if rule.cells[key] not in (None, [])]
    takes = f"{kind.needs} {kind.allows} {_BOUNDS * kind.bounded}".split()
    about = f"a '{check}' check takes {in_words(takes)}"
    if check == "assert" and "assert" not in given:
        about = "write 'assert:' and an expression, or name a kind with 'check:'"
    if lacking := next((key for key in kind.needs.split() if key not in given), None):
        raise Fault(Code.RULE_SYNTAX, f"the rule '{name}' has no '{lacking}'", about, _origin(name, rule))
    if kind.bounded and not set(_BOUNDS.split()) & set(given):
        hint = f"add {in_words(_BOUNDS.split(), 'or')}"
        raise Fault(Code.RULE_SYNTAX, f"the rule '{name}' compares with nothing", hint, _origin(name, rule))
    if stray := next((key for key in given if key not in (*takes, *_COMMON)), None):
        raise Fault(Code.RULE_SYNTAX, f"'{stray}' does not apply to this rule", about, rule.origins[stray])


def _origin(name: str, rule: Record) -> Origin:
    return rule.parent.origins[name] if rule.parent else rule.origin


def judge(game: Edition, name: str, rule: Record, survey: Survey) -> Iterator[Verdict]:
    selector = Selector()
    judged: list[tuple[Verdict, set[Step]]] = []
    try:
        check_form(name, rule)
        for seating in seatings(game, rule):
            earlier = {_subject(verdict) for verdict, _ in judged}  # what is wrong for one party is said once
            for case in cases(game, name, rule, seating, selector):
                case.survey, selector.dead_ends = survey, set()
                judged += [
                    (each, selector.dead_ends) for each in _judged(case) if _subject(each) not in earlier
                ]
    except Fault as fault:
        judged.append((Verdict(fault.at(rule.origin), {}, selector.visited), set()))
    for verdict, dead_ends in judged:
        # A misspelt path finds nothing, which is no flaw of the data.
        if isinstance(verdict.found, Fault) or not selector.has_slip(dead_ends):
            yield verdict
    yield from (Verdict(fault, {}, selector.visited) for fault in selector.slips)


def _subject(verdict: Verdict) -> tuple[str, str]:
    return verdict.found.code, getattr(verdict.found, "path", "")


def _judged(case: RuleCase) -> list[Verdict]:
    found: list[Breach | Fault] = []
    with case.game.store.tracing() as reads:
        try:
            if _applies(case):
                bind_names(case)
                for flaw in KINDS[case.given("check")].judge(case):
                    found.append(_worded(case, flaw))
        except Fault as fault:
            found.append(fault.at(case.rule.origin))
    return [Verdict(each, reads, case.selector.visited) for each in found]


def _applies(case: RuleCase) -> bool:
    if (where := case.given("where")) is None:
        return True
    try:
        return bool(case.evaluate(where))
    except Fault as fault:
        if fault.code != Code.MISSING_FIELD:
            raise
    # A field that only other rows have has no value, but an `if` may test it.
    return bool(case.evaluate(Text(f"true if ({where}) else false", where.origin)))


def bind_names(case: RuleCase) -> None:
    for name, expression in case.expressions("let").items():
        case.names[name] = case.evaluate(expression)


def _worded(case: RuleCase, flaw: Breach) -> Breach:
    message, hint = (case.said(text) if (text := case.given(key)) else "" for key in ("message", "hint"))
    return flaw._replace(
        message=(message or flaw.message) + _circumstances(case, case.seating), hint=hint or flaw.hint
    )


def _circumstances(case: RuleCase, seating: Seating) -> str:
    varied = [f"{seating.players} players"] * (case.given("players") == ALL)
    varied += (f"{name}={seating.options[name]}" for name in case.given("options") or ())
    return f", with {in_words(varied)}" if varied else ""
