"""Defines the `list` command."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printkit import GameError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted
from printkit.findings import Fault, Report

if TYPE_CHECKING:
    from printkit.game.mod_details import ModDetails


def list_games(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="List this game's pieces and options.")
    ] = None,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
) -> None:
    """List the bundled games and mods and those in this folder, or what one game holds.

    Example: printkit list spacepaper-4x
    """
    from printkit.game.load import load
    from printkit.game.locales import languages
    from printkit.game.locate import bundled_games
    from printkit.game.mod_details import details_of
    from printkit.game.plan import plan_pieces, seat_players
    from printkit.game.presets import presets_of
    from printkit.wording.language_codes import standard_code
    from printkit.wording.markup import plain

    with shared.exit_on_error():
        if mods:
            game = shared.one_game(game, mods)
        for name in [game] if game else bundled_games():
            edition = load(name, lang, mods or ())
            least, most = edition.players[0], edition.players[-1]
            players = f"{least}-{most} players" if least < most else counted(most, "player")
            source = edition.definition["language"]
            others = (
                code for code in languages(edition.folders) if standard_code(code) != standard_code(source)
            )
            spoken = ", ".join([source, *others])
            about = f"{players}; {spoken}" if edition.names_players else spoken
            typer.echo(f"{edition.name:<26}{edition.title} ({about})")
        if not game:
            _list_others()
            return
        for mod in edition.stack.mods:
            typer.echo(f"  with {', '.join([mod.name, *_in_words(details_of(mod.file))])}")
        report = Report(edition.findings)
        try:
            planned_pieces = plan_pieces(edition, seat_players(edition, None, (), {}), report)
        except Fault as fault:
            report.add(fault.finding())
        if report.failed:
            raise GameError(report)
    totals = Counter[str]()
    for planned in planned_pieces:
        totals[planned.component.name] += planned.copies
    typer.echo("\nComponents, and their pieces for --only COMPONENT/PIECE:")
    for name, component in edition.components.items():
        paper = "the players' papers" if component.paper == "player" else component.paper
        typer.echo(f"  {name:<24}{counted(totals[name], 'piece')} on {paper}")
        if component.each:
            ids = dict.fromkeys(planned.id for planned in planned_pieces if planned.component is component)
            typer.echo(f"      {', '.join(ids)}")
    for name, preset in presets_of(edition).items():
        typer.echo(f"\n--preset {name}\n  {plain(preset.about or preset.title)}")
    for name, option in edition.options.items():
        typer.echo(
            f"\n--option {name}={'|'.join(option.choices)} (default: {option.default})\n  {option.about}"
        )


def _list_others() -> None:
    from printkit.game.at_hand import at_hand
    from printkit.game.locate import bundled_mods

    typer.echo("\nMods, for --mod:")
    for name, folder in bundled_mods().items():
        typer.echo(_line(name, folder))
    if paths := at_hand():
        typer.echo("\nIn this folder:")
    for path in paths:
        typer.echo(_line(as_argument(path), path))


def _line(name: str, path: Path) -> str:
    from printkit.game.at_hand import summary_of

    title, _, base, details, fault = summary_of(path)
    kind = f"cannot be used: {fault.message}" if fault else f"extends {base}" if base else "a game"
    about = f"{title} ({'; '.join([kind, *_in_words(details)])})".lstrip()
    # A stranger's words must not steer the terminal.
    return "".join(char if char.isprintable() else " " for char in f"{name:<25} {about}")


def _in_words(details: "ModDetails") -> list[str]:
    words = zip(("version", "by", "needs printkit"), details, strict=True)
    return [f"{label} {detail}" for label, detail in words if detail]
