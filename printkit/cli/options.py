"""Declares the options that several commands share, and finds the games that they name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from typer import Argument, Option

from printkit import GameError, Settings, UsageError, cache
from printkit.cli.terminal import print_findings
from printkit.findings import Fault, Report
from printkit.shell.options import override as override

T = TypeVar("T")
GameName = Annotated[
    str | None,
    Argument(
        metavar="[GAME]",
        help="A bundled game, a folder or a zip. Default: this folder if it is one, else SpacePaper.",
    ),
]
Lang = Annotated[
    str | None, Option(metavar="CODE", help="The language, such as fr. Default: the game's own.")
]
Mods = Annotated[
    list[str] | None,
    Option("--mod", metavar="MOD", help="A mod's folder, zip or bundled name. Repeat it to stack mods."),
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
Preset = Annotated[
    str | None, Option(metavar="NAME", help="A set of choices that the game offers, such as first-game.")
]
Stock = Annotated[
    str | None,
    Option(
        metavar="KIND", help="coloured (default: black ink on coloured paper), or white (colours in ink)."
    ),
]
Page = Annotated[
    str | None,
    Option(
        metavar="SIZE",
        help="a4 (default), letter, universal (for both), a3, a4-landscape, or a size such as 8.5x14in.",
    ),
]
Margin = Annotated[
    str | None,
    Option(
        metavar="LENGTH",
        help="The edge that the printer cannot reach, or four: top,right,bottom,left. Default: 6.35mm.",
    ),
]
Sides = Annotated[
    str | None, Option(metavar="WAY", help="duplex-long (default), duplex-short, fold, separate or fronts.")
]
Backs = Annotated[bool, Option("--backs", help="Also print the backs that the game marks optional.")]
Booklet = Annotated[bool, Option("--booklet", help="Set the rulebook as a booklet, to fold and staple.")]
Bleed = Annotated[
    str | None, Option(metavar="LENGTH", help="Run colours this far past each cut, such as 3mm.")
]
Gap = Annotated[
    str | None, Option(metavar="LENGTH", help="The space between pieces. Default: twice the bleed.")
]
Marks = Annotated[
    str | None, Option(metavar="KIND", help="ticks, lines, outline or none. Default: the game's.")
]
Registration = Annotated[
    bool, Option("--registration", help="Add the marks by which a cutting machine finds each sheet.")
]
CardStock = Annotated[
    bool, Option("--card-stock", help="Put the sheets for card stock in PDFs of their own.")
]
BackOffset = Annotated[
    str | None, Option(metavar="X,Y", help="Move the backs by so many mm right and down, such as 1.5,-0.5.")
]
Scale = Annotated[
    str | None,
    Option(metavar="PERCENT", help="Make up for a printer that shrinks or stretches, such as 100.5."),
]
Profile = Annotated[
    str | None, Option(metavar="NAME", help="A printer profile that calibrate saved. Other options win.")
]
Ink = Annotated[
    str | None, Option(metavar="LEVEL", help="full (default), or low to drop tints and decoration.")
]
GameOptions = Annotated[
    list[str] | None,
    Option("--option", metavar="NAME=VALUE", help="An option of the game, such as supply=starter."),
]


def _bypass_cache(context: typer.Context, asked: bool) -> None:
    if asked:
        context.with_resource(cache.bypassed())


NoCache = Annotated[
    bool, Option("--no-cache", callback=_bypass_cache, help="Draw everything afresh, and keep nothing.")
]


def apply_profile(base: Settings, profile: str | None) -> Settings:
    if profile is None:
        return base
    from printkit.shell.profiles import with_profile

    return with_profile(base, profile)


def one_game(name: str | None, mods: Sequence[str] | None = None) -> str:
    first, *others = games(name, mods)
    if others:
        raise UsageError(f"name a game: {' or '.join([first, *others])}")
    return first


def games(name: str | None, mods: Sequence[str] | None = None) -> list[str]:
    """Return the games to work on. If none is named and this folder is no game, a mod says which is meant."""
    from printkit.game.layers import read_stack
    from printkit.game.locate import default_games, is_game, locate, name_to_load

    if name is None and mods and not is_game(Path()):
        base = read_stack(locate(mods[0], mod=True), (), Report()).base
        # A folder here may have a bundled game's name.
        return [name_to_load(base) if locate(name_to_load(base)) == base else str(base)]
    return default_games() if name is None else [name]


def for_each_game(names: Sequence[str], work: Callable[[str], T]) -> list[T]:
    """Run `work` on each game. A game that the options do not suit is left out, unless they suit none."""
    results, refusals = [], {}
    for name in names:
        try:
            results.append(work(name))
        except UsageError as error:
            refusals[name] = error
    if not results:
        raise next(iter(refusals.values()))
    for name, refusal in refusals.items():
        typer.echo(f"note: {name} is left out: {refusal}", err=True)
    return results


@contextmanager
def exit_on_error() -> Iterator[None]:
    """Print a failure, and exit with 1 for errors in the game or 2 for wrong usage."""
    try:
        yield
    except UsageError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(2) from None
    except (GameError, Fault) as error:
        print_findings(error.findings if isinstance(error, GameError) else [error.finding()])
        raise typer.Exit(1) from None
