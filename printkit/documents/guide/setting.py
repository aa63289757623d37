"""Sets the guide's blocks in one size of type, and spreads its sections over pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.documents.layout.blocks import GAP, Block, Flow, side_by_side
from printkit.geometry import Box
from printkit.graphics.labels import Labeller, label_style
from printkit.graphics.page import PageLink, PrintedPage
from printkit.text.bidi import is_rtl, paragraph
from printkit.text.line_breaks import TextStyle
from printkit.wording import markup


class Entry(NamedTuple):
    """An entry is a block that stays on one page."""

    block: Block
    before: float = GAP
    leads_to: int | None = None  # The entry is a link to this page of the single file, counted from 1.


class Section(NamedTuple):
    heading: str | None
    entries: Sequence[Entry]
    starts_page: bool = False


class Layout(NamedTuple):
    flow: Flow
    fills: Sequence[float]  # This share of each page's height is used.
    links: Sequence[tuple[int, PageLink]]

    def pages(self, footer: str) -> list[PrintedPage]:
        return [
            page._replace(links=tuple(link for on, link in self.links if on == number))
            for number, page in enumerate(self.flow.pages(footer), 1)
        ]


@dataclass(frozen=True)
class Setter:
    page: tuple[float, float]
    margin: float
    label: Labeller
    points: float
    _set: dict[tuple[str, TextStyle, float, float], Block] = field(default_factory=dict, init=False)

    @property
    def width(self) -> float:
        return self.page[0] - 2 * self.margin

    @property
    def strong(self) -> TextStyle:
        return label_style(self.points, 700)

    @property
    def is_rtl(self) -> bool:
        return is_rtl(self.label.language)

    def text(self, text: str, style: TextStyle | None = None, width: float = 0, align: float = 0) -> Block:
        key = text, style or label_style(self.points), width or self.width, align
        # Several layouts are tried, and most of their texts are the same.
        if key not in self._set:
            self._set[key] = Flow(*self.page, self.margin, self.label).text(*key)
        return self._set[key]

    def across(
        self, cells: Sequence[tuple[float, float, Block]], valign: float = 0, width: float = 0
    ) -> Block:
        """Put blocks side by side in the order of reading. Each cell is a start, a width and a block."""
        whole = width or self.width
        return side_by_side(
            [(whole - start - own if self.is_rtl else start, block) for start, own, block in cells], valign
        )

    def bullets(self, texts: Sequence[str]) -> list[Entry]:
        entries = []
        for text in texts:
            rtl = paragraph(markup.plain(text), self.label.language).rtl
            bullet, words = self.text("•", align=rtl), self.text(text, width=self.width - 4)
            entries.append(Entry(side_by_side([(0, bullet), (0 if rtl else 4, words)]), 0.5))
        return entries

    def lay_out(self, sections: Sequence[Section]) -> Layout:
        flow = Flow(*self.page, self.margin, self.label)
        fills: dict[int, float] = {}
        links = []
        for section in sections:
            if section.starts_page:
                flow.new_page()
            if section.heading and section.entries:
                flow.heading(section.heading)
            for block, before, leads_to in section.entries:
                flow.add(block, before)
                room = flow.room(0)
                fills[flow.page] = 1 - room / flow.area.height
                if leads_to:
                    box = Box(flow.area.x, flow.area.bottom - room - block.height, flow.width, block.height)
                    links.append((flow.page, PageLink(box, leads_to - 1)))
        return Layout(flow, list(fills.values()), links)
