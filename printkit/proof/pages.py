"""Lays out proof.pdf, which shows every piece beside its source, for a reader who does not program."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from printkit.documents.errata import add_errata
from printkit.documents.layout.blocks import (
    BODY,
    GAP,
    SMALL,
    STRONG,
    TITLE,
    Block,
    Flow,
    rule,
    side_by_side,
    stacked,
)
from printkit.documents.layout.columns import ColumnEntry, add_columns
from printkit.documents.layout.verbatim import replace_missing_glyphs, verbatim
from printkit.findings import Finding
from printkit.game.model import Edition
from printkit.graphics.labels import Labeller
from printkit.graphics.page import PrintedPage
from printkit.print_spec import PAGES, PrintSpec
from printkit.proof.charts import add_odds
from printkit.proof.context import Context
from printkit.proof.notes import VALUE, ProofNotes, badge
from printkit.proof.piece_pages import GUTTER, PiecePages, name_of
from printkit.proof.subjects import Subject, attach_findings, subjects_of
from printkit.proof.translation_pages import ComparedPages, Originals
from printkit.proof.values import Values
from printkit.wording import markup
from printkit.wording.language_codes import standard_code
from printkit.wording.text import Text

# This margin leaves room on A4 for three cards abreast, or the widest untiled piece, at true size.
_MARGIN = 8.0
_SEVERITIES = ("error", "warning", "note")


def proof(
    context: Context,
    spec: PrintSpec,
    findings: Sequence[Finding],
    passages: Mapping[Finding, Text | None],
    label: Labeller,
    originals: Originals | None = None,
) -> list[PrintedPage]:
    """Return the pages of the proof. With `originals`, they compare a translation with its source."""
    width, height = sorted(spec.page_size)
    if not 190 <= width <= 300 or height > 440:
        width, height = PAGES["a4"]
    game = context.game
    say, values = game.store.say, Values(game)
    subjects = subjects_of(context.pieces, values)
    attach_findings(subjects, findings, passages)
    on_pieces = dict.fromkeys(found for subject in subjects for found in subject.findings)
    elsewhere = [found for found in findings if found not in on_pieces]
    # A proof of some pieces holds only what concerns them.
    general = sorted(
        context.findings if spec.only else elsewhere,
        key=lambda found: _SEVERITIES.index(found.severity),
    )
    notes = ProofNotes(
        game, values, context, {found: number for number, found in enumerate([*general, *on_pieces], 1)}
    )

    body = Flow(width, height, _MARGIN, label)
    pages = ComparedPages(body, notes, originals) if originals else PiecePages(body, notes)
    for _, members in groupby(subjects, lambda subject: subject.planned_pieces[0].component.name):
        pages.add_component(list(members))
    if not spec.only:
        add_odds(body, game)
        add_errata(body, game)

    def opening(length: int) -> Flow:
        """Lay out the opening pages. They cite later page numbers, so they need their own `length`."""
        flow = Flow(width, height, _MARGIN, label)
        _add_title(flow, game, spec, [*general, *on_pieces])
        if others := len(elsewhere) - len(general):
            flow.add(
                flow.text(say("The rest of the game has {count} {count|finding|findings}.", count=others)), 1
            )
        if general:
            flow.heading(say("Findings that belong to no piece"))
            for found in general:
                flow.add(notes.finding(found, flow.width), 0.5)
        if on_pieces:
            flow.heading(say("Findings on pieces"))
            shifted = {subject: page + length for subject, page in pages.page_of.items()}
            add_columns(
                flow, _findings_index(notes, shifted, pages.step - 2 * GUTTER), pages.columns, pages.step
            )
        if contents := body.bookmarks():
            flow.heading(say("Contents"))
            lines = (
                _contents_line(title, page + length, pages.step - 2 * GUTTER) for title, page in contents
            )
            add_columns(flow, map(ColumnEntry, lines), pages.columns, pages.step)
        _add_legend(flow, game, is_translation=originals is not None)
        return flow

    whole = opening(opening(1).page)
    whole.extend(body)
    return whole.pages(f"{markup.escape(replace_missing_glyphs(markup.plain(game.title)))} · {say('Proof')}")


def _add_title(flow: Flow, game: Edition, spec: PrintSpec, findings: Sequence[Finding]) -> None:
    say, counts = game.store.say, Counter(found.severity for found in findings)
    tally = [
        say("{count} {count|error|errors}", count=counts["error"]),
        say("{count} {count|warning|warnings}", count=counts["warning"]),
        say("{count} {count|note|notes}", count=counts["note"]),
    ]
    facts = [say("Proof"), say("Language: {language}", language=_language_name(game.store.language.code))]
    if game.stack.mods:
        facts.append(say("Mods: {mods}", mods=", ".join(mod.name for mod in game.stack.mods)))
    if spec.only:
        facts.append(say("Only: {pieces}", pieces=", ".join(spec.only)))
    lines = [
        verbatim(flow.width, (markup.plain(game.title), TITLE)),
        verbatim(flow.width, (" · ".join(map(markup.plain, facts)), BODY)),
        flow.text(game.store.language.listed(tally) if findings else say("No findings"), STRONG),
    ]
    flow.add(stacked(lines, 1))
    flow.bookmark(markup.plain(say("Findings")))


def _language_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return f"{Locale.parse(standard_code(code), sep='-').display_name} ({code})"
    except (UnknownLocaleError, ValueError):
        return code


def _contents_line(title: str, page: int, width: float) -> Block:
    cells = [(0.0, verbatim(width - 8, (title, VALUE))), (0, verbatim(width, (str(page), VALUE), align=1))]
    return stacked([Block(), side_by_side(cells), rule(width), Block()], 0.5)


def _findings_index(notes: ProofNotes, page_of: Mapping[Subject, int], width: float) -> Iterator[ColumnEntry]:
    """List each finding with the page of the first piece that has it."""
    first: dict[Finding, Subject] = {}
    for subject in page_of:
        for found in subject.findings:
            first.setdefault(found, subject)
    for found, subject in first.items():
        line = _contents_line(f"{name_of(subject, notes.game)}: {found.code}", page_of[subject], width - 7)
        yield ColumnEntry(side_by_side([(0, badge(notes.numbers[found], found)[0]), (7, line)]))


def _add_legend(flow: Flow, game: Edition, *, is_translation: bool) -> None:
    say = game.store.say
    flow.heading(say("How to read this proof"))
    sentences = (
        say(
            "Each design is shown in the game’s own language, then translated. Its texts follow: the "
            "source in grey, then the translation with its **file** and **line**. A text that recurs "
            "is listed with the first piece of its kind."
        )
        if is_translation
        else say(
            "Each design is shown once, with the values that it was drawn from: first the **file**, then "
            "the number of each **line** in it. To correct a piece, correct that line."
        ),
        say(
            "Values are shown as they are typed. A word in \\[square brackets] prints as an icon, a name in "
            "\\{braces} prints as its figure, and stars make words bold or italic. A figure after = is "
            "worked out from others."
        ),
        say(
            "A finding has the same number in the list and on the picture, and its line is highlighted. An "
            "**error** stops the game from being printed; a **warning** or a **note** does not."
        ),
    )
    flow.add(stacked([flow.text(sentence, SMALL, min(flow.width, 150)) for sentence in sentences], GAP / 2))
