"""Reads and checks the font files in the fonts/ folders of a game and its mods."""

import hashlib
import io
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from printkit.codes import Code
from printkit.files.folders import Folders
from printkit.files.reading import read_bytes
from printkit.findings import (
    Fault,
    Origin,
    Report,
)
from printkit.text.faces import FontFile
from printkit.text.fonts import INSTALLED, Fonts

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_OUTLINE_TABLES = frozenset(("glyf", "CFF ", "CFF2"))
_REQUIRED_TABLES = frozenset(("cmap", "head", "hhea", "hmtx", "maxp"))
_PERMISSIONS, _NO_EMBEDDING = 0xF, 2

# This cache and that of `_read_font` are keyed by the files' contents, so a game that is built again keeps
# its shaped words, and two different fonts never share any.
_cached_fonts = lru_cache(maxsize=8)(Fonts)


def fonts_of(folders: Folders, report: Report) -> Fonts:
    """Load a game's fonts. A mod's file comes first, and replaces the game's file of the same name."""
    paths: dict[str, Path] = {}
    for folder in folders.paths:
        for name in Folders((folder,)).names_in("fonts"):
            if name.lower().endswith(_SUFFIXES) and not name.startswith("."):
                paths.setdefault(name, folder / "fonts" / name)
    files: list[FontFile] = []
    for name, path in paths.items():
        try:
            files += _read_font(path.absolute(), read_bytes(folders.require(f"fonts/{name}", "font")))
        except Fault as fault:
            report.add(fault.finding(Origin.of(path)))
    return _cached_fonts(tuple(files)) if files else INSTALLED


@lru_cache(maxsize=32)
def _read_font(path: Path, data: bytes) -> tuple[FontFile, ...]:
    if data.startswith((b"wOFF", b"wOF2")):
        raise Fault(Code.FONT, f"{path.name} is a web font", "use the font's .ttf or .otf file")
    blob, digest = hb.Blob(data), hashlib.sha256(data).hexdigest()[:8]
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count)] if data else []
    if not faces:
        raise _damaged_fault(path)
    files = []
    for index, face in enumerate(faces):
        _check_font(path, data, index, face)
        try:
            files.append(_describe_font(path, face, f"{digest}{index}"))
        except UnicodeError:
            raise _damaged_fault(path) from None
    return tuple(files)


def _damaged_fault(path: Path) -> Fault:
    return Fault(Code.FONT, f"{path.name} is damaged, or is not a font", "download it again, or remove it")


def _check_font(path: Path, data: bytes, index: int, face: hb.Face) -> None:
    """Refuse a damaged, colour or restricted font.

    HarfBuzz reads a broken table as an empty one, which would print blanks.
    """
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(io.BytesIO(data), fontNumber=index).tables
    except (TTLibError, AssertionError, ValueError):
        raise _damaged_fault(path) from None
    if _REQUIRED_TABLES - set(tables) or any(
        table.offset + table.length > len(data) for table in tables.values()
    ):
        raise _damaged_fault(path)
    if (
        _OUTLINE_TABLES.isdisjoint(tables)
        or face.has_color_layers
        or face.has_color_paint
        or face.has_color_png
    ):
        hint = "use a plain font, and put pictures in icons/"
        raise Fault(Code.FONT, f"{path.name} is a colour or bitmap font", hint)
    font = hb.Font(face)
    extents = (font.get_glyph_extents(font.get_nominal_glyph(code) or 0) for code in face.unicodes)
    if not any(extent and extent.width for extent in extents):
        raise _damaged_fault(path)
    if int.from_bytes(face.reference_table("OS/2").data[8:10]) & _PERMISSIONS == _NO_EMBEDDING:
        hint = "use a font under an open licence"
        raise Fault(Code.FONT, f"the licence of {path.name} forbids putting it in a PDF", hint)


def _describe_font(path: Path, face: hb.Face, digest: str) -> FontFile:
    font = hb.Font(face)
    weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
    ranges = (
        (round(axis.min_value), round(axis.max_value)) for axis in face.axis_infos if axis.tag == "wght"
    )
    name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "")[:60]
    return FontFile(
        path,
        f"{name or 'Font'}-{digest}",
        next(ranges, (weight, weight)),
        bool(font.get_style_value(hb.StyleTag.ITALIC)),
        tuple(dict.fromkeys(_families(face))) or (path.stem,),
        font.get_style_value(hb.StyleTag.WIDTH),
        face,
        tuple(filter(None, (name, face.get_name(hb.OTNameIdPredefined.FULL_NAME)))),
    )


def _families(face: hb.Face) -> Iterator[str]:
    for kind in (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY):
        if name := (face.get_name(kind) or "").strip():
            yield name
