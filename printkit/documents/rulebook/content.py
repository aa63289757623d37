"""What a rulebook says, as blocks whose words are filled and translated."""

from typing import NamedTuple

from printkit.findings import Fault, Origin
from printkit.template.markdown_inline import REFERENCE
from printkit.template.phrases import Phrase
from printkit.wording import markup
from printkit.wording.text import Text

Words = tuple[Phrase, ...]


class Heading(NamedTuple):
    level: int  # from 1
    words: Words
    anchor: str  # with a # if the author gave it
    file: str = ""  # of which it is the first


class Paragraph(NamedTuple):
    words: Words
    callout: str = ""


class ItemList(NamedTuple):
    items: list[list["Node"]]
    start: int | None  # None for bullets

    @property
    def first(self) -> int:
        return 1 if self.start is None else self.start


class Aside(NamedTuple):
    kind: str
    nodes: list["Node"]


class BookTable(NamedTuple):
    rows: list[list[Words]]  # the header first
    aligns: list[float]


class BookPicture(NamedTuple):
    target: str
    width: str
    caption: Words
    origin: Origin
    beside: str  # the name of the file that shows it


class Figure(NamedTuple):
    pictures: list[BookPicture]


class PageBreak(NamedTuple):
    pass


class Unread(NamedTuple):
    """A file that a fault kept from being read."""

    name: str
    fault: Fault


Node = Heading | Paragraph | ItemList | Aside | BookTable | Figure | PageBreak | Unread


def words_of(text: Text) -> Words:
    return (Phrase(markup.parse(text), text.origin, text.path, text.faults),)


def plain(words: Words) -> str:
    return " ".join(REFERENCE.sub("", "".join(each.plain for each in words)).split())


def origin_of(words: Words) -> Origin | None:
    """Where the sentence is written, rather than a value that it prints."""
    places = (
        (each.origin for each in words if not each.path),
        (each.printed_at or each.origin for each in words),
    )
    return next((place for each in places for place in each if place), None)
