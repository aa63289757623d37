"""The commands that only read a game: list and show."""

import json
from collections import Counter
from typing import Annotated

import typer

from printkit import GameError, load_game
from printkit.cli import options as shared
from printkit.cli.terminal import counted, print_findings
from printkit.findings import Fault, Report


def show(game: shared.GameName = None, lang: shared.Lang = None, mods: shared.Mods = None) -> None:
    """Print a game's values and tables as JSON.

    Example: printkit show spacepaper-4x
    """
    with shared.exit_statuses():
        loaded = load_game(shared.one_game(game, mods), lang=lang, mods=mods or ())
        if Report(loaded.findings).failed:
            raise GameError(loaded.findings)
        data = loaded.data()
    print_findings(loaded.findings)
    typer.echo(json.dumps(data, indent=2))


def list_games(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="List this game's pieces and options.")
    ] = None,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
) -> None:
    """List the bundled games and mods, or what one game holds.

    Example: printkit list spacepaper-4x
    """
    from printkit.game.load import languages, load
    from printkit.game.locate import bundled_games
    from printkit.game.plan import orders, seat_party

    with shared.exit_statuses():
        if mods:
            game = shared.one_game(game, mods)
        for name in [game] if game else bundled_games():
            edition = load(name, lang, mods or ())
            least, most = edition.players[0], edition.players[-1]
            players = f"{least}-{most} players" if least < most else counted(most, "player")
            spoken = ", ".join(dict.fromkeys([edition.definition["language"], *languages(edition.folders)]))
            about = f"{players}; {spoken}" if edition.names_players else spoken
            typer.echo(f"{edition.name:<26}{edition.title} ({about})")
        if not game:
            _list_mods()
            return
        report = Report(edition.findings)
        try:
            planned = orders(edition, seat_party(edition, None, (), {}), report)
        except Fault as fault:
            report.add(fault.finding())
        if report.failed:
            raise GameError(report)
    totals = Counter[str]()
    for order in planned:
        totals[order.component.name] += order.copies
    typer.echo("\nComponents, and their pieces for --only COMPONENT/PIECE:")
    for name, component in edition.components.items():
        paper = "the players' papers" if component.paper == "player" else component.paper
        typer.echo(f"  {name:<24}{counted(totals[name], 'piece')} on {paper}")
        if component.each:
            typer.echo(f"      {', '.join(edition.tables[component.each].names())}")
    for name, option in edition.options.items():
        typer.echo(
            f"\n--option {name}={'|'.join(option.choices)} (default: {option.default})\n  {option.about}"
        )


def _list_mods() -> None:
    from printkit.game.locate import bundled_mods
    from printkit.game.nodes import text_of
    from printkit.game.sources import child
    from printkit.game.stack import read_stack

    typer.echo("\nMods, for --mod:")
    for name, folder in bundled_mods().items():
        stack = read_stack(folder, (), Report())
        typer.echo(f"{name:<26}{text_of(child(stack.mods[-1].file, 'title'))} (extends {stack.base.name})")
