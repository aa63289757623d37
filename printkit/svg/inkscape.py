"""Reads a file as Inkscape means it, where plain SVG would read it otherwise."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lxml.etree import _Element

from printkit.svg import attributes
from printkit.svg.document import SvgDocument, href_of, tag_of
from printkit.svg.styles import Style

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_ABSOLUTE = re.compile(r"file:|[A-Za-z]:/|/", re.IGNORECASE)
_LAST_AT_90_DPI = 91
_LINKS_FOLLOWED = 5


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


def without_swatches(document: SvgDocument, style: Style) -> Style:
    """Replace each gradient of one stop, which is how Inkscape saves a swatch, with its plain colour."""
    changed = {}
    for name in ("fill", "stroke"):
        link = style.get(name, "")
        stop = _only_stop(document, link) if link.startswith("url(") else None
        if stop is None:
            continue
        stop_style = document.style_of(stop, Style({}))
        colour = stop_style.get("stop-color", "black")
        if colour.lower() != "currentcolor":
            paint = attributes.colour(colour)
            opacity = attributes.share(stop_style.get("stop-opacity", "1"))
            changed[name] = paint._replace(alpha=paint.alpha * opacity)
    return style.repainted(tuple(changed.items())) if changed else style


def _only_stop(document: SvgDocument, link: str) -> _Element | None:
    for _ in range(_LINKS_FOLLOWED):
        gradient = document.ids.get(attributes.fragment(link) or "")
        if gradient is None or tag_of(gradient) not in ("linearGradient", "radialGradient"):
            break
        if stops := gradient.findall("{*}stop"):
            return stops[0] if len(stops) == 1 else None
        link = href_of(gradient)
    return None
