"""What Inkscape means by a file, where SVG alone would read it otherwise."""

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


_LINKS_FOLLOWED = 5


def without_swatches(document: SvgDocument, style: Style) -> Style:
    changed = {}
    for name in ("fill", "stroke"):
        if (link := style.get(name, "")).startswith("url(") and (
            stop := _only_stop(document, link)
        ) is not None:
            given = document.style_of(stop, Style({}))
            colour = given.get("stop-color", "black")
            if colour.lower() != "currentcolor":
                paint = attributes.colour(colour)
                changed[name] = paint._replace(
                    alpha=paint.alpha * attributes.share(given.get("stop-opacity", "1"))
                )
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
