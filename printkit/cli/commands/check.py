"""Defines the `check` command."""

import json
from collections.abc import Sequence
from typing import Annotated

import typer
from typer import Option

from printkit import GameError, Settings, UsageError, check_game, load_game
from printkit.cli import options as shared
from printkit.cli.commands.proof import Spelling
from printkit.cli.terminal import fails, print_annotations, print_findings, tally
from printkit.findings import Report
from printkit.shell.options import split_values


def check(
    game: shared.GameName = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON on standard output.")] = False,
    github: Annotated[bool, Option("--github", help="Print the findings as GitHub annotations.")] = False,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    spelling: Spelling = False,
    lang: Annotated[
        str | None,
        Option(metavar="CODE", help="The language, several such as fr,de, or all. Default: the game's own."),
    ] = None,
    mods: shared.Mods = None,
    preset: shared.Preset = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    stock: shared.Stock = None,
    page: shared.Page = None,
    margin: shared.Margin = None,
    sides: shared.Sides = None,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    bleed: shared.Bleed = None,
    gap: shared.Gap = None,
    marks: shared.Marks = None,
    registration: shared.Registration = False,
    card_stock: shared.CardStock = False,
    ink: shared.Ink = None,
    profile: shared.Profile = None,
    booklet: shared.Booklet = False,
    _no_cache: shared.NoCache = False,
) -> None:
    """Report every fault of a game's data and layout, and write nothing.

    Example: printkit check my-game --strict --page letter
    """
    checked: dict[str, None] = {}
    with shared.exit_on_error():
        if as_json and github:
            raise UsageError("choose --json or --github, not both")
        settings = shared.override(
            shared.apply_profile(Settings(), profile),
            preset=preset,
            players=players,
            papers=papers,
            options=option,
            stock=stock,
            page=page,
            margin=margin,
            sides=sides,
            backs=backs,
            bleed=bleed,
            gap=gap,
            marks=marks,
            registration=registration,
            card_stock=card_stock,
            ink=ink,
            booklet=booklet,
        )

        def findings_of(name: str) -> Report:
            report = Report()  # What is wrong in every language is reported once.
            try:
                for code in _languages_to_check(name, lang, mods or ()):
                    loaded = load_game(name, lang=code, mods=mods or ())
                    report.add(*check_game(loaded, settings, spelling=spelling))
                    checked[loaded.lang] = None
            except GameError as error:
                report.add(*error.findings)
            return report

        by_game = shared.for_each_game(shared.games(game, mods), findings_of)
        findings = [finding for game_findings in by_game for finding in game_findings]
    if as_json:
        typer.echo(json.dumps([finding.to_dict() for finding in findings], indent=2))
    else:
        (print_annotations if github else print_findings)(findings)
        which = f" {', '.join(checked)}" if len(checked) > 1 else ""
        typer.echo(f"Checked{which}: {tally(findings)}.")
    raise typer.Exit(int(fails(findings, strict)))


def _languages_to_check(name: str, lang: str | None, mods: Sequence[str]) -> Sequence[str | None]:
    from printkit.game.load import load
    from printkit.game.locales import languages
    from printkit.game.translation_mods import language_of_mods

    if not lang:
        return [language_of_mods(name, mods)]
    if lang.casefold() != "all":
        return split_values([lang], "--lang")
    game = load(name, None, mods)
    return list(dict.fromkeys([game.store.language.code, *languages(game.folders)]))
