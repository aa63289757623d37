"""From a name or a path to a game's folder."""

import os
from pathlib import Path

from printkit.findings import Fault, Origin, suggest
from printkit.game.files import BUNDLE, shown


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted((BUNDLE / "data").glob("*/game.yaml"))}


def default_games() -> list[str]:
    """What a command works on when it is given no game."""
    if is_game(Path()):
        return ["."]
    listed = (BUNDLE / "data" / "default.txt").read_text(encoding="utf-8").splitlines()
    return [name for name in listed if name and not name.startswith("#")]


def is_game(folder: Path) -> bool:
    try:
        return (folder / "game.yaml").is_file()
    except (OSError, ValueError):
        return False


def locate(game: str | Path) -> Path:
    path = Path(game)
    if path.name == "game.yaml":
        path = path.parent
    if is_game(path):
        return path.resolve()
    if str(game) in bundled_games():
        return bundled_games()[str(game)]
    if os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a name that is too long
        near = [each.name for each in sorted(path.glob("[Gg]ame.*")) if each.is_file()]
        hint = f"rename {near[0]} to game.yaml" if near else "give the folder that holds game.yaml"
        raise Fault("no-game", f"'{game}' holds no game.yaml", hint, Origin(shown(path)))
    hint = suggest(str(game), bundled_games(), "give a game's folder, or a name from 'printkit list'")
    raise Fault("no-game", f"there is no game or folder '{game}'", hint, Origin(str(game)))
