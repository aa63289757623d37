"""Draws the small pictures beside the guide's steps."""

from collections.abc import Sequence

from printkit.documents.layout.blocks import SMALL, THIN, Block, side_by_side, stacked
from printkit.geometry import multiply, translation, union
from printkit.graphics import outlines
from printkit.graphics.cut_line import as_outline, outer_lines
from printkit.graphics.display_list import BLACK, Clip, Colour, Drawing, Group, Item, Shape, Stamp, Stroke
from printkit.graphics.labels import Labeller, label_style
from printkit.impose.cut_marks import Segment
from printkit.impose.sheets import Placement
from printkit.impose.tiling import Tile
from printkit.pieces.model import Piece
from printkit.printout.own_lines import lines_of
from printkit.printout.sheet_marks import FOLD

WIDTH = 44.0
_TALLEST, _ARROW = 32.0, 6.0
_PALE, _WHITE = Colour(0.9, 0.9, 0.9), Colour(1, 1, 1)
_BOLD = THIN._replace(width=0.35, cap="round", join="round")
_CREASE = THIN._replace(dashes=(0.7, 0.6))
_BARE = Stroke(_WHITE, THIN.width)


def _icon(label: Labeller, name: str, x: float, y: float, size: float) -> Item:
    drawing = label.icon(f"mdi-{name}", BLACK)
    return Stamp(drawing, translation(x, y, size / drawing.height))


def printing(label: Labeller) -> Block:
    scale = label("100 %", label_style(15, 700, "Play"))
    return Block((_icon(label, "printer-outline", 2, 0, 16), Group(scale.items, translation(21, 4.5))), 16)


def cutting(label: Labeller) -> Block:
    columns = [(x, 0.0, x, 17.0) for x in (12.0, 22.0, 32.0, 42.0)]
    rows = [(10.0, y, 44.0, y) for y in (1.5, 8.5, 15.5)]
    cut = Shape(outlines.lines([(8, 8.5, 44, 8.5)]), stroke=_BOLD)
    grid = Shape(outlines.lines([*columns, *rows]), stroke=THIN)
    return Block(
        (Shape(outlines.rectangle(12, 1.5, 30, 14), _PALE), grid, cut, _icon(label, "content-cut", 1, 5, 7)),
        17,
    )


def cutting_around(label: Labeller, piece: Piece) -> Block:
    drawing = piece.front.drawing
    picture = cut_piece(piece, "front", min(32 / drawing.width, 20 / drawing.height))
    return side_by_side([(1, Block((_icon(label, "content-cut", 0, 0, 7),), 7)), (12, picture)], valign=0.5)


def cut_piece(piece: Piece, face: str, scale: float) -> Block:
    """Show a face as it is once cut out, with its slits and folds."""
    drawing = (piece.back if face == "back" and piece.back else piece.front).drawing
    cuts, folds = lines_of(piece, face)
    matrix = translation(0, 0, scale)
    edge = outlines.transformed(as_outline(outer_lines(cuts)) if cuts else piece.outline, matrix)
    creases = outlines.transformed(outlines.joined(folds), matrix)
    items: list[Item] = [
        Group((Stamp(drawing, matrix),), clip=Clip(edge)),
        *(Shape(creases, stroke=stroke) for stroke in (_BARE, _CREASE) if folds),
        Shape(outlines.transformed(outlines.joined(cuts), matrix) if cuts else edge, stroke=THIN),
    ]
    return Block(tuple(items), drawing.height * scale)


def folding(label: Labeller, strip: Sequence[tuple[Piece, Placement, Placement, Segment]]) -> Block:
    """Show a strip of fronts and backs as it lies on its sheet, and then folded."""
    flat = union(placement.box for _, *faces, _ in strip for placement in faces)
    shut = union(front.box for _, front, _, _ in strip)
    assert flat and shut
    step = _ARROW + 2
    beside = min((WIDTH - step - 1) / (flat.width + shut.width), _TALLEST / flat.height, 0.6)
    below = min(WIDTH / flat.width, (_TALLEST - step) / (flat.height + shut.height), 0.6)
    scale = max(beside, below)
    width, height = flat.width * scale, flat.height * scale
    # The folded strip goes wherever it lets the picture be larger.
    if beside >= below:
        items = [_icon(label, "arrow-right-thin", width + 1, (height - _ARROW) / 2, _ARROW)]
        corner = width + step, (height - shut.height * scale) / 2
    else:
        items = [_icon(label, "arrow-down-thin", (width - _ARROW) / 2, height + 1, _ARROW)]
        corner = (width - shut.width * scale) / 2, height + step
    for area, (x, y) in ((flat, (0, 0)), (shut, corner)):
        matrix = translation(x - area.x * scale, y - area.y * scale, scale)
        edge = area.transformed(matrix)
        if area is shut:
            items.append(Shape(outlines.rectangle(*edge.moved(0.7, 0.7)), _PALE, THIN))
        items.append(Shape(outlines.rectangle(*edge), _WHITE))
        for piece, front, back, _ in strip:
            for face, placement in zip(
                piece.faces, (front,) if area is shut else (front, back), strict=False
            ):
                items.append(Stamp(face.drawing, multiply(matrix, placement.matrix)))
            if piece.front.cuts or piece.planned.component.shape != "rectangle":
                line = outlines.transformed(piece.outline, multiply(matrix, front.matrix))
                items.append(Shape(line, stroke=THIN))
            box = front.box if area is shut else union((front.box, back.box)) or front.box
            items.append(Shape(outlines.rectangle(*box.transformed(matrix)), stroke=THIN))
        items.append(Shape(outlines.rectangle(*edge), stroke=_BOLD))
        if area is flat:
            hinge = outlines.transformed(outlines.lines([(*strip[0][3][:2], *strip[-1][3][2:])]), matrix)
            items += (Shape(hinge, stroke=stroke._replace(width=0.35)) for stroke in (_BARE, FOLD))
    return Block(tuple(items), max(height, corner[1] + shut.height * scale) + 0.7)


def net(label: Labeller, piece: Piece, cut: str, fold: str) -> Block:
    """Show a net's lines alone, over a key to them."""
    front = piece.front
    scale = min(WIDTH / front.drawing.width, _TALLEST / front.drawing.height)
    cuts, folds = (
        outlines.transformed(outlines.joined(lines), translation(0, 0, scale))
        for lines in (front.cuts or [piece.outline], front.folds)
    )
    edge = outlines.transformed(piece.outline, translation(0, 0, scale))
    shapes = Shape(edge, _PALE), Shape(folds, stroke=_CREASE), Shape(cuts, stroke=_BOLD)
    key = []
    for words, stroke in ((cut, _BOLD), (fold, _CREASE)):
        name = label(words, SMALL)
        sample = Shape(outlines.lines([(0, name.height / 2, 6, name.height / 2)]), stroke=stroke)
        key.append(Block((sample, Group(name.items, translation(7.5, 0))), name.height))
    picture = Block(shapes, front.drawing.height * scale)
    return stacked([picture, side_by_side(list(zip((0, WIDTH / 2), key, strict=True)))], 1.5)


def joining(label: Labeller, board: Drawing, tiles: Sequence[Tile]) -> Block:
    scale = min(WIDTH / board.width, 60 / board.height)
    items: list[Item] = []
    for tile in tiles:
        box = tile.shown.transformed(translation(0, 0, scale))
        name = label(tile.label, SMALL, align=0.5)
        items.append(Shape(outlines.rectangle(*box), stroke=THIN))
        if name.width < box.width and name.height < box.height:
            items.append(
                Group(name.items, translation(box.x + box.width / 2, box.y + (box.height - name.height) / 2))
            )
    edge = Shape(outlines.rectangle(0, 0, board.width * scale, board.height * scale), stroke=_BOLD)
    return Block((*items, edge), board.height * scale)
