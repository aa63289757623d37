"""Hides the findings that a game declares known and meant, and reports waivers that hide nothing."""

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.folders import fold_case
from printkit.files.nodes import normalise_name
from printkit.findings import Finding, Origin, Report, origin_of_finding
from printkit.game.model import Edition
from printkit.game.sources import retired_rules
from printkit.game.value_paths import flatten
from printkit.rules.judging import rules_of
from printkit.rules.mod_blame import layer_of
from printkit.tables.records import Record, first_fault

SPELLING = frozenset((Code.SPELLING, Code.DOUBLED_WORD, Code.STRAY_SPACE))
# A build does not look for these, so it cannot tell that a waiver of one is stale.
OPTIONAL_CHECKS = SPELLING | {Code.CHANGED_SINCE_REVIEW}


class _Waiver(NamedTuple):
    name: str
    finding: str
    at: str
    origin: Origin


class Waivers:
    def __init__(self, game: Edition) -> None:
        self.game = game
        self.used: set[str] = set()
        listed = game.definition.cells["waive"]
        self._waivers = [
            _Waiver(
                name,
                normalise_name(waiver.unfilled("finding")),
                waiver.unfilled("at") or "",
                listed.origins[name],
            )
            for name, waiver in (listed.cells.items() if isinstance(listed, Record) else ())
            if not first_fault(waiver)
        ]

    @cached_property
    def _lines(self) -> dict[str, Origin]:
        return {path: leaf.origin.whole_line for path, leaf in flatten(self.game).items()}

    def covers(self, found: Finding, rule: str = "", path: str = "") -> bool:
        """Tell whether a waiver hides a finding, and mark that waiver as used.

        `path` names the value that the finding is about, where that is known.
        """
        matching = [
            waiver
            for waiver in self._waivers
            if waiver.finding in (normalise_name(found.code), normalise_name(rule))
            and self._is_at(waiver.at, found, path)
        ]
        self.used.update(waiver.name for waiver in matching)
        return bool(matching)

    def _is_at(self, at: str, found: Finding, path: str) -> bool:
        if not at or _within(path, at):
            return True
        if (origin := origin_of_finding(found)) is None:
            return False
        if fold_case(f"/{Path(origin.file).as_posix()}").endswith("/" + fold_case(at.replace("\\", "/"))):
            return True
        lines = (line for value_path, line in self._lines.items() if _within(value_path, at))
        return not path and origin.whole_line in lines

    def unwaived(self, findings: Iterable[Finding]) -> list[Finding]:
        """Leave out the waived warnings and notes. No waiver hides an error of reading or drawing."""
        return [found for found in findings if found.severity == "error" or not self.covers(found)]

    def applied_to(
        self, findings: Iterable[Finding], *, all_seen: bool, skipped: Collection[Code] = OPTIONAL_CHECKS
    ) -> tuple[Finding, ...]:
        """Return a run's findings, each once, less those that are waived, and one for each stale waiver."""
        report = Report(self.unwaived(findings))
        self._report_stale(report, all_seen=all_seen, skipped=skipped)
        return tuple(report)

    def _report_stale(self, report: Report, *, all_seen: bool, skipped: Collection[Code]) -> None:
        """Report unused waivers. `all_seen` says that every check ran, and not only the game's rules."""
        rules = set(map(normalise_name, rules_of(self.game)))
        errors = {normalise_name(found.code) for found in report if found.severity == "error"}
        for waiver in self._waivers:
            # A mod that mends what its game waived has done nothing wrong.
            if waiver.name in self.used or layer_of(self.game, waiver.origin) < len(self.game.stack.mods):
                continue
            if waiver.finding in (
                *map(normalise_name, skipped),
                *retired_rules(self.game.sources.definition),
            ):
                continue
            if waiver.finding in errors and waiver.finding not in rules:
                message = f"the waiver '{waiver.name}' cannot hide an error in reading or drawing the game"
                report.warning(
                    Code.STALE_WAIVER, message, "mend the error, and remove the waiver", waiver.origin
                )
            elif not errors and (all_seen or waiver.finding in rules):
                hint = "remove it, or correct its 'finding' or its 'at'"
                report.warning(
                    Code.STALE_WAIVER, f"the waiver '{waiver.name}' matches no finding", hint, waiver.origin
                )


def _within(path: str, outer: str) -> bool:
    return _dotted(path).startswith(_dotted(outer))


def _dotted(path: str) -> str:
    return normalise_name(path).replace("/", ".").removeprefix("tables.") + "."
