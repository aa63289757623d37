"""Reads a game's presets, which are named choices of players, papers, options and backs."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Finding, Origin, UsageError, finding
from printkit.game.model import Edition
from printkit.game.plan import seat_players
from printkit.tables.records import Record, first_fault


class Preset(NamedTuple):
    title: str
    about: str
    players: int | None
    papers: tuple[str, ...]
    options: Mapping[str, str]
    backs: bool
    origin: Origin

    def papers_for(self, players: int | None) -> tuple[str, ...]:
        """Return a paper for each player. The colours repeat, so that one preset serves any number."""
        return tuple(islice(cycle(self.papers), min(players or len(self.papers), 1000)))


def presets_of(game: Edition) -> dict[str, Preset]:
    listed, presets = game.definition.stored("presets"), {}
    for name in listed if isinstance(listed, Record) else ():
        if not first_fault(entry := listed.stored(name)):
            presets[name] = Preset(
                entry["title"] or name,
                entry["about"] or "",
                entry["players"],
                tuple(map(str, entry["papers"] or ())),
                {option: str(choice) for option, choice in dict(entry["options"] or {}).items()},
                entry["backs"],
                listed.origins[name],
            )
    return presets


def check_presets(game: Edition) -> Iterator[Finding]:
    for name, preset in presets_of(game).items():
        try:
            seat_players(game, preset.players, preset.papers_for(preset.players), preset.options)
        except UsageError as error:
            hint = error.hint if "--" not in error.hint else "change the preset, or the game's players"
            message = f"the preset '{name}' cannot be printed: {error.cause}"
            yield finding("error", Code.WRONG_VALUE, message, hint or "correct the preset", preset.origin)
