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
    """`survey_of` is also asked for the game without its mods, to tell which of them is to blame."""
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
            flaw = verdict.found
            if isinstance(flaw, Unjudged):
                continue
            by_a_mod = blame.is_new(name, rule, flaw)
            if by_a_mod and (rule.unfilled("pin") or (isinstance(flaw, Breach) and flaw.mods_may)):
                continue
            if isinstance(flaw, Fault):
                report.add(flaw.finding())
                continue
            flaw = blame.moved(flaw, verdict) if by_a_mod else flaw
            found = finding(
                severity_of(rule), flaw.code, flaw.message, f"{flaw.hint} (rule {name})", flaw.origin
            )
            if not waivers.covers(found, name, flaw.path):
                report.add(found)
                for words, origin in flaw.also:
                    if origin.whole_line != flaw.origin.whole_line:
                        report.note(flaw.code, f"{flaw.message}: {words}", f"or change {flaw.origin}", origin)
