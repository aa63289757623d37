"""The command line: a thin shell over the public functions."""

import gc
import signal
import sys

import typer

from printkit.cli import (
    calibrating,
    exporting,
    importing,
    modding,
    odds,
    printing,
    proofing,
    reading,
    studio,
    translating,
)
from printkit.cli.streams import tolerant

app = typer.Typer(
    help="Print-ready sheets for print-and-play games.\n\nExample: printkit build spacepaper-4x --players 3",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(printing.build)
app.command()(printing.check)
app.command()(studio.studio)
app.command()(proofing.proof)
app.command()(odds.odds)
app.command()(calibrating.calibrate)
app.command("list")(reading.list_games)
app.command()(reading.show)
app.command()(translating.translate)
app.command()(modding.diff)
app.add_typer(modding.new, name="new")
app.command()(modding.schema)
app.add_typer(exporting.export, name="export")
app.command("import")(importing.import_workbook)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"printkit {version('printkit')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Show the version."
    ),
) -> None:
    pass


def main() -> None:
    sys.stdout, sys.stderr = tolerant(sys.stdout), tolerant(sys.stderr)
    # Being told to stop unwinds like Ctrl+C, so that a half-replaced output is put back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # A build makes many objects and frees few, so frequent collections only cost time.
    gc.set_threshold(1_000_000)
    try:
        app(prog_name="printkit")
    finally:
        # Else Python would go through them all once more as it ends.
        gc.freeze()
