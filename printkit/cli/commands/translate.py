"""Defines the `translate` command."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from printkit import UsageError
from printkit.cli import options as shared
from printkit.cli.terminal import as_argument, fails, print_findings
from printkit.findings import display_path
from printkit.shell.options import split_values

if TYPE_CHECKING:
    from printkit.translation.entries import Entry
    from printkit.translation.project import Project


def translate(
    game: shared.GameName = None,
    lang: Annotated[
        str | None, Argument(metavar="[LANG]", help="The language's code, such as pl or pt-BR.")
    ] = None,
    beside: Annotated[
        str | None, Option("--from", metavar="CODE", help="Show this language beside each source text.")
    ] = None,
    status: Annotated[
        bool, Option("--status", help="Only show the entries and words of each deck and chapter.")
    ] = False,
    only: Annotated[
        list[str] | None,
        Option(metavar="PARTS", help="Add only these components or chapters, as --status names them."),
    ] = None,
    merge: Annotated[
        list[str] | None,
        Option(metavar="PART", help="Merge in someone's .po file or mod. Repeat it for several."),
    ] = None,
    term: Annotated[
        list[str] | None,
        Option(metavar="TERM=WORDS", help="Add a term to the glossary, or another wording of one."),
    ] = None,
    mods: shared.Mods = None,
) -> None:
    """Create or update a catalogue, to translate in Poedit or Weblate.

    Example: printkit translate spacepaper-4x pl --only events
    """
    from printkit.game.load import load
    from printkit.game.locales import code_in_game, languages
    from printkit.game.locate import is_game, locate
    from printkit.game.translation_mods import language_of_mods
    from printkit.translation.project import Project, Request, normalise_code, translation_folder
    from printkit.wording import pseudo
    from printkit.wording.language import language_name

    with shared.exit_on_error():
        parts = split_values(only, "--only")
        if status and (merge or term):
            raise UsageError("--status writes nothing, so it takes neither --merge nor --term")
        if status:
            failed = False
            for name in shared.games(game, mods):
                project = Project.named(name, mods or ())
                typer.echo(f"{project.game.title}, written in {project.game.store.language.source}")
                codes = [normalise_code(lang, project.game)] if lang else languages(project.game.folders)
                if not codes:
                    _print_parts(project, project.entries(pseudo.CODE), parts)
                    typer.echo(
                        f"  No translation yet. Start one with: printkit translate {as_argument(name)} LANG"
                    )
                for code in codes:
                    entries = project.entries(code)
                    typer.echo(f"  {code:<6} {_describe_status(entries)}")
                    _print_parts(project, entries, parts)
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
            project = Project.named(str(home) if is_game(home) else top, ())
        else:
            project = Project.named(game, mods or ())
        if beside:
            beside = normalise_code(beside, project.game)
            if not code_in_game(project.game.folders, beside):
                known = languages(project.game.folders)
                raise UsageError(
                    f"--from cannot be '{beside}'", f"this game has {', '.join(known) or 'no translation'}"
                )
        path = project.write(home or locate(top), code, Request(parts, merge or (), term or (), beside), top)
        entries = project.entries(code, path)
    print_findings(list(project.report))
    typer.echo(f"{display_path(path)}: {language_name(code) or code}, {_describe_status(entries)}")
    if parts:
        _print_parts(project, entries, parts)
    if not language_name(code):
        typer.echo(f"'{code}' names no language that printkit knows, so numbers and plurals follow English.")
    if (tables := project.game.translated) and not any(tables.values()):
        typer.echo(
            "No table's texts are in it. In game.yaml, list the columns that hold words, as in:\n"
            f"  {next(iter(tables))}: {{file: ..., translate: [name, text]}}"
        )
    names = [str(home)] if home else [game, *(word for mod in mods or () for word in ("--mod", mod))]
    command = " ".join(map(as_argument, names))
    if language_of_mods(names[0], () if home else mods or ()) != code:
        command += f" --lang {code}"
    typer.echo(f"Translate it in Poedit, then run:\n  printkit check {command}\n  printkit build {command}")
    raise typer.Exit(int(fails(list(project.report))))


def _describe_status(entries: Sequence["Entry"]) -> str:
    states = [entry.state for entry in entries if not entry.is_optional]
    done, total = states.count("translated"), len(states)
    rest = "".join(
        f", {states.count(name):,} {name}" for name in ("fuzzy", "faulty", "missing") if name in states
    )
    return f"{100 * done // total if total else 100} % ({done:,} of {total:,} translated{rest})"


def _print_parts(project: "Project", entries: Sequence["Entry"], only: Sequence[str]) -> None:
    from printkit.translation.entries import Progress, progress_of
    from printkit.translation.places import ERRATA

    def named(*names: str) -> list["Entry"]:
        keys = project.select(names)
        return [
            entry
            for entry in entries
            if entry.key in keys and (ERRATA in entry.parts or not entry.is_optional)
        ]

    rows = [Progress.of(name, named(name)) for name in only] or progress_of(project.game, entries)
    if len(rows) > 1:
        rows.append(
            Progress.of(
                "in all", named(*only) if only else [entry for entry in entries if not entry.is_optional]
            )
        )
    width = max((len(row.part) for row in rows), default=0)
    typer.echo(f"    {'':<{width}}  entries done    to do  words done    to do")
    for row in rows:
        figures = f"{row.entries_done:>14,}{row.entries_to_do:>9,}{row.words_done:>12,}{row.words_to_do:>9,}"
        typer.echo(f"    {row.part:<{width}}{figures}{'  (optional)' * (row.part == ERRATA)}")
