"""Finds the folder of a game or a mod from its name or path. A zip stands for the folder that it holds."""

# ruff: noqa: PTH110 - pathlib raises for a name that is too long, and os.path does not
import os
from collections.abc import Iterator
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import BUNDLE, Folders, fold_case, spellings_of
from printkit.files.unpacked import is_unpacked, through_zip
from printkit.findings import (
    Fault,
    Origin,
    display_path,
    known_path,
    suggest,
)

GAME_FILE, MOD_FILE = "game.yaml", "mod.yaml"
# Zipping and unpacking may each put another folder around a game.
_MOST_WRAPPERS = 3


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


def _subfolders(folder: Path) -> list[Path]:
    return list(filter(os.path.isdir, Folders((folder,)).entries_in("")))


def games_in(folder: Path) -> list[Path]:
    return [path for path in _subfolders(folder) if is_game(unwrapped(path))]


def unwrapped(folder: Path) -> Path:
    """Go down through folders that hold just one other, as far as a game or a mod."""
    for _ in range(_MOST_WRAPPERS):
        if is_game(folder) or len(inner := _subfolders(folder)) != 1 or inner[0].is_symlink():
            break
        [folder] = inner
    return folder


def locate(name: str | Path, *, mod: bool = False, beside: Path = Path()) -> Path:
    """Return the folder at the given path, or else the bundled game or mod of that name."""
    given = Path(name).parent if fold_case(Path(name).name) in (GAME_FILE, MOD_FILE) else Path(name)
    bundled = bundled_mods() if mod else bundled_games() | bundled_mods()
    file, kind, is_wanted = (MOD_FILE, "mod", is_mod) if mod else (GAME_FILE, "game", is_game)
    plain, path = str(name).rstrip("/\\"), beside / given
    if plain not in bundled:  # An exact name wins over one in another letter case.
        path = through_zip(next(spellings_of(beside, given), path))
    if given.name not in ("", "..") and fold_case(plain) not in bundled and not _misnamed(path, file):
        inner = unwrapped(path)
        path = inner if is_game(inner) or is_unpacked(inner) else path
    if (mod_file := _file_in(path, MOD_FILE)) and _file_in(path, GAME_FILE):
        message = f"'{name}' holds both {GAME_FILE} and {MOD_FILE}"
        raise Fault(Code.NO_GAME, message, "give the mod a folder of its own", Origin.of(mod_file))
    if is_wanted(path):
        return path.resolve()
    if fold_case(plain) in bundled:
        return bundled[fold_case(plain)]
    if os.path.exists(path):
        hint = f"give the folder that holds {file}"
        if misnamed := _misnamed(path, file):
            near, file = misnamed
            hint = f"rename {near} to {file}"
        elif inside := [display_path(inner) for inner in games_in(path) if is_wanted(unwrapped(inner))]:
            hint += f": {' or '.join(inside[:6])}"
        elif mod and is_game(path):
            hint += "; this is a game, so give it without --mod"
        raise Fault(Code.NO_GAME, f"'{name}' holds no {file}", hint, Origin.of(path))
    twins = [twin.name for twin in twins_of(path) if os.path.exists(twin)]
    hint = suggest(str(name), [*bundled, *twins], f"give a {kind}'s folder, or a name from 'printkit list'")
    raise Fault(Code.NO_GAME, f"there is no {kind} or folder '{name}'", hint, Origin(str(name)))


def _misnamed(folder: Path, file: str) -> tuple[str, str] | None:
    """Find a file under a wrong name, such as mod.yml, or mod.yaml.txt from Notepad. Give both names."""
    for near in () if is_game(folder) else Folders((folder,)).names_in(""):
        meant = near.lower().partition(".")[0] + ".yaml"
        if ".y" in near.lower() and meant in (file, MOD_FILE):
            return near, meant
    return None


def twins_of(path: Path) -> Iterator[Path]:
    """Yield the zip of a folder's name, or the folder of a zip's name."""
    if path.name not in ("", ".."):
        yield path.with_suffix("") if path.suffix.lower() == ".zip" else path.with_name(f"{path.name}.zip")


def ways_to(folder: Path) -> list[Path]:
    """Return the paths that lead to a game or a mod: its own, and those of the folders or zip around it."""
    around = (path for path in folder.parents[:_MOST_WRAPPERS] if is_unpacked(path) == is_unpacked(folder))
    return [known_path(path) for path in (folder, *around) if unwrapped(path) == folder]


def path_to_give(folder: Path) -> Path:
    """Return the path by which a user names a folder. For the copy of a zip, that is the zip."""
    return ways_to(folder)[-1] if is_unpacked(folder) else folder


def is_bundled(folder: Path) -> bool:
    return folder in (*bundled_games().values(), *bundled_mods().values())


def name_to_load(folder: Path) -> str:
    return folder.name if is_bundled(folder) else path_to_give(folder.resolve()).as_posix()


def is_users_own(name: str) -> bool:
    """Tell whether printkit may write into a game or mod: never a zip, and a bundled one only by its path."""
    folder = locate(name)
    is_installed = BUNDLE.name == "bundled" and folder.is_relative_to(BUNDLE)
    is_path = Path(name).resolve() in (folder, folder / Path(name).name)
    return (is_path or not is_bundled(folder)) and not is_installed and not is_unpacked(folder)


def name_to_extend(game: Path, mod_folder: Path) -> str:
    """Return what a new mod writes under `extends`: a bundled name, or a path from the mod's folder."""
    name = name_to_load(game)
    try:
        return name if name == game.name else Path(os.path.relpath(name, mod_folder.resolve())).as_posix()
    except ValueError:  # The game is on another drive.
        return name
