"""Defines the `translate` command."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, fails, print_findings
from printkit.findings import display_path

if TYPE_CHECKING:
    from printkit.pipeline.translation_review import Status


def translate(
    game: shared.GameName = None,
    lang: Annotated[
        str | None, Argument(metavar="[LANG]", help="The language's code, such as pl or pt-BR.")
    ] = None,
    beside: Annotated[
        str | None, Option("--from", metavar="CODE", help="Show this language beside each source text.")
    ] = None,
    status: Annotated[bool, Option("--status", help="Only show how complete each language is.")] = False,
    mods: shared.Mods = None,
) -> None:
    """Create or update a catalogue, to translate in Poedit or Weblate.

    Example: printkit translate spacepaper-4x pl --from fr
    """
    from printkit.game.load import load
    from printkit.game.locales import code_in_game, languages
    from printkit.game.locate import is_game, locate
    from printkit.translation.project import Project, normalise_code, translation_folder
    from printkit.wording.language import language_name

    with shared.exit_on_error():
        if status:
            failed = False
            for name in shared.games(game, mods):
                project = Project.of(name, mods or ())
                typer.echo(f"{project.game.title}, written in {project.game.store.language.source}")
                codes = [normalise_code(lang, project.game)] if lang else languages(project.game.folders)
                if not codes:
                    typer.echo(
                        f"  No translation yet. Start one with: printkit translate {as_argument(name)} LANG"
                    )
                for code in codes:
                    typer.echo(f"  {code:<6} {_describe_status(project.status(code))}")
                print_findings(list(project.report))
                failed |= project.report.failed
            raise typer.Exit(int(failed))
        if game is None or lang is None:
            raise UsageError(
                "name a game and a language, as in 'printkit translate spacepaper-4x pl'",
                "this folder is '.'",
            )
        # The last mod is the layer that is translated.
        top, code = mods[-1] if mods else game, normalise_code(lang, load(game, None, mods or ()))
        home = translation_folder(top, code)
        if home:
            project = Project.of(str(home) if is_game(home) else top, ())
        else:
            project = Project.of(game, mods or ())
        if beside:
            beside = normalise_code(beside, project.game)
            if not code_in_game(project.game.folders, beside):
                known = languages(project.game.folders)
                raise UsageError(
                    f"--from cannot be '{beside}'", f"this game has {', '.join(known) or 'no translation'}"
                )
        path = project.write(home or locate(top), code, beside, top)
        state = project.status(code, path)
    print_findings(list(project.report))
    typer.echo(f"{display_path(path)}: {language_name(code) or code}, {_describe_status(state)}")
    if not language_name(code):
        typer.echo(f"'{code}' names no language that printkit knows, so numbers and plurals follow English.")
    if (tables := project.game.translated) and not any(tables.values()):
        typer.echo(
            "No table's texts are in it. In game.yaml, list the columns that hold words, as in:\n"
            f"  {next(iter(tables))}: {{file: ..., translate: [name, text]}}"
        )
    names = [str(home)] if home else [game, *(word for mod in mods or () for word in ("--mod", mod))]
    command = " ".join(map(as_argument, names))
    typer.echo(
        f"Translate it in Poedit, then run:\n  printkit check {command} --lang {code}\n  printkit "
        f"build {command} --lang {code}"
    )
    raise typer.Exit(int(fails(list(project.report))))


def _describe_status(status: "Status") -> str:
    total = sum(status)
    rest = "".join(f", {count:,} {name}" for name, count in list(status._asdict().items())[1:] if count)
    percent = 100 * status.translated // total if total else 100
    return f"{percent} % ({status.translated:,} of {total:,} translated{rest})"
