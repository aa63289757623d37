"""Describes a font file, and the face that the file gives at each weight."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

# Where a family has no bold, stems are thickened by this many ems.
_EMBOLDEN = 0.028


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    name: str  # The name enters the digests of pieces, so it changes whenever the glyphs do.
    weights: tuple[int, int]  # The least and the greatest weight differ only in a variable font.
    italic: bool
    families: tuple[str, ...]
    stretch: float = 100
    loaded: hb.Face | None = None  # A game's own font is kept as it was when it was checked.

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
    """A font face is a font file at one weight. Its metrics are in ems."""

    def __init__(self, file: FontFile, weight: int, emboldened: bool) -> None:
        self.path, self.name, self.characters = file.path, file.name, file.characters
        self.face, self.identity = file.face, (file.name, weight, emboldened)
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        if file.weights[0] != file.weights[1]:
            self.font.set_variations({"wght": weight})
            self.name += f"-{weight}"
        if emboldened:
            self.font.synthetic_bold = (_EMBOLDEN, _EMBOLDEN / 2, True)
            self.name += "-Emboldened"
        # Only an installed, unaltered TrueType file's own outlines can go into a PDF as they are.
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
