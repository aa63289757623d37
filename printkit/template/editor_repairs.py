"""Undoes what SVG editors do to the Jinja in a template. No line after a text moves."""

import html
import re
from collections.abc import Callable, Iterator
from itertools import islice
from urllib.parse import unquote

_TEXT = re.compile(r"(<text(?=[\s>])[^<>]*(?<!/)>)((?:(?!<text[\s>]).)*?)(</text\s*)>", re.DOTALL)
_FLOWS = re.compile(r"shape-inside\s*:\s*url|inline-size\s*:\s*[\d.]*[1-9]")
# The end of one line and the start of the next, with the styled tspans that are cut there.
_SEAM = re.compile(r"((?:</tspan>)+)((?:<tspan\b[^>]*(?<!/)>)+)")
_OPENING = re.compile(r"<tspan\b[^>]*(?<!/)>|</tspan>")
_PLACE = re.compile(r"""\s+(?:x|y|id)="[^"]*"|\s""")
_ENCODED = re.compile(r"""%7B%7B[^"'<>\n]*?%7D%7D""", re.IGNORECASE)
_EMBEDDED = re.compile(r'(href=")(data:[^"{}<]{1000,}+)"')
_EMPTIED = re.compile(r'\sd=""')
# A link that starts so names an embedded picture by its number.
HELD_LINK = "data:held,"


def with_pictures_held(text: str, hold: Callable[[str], int]) -> str:
    """Embedded pictures are taken out once, so that they are not read again for every piece."""

    def held(link: re.Match[str]) -> str:
        return f'{link[1]}{HELD_LINK}{hold(html.unescape(link[2]))}"' + "\n" * link[2].count("\n")

    return _EMBEDDED.sub(held, text)


def emptied_paths(text: str) -> Iterator[int]:
    """Where Inkscape may have thrown Jinja away: it saves a path that it cannot read as empty."""
    if "sodipodi:docname" in text and ("{{" in text or "{%" in text):
        yield from (found.start() + 1 for found in islice(_EMPTIED.finditer(text), 20))


def restored(text: str) -> str:
    return with_spaces_kept(_TEXT.sub(_rejoined, _ENCODED.sub(lambda tag: unquote(tag[0]), text)))


def with_spaces_kept(text: str) -> str:
    """Inkscape asks for them with xml:space. A text that is indented over several lines does not mean it."""

    def kept(element: re.Match[str]) -> str:
        words = re.sub("<[^<>]*>", "", element[2])
        asks = 'xml:space="preserve"' in element[1] and "white-space" not in element[1]
        return (
            f'<text white-space="pre"{element[0][5:]}'
            if asks and "  " in words and "\n" not in words
            else element[0]
        )

    return _TEXT.sub(kept, text) if "xml:space" in text else text


def _rejoined(element: re.Match[str]) -> str:
    """Inkscape saves each line of a box as a tspan, even if that cuts a sentence or a {{ value }} in two."""
    opening, content, closing = element.groups()
    if not _FLOWS.search(opening):
        return element[0]

    def mended(seam: re.Match[str]) -> str:
        before = _open_tspans(content[: seam.start()])
        return "" if before and before == _open_tspans(content[: seam.end()]) else seam[0]

    joined = _SEAM.sub(mended, content)
    return opening + joined + closing + "\n" * (content.count("\n") - joined.count("\n")) + ">"


def _open_tspans(text: str) -> list[str]:
    """The tags still open at the end of a text, without what only places them."""
    stack: list[str] = []
    for tag in _OPENING.findall(text):
        stack = stack[:-1] if tag.startswith("</") else [*stack, _PLACE.sub("", tag)]
    return stack
