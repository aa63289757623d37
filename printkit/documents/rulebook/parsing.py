"""Parses a rulebook's Markdown files into nodes of content."""

import html
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.codes import Code
from printkit.documents.rulebook.content import (
    Aside,
    BookPicture,
    BookTable,
    Figure,
    Heading,
    ItemList,
    Node,
    PageBreak,
    Paragraph,
    Unread,
    Words,
    origin_of,
)
from printkit.files.folders import fold_case
from printkit.files.nodes import text_of
from printkit.findings import Fault, Origin, display_path, suggest
from printkit.game.model import Edition
from printkit.game.sources import child, section
from printkit.template.compile_markdown import (
    ANCHOR,
    BACK_PAGE,
    DELIMITER_ROW,
    LABEL,
    PICTURE,
    block_parser,
    margin_of,
)
from printkit.template.compile_svg import PLACE
from printkit.template.loader import Templates
from printkit.template.markdown_inline import is_markdown
from printkit.template.markdown_jinja import EMBEDDED_AT
from printkit.template.markers import REFERENCE_END, REFERENCE_START
from printkit.template.phrases import TOKEN, Phrase
from printkit.wording.markup import Span
from printkit.wording.text import Text

ASIDES = ("example", "ruling", "note", "tip", "important", "warning", "caution")


def read_chapters(templates: Templates, *, with_errata: bool) -> list[Node]:
    nodes: list[Node] = []
    for file in templates.game.rulebook:
        try:
            nodes += _chapter(file, templates, with_errata)
        except Fault as fault:
            templates.report.add(fault.finding(file.origin))
            nodes.append(Unread(file, fault))
    return nodes


def table_files(game: Edition) -> list[str]:
    tables = section(game.sources.definition, "tables").fields.values()
    return [text_of(child(table, "file") or table) for table in tables]


def _chapter(file: Text, templates: Templates, with_errata: bool) -> list[Node]:
    game = templates.game
    is_table = fold_case(file) in map(fold_case, table_files(game))
    if is_table or not is_markdown(file):
        message = (
            f"'{file}' is {'a table' if is_table else 'no Markdown file'}, so it cannot be in the rulebook"
        )
        raise Fault(Code.FILE_KIND, message, "name a text file that ends in .md")
    origin = Origin.of(game.folders.require(file, "rulebook file", file.origin), 1)
    text = templates.text_of(file, {"with_errata": with_errata})
    if element := re.search(f' {PLACE}="(\\d+)"', text):
        message = f"{display_path(origin.file)} prints this SVG as words"
        raise Fault(
            Code.FILE_KIND, message, "show it with ![words](file.svg)", templates.places[int(element[1])]
        )
    lines = list(_with_even_tables(text.split("\n")))
    nodes = list(
        _Reader(templates, lines, origin).nodes(SyntaxTreeNode(block_parser().parse("\n".join(lines))))
    )
    if not templates.source_of(file).strip():
        templates.report.warning(
            Code.MARKDOWN, f"{file} is empty", "write the rules in it, or remove it", origin
        )
    for index, node in enumerate(nodes):
        if isinstance(node, Heading):
            nodes[index] = node._replace(file=posixpath.basename(file))
            break
    return nodes


def _cells(row: str) -> list[str]:
    return row.strip(" \t>").removeprefix("|").removesuffix("|").split("|")


def _with_even_tables(lines: list[str]) -> Iterator[str]:
    """Give each table one alignment for each column. A loop may add columns, which repeat the last."""
    in_table = False
    for above, line in zip(["", *lines], lines, strict=False):
        if not in_table and "|" in above and DELIMITER_ROW.fullmatch(line):
            given, columns = re.findall(":?-+:?", line), len(_cells(above))
            aligns = (given + given[-1:] * columns)[:columns]
            line = f"{margin_of(line)}|{'|'.join(aligns)}|"
            in_table = True
        elif in_table and "|" not in line:  # Markdown would make a row of this line.
            in_table = False
            yield margin_of(line)
        yield line


class _Reader(NamedTuple):
    templates: Templates
    lines: list[str]
    origin: Origin

    def complain(self, message: str, hint: str, origin: Origin | None) -> None:
        self.templates.report.error(Code.MARKDOWN, message, hint, origin or self.origin)

    def nodes(self, parent: SyntaxTreeNode) -> Iterator[Node]:
        for node in parent.children:
            if node.type == "heading":
                content = node.children[0].content
                anchor = ANCHOR.search(content)
                # Inside a list or an aside, a heading can only be a minor one.
                level = int(node.tag[1]) if parent.is_root else 6
                if words := self.words(content):
                    closes = BACK_PAGE in ANCHOR.findall(content)
                    yield Heading(level, words, html.unescape(anchor[1]) if anchor else "", closes=closes)
            elif node.type == "paragraph":
                yield from self.paragraph(
                    node.children[0].content, "" if node.previous_sibling else parent.type
                )
            elif node.type in ("bullet_list", "ordered_list"):
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                # A condition may leave an item empty.
                items = [list(self.nodes(list_item)) for list_item in node.children]
                if any(items):
                    yield ItemList([item for item in items if item], start)
            elif node.type == "blockquote":
                yield self.aside(node)
            elif node.type == "table":
                yield self.table([row for part in node.children for row in part.children])
            elif node.type == "hr":
                yield PageBreak()
            elif code := html.unescape(node.content).rstrip():
                origin = self.templates.places[int(node.info)] if node.info.isdecimal() else self.origin
                yield Paragraph((Phrase((Span(code.expandtabs(4)),), origin, "fence"),))

    def paragraph(self, content: str, opens: str) -> Iterator[Node]:
        """Yield a paragraph's words and pictures. `opens` is the kind of block that it starts, if any."""
        label = LABEL.match(content)
        if label and opens != ("blockquote" if label["aside"] else "list_item"):
            label = None
        pictures = [self.picture(*groups) for groups in PICTURE.findall(content)]
        if words := self.words(PICTURE.sub("", content[label.end() if label else 0 :])):
            if content.startswith("|"):
                hint = (
                    "start the table with a header and a line such as |---|---|, and leave no blank line "
                    "in it"
                )
                self.complain("this row belongs to no table", hint, origin_of(words))
            yield Paragraph(words, (label["callout"] or "") if label else "")
        if pictures:
            yield Figure(pictures)

    def picture(self, place: str, target: str, width: str, caption: str) -> BookPicture:
        origin = self.templates.places[int(place)]
        beside = self.templates.name_at(origin)
        target = self.embedded(target) or html.unescape(target).strip()
        return BookPicture(target, width, self.words(caption), origin, beside)

    def embedded(self, target: str) -> str | None:
        """Return the data of an embedded picture, whose target holds only a number."""
        number = re.fullmatch(rf"{EMBEDDED_AT}(\d{{1,30}})", target.strip())
        return self.templates.pictures.get(int(number[1])) if number else None

    def aside(self, node: SyntaxTreeNode) -> Aside:
        first = (
            node.children[0].children[0].content
            if node.children and node.children[0].type == "paragraph"
            else ""
        )
        label, nodes = LABEL.match(first), list(self.nodes(node))
        kind = (label["aside"] or "").lower() if label else ""
        if kind and kind not in ASIDES:
            place = ANCHOR.search(first)
            origin = self.templates.places[int(place[1])] if place else None
            self.complain(f"there is no kind of aside '{kind}'", suggest(kind, ASIDES), origin)
            kind = ""
        return Aside(kind, nodes)

    def table(self, rows: list[SyntaxTreeNode]) -> BookTable:
        styles = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in rows[0].children)
        aligns = [{"center": 0.5, "right": 1.0}.get(style, 0.0) for style in styles]
        table = BookTable([], aligns)
        for row in rows:
            cells = [cell.children[0].content for cell in row.children]
            extra = " ".join(_cells(self.lines[row.map[0]])[len(cells) :]) if row.map else ""
            if words := self.words(extra):
                hint = "add a column to the header; to print a bar, write \\|"
                self.complain("this row has more cells than its table's header", hint, origin_of(words))
                cells[-1] += f" | {extra}"
            table.rows.append([self.words(cell) for cell in cells])
        return table

    def words(self, content: str) -> Words:
        for picture in PICTURE.finditer(content):
            hint = "give it a paragraph of its own, or use an [icon]"
            self.complain(
                "a picture cannot stand in a heading or a table", hint, self.templates.places[int(picture[1])]
            )
        content = PICTURE.sub(r"![\4](\2)", ANCHOR.sub("", content))
        phrases: list[Phrase] = []
        for index, part in enumerate(TOKEN.split(re.sub(r"[ \t\n]+", " ", content).strip(" "))):
            if part:
                phrase = self.templates.phrases[int(part)] if index % 2 else Phrase((Span(part),))
                phrases.append(
                    _extended(phrases.pop(), phrase) if phrases and _ends_inside_link(phrases[-1]) else phrase
                )
        return tuple(phrases)


def _ends_inside_link(phrase: Phrase) -> bool:
    """Tell whether a phrase ends inside a link's target, which a placeholder then completes."""
    return phrase.plain.rfind(REFERENCE_START) > phrase.plain.rfind(REFERENCE_END)


def _extended(phrase: Phrase, more: Phrase) -> Phrase:
    *spans, last = phrase.spans
    return phrase._replace(
        spans=(*spans, last._replace(text=last.text + more.plain)), faults=phrase.faults + more.faults
    )
