"""Defines the `new game` and `new mod` commands."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, fails
from printkit.findings import GameError

new = typer.Typer(
    help="Start a game or a mod.\n\nExample: printkit new mod hard-times --from spacepaper-4x",
    no_args_is_help=True,
    rich_markup_mode=None,
)
Folder = Annotated[Path, Argument(metavar="NAME", readable=False, help="The folder to create.")]


@new.command("game")
def new_game(folder: Folder) -> None:
    """Write a small, commented game that builds at once.

    Example: printkit new game harbour
    """
    from printkit.scaffold.starters import write_game

    with shared.exit_on_error():
        write_game(folder)
    typer.echo(
        f"Edit {folder / 'game.yaml'} and {folder / 'cards.csv'}, then run: printkit build "
        f"{as_argument(folder)}"
    )


@new.command("mod")
def new_mod(
    folder: Folder,
    game: Annotated[
        str | None, Option("--from", metavar="GAME", help="The game or mod that it changes.")
    ] = None,
) -> None:
    """Write a commented mod that builds at once.

    Example: printkit new mod hard-times --from spacepaper-4x
    """
    from printkit.game.load import load
    from printkit.scaffold.starters import write_mod

    with shared.exit_on_error():
        base = load(shared.one_game(game))
        if fails(base.findings):
            raise GameError(base.findings)
        write_mod(folder, base)
    typer.echo(f"Edit {folder / 'mod.yaml'}, then see what it changes: printkit diff {as_argument(folder)}")
