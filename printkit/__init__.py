"""Print-ready sheets for print-and-play games, from YAML and SVG templates."""

# Nothing is imported until it is asked for, not even `typing`, so that the command can take charge of Ctrl+C
# before anything slow happens.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from printkit.api import Build, Game, build_game, check_game, load_game
    from printkit.findings import Finding, GameError, UsageError
    from printkit.settings import Settings
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'printkit' has no attribute '{name}'")
        from printkit import api

        return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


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
