"""Make the manual's picture of the nets, from the example beside it: python tools/make_nets_picture.py"""

import io
import re
import tempfile
from pathlib import Path

from make_pictures import DOCS, SHADOW, TABLE, on_paper
from PIL import Image

from printkit import Settings
from printkit.export.cut_lines import CutLines
from printkit.formats.pdf import to_pdf
from printkit.formats.png import to_pngs
from printkit.game.load import load
from printkit.geometry import IDENTITY, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Colour, Drawing, Group, Item, Shape, Stamp
from printkit.graphics.page import PrintedPage
from printkit.papers import PAPERS
from printkit.pipeline.stages import draw_game
from printkit.settings import parse_settings

WIDTH, HEIGHT, DPI = 410, 262, 110
# Each piece has a paper, and a place in mm.
LAYOUT = {
    "box": ("white", 10, 10),
    "travel-box": ("yellow", 200, 28),
    "tray": ("green", 10, 172),
    "die": ("white", 116, 182),
    "weather": ("blue", 210, 182),
    "crew/captain": ("orange", 308, 150),
    "crew/master": ("pink", 340, 150),
    "crew/gull": ("white", 372, 150),
}
_FILE = re.compile(r"^`nets/([\w.-]+)`:\n\n```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def write_example(folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    for name, text in _FILE.findall((DOCS / "folding.md").read_text(encoding="utf-8")):
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def picture() -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        drawn = draw_game(load(write_example(Path(folder))), parse_settings(Settings()))
    pieces = {piece.planned.label: piece for piece in drawn.pieces}
    items: list[Item] = [Shape(outlines.rectangle(0, 0, WIDTH, HEIGHT), TABLE)]
    for label, (colour, x, y) in LAYOUT.items():
        piece = pieces[label]
        shadow = Shape(outlines.transformed(piece.outline, translation(1, 1.2)), SHADOW)
        paper = Shape(piece.outline, Colour.from_hex(PAPERS[colour].tint))
        face = Stamp(on_paper(piece.front.drawing, paper), IDENTITY)
        items.append(
            Group((shadow, paper, face, *CutLines.of(piece).shapes(BLACK, BLACK)), translation(x, y))
        )
    pdf = to_pdf([PrintedPage(Drawing(tuple(items), WIDTH, HEIGHT))], "Nets", "en")
    return Image.open(io.BytesIO(next(to_pngs(pdf, DPI))))


if __name__ == "__main__":
    picture().quantize(64).save(DOCS / "folding.png", optimize=True)
