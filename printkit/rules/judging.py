"""Judges each rule that a game declares, with the function for its kind of check."""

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
    needs_pieces: bool = False  # If true, the rule is judged only once the pieces are drawn.


def _judge_dice(case: RuleCase) -> Iterator[Breach]:
    yield from dice_tables.coverage(case)
    # What only the odds use is tried now, so that `check` finds its faults too.
    with suppress(Unjudged):
        chain = roll_chain_of(case)
        for table in chain.tables.values():
            chain.yields(table)


KINDS = {
    "assert": Kind(numbers.assertion, "error", "assert", f"{_ROWS} at"),
    "complete": Kind(membership.complete, "error", "values of"),
    "count": Kind(numbers.count, "error", "component", bounded=True),
    "dice": Kind(_judge_dice, "error", "dice rolls", "after times yields"),
    "exchange": Kind(exchange.exchange, "error", "stock at_most", f"{_ROWS} offers market trades worth"),
    "exists": Kind(membership.exists, "error", "values of"),
    "graph": Kind(graphs.graph, "error", "places links", "one_way"),
    "licence": Kind(numbers.licence, "warning", "word", "translatable"),
    "one-to-one": Kind(membership.match_one_to_one, "error", "values of"),
    "pawns": Kind(pawns.pawns, "warning", "in_play", "kind supply size", needs_pieces=True),
    "permutation": Kind(membership.match_one_to_one, "warning", "values of"),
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
    """A verdict holds a breach of a rule, or a fault that kept the rule from being judged."""

    problem: Breach | Fault
    reads: Reads
    visited: set[str]


def rules_of(game: Edition, kind: str | None = None) -> dict[str, Record]:
    """Return the rules that could be read. The others were reported when the game was loaded."""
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
    bounds = _BOUNDS if kind.bounded else ""
    takes = f"{kind.needs} {kind.allows} {bounds}".split()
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
            # A breach that several seatings share is reported once.
            earlier = {_subject(verdict) for verdict, _ in judged}
            for case in cases(game, name, rule, seating, selector):
                case.survey, selector.dead_ends = survey, set()
                judged += [
                    (verdict, selector.dead_ends)
                    for verdict in _judge_case(case)
                    if _subject(verdict) not in earlier
                ]
    except Fault as fault:
        judged.append((Verdict(fault.at(rule.origin), {}, selector.visited), set()))
    for verdict, dead_ends in judged:
        # A misspelt path finds nothing, which is no breach of the rule.
        if isinstance(verdict.problem, Fault) or not selector.has_unknown_name(dead_ends):
            yield verdict
    yield from (Verdict(fault, {}, selector.visited) for fault in selector.unknown_names)


def _subject(verdict: Verdict) -> tuple[str, str]:
    return verdict.problem.code, getattr(verdict.problem, "path", "")


def _judge_case(case: RuleCase) -> list[Verdict]:
    problems: list[Breach | Fault] = []
    with case.game.store.tracing() as reads:
        try:
            if _applies(case):
                bind_names(case)
                for breach in KINDS[case.given("check")].judge(case):
                    problems.append(_apply_rule_wording(case, breach))
        except Fault as fault:
            problems.append(fault.at(case.rule.origin))
    return [Verdict(problem, reads, case.selector.visited) for problem in problems]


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


def _apply_rule_wording(case: RuleCase, breach: Breach) -> Breach:
    message = case.fill_text(text) if (text := case.given("message")) else ""
    hint = case.fill_text(text) if (text := case.given("hint")) else ""
    return breach._replace(
        message=(message or breach.message) + _circumstances(case, case.seating), hint=hint or breach.hint
    )


def _circumstances(case: RuleCase, seating: Seating) -> str:
    varied = [f"{seating.players} players"] if case.given("players") == ALL else []
    varied += (f"{name}={seating.options[name]}" for name in case.given("options") or ())
    return f", with {in_words(varied)}" if varied else ""
