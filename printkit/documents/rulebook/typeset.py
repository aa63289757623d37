"""Typesets a rulebook's nodes as slices, ready to be paginated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.codes import Code
from printkit.documents.layout.blocks import GAP, THIN, Block, rule, side_by_side, stacked
from printkit.documents.layout.pagination import ColumnGrid, Slice
from printkit.documents.rulebook import content, figures
from printkit.documents.rulebook.content import Node, Words, origin_of, plain, words_of
from printkit.documents.rulebook.figures import Callout
from printkit.documents.rulebook.setter import ACCENT, BODY, GREY, SMALL, Setter, faulty
from printkit.documents.rulebook.tables import table_slices
from printkit.findings import Fault
from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Shape
from printkit.graphics.labels import label_style
from printkit.pieces.drawer import Drawer
from printkit.text.bidi import is_rtl
from printkit.text.line_breaks import TextStyle
from printkit.wording import markup
from printkit.wording.text import Text

_HEADINGS = (label_style(19, 700, "Play"), label_style(12, 700, "Play"), label_style(9.5, 700))
_ASIDE, _ASIDE_LABEL = label_style(8.6), label_style(7.5, 700, "Play", ACCENT)
_INDENT, _NUMBERED_INDENT, _BAR = 3.6, 5.8, 3.0


class Section(NamedTuple):
    """A section is a heading as the contents, the bookmarks and the running feet name it."""

    level: int  # Levels count from 1.
    number: str
    words: Words

    @property
    def title(self) -> str:
        return f"{self.number} {plain(self.words)}".strip()


@dataclass
class Typesetter:
    setter: Setter
    drawer: Drawer
    grid: ColumnGrid
    numbers: dict[int, str] = field(default_factory=dict)  # The key is the id() of each heading.
    on_node: Callable[[Node], None] = lambda _: None

    def slices(
        self, nodes: Sequence[Node], width: float, style: TextStyle = BODY, gap: float = GAP
    ) -> list[Slice]:
        slices: list[Slice] = []
        new_page = False
        for index, node in enumerate(nodes):
            previous = nodes[index - 1] if index else None
            following = nodes[index + 1] if index + 1 < len(nodes) else None
            if isinstance(node, content.PageBreak):
                new_page = True
                continue
            if not isinstance(previous, content.Figure):
                for callout in _callouts(node)[:1]:
                    hint = "put the list right after its picture; to print an @, write \\@"
                    self.setter.report.warning(
                        Code.CALLOUT, "these call-outs follow no picture", hint, callout.origin
                    )
            self.on_node(node)
            own = list(self._slices_of_node(node, following, width, style, gap))
            if own and slices and slices[-1].mark and not own[0].mark:
                own[0] = own[0]._replace(before=min(own[0].before, GAP if slices[-1].wide else 1))
            elif own and isinstance(previous, content.BookTable | content.Figure | content.Aside):
                own[0] = own[0]._replace(before=max(own[0].before, 1.5 * GAP))
            if own and new_page:
                own[0], new_page = own[0]._replace(new_page=True), False
            slices += own
        return slices

    def _slices_of_node(
        self, node: Node, following: Node | None, width: float, style: TextStyle, gap: float
    ) -> Iterator[Slice]:
        page = self.grid.width if width >= self.grid.column else width
        if isinstance(node, content.Heading):
            number = self.numbers.get(id(node), "") if node.level < 3 else ""
            yield self.heading(Section(node.level, number, node.words), width)
        elif isinstance(node, content.Paragraph):
            introduces = following is not None and plain(node.words).endswith(":")
            yield from self.paragraph(node.words, style, width, gap, introduces)
        elif isinstance(node, content.ItemList):
            yield from self._listing(node, width, style, gap)
        elif isinstance(node, content.Aside):
            yield from self._aside(node, width)
        elif isinstance(node, content.BookTable):
            yield from table_slices(node, self.setter, width, page, 1.2 * GAP)
        elif isinstance(node, content.Figure):
            yield from self._figure(node, _callouts(following), width, page)
        elif isinstance(node, content.Unread):
            yield self._fault_notice(node.name, node.fault, width)

    def _fault_notice(self, what: str, fault: Fault, width: float) -> Slice:
        """Return the slice that a draft shows in place of a file or picture that has a fault."""
        words = self.setter.label(
            markup.escape(f"{what[:60]}: {fault.code}: {fault.message[:200]}"), faulty(SMALL), width
        )
        return Slice(Block(words.items, words.height), GAP)

    def heading(self, section: Section, width: float) -> Slice:
        style, is_chapter = _HEADINGS[min(section.level, 3) - 1], section.level == 1
        width = self.grid.width if is_chapter else width
        number = self.setter.label(section.number, style._replace(paint=(ACCENT, None, False)))
        indent = number.width + style.size * 0.5 if section.number else 0
        title = stacked(self.setter.lines(section.words, style, width - indent, leading=1.3))
        block = side_by_side([(0, Block(number.items, 0)), (indent, title)])
        if is_chapter:
            block = stacked([block, rule(width, THIN._replace(width=0.5))], 0.3)
        before = (9, 4.5, 3)[min(section.level, 3) - 1]
        return Slice(
            block, before, keeps=True, wide=is_chapter, mark=section, origin=origin_of(section.words)
        )

    def paragraph(
        self, words: Words, style: TextStyle, width: float, before: float, keeps: bool = False
    ) -> Iterator[Slice]:
        """Yield a paragraph's lines, kept so that none is left alone at the foot or the top of a column."""
        lines = self.setter.lines(words, style, width)
        for index, line in enumerate(lines):
            left = len(lines) - 1 - index
            yield Slice(line, 0 if index else before, (index == 0 or left == 1) if left else keeps)

    def _listing(
        self, listing: content.ItemList, width: float, style: TextStyle, gap: float
    ) -> Iterator[Slice]:
        indent = _INDENT if listing.start is None else _NUMBERED_INDENT
        label, called_out = self.setter.label, bool(_callouts(listing))
        for number, item in enumerate(listing.items, listing.first):
            if called_out:
                marker = Block((figures.badge(number, label, figures.BADGE, style.size * 0.66),))
            else:
                strong = style._replace(font=style.font._replace(weight=700), paint=(ACCENT, None, False))
                numeral = f"\u200f{number}." if is_rtl(label.language) else f"{number}."
                marker = Block(label("•" if listing.start is None else numeral, strong).items)
            for index, part in enumerate(self.slices(item, width - indent, style, 0.9)):
                block = side_by_side(
                    [(indent, part.block)] if index else [(0.0, marker), (indent, part.block)]
                )
                header = part.header and side_by_side([(indent, part.header)])
                is_first = not index and number == listing.first
                yield part._replace(block=block, header=header, before=gap * 0.7 if is_first else part.before)

    def _aside(self, aside: content.Aside, width: float) -> Iterator[Slice]:
        inner = self.slices(aside.nodes, width - _BAR, _ASIDE, 1)
        if aside.kind:
            name = words_of(self._aside_names()[aside.kind])
            if inner:
                inner[0] = inner[0]._replace(before=0)
            inner = [*self.paragraph(name, _ASIDE_LABEL, width - _BAR, 0, True), *inner]
        is_short = sum(part.block.height for part in inner) < self.grid.height / 6
        for index, part in enumerate(inner):
            above = part.before if index else 0
            height = above + part.block.height
            bar = Shape(outlines.rectangle(0, 0, 0.7, height + 0.02), ACCENT if aside.kind else GREY)
            keeps = part.keeps or (is_short and index + 1 < len(inner))
            header = part.header and side_by_side([(_BAR, part.header)])
            yield part._replace(
                block=Block((bar, part.block.at(_BAR, above)), height),
                before=0 if index else 1.5 * GAP,
                keeps=keeps,
                header=header,
            )

    def _aside_names(self) -> dict[str, Text]:
        say = self.setter.game.store.say
        return {
            "example": say("Example"),
            "ruling": say("This edition’s ruling, not the author’s"),
            "note": say("Note"),
            "tip": say("Tip"),
            "important": say("Important"),
            "warning": say("Take care"),
            "caution": say("Take care"),
        }

    def _figure(
        self, figure: content.Figure, callouts: list[Callout], width: float, page: float
    ) -> Iterator[Slice]:
        shown = []
        for picture in figure.pictures:
            try:
                shown.append(figures.find_picture(picture, self.drawer, page))
            except Fault as fault:
                self.setter.report.add(fault.finding(picture.origin))
                self.setter.runs(picture.caption, SMALL)  # This reports the caption's own faults.
                yield self._fault_notice(picture.target, fault, width)
        if shown:
            # A picture a little too wide for the column is better reduced than spread over the page.
            wide = width < page and figures.width_of(shown, callouts) > width * 1.2
            room = Box(0, 0, page if wide else width, self.grid.height * 0.56)
            known = callouts if len(shown) == len(figure.pictures) else []
            block = figures.figure_block(shown, known, self.setter, room)
            yield Slice(
                block,
                1.7 * GAP,
                keeps=bool(callouts),
                wide=wide,
                floats=wide and not callouts,
                origin=shown[0].picture.origin,
            )


def _callouts(node: Node | None) -> list[Callout]:
    items = enumerate(node.items, node.first) if isinstance(node, content.ItemList) else ()
    firsts = ((number, item[0]) for number, item in items if item)
    return [
        Callout(number, first.callout, origin_of(first.words))
        for number, first in firsts
        if isinstance(first, content.Paragraph) and first.callout
    ]
