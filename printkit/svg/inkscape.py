"""Reads a file as Inkscape means it, where plain SVG would read it otherwise."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lxml.etree import _Element

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_ABSOLUTE = re.compile(r"file:|[A-Za-z]:/|/", re.IGNORECASE)
_LAST_AT_90_DPI = 91


def is_maker(root: _Element, head: str) -> bool:
    return _INKSCAPE[1:-1] in root.nsmap.values() or "Created with Inkscape" in head


def pixel_scale(root: _Element) -> float:
    """Return the factor for a file's pixels. Before 0.92, Inkscape had 90 pixels to the inch, and not 96."""
    version = re.match(r"0\.(\d\d)", root.get(f"{_INKSCAPE}version", ""))
    return 96 / 90 if version and int(version[1]) <= _LAST_AT_90_DPI else 1


def names_within(href: str) -> Iterator[str]:
    """Yield the tails of an absolute link, longest first, since one of them may name a file of the game."""
    path = unquote(href).replace("\\", "/")
    if _ABSOLUTE.match(path):
        parts = [part for part in path.split("/") if part and part != ".." and ":" not in part][-10:]
        yield from ("/".join(parts[start:]) for start in range(len(parts)))


def further_pages(root: _Element) -> list[_Element]:
    views = root.iterchildren("{*}namedview")
    return [page for view in views for page in view.iterchildren(f"{_INKSCAPE}page")][1:]
