"""What the stages of a build give."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from printkit.findings import Finding
from printkit.game.model import Edition
from printkit.game.plan import Seating
from printkit.graphics.labels import Labeller
from printkit.graphics.page import PrintedPage
from printkit.pieces.model import Piece
from printkit.print_spec import PrintSpec
from printkit.printout.changes import Difference
from printkit.printout.manifest import ManifestEntry
from printkit.printout.model import PieceCopies, Printout
from printkit.template.loader import Templates

if TYPE_CHECKING:
    # The Markdown parser is loaded only for a game that has a rulebook.
    from printkit.documents.rulebook.book import Rulebook

# It is called with a step's name, the work done and the work in all.
Progress = Callable[[str, int, int], None]


def no_progress(_step: str, _done: int, _total: int) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class DrawnGame:
    """A game whose rules are checked and whose pieces are drawn."""

    game: Edition
    spec: PrintSpec
    seating: Seating
    pieces: tuple[Piece, ...]  # These are the whole game's.
    to_print: tuple[PieceCopies, ...]
    templates: Templates  # They hold the texts that were printed, for the spelling check and for translators.
    label: Labeller
    findings: tuple[Finding, ...]

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.findings)


@dataclass(frozen=True, kw_only=True)
class BuildResult(DrawnGame):
    """Everything that a build writes, before any of it is turned into bytes."""

    printouts: tuple[Printout, ...]
    guide: tuple[PrintedPage, ...]
    rulebook: "Rulebook | None"
    rulebook_pages: tuple[PrintedPage, ...]  # Empty if this build does not print the rulebook.
    printed_rulebook_hash: str | None  # The hash of the rulebook that the players will have.
    entries: tuple[ManifestEntry, ...]
    differences: tuple[Difference, ...]
