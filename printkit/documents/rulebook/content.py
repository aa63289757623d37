"""Defines the content of a rulebook, as nodes whose words are filled and translated."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.findings import Fault, Origin
from printkit.template.markdown_inline import REFERENCE
from printkit.template.phrases import Phrase
from printkit.wording import markup
from printkit.wording.text import Text

Words = tuple[Phrase, ...]
_SPACE = Phrase((markup.Span(" "),))


class Heading(NamedTuple):
    level: int  # Levels count from 1.
    words: Words
    anchor: str  # The anchor starts with a # if the author gave it.
    file: str = ""  # Only the first heading of a file holds that file's name.
    closes: bool = False  # The chapter is the back page.


class Paragraph(NamedTuple):
    words: Words
    callout: str = ""


class ItemList(NamedTuple):
    items: list[list["Node"]]
    start: int | None  # A list of bullets has no start.

    @property
    def first(self) -> int:
        return 1 if self.start is None else self.start


class Aside(NamedTuple):
    kind: str
    nodes: list["Node"]


class BookTable(NamedTuple):
    rows: list[list[Words]]  # The header is the first row.
    aligns: list[float]


class BookPicture(NamedTuple):
    target: str
    width: str
    caption: Words
    origin: Origin
    beside: str  # This is the name of the file that shows the picture.


class Figure(NamedTuple):
    pictures: list[BookPicture]


class PageBreak(NamedTuple):
    pass


class Unread(NamedTuple):
    """This node stands for a file that a fault kept from being read."""

    name: str
    fault: Fault


Node = Heading | Paragraph | ItemList | Aside | BookTable | Figure | PageBreak | Unread


def words_of(text: Text) -> Words:
    return (Phrase(markup.parse(text), text.origin, text.path, text.faults),)


def plain(words: Words) -> str:
    return " ".join(REFERENCE.sub("", "".join(phrase.plain for phrase in words)).split())


def origin_of(words: Words) -> Origin | None:
    """Return where a sentence is written, in preference to where a value that it prints is written."""
    for phrase in words:
        if phrase.origin and not phrase.path:
            return phrase.origin
    for phrase in words:
        if origin := phrase.printed_at or phrase.origin:
            return origin
    return None


def passages_in(nodes: Iterable[Node]) -> Iterator[Words]:
    """Yield each heading, paragraph, caption and row of a table."""
    for node in nodes:
        if isinstance(node, Heading | Paragraph):
            yield node.words
        elif isinstance(node, ItemList):
            yield from passages_in(inner for item in node.items for inner in item)
        elif isinstance(node, Aside):
            yield from passages_in(node.nodes)
        elif isinstance(node, BookTable):
            yield from (tuple(phrase for cell in row for phrase in (*cell, _SPACE)) for row in node.rows)
        elif isinstance(node, Figure):
            yield from (picture.caption for picture in node.pictures)


class PrintedPassage(NamedTuple):
    section: str
    text: str
    origin: Origin | None


def printed_passages(nodes: Iterable[Node]) -> Iterator[PrintedPassage]:
    section = ""
    for node in nodes:
        section = plain(node.words) if isinstance(node, Heading) else section
        for words in passages_in([node]):
            spans = (span for phrase in words for span in phrase.spans)
            text = "".join(f"[{span.text}]" if span.kind == "icon" else span.text for span in spans)
            if text := " ".join(REFERENCE.sub("", text).split()):
                yield PrintedPassage(section, text, origin_of(words))
