"""The figures that rules work out, for a guide or a rulebook to print."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.check import pawns, supply
from printkit.check.case import Case, Unjudged, plain_case
from printkit.check.rules import bind_names, check_form, rules_of
from printkit.check.survey import Survey
from printkit.findings import Fault, suggest
from printkit.game.model import Edition
from printkit.game.nodes import loose


@dataclass(frozen=True)
class RuleResults:
    """Each result is None if a mod has removed the rule, or if what the rule rests on is faulty."""

    game: Edition
    survey: Survey

    def functions(self) -> dict[str, Callable[[str], float | None]]:
        return {
            "pawns": lambda rule: self._result("pawns", rule, pawns.pawns_to_bring),
            "risk": lambda rule: self._result("rolled", rule, supply.risk_of_missing),
        }

    def _result(self, kind: str, name: str, work_out: Callable[[Case], float]) -> float | None:
        rules = rules_of(self.game, kind)
        if (key := next((key for key in rules if loose(key) == loose(str(name))), None)) is None:
            if {"rules", loose(f"rules.{name}")} & set(map(loose, self.game.store.removed)):
                return None
            raise Fault("unknown-name", f"there is no {kind} rule '{name}'", suggest(str(name), rules))
        check_form(key, rules[key])
        case = plain_case(self.game, key, rules[key])
        case.survey = self.survey
        try:
            bind_names(case)
            return work_out(case)
        except Unjudged:
            return None
