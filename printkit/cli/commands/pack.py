"""Defines the `pack` command."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, print_findings
from printkit.findings import display_path


def pack(
    folder: Annotated[
        str, Argument(metavar="[FOLDER]", help="A mod, a translation, a review or a game. Default: this one.")
    ] = ".",
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", readable=False, help="The zip. Default: FOLDER.zip."),
    ] = None,
) -> None:
    """Check a mod, a translation, a review or a game, and write it as one zip to hand over.

    Example: printkit pack hard-times -o hard-times.zip
    """
    from printkit.game.locate import locate
    from printkit.sharing.packing import make_pack, require_room_for_pack, write_pack

    with shared.exit_on_error():
        path = _destination(locate(folder), output)
        require_room_for_pack(path)
        packed = make_pack(folder)
        write_pack(packed, path)
    print_findings(packed.findings)
    shown = display_path(path)
    typer.echo(f"Wrote {shown}: {counted(len(packed.files), 'file')}, {-(-len(packed.data) // 1000):,} kB.")
    if packed.left_out:
        typer.echo(f"Left out: {', '.join(packed.left_out)}")
    use = "review GAME --merge" if packed.is_review else "build"
    typer.echo(f"Whoever receives it need not unpack it: printkit {use} {as_argument(path.name)}")


def _destination(folder: Path, output: Path | None) -> Path:
    from printkit.files.folders import name_of_folder

    name = f"{name_of_folder(folder)}.zip"
    if output is None:
        # A zip stands for its folder, so it does not go inside that.
        return folder.with_name(name) if Path.cwd().is_relative_to(folder) else Path(name)
    if os.path.isdir(output):  # noqa: PTH112 - Path.is_dir can raise.
        return output / name
    if output.suffix.lower() != ".zip":
        raise UsageError(f"'{output}' does not end in .zip", f"write -o {as_argument(f'{output}.zip')}")
    return output
