"""The commands for making a game or a mod: new, diff and schema."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from printkit import Settings, UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, counted, fails, print_findings
from printkit.findings import GameError, Report, suggest

if TYPE_CHECKING:
    from printkit.diff import Diff

new = typer.Typer(
    help="Start a game or a mod.\n\nExample: printkit new mod hard-times --from spacepaper-4x",
    no_args_is_help=True,
    rich_markup_mode=None,
)
Folder = Annotated[Path, Argument(metavar="NAME", readable=False, help="The folder to create.")]


@new.command("game")
def new_game(folder: Folder) -> None:
    """Write a small, commented game that builds at once.

    Example: printkit new game harbour
    """
    from printkit import scaffold

    with shared.exit_statuses():
        scaffold.new_game(folder)
    typer.echo(
        f"Edit {folder / 'game.yaml'} and {folder / 'cards.csv'}, then run: printkit build "
        f"{as_argument(folder)}"
    )


@new.command("mod")
def new_mod(
    folder: Folder,
    game: Annotated[
        str | None, Option("--from", metavar="GAME", help="The game or mod that it changes.")
    ] = None,
) -> None:
    """Write a commented mod that builds at once.

    Example: printkit new mod hard-times --from spacepaper-4x
    """
    from printkit import scaffold
    from printkit.game.load import load

    with shared.exit_statuses():
        base = load(shared.one_game(game))
        if fails(base.findings):
            raise GameError(base.findings)
        scaffold.new_mod(folder, base)
    typer.echo(f"Edit {folder / 'mod.yaml'}, then see what it changes: printkit diff {as_argument(folder)}")


def schema(
    kind: Annotated[str, Argument(metavar="KIND", help="game, mod, or the name of one of GAME's tables.")],
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="The game whose paths or table to describe.")
    ] = None,
    mods: shared.Mods = None,
) -> None:
    """Print a JSON Schema, with which an editor completes a YAML file.

    Example: printkit schema planets spacepaper-4x
    """
    from printkit.game import json_schema
    from printkit.game.load import load

    with shared.exit_statuses():
        if kind == "game":
            found = json_schema.game_schema()
        elif kind == "mod":
            found = json_schema.mod_schema(load(game, None, mods or ()) if game else None)
        else:
            edition = load(shared.one_game(game, mods), None, mods or ())
            if (table := edition.tables.key(kind)) is None:
                raise UsageError(
                    f"there is no schema '{kind}'; {suggest(kind, ['game', 'mod', *edition.tables])}"
                )
            found = json_schema.table_schema(edition, table)
    typer.echo(json.dumps(found, indent=1))


def diff(
    first: Annotated[
        str | None, Argument(metavar="[GAME]", help="The old side; or a mod, to compare with its base.")
    ] = None,
    second: Annotated[
        str | None, Argument(metavar="[OTHER]", help="The new side. Default: GAME with --mod and --lang.")
    ] = None,
    lang: Annotated[
        list[str] | None, Option(metavar="CODE", help="The new side's language. Given twice: old, then new.")
    ] = None,
    mods: shared.Mods = None,
    pictures: Annotated[
        Path | None,
        Option("--pictures", "-o", metavar="DIR", readable=False, help="Write before-and-after PNGs here."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the differences as JSON.")] = False,
    players: shared.Players = None,
    papers: shared.Papers = None,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
) -> None:
    """Show the values and the pieces that differ between two games, mods or languages.

    Example: printkit diff spacepaper-4x --mod 4x-crystal-worlds --pictures changes
    """
    from printkit.diff import compare
    from printkit.game.load import load
    from printkit.game.stack import read_stack

    with shared.exit_statuses():
        name, languages = shared.one_game(first, mods), shared.listed(lang, "--lang")
        if len(languages) > 2:
            raise UsageError("--lang takes two languages at most")
        old_name: str | Path = name
        new_lang = languages[-1] if languages else None
        # With two games or a mod, one language is for both sides.
        old_lang = languages[0] if len(languages) == 2 or (languages and (second or mods)) else None
        new_game = load(second or name, new_lang, mods or ())
        if not (second or mods or languages):
            stack = read_stack(name, (), Report())
            if not stack.mods:
                raise UsageError("there is nothing to compare; give a mod, a second game, --mod or --lang")
            old_name = stack.mods[-1].extends
        try:
            old_game = load(old_name, old_lang)
        except UsageError:
            if len(languages) == 2:
                raise
            old_game = load(old_name)  # the language comes with the new side
        result = compare(old_game, new_game, shared.chosen(Settings(), players, papers, option, backs=backs))
        findings = list(Report([*result.old.report, *result.new.report]))
        if pictures:
            from printkit.write.folder import write_indexed

            write_indexed(pictures, "diff.json", _pictures(result))
    print_findings(findings)
    typer.echo(json.dumps(result.to_json(), indent=2) if as_json else "\n".join(_lines(result, pictures)))
    raise typer.Exit(int(fails(findings)))


def _lines(result: "Diff", pictures: Path | None) -> Iterator[str]:
    yield f"{counted(len(result.values), 'value')} changed"
    for path, kind, old, now, origin in result.values:
        change = (
            f"{_brief(old)} -> {_brief(now)}"
            if kind == "changed"
            else f"{kind} {_brief(old if now is None else now)}".strip()
        )
        yield f"  {path}: {change}  ({origin})"
    yield f"{counted(len(result.pieces), 'piece')} changed"
    for piece in result.pieces:
        change = piece.kind
        if piece.old and piece.new and piece.old.order.copies != piece.new.order.copies:
            counts = f"{piece.old.order.copies} -> {piece.new.order.copies} copies"
            change = counts if piece.kind == "recounted" else f"{change}, {counts}"
        yield f"  {piece.label}: {change}" + (
            f", for {counted(len(piece.seats), 'player')}" if piece.seats else ""
        )
    if result.rulebook:
        yield f"The rulebook is {result.rulebook}."
    if pictures:
        yield f"Pictures are in {pictures}"


def _brief(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _pictures(result: "Diff") -> Iterator[tuple[str, bytes]]:
    from printkit.documents.before_after import before_and_after
    from printkit.write.names import FileNames
    from printkit.write.pages import Drawn
    from printkit.write.pdf import to_pdf
    from printkit.write.png import to_pngs

    names = FileNames()
    say = result.new.game.store.say
    for piece in result.pieces:
        if piece.kind != "recounted":
            drawing = before_and_after(piece.old, piece.new, (say("Before"), say("After")), result.new.label)
            name = names.new(piece.label)
            dpi = min(200, 3000 * 25.4 / max(drawing.width, drawing.height))
            yield f"{name}.png", next(to_pngs(to_pdf([Drawn(drawing)], piece.label, "en"), dpi))
