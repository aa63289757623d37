"""Runs a game's rules: first those that need only its data, and later those that need its pieces."""

from collections.abc import Callable

from printkit.findings import Fault, Finding, Report, finding
from printkit.game.model import Edition
from printkit.rules.case import Breach, Unjudged
from printkit.rules.judging import KINDS, judge, rules_of, severity_of
from printkit.rules.mod_blame import Blame
from printkit.rules.survey import Survey
from printkit.rules.texts import check_texts
from printkit.rules.waivers import Waivers


def check_data(game: Edition, waivers: Waivers | None = None) -> list[Finding]:
    report = Report()
    check_texts(game, report)
    _judge_rules(game, report, waivers or Waivers(game), lambda _: {}, needs_pieces=False)
    return list(report)


def check_pieces(game: Edition, waivers: Waivers, survey_of: Callable[[Edition], Survey]) -> list[Finding]:
    """Judge the rules that need drawn pieces.

    To tell which mod is to blame, `survey_of` is also called on the game with fewer mods.
    """
    report = Report()
    _judge_rules(game, report, waivers, survey_of, needs_pieces=True)
    return list(report)


def _judge_rules(
    game: Edition,
    report: Report,
    waivers: Waivers,
    survey_of: Callable[[Edition], Survey],
    *,
    needs_pieces: bool,
) -> None:
    blame = Blame(game, survey_of)
    for name, rule in rules_of(game).items():
        if KINDS[rule.unfilled("check")].needs_pieces != needs_pieces:
            continue
        for verdict in judge(game, name, rule, survey_of(game)):
            problem = verdict.problem
            if isinstance(problem, Unjudged):
                continue
            by_a_mod = blame.is_new(name, rule, problem)
            if by_a_mod and (rule.unfilled("pin") or (isinstance(problem, Breach) and problem.mods_may)):
                continue
            if isinstance(problem, Fault):
                report.add(problem.finding())
                continue
            breach = blame.move_to_cause(problem, verdict) if by_a_mod else problem
            hint = f"{breach.hint} (rule {name})"
            found = finding(severity_of(rule), breach.code, breach.message, hint, breach.origin)
            if not waivers.covers(found, name, breach.path):
                report.add(found)
                for words, origin in breach.also:
                    if origin.whole_line != breach.origin.whole_line:
                        message = f"{breach.message}: {words}"
                        report.note(breach.code, message, f"or change {breach.origin}", origin)
