"""Finds the folder of a game or a mod from its name or path."""

# ruff: noqa: PTH110 - pathlib raises for a name that is too long, and os.path does not
import os
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import BUNDLE, Folders, fold_case, spellings_of
from printkit.findings import (
    Fault,
    Origin,
    suggest,
)

GAME_FILE, MOD_FILE = "game.yaml", "mod.yaml"


def bundled_mods() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted((BUNDLE / "data").glob(f"mods/*/{MOD_FILE}"))}


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted((BUNDLE / "data").glob("*/game.yaml"))}


def default_games() -> list[str]:
    """Return the games that a command works on when no game is given."""
    if is_game(Path()):
        return ["."]
    listed = (BUNDLE / "data" / "default.txt").read_text(encoding="utf-8").splitlines()
    return [name for name in listed if name and not name.startswith("#")]


def is_game(folder: Path) -> bool:
    """Return whether a folder holds a game or a mod."""
    return any(_file_in(folder, name) for name in (GAME_FILE, MOD_FILE))


def is_mod(folder: Path) -> bool:
    return _file_in(folder, MOD_FILE) is not None


def _file_in(folder: Path, name: str) -> Path | None:
    return next(filter(os.path.isfile, spellings_of(folder, name)), None)


def locate(name: str | Path, *, mod: bool = False, beside: Path = Path()) -> Path:
    """Return the folder at the given path, or else the bundled game or mod of that name."""
    given = Path(name).parent if fold_case(Path(name).name) in (GAME_FILE, MOD_FILE) else Path(name)
    bundled = bundled_mods() if mod else bundled_games() | bundled_mods()
    file, kind, is_wanted = (MOD_FILE, "mod", is_mod) if mod else (GAME_FILE, "game", is_game)
    plain, path = str(name).rstrip("/\\"), beside / given
    if plain not in bundled:  # An exact name wins over one in another letter case.
        path = next(spellings_of(beside, given), path)
    if (mod_file := _file_in(path, MOD_FILE)) and _file_in(path, GAME_FILE):
        message = f"'{name}' holds both {GAME_FILE} and {MOD_FILE}"
        raise Fault(Code.NO_GAME, message, "give the mod a folder of its own", Origin.of(mod_file))
    if is_wanted(path):
        return path.resolve()
    if fold_case(plain) in bundled:
        return bundled[fold_case(plain)]
    if os.path.exists(path):
        hint = f"give the folder that holds {file}"
        # The file may be there under a wrong name, such as mod.yml, or mod.yaml.txt from Notepad.
        for near in Folders((path,)).names_in(""):
            meant = near.lower().partition(".")[0] + ".yaml"
            if ".y" in near.lower() and meant in (file, MOD_FILE):
                file, hint = meant, f"rename {near} to {meant}"
                break
        raise Fault(Code.NO_GAME, f"'{name}' holds no {file}", hint, Origin.of(path))
    hint = suggest(str(name), bundled, f"give a {kind}'s folder, or a name from 'printkit list'")
    raise Fault(Code.NO_GAME, f"there is no {kind} or folder '{name}'", hint, Origin(str(name)))


def name_to_load(folder: Path) -> str:
    is_bundled = folder in (*bundled_games().values(), *bundled_mods().values())
    return folder.name if is_bundled else folder.resolve().as_posix()


def is_users_own(name: str) -> bool:
    """Tell whether printkit may write into a game or mod. A bundled one must be named by its path."""
    folder = locate(name)
    is_installed = BUNDLE.name == "bundled" and folder.is_relative_to(BUNDLE)
    is_path = Path(name).resolve() in (folder, folder / Path(name).name)
    return (is_path or name_to_load(folder) != folder.name) and not is_installed


def name_to_extend(game: Path, mod_folder: Path) -> str:
    """Return what a new mod writes under `extends`: a bundled name, or a path from the mod's folder."""
    name = name_to_load(game)
    try:
        return name if name == game.name else Path(os.path.relpath(game, mod_folder.resolve())).as_posix()
    except ValueError:  # The game is on another drive.
        return name
