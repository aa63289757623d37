"""Defines the `calibrate` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from printkit import Settings, UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, print_findings
from printkit.settings import parse_settings


def calibrate(
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", readable=False, help="Default: output.")
    ] = Path("output"),
    save: Annotated[
        str | None, Option(metavar="NAME", help="Remember these options as a profile, for --profile.")
    ] = None,
    profile: shared.Profile = None,
    back_offset: shared.BackOffset = None,
    scale: shared.Scale = None,
    page: shared.Page = None,
    margin: shared.Margin = None,
    sides: shared.Sides = None,
    papers: shared.Papers = None,
    stock: shared.Stock = None,
    lang: Annotated[str, Option(metavar="CODE", help="The sheet's language: en, fr or de.")] = "en",
) -> None:
    """Write a two-sided test sheet that shows a printer's drift and scale.

    Example: printkit calibrate --save home --back-offset 1.5,-0.5 --page letter
    """
    from printkit.documents.calibration import SMALLEST_AREA, Calibration
    from printkit.formats.pdf import to_pdf
    from printkit.game.load import store_without_game
    from printkit.printout.model import page_for
    from printkit.printout.output_folder import write_file
    from printkit.shell.profiles import profile_path, save_profile

    with shared.exit_on_error():
        # Reading what is saved also keeps a file that is no profile from being written over.
        base = shared.apply_profile(
            Settings(), save if save is not None and profile_path(save).is_file() else None
        )
        settings = shared.override(
            shared.apply_profile(base, profile),
            papers=papers,
            stock=stock,
            page=page,
            margin=margin,
            sides=sides,
            back_offset=back_offset,
            scale=scale,
        )
        store, sheet = store_without_game(lang), page_for(parse_settings(settings))
        if save:
            typer.echo(f"Saved {save_profile(save, settings)}. Use it with --profile {as_argument(save)}.")
        if min(sheet.two_sided.printable[2:]) < SMALLEST_AREA:
            need = f"the test sheet needs {SMALLEST_AREA} mm between the margins"
            if not save:
                raise UsageError(need, "use --page a4 or letter")
            typer.echo(f"note: {need}, so none was written", err=True)
            return
        name = as_argument(save or profile or "home")
        pages = Calibration(sheet, store, name=name, options=_feed_options(settings)).pages()
        turning = settings.sides if settings.sides in ("duplex-short", "separate") else "duplex-long"
        pdf = to_pdf(pages, store.say("Printer test"), store.language.tag, turning)
        [path], kept = write_file(output, "calibration.pdf", pdf, game="")
    print_findings(kept)
    edge = "short" if sheet.short_edge else "long"
    typer.echo(f"Print {path} on both sides at 100 %, flipping on the {edge} edge.")


def _feed_options(settings: Settings) -> str:
    """Return the --page and --sides options, since a drift holds only for those it was measured with."""
    chosen = (name for name in ("page", "sides") if getattr(settings, name) != getattr(Settings(), name))
    return " ".join(f"--{name} {as_argument(getattr(settings, name))}" for name in chosen)
