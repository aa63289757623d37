"""Typesets a rulebook's nodes as slices, ready to be paginated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from printkit.codes import Code
from printkit.documents.layout.blocks import GAP, THIN, Block, rule, side_by_side, stacked
from printkit.documents.layout.pagination import GUTTER, ColumnGrid, Slice
from printkit.documents.rulebook import content, figures
from printkit.documents.rulebook.content import Node, Words, origin_of, plain, words_of
from printkit.documents.rulebook.figures import Callout
from printkit.documents.rulebook.leaders import BADGE
from printkit.documents.rulebook.setter import ACCENT, BODY, GREY, SMALL, Setter, faulty
from printkit.documents.rulebook.tables import table_slices
from printkit.findings import Fault
from printkit.game.model import Edition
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
# A list up to this height, in mm, is never broken, and nor is an item or an introduction up to the second.
_SHORT_LIST, _SHORT_TEXT = 45.0, 27.0
# A picture takes at most the first share of a page's height, and with its key the second.
_TALLEST_PICTURE, _TALLEST_WITH_KEY = 0.56, 0.78
# A picture under this height, in mm, is not reduced to fill a page.
_SMALL_PICTURE = 35.0
# On a page of one column, the contents and a picture's key still take two if it is this wide.
TWO_LISTS_FROM = 110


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
    zoom: float = 1  # The headings below a chapter's grow with the text, by this factor.

    def slices(
        self, nodes: Sequence[Node], width: float, style: TextStyle = BODY, gap: float = GAP
    ) -> list[Slice]:
        slices: list[Slice] = []
        new_page = has_key = False
        introduction: tuple[int, Words] | None = None
        for index, node in enumerate(nodes):
            previous = nodes[index - 1] if index else None
            following = nodes[index + 1] if index + 1 < len(nodes) else None
            if isinstance(node, content.PageBreak):
                new_page = True
                continue
            if not isinstance(previous, content.Figure):
                for callout in callouts_of(node)[:1]:
                    hint = "put the list right after its picture; to print an @, write \\@"
                    self.setter.report.warning(
                        Code.CALLOUT, "these call-outs follow no picture", hint, callout.origin
                    )
            self.on_node(node)
            if has_key:  # The picture before this list has set it.
                has_key = False
                continue
            if isinstance(node, content.Figure):
                own, has_key = self._figure(node, following, width, style, gap)
            else:
                own = list(self._slices_of_node(node, following, width, style, gap))
            if introduction and own and isinstance(node, content.ItemList | content.BookTable):
                start, words = introduction
                slices[start:] = self._introduction(slices[start:], words, own[0], style, new_page)
            introduction = None
            if isinstance(node, content.Paragraph) and isinstance(previous, content.Heading) and own:
                introduction = len(slices), node.words
            if own and slices and slices[-1].mark and not own[0].mark:
                own[0] = own[0]._replace(before=min(own[0].before, GAP if slices[-1].wide else 1))
            elif own and isinstance(previous, content.BookTable | content.Figure | content.Aside):
                own[0] = own[0]._replace(before=max(own[0].before, 1.5 * GAP))
            if own and new_page:
                own[0], new_page = own[0]._replace(new_page=True), False
            slices += own
        return slices

    def _introduction(
        self, lines: list[Slice], words: Words, first: Slice, style: TextStyle, is_parted: bool
    ) -> list[Slice]:
        """Tie the paragraph below a heading to the steps or the table that start with `first`."""
        if is_parted:
            return lines
        if _height(lines) > _SHORT_TEXT:
            return [*lines[:-1], lines[-1]._replace(keeps=True)]
        if first.wide:  # In one column, it would leave the other empty.
            across = self.paragraph(words, style, self.grid.width, lines[0].before)
            lines = [line._replace(wide=True) for line in across]
        return [line._replace(keeps=True) for line in lines]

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
            yield from _kept(list(self._items(node, width, style, gap)))
        elif isinstance(node, content.Aside):
            yield from self._aside(node, width)
        elif isinstance(node, content.BookTable):
            yield from table_slices(node, self.setter, width, page, 1.2 * GAP)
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
        style = style if is_chapter else style._replace(size=style.size * self.zoom)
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

    def _items(
        self, listing: content.ItemList, width: float, style: TextStyle, gap: float
    ) -> Iterator[list[Slice]]:
        indent = (_INDENT if listing.start is None else _NUMBERED_INDENT) * self.zoom
        label, called_out = self.setter.label, bool(callouts_of(listing))
        for number, item in enumerate(listing.items, listing.first):
            if called_out:
                marker = Block((figures.badge(number, label, BADGE, style.size * 0.66),))
            else:
                strong = style._replace(font=style.font._replace(weight=700), paint=(ACCENT, None, False))
                numeral = f"\u200f{number}." if is_rtl(label.language) else f"{number}."
                marker = Block(label("•" if listing.start is None else numeral, strong).items)
            parts = []
            for index, part in enumerate(self.slices(item, width - indent, style, 0.9 * self.zoom)):
                block = side_by_side(
                    [(indent, part.block)] if index else [(0.0, marker), (indent, part.block)]
                )
                header = part.header and side_by_side([(indent, part.header)])
                is_first = not index and number == listing.first
                before = gap * 0.7 if is_first else part.before
                parts.append(part._replace(block=block, header=header, before=before, reduced=None))
            if parts:
                yield parts

    def _aside(self, aside: content.Aside, width: float) -> Iterator[Slice]:
        inner = self.slices(aside.nodes, width - _BAR, _ASIDE, 1)
        if aside.kind:
            name = words_of(aside_names(self.setter.game)[aside.kind])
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
                reduced=None,
            )

    def _figure(
        self, figure: content.Figure, following: Node | None, width: float, style: TextStyle, gap: float
    ) -> tuple[list[Slice], bool]:
        """Return a figure's slices, and whether they hold the list of call-outs that follows it."""
        page = self.grid.width if width >= self.grid.column else width
        callouts, shown, notices = callouts_of(following), [], []
        for picture in figure.pictures:
            try:
                shown.append(figures.find_picture(picture, self.drawer, page))
            except Fault as fault:
                self.setter.report.add(fault.finding(picture.origin))
                self.setter.runs(picture.caption, SMALL)  # This reports the caption's own faults.
                notices.append(self._fault_notice(picture.target, fault, width))
        if not shown:
            return notices, False
        # A picture a little too wide for the column is better reduced than spread over the page.
        wide = width < page and figures.width_of(shown, callouts) > width * 1.2
        key = None
        spans = wide or (width == self.grid.width >= TWO_LISTS_FROM)
        if spans and callouts and isinstance(following, content.ItemList):
            key = self._key(list(self._items(following, (page - GUTTER) / 2, style, gap)))
        # Without the rule, each column of the key would seem to run on into the text below it.
        below = [key, rule(page)] if key else []
        tallest = self.grid.height * _TALLEST_WITH_KEY - (key.height if key else 0)
        room = Box(0, 0, page if wide else width, min(self.grid.height * _TALLEST_PICTURE, tallest))
        known = callouts if len(shown) == len(figure.pictures) else []

        @cache
        def drawn(scale: float) -> Block:
            return stacked([figures.figure_block(shown, known, self.setter, room, scale), *below], GAP)

        part = Slice(
            drawn(1),
            1.7 * GAP,
            keeps=bool(callouts) and not key,
            wide=wide,
            floats=wide and not callouts,
            origin=shown[0].picture.origin,
            reduced=drawn if drawn(1).height > _SMALL_PICTURE else None,
        )
        return [*notices, part], key is not None

    def _key(self, items: list[list[Slice]]) -> Block | None:
        """Set a wide picture's call-outs in two level columns, apart from the text, unless they are long."""
        if not items or any(part.mark for item in items for part in item):
            return None
        depths = list(accumulate(map(_height, items)))
        cut = 1 + min(range(len(items)), key=lambda at: max(depths[at], depths[-1] - depths[at] + 0.1))
        columns = []
        for index, half in enumerate((items[:cut], items[cut:])):
            parts = [part for item in half for part in item]
            blocks = [block for part in parts for block in (Block((), part.before), part.block)]
            columns.append((index * (self.grid.width + GUTTER) / 2, stacked(blocks[1:])))
        key = side_by_side(columns)
        return key if key.height < self.grid.height * 0.4 else None


def aside_names(game: Edition) -> dict[str, Text]:
    say = game.store.say
    return {
        "example": say("Example"),
        "ruling": say("This edition’s ruling, not the author’s"),
        "note": say("Note"),
        "tip": say("Tip"),
        "important": say("Important"),
        "warning": say("Take care"),
        "caution": say("Take care"),
    }


def _height(slices: Sequence[Slice]) -> float:
    return sum(part.before + part.block.height for part in slices)


def _kept(items: list[list[Slice]]) -> Iterator[Slice]:
    """Yield a list's slices, kept so that it breaks between items, and leaves no single one at either end."""
    is_short = sum(map(_height, items)) <= _SHORT_LIST
    for index, item in enumerate(items):
        is_whole = is_short or _height(item) <= _SHORT_TEXT
        left = len(items) - 1 - index
        for part in item[:-1]:
            yield part._replace(keeps=part.keeps or is_whole)
        is_tied = is_short or index == 0 or left == 1
        yield item[-1]._replace(keeps=item[-1].keeps or (left > 0 and is_tied))


def callouts_of(node: Node | None) -> list[Callout]:
    items = enumerate(node.items, node.first) if isinstance(node, content.ItemList) else ()
    firsts = ((number, item[0]) for number, item in items if item)
    return [
        Callout(number, first.callout, origin_of(first.words))
        for number, first in firsts
        if isinstance(first, content.Paragraph) and first.callout
    ]
