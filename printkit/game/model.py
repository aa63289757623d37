"""Defines a loaded game and its parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.expressions.sandbox import Sandbox
from printkit.files.folders import Folders, name_of_folder
from printkit.files.nodes import Fields
from printkit.findings import Fault, Finding, GameError, Origin
from printkit.game.icons import IconNames
from printkit.game.sources import Sources
from printkit.papers import WHITE
from printkit.tables.records import Record, Store, to_json
from printkit.wording.text import Text


@dataclass(frozen=True)
class Mod:
    folder: Path
    file: Fields
    extends: Path
    extends_origin: Origin
    ancestors: tuple[Path, ...]  # This mod is built on the mods in these folders.

    @property
    def name(self) -> str:
        return name_of_folder(self.folder)


@dataclass(frozen=True)
class ModStack:
    name: str  # The stack is named after the folder that was asked for.
    added: tuple[str, ...]  # These mods were asked for on top of that folder.
    base: Path
    mods: tuple[Mod, ...]

    @property
    def top(self) -> Path:
        """The folder of the last mod, or of the game if it has none."""
        return self.mods[-1].folder if self.mods else self.base


PLAYER_PAPER = "player"


class Choosing(Text):
    """A Choosing is an expression that stands in place of a template's name, and gives one for each row."""

    __slots__ = ()


@dataclass(frozen=True)
class Component:
    name: str
    origin: Origin
    title: str
    note: str
    template: Text
    each: str | None = None
    copies: int | Text = 1  # A Text is an expression.
    copies_column: Text | None = None
    back: Text | None = None
    back_optional: bool = False
    sides: str | None = None
    paper: str = WHITE
    overlap: float | None = None  # Only a component that may be tiled has an overlap.
    safe: float = 2  # Text must stay this many millimetres from the cut.
    size: tuple[float, float] | None = None  # None means the template's own size.
    shape: str = "rectangle"
    corner: float = 0
    where: Text | None = None
    given: Record | None = field(default=None, compare=False)
    back_folded_if: Text | None = None  # Where it holds, an optional back prints folded without --backs.
    fold: str | None = None  # This edge of the front joins the back. None leaves the choice to the layout.
    card_stock: bool | None = None  # None leaves the choice to each piece's size and lines.
    can_wait: bool = False  # A game can start without it.


@dataclass(frozen=True)
class Option:
    choices: tuple[str, ...]
    default: str
    about: str
    title: str
    choice_titles: Mapping[str, str]


@dataclass(frozen=True)
class Edition:
    """An Edition holds everything that the later stages know of a game."""

    name: str
    title: Text
    stack: ModStack
    sources: Sources
    folders: Folders
    store: Store
    sandbox: Sandbox
    definition: Record
    tables: Record
    values: Record
    # Each table's name maps to the fields that are translated.
    translated: dict[str, frozenset[str]]
    icons: IconNames
    components: dict[str, Component]
    options: dict[str, Option]
    players: range
    papers: tuple[str, ...]
    symbols: tuple[str, ...]
    seats: str | None
    errata: str | None
    rulebook: tuple[Text, ...]  # The rulebook is made of these Markdown files.
    marks: str
    findings: tuple[Finding, ...]
    # Two games have one fingerprint if they were loaded from the same files, in the same language.
    fingerprint: str = ""

    @property
    def names_players(self) -> bool:
        """A game that says nothing of its players is printed once, but is no solo game."""
        return self.definition["players"] is not None or self.players[-1] > 1

    @property
    def output_name(self) -> str:
        language = re.sub(r"[^A-Za-z0-9_-]", "_", self.store.language.code)
        return f"{'+'.join((self.name, *self.stack.added))}-{language}"

    def data(self) -> dict[str, Any]:
        try:
            return {"values": to_json(self.values), "tables": to_json(self.tables)}
        except Fault as fault:
            raise GameError([fault.finding()]) from None
