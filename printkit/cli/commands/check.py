"""Defines the `check` command."""

import json
from typing import Annotated

import typer
from typer import Option

from printkit import Finding, GameError, Settings, UsageError, check_game, load_game
from printkit.cli import options as shared
from printkit.cli.commands.proof import Spelling
from printkit.cli.terminal import fails, print_annotations, print_findings, tally


def check(
    game: shared.GameName = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON on standard output.")] = False,
    github: Annotated[bool, Option("--github", help="Print the findings as GitHub annotations.")] = False,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    spelling: Spelling = False,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    preset: shared.Preset = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: shared.Stock = None,
    page: shared.Page = None,
    margin: shared.Margin = None,
    sides: shared.Sides = None,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    bleed: shared.Bleed = None,
    gap: shared.Gap = None,
    marks: shared.Marks = None,
    registration: shared.Registration = False,
    card_stock: shared.CardStock = False,
    ink: shared.Ink = None,
    profile: shared.Profile = None,
    booklet: shared.Booklet = False,
    _no_cache: shared.NoCache = False,
) -> None:
    """Report every fault of a game's data and layout, and write nothing.

    Example: printkit check my-game --strict --page letter
    """
    with shared.exit_on_error():
        if as_json and github:
            raise UsageError("choose --json or --github, not both")
        settings = shared.override(
            shared.apply_profile(Settings(), profile),
            preset=preset,
            players=players,
            papers=papers,
            options=option,
            stock=stock,
            page=page,
            margin=margin,
            sides=sides,
            backs=backs,
            bleed=bleed,
            gap=gap,
            marks=marks,
            registration=registration,
            card_stock=card_stock,
            ink=ink,
            booklet=booklet,
        )

        def findings_of(name: str) -> list[Finding]:
            try:
                return check_game(load_game(name, lang=lang, mods=mods or ()), settings, spelling=spelling)
            except GameError as error:
                return error.findings

        by_game = shared.for_each_game(shared.games(game, mods), findings_of)
        findings = [finding for game_findings in by_game for finding in game_findings]
    if as_json:
        typer.echo(json.dumps([finding.to_dict() for finding in findings], indent=2))
    else:
        (print_annotations if github else print_findings)(findings)
        typer.echo(f"Checked: {tally(findings)}.")
    raise typer.Exit(int(fails(findings, strict)))
