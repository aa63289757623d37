"""Make the manual's pictures of the bundled editions: python tools/make_pictures.py"""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from printkit import Settings
from printkit.formats.pdf import to_pdf
from printkit.formats.png import to_pngs
from printkit.game.load import load
from printkit.geometry import multiply, rotation, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Drawing, Group, Item, Shape, Stamp
from printkit.graphics.page import PrintedPage
from printkit.papers import PAPERS
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings

DOCS = Path(__file__).resolve().parent.parent / "docs"


WIDTH, HEIGHT, DPI = 640, 330, 72
TABLE, SHADOW = Colour.from_hex("#252b38"), Colour(0, 0, 0, 0.35)


class Placement(NamedTuple):
    piece: str
    paper: str
    x: float
    y: float
    turn: float = 0
    scale: float = 1


PICTURES = {
    "spacepaper-4x": [
        Placement("galaxy", "white", 8, 8, 0, 0.43),
        Placement("rosace", "yellow", 440, 8, 1),
        Placement("colonies/ocean", "blue", 12, 240, -1.5),
        Placement("colonies/lava", "red", 216, 246, 1.5),
        Placement("politics/technocracy", "white", 352, 12, 3),
        Placement("leaders/biologist", "white", 358, 118, -4),
        Placement("events/supernova", "white", 424, 230, -5),
        Placement("leaders/fighter", "white", 496, 224, 1),
        Placement("help/politics", "white", 570, 224, 4),
    ],
    "spacepaper-2.5x": [
        Placement("galaxy", "white", 8, 8, 0, 0.46),
        Placement("ages", "white", 312, 8, 0.5, 0.72),
        Placement("civilisation", "purple", 506, 12, 2, 0.66),
        Placement("civilisation", "orange", 318, 158, -2, 0.9),
        Placement("colonies/gaia", "white", 10, 252, -2),
        Placement("victories/military", "white", 140, 246, 2, 0.86),
        Placement("tiles/great-settler", "white", 210, 252, -4),
        Placement("tiles/discovery", "white", 260, 256, 5),
        Placement("tiles/manoeuvre", "white", 236, 290, 2),
        Placement("tactics/tortoise", "white", 504, 144, -3),
        Placement("tactics/kamikaze", "white", 572, 140, 3),
        Placement("infrastructure", "white", 520, 238, 1),
    ],
}


def picture(game: str, layout: list[Placement]) -> Image.Image:
    pieces = {
        (piece.planned.label, piece.planned.paper): piece
        for piece in run_stages(load(game), parse_settings(Settings())).pieces
    }
    items: list[Item] = [Shape(outlines.rectangle(0, 0, WIDTH, HEIGHT), TABLE)]
    for placement in layout:
        drawing = pieces[placement.piece, placement.paper].front.drawing
        shadow = Shape(outlines.rectangle(*drawing.box.moved(1.2, 1.5)), SHADOW)
        paper = Shape(outlines.rectangle(*drawing.box), Colour.from_hex(PAPERS[placement.paper].tint))
        matrix = multiply(
            rotation(placement.turn, placement.x, placement.y), translation(0, 0, placement.scale)
        )
        items.append(Group((shadow, paper, Stamp(on_paper(drawing, paper), translation(0, 0))), matrix))
    pdf = to_pdf([PrintedPage(Drawing(tuple(items), WIDTH, HEIGHT))], game, "en")
    return Image.open(io.BytesIO(next(to_pngs(pdf, DPI))))


def on_paper(drawing: Drawing, paper: Shape) -> Drawing:
    """Tint a drawing with the paper's colour. No ink is white, so each fill shows the paper through it."""

    def tinted(item: Item) -> Item:
        if isinstance(item, Shape) and item.fill and paper.fill:
            red, green, blue, alpha = (a * b for a, b in zip(item.fill[:4], paper.fill[:4], strict=True))
            return item._replace(fill=Colour(red, green, blue, alpha))
        if isinstance(item, Stamp):
            return item._replace(drawing=on_paper(item.drawing, paper))
        return item._replace(items=tuple(map(tinted, item.items))) if isinstance(item, Group) else item

    return Drawing(tuple(map(tinted, drawing.items)), drawing.width, drawing.height)


if __name__ == "__main__":
    for name, layout in PICTURES.items():
        picture(name, layout).quantize(128).save(DOCS / f"{name}.png", optimize=True)
