"""Defines the `show` command."""

import json

import typer

from printkit import GameError, load_game
from printkit.cli import options as shared
from printkit.cli.terminal import print_findings
from printkit.findings import Report


def show(game: shared.GameName = None, lang: shared.Lang = None, mods: shared.Mods = None) -> None:
    """Print a game's values and tables as JSON.

    Example: printkit show spacepaper-4x
    """
    with shared.exit_on_error():
        loaded = load_game(shared.one_game(game, mods), lang=lang, mods=mods or ())
        if Report(loaded.findings).failed:
            raise GameError(loaded.findings)
        data = loaded.data()
    print_findings(loaded.findings)
    typer.echo(json.dumps(data, indent=2))
