"""Defines the `publish` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from printkit import GameError, Settings
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, print_findings, progress, tally

_INDEX = "site.json"


def publish(
    game: shared.GameName = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-site."),
    ] = None,
    lang: Annotated[
        list[str] | None,
        Option(metavar="CODES", help="Only these languages, such as fr,en. The site opens in the first."),
    ] = None,
    mods: shared.Mods = None,
    page: Annotated[
        list[str] | None, Option(metavar="SIZES", help="The page sizes to offer. Default: a4,letter.")
    ] = None,
) -> None:
    """Write a web site with a game's downloads, pieces and rules.

    Example: printkit publish spacepaper-4x --lang en,fr -o site
    """
    from printkit.game.load import load
    from printkit.printout.output_folder import write_indexed
    from printkit.publishing.site import Site, languages_of

    with shared.exit_on_error():
        name = shared.one_game(game, mods)
        # A mistyped size or language is refused before anything is built.
        sizes = [Settings(page=size).page for size in _listed(page) or ("a4", "letter")]
        chosen = [load(name, code, mods or ()) for code in _listed(lang)]
        edition = chosen[0] if chosen else load(name, None, mods or ())
        codes = [game.store.language.code for game in chosen] or languages_of(edition)
        stack = "+".join((edition.name, *edition.stack.added))
        folder = output or Path("output", f"{stack}-site")
        with progress() as advance:
            site = Site(lambda code: load(name, code, mods or ()), codes, sizes, advance)
            try:
                files, kept = write_indexed(folder, _INDEX, site.files(), stack)
            except GameError as error:
                print_findings(error.findings)
                typer.echo(f"{tally(error.findings)}: nothing was written.", err=True)
                if site.failed_with:
                    typer.echo(f"The error arises with {site.failed_with}.", err=True)
                raise typer.Exit(1) from None
    print_findings([*site.findings, *kept])
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    typer.echo(
        f"The site of {edition.title} is in {folder}: {counted(len(files), 'file')}, {megabytes:.1f} MB."
    )
    typer.echo(f"Open {as_argument(folder / 'index.html')}, or put the whole folder on a web host.")


def _listed(given: list[str] | None) -> list[str]:
    parts = (part.strip().lower() for value in given or () for part in value.split(","))
    return list(dict.fromkeys(filter(None, parts)))
