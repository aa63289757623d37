"""Print-ready sheets for print-and-play games, from YAML and SVG templates."""

from printkit.api import Build, Game, build_game, check_game, load_game
from printkit.findings import Finding, GameError, UsageError
from printkit.settings import Settings

__all__ = [
    "Build",
    "Finding",
    "Game",
    "GameError",
    "Settings",
    "UsageError",
    "build_game",
    "check_game",
    "load_game",
]
