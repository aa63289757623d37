"""Defines the `export` commands, which write a game in forms that other programs read."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from typer import Option

from printkit import GameError, Settings, UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, fails, print_findings, progress
from printkit.codes import Code
from printkit.findings import (
    Fault,
    Origin,
)
from printkit.settings import parse_settings

if TYPE_CHECKING:
    from printkit.pipeline.results import DrawnGame, Progress

export = typer.Typer(
    help="Write a game for another program.\n\nExample: printkit export xlsx spacepaper-4x",
    no_args_is_help=True,
    rich_markup_mode=None,
)


# A writer is also given the folder, and whether other games are exported beside this one.
Writer = Callable[["DrawnGame", "Progress", Path, bool], Iterator[tuple[str, bytes]]]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-LANG/KIND."),
]
Only = Annotated[
    list[str] | None, Option(metavar="PIECES", help="Only these components or pieces, such as cards.")
]
Stock = Annotated[str, Option(metavar="KIND", help="white (default: player colours in ink), or coloured.")]
Dpi = Annotated[float, Option(metavar="N", help="Pixels to the inch. Default: 300.")]
_ORDERS = ("front-back", "back-front")


def _check_dpi(dpi: float) -> None:
    if not 10 <= dpi <= 4800:
        raise UsageError("--dpi must be from 10 to 4800")


def _index_name(kind: str) -> str:
    return f"export-{kind}.json"


def _refuse_other_export(folder: Path, kind: str) -> None:
    """Refuse a folder that holds another kind of export, which would share counts.csv or pictures."""
    from printkit.files.manifest_reader import read_manifest

    for other in ("shop", "images", "tts", "cuts"):
        if other != kind and read_manifest(folder / _index_name(other)):
            message = f"this folder holds an export for '{other}'"
            raise Fault(Code.OUTPUT, message, "choose another folder with -o", Origin.of(folder))


def _export(
    kind: str,
    game: str | None,
    output: Path | None,
    lang: str | None,
    mods: list[str] | None,
    settings: Settings,
    writer: Writer,
) -> None:
    from printkit.game.load import load
    from printkit.game.translation_mods import language_of_mods
    from printkit.pipeline.stages import draw_game
    from printkit.printout.output_folder import destination, write_indexed

    names = shared.games(game, mods)

    def export(name: str) -> None:
        edition = load(name, lang or language_of_mods(name, mods or ()), mods or ())
        folder = output / edition.name if output and len(names) > 1 else output
        folder = folder or destination(edition, None, partial=False) / kind
        _refuse_other_export(folder, kind)
        with progress() as advance:
            drawn = draw_game(edition, parse_settings(settings), advance)
            try:
                if drawn.failed:
                    raise GameError(drawn.findings)
                exported = writer(drawn, advance, folder, len(names) > 1)
                files, kept = write_indexed(folder, _index_name(kind), exported, edition.output_name)
            except Fault as fault:
                raise GameError([*drawn.findings, fault.finding()]) from None
        print_findings([*drawn.findings, *kept])
        typer.echo(f"{edition.title} is in {folder}: {counted(len(files) - 1, 'file')}.")

    shared.for_each_game(names, export)


@export.command()
def shop(
    game: shared.GameName = None,
    output: Output = None,
    bleed: Annotated[str, Option(metavar="LENGTH", help="Around each piece. Default: 3mm.")] = "3mm",
    order: Annotated[str, Option(metavar="WAY", help="front-back (default) or back-front.")] = _ORDERS[0],
    every_copy: Annotated[
        bool, Option("--every-copy", help="Repeat each design as often as it is needed.")
    ] = False,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: Stock = "white",
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    only: Only = None,
) -> None:
    """Write a PDF for each component, one piece a page, for a print shop or a plotter.

    Example: printkit export shop spacepaper-4x --backs --order back-front -o shop
    """
    from printkit.export.shop import shop_files

    with shared.exit_on_error():
        if order not in _ORDERS:
            raise UsageError(f"--order cannot be '{order}'", f"choose from {', '.join(_ORDERS)}")
        settings = shared.override(
            Settings(bleed=bleed, gap=0),
            players=players,
            papers=papers,
            options=option,
            stock=stock,
            backs=backs,
            only=only,
        )
        _export(
            "shop",
            game,
            output,
            lang,
            mods,
            settings,
            lambda drawn, advance, *_: shop_files(
                drawn, advance, back_first=order == _ORDERS[1], every_copy=every_copy
            ),
        )


@export.command()
def images(
    game: shared.GameName = None,
    output: Output = None,
    dpi: Dpi = 300,
    bleed: Annotated[
        str, Option(metavar="LENGTH", help="Around each piece, such as 0.12in. Default: none.")
    ] = "0",
    transparent: Annotated[
        bool, Option("--transparent", help="Leave clear what lies outside a piece's cut.")
    ] = False,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: Stock = "white",
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    only: Only = None,
) -> None:
    """Write one PNG for each design, and a list of counts, for a print-on-demand service.

    Example: printkit export images spacepaper-4x --only leaders --bleed 0.12in -o cards
    """
    from printkit.export.images import image_files

    with shared.exit_on_error():
        _check_dpi(dpi)
        settings = shared.override(
            Settings(bleed=bleed, gap=0),
            players=players,
            papers=papers,
            options=option,
            stock=stock,
            backs=backs,
            only=only,
        )
        _export(
            "images",
            game,
            output,
            lang,
            mods,
            settings,
            lambda drawn, advance, *_: image_files(drawn, advance, dpi=dpi, transparent=transparent),
        )


@export.command()
def tts(
    game: shared.GameName = None,
    output: Output = None,
    base_url: Annotated[
        str | None,
        Option(metavar="URL", help="Where you will put the pictures, so that others see them too."),
    ] = None,
    dpi: Dpi = 300,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    option: shared.GameOptions = None,
    only: Only = None,
) -> None:
    """Write a saved object for Tabletop Simulator, with its decks, tokens and boards.

    Example: printkit export tts spacepaper-2.5x -o tabletop
    """
    from printkit.export.tabletop import tabletop_files

    def files(
        drawn: "DrawnGame", advance: "Progress", folder: Path, several: bool
    ) -> Iterator[tuple[str, bytes]]:
        url = base_url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
        # Two games' pictures may have the same names.
        own = f"/{quote(drawn.game.name)}" if base_url and several else ""
        return tabletop_files(drawn, advance, base_url=url.rstrip("/") + own, dpi=dpi)

    with shared.exit_on_error():
        _check_dpi(dpi)
        if base_url is not None and not base_url.startswith(("http://", "https://", "file:")):
            raise UsageError(f"--base-url must start with https://, not be '{base_url}'")
        settings = shared.override(
            Settings(backs=True), players=players, papers=papers, options=option, only=only
        )
        _export("tts", game, output, lang, mods, settings, files)


@export.command()
def cuts(
    game: shared.GameName = None,
    output: Output = None,
    manifest: Annotated[
        Path | None,
        Option(metavar="FILE", readable=False, help="Cut the sheets of that build, with its settings."),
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
    only: Only = None,
    player: Annotated[str | None, Option(metavar="SEAT", help="Only this seat's pieces.")] = None,
    copies: Annotated[int | None, Option(metavar="N", help="So many of each chosen piece.")] = None,
    bleed: shared.Bleed = None,
    gap: shared.Gap = None,
    marks: shared.Marks = None,
    registration: shared.Registration = False,
    card_stock: shared.CardStock = False,
    profile: shared.Profile = None,
    scale: shared.Scale = None,
) -> None:
    """Write the cuts and folds of each distinct sheet as SVG, for a cutting machine or a laser.

    Example: printkit export cuts spacepaper-4x --manifest output/spacepaper-4x-en -o cuts
    """
    from printkit.export.cuts import cut_files
    from printkit.export.printed_build import PrintedBuild
    from printkit.printout.model import printouts

    def files(drawn: "DrawnGame", advance: "Progress", *_: object) -> Iterator[tuple[str, bytes]]:
        if printed:
            return cut_files(printed.printouts(drawn), advance)
        imposed, findings = printouts(drawn.to_print, drawn.spec, drawn.game.marks)
        if fails(findings):
            raise GameError([*drawn.findings, *findings])
        return cut_files(imposed, advance)

    with shared.exit_on_error():
        typed: dict[str, object] = {
            "preset": preset,
            "players": players,
            "papers": papers,
            "options": option,
            "stock": stock,
            "page": page,
            "margin": margin,
            "sides": sides,
            "backs": backs or None,
            "only": only,
            "player": player,
            "copies": copies,
            "bleed": bleed,
            "gap": gap,
            "marks": marks,
            "registration": registration or None,
            "card_stock": card_stock or None,
            "scale": scale,
        }
        if manifest and any(value not in (None, []) for value in (profile, *typed.values())):
            raise UsageError("--manifest settles the sheets", "give only the game, --mod and -o with it")
        printed = PrintedBuild(manifest) if manifest else None
        if printed:
            settings, lang = printed.settings, lang or printed.earlier.lang
            names = shared.games(game, mods)
            if len(names) > 1:
                game = printed.earlier.game if printed.earlier.game in names else shared.one_game(game)
        else:
            settings = shared.override(shared.apply_profile(Settings(), profile), **typed)
        _export("cuts", game, output, lang, mods, settings, files)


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
    with shared.exit_on_error():
        names = shared.games(game, mods)
        for edition in shared.for_each_game(names, lambda name: load(name, lang, mods or ())):
            print_findings(edition.findings)
            failed |= fails(edition.findings)
            [path], kept = write_workbook(edition, output)
            print_findings(kept)
            typer.echo(f"Edit {path}, then run: printkit import {as_argument(path)}")
            if (language := edition.store.language).code != language.source:
                typer.echo(
                    f"Its texts are in '{language.code}': edits to them will change only that translation."
                )
    raise typer.Exit(int(failed))
