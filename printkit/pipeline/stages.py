"""Runs the stages of a build in order: check, plan, draw, impose, and set the guide and the rulebook."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from printkit.codes import Code
from printkit.documents.guide.pages import guide
from printkit.documents.reread import passages_to_reread
from printkit.findings import Fault, Finding, GameError, Report, UsageError, finding
from printkit.game.mod_details import printed_details
from printkit.game.model import Edition
from printkit.game.plan import seat_players
from printkit.game.presets import check_presets, presets_of
from printkit.graphics.labels import label_style
from printkit.graphics.page import PrintedPage
from printkit.papers import WHITE
from printkit.pieces.drawer import Drawer, findings_of_pieces
from printkit.pipeline.causes import one_for_each_cause
from printkit.pipeline.planning import Plan, make_plan, with_named_options, with_preset
from printkit.pipeline.reprints import sparing_the_unprinted
from printkit.pipeline.results import BuildResult, DrawnGame, Progress, no_progress
from printkit.print_spec import PrintSpec
from printkit.printout.art_edge import bleed_findings
from printkit.printout.changes import Difference, Reprint, plan_reprint, read_earlier
from printkit.printout.discards import discards
from printkit.printout.manifest import ManifestEntry
from printkit.printout.model import PieceCopies, Printout, printouts
from printkit.printout.single_file import first_pages
from printkit.rules.kept import check_data_once
from printkit.rules.run import check_pieces
from printkit.rules.survey import Survey
from printkit.rules.texts import printed_texts
from printkit.rules.waivers import OPTIONAL_CHECKS, Waivers
from printkit.settings import Settings, parse_settings
from printkit.svg.text.review import glyph_hint
from printkit.wording.language import OWN_CONTEXT
from printkit.wording.text import Text

if TYPE_CHECKING:
    from printkit.documents.rulebook.book import Rulebook

ExtraChecks = Callable[[DrawnGame], Iterable[Finding]]


def draw_game(game: Edition, spec: PrintSpec, progress: Progress = no_progress) -> DrawnGame:
    """Check the game and draw its pieces, for an export that puts them on no sheets."""
    waivers = Waivers(game)
    drawn, _, drawer = _check_and_draw(game, spec, waivers, progress)
    drawer.memory.keep_faces()
    findings = [*drawn.findings, *_review_translation(drawn)]
    findings += bleed_findings(piece for piece, _ in drawn.to_print) if spec.bleed else ()
    unwaived = waivers.applied_to(findings, all_seen=False)
    return replace(drawn, findings=one_for_each_cause(unwaived))


def run_stages(
    game: Edition,
    spec: PrintSpec,
    progress: Progress = no_progress,
    extra_checks: ExtraChecks | None = None,
    *,
    skipped: Collection[Code] = OPTIONAL_CHECKS,
) -> BuildResult:
    """Do everything short of writing. A fault becomes a finding, and a piece that has one is drawn marked.

    `skipped` holds the codes that this run does not look for, so that their waivers are not called stale.
    """
    waivers = Waivers(game)
    drawn, plan, drawer = _check_and_draw(game, spec, waivers, progress)
    spec, findings = drawn.spec, list(drawn.findings)

    earlier = None if spec.since is None else read_earlier(spec.since)
    entries = tuple(ManifestEntry.of(piece, spec) for piece in drawn.pieces)
    reprint = (
        plan_reprint(earlier, entries, drawn.to_print, spec) if earlier else Reprint(drawn.to_print, entries)
    )

    book = _set_rulebook(drawer, drawn, progress) if game.rulebook else None
    book_pages: tuple[PrintedPage, ...] = ()
    book_hash = None
    if book:
        findings += book.findings
        is_chosen = plan.names_rulebook or not (spec.only or spec.player is not None or spec.copies)
        if is_chosen and not (earlier and earlier.rulebook_hash == book.digest):
            book_pages = tuple(book.pages)
        book_hash = earlier.rulebook_hash if earlier and not is_chosen else book.digest

    drawer.memory.keep_faces()
    drawn = replace(drawn, printed=drawer.printed)

    imposed, imposition_findings = printouts(reprint.to_print, spec, game.marks)
    findings += imposition_findings
    guide_pages: Sequence[PrintedPage] = ()
    try:
        guide_pages, imposed = _set_guide(drawer, drawn, imposed, reprint.differences, len(book_pages))
    except Fault as fault:
        findings.append(fault.finding())

    findings += [*_check_own_texts(drawn), *passages_to_reread(drawer.templates)]
    findings += [*drawer.findings, *_review_translation(drawn)]
    findings += extra_checks(drawn) if extra_checks else ()
    language = game.store.language
    # Only a whole build with the default settings is sure to meet all that a waiver may be meant for.
    all_seen = language.code == language.source and spec == parse_settings(Settings())
    findings = list(waivers.applied_to(findings, all_seen=all_seen, skipped=skipped))
    if spec.is_partial:
        printed, unread = (
            [piece for piece, _ in reprint.to_print],
            book.findings if book and not book_pages else (),
        )
        findings = list(sparing_the_unprinted(findings, drawn.pieces, printed, unread))
    return BuildResult(
        game=game,
        spec=spec,
        seating=drawn.seating,
        pieces=drawn.pieces,
        to_print=reprint.to_print,
        templates=drawn.templates,
        label=drawn.label,
        printed=drawn.printed,
        findings=one_for_each_cause(findings),
        printouts=tuple(imposed),
        guide=tuple(guide_pages),
        rulebook=book,
        rulebook_pages=book_pages,
        printed_rulebook_hash=book_hash,
        entries=reprint.entries,
        differences=reprint.differences,
    )


def _check_and_draw(
    game: Edition, spec: PrintSpec, waivers: Waivers, progress: Progress
) -> tuple[DrawnGame, Plan, Drawer]:
    report = Report([*game.findings, *check_data_once(game, waivers)])
    report.add(*(faulty := list(check_presets(game))))
    if spec.preset is not None and (faulty or (report.failed and spec.preset not in presets_of(game))):
        raise GameError(report)
    spec = with_preset(game, spec)
    spec = replace(spec, options=with_named_options(game, spec))
    plan = make_plan(game, spec, has_errors=report.failed)
    drawer = Drawer(game, plan.seating, in_ink=spec.stock == WHITE, ink=spec.ink, dpi=spec.dpi)
    pieces = []
    for planned in plan.pieces:
        pieces.append(drawer.piece(planned, optional_backs=spec.backs))
        progress("Drawing", len(pieces), len(plan.pieces))
    report.add(*plan.findings, *drawer.findings, *findings_of_pieces(pieces))
    report.add(*check_pieces(game, waivers, partial(_survey_of, drawer)))
    if not plan.copies and not plan.names_rulebook and not report.failed:
        report.add(_nothing_to_print(game, plan))
    drawn = DrawnGame(
        game=game,
        spec=spec,
        seating=plan.seating,
        pieces=tuple(piece for piece in pieces if piece.planned.copies),
        to_print=tuple(
            PieceCopies(piece, plan.copies[piece.planned.key])
            for piece in pieces
            if piece.planned.key in plan.copies
        ),
        templates=drawer.templates,
        label=drawer.label,
        printed=drawer.printed,
        findings=tuple(report),
    )
    return drawn, plan, drawer


def _nothing_to_print(game: Edition, plan: Plan) -> Finding:
    if plan.pieces:
        raise UsageError("that selects no piece", "a piece with 0 copies prints only by name, with --copies")
    hint = "add a component to game.yaml, with rows and copies above 0"
    origin = game.definition.origins["components"]
    return finding("error", Code.NOTHING_TO_PRINT, "this game has no piece to print", hint, origin)


def _survey_of(drawer: Drawer, game: Edition) -> Survey:
    """Return the survey of `game`, which is the drawer's own game or the same game with fewer mods."""
    return (drawer if game is drawer.game else Drawer(game, seat_players(game, None, (), {}))).survey


def _set_rulebook(drawer: Drawer, drawn: DrawnGame, progress: Progress) -> "Rulebook":
    from printkit.documents.rulebook.book import rulebook

    def advance(share: float) -> None:
        progress("Setting the rulebook", int(100 * share), 100)

    advance(0)
    book = rulebook(drawer, drawn.spec, advance)
    advance(1)
    return book


def _set_guide(
    drawer: Drawer,
    drawn: DrawnGame,
    imposed: list[Printout],
    differences: Sequence[Difference],
    book_length: int,
) -> tuple[list[PrintedPage], list[Printout]]:
    """Return the guide's pages, and the printouts with the page at which each starts in a single file."""
    spec, old_pieces, length = drawn.spec, list(discards(drawn.game, differences)), 1
    # In a single file the guide comes first and names later pages, so it is set until its length holds.
    while True:
        if spec.single_file:
            starts = first_pages([length, book_length, *(printout.page_count for printout in imposed)])
            imposed = [
                replace(printout, first_page=start)
                for printout, start in zip(imposed, starts[2:], strict=True)
            ]
        pages = guide(drawer, spec, imposed, drawn.label, old_pieces, book_length, length + length % 2 + 1)
        if not spec.single_file or len(pages) <= length + length % 2:
            return pages, imposed
        length = len(pages)


def _review_translation(drawn: DrawnGame) -> Iterator[Finding]:
    language = drawn.game.store.language
    if language.catalogue or language.code != language.source:
        from printkit.pipeline.translation_review import review_translation

        yield from review_translation(drawn.templates)


def _check_own_texts(drawn: DrawnGame) -> Iterator[Finding]:
    """Check the texts that print in headers and in the guide, where no template reviews them."""
    language = drawn.game.store.language
    ours = [
        language.translate(context, Text(source))
        for context, source in language.catalogue
        if context == OWN_CONTEXT
    ]
    given = [text for text in printed_texts(drawn.game) if text.path.startswith("game.")]
    given += [text for mod in drawn.game.stack.mods for text in printed_details(mod.file)]
    for text in (*given, *ours):
        try:
            if missing := drawn.label(text, label_style(9)).missing:
                raise Fault(
                    Code.MISSING_GLYPH, f"no font has '{missing[0]}'", glyph_hint(missing), text.origin
                )
        except Fault as fault:
            yield fault.finding()
