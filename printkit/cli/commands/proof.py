"""Defines the `proof` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from printkit import GameError, Settings
from printkit.cli import options as shared
from printkit.cli.terminal import fails, print_findings, progress, tally
from printkit.settings import parse_settings

Spelling = Annotated[
    bool, Option("--spelling", help="Also warn of misspelt words, doubled words and stray spaces.")
]


def proof(
    game: shared.GameName = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", readable=False, help="Default: output/GAME-LANG."),
    ] = None,
    spelling: Spelling = False,
    lang: shared.Lang = None,
    mods: shared.Mods = None,
    players: shared.Players = None,
    papers: shared.Papers = None,
    page: shared.Page = None,
    backs: shared.Backs = False,
    option: shared.GameOptions = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="PIECES", help="Show only these components or pieces, such as cards or cards/imp."),
    ] = None,
    _no_cache: shared.NoCache = False,
) -> None:
    """Write proof.pdf: each piece with its source values and its findings, errors or not.

    Example: printkit proof spacepaper-4x --spelling
    """
    from printkit.game.load import load
    from printkit.game.translation_mods import language_of_mods
    from printkit.proof.run import write_proof

    with shared.exit_on_error():
        spec = parse_settings(
            shared.override(
                Settings(), players=players, papers=papers, options=option, page=page, backs=backs, only=only
            )
        )
        names = shared.games(game, mods)

        def has_errors(name: str) -> bool:
            try:
                edition = load(name, lang or language_of_mods(name, mods or ()), mods or ())
                folder = output / edition.name if output and len(names) > 1 else output
                with progress() as advance:
                    path, findings = write_proof(edition, folder, spec, spelling=spelling, progress=advance)
            except GameError as error:
                print_findings(error.findings)
                typer.echo(f"{tally(error.findings)}: no proof was written.", err=True)
                return True
            print_findings(findings)
            typer.echo(f"The proof is {path}, with {tally(findings)}.")
            return fails(findings)

        raise typer.Exit(int(any(shared.for_each_game(names, has_errors))))
