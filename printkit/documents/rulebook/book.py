"""Assembles the whole rulebook: its cover, contents, chapters and running feet."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile, zip_longest

from printkit.codes import Code
from printkit.documents.errata import errata_findings
from printkit.documents.layout.blocks import GAP, THIN, Block, rule, side_by_side, stacked
from printkit.documents.layout.mirroring import mirrored
from printkit.documents.layout.pagination import MOST_EMPTY, ColumnGrid, Placed, Slice, paginate
from printkit.documents.rulebook import booklet, closing
from printkit.documents.rulebook.content import (
    Heading,
    Node,
    PageBreak,
    PrintedPassage,
    Unread,
    Words,
    printed_passages,
    words_of,
)
from printkit.documents.rulebook.marks import report_stray_marks
from printkit.documents.rulebook.parsing import read_chapters, table_files
from printkit.documents.rulebook.sections import names_of, numbered, split_back_page, titled
from printkit.documents.rulebook.setter import ACCENT, BODY, GREY, SMALL, Setter
from printkit.documents.rulebook.typed_figures import report_typed_figures
from printkit.documents.rulebook.typeset import TWO_LISTS_FROM, Section, Typesetter
from printkit.findings import Finding, Report
from printkit.game.answers import described
from printkit.geometry import Box
from printkit.graphics.digest import digest_of, hash_text
from printkit.graphics.display_list import Drawing, Item
from printkit.graphics.labels import label_style
from printkit.graphics.page import Bookmark, PageLink, PrintedPage
from printkit.pieces.drawer import Drawer
from printkit.print_spec import PrintSpec
from printkit.tables.records import Reads
from printkit.text.bidi import is_rtl
from printkit.wording import markup

_TITLE, _SUBTITLE = label_style(34, 700, "Play"), label_style(15, 700, "Play", ACCENT)
_FOOT = 7.0
_TWO_COLUMNS_FROM = 165
# A book with fewer headings, or of one page, needs no table of contents.
_FEW_HEADINGS = 4
# The back page's text is set at one of these multiples of its size. The least is still 8 pt.
_ZOOMS = (1.3, 1.22, 1.15, 1.1, 1.05, 1, 0.93, 0.87)


@dataclass(frozen=True)
class Rulebook:
    pages: list[PrintedPage]
    turning: str | None
    reads: Reads
    findings: tuple[Finding, ...]
    passages: tuple[PrintedPassage, ...]

    @property
    def digest(self) -> str:
        return hash_text("".join(digest_of(page.drawing) for page in self.pages))


def rulebook(drawer: Drawer, spec: PrintSpec, progress: Callable[[float], None]) -> Rulebook:
    game = drawer.game
    drawer.offer_rule_results()
    named = [described(text) for text in (game.title, *game.rulebook)], game.errata, table_files(game)
    key = (
        "rulebook",
        named,
        game.store.removed,
        spec.reading_page,
        max(spec.margin),
        spec.booklet,
        spec.errata,
    )
    book, shared = drawer.memory.document(
        key, lambda: _set(drawer, spec, progress), lambda book: book.findings
    )
    return replace(book, findings=(*shared, *book.findings))


def _set(drawer: Drawer, spec: PrintSpec, progress: Callable[[float], None]) -> Rulebook:
    game, label, report = drawer.game, drawer.label, Report()
    width, height = spec.reading_page
    width, height = (height / 2, width) if spec.booklet else (width, height)
    margin = min(max(*spec.margin, 11 if spec.booklet else 16), width / 6)
    area = Box(margin, margin, width - 2 * margin, height - 2 * margin - _FOOT + 3)
    grid = ColumnGrid(area.width, area.height, 2 if area.width >= _TWO_COLUMNS_FROM else 1)
    report.add(*errata_findings(game, label))
    with game.store.tracing() as reads:
        title, nodes = titled(read_chapters(drawer.templates, with_errata=spec.errata))
        inside, back = split_back_page(nodes, report)
        nodes = [*inside, *back]
        report_typed_figures(drawer.templates.messages.values(), report)
        report_stray_marks(game, nodes, report)
        numbers = numbered(nodes)
        names, shared = names_of([title, *nodes] if title else nodes, numbers)
        # A link to a section that a mod took out prints only its words.
        signs = dict.fromkeys(drawer.templates.book().lost_names if game.sources.amendments else (), "")
        signs |= {name: number and f"§\xa0{number}" for name, number in names.items()}
        is_whole = not any(isinstance(node, Unread) for node in nodes)
        # A mark that is left out must still name an erratum.
        marks = {name: mark if spec.errata else "" for name, mark in closing.erratum_marks(game).items()}
        setter = Setter(game, label, report, signs, marks, shared, is_whole)
        subtitle = title.words if title else words_of(game.store.say("Rulebook"))
        places = {id(node): index for index, node in enumerate(nodes)}

        def report_progress(node: Node) -> None:
            if id(node) in places:
                progress(places[id(node)] / len(nodes))

        typesetter = Typesetter(setter, drawer, grid, numbers, report_progress)
        placed = _lay_out_pages(typesetter, subtitle, inside, back, spec)
    pages = list(_draw_pages(placed, setter, area, width, height))
    passages = tuple(printed_passages([title, *nodes] if title else nodes))
    if spec.booklet:
        return Rulebook(booklet.as_booklet(pages), booklet.TURNING, reads, tuple(report), passages)
    return Rulebook(pages, None, reads, tuple(report), passages)


def _lay_out_pages(
    typesetter: Typesetter, subtitle: Words, nodes: list[Node], back: list[Node], spec: PrintSpec
) -> list[list[Placed]]:
    setter, grid = typesetter.setter, typesetter.grid
    opening = list(takewhile(lambda node: not isinstance(node, Heading), nodes))
    size = _TITLE.size * min(grid.width / 165, 1)
    lines = [
        *setter.lines(words_of(setter.game.title), _TITLE._replace(size=size), grid.width, leading=1.1),
        *setter.lines(subtitle, _SUBTITLE, grid.width),
    ]
    front = [Slice(stacked([*lines, Block((), GAP)]), wide=True), *typesetter.slices(opening, grid.column)]
    body = typesetter.slices(nodes[len(opening) :], grid.column)
    body += closing.closing_slices(typesetter, with_errata=spec.errata)
    last = _back_slices(typesetter, back)
    if body and opening and isinstance(opening[-1], PageBreak):
        body[0] = body[0]._replace(new_page=True)
    for part in (*front, *body, *last):
        if part.block.height + (part.header.height if part.header else 0) > grid.height:
            hint = "shorten it, or split it into several rows or paragraphs"
            setter.report.error(
                Code.OVERFLOW, "this is taller than a page of the rulebook", hint, part.origin
            )
    listed = [part.mark for part in (*body, *last) if isinstance(part.mark, Section) and part.mark.level < 3]
    ending = paginate(last, grid, fills_last=True) if last else []

    def closed(pages: list[list[Placed]]) -> list[list[Placed]]:
        # A booklet's spare pages come before its back page.
        spare = -(len(pages) + len(ending)) % 4 if spec.booklet and ending else 0
        return [*pages, *([] for _ in range(spare)), *ending]

    chapters = paginate(body, grid)
    if len(listed) < _FEW_HEADINGS or len(chapters) == 1:
        return closed(paginate([*front, *body], grid))
    lists = grid._replace(columns=2) if grid.width >= TWO_LISTS_FROM else grid
    if lists != grid:  # On a page this narrow, the cover's picture is small enough already.
        front = [part._replace(wide=True, reduced=None) for part in front]

    def cover(numbers: Sequence[int]) -> list[list[Placed]]:
        contents = _contents(replace(typesetter, grid=lists), list(zip(listed, numbers, strict=True)))
        return paginate([*front, *contents], lists)

    # The contents take as much room whatever numbers they hold.
    first = cover([0] * len(listed))
    depth = max(placed.box.bottom for placed in first[-1])
    if len(first) > 1 and depth < grid.height * (1 - MOST_EMPTY):
        # The chapters start below the end of the contents.
        chapters = paginate([Slice(Block((), depth), wide=True), *body], grid)
        first.pop()
    pages = closed([*([] for _ in first), *chapters])
    page_of = {id(placed.mark): number for number, page in enumerate(pages) for placed in page}
    filled = cover([page_of[id(section)] for section in listed])
    return [[*above, *below] for above, below in zip_longest(filled, pages, fillvalue=())]


def _back_slices(typesetter: Typesetter, nodes: list[Node]) -> list[Slice]:
    """Set the back page as large as it fits. If no size fits on one page, it takes as few as it can."""

    def zoomed(zoom: float, report: Report) -> list[Slice]:
        own = replace(typesetter, setter=replace(typesetter.setter, report=report), zoom=zoom)
        return own.slices(nodes, own.grid.column, BODY._replace(size=BODY.size * zoom), GAP * zoom)

    def cost(zoom: float) -> tuple[int, int]:
        slices = zoomed(zoom, report := Report())
        return len(list(report)), len(paginate(slices, typesetter.grid))

    return zoomed(min(_ZOOMS, key=cost), typesetter.setter.report) if nodes else []


def _contents(typesetter: Typesetter, entries: Sequence[tuple[Section, int]]) -> Iterator[Slice]:
    setter, width = typesetter.setter, typesetter.grid.column
    heading = typesetter.heading(Section(2, "", words_of(setter.game.store.say("Contents"))), width)
    yield heading._replace(
        block=stacked([heading.block, rule(typesetter.grid.width)], 0.5), wide=True, mark=None
    )
    for index, (section, page) in enumerate(entries):
        is_chapter = section.level == 1
        style = BODY._replace(font=BODY.font._replace(weight=700)) if is_chapter else SMALL
        number = setter.label(section.number, style._replace(paint=(ACCENT, None, False)))
        folio = setter.label(str(page + 1), style, align=1)
        title = stacked(setter.lines(section.words, style, width - 18, leading=1.3))
        block = side_by_side([(0, Block(number.items)), (9, title), (width, Block(folio.items))])
        keeps = is_chapter and any(following.level > 1 for following, _ in entries[index + 1 : index + 2])
        yield Slice(block, 1.4 if is_chapter else 0, keeps, mark=page)


def _draw_pages(
    pages: list[list[Placed]], setter: Setter, area: Box, width: float, height: float
) -> Iterator[PrintedPage]:
    grey, chapter = SMALL._replace(paint=(GREY, None, False)), ""
    for number, page in enumerate(pages, 1):
        items: list[Item] = [placed.block.at(area.x + placed.box.x, area.y + placed.box.y) for placed in page]
        sections = [
            (placed.mark, placed.box.y + area.y) for placed in page if isinstance(placed.mark, Section)
        ]
        begun = [section.title for section, _ in sections if section.level == 1]
        shown = begun[0] if begun else chapter
        chapter = begun[-1] if begun else chapter
        if number > 1 and page:
            words = " · ".join(filter(None, (markup.plain(setter.game.title), shown)))
            # The page number stands at the outer edge.
            outer = number % 2
            name = setter.label.one_line(markup.escape(words), grey, area.width - 15, 1 - outer)
            folio = setter.label(str(number), label_style(8, 700), align=outer)
            foot = side_by_side(
                [(area.width * (1 - outer), Block(name.items)), (area.width * outer, Block(folio.items))]
            )
            items.append(stacked([rule(area.width, THIN), foot], 0.8).at(area.x, area.bottom + 3))
        bookmarks = tuple(
            Bookmark(section.title, section.level - 1, max(y - 5, 0))
            for section, y in sections
            if section.level < 3
        )
        links = tuple(
            PageLink(placed.box.moved(area.x, area.y), placed.mark)
            for placed in page
            if isinstance(placed.mark, int)
        )
        if is_rtl(setter.label.language):
            items = [mirrored(item, width) for item in items]
            links = tuple(PageLink(box._replace(x=width - box.right), target) for box, target in links)
        yield PrintedPage(Drawing(tuple(items), width, height), bookmarks, links)
