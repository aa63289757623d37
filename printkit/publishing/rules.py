"""Writes a rulebook and its errata as HTML, from the nodes that the PDF is set from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

from printkit.documents.errata import errata_rows, kind_of
from printkit.documents.rulebook import content, figures
from printkit.documents.rulebook.closing import erratum_cell, erratum_marks
from printkit.documents.rulebook.content import Heading, Node, plain
from printkit.documents.rulebook.parsing import read_chapters
from printkit.documents.rulebook.sections import names_of, numbered, split_back_page, titled
from printkit.documents.rulebook.setter import Setter
from printkit.documents.rulebook.typeset import aside_names, callouts_of
from printkit.files.nodes import normalise_name
from printkit.findings import Report
from printkit.game.model import Edition
from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Drawing, Shape
from printkit.pieces.drawer import Drawer
from printkit.printout.file_names import FileNames
from printkit.publishing.inline import Inline
from printkit.template.markdown_inline import slug
from printkit.wording import markup

# The column of text stands for a page of this width, in mm.
_PAGE = 178.0
# Call-outs are drawn around a picture no wider than this, so that their numbers can be read on a phone.
_CALLED_OUT, _CALLED_OUT_PIXELS = 90.0, 1500
_ALIGNS = {0.0: "", 0.5: Markup(' class="centre"'), 1.0: Markup(' class="end"')}


class Entry(NamedTuple):
    """An entry is a line of the table of contents."""

    level: int
    number: str
    title: str
    anchor: str


class Book(NamedTuple):
    title: Markup
    contents: tuple[Entry, ...]
    body: Markup


class Erratum(NamedTuple):
    anchor: str
    mark: str
    subject: str
    published: str
    printed: str
    why: str
    kind: str
    source: str


def errata_of(game: Edition) -> dict[str, Erratum]:
    marks, anchors, errata = erratum_marks(game), FileNames(), {}
    for row in errata_rows(game):
        name = normalise_name(row.id)
        cells = {column: erratum_cell(row, column) for column in Erratum._fields[2:]}
        erratum = Erratum(anchors.new(row.id), marks[name], **cells)
        errata[name] = erratum._replace(kind=kind_of(game.store, erratum.kind))
    return errata


def book_of(drawer: Drawer, inline: Inline) -> Book:
    game = drawer.game
    drawer.offer_rule_results()
    title, nodes = titled(read_chapters(drawer.templates, with_errata=True))
    inside, back = split_back_page(nodes, Report())
    nodes = [*inside, *back]
    headings = [node for node in nodes if isinstance(node, Heading)]
    numbers, taken = numbered(nodes), FileNames()
    anchors = {
        id(heading): taken.new(heading.anchor.removeprefix("#") or slug(plain(heading.words)))
        for heading in headings
    }
    by_anchor = {anchors[id(heading)]: heading for heading in headings}
    links = {}
    for name, anchor in names_of([title, *nodes] if title else nodes, anchors)[0].items():
        if (heading := by_anchor.get(anchor)) and (number := numbers[id(heading)]):
            link = Markup('\xa0<a class="see" href="#{}" title="{}">§\xa0{}</a>')
            links["#", name] = link.format(anchor, plain(heading.words), number)
    for name, erratum in errata_of(game).items():
        link = Markup('<sup>\xa0<a href="errata.html#{}" title="{}">{}</a></sup>')
        links["^", name] = link.format(erratum.anchor, markup.plain(erratum.subject), erratum.mark)
    contents = tuple(
        Entry(heading.level, numbers[id(heading)], plain(heading.words), anchors[id(heading)])
        for heading in headings
        if heading.level < 3
    )
    body = _Writer(drawer, replace(inline, links=links), numbers, anchors).blocks(nodes)
    return Book(
        inline.words(title.words) if title else inline.text(game.store.say("Rulebook")), contents, body
    )


@dataclass(frozen=True)
class _Writer:
    drawer: Drawer
    inline: Inline
    # The key of these two is the id() of each heading.
    numbers: dict[int, str]
    anchors: dict[int, str]

    def blocks(self, nodes: Sequence[Node]) -> Markup:
        pairs = zip_longest(nodes, nodes[1:])
        return Markup("\n").join(html for node, following in pairs for html in self._block(node, following))

    def _block(self, node: Node, following: Node | None) -> Iterator[Markup]:
        if isinstance(node, Heading):
            anchor, number = self.anchors.get(id(node)), node.level < 3 and self.numbers.get(id(node))
            yield Markup("<h{0}{1}>{2}{3}</h{0}>").format(
                min(node.level + 1, 4),
                Markup(' id="{}"').format(anchor) if anchor else "",
                Markup('<span class="number">{}</span> ').format(number) if number else "",
                self.inline.words(node.words),
            )
        elif isinstance(node, content.Paragraph):
            is_code = node.words[0].path == "fence"
            yield Markup("<{0}>{1}</{0}>").format("pre" if is_code else "p", self.inline.words(node.words))
        elif isinstance(node, content.ItemList):
            items = Markup("\n").join(Markup("<li>{}</li>").format(self.blocks(item)) for item in node.items)
            if node.start is None:
                yield Markup("<ul>{}</ul>").format(items)
            else:
                kind = "key" if callouts_of(node) else "steps"
                yield Markup('<ol class="{}" start="{}">{}</ol>').format(kind, node.start, items)
        elif isinstance(node, content.Aside):
            name = self.inline.text(aside_names(self.drawer.game).get(node.kind, ""))
            label = name and Markup('<p class="label">{}</p>').format(name)
            yield Markup('<aside class="{}">{}{}</aside>').format(node.kind, label, self.blocks(node.nodes))
        elif isinstance(node, content.BookTable):
            head, *body = node.rows
            rows = [self._row(head, node.aligns, "th")] if any(head) else []
            rows += (self._row(row, node.aligns, "td") for row in body)
            yield Markup('<div class="table"><table>{}</table></div>').format(Markup("\n").join(rows))
        elif isinstance(node, content.Figure):
            yield Markup('<div class="figures">{}</div>').format(
                Markup().join(self._figures(node, following))
            )

    def _row(self, cells: Sequence[content.Words], aligns: Sequence[float], tag: str) -> Markup:
        written = (
            Markup("<{0}{1}>{2}</{0}>").format(tag, _ALIGNS[align], self.inline.words(cell))
            for cell, align in zip(cells, aligns, strict=True)
        )
        return Markup("<tr>{}</tr>").format(Markup().join(written))

    def _figures(self, figure: content.Figure, following: Node | None) -> Iterator[Markup]:
        setter, pending = Setter(self.drawer.game, self.drawer.label, Report()), callouts_of(following)
        for picture in figure.pictures:
            shown = figures.find_picture(picture._replace(caption=()), self.drawer, _PAGE)
            own = [callout for callout in pending if callout.name in shown.targets]
            pending = [callout for callout in pending if callout not in own]
            width = min(figures.width_of([shown], own), _PAGE)
            shown = shown._replace(width=min(shown.width, _CALLED_OUT if own else _PAGE))
            room = Box(0, 0, figures.width_of([shown], own), 10 * _PAGE)
            block = figures.figure_block([shown], own, setter, room)
            # A picture with no clear parts makes a much smaller file.
            paper = Shape(outlines.rectangle(-1, -1, room.width + 2, block.height + 2), Colour(1, 1, 1))
            drawing = Drawing((paper, *block.items), room.width, block.height)
            image = self.inline.pictures.add(drawing, _CALLED_OUT_PIXELS if own else None)
            caption = self.inline.words(picture.caption)
            yield Markup(
                '<figure style="--mm:{1:.0f}"><a href="../{0}">'
                '<img src="../{0}" width="{2:.0f}" height="{3:.0f}" alt="{4}" loading="lazy"></a>{5}</figure>'
            ).format(
                image.path,
                width,
                10 * image.width,
                10 * image.height,
                plain(picture.caption),
                caption and Markup("<figcaption>{}</figcaption>").format(caption),
            )
