"""Sets the errata and the credits, which close a rulebook."""

from collections.abc import Iterator
from contextlib import suppress

from printkit.documents.errata import cell_text, errata_rows, kind_of
from printkit.documents.layout.blocks import GAP, Block, side_by_side
from printkit.documents.layout.pagination import Slice
from printkit.documents.rulebook.content import Words, words_of
from printkit.documents.rulebook.setter import ACCENT, GREY, SMALL
from printkit.documents.rulebook.typeset import Section, Typesetter
from printkit.files.nodes import normalise_name
from printkit.findings import Fault
from printkit.game.model import Edition
from printkit.graphics.labels import label_style
from printkit.tables.records import Row
from printkit.wording.text import Text

_TEXT, _NUMBER, _ASIDE = label_style(7.6), label_style(7.6, 700, colour=ACCENT), label_style(6.6, colour=GREY)
_INDENT = 7.0


def erratum_marks(game: Edition) -> dict[str, str]:
    """Return, by each erratum's id, the code that cites it: R for a ruling or else E, and its number."""
    say, marks = game.store.say, {}
    for number, row in enumerate(errata_rows(game), 1):
        is_ruling = erratum_cell(row, "kind") == "ruling"
        mark = say("R{number}", number=number) if is_ruling else say("E{number}", number=number)
        marks[normalise_name(row.id)] = str(mark)
    return marks


def about_errata(game: Edition) -> Text:
    return game.store.say(
        "Where the original contradicts itself or is silent. A **misprint** has one right answer. In a "
        "**conflict**, one of two published statements was chosen. A **ruling** fills a gap: it is this "
        "edition’s, not the author’s."
    )


def closing_slices(typesetter: Typesetter, *, with_errata: bool) -> Iterator[Slice]:
    game, width = typesetter.setter.game, typesetter.grid.column
    say = game.store.say
    if rows := errata_rows(game) if with_errata else []:
        yield typesetter.heading(Section(1, "", words_of(say("Errata"))), width)._replace(fresh=True)
        yield from typesetter.paragraph(words_of(about_errata(game)), SMALL, width, GAP)
    for row in rows:
        yield from _erratum(typesetter, row)
    credits = [text for key in ("credit", "licence") if (text := game.definition[key])]
    if credits and not rows:
        # Nothing wide overtakes a picture that waits for the next page, so this ends the last chapter.
        yield Slice(Block((), 0), wide=True)
    if credits:
        yield typesetter.heading(Section(2, "", words_of(say("Credit and licence"))), width)._replace(
            mark=None
        )
    for text in credits:
        yield from typesetter.paragraph(words_of(text), SMALL, width, 1)


def erratum_cell(row: Row, name: str) -> Text:
    """Return one cell of an erratum, without its faults, which are reported elsewhere."""
    with suppress(Fault):
        text = cell_text(row, name)
        return Text(text, text.origin, text.path)
    return Text("")


def _erratum(typesetter: Typesetter, row: Row) -> Iterator[Slice]:
    say, width = row.store.say, typesetter.grid.column - _INDENT

    def labelled(label: Text, name: str) -> Words:
        return (
            (*words_of(label), *words_of(Text(" ")), *words_of(erratum_cell(row, name)))
            if erratum_cell(row, name)
            else ()
        )

    subject = _TEXT._replace(font=_TEXT.font._replace(weight=700))
    about = " · ".join(
        filter(None, (kind_of(row.store, erratum_cell(row, "kind")), erratum_cell(row, "source")))
    )
    parts = [
        (words_of(erratum_cell(row, "subject")), subject),
        (labelled(say("*Published:*"), "published"), _TEXT),
        (labelled(say("*Here:*"), "printed"), _TEXT),
        (labelled(say("*Why:*"), "why"), _TEXT),
        (words_of(Text(about, row.origin)), _ASIDE),
    ]
    lines = [
        line for words, style in parts for line in typesetter.setter.lines(words, style, width, leading=1.24)
    ]
    marker = Block(typesetter.setter.label(typesetter.setter.errata[normalise_name(row.id)], _NUMBER).items)
    for index, line in enumerate(lines):
        block = side_by_side([(_INDENT, line)] if index else [(0.0, marker), (_INDENT, line)])
        yield Slice(block, 0 if index else GAP, keeps=index + 1 < len(lines))
