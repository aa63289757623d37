"""Checks and sets the errata: what the original says, what this edition prints, and why."""

from collections.abc import Iterator

from printkit.codes import Code
from printkit.documents.layout.blocks import GAP, Block, Flow, rule, side_by_side, stacked
from printkit.documents.layout.verbatim import verbatim
from printkit.files.cell_lists import items_in
from printkit.findings import Fault, Finding, finding, suggest
from printkit.game.model import Edition
from printkit.graphics.display_list import Colour
from printkit.graphics.labels import Labeller, label_style
from printkit.tables.records import Row, Store, Table
from printkit.text.line_breaks import TextStyle
from printkit.wording.text import Text

COLUMNS = ("subject", "published", "printed", "why")
_OPTIONAL = ("kind", "source")
_SHARES = (0.19, 0.28, 0.28, 0.25)
_GUTTER = 3.0
_TEXT, _SUBJECT = label_style(8), label_style(8, 700)
_ASIDE = label_style(7, colour=Colour(0.35, 0.35, 0.35))


def errata_findings(game: Edition, label: Labeller) -> Iterator[Finding]:
    rows = errata_rows(game)
    hint = f"an erratum needs {', '.join(COLUMNS[:-1])} and {COLUMNS[-1]}"
    for name in COLUMNS:
        lacking = [row for row in rows if name not in row]
        if lacking and len(lacking) == len(rows):
            message = f"the table '{game.errata}' has no column '{name}'"
            yield finding("error", Code.MISSING_FIELD, message, hint, rows[0].table.origin)
        else:
            for row in lacking:
                message = f"{game.errata}.{row.id} has no '{name}'"
                yield finding("error", Code.MISSING_FIELD, message, hint, row.origin)
    for row in rows:
        yield from _unknown_pieces(game, row)
        for name in filter(row.__contains__, (*COLUMNS, *_OPTIONAL)):
            try:
                text = cell_text(row, name)
                yield from (fault.finding() for fault in text.faults if fault.code != Code.MOD_REMOVED)
                label(text, _TEXT)
            except Fault as fault:
                yield fault.finding(row.origin)


def pieces_named_by(row: Row) -> list[str]:
    """Return the components and pieces that an erratum is about."""
    given = row.stored("pieces")
    return (
        [str(name) for name in given]
        if isinstance(given, list)
        else items_in(given)
        if isinstance(given, str)
        else []
    )


def _unknown_pieces(game: Edition, row: Row) -> Iterator[Finding]:
    # A mod may remove a piece, and leave the erratum about it.
    for name in pieces_named_by(row) if not game.store.removed else ():
        component, _, row_id = name.partition("@")[0].partition("/")
        each = game.components[component].each if component in game.components else None
        known = game.tables[each].names() if each else []
        if component not in game.components or (row_id and row_id not in known):
            hint = (
                suggest(row_id, known)
                if component in game.components
                else suggest(component, game.components)
            )
            yield finding(
                "warning",
                Code.UNKNOWN_NAME,
                f"there is no piece '{name}'",
                hint,
                row.origins[row.key("pieces") or ""],
            )


def add_errata(flow: Flow, game: Edition) -> None:
    """Add the errata to a flow, under their own heading. A game with no errata adds nothing."""
    say = game.store.say
    starts = [sum(_SHARES[:index]) * flow.width for index in range(len(_SHARES))]
    widths = [share * flow.width - _GUTTER for share in _SHARES]

    def line(cells: list[Block]) -> Block:
        return stacked([side_by_side(list(zip(starts, cells, strict=True))), rule(flow.width)], 1)

    titles = (say("Subject"), say("As published"), say("In this edition"), say("Why"))
    header = line([flow.text(title, _ASIDE, width) for title, width in zip(titles, widths, strict=True)])
    for index, row in enumerate(errata_rows(game)):
        subject = [_cell(flow, row, "subject", _SUBJECT, widths[0])]
        subject += (_cell(flow, row, name, _ASIDE, widths[0]) for name in _OPTIONAL)
        others = (
            _cell(flow, row, name, _TEXT, cell_width)
            for name, cell_width in zip(COLUMNS[1:], widths[1:], strict=True)
        )
        block = line([stacked(subject), *others])
        if index == 0:
            flow.heading(say("Errata"))
        if index == 0 or block.height > flow.room(1):
            flow.add(stacked([header, block], 1), GAP)
        else:
            flow.add(block, 1)


def errata_rows(game: Edition) -> list[Row]:
    table = game.tables.stored(game.errata) if game.errata else None
    return list(table) if isinstance(table, Table) else []


def kind_of(store: Store, kind: str) -> str:
    """Translate an erratum's kind, which is a keyword that no table translates."""
    say = store.say
    return {"misprint": say("misprint"), "conflict": say("conflict"), "ruling": say("ruling")}.get(kind, kind)


def cell_text(row: Row, name: str) -> Text:
    value = row.get(name)
    return value if isinstance(value, Text) else Text(row.store.written(value))


def _cell(flow: Flow, row: Row, name: str, style: TextStyle, width: float) -> Block:
    """Set one cell of an erratum. A faulty cell has its own finding, and prints as far as it can."""
    text = ""
    try:
        text = cell_text(row, name)
        shown = kind_of(row.store, text) if name == "kind" else text
        return flow.text(shown, style, width) if text else Block()
    except Fault:
        return verbatim(width, (text, style))
