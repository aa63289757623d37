"""The fonts that come with printkit, and the choice among them."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

DEFAULT_FAMILY = "Fira Sans"
_PACKAGES = {
    DEFAULT_FAMILY: "fontpkg_fira_sans",
    "Fira Sans Condensed": "fontpkg_fira_sans_condensed",
    "Play": "fontpkg_play",
}
FAMILIES = tuple(_PACKAGES)
_BY_NAME = {name.casefold(): name for name in _PACKAGES} | dict.fromkeys(
    ("sans-serif", "sans", "system-ui"), DEFAULT_FAMILY
)


class Face:
    """One font file. Its measures are in ems."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.stem
        self.face = hb.Face(hb.Blob.from_file_path(path))
        self.font = hb.Font(self.face)
        self.units: int = self.face.upem
        extents = self.font.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.units
        self.descent: float = -extents.descender / self.units
        self.cap_height: float = self.font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) / self.units
        self.characters = frozenset(map(chr, self.face.unicodes))

    def __repr__(self) -> str:
        return self.name

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)


def family_named(name: str) -> str | None:
    return _BY_NAME.get(name.strip().strip("'\"").casefold())


@cache
def _files(family: str) -> list[tuple[Path, int, bool]]:
    spec = find_spec(_PACKAGES[family])
    assert spec and spec.origin
    root = Path(spec.origin).parent
    listed = json.loads((root / "metadata.json").read_text(encoding="utf-8"))["files"]
    return [(root / each["path"], each["weight"], each["style"] == "italic") for each in listed]


@cache
def _face(path: Path) -> Face:
    return Face(path)


@cache
def face_for(family: str, weight: int, italic: bool) -> Face:
    path, _, _ = min(_files(family), key=lambda file: (file[2] != italic, abs(file[1] - weight)))
    return _face(path)
