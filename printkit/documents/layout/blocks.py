"""Stacks blocks down a page, and on to the next page."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.geometry import Box, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Drawing, Group, Item, Shape, Stamp, Stroke
from printkit.graphics.labels import Labeller, label_style
from printkit.graphics.page import Bookmark, PrintedPage
from printkit.text.bidi import paragraph
from printkit.text.line_breaks import TextStyle
from printkit.wording import markup

TITLE = label_style(24, 700, "Play")
HEADING = label_style(13, 700, "Play")
BODY = label_style(9.5)
STRONG = label_style(9.5, 700)
SMALL = label_style(8)
THIN = Stroke(BLACK, 0.15)
GAP = 2.0


class Block(NamedTuple):
    """A block is a group of items with its top left corner at the origin."""

    items: tuple[Item, ...] = ()
    height: float = 0

    def at(self, x: float, y: float) -> Item:
        return Group(self.items, translation(x, y))


def stacked(blocks: Sequence[Block], gap: float = 0) -> Block:
    items, y = [], 0.0
    for block in blocks:
        items.append(block.at(0, y))
        y += block.height + gap
    return Block(tuple(items), max(y - gap, 0))


def side_by_side(cells: Sequence[tuple[float, Block]], valign: float = 0) -> Block:
    """Put blocks side by side, each at its own x."""
    height = max((block.height for _, block in cells), default=0)
    return Block(tuple(block.at(x, (height - block.height) * valign) for x, block in cells), height)


def rule(width: float, stroke: Stroke = THIN) -> Block:
    return Block((Shape(outlines.lines([(0, 0, width, 0)]), stroke=stroke),))


def framed(drawing: Drawing, scale: float, backing: Shape | None = None) -> Block:
    """Make a block of a piece's picture, with a line around its edge."""
    edge = outlines.rectangle(0, 0, drawing.width * scale, drawing.height * scale)
    under = (backing._replace(outline=edge),) if backing else ()
    return Block(
        (*under, Stamp(drawing, translation(0, 0, scale)), Shape(edge, stroke=THIN)), drawing.height * scale
    )


class Flow:
    def __init__(self, width: float, height: float, margin: float, label: Labeller) -> None:
        self.size, self.label = (width, height), label
        self.area = Box(margin, margin, width - 2 * margin, height - 2 * margin - 6)
        self.width = self.area.width
        self._pages: list[tuple[list[Item], list[str]]] = [([], [])]
        self._y = 0.0
        self._heading: str | None = None

    def text(self, text: str, style: TextStyle = BODY, width: float | None = None, align: float = 0) -> Block:
        width = width or self.width
        label = self.label(text, style, width, align)
        return Block((Group(label.items, translation(width * align, 0)),), label.height)

    def bullets(self, texts: Sequence[str]) -> None:
        for text in texts:
            rtl = paragraph(markup.plain(text), self.label.language).rtl
            bullet, words = self.text("•", align=rtl), self.text(text, width=self.width - 4)
            self.add(side_by_side([(0, bullet), (0 if rtl else 4, words)]), 0.5)

    def heading(self, text: str) -> None:
        """Start a section. The heading waits for the next block, so that the two share a page."""
        self._heading = text

    @property
    def page(self) -> int:
        """Return the number of the page that is being filled."""
        return len(self._pages)

    def bookmarks(self) -> list[tuple[str, int]]:
        """Return each heading so far, with the number of its page."""
        return [(title, number) for number, (_, titles) in enumerate(self._pages, 1) for title in titles]

    def room(self, before: float = GAP) -> float:
        """Return the height of the tallest block that still fits on this page."""
        block, before = self._with_heading(Block(), before)
        return self.area.height - block.height - (self._y + before if self._y else 0)

    def new_page(self) -> None:
        if self._y:
            self._pages.append(([], []))
            self._y = 0

    def extend(self, other: "Flow") -> None:
        """Go on with the pages of another flow."""
        if other._y or other.page > 1:
            self._pages += other._pages if other._y else other._pages[:-1]
            self._y = other._y or self.area.height

    def _with_heading(self, block: Block, before: float) -> tuple[Block, float]:
        if not self._heading:
            return block, before
        title = stacked([self.text(self._heading, HEADING), rule(self.width, THIN._replace(width=0.35))], 0.4)
        return stacked([title, block], GAP), 2.5 * GAP

    def add(self, block: Block, before: float = GAP) -> None:
        block, before = self._with_heading(block, before)
        heading, self._heading = self._heading, None
        if self._y + before + block.height > self.area.height:
            self.new_page()
        self._y += before if self._y else 0
        items, bookmarks = self._pages[-1]
        items.append(block.at(self.area.x, self.area.y + self._y))
        if heading:
            bookmarks.append(markup.plain(heading))
        self._y += block.height

    def bookmark(self, title: str) -> None:
        self._pages[-1][1].append(title)

    def pages(self, footer: str) -> list[PrintedPage]:
        pages = []
        for number, (items, bookmarks) in enumerate(self._pages, 1):
            name = self.label.one_line(footer, SMALL, self.width - 15)
            folio = self.text(f"{number} / {len(self._pages)}", SMALL, align=1)
            foot = Group((*name.items, *folio.items), translation(self.area.x, self.area.bottom + 3))
            pages.append(PrintedPage(Drawing((*items, foot), *self.size), tuple(map(Bookmark, bookmarks))))
        return pages
