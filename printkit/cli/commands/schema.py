"""Defines the `schema` command."""

import json
from typing import Annotated

import typer
from typer import Argument

from printkit import UsageError
from printkit.cli import options as shared
from printkit.findings import suggest


def schema(
    kind: Annotated[str, Argument(metavar="KIND", help="game, mod, or the name of one of GAME's tables.")],
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="The game whose paths or table to describe.")
    ] = None,
    mods: shared.Mods = None,
) -> None:
    """Print a JSON Schema, with which an editor completes a YAML file.

    Example: printkit schema planets spacepaper-4x
    """
    from printkit.game import json_schema
    from printkit.game.load import load

    with shared.exit_on_error():
        if kind == "game":
            found = json_schema.game_schema()
        elif kind == "mod":
            found = json_schema.mod_schema(load(game, None, mods or ()) if game else None)
        else:
            edition = load(shared.one_game(game, mods), None, mods or ())
            if (table := edition.tables.key(kind)) is None:
                raise UsageError(
                    f"there is no schema '{kind}'", suggest(kind, ["game", "mod", *edition.tables])
                )
            found = json_schema.table_schema(edition, table)
    typer.echo(json.dumps(found, indent=1))
