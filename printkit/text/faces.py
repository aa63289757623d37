"""A font file, and the faces that it gives."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

# How much a stem is thickened where a family has no bold, in ems.
_EMBOLDEN = 0.028


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    name: str  # enters the digests of pieces, so it changes whenever the letters do
    weights: tuple[int, int]  # the least and the most; they differ in a variable font
    italic: bool
    families: tuple[str, ...]
    stretch: float = 100
    loaded: hb.Face | None = None  # a game's font, as it was when it was checked

    @cached_property
    def face(self) -> hb.Face:
        # On Windows, HarfBuzz may take a path with accents in another encoding.
        is_plain = str(self.path).isascii()
        return self.loaded or hb.Face(
            hb.Blob.from_file_path(self.path) if is_plain else hb.Blob(self.path.read_bytes())
        )

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.face.unicodes))

    def nearest(self, weight: int) -> int:
        return min(max(weight, self.weights[0]), self.weights[1])


class FontFace:
    """A font file at one weight. Its measures are in ems."""

    def __init__(self, file: FontFile, weight: int, emboldened: bool) -> None:
        self.path, self.name, self.characters = file.path, file.name, file.characters
        self.face = file.face
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        if file.weights[0] != file.weights[1]:
            self.font.set_variations({"wght": weight})
            self.name += f"-{weight}"
        if emboldened:
            self.font.synthetic_bold = (_EMBOLDEN, _EMBOLDEN / 2, True)
            self.name += "-Emboldened"
        # Only then can the file's own outlines go into a PDF as they are.
        self.is_stock_truetype = file.loaded is None and file.path.suffix == ".ttf" and not emboldened
        extents = self.font.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.units
        self.descent: float = -extents.descender / self.units
        capitals = self.font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = capitals / self.units if capitals else 0.7

    def __repr__(self) -> str:
        return self.name

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)
