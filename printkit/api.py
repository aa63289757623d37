"""This module holds the public functions. Everything else in the package may change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.findings import Fault, Finding, GameError, UsageError
from printkit.settings import Settings, parse_settings

if TYPE_CHECKING:
    from printkit.game.model import Edition


class Game:
    """A Game is a game as `load_game` read it."""

    def __init__(self, edition: "Edition") -> None:
        self._edition = edition

    @property
    def name(self) -> str:
        """Return the name of the game's folder."""
        return self._edition.name

    @property
    def title(self) -> str:
        return str(self._edition.title)

    @property
    def lang(self) -> str:
        return str(self._edition.store.language.code)

    @property
    def findings(self) -> list[Finding]:
        """Return the findings from reading the game. `check_game` finds these and more."""
        return list(self._edition.findings)

    def data(self) -> dict[str, Any]:
        """Return `values` and `tables`, as `printkit show` prints them. Raise GameError if any is faulty."""
        return self._edition.data()


@dataclass(frozen=True)
class Build:
    """A Build describes the files that `build_game` wrote."""

    folder: Path
    files: tuple[Path, ...]
    # This maps each paper to the number of sheets to load. `card_stock` adds names such as "white-card".
    sheets: Mapping[str, int]
    findings: tuple[Finding, ...]
    discard: tuple[str, ...] = ()  # With `since`, this describes the old pieces to throw away.


def load_game(game: str | Path, *, lang: str | None = None, mods: Sequence[str | Path] = ()) -> Game:
    """Read a bundled game or a folder, with mods on top. Raise GameError only if the game is unreadable.

    Without `lang` the game is in the language that it is written in, and a note names a mod's translation.
    """
    from printkit.game.load import load
    from printkit.game.translation_mods import unused_translations

    if isinstance(mods, str | Path):
        raise UsageError(f"mods takes a list, such as [{str(mods)!r}]")
    edition = load(game, lang, mods)
    if lang is None:
        edition = replace(edition, findings=(*edition.findings, *unused_translations(edition)))
    return Game(edition)


def check_game(
    game: Game | str | Path, settings: Settings | None = None, *, spelling: bool = False
) -> list[Finding]:
    """Return every finding about the game's data and layout, and on request about its spelling."""
    from printkit.proof.checking import check_closely

    try:
        spec = parse_settings(settings or Settings())
        return list(check_closely(_edition(game), spec, spelling=spelling).build.findings)
    except GameError as error:
        return error.findings
    except Fault as fault:
        return [*_edition(game).findings, fault.finding()]


def build_game(
    game: Game | str | Path,
    output: str | Path | None = None,
    settings: Settings | None = None,
    *,
    progress: Callable[[str, int, int], None] | None = None,
) -> Build:
    """Check a game, then write its print files. An error raises GameError, unless a draft is asked for.

    `progress` is called with a step's name, the work done and the work in all.
    """
    from printkit.pipeline.files import files_of
    from printkit.pipeline.results import no_progress
    from printkit.pipeline.stages import run_stages
    from printkit.printout.discards import discards
    from printkit.printout.output_folder import destination, write_folder
    from printkit.wording import pseudo
    from printkit.wording.markup import plain

    edition, settings = _edition(game), settings or Settings()
    findings = edition.findings
    try:
        build = run_stages(edition, parse_settings(settings), progress or no_progress)
        findings = tuple(build.findings)
        is_draft = settings.draft or edition.store.language.code == pseudo.CODE
        failed = build.failed or (
            settings.strict and any(finding.severity == "warning" for finding in findings)
        )
        if failed and not (is_draft and (build.printouts or build.rulebook_pages)):
            raise GameError(findings)
        folder = destination(edition, output, build.spec.is_partial)
        files, kept = write_folder(folder, files_of(build, progress or no_progress))
    except Fault as fault:
        raise GameError(dict.fromkeys([*findings, fault.finding()])) from None
    sheets = {printout.name: len(printout.sheets) for printout in build.printouts}
    discard = tuple(map(plain, discards(edition, build.differences)))
    return Build(folder, tuple(files), sheets, (*findings, *kept), discard)


def _edition(game: Game | str | Path) -> "Edition":
    return (game if isinstance(game, Game) else load_game(game))._edition
