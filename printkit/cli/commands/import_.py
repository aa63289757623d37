"""Defines the `import` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, fails, print_findings


def import_workbook(
    file: Annotated[
        Path, Argument(metavar="FILE", readable=False, help="A workbook from 'printkit export xlsx'.")
    ],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", readable=False, help="The new mod. Default: FILE-changes."),
    ] = None,
    game: Annotated[
        str | None, Option("--from", metavar="GAME", help="Where the exported game is, if it has moved.")
    ] = None,
    mods: shared.Mods = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Who wrote the remarks. Default: FILE.")] = None,
    draft: Annotated[bool, Option("--draft", help="Write the mod even if its changes cause errors.")] = False,
) -> None:
    """Turn an edited workbook into a mod that holds just the changes.

    Example: printkit import output/spacepaper-4x-en.xlsx -o my-changes
    """
    from printkit.workbook.importing import import_changes

    folder = output or Path(f"{file.stem}-changes")
    with shared.exit_on_error():
        result = import_changes(file, folder, game, mods or (), by or file.name, draft=draft)
    print_findings(result.findings)
    if not result.changes and not result.translations and not result.remarks:
        typer.echo("No changes, so no mod was written.")
    else:
        others = {"translation": result.translations, "remark": result.remarks}
        more = "".join(f" and {counted(count, noun)}" for noun, count in others.items() if count)
        typer.echo(f"Wrote {counted(result.changes, 'change')}{more} to {folder}")
        typer.echo(f"To print it: printkit build {' '.join(map(as_argument, result.arguments))}")
    raise typer.Exit(int(fails(result.findings)))
