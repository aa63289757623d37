"""Every check that needs no drawing."""

from printkit.check.blame import Blame
from printkit.check.case import Unjudged
from printkit.check.rules import judge, rules_of, severity_of
from printkit.check.texts import check_texts
from printkit.check.waivers import Waivers
from printkit.findings import Fault, Report, finding
from printkit.game.model import Edition


def check_data(game: Edition, report: Report, waivers: Waivers | None = None) -> None:
    waivers, blame = waivers or Waivers(game), Blame(game)
    check_texts(game, report)
    for name, rule in rules_of(game).items():
        for verdict in judge(game, name, rule):
            flaw = verdict.found
            if isinstance(flaw, Unjudged):
                continue
            by_a_mod = blame.is_new(name, rule, flaw)
            if by_a_mod and rule.unfilled("pin"):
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
                    if (origin.file, origin.line) != (found.file, found.line):
                        report.note(flaw.code, f"{flaw.message}: {words}", f"or change {flaw.origin}", origin)
