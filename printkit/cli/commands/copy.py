"""Defines the `copy` command."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer
from typer import Argument

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument
from printkit.findings import display_path


def copy(
    mod: Annotated[str, Argument(metavar="MOD", help="The folder of your mod or game. This folder is '.'.")],
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Leave it out to list what can be copied.")
    ] = None,
) -> None:
    """Copy a template, a picture or a rulebook chapter into your mod, where it replaces the game's own.

    Example: printkit copy hard-times leader.svg
    """
    from printkit.editing.draft import Draft, write_changes
    from printkit.game.load import load
    from printkit.game.locate import is_users_own
    from printkit.sharing.copying import copy_files, files_to_copy

    with shared.exit_on_error():
        if mod.lower().endswith((".svg", ".md", ".png", ".jpg", ".jpeg")):
            raise UsageError("name your mod's folder first", f"write: printkit copy MOD {as_argument(mod)}")
        if not is_users_own(mod):
            raise UsageError(
                f"printkit does not change {mod}, since that is bundled or in a zip",
                f"start a mod with 'printkit new mod NAME --from {as_argument(mod)}', and copy into that",
            )
        game, draft = load(mod), Draft()
        if not files:
            typer.echo("\n".join(_by_folder(files_to_copy(game))))
            typer.echo(f"\nTo copy one: printkit copy {as_argument(mod)} FILE")
            return
        targets = copy_files(game, files, draft)
        write_changes(draft.changes)
    for target in targets:
        typer.echo(f"Edit {display_path(target)}. It replaces the original, and no longer follows it.")


def _by_folder(names: Iterable[str]) -> Iterator[str]:
    folders: dict[str, list[str]] = {}
    for name in names:
        folders.setdefault(name.rpartition("/")[0], []).append(name)
    for _, inside in sorted(folders.items()):
        yield textwrap.fill("  ".join(inside), 110, subsequent_indent="  ", break_on_hyphens=False)
