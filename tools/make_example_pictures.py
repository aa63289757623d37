"""Make the pictures of the manual's own examples by following it: python tools/make_example_pictures.py"""

import io
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from make_pictures import SHADOW, TABLE, on_paper
from manual_examples import DOCS, commands_of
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
from printkit.papers import PAPERS, WHITE
from printkit.pieces.model import Piece
from printkit.pipeline.results import BuildResult
from printkit.pipeline.stages import run_stages
from printkit.settings import parse_settings

GAP = 8
# Each net has a paper, and a place in mm.
NETS = {
    "box": ("white", 10, 10),
    "travel-box": ("yellow", 200, 28),
    "tray": ("green", 10, 172),
    "die": ("white", 116, 182),
    "weather": ("blue", 210, 182),
    "crew/captain": ("orange", 308, 150),
    "crew/master": ("pink", 340, 150),
    "crew/gull": ("white", 372, 150),
}
# Each step of the tutorial shows these pieces, at this many dots to the inch.
STEPS = [
    (["cards/net", "cards/engine", "cards/market"], 100),
    (["cards/net", "cards/market", "cards/storm", "cards/storm#back"], 80),
    (["board"], 64),
    (["box", "boats"], 72),
    ([], 50),
]


def cut_out(piece: Piece, colour: str, *, back: bool = False) -> Drawing:
    drawing = (piece.back if back and piece.back else piece.front).drawing
    shadow = Shape(outlines.transformed(piece.outline, translation(1, 1.2)), SHADOW)
    paper = Shape(piece.outline, Colour.from_hex(PAPERS[colour].tint))
    lines = CutLines.of(piece).shapes(BLACK, BLACK)
    items: tuple[Item, ...] = (shadow, paper, Stamp(on_paper(drawing, paper), IDENTITY), *lines)
    return Drawing(items, drawing.width, drawing.height)


def save(path: Path, placed: Mapping[tuple[float, float], Drawing], dpi: int) -> None:
    width = max(x + drawing.width for (x, _), drawing in placed.items()) + GAP
    height = max(y + drawing.height for (_, y), drawing in placed.items()) + GAP
    items: list[Item] = [Shape(outlines.rectangle(0, 0, width, height), TABLE)]
    items += (Group(drawing.items, translation(*place)) for place, drawing in placed.items())
    pdf = to_pdf([PrintedPage(Drawing(tuple(items), width, height))], path.stem, "en")
    picture = Image.open(io.BytesIO(next(to_pngs(pdf, dpi))))
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def in_a_row(drawings: Iterable[Drawing]) -> dict[tuple[float, float], Drawing]:
    placed: dict[tuple[float, float], Drawing] = {}
    x = float(GAP)
    for drawing in drawings:
        placed[x, GAP] = drawing
        x += drawing.width + GAP
    return placed


def shown(build: BuildResult, names: list[str]) -> list[Drawing]:
    """Return the named pieces, or with no names the pages of the rulebook and the guide's first."""
    pages = [page.drawing for page in (*build.rulebook_pages, build.guide[0])]
    return [
        cut_out(piece, piece.planned.paper, back="#" in name)
        for name in names
        for piece in build.pieces
        if piece.planned.label == name.partition("#")[0]
    ] or [
        Drawing(
            (Shape(outlines.rectangle(*page.box), Colour.from_hex(PAPERS[WHITE].tint)), *page.items),
            *page.box[2:],
        )
        for page in pages
    ]


def main(folder: Path) -> None:
    spec = parse_settings(Settings())
    list(commands_of("folding.md", folder))
    nets = {piece.planned.label: piece for piece in run_stages(load(folder / "nets"), spec).pieces}
    save(
        DOCS / "folding.png",
        {(x, y): cut_out(nets[name], paper) for name, (paper, x, y) in NETS.items()},
        110,
    )
    for number, ((names, dpi), _) in enumerate(
        zip(STEPS, commands_of("own-game.md", folder), strict=True), 1
    ):
        build = run_stages(load(folder / "harbour"), spec)
        save(DOCS / "own-game" / f"{number}.png", in_a_row(shown(build, names)), dpi)
    shutil.copy(folder / "harbour" / "harbour.xlsx", DOCS / "own-game")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
