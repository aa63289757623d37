"""Defines the `apply` command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, print_findings
from printkit.findings import Report, display_path

if TYPE_CHECKING:
    from printkit.editing.draft import FileChange

_TEXT = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".po", ".svg")
_MOST_LINES = 200


def apply(
    mod: Annotated[str, Argument(metavar="MOD", help="The mod's folder or zip.")],
    to: Annotated[
        str | None, Option(metavar="GAME", help="The game's folder. Default: the one that the mod extends.")
    ] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Write the changes without asking.")] = False,
) -> None:
    """Write a mod's corrections into the game's own files, after showing them.

    Example: printkit apply corrections --to my-game
    """
    from printkit.editing.draft import Draft, write_changes
    from printkit.review.corrections import corrections

    with shared.exit_on_error():
        target, draft = _target(mod, to), Draft()
        left = corrections(mod, target, draft)
        for change in draft.changes:
            typer.echo("\n".join(_shown(change)) + "\n")
        print_findings(list(left))
        files = counted(len(draft.changes), "file")
        if not draft.changes:
            typer.echo("Nothing was changed." if left.failed else "The game says all that already.")
        elif yes or (sys.stdin.isatty() and typer.confirm(f"Change {files}?")):
            write_changes(draft.changes)
            rest = (
                "The findings above say what is left to do."
                if left.failed
                else "The mod is no longer needed."
            )
            typer.echo(
                f"Changed {files}. {rest}\nNow run: printkit check {as_argument(display_path(target))}"
            )
        else:
            typer.echo("Nothing was changed. To make these changes, add --yes.")
    raise typer.Exit(int(left.failed))


def _target(mod: str, to: str | None) -> Path:
    from printkit.game.layers import read_stack
    from printkit.game.locate import is_mod, is_users_own, locate, name_to_load

    name = to or name_to_load(read_stack(locate(mod, mod=True), (), Report()).base)
    if is_mod(folder := locate(name)):
        raise UsageError(f"'{name}' is a mod", "give a game's folder after --to")
    if not is_users_own(name):
        raise UsageError(
            f"printkit does not change {folder.name}, since that is bundled or in a zip",
            "keep using the mod, or give the folder of your own copy after --to",
        )
    return folder


def _shown(change: "FileChange") -> list[str]:
    name = display_path(change.path)
    if change.before is None or change.path.suffix.lower() not in _TEXT:
        return [f"{name}: {'new' if change.before is None else 'replaced'}"]
    lines = [f"  {line}" for line in change.lines()]
    more = [f"  ... and {len(lines) - _MOST_LINES} more lines"] if len(lines) > _MOST_LINES else []
    return [f"{name}:", *lines[:_MOST_LINES], *more]
