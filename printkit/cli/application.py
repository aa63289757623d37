"""Gathers the commands into one program, and runs it."""

import gc
import signal
import sys

import typer

from printkit.cli.commands import (
    apply,
    build,
    calibrate,
    check,
    copy,
    diff,
    export,
    import_,
    list_,
    new,
    odds,
    pack,
    proof,
    publish,
    review,
    schema,
    show,
    studio,
    translate,
)
from printkit.cli.streams import tolerant_stream

app = typer.Typer(
    help="Print-ready sheets for print-and-play games.\n\nExample: printkit build spacepaper-4x --players 3",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(build.build)
app.command()(check.check)
app.command()(studio.studio)
app.command()(proof.proof)
app.command()(review.review)
app.command()(odds.odds)
app.command()(calibrate.calibrate)
app.command("list")(list_.list_games)
app.command()(show.show)
app.command()(translate.translate)
app.command()(diff.diff)
app.add_typer(new.new, name="new")
app.command()(copy.copy)
app.command()(pack.pack)
app.command()(publish.publish)
app.command()(schema.schema)
app.add_typer(export.export, name="export")
app.command("import")(import_.import_workbook)
app.command()(apply.apply)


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


def run() -> None:
    sys.stdout, sys.stderr = tolerant_stream(sys.stdout), tolerant_stream(sys.stderr)
    # Being told to stop unwinds like Ctrl+C, so that a half-replaced output is put back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # A build makes many objects and frees few, so frequent collections only cost time.
    gc.set_threshold(1_000_000)
    try:
        app(prog_name="printkit")
    finally:
        # Without this, Python would go through all those objects once more as it exits.
        gc.freeze()
