"""Finds the line of a mod that made a rule fail, if the game was sound without that mod."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from printkit.files.nodes import normalise_name
from printkit.findings import Fault, GameError, Origin
from printkit.game.load import with_fewer_mods
from printkit.game.model import Edition
from printkit.game.sources import Change
from printkit.rules.case import Breach
from printkit.rules.judging import Verdict, judge, rules_of
from printkit.rules.survey import Survey
from printkit.tables.records import Record


def layer_of(game: Edition, origin: Origin) -> int:
    """Return the layer that a file belongs to: 0 for the game itself, and from 1 for its mods."""
    file = Path(origin.file).resolve()
    folders = [game.stack.base, *(mod.folder for mod in game.stack.mods)]
    # A mod may lie inside its game's folder, or the game inside the mod's.
    holding = [index for index, folder in enumerate(folders) if file.is_relative_to(folder)]
    return max(holding, key=lambda index: len(folders[index].parts), default=0)


class Blame:
    def __init__(self, game: Edition, survey_of: Callable[[Edition], Survey]) -> None:
        self.game, self._survey_of = game, survey_of
        self._editions: dict[int, Edition | None] = {}
        self._known: dict[str, set[tuple[str, str]]] = {}

    def is_new(self, name: str, rule: Record, problem: Breach | Fault) -> bool:
        """Tell whether the problem was caused by a mod that is applied after the rule's own layer."""
        layer = max(layer_of(self.game, origin) for origin in rule.origins.values())
        if layer == len(self.game.stack.mods):
            return False
        if name not in self._known:
            under = self._edition_at(layer)
            own = rules_of(under).get(name) if under else None
            verdicts = judge(under, name, own, self._survey_of(under)) if under and own else ()
            self._known[name] = {_identity(verdict.problem) for verdict in verdicts}
        return _identity(problem) not in self._known[name]

    def _edition_at(self, layer: int) -> Edition | None:
        if layer not in self._editions:
            self._editions[layer] = None
            with suppress(Fault, GameError):
                self._editions[layer] = with_fewer_mods(self.game, layer)
        return self._editions[layer]

    def move_to_cause(self, breach: Breach, verdict: Verdict) -> Breach:
        """Return the breach, moved to the line of the mod that caused it."""
        if layer_of(self.game, breach.origin):
            return breach
        origins = (origin for _, origin in breach.also if layer_of(self.game, origin))
        if (origin := next(origins, None) or self._cause(breach, verdict)) is None:
            return breach
        return breach._replace(
            origin=origin, hint=f"undo this, or see {breach.origin}: {breach.hint}", also=()
        )

    def _cause(self, breach: Breach, verdict: Verdict) -> Origin | None:
        reads = {path: origin for path, origin in verdict.reads.items() if not path.startswith("game.rules.")}
        changes = [
            change for change in self.game.sources.changes if _bears_on(change, reads, verdict.visited)
        ]
        words = set(normalise_name(breach.path.replace("/", ".")).split(".")) - {"tables", "values"}
        ranked = sorted(changes, key=lambda change: len(words & set(map(normalise_name, change.keys))))
        if not ranked:
            return None
        inside = (origin for path, origin in reads.items() if path.startswith(f"{ranked[-1].path}."))
        return next(inside, ranked[-1].origin) if ranked[-1].kind == "set" else ranked[-1].origin


def _bears_on(change: Change, reads: Iterable[str], visited: set[str]) -> bool:
    holder = change.path.rpartition(".")[0]
    if change.kind != "set" and (holder in visited or any(path.startswith(f"{holder}.") for path in reads)):
        return True
    return any(f"{path.removeprefix('game.')}.".startswith(f"{change.path}.") for path in reads)


def _identity(problem: Breach | Fault) -> tuple[str, str]:
    return problem.code, problem.message
