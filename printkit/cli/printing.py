"""The commands that draw a game: build and check."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from printkit import Build, Finding, GameError, Settings, build_game, check_game, load_game
from printkit.cli import options as shared
from printkit.cli.terminal import counted, print_findings, progress, tally


def build(
    game: shared.GameName = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-LANG."),
    ] = None,
    lang: shared.Lang = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: shared.Stock = Settings.stock,
    page: shared.Page = Settings.page,
    margin: shared.Margin = f"{Settings.margin}mm",
    sides: shared.Sides = Settings.sides,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="PIECES", help="Reprint components or pieces, such as cards or cards/imp."),
    ] = None,
    player: Annotated[
        str | None, Option(metavar="SEAT", help="Reprint for one seat, by number, id or colour.")
    ] = None,
    copies: Annotated[int | None, Option(metavar="N", help="Reprint so many of each chosen piece.")] = None,
    formats: Annotated[
        list[str] | None, Option("--format", metavar="KINDS", help="Add svg or png pages beside the PDFs.")
    ] = None,
    draft: Annotated[
        bool, Option("--draft", help="Write the pages even with errors, and mark them.")
    ] = False,
) -> None:
    """Check a game, then write its print files.

    Example: printkit build spacepaper-4x --papers green,red,white --page letter
    """
    failed = False
    with shared.exit_statuses():
        settings = Settings(
            players=players,
            papers=shared.papers(papers),
            stock=stock.lower(),
            page=page,
            margin=margin,
            sides=sides.lower(),
            backs=backs,
            options=shared.pairs(option, "--option"),
            only=shared.listed(only, "--only"),
            player=player,
            copies=copies,
            formats=[each.lower() for each in shared.listed(formats, "--format")] or ["pdf"],
            draft=draft,
        )
        names = shared.games(game)
        for name in names:
            try:
                loaded = load_game(name, lang=lang)
                folder = output / loaded.name if output and len(names) > 1 else output
                with progress() as advance:
                    result = build_game(loaded, folder, settings, progress=advance)
            except GameError as error:
                print_findings(error.findings)
                typer.echo(f"{tally(error.findings)}: nothing was written.", err=True)
                failed = True
            else:
                print_findings(result.findings)
                _print_papers(loaded.title, result)
                failed |= _fails(result.findings)
    raise typer.Exit(int(failed))


def _print_papers(title: str, result: Build) -> None:
    draft = " (a draft: it has errors)" if _fails(result.findings) else ""
    typer.echo(f"{title} is in {result.folder}{draft}. Start with guide.pdf, and print at 100 %:")
    width = max(map(len, result.sheets))
    for paper, sheets in result.sheets.items():
        typer.echo(f"  {paper:<{width}}  {counted(sheets, 'sheet'):>10}  {paper}.pdf")
    typer.echo(f"  {'total':<{width}}  {counted(sum(result.sheets.values()), 'sheet'):>10}")


def check(
    game: shared.GameName = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON on standard output.")] = False,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    lang: shared.Lang = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: shared.Stock = Settings.stock,
    page: shared.Page = Settings.page,
    margin: shared.Margin = f"{Settings.margin}mm",
    sides: shared.Sides = Settings.sides,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
) -> None:
    """Report every fault of a game's data and layout, and write nothing.

    Example: printkit check my-game --strict --page letter
    """
    findings: list[Finding] = []
    with shared.exit_statuses():
        settings = Settings(
            players=players,
            papers=shared.papers(papers),
            stock=stock.lower(),
            page=page,
            margin=margin,
            sides=sides.lower(),
            backs=backs,
            options=shared.pairs(option, "--option"),
        )
        for name in shared.games(game):
            try:
                findings += check_game(load_game(name, lang=lang), settings)
            except GameError as error:
                findings += error.findings
    if as_json:
        typer.echo(json.dumps([finding.to_dict() for finding in findings], indent=2))
    else:
        print_findings(findings)
        typer.echo(f"Checked: {tally(findings)}.")
    raise typer.Exit(int(_fails(findings, strict)))


def _fails(findings: Sequence[Finding], strict: bool = False) -> bool:
    return any(each.severity == "error" or (strict and each.severity == "warning") for each in findings)
