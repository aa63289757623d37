"""From a game and the mods asked for to the order in which their folders apply."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.findings import Fault, Origin, Report
from printkit.game.convert import Converter
from printkit.game.definition import file_spec
from printkit.game.files import Folders, shown
from printkit.game.language import Language
from printkit.game.locate import MOD_FILE, is_mod, locate
from printkit.game.nodes import Fields
from printkit.game.records import Record, Store, first_fault
from printkit.game.sources import read_versioned


@dataclass(frozen=True)
class Mod:
    folder: Path
    file: Fields
    extends: Path
    extends_origin: Origin
    ancestors: tuple[Path, ...]  # the mods that it is built on

    @property
    def name(self) -> str:
        return self.folder.name


@dataclass(frozen=True)
class Stack:
    name: str  # of the folder that was asked for
    added: tuple[str, ...]  # the names of the mods asked for on top
    base: Path
    mods: tuple[Mod, ...]


def read_stack(game: str | Path, mods: Sequence[str | Path], report: Report) -> Stack:
    top = locate(game)
    base, applied = _chain(top, report)
    added = []
    for name in mods:
        folder = locate(name, mod=True)
        own_base, chain = _chain(folder, report)
        if own_base != base:
            message = f"{folder.name} is written for {own_base.name}, but is applied to {base.name}"
            hint = "if that is meant, name this game's folder under 'extends:'"
            report.warning("mod-base", message, hint, chain[0].extends_origin)
        if fresh := [mod for mod in chain if mod.folder not in (each.folder for each in applied)]:
            applied += fresh
            added.append(folder.name)
    return Stack(top.name, tuple(added), base, tuple(applied))


def _chain(folder: Path, report: Report, above: tuple[Path, ...] = ()) -> tuple[Path, list[Mod]]:
    """The game under a folder, and the mods from it up to that folder."""
    if not is_mod(folder):
        return folder, []
    path = Folders((folder,)).require(MOD_FILE, "file", Origin(shown(folder / MOD_FILE)))
    file = read_versioned(path, report)
    record = Record(Store(Language("en")), MOD_FILE, file.origin)
    Converter(record.store, report).fill(record, file, file_spec("mod"))
    if fault := first_fault(record.cells["extends"]):
        raise fault
    name = record.unfilled("extends")
    try:
        below = locate(name.replace("\\", "/"), beside=folder)
    except Fault as fault:
        raise Fault(fault.code, fault.message, fault.hint, name.origin) from None
    if below in (*above, folder):
        raise Fault("mod-loop", f"{folder.name} extends itself", "extend a game instead", name.origin)
    base, chain = _chain(below, report, (*above, folder))
    return base, [*chain, Mod(folder, file, below, name.origin, tuple(mod.folder for mod in chain))]
