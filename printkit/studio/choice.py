"""Describes the games that the page may choose among, and the choice that it has made."""

import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from printkit.files.folders import Folders
from printkit.findings import (
    Fault,
    Report,
    UsageError,
    display_path,
)
from printkit.game.at_hand import at_hand, summary_of
from printkit.game.layers import read_stack
from printkit.game.locales import LOCALES, catalogue_codes
from printkit.game.locate import (
    GAME_FILE,
    MOD_FILE,
    bundled_games,
    bundled_mods,
    is_bundled,
    is_mod,
    locate,
    path_to_give,
)
from printkit.settings import Settings
from printkit.shell.options import override

_AS_TYPED = ("stock", "page", "margin", "sides", "marks", "bleed", "ink", "back-offset", "scale")
_VALUES = ("lang", "preset", "players", "papers", *_AS_TYPED, "only")
_FLAGS = ("backs", "booklet", "card-stock", "single-file", "registration", "no-errata")


class Offer(NamedTuple):
    name: str  # This is the name that the command line takes.
    title: str
    is_mod: bool
    base: str  # This names the game at the bottom of the stack.
    extends: str | None
    is_bundled: bool
    languages: list[str]


class Shelf:
    """A Shelf holds the only folders that a request can name."""

    def __init__(self, named: Sequence[str], earlier: Collection[str] = ()) -> None:
        self.named, self._seen = named, _look_around(named)
        self._names: dict[Path, str] = {}
        for name in (*named, *bundled_games(), *bundled_mods(), *map(Path.as_posix, at_hand())):
            with suppress(Fault):
                self._names.setdefault(locate(name), name)
        self.offers: dict[str, Offer] = {}
        # Whatever a mod extends is offered too, so that the page can show the two side by side.
        while lacking := [folder for folder, name in self._names.items() if name not in self.offers]:
            self.offers |= {offer.name: offer for offer in map(self._offer, lacking)}
        titles = Counter(offer.title for offer in self.offers.values())
        for folder, name in self._names.items():
            if titles[(offer := self.offers[name]).title] > 1:
                where = "bundled" if offer.is_bundled else path_to_give(folder).name
                self.offers[name] = offer._replace(title=f"{offer.title} ({where})")
        # A folder that is gone for a moment may still be asked for, and then has a finding.
        self.known = {*earlier, *self.offers}

    def refreshed(self) -> "Shelf":
        try:
            return self if _look_around(self.named) == self._seen else Shelf(self.named, self.known)
        except FileNotFoundError:  # The current folder is gone, which each workspace reports.
            return self

    def _offer(self, folder: Path) -> Offer:
        name = self._names[folder]
        title, below, codes = (_read_once if is_bundled(folder) else _read_offer)(folder)
        names = [self._names.setdefault(other, display_path(path_to_give(other))) for other in below]
        base, extends = (names[0] if names else name), (names[1] if len(names) > 1 else None)
        return Offer(name, title, is_mod(folder), base, extends, is_bundled(folder), codes)

    def name_of(self, folder: Path) -> str:
        return self._names[folder]

    def to_json(self) -> list[dict[str, Any]]:
        return [offer._asdict() for offer in self.offers.values()]


def _read_offer(folder: Path) -> tuple[str, list[Path], list[str]]:
    """Return a folder's title, the game at the bottom of its stack and what it extends, and its languages."""
    folders, below = [folder], []
    with suppress(Fault):
        stack = read_stack(folder, (), Report())
        folders += [stack.base, *(mod.folder for mod in stack.mods)]
        below = [stack.base, *(mod.extends for mod in stack.mods[-1:])]
    return summary_of(folder).title or folder.name, below, catalogue_codes(Folders(tuple(folders)))


# Most saves renew the shelf, and reading the bundled games again would hold up the new picture.
_read_once = cache(_read_offer)


def _look_around(named: Sequence[str]) -> list[object]:
    """Return something that changes whenever a game or a mod comes, goes, or gets a new title or language."""
    seen: list[object] = []
    for entry in (Path(), *map(Path, named), *Folders((Path(),)).entries_in("")):
        for path in (entry, entry / GAME_FILE, entry / MOD_FILE, entry / LOCALES):
            with suppress(OSError):
                seen.append((path, path.stat().st_mtime_ns))
    return seen


@dataclass(frozen=True)
class Choice:
    game: str
    mods: tuple[str, ...]
    options: tuple[str, ...]
    given: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, query: Iterable[tuple[str, str]], shelf: Shelf) -> "Choice":
        pairs = [(key, value) for key, value in query if value]
        game, mods = dict(pairs).get("game", ""), tuple(value for key, value in pairs if key == "mod")
        for name in (game, *mods):
            if name not in shelf.known:
                raise UsageError(f"this studio does not offer '{name}'", "start it in that game's folder")
        given = tuple((key, value) for key in (*_VALUES, *_FLAGS) if (value := dict(pairs).get(key)))
        return cls(game, mods, tuple(value for key, value in pairs if key == "option"), given)

    @property
    def lang(self) -> str | None:
        return dict(self.given).get("lang")

    def settings(self) -> Settings:
        """Read the options as the command line reads them, so that both give the same files."""
        given = dict(self.given)
        if not (players := given.get("players", "1")).isdecimal() or len(players) > 4:
            raise UsageError(f"'{players}' is not a number of players")
        return override(
            Settings(errata="no-errata" not in given),
            preset=given.get("preset"),
            only=[given["only"]] if "only" in given else None,
            players=int(players) if "players" in given else None,
            papers=[given["papers"]] if "papers" in given else None,
            options=list(self.options),
            **{name.replace("-", "_"): given.get(name) for name in _AS_TYPED},
            **{name.replace("-", "_"): name in given for name in _FLAGS if name != "no-errata"},
        )

    def command(self) -> str:
        # run.py says how it was started, since its users have no command called printkit.
        program = json.loads(os.environ.get("PRINTKIT_COMMAND", '["printkit"]'))
        words = [*program, "build", self.game, *self._arguments()]
        return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)

    def _arguments(self) -> Iterator[str]:
        pairs = (
            *(("mod", mod) for mod in self.mods),
            *self.given,
            *(("option", option) for option in self.options),
        )
        for key, value in pairs:
            yield from [f"--{key}"] if key in _FLAGS else [f"--{key}", value]
