"""Undoes what SVG editors do to the Jinja in a template.

The lines after a repaired text keep their numbers.
"""

import html
import re
from collections.abc import Callable, Iterator
from itertools import islice
from urllib.parse import unquote

_TEXT = re.compile(r"(<text(?=[\s>])[^<>]*(?<!/)>)((?:(?!<text[\s>]).)*?)(</text\s*)>", re.DOTALL)
_TSPAN = re.compile(r"(<tspan(?=\s)[^<>]*(?<!/)>)([^<>]*)</tspan>")
_FLOWS = re.compile(r"shape-inside\s*:\s*url|inline-size\s*:\s*[\d.]*[1-9]")
# A seam is the end of one line and the start of the next, with the styled tspans that are cut there.
_SEAM = re.compile(r"((?:</tspan>)+)((?:<tspan\b[^>]*(?<!/)>)+)")
_TSPAN_TAG = re.compile(r"<tspan\b[^>]*(?<!/)>|</tspan>")
_POSITION_OR_ID = re.compile(r"""\s+(?:x|y|id)="[^"]*"|\s""")
_ENCODED = re.compile(r"""%7B%7B[^"'<>\n]*?%7D%7D""", re.IGNORECASE)
_EMBEDDED = re.compile(r'(href=")(data:[^"{}<]{1000,}+)"')
_EMPTIED = re.compile(r'\sd=""')
# A link with this prefix names an embedded picture by its number.
HELD_LINK = "data:held,"


def with_pictures_held(text: str, hold: Callable[[str], int]) -> str:
    """Replace each embedded picture with a short link, so that it is not parsed again for every piece."""

    def held(link: re.Match[str]) -> str:
        return f'{link[1]}{HELD_LINK}{hold(html.unescape(link[2]))}"' + "\n" * link[2].count("\n")

    return _EMBEDDED.sub(held, text)


def emptied_paths(text: str) -> Iterator[int]:
    """Yield the offsets of empty paths in a template, since Inkscape empties a path that holds Jinja."""
    if "sodipodi:docname" in text and ("{{" in text or "{%" in text):
        yield from (found.start() + 1 for found in islice(_EMPTIED.finditer(text), 20))


def restored(text: str) -> str:
    return with_spaces_kept(_TEXT.sub(_rejoin_lines, _ENCODED.sub(lambda tag: unquote(tag[0]), text)))


def with_spaces_kept(text: str) -> str:
    """Turn Inkscape's xml:space="preserve" into white-space="pre" on texts that have repeated spaces.

    A text that is indented over several lines is left alone, since its spaces are not meant to print.
    """

    def kept(element: re.Match[str]) -> str:
        words = re.sub("<[^<>]*>", "", element[2])
        asks = 'xml:space="preserve"' in element[1] and "white-space" not in element[1]
        if asks and "  " in words and "\n" not in words:
            return re.sub(r"^<\w+", r'\g<0> white-space="pre"', element[0])
        return element[0]

    return _TEXT.sub(kept, _TSPAN.sub(kept, text)) if "xml:space" in text else text


def _rejoin_lines(element: re.Match[str]) -> str:
    """Join the lines of a flowed text.

    Inkscape saves each line of a box as a tspan, even if that cuts a sentence or a {{ value }} in two.
    """
    opening, content, closing = element.groups()
    if not _FLOWS.search(opening):
        return element[0]

    def mended(seam: re.Match[str]) -> str:
        before = _open_tspans(content[: seam.start()])
        return "" if before and before == _open_tspans(content[: seam.end()]) else seam[0]

    joined = _SEAM.sub(mended, content)
    return opening + joined + closing + "\n" * (content.count("\n") - joined.count("\n")) + ">"


def _open_tspans(text: str) -> list[str]:
    """Return the tspan tags that are still open at the end of a text, without their positions and ids."""
    stack: list[str] = []
    for tag in _TSPAN_TAG.findall(text):
        stack = stack[:-1] if tag.startswith("</") else [*stack, _POSITION_OR_ID.sub("", tag)]
    return stack
