"""The options that several commands share, and how their texts are read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer
from typer import Argument, Option

from printkit import GameError, UsageError
from printkit.cli.terminal import print_findings

GameName = Annotated[
    str | None,
    Argument(
        metavar="[GAME]",
        help="A bundled game or a folder. Default: this folder if it is one, else SpacePaper.",
    ),
]
Lang = Annotated[
    str | None, Option(metavar="CODE", help="The language, such as fr. Default: the game's own.")
]
Players = Annotated[
    int | None, Option(metavar="N", help="Default: as many as --papers names, else the most allowed.")
]
Papers = Annotated[
    list[str] | None,
    Option(
        metavar="COLOURS",
        help="The colours at hand, in seat order (green,red,white) or by seat (1=red,3=blue).",
    ),
]
Stock = Annotated[
    str, Option(metavar="KIND", help="coloured (black ink on coloured paper), or white (colours in ink).")
]
Page = Annotated[str, Option(metavar="SIZE", help="a4, letter, a3, or a size such as 8.5x14in.")]
Margin = Annotated[str, Option(metavar="LENGTH", help="The edge that the printer cannot reach.")]
Sides = Annotated[str, Option(metavar="WAY", help="duplex-long, duplex-short, fold, separate or fronts.")]
Backs = Annotated[bool, Option("--backs", help="Also print the backs that the game marks optional.")]
GameOptions = Annotated[
    list[str] | None,
    Option("--option", metavar="NAME=VALUE", help="An option of the game, such as supply=starter."),
]


def listed(given: Sequence[str] | None, option: str) -> list[str]:
    """An option that may be repeated, or hold commas."""
    parts = [part.strip() for each in given or () for part in each.split(",") if part.strip()]
    if given and not parts:
        raise UsageError(f"{option} names nothing")
    return parts


def pairs(given: Sequence[str] | None, option: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in listed(given, option):
        name, equals, value = (part.strip() for part in each.partition("="))
        if not (name and equals and value):
            raise UsageError(f"{option} needs NAME=VALUE, not '{each}'")
        if found.setdefault(name, value) != value:
            raise UsageError(f"{option} gives '{name}' twice")
    return found


def papers(given: Sequence[str] | None) -> list[str] | dict[str, str]:
    return pairs(given, "--papers") if any("=" in each for each in given or ()) else listed(given, "--papers")


def games(name: str | None) -> list[str]:
    from printkit.game.locate import default_games

    return default_games() if name is None else [name]


@contextmanager
def exit_statuses() -> Iterator[None]:
    """1 for errors found, 2 for wrong usage."""
    try:
        yield
    except UsageError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(2) from None
    except GameError as error:
        print_findings(error.findings)
        raise typer.Exit(1) from None
