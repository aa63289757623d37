"""Describes a font file, and the face that the file gives at each weight."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

# Where a family has no bold, stems are thickened by this many ems.
_EMBOLDEN = 0.028
# Where it has no italic, letters lean by this share of their height.
_SLANT = 0.2

Axes = tuple[tuple[str, float], ...]


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    name: str  # The name enters the digests of pieces, so it changes whenever the glyphs do.
    weights: tuple[int, int]  # The least and the greatest weight differ only in a variable font.
    italic: bool
    families: tuple[str, ...]
    stretch: float = 100
    loaded: hb.Face | None = None  # A game's own font is kept as it was when it was checked.
    own_names: tuple[str, ...] = ()  # Drawing programs may call this one file by its PostScript or full name.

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

    def __init__(self, file: FontFile, weight: int, emboldened: bool, slanted: bool, axes: Axes) -> None:
        self.path, self.name, self.characters = file.path, file.name, file.characters
        self.face, self.identity = file.face, (file.name, weight, emboldened, slanted, axes)
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        if file.weights[0] != file.weights[1]:
            self.font.set_variations({"wght": weight, **dict(axes)})
            self.name += f"-{weight}"
        elif axes:
            self.font.set_variations(dict(axes))
        for tag, value in axes:
            self.name += f"-{tag.strip()}{value:g}"
        if slanted:
            self.font.synthetic_slant = _SLANT
            self.name += "-Slanted"
        if emboldened:
            self.font.synthetic_bold = (_EMBOLDEN, _EMBOLDEN / 2, True)
            self.name += "-Emboldened"
        # Only an installed, unaltered TrueType file's own outlines can go into a PDF as they are.
        self.is_stock_truetype = (
            file.loaded is None and file.path.suffix == ".ttf" and not (emboldened or slanted)
        )
        extents = self.font.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.units
        self.descent: float = -extents.descender / self.units
        capitals = self.font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = capitals / self.units if capitals else 0.7

    def metric(self, name: str, default: float) -> float:
        """Return a metric such as UNDERLINE_OFFSET, or the default if the font gives none."""
        return float((self.font.get_metric_position(hb.OTMetricsTag[name]) or 0) / self.units or default)

    @cached_property
    def features(self) -> frozenset[str]:
        scripts = range(len(self.face.get_table_script_tags("GSUB")))
        return frozenset(tag for at in scripts for tag in self.face.get_language_feature_tags("GSUB", at))

    def __repr__(self) -> str:
        return self.name

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)
