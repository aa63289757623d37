"""What Inkscape means by a file, where SVG alone would read it otherwise."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lxml.etree import _Element

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_ABSOLUTE = re.compile(r"file:|[A-Za-z]:/|/", re.IGNORECASE)
_LAST_AT_90_DPI = 91


def pixel_scale(root: _Element) -> float:
    """Before 0.92, Inkscape had 90 pixels to the inch, and not 96."""
    version = re.match(r"0\.(\d\d)", root.get(f"{_INKSCAPE}version", ""))
    return 96 / 90 if version and int(version[1]) <= _LAST_AT_90_DPI else 1


def names_within(href: str) -> Iterator[str]:
    """The ends of a link to its author's own disk, longest first. One may be a file of the game."""
    path = unquote(href).replace("\\", "/")
    if _ABSOLUTE.match(path):
        parts = [part for part in path.split("/") if part and part != ".." and ":" not in part][-10:]
        yield from ("/".join(parts[start:]) for start in range(len(parts)))


def further_pages(root: _Element) -> list[_Element]:
    views = root.iterchildren("{*}namedview")
    return [page for view in views for page in view.iterchildren(f"{_INKSCAPE}page")][1:]
