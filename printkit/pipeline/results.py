"""Defines the results that the stages of a build give."""

from collections.abc import Callable, Collection, Hashable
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

# A progress callback is called with a step's name, the work done and the work in all.
Progress = Callable[[str, int, int], None]


def no_progress(_step: str, _done: int, _total: int) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class DrawnGame:
    """This is a game whose rules are checked and whose pieces are drawn."""

    game: Edition
    spec: PrintSpec
    seating: Seating
    pieces: tuple[Piece, ...]  # These are the pieces of the whole game, whether printed or not.
    to_print: tuple[PieceCopies, ...]
    templates: Templates  # The templates hold the printed texts, for the spelling check and for translators.
    printed: Collection[Hashable]  # See `Drawer.printed`.
    label: Labeller
    findings: tuple[Finding, ...]

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.findings)


@dataclass(frozen=True, kw_only=True)
class BuildResult(DrawnGame):
    """A build result holds everything that a build writes, before any of it is turned into bytes."""

    printouts: tuple[Printout, ...]
    guide: tuple[PrintedPage, ...]
    rulebook: "Rulebook | None"
    rulebook_pages: tuple[PrintedPage, ...]  # There are none if this build does not print the rulebook.
    printed_rulebook_hash: str | None  # This is the hash of the rulebook that the players will have.
    entries: tuple[ManifestEntry, ...]
    differences: tuple[Difference, ...]
