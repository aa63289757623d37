"""One piece, built for real and read back from its PDF."""

import io
from pathlib import Path
from tempfile import mkdtemp

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from support import MM, built, only_finding, svg, write_game

INKS = {".": (255, 255, 255), "#": (0, 0, 0), "R": (255, 0, 0), "B": (0, 0, 255), "r": (255, 128, 128)}
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10"/></svg>'


def game_with(content, files=None, size=(63, 88), **cells):
    """A game of one card, `imp`, with these cells. Content that is a whole <svg> is used as it is."""
    template = content if content.startswith(("<svg xmlns", "<?xml")) else svg(content, *size)
    row = ",".join('"' + cell.replace('"', '""') + '"' for cell in ("imp", *cells.values()))
    table = {"cards.csv": f"{','.join(['id', *cells])}\n{row}\n"} if cells else {}
    return write_game(Path(mkdtemp(dir=Path.cwd())), {"card.svg": template, **table, **(files or {})})


def fault(content, files=None, **cells):
    return only_finding(game_with(content, files, **cells))


class Printed:
    def __init__(self, content, files=None, size=(63, 88), settings=None, **cells):
        game = game_with(content, files, size, **cells)
        self.output = built(game, game / "out", **(settings or {}))
        self.piece = self.output.placed()[0][1]
        assert self.piece["rotation"] == 0

    @property
    def text(self):
        return self.output.text(0, self.piece)

    def image(self, per_mm=10):
        """Rendered from the piece's own corner, so that its pixels do not depend on where it was placed."""
        page, piece = self.output.pdf()[0], self.piece
        left, top = piece["x"] * MM, page.get_height() - piece["y"] * MM
        page.set_cropbox(left, top - piece["height"] * MM, left + piece["width"] * MM, top)
        return page.render(scale=per_mm / MM * (1 - 1e-5)).to_pil().convert("RGB")

    def picture(self, cell=5):
        """The ink in the middle of each square of `cell` mm, as rows of INKS' letters."""
        image, step = self.image(4), cell * 4

        def letter(x, y):
            pixel = image.getpixel((x, y))
            near = (
                k for k, ink in INKS.items() if max(abs(a - b) for a, b in zip(ink, pixel, strict=True)) < 25
            )
            return next(near, "?")

        columns, rows = (range(step // 2, side, step) for side in image.size)
        return " ".join("".join(letter(x, y) for x in columns) for y in rows)

    def letters(self):
        """Each letter as (letter, x, baseline), in mm on the piece."""
        import ctypes

        from pypdfium2.raw import FPDFText_GetCharOrigin, FPDFText_GetUnicode

        page, piece = self.output.pdf()[0], self.piece
        text, found = page.get_textpage(), []
        for index in range(text.count_chars()):
            x, y = ctypes.c_double(), ctypes.c_double()
            FPDFText_GetCharOrigin(text, index, x, y)
            at = x.value / MM - piece["x"], (page.get_height() - y.value) / MM - piece["y"]
            # pdfium gives a hyphen at the end of a line as U+0002.
            letter = chr(FPDFText_GetUnicode(text, index)).replace("\x02", "-")
            if not letter.isspace() and -0.1 < at[0] < piece["width"] and 0 < at[1] < piece["height"]:
                found.append((letter, round(at[0], 2), round(at[1], 2)))
        return found

    def lines(self):
        """The letters on each baseline, without spaces."""
        lines = {}
        for letter, _, baseline in self.letters():
            lines[baseline] = lines.get(baseline, "") + letter
        return list(lines.values())

    def ink(self, colour=None):
        """The box around all ink, or around one of INKS, as left, top, right and bottom in mm."""
        image = self.image()
        unlike = ImageChops.difference(image, Image.new("RGB", image.size, INKS[colour or "."]))
        red, green, blue = unlike.split()
        most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        most = most.point(lambda level: 255 * (level < 60 if colour else level > 100))
        # Cut marks touch the edge.
        return tuple(
            (edge + 3) / 10 for edge in most.crop((3, 3, image.width - 3, image.height - 3)).getbbox()
        )


def by_resvg(text, width):
    data = resvg_py.svg_to_bytes(
        svg_string=text, width=width, dpi=96, background="white", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def differing_pixels(first, second):
    """How many differ by more than two rasterisers' smoothing does."""
    first, second = (image.filter(ImageFilter.BoxBlur(2)) for image in (first, second))
    unlike = ImageChops.difference(first, second)
    counts = unlike.crop((5, 5, unlike.width - 5, unlike.height - 5)).histogram()
    return sum(count for level, count in enumerate(counts) if level % 256 > 90)


def encoded(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()
