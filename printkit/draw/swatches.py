"""Inkscape's named colours. It saves each as a gradient with one stop, which needs no bitmap."""

from lxml.etree import _Element

from printkit.draw import attributes
from printkit.draw.document import Document, href_of, tag_of
from printkit.draw.styles import Style

_LINKS_FOLLOWED = 5


def without_swatches(document: Document, style: Style) -> Style:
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


def _only_stop(document: Document, link: str) -> _Element | None:
    for _ in range(_LINKS_FOLLOWED):
        gradient = document.ids.get(attributes.fragment(link) or "")
        if gradient is None or tag_of(gradient) not in ("linearGradient", "radialGradient"):
            break
        if stops := gradient.findall("{*}stop"):
            return stops[0] if len(stops) == 1 else None
        link = href_of(gradient)
    return None
