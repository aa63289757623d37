"""Explains how to print, cut, fold and join what the sheets hold."""

from collections.abc import Iterator, Sequence

from printkit.documents.guide import diagrams
from printkit.documents.guide.folding import Step, folding_steps
from printkit.documents.guide.runs import turning_advice
from printkit.game.model import Edition
from printkit.graphics.labels import Labeller
from printkit.impose.sheets import Placement
from printkit.pieces.model import Piece
from printkit.print_spec import PrintSpec
from printkit.printout.model import Printout
from printkit.printout.pages import RULER
from printkit.wording import markup


def steps(game: Edition, spec: PrintSpec, printouts: Sequence[Printout], label: Labeller) -> Iterator[Step]:
    say = game.store.say
    printing: list[str] = [
        say("Load one colour at a time and print its pages of the complete PDF.")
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
    printing += turning_advice(game, printouts)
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
