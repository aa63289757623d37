"""Which mod's line made a rule fail, if the game under it was sound."""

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
    """0 for the game itself, and from 1 for its mods."""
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

    def is_new(self, name: str, rule: Record, found: Breach | Fault) -> bool:
        """Whether mods that came after the rule brought this about."""
        layer = max(layer_of(self.game, origin) for origin in rule.origins.values())
        if layer == len(self.game.stack.mods):
            return False
        if name not in self._known:
            under = self._under(layer)
            own = rules_of(under).get(name) if under else None
            verdicts = judge(under, name, own, self._survey_of(under)) if under and own else ()
            self._known[name] = {_key(verdict.found) for verdict in verdicts}
        return _key(found) not in self._known[name]

    def _under(self, layer: int) -> Edition | None:
        if layer not in self._editions:
            self._editions[layer] = None
            with suppress(Fault, GameError):
                self._editions[layer] = with_fewer_mods(self.game, layer)
        return self._editions[layer]

    def moved(self, flaw: Breach, verdict: Verdict) -> Breach:
        """The flaw at the line of the mod that caused it."""
        if layer_of(self.game, flaw.origin):
            return flaw
        origins = (origin for _, origin in flaw.also if layer_of(self.game, origin))
        if (origin := next(origins, None) or self._cause(flaw, verdict)) is None:
            return flaw
        return flaw._replace(origin=origin, hint=f"undo this, or see {flaw.origin}: {flaw.hint}", also=())

    def _cause(self, flaw: Breach, verdict: Verdict) -> Origin | None:
        reads = {path: origin for path, origin in verdict.reads.items() if not path.startswith("game.rules.")}
        changes = [each for each in self.game.sources.changes if _bears_on(each, reads, verdict.visited)]
        words = set(normalise_name(flaw.path.replace("/", ".")).split(".")) - {"tables", "values"}
        ranked = sorted(changes, key=lambda each: len(words & set(map(normalise_name, each.keys))))
        if not ranked:
            return None
        inside = (origin for path, origin in reads.items() if path.startswith(f"{ranked[-1].path}."))
        return next(inside, ranked[-1].origin) if ranked[-1].kind == "set" else ranked[-1].origin


def _bears_on(change: Change, reads: Iterable[str], visited: set[str]) -> bool:
    holder = change.path.rpartition(".")[0]
    if change.kind != "set" and (holder in visited or any(path.startswith(f"{holder}.") for path in reads)):
        return True
    return any(f"{path.removeprefix('game.')}.".startswith(f"{change.path}.") for path in reads)


def _key(found: Breach | Fault) -> tuple[str, str]:
    return found.code, found.message
