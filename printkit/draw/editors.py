"""Undoes what SVG editors do to the Jinja in a template. No line after a text moves."""

import re
from urllib.parse import unquote

_TEXT = re.compile(r"(<text\b[^>]*(?<!/)>)(.*?)(</text\s*)>", re.DOTALL)
_FLOWS = re.compile(r"shape-inside\s*:\s*url|inline-size\s*:\s*[\d.]*[1-9]")
# The end of one line and the start of the next, with the styled tspans that are cut there.
_SEAM = re.compile(r"((?:</tspan>)+)((?:<tspan\b[^>]*(?<!/)>)+)")
_OPENING = re.compile(r"<tspan\b[^>]*(?<!/)>|</tspan>")
_PLACE = re.compile(r"""\s+(?:x|y|id)="[^"]*"|\s""")
_ENCODED = re.compile(r"""%7B%7B[^"'<>\n]*?%7D%7D""", re.IGNORECASE)


def restored(text: str) -> str:
    return _TEXT.sub(_rejoined, _ENCODED.sub(lambda tag: unquote(tag[0]), text))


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
