"""The public functions. Everything else in the package may change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit.findings import Fault, Finding, GameError, UsageError
from printkit.settings import Settings, parse_settings

if TYPE_CHECKING:
    from printkit.game.model import Edition


class Game:
    """A game as `load_game` read it."""

    def __init__(self, edition: "Edition") -> None:
        self._edition = edition

    @property
    def name(self) -> str:
        """The name of its folder."""
        return self._edition.name

    @property
    def title(self) -> str:
        return str(self._edition.title)

    @property
    def lang(self) -> str:
        return str(self._edition.store.language.code)

    @property
    def findings(self) -> list[Finding]:
        """What was found while reading it. `check_game` finds these and more."""
        return list(self._edition.findings)

    def data(self) -> dict[str, Any]:
        """`values` and `tables`, as `printkit show` prints them. Raises GameError if any is faulty."""
        return self._edition.data()


@dataclass(frozen=True)
class Build:
    """What `build_game` wrote."""

    folder: Path
    files: tuple[Path, ...]
    sheets: Mapping[str, int]  # how many to load, by paper
    findings: tuple[Finding, ...]
    discard: tuple[str, ...] = ()  # with `since`, the old pieces to throw away, in words


def load_game(game: str | Path, *, lang: str | None = None, mods: Sequence[str | Path] = ()) -> Game:
    """Read a bundled game or a folder, with mods on top. Raises GameError only if it is unreadable."""
    from printkit.game.load import load

    if isinstance(mods, str | Path):
        raise UsageError(f"mods takes a list, such as [{str(mods)!r}]")
    return Game(load(game, lang, mods))


def check_game(
    game: Game | str | Path, settings: Settings | None = None, *, spelling: bool = False
) -> list[Finding]:
    """Every finding, of data and of layout, and on request of spelling."""
    from printkit.pipeline.stages import run_stages
    from printkit.proof.run import spelling_findings

    try:
        more = spelling_findings if spelling else None
        spec = parse_settings(settings or Settings())
        return list(run_stages(_edition(game), spec, extra_checks=more, list_untranslated=True).findings)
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
    """Check, then write the print files. With an error it raises GameError, unless a draft is asked for.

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
        job = run_stages(edition, parse_settings(settings), progress or no_progress)
        findings = tuple(job.findings)
        is_draft = settings.draft or edition.store.language.code == pseudo.CODE
        failed = job.failed or (settings.strict and any(each.severity == "warning" for each in findings))
        if failed and not (is_draft and (job.printouts or job.rulebook_pages)):
            raise GameError(findings)
        folder = destination(edition, output, job.spec.is_partial)
        files = write_folder(folder, files_of(job, progress or no_progress))
    except Fault as fault:
        raise GameError(dict.fromkeys([*findings, fault.finding()])) from None
    sheets = {each.paper: len(each.sheets) for each in job.printouts}
    return Build(
        folder, tuple(files), sheets, findings, tuple(map(plain, discards(edition, job.differences)))
    )


def _edition(game: Game | str | Path) -> "Edition":
    return (game if isinstance(game, Game) else load_game(game))._edition
