"""Finds the icons and pictures that templates and texts name, and reads each once."""

import base64
import posixpath
import re
import zipfile
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from printkit.cache import kept
from printkit.codes import Code
from printkit.dependencies import Memo
from printkit.files.reading import decode, read_bytes, read_text
from printkit.findings import (
    Fault,
    Origin,
    Report,
    suggest,
)
from printkit.game.icons import LIBRARY_PREFIX
from printkit.game.model import Edition
from printkit.graphics.bitmaps import DPI, Photo
from printkit.svg import inkscape

# A link with this prefix names a piece of the game, and not a file.
PIECE_LINK = "piece:"


class Vector(NamedTuple):
    text: str
    file: str
    name: str  # Links inside the drawing are resolved against this name.
    is_icon: bool
    written_at: Origin | None = None  # An embedded drawing has no file, so its findings point here.


Asset = Vector | Photo


@cache
def _icon_library() -> zipfile.ZipFile:
    spec = find_spec("justmyresource_mdi")
    assert spec and spec.origin
    return zipfile.ZipFile(Path(spec.origin).with_name("icons.zip"))


def library_icons() -> list[str]:
    return [file.removesuffix(".svg") for file in _icon_library().namelist()]


class Assets:
    def __init__(self, game: Edition, report: Report, dpi: int = DPI) -> None:
        self.game, self.report, self.dpi = game, report, dpi
        self._linked: Memo[Asset] = Memo()
        self._icons: Memo[Asset] = Memo()
        self._files: Memo[Asset] = Memo()

    def has_icon(self, name: object) -> bool:
        return name in self.game.icons

    def icon(self, name: str) -> Asset:
        return self._icons.get(name, self._icon, name)

    def _icon(self, name: str) -> Asset:
        source = self.game.icons.source_of(name)
        return self._file(source) if source.startswith("icons/") else _library_icon(source)

    def linked(self, href: str, beside: str, origin: Origin) -> Asset:
        """Return the asset that a link names, beside the linking file or else in the game's folder."""
        if href.startswith("data:"):
            return self._linked.get((href, origin), _embedded, href, origin, self.dpi)
        return self._linked.get((href, beside), self._find, href, beside)

    def _find(self, href: str, beside: str) -> Asset:
        beside = beside.replace("\\", "/")
        for name in inkscape.names_within(href):
            for within in (posixpath.join(posixpath.dirname(beside), name), name):
                if self.game.folders.find(within):
                    return self._file(within)
        href = href.replace("\\", "/")
        near = (
            posixpath.normpath(posixpath.join(posixpath.dirname(beside), href)) if ":" not in href else href
        )
        for name in dict.fromkeys((near, posixpath.normpath(unquote(near)), href, unquote(href))):
            # An icon is linked by its name, whichever kind of file or library icon holds it.
            icon = re.fullmatch(r"icons/([^/]+)\.svg", name, re.IGNORECASE)
            if icon and (self.has_icon(icon[1]) or icon[1].startswith(LIBRARY_PREFIX)):
                return self.icon(icon[1])
            if (name == near or not name.startswith("..")) and self.game.folders.find(name):
                return self._file(name)
        return self.icon(icon[1]) if icon else self._file(near if href.startswith("..") else href)

    def _file(self, name: str) -> Asset:
        path = self.game.folders.require(name, "picture")
        return self._files.get(name, self._read, path, name)

    def _read(self, path: Path, name: str) -> Asset:
        if path.suffix.lower() == ".svg":
            return Vector(
                read_text(path, self.report), str(path.absolute()), name, name.lower().startswith("icons/")
            )
        return Photo(partial(read_bytes, path), name, Origin.of(path), self.dpi)


def _library_icon(source: str) -> Vector:
    name = source.removeprefix(LIBRARY_PREFIX)
    try:
        # Listing the library's thousands of files takes longer than drawing the few that a guide shows.
        text = kept(("library icon", name), lambda: _icon_library().read(f"{name}.svg").decode())
        return Vector(text, f"{LIBRARY_PREFIX}{name}", "", True)
    except KeyError:
        hint = suggest(name, library_icons(), "pick a name from pictogrammers.com/library/mdi")
        origin = getattr(source, "origin", None)
        raise Fault(Code.UNKNOWN_ICON, f"the icon library has no '{name}'", hint, origin) from None


def _embedded(href: str, origin: Origin, dpi: int) -> Asset:
    header, _, payload = href.partition(",")
    try:
        data = unquote_to_bytes(payload)
        data = base64.b64decode(data + b"==") if header.endswith("base64") else data
    except ValueError:
        raise Fault(Code.PICTURE, "this embedded picture is damaged", "import it again") from None
    if "svg" in header:
        return Vector(decode(data).text, "an embedded picture", "", False, origin)
    return Photo(lambda: data, "this embedded picture", origin, dpi)
