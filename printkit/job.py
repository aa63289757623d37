"""One run through the stages: check, draw and impose."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from printkit import limits
from printkit.check.data import check_data, check_pieces
from printkit.check.survey import Survey
from printkit.check.texts import printed_texts
from printkit.check.waivers import Waivers
from printkit.documents.discards import discards
from printkit.documents.guide import guide
from printkit.draw.labels import Labeller, look
from printkit.draw.pieces import Drawer, Piece
from printkit.draw.text_review import glyph_hint
from printkit.findings import Fault, Finding, Report, UsageError
from printkit.game.language import OWN_CONTEXT
from printkit.game.model import Edition
from printkit.game.nodes import loose
from printkit.game.plan import Order, Party, orders, seat_party
from printkit.game.selection import options_that_print, select
from printkit.game.values import Text
from printkit.papers import WHITE
from printkit.settings import Settings, is_partial
from printkit.write.manifest import Entry
from printkit.write.pages import Drawn
from printkit.write.printout import Printout, Wanted, printouts
from printkit.write.since import Difference, Earlier, check_same_game, differences, read_earlier
from printkit.write.single_file import first_pages

if TYPE_CHECKING:
    from printkit.documents.rulebook.book import Rulebook

# What --only calls it.
_RULEBOOK = "rulebook"
# Called with a step's name, the work done and the work in all.
Progress = Callable[[str, int, int], None]


def silent(_step: str, _done: int, _total: int) -> None:
    pass


@dataclass
class Job:
    game: Edition
    settings: Settings
    party: Party
    report: Report
    waivers: Waivers
    drawer: Drawer
    label: Labeller
    pieces: list[Piece]  # of the whole game
    wanted: list[Wanted]
    names_rulebook: bool  # with --only
    printouts: list[Printout] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    guide: list[Drawn] = field(default_factory=list)
    rulebook: "Rulebook | None" = None
    prints_rulebook: bool = False
    rulebook_on_table: str | None = None  # the hash of the one that the players will have

    @property
    def partial(self) -> bool:
        return is_partial(self.settings)

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry.of(piece, self.settings) for piece in self.pieces]

    @property
    def rulebook_pages(self) -> list[Drawn]:
        """None, if this build leaves it out."""
        return self.rulebook.pages if self.rulebook and self.prints_rulebook else []


def draw_pieces(game: Edition, settings: Settings, progress: Progress = silent) -> Job:
    """The checks and the pieces alone, for what puts them on no sheets."""
    job = _drawn(game, settings, progress)
    _conclude(job, None, thorough=False, all_seen=False)
    return job


def _drawn(game: Edition, settings: Settings, progress: Progress) -> Job:
    report, waivers = Report(game.findings), Waivers(game)
    check_data(game, report, waivers)
    seat = partial(seat_party, game, settings.players, settings.papers)
    settings = replace(settings, options=options_that_print(game, settings.only, settings.options, seat))
    party = seat(settings.options)
    planned = orders(game, party, report)
    chosen = planned
    has_book = bool(game.rulebook) and _RULEBOOK not in game.components
    only = [name for name in settings.only if not (has_book and loose(name) == _RULEBOOK)]
    book_is_named = len(only) < len(settings.only)
    try:
        player = None if settings.player is None else str(settings.player)
        chosen = select(game, party, planned, only, player) if only or not book_is_named else []
    except UsageError:
        if not report.failed:  # else the name may be right, and its table broken
            raise
    copies = {id(order): _copies(order, settings) for order in chosen}
    if sum(copies.values()) > limits.PIECES:
        raise UsageError(f"that would print more than {limits.PIECES:,} pieces; lower --copies")

    drawer = Drawer(game, party, report, in_ink=settings.stock == WHITE, ink=settings.ink)
    planned = [order for order in planned if order.copies or copies.get(id(order))]
    pieces = []
    for order in planned:
        pieces.append(drawer.piece(order, optional_backs=settings.backs))
        progress("Drawing", len(pieces), len(planned))
    check_pieces(game, report, waivers, partial(_survey_of, drawer))
    wanted = [Wanted(piece, copies[id(piece.order)]) for piece in pieces if copies.get(id(piece.order))]
    if not wanted and not book_is_named and not report.failed:
        if pieces:
            raise UsageError(
                "that selects no piece; a piece with 0 copies prints only by name, with --copies"
            )
        hint = "add a component to game.yaml, with rows and copies above 0"
        report.error(
            "nothing-to-print", "this game has no piece to print", hint, game.definition.origins["components"]
        )

    label = Labeller(game.store.language.code, drawer.painter.icon, drawer.painter.fonts)
    whole = [piece for piece in pieces if piece.order.copies]
    return Job(game, settings, party, report, waivers, drawer, label, whole, wanted, book_is_named)


def _survey_of(drawer: Drawer, game: Edition) -> Survey:
    if game is not drawer.game:
        drawer = Drawer(game, seat_party(game, None, (), {}), Report())
    return drawer.survey


def prepare(
    game: Edition,
    settings: Settings,
    progress: Progress = silent,
    more: Callable[[Job], Iterable[Finding]] | None = None,
    *,
    thorough: bool = False,
) -> Job:
    """Everything short of writing. Faults go into the job's report; a piece with one is drawn marked.

    With `thorough`, each missing translation is a finding, and not only their count.
    """
    job = _drawn(game, settings, progress)
    earlier = None if settings.since is None else read_earlier(settings.since)
    if earlier:
        job.wanted = _changed(job, earlier)
    if game.rulebook:
        _add_rulebook(job, earlier, lambda share: progress("Setting the rulebook", int(100 * share), 100))
    job.printouts = printouts(job.wanted, settings, job.report)
    try:
        _add_guide(job)
    except Fault as fault:
        job.report.add(fault.finding())
    _check_own_texts(job)
    _conclude(job, more, thorough=thorough, all_seen=settings == Settings())
    return job


def _conclude(
    job: Job, more: Callable[[Job], Iterable[Finding]] | None, *, thorough: bool, all_seen: bool
) -> None:
    game, report, waivers = job.game, job.report, job.waivers
    in_source = game.store.language.code == game.store.language.source
    if game.store.language.catalogue or not in_source:
        from printkit.translation.review import review_translation

        report.add(*review_translation(job.drawer, each_missing=thorough))
    if more:
        report.add(*more(job))
    waivers.sift(report)
    waivers.report_stale(report, all_seen=in_source and all_seen, spelled=more is not None)


def _add_guide(job: Job) -> None:
    old, book = list(discards(job.game, job.differences)), len(job.rulebook_pages)
    length = 1
    # In a single file the guide comes first, and names the pages that follow it.
    while True:
        if job.settings.single_file:
            starts = first_pages([length, book, *(each.page_count for each in job.printouts)])
            job.printouts = [
                replace(each, first_page=at) for each, at in zip(job.printouts, starts[2:], strict=True)
            ]
        job.guide = guide(
            job.drawer, job.settings, job.printouts, job.label, old, book, length + length % 2 + 1
        )
        if not job.settings.single_file or len(job.guide) <= length + length % 2:
            return
        length = len(job.guide)


def _add_rulebook(job: Job, earlier: Earlier | None, progress: Callable[[float], None]) -> None:
    from printkit.documents.rulebook.book import rulebook

    settings = job.settings
    progress(0)
    job.rulebook = rulebook(job.drawer, job.label, settings, progress)
    progress(1)
    is_chosen = job.names_rulebook or not (settings.only or settings.player is not None or settings.copies)
    job.prints_rulebook = is_chosen and not (earlier and earlier.rulebook == job.rulebook.digest)
    job.rulebook_on_table = earlier.rulebook if earlier and not is_chosen else job.rulebook.digest


def _changed(job: Job, earlier: Earlier) -> list[Wanted]:
    """Of the chosen pieces, what an earlier build lacks."""
    settings = job.settings
    check_same_game(earlier, job.entries)
    chosen = {Entry.of(each.piece, settings).key: each.piece for each in job.wanted}
    selects = bool(settings.only) or settings.player is not None
    entries = {entry.key: entry for entry in job.entries}
    for each in differences(earlier.entries, job.entries):
        if not selects or each.entry.key in chosen:
            job.differences.append(each)
        # What is not reprinted now is recorded as it was, so that the next --since still finds it.
        elif each.old:
            entries[each.entry.key] = each.old
        else:
            del entries[each.entry.key]
    job.entries = list(entries.values())
    printed = (each for each in job.differences if each.to_print)
    return [Wanted(chosen[each.entry.key], settings.copies or each.to_print) for each in printed]


def _copies(order: Order, settings: Settings) -> int:
    """--copies brings back a piece that the game leaves out only if that very piece is named."""
    named = not order.copies and loose(order.label) in map(loose, settings.only)
    return settings.copies if settings.copies and (order.copies or named) else order.copies


def _check_own_texts(job: Job) -> None:
    """These print in headers and in the guide, where no template reviews them."""
    language = job.game.store.language
    ours = [language.translate(key[0], Text(key[1])) for key in language.catalogue if key[0] == OWN_CONTEXT]
    given = [text for text in printed_texts(job.game) if text.path.startswith("game.")]
    for text in (*given, *ours):
        try:
            if missing := job.label(text, look(9)).missing:
                raise Fault("missing-glyph", f"no font has '{missing[0]}'", glyph_hint(missing), text.origin)
        except Fault as fault:
            job.report.add(fault.finding())
