"""The exports of a game's pieces: shop, images and tts."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from typer import Option

from printkit import GameError, Settings, UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import counted, print_findings, progress
from printkit.findings import Fault, Origin
from printkit.game.files import shown

if TYPE_CHECKING:
    from printkit.job import Job, Progress

# Given the folder, and whether other games are exported beside it.
Writer = Callable[["Job", "Progress", Path, bool], Iterator[tuple[str, bytes]]]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-LANG/KIND."),
]
Only = Annotated[
    list[str] | None, Option(metavar="PIECES", help="Only these components or pieces, such as cards.")
]
Stock = Annotated[str, Option(metavar="KIND", help="white (default: player colours in ink), or coloured.")]
_ORDERS = ("front-back", "back-front")


def _index(kind: str) -> str:
    return f"export-{kind}.json"


def _refuse_other_export(folder: Path, kind: str) -> None:
    """The two would share counts.csv, and perhaps pictures."""
    from printkit.write.manifest import read_manifest

    for other in ("shop", "images", "tts"):
        if other != kind and read_manifest(folder / _index(other)):
            message = f"this folder holds an export for '{other}'"
            raise Fault("output", message, "choose another folder with -o", Origin(shown(folder)))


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
    from printkit.job import draw_pieces
    from printkit.write.folder import destination, write_indexed

    names = shared.games(game, mods)

    def export(name: str) -> None:
        edition = load(name, lang, mods or ())
        folder = output / edition.name if output and len(names) > 1 else output
        folder = folder or destination(edition, None, partial=False) / kind
        _refuse_other_export(folder, kind)
        with progress() as advance:
            job = draw_pieces(edition, settings, advance)
            try:
                if job.report.failed:
                    raise GameError(job.report)
                files = write_indexed(folder, _index(kind), writer(job, advance, folder, len(names) > 1))
            except Fault as fault:
                raise GameError([*job.report, fault.finding()]) from None
        print_findings(list(job.report))
        typer.echo(f"{edition.title} is in {folder}: {counted(len(files) - 1, 'file')}.")

    shared.for_each(names, export)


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

    with shared.exit_statuses():
        if order not in _ORDERS:
            raise UsageError(f"--order cannot be '{order}'; choose from {', '.join(_ORDERS)}")
        settings = shared.chosen(Settings(bleed=bleed, gap=0), players, papers, option, stock, backs=backs)
        _export(
            "shop",
            game,
            output,
            lang,
            mods,
            replace(settings, only=shared.listed(only, "--only")),
            lambda job, advance, *_: shop_files(
                job, advance, back_first=order == _ORDERS[1], every_copy=every_copy
            ),
        )


def images(
    game: shared.GameName = None,
    output: Output = None,
    dpi: Annotated[float, Option(metavar="N", help="Pixels to the inch. Default: 300.")] = 300,
    bleed: Annotated[
        str, Option(metavar="LENGTH", help="Around each piece, such as 0.12in. Default: none.")
    ] = "0",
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

    with shared.exit_statuses():
        if not 10 <= dpi <= 4800:
            raise UsageError("--dpi must be from 10 to 4800")
        settings = shared.chosen(Settings(bleed=bleed, gap=0), players, papers, option, stock, backs=backs)
        _export(
            "images",
            game,
            output,
            lang,
            mods,
            replace(settings, only=shared.listed(only, "--only")),
            lambda job, advance, *_: image_files(job, advance, dpi=dpi),
        )


def tts(
    game: shared.GameName = None,
    output: Output = None,
    base_url: Annotated[
        str | None,
        Option(metavar="URL", help="Where you will put the pictures, so that others see them too."),
    ] = None,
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

    def files(job: "Job", advance: "Progress", folder: Path, several: bool) -> Iterator[tuple[str, bytes]]:
        url = base_url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
        # Two games' pictures may have the same names.
        own = f"/{quote(job.game.name)}" if base_url and several else ""
        return tabletop_files(job, advance, base_url=url.rstrip("/") + own)

    with shared.exit_statuses():
        if base_url is not None and not base_url.startswith(("http://", "https://", "file:")):
            raise UsageError(f"--base-url must start with https://, not be '{base_url}'")
        settings = shared.chosen(Settings(), players, papers, option, backs=True)
        _export("tts", game, output, lang, mods, replace(settings, only=shared.listed(only, "--only")), files)
