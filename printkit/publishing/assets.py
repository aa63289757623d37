"""Makes the pictures and the fonts that a site's pages link to."""

from collections.abc import Iterator
from typing import NamedTuple

import uharfbuzz as hb

from printkit.formats.pdf import to_pdf
from printkit.formats.webp import to_webps
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Drawing
from printkit.graphics.page import PrintedPage
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED

_PIXELS_PER_MM, _FEWEST_PIXELS, _MOST_PIXELS = 9, 480, 2000
_FONTS = {
    "text": (DEFAULT_FAMILY, 400, False),
    "text-bold": (DEFAULT_FAMILY, 600, False),
    "text-italic": (DEFAULT_FAMILY, 400, True),
    "display": ("Play", 700, False),
}
# These entries of a font's name table hold its licence.
_LICENCE_NAMES = {13, 14}
# The search box also shows letters that no page has.
_TYPED = "".join(map(chr, range(0x20, 0x100)))


class Picture(NamedTuple):
    path: str
    width: float  # Both lengths are in mm.
    height: float


class Pictures:
    """A picture is named after its content, so pages and languages that show the same one share its file."""

    def __init__(self) -> None:
        self._wanted: dict[str, tuple[Drawing, int]] = {}

    def __len__(self) -> int:
        return len(self._wanted)

    def add(self, drawing: Drawing, pixels: int | None = None) -> Picture:
        """`pixels` is along the longer side. Without it, there are enough to read a piece's small print."""
        legible = round(_PIXELS_PER_MM * max(drawing.width, drawing.height))
        path = f"pictures/{digest_of(drawing)}.webp"
        self._wanted[path] = drawing, pixels or min(max(legible, _FEWEST_PIXELS), _MOST_PIXELS)
        return Picture(path, drawing.width, drawing.height)

    def files(self) -> Iterator[tuple[str, bytes]]:
        pdf = to_pdf([PrintedPage(drawing) for drawing, _ in self._wanted.values()], "", "en")
        return zip(self._wanted, to_webps(pdf, (pixels for _, pixels in self._wanted.values())), strict=True)


def font_files(characters: set[str]) -> Iterator[tuple[str, bytes]]:
    """Yield the site's fonts with only these characters. A browser finds its own for any that they lack."""
    for name, face in _FONTS.items():
        request = hb.SubsetInput()
        request.unicode_set.update({ord(character) for character in characters.union(_TYPED)})
        request.name_id_set.update(_LICENCE_NAMES)
        request.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
        request.flags = hb.SubsetFlags.NO_HINTING
        yield f"fonts/{name}.ttf", hb.SubsetPlan(INSTALLED.face(*face).face, request).execute().blob.data
