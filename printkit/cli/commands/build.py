"""Defines the `build` command."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Annotated, NoReturn

import typer
from typer import Option

from printkit import Build, GameError, Settings, build_game, load_game
from printkit.cli import options as shared
from printkit.cli.terminal import counted, fails, print_findings, progress, tally


def build(
    game: shared.GameName = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-LANG."),
    ] = None,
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
    only: Annotated[
        list[str] | None,
        Option(metavar="PIECES", help="Reprint components or pieces, such as cards or cards/imp."),
    ] = None,
    player: Annotated[
        str | None, Option(metavar="SEAT", help="Reprint for one seat, by number, id or colour.")
    ] = None,
    copies: Annotated[int | None, Option(metavar="N", help="Reprint so many of each chosen piece.")] = None,
    since: Annotated[
        Path | None,
        Option(
            metavar="MANIFEST",
            readable=False,
            help="Print only what differs from that build, with its settings.",
        ),
    ] = None,
    formats: Annotated[
        list[str] | None, Option("--format", metavar="KINDS", help="Add svg or png pages beside the PDFs.")
    ] = None,
    dpi: Annotated[
        int | None, Option(metavar="N", help="The resolution of png pages, photos and effects. Default: 300.")
    ] = None,
    bleed: shared.Bleed = None,
    gap: shared.Gap = None,
    marks: shared.Marks = None,
    registration: shared.Registration = False,
    card_stock: shared.CardStock = False,
    ink: shared.Ink = None,
    profile: shared.Profile = None,
    back_offset: shared.BackOffset = None,
    scale: shared.Scale = None,
    single_file: Annotated[
        bool, Option("--single-file", help="Write one PDF with everything, for sharing.")
    ] = False,
    booklet: shared.Booklet = False,
    no_errata: Annotated[
        bool, Option("--no-errata", help="Leave the errata and their marks out of the rulebook.")
    ] = False,
    strict: Annotated[bool, Option("--strict", help="Refuse to build with warnings too.")] = False,
    watch: Annotated[bool, Option("--watch", help="Build again whenever a file is saved.")] = False,
    draft: Annotated[
        bool, Option("--draft", help="Write the pages even with errors, and mark them.")
    ] = False,
    _no_cache: shared.NoCache = False,
) -> None:
    """Check a game, then write its print files.

    Example: printkit build spacepaper-4x --papers green,red,white --page letter
    """
    with shared.exit_on_error():
        base = Settings()
        if since:
            from printkit.printout.changes import read_earlier

            earlier = read_earlier(since)
            base, lang = Settings.from_manifest(since), lang or earlier.lang
        settings = shared.override(
            shared.apply_profile(base, profile),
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
            back_offset=back_offset,
            scale=scale,
            only=only,
            player=player,
            copies=copies,
            formats=formats,
            dpi=dpi,
            draft=draft,
            strict=strict,
            single_file=single_file,
            booklet=booklet,
        )
        settings = replace(settings, errata=False) if no_errata else settings
        names = shared.games(game, mods)
        if since and len(names) > 1:
            names = [name for name in names if name == earlier.game] or [shared.one_game(game)]

        def fails_to_build(name: str) -> bool:
            from printkit.game.translation_mods import language_of_mods

            try:
                loaded = load_game(name, lang=lang or language_of_mods(name, mods or ()), mods=mods or ())
                folder = output / loaded.name if output and len(names) > 1 else output
                with progress() as advance:
                    result = build_game(loaded, folder, settings, progress=advance)
            except GameError as error:
                print_findings(error.findings)
                typer.echo(f"{tally(error.findings)}: nothing was written.", err=True)
                return True
            print_findings(result.findings)
            _print_papers(loaded.title, result)
            return fails(result.findings, strict)

        if watch:
            _rebuild_on_save(names, mods or [], fails_to_build)
        raise typer.Exit(int(any(shared.for_each_game(names, fails_to_build))))


def _rebuild_on_save(names: list[str], mods: list[str], fails_to_build: Callable[[str], bool]) -> NoReturn:
    from printkit.game.locate import locate
    from printkit.shell.watch import require_current_folder, watch_saves

    # A name that is mistyped has no folder to watch.
    for name in (*names, *mods):
        locate(name, mod=name not in names)
    failed = False
    with suppress(KeyboardInterrupt):
        for files in watch_saves(names, mods, Event()):
            if files:
                first, *others = sorted(file.name for file in files)
                typer.echo(
                    f"\nChanged: {first}" + (f" and {counted(len(others), 'other')}." if others else ".")
                )
            try:
                with shared.exit_on_error():
                    require_current_folder()
                    failed = any(shared.for_each_game(names, fails_to_build))
            except typer.Exit as error:
                if error.exit_code == 2 and not files:
                    raise
                failed = True
            typer.echo("Watching for changes. Ctrl+C stops.")
    raise typer.Exit(int(failed))


def _print_papers(title: str, result: Build) -> None:
    if result.discard:
        typer.echo("\n  ".join(["Throw away:", *result.discard]))
    book = next((path for path in result.files if path.name == "rulebook.pdf"), None)
    if not result.sheets:
        typer.echo(f"{title}'s rulebook is {book}." if book else f"{title} has nothing new to print.")
        return
    draft = " (a draft: it has errors)" if fails(result.findings) else ""
    typer.echo(f"{title} is in {result.folder}{draft}. Start with guide.pdf, and print at 100 %:")
    width = max(map(len, [*result.sheets, "total"]))
    for paper, sheets in result.sheets.items():
        file = next(name for name in (f"{paper}.pdf", "complete.pdf") if result.folder / name in result.files)
        typer.echo(f"  {paper:<{width}}  {counted(sheets, 'sheet'):>10}  {file}")
    typer.echo(f"  {'total':<{width}}  {counted(sum(result.sheets.values()), 'sheet'):>10}")
    if book:
        typer.echo(f"The rules are in {book.name}.")
