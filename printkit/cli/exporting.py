"""The export commands: a game in forms that other programs read."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from printkit.cli import options as shared
from printkit.cli.exporting_pieces import images, shop, tts
from printkit.cli.terminal import as_argument, fails, print_findings

export = typer.Typer(
    help="Write a game for another program.\n\nExample: printkit export xlsx spacepaper-4x",
    no_args_is_help=True,
    rich_markup_mode=None,
)
for command in (shop, images, tts):
    export.command()(command)


@export.command()
def xlsx(
    game: shared.GameName = None,
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="DIR", readable=False, help="The folder to write the workbook in."),
    ] = Path("output"),
    lang: shared.Lang = None,
    mods: shared.Mods = None,
) -> None:
    """Write a game's tables and values as a workbook, to proofread or edit in a spreadsheet.

    Example: printkit export xlsx spacepaper-4x -o proofreading
    """
    from printkit.game.load import load
    from printkit.workbook.export import write_workbook

    failed = False
    with shared.exit_statuses():
        names = shared.games(game, mods)
        for edition in shared.for_each(names, lambda name: load(name, lang, mods or ())):
            print_findings(edition.findings)
            failed |= fails(edition.findings)
            path = write_workbook(edition, output)
            typer.echo(f"Edit {path}, then run: printkit import {as_argument(path)}")
            if (language := edition.store.language).code != language.source:
                typer.echo(
                    f"Its texts are in '{language.code}': edits to them will change only that translation."
                )
    raise typer.Exit(int(failed))
