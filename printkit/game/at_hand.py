"""Finds the games and mods that lie in a folder, and says what each is without loading it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from printkit.files.folders import Folders, fold_case
from printkit.files.nodes import child, text_of
from printkit.files.unpacked import through_zip
from printkit.files.zips import is_zip, names_in_zip
from printkit.findings import Fault, Report
from printkit.game.layers import read_stack
from printkit.game.locate import GAME_FILE, MOD_FILE, games_in, is_game, is_mod, locate, unwrapped
from printkit.game.mod_details import ModDetails, details_of
from printkit.game.sources import read_versioned
from printkit.wording.markup import plain


class Summary(NamedTuple):
    title: str = ""
    is_mod: bool = False
    base: str = ""  # This names the game at the bottom of a mod's stack.
    details: ModDetails = ModDetails("", "", "")
    fault: Fault | None = None  # This says why it cannot be used. What could be read is filled in.


def at_hand(folder: Path = Path()) -> list[Path]:
    """Return the games and mods in a folder, as paths that any command takes.

    They are the folder itself, its subfolders and its zips. A zip of something else is not unpacked.
    """
    own = [folder] if is_game(folder) else []
    return own + [path for entry in Folders((folder,)).entries_in("") for path in _games_at(entry)]


def _games_at(entry: Path) -> Iterator[Path]:
    if not is_zip(entry):
        if is_game(unwrapped(entry)):
            yield entry
    elif any(fold_case(PurePosixPath(name).name) in (GAME_FILE, MOD_FILE) for name in names_in_zip(entry)):
        several = []
        with suppress(Fault):  # A zip that is refused is still listed, and its summary says why.
            if not is_game(inside := unwrapped(copy := through_zip(entry))):
                several = [entry / path.relative_to(copy) for path in games_in(inside)]
        yield from several or [entry]


def summary_of(name: str | Path) -> Summary:
    summary = Summary()
    try:
        folder = locate(name)
        summary = Summary(is_mod=is_mod(folder))
        path = Folders((folder,)).require(MOD_FILE if summary.is_mod else GAME_FILE, "file")
        file = read_versioned(path, Report())
        summary = summary._replace(title=" ".join(plain(text_of(child(file, "title"))).split()))
        if summary.is_mod:
            summary = summary._replace(details=details_of(file))
            summary = summary._replace(base=read_stack(folder, (), Report()).base.name)
    except Fault as fault:
        return summary._replace(fault=fault)
    return summary
