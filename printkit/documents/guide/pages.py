"""Sets guide.pdf, which leads the reader from a folder of PDFs to a game on the table."""

from collections.abc import Iterator, Sequence

from printkit.documents.guide import diagrams
from printkit.documents.guide.folding import Step, folding_steps
from printkit.documents.guide.inventory import add_inventory, size_in_words
from printkit.documents.layout.blocks import (
    GAP,
    SMALL,
    STRONG,
    THIN,
    TITLE,
    Block,
    Flow,
    rule,
    side_by_side,
    stacked,
)
from printkit.game.model import Edition
from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Shape
from printkit.graphics.labels import Labeller
from printkit.graphics.page import PageLink, PrintedPage
from printkit.impose.sheets import Placement
from printkit.papers import PAPERS
from printkit.pieces.drawer import Drawer
from printkit.pieces.model import Piece
from printkit.print_spec import PAGES, PrintSpec
from printkit.printout import single_file
from printkit.printout.model import Printout
from printkit.printout.pages import RULER
from printkit.text.casing import upper
from printkit.wording import markup
from printkit.wording.text import Text


def guide(
    drawer: Drawer,
    spec: PrintSpec,
    printouts: Sequence[Printout],
    label: Labeller,
    discards: Sequence[str],
    rulebook_pages: int,
    rulebook_start: int = 0,
) -> list[PrintedPage]:
    """Set the guide's pages. `rulebook_start` is the rulebook's first page in a single file."""
    game, seating = drawer.game, drawer.seating
    say, partial = game.store.say, spec.is_partial
    flow = Flow(*spec.reading_page, min(max(*spec.margin, 15), 30), label)
    name = say("Reprint guide") if partial else say("Print guide")
    footer = f"{markup.escape(markup.plain(game.title))} · {name}"
    sheets = sum(len(printout.sheets) for printout in printouts)
    figures = {"players": seating.players, "sheets": sheets, "page": _page_name(game, spec)}
    if not game.names_players:
        summary = say("{guide}: {sheets} {sheets|sheet|sheets} of {page}.", guide=name, **figures)
    elif partial:
        summary = say(
            "Reprint guide for {players} {players|player|players}: {sheets} {sheets|sheet|sheets} of {page}.",
            **figures,
        )
    else:
        summary = say(
            "Print guide for {players} {players|player|players}: {sheets} {sheets|sheet|sheets} of {page}.",
            **figures,
        )
    flow.add(stacked([flow.text(game.title, TITLE), flow.text(summary)]))
    reading = _rulebook_note(game, rulebook_pages, spec, rulebook_start) if rulebook_pages else None
    if discards:
        flow.heading(say("Throw away"))
        flow.bullets(discards)
    if not printouts:
        flow.add(flow.text(reading or say("There is nothing new to print.")), 2 * GAP)
        return flow.pages(footer)
    flow.heading(say("Paper to load"))
    links = []
    for printout, row in zip(printouts, _paper_rows(flow, game, printouts), strict=True):
        flow.add(row, 0.9)
        if printout.first_page:
            box = Box(flow.area.x, flow.area.bottom - flow.room(0) - row.height, flow.width, row.height)
            links.append((flow.page, PageLink(box, printout.first_page - 1)))
    if reading:
        flow.add(flow.text(reading))
    for title, picture, paragraphs in _steps(game, spec, printouts, label):
        flow.heading(title)
        indent = diagrams.WIDTH + 3 * GAP
        words = stacked([flow.text(paragraph, width=flow.width - indent) for paragraph in paragraphs], 1)
        flow.add(side_by_side([(0, picture), (indent, words)]))
    if not partial and (supplies := list(_supplies(drawer))):
        flow.heading(say("What else you need"))
        flow.bullets(supplies)
    flow.heading(say("What you should have"))
    add_inventory(flow, game, printouts)
    flow.heading(say("Credit and licence"))
    tools = say(
        "Laid out by printkit. Its fonts are under the SIL Open Font License, and its library icons are "
        "Material Design Icons (Apache 2.0)."
    )
    credits = filter(None, (game.definition["credit"], game.definition["licence"], tools))
    flow.add(stacked([flow.text(text, SMALL) for text in credits], 1))
    return [
        page._replace(links=tuple(link for on, link in links if on == number))
        for number, page in enumerate(flow.pages(footer), 1)
    ]


def _rulebook_note(game: Edition, pages: int, spec: PrintSpec, start: int) -> Text:
    file = _page_range(game, start, pages) if spec.single_file else "rulebook.pdf"
    if spec.booklet:
        return game.store.say(
            "Print **{file}** on {sheets} white {sheets|sheet|sheets}, on both sides, flipping on the "
            "**short edge**. Keep the sheets in order, fold the pile in half, and staple it at the dashes.",
            sheets=pages // 2,
            file=file,
        )
    return game.store.say(
        "The rules are in **{file}**: {pages} {pages|page|pages}, to print on white or read on a screen.",
        pages=pages,
        file=file,
    )


def _page_range(game: Edition, first: int, count: int) -> Text:
    if count == 1:
        return game.store.say("page {number}", number=first)
    return game.store.say("pages {first}–{last}", first=first, last=first + count - 1)


def _file_or_pages(game: Edition, printout: Printout) -> str:
    return (
        _page_range(game, printout.first_page, printout.page_count) if printout.first_page else printout.file
    )


def _page_name(game: Edition, spec: PrintSpec) -> str:
    if spec.is_universal:
        return game.store.say("A4 or Letter")
    name = spec.page_name.strip().lower()
    return name.capitalize() if name in PAGES else size_in_words(game, *spec.page_size)


def _paper_rows(flow: Flow, game: Edition, printouts: Sequence[Printout]) -> Iterator[Block]:
    say, language = game.store.say, game.store.language
    for printout in printouts:
        swatch = Shape(
            outlines.rectangle(0, 0, 8, 4.4, 0.8, 0.8), Colour.from_hex(PAPERS[printout.paper].tint), THIN
        )
        planned_pieces = [piece.planned for piece, _ in printout.to_print]
        holds: list[str] = (
            [say("shared pieces")] if any(planned.seat is None for planned in planned_pieces) else []
        )
        for seat in dict.fromkeys(planned.seat for planned in planned_pieces if planned.seat):
            named = (
                seat.row["name"]
                if seat.row and "name" in seat.row
                else say("player {number}", number=seat.number)
            )
            holds.append(f"[{seat.symbol}] {named}")
        sides = say("both sides") if printout.turning else say("one side")
        count = say("{sheets} {sheets|sheet|sheets}", sheets=len(printout.sheets))
        colour = say(printout.paper)
        cells = [
            (0.0, Block((swatch,), 4.4)),
            (11, flow.text(upper(colour[:1], language.code) + colour[1:], STRONG, 26)),
            (36, flow.text(count, STRONG, 22, align=1)),
            (66, flow.text(_file_or_pages(game, printout), width=30)),
            (96, flow.text(f"{language.listed(holds)} · {sides}", width=flow.width - 96)),
        ]
        yield stacked([side_by_side(cells), rule(flow.width)], 0.9)


def _steps(game: Edition, spec: PrintSpec, printouts: Sequence[Printout], label: Labeller) -> Iterator[Step]:
    say = game.store.say
    printing: list[str] = [
        say("Load one colour at a time and print its pages of **{file}**.", file=single_file.NAME)
        if spec.single_file
        else say("Load one colour at a time and print the file of that name."),
        say("Choose **Actual size** or **100\u00a0%**, never *Fit to page*."),
        say(
            "Print one page first and measure the ruler in its header: it must be {length} mm long.",
            length=RULER,
        ),
    ]
    if spec.is_universal:
        printing.append(
            say(
                "These pages fit both A4 and Letter. Choose the paper that you have loaded, and have the "
                "page **centred** on it, or backs will miss their fronts."
            )
        )
    printing += (_turning_advice(game, printout) for printout in printouts if printout.turning)
    if any(printout.turning == "separate" for printout in printouts):
        printing += _reloading_advice(game)
    yield say("Print"), diagrams.printing(label), printing
    fronts = [(printout, sheet.front) for printout in printouts for sheet in printout.sheets]
    has_grid, first = any(side.cuts for _, side in fronts), printouts[0].to_print[0].piece
    cutting = diagrams.cutting(label) if has_grid else diagrams.cutting_around(label, first)
    yield say("Cut"), cutting, list(_cutting_advice(game, spec, printouts))
    yield from folding_steps(game, printouts, label)
    boards = {
        printout.piece_at(placement).planned.component.name: (printout, placement)
        for printout, side in fronts
        for placement in side.placements
        if placement.tile
    }
    for printout, board in boards.values():
        piece = printout.piece_at(board)
        placements = (placement for sheet in printout.sheets for placement in sheet.front.placements)
        of_board = (placement for placement in placements if placement.blank == board.blank)
        tiles = list(dict.fromkeys(placement.tile for placement in of_board if placement.tile))
        joining: list[str] = [
            say(
                "Cut out the {count} tiles and lay them out as shown. Each names itself in its page's "
                "header, so pencil that on its back.",
                count=len(tiles),
            ),
            say(
                "Start from {first} and work along each row. Glue the flap beyond the dotted line, and "
                "lay the next tile over it: its cut edge on the dots, its corners at the outer arrows, "
                "the picture running on.",
                first=tiles[0].label,
            ),
        ]
        title = say("Join: {piece}", piece=markup.plain(piece.planned.component.title))
        yield title, diagrams.joining(label, piece.front.drawing, tiles), joining


def _cutting_advice(game: Edition, spec: PrintSpec, printouts: Sequence[Printout]) -> Iterator[str]:
    say, marks = game.store.say, spec.marks or game.marks
    fronts = [(printout, sheet.front) for printout in printouts for sheet in printout.sheets]
    placed = [(printout.piece_at(at), at) for printout, side in fronts for at in side.placements]
    if spec.registration:
        yield say(
            "The black square and the two angles on each sheet are for a cutting machine. Load the sheet "
            "with the square at the top left."
        )
    if any(side.folds for _, side in fronts) or any(piece.front.folds for piece, _ in placed):
        yield say("**Solid lines are cuts, and dashed lines are folds.** Read how to fold before you cut.")
    if marks == "none" and (spec.registration or not all(piece.front.cuts for piece, _ in placed)):
        yield say("These sheets have no cutting marks. Each piece’s size is under “What you should have”.")
    elif marks == "ticks" and any(side.cuts for _, side in fronts):
        yield say(
            "Cut from each small mark to the one that faces it, and along any thin line. Once the margin is "
            "gone, follow the marks at the pieces’ corners."
        )
    else:
        yield say("Cut along the thin solid lines.")
    if any(side.cuts for _, side in fronts):
        yield say("Make the cuts that cross the whole sheet first, then cut each strip apart.")
        yield say("Cut on both sides of each gap.") if spec.gap else say("Neighbours share one cut.")
    if marks != "none" or not spec.registration:
        yield from _advice_on_shapes(game, placed, marks)


def _advice_on_shapes(game: Edition, placed: Sequence[tuple[Piece, Placement]], marks: str) -> Iterator[str]:
    say = game.store.say
    if any(piece.front.cuts for piece, _ in placed):
        yield say("Cut a shaped piece out roughly first, and then along its own solid line.")
    if marks == "none":
        return
    plain = [(piece.planned.component, placement) for piece, placement in placed if not piece.front.cuts]
    lattices = {placement.lattice for component, placement in plain if component.shape != "rectangle"}
    if None in lattices:
        yield say("Trim each round or six-sided piece along its own line.")
    if "straight" in lattices:
        yield say(
            "Where hexagons meet at their points, cut the whole group out first. Then cut straight across "
            "it in all three directions, and throw the small triangles away."
        )
    if "honeycomb" in lattices:
        yield say(
            "Hexagons in a honeycomb share their sides. Cut along a zigzag to free each row, and stop at "
            "every corner: a straight cut would run into the next piece."
        )


def _turning_advice(game: Edition, printout: Printout) -> Text:
    say, file, sheets = game.store.say, _file_or_pages(game, printout), len(printout.sheets)
    if printout.turning == "duplex-long":
        return say("Print {file} on both sides, flipping on the **long edge**.", file=file)
    if printout.turning == "duplex-short":
        return say("Print {file} on both sides, flipping on the **short edge**.", file=file)
    first = printout.first_page or 1
    return say(
        "Print {file} in two runs: first the fronts ({fronts}), then the backs ({backs}).",
        file=file,
        fronts=_page_range(game, first, sheets),
        backs=_page_range(game, first + sheets, sheets),
    )


def _reloading_advice(game: Edition) -> Iterator[Text]:
    """Explain how to reload sheets for their backs, whichever way a printer feeds and stacks them."""
    yield game.store.say(
        "Before the fronts, pencil a cross on the top sheet in the tray, in the margin that feeds first. "
        "If it comes out on the printed side, reload with the **print facing down**; if not, **facing up**."
    )
    yield game.store.say(
        "The same end feeds first again, so that each sheet turns over its long edge. However the printer "
        "stacked them, put sheet 1 on top and the rest in order, and turn off any *Reverse order*."
    )


def _supplies(drawer: Drawer) -> Iterator[Text]:
    game, seating = drawer.game, drawer.seating
    for supply in game.definition["supplies"] or ():
        names: dict[str, object] = {"players": seating.players}
        if count := supply.unfilled("count"):
            results = drawer.rule_results.functions()
            names["count"] = game.sandbox.evaluate(count, options=seating.options, **results, **names)
        text = game.store.fill(supply.unfilled("text"), names)
        if text.faults:
            raise text.faults[0]
        yield text
