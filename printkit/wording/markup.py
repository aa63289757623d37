"""Parses the markup of game texts: [icons], {placeholders}, **bold** and *italic*."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

_NAME = r"[^\W\d_][\w-]*"
_ESCAPE = r"\\(?P<escaped>[!-/:-@\[-`{-~])"
# A plural form may hold a placeholder, which may be a plural that holds one in turn.
BRACES = r"\{(?:\\.|[^{}]|\{(?:\\.|[^{}]|\{[^{}]*+\})*+\})*+\}"
_FORM = re.compile(r"\|((?:\\.|[^{}|]|\{(?:\\.|[^{}]|\{[^{}]*+\})*+\})*+)")
_PLACEHOLDER = (
    r"(?P<doubled>\{\{[^{}]*\}\})"
    rf"|\{{(?P<path>{_NAME}(?:\.[\w-]+)*)(?P<format>:[^{{}}|\s]*)?(?P<forms>(?:{_FORM.pattern})*+)\}}"
)
_FILLABLE = re.compile(f"{_ESCAPE}|{_PLACEHOLDER}")
_SPACED = re.compile(rf"{_ESCAPE}|\{{\{{[^{{}}]*\}}\}}|\{{(?P<words>{_NAME}(?: [\w-]+)+)\}}")
_TOKEN = re.compile(rf"{_ESCAPE}|{_PLACEHOLDER}|\[(?P<icon>{_NAME})\]|(?P<stars>\*+)")

_CITATION = re.compile(r" ?(?<!\\)\[\^[^\]\s]+\]|(?<!\\)\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\(#[^()\s]+\)")


class Placeholder(NamedTuple):
    source: str
    path: tuple[str, ...]
    format: str
    forms: tuple[str, ...]

    def numbers_in(self, form: str) -> list[str]:
        """Return the placeholders by which one of this plural's forms prints the number that it counts."""
        return [inner.source for inner in placeholders(form) if inner.path == self.path and not inner.forms]


class Span(NamedTuple):
    text: str  # An icon's span holds its name, and a placeholder's span holds what was typed.
    kind: Literal["text", "icon", "placeholder"] = "text"
    bold: bool = False
    italic: bool = False


def escape(text: str) -> str:
    return re.sub(r"[\\\[{*]", r"\\\g<0>", text)


def without_citations(text: str) -> str:
    """Keep the words of each [link](#heading), and drop each [^mark]."""
    return _CITATION.sub(lambda citation: citation[1] or "", text)


def _placeholder(match: re.Match[str]) -> Placeholder:
    forms = tuple(_FORM.findall(match["forms"]))
    return Placeholder(match[0], tuple(match["path"].split(".")), match["format"] or "", forms)


def placeholders(text: str) -> list[Placeholder]:
    """Return a text's placeholders. Those that a plural's forms hold come after that plural."""
    found = []
    for placeholder in (_placeholder(match) for match in _FILLABLE.finditer(text) if match["path"]):
        found += [placeholder, *(inner for form in placeholder.forms for inner in placeholders(form))]
    return found


def stray_marks(text: str) -> Iterator[str]:
    """Yield the braces and runs of stars that print as typed, though no backslash asks for that.

    One star between two letters or two spaces is left out, as in Spieler*innen and 2 * 3.
    """
    # A colon stands for each escaped mark, since it is punctuation too.
    unescaped = re.sub(_ESCAPE, ":", text)
    words = "".join(span.text if span.kind == "text" else "x" for span in parse(unescaped))
    yield from re.findall(r"[{}]|\*{2,}|(?<!\w)\*(?!\s)|(?<!\s)\*(?!\w)", words)
    for placeholder in (_placeholder(match) for match in _FILLABLE.finditer(text) if match["path"]):
        for form in placeholder.forms:
            yield from stray_marks(form)


def spaced_names(text: str) -> list[str]:
    """Return the words in braces that would be placeholders if they had no spaces."""
    return [match["words"] for match in _SPACED.finditer(text) if match["words"]]


def fill(text: str, markup_for: Callable[[Placeholder], str]) -> str:
    return _FILLABLE.sub(lambda match: markup_for(_placeholder(match)) if match["path"] else match[0], text)


@lru_cache(maxsize=2048)
def parse(text: str) -> tuple[Span, ...]:
    if not _TOKEN.search(text):
        # A cell that says False is a text with letters, though it counts as false.
        return (Span(str(text)),) if len(text) else ()
    spans: list[Span] = []
    # These indexes into `spans` mark the runs of stars that may still open emphasis.
    openers: list[int] = []
    position = 0
    for match in _TOKEN.finditer(text):
        spans.append(Span(text[position : match.start()]))
        position = match.end()
        if match["icon"]:
            spans.append(Span(match["icon"], "icon"))
        elif match["path"]:
            spans.append(Span(match[0], "placeholder"))
        elif match["stars"]:
            before, after = text[match.start() - 1 : match.start()], text[position : position + 1]
            stars = len(match[0])
            if _flanks(before, after):
                stars = _close_emphasis(spans, openers, stars)
            if stars and _flanks(after, before):
                openers.append(len(spans))
            spans.append(Span("*" * stars))
        else:
            spans.append(Span(match["escaped"] or match[0]))
    spans.append(Span(text[position:]))
    return _merge_spans(spans)


def _flanks(inner: str, outer: str) -> bool:
    """Apply Markdown's rule for whether stars touch a word. An icon or placeholder counts as a word.

    Chinese and Japanese have no spaces, so any of their characters may stand where a space would.
    """
    is_open = not outer.isalnum() or unicodedata.east_asian_width(outer) == "W"
    return bool(inner.strip()) and (inner.isalnum() or inner in "[]{}" or is_open)


def _close_emphasis(spans: list[Span], openers: list[int], stars: int) -> int:
    """Match closing stars with opening stars, and return how many closing stars are left over."""
    while stars and openers:
        index = openers[-1]
        used = min(2, stars, len(spans[index].text))
        spans[index] = Span(spans[index].text[used:])
        spans[index + 1 :] = [
            span._replace(bold=True) if used == 2 else span._replace(italic=True)
            for span in spans[index + 1 :]
        ]
        stars -= used
        if not spans[index].text:
            openers.pop()
    return stars


def _merge_spans(spans: list[Span]) -> tuple[Span, ...]:
    """Merge neighbouring text spans of the same style, and drop empty spans."""
    joined: list[Span] = []
    for span in spans:
        if joined and span.kind == "text" and joined[-1][1:] == span[1:]:
            joined[-1] = span._replace(text=joined[-1].text + span.text)
        elif span.text:
            joined.append(span)
    return tuple(joined)


def plain(text: str) -> str:
    """Return only the words of a text, for places that show no icon or emphasis."""
    return "".join(span.text for span in parse(text) if span.kind != "icon").strip()
