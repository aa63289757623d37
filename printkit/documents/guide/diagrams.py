"""Draws the small pictures beside the guide's steps."""

from collections.abc import Sequence

from printkit.documents.layout.blocks import SMALL, THIN, Block
from printkit.geometry import translation
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Colour, Drawing, Group, Item, Shape, Stamp
from printkit.graphics.labels import Labeller, label_style
from printkit.impose.tiling import Tile
from printkit.printout.sheet_marks import FOLD

WIDTH = 44.0
_BOLD = THIN._replace(width=0.35, cap="round", join="round")
_PALE = Colour(0.9, 0.9, 0.9)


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


def folding(label: Labeller) -> Block:
    return Block(
        (
            Shape(outlines.rectangle(2, 8, 15, 7), _PALE),
            Shape(outlines.rectangle(2, 1, 15, 14), stroke=_BOLD),
            Shape(outlines.lines([(2, 8, 17, 8)]), stroke=FOLD._replace(width=0.3)),
            _icon(label, "arrow-right-thin", 18, 4.5, 7),
            Shape(outlines.polyline((26, 12, 30, 5.5, 44, 5.5, 41, 12), True), _PALE, _BOLD),
            Shape(outlines.rectangle(26, 4, 15, 8), Colour(1, 1, 1), _BOLD),
        ),
        16,
    )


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
