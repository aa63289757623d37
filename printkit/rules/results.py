"""Offers the figures that rules work out, for a guide or a rulebook to print."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, suggest
from printkit.game.model import Edition
from printkit.rules.case import RuleCase, Unjudged, plain_case
from printkit.rules.judging import bind_names, check_form, rules_of
from printkit.rules.kinds import pawns, supply
from printkit.rules.survey import Survey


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

    def _result(self, kind: str, name: str, work_out: Callable[[RuleCase], float]) -> float | None:
        rules = rules_of(self.game, kind)
        key = next((key for key in rules if normalise_name(key) == normalise_name(str(name))), None)
        if key is None:
            if {"rules", normalise_name(f"rules.{name}")} & set(map(normalise_name, self.game.store.removed)):
                return None
            raise Fault(Code.UNKNOWN_NAME, f"there is no {kind} rule '{name}'", suggest(str(name), rules))
        check_form(key, rules[key])
        case = plain_case(self.game, key, rules[key])
        case.survey = self.survey
        try:
            bind_names(case)
            return work_out(case)
        except Unjudged:
            return None
