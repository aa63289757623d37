"""What a rulebook says, as blocks whose words are filled and translated."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from printkit.draw.markdown_source import ANCHOR, DELIMITER_ROW, LABEL, PICTURE, block_parser
from printkit.draw.templates import TOKEN, Phrase, Templates
from printkit.findings import Fault, Origin, Report, suggest
from printkit.game import markup
from printkit.game.markup import Span
from printkit.game.values import Text

ASIDES = ("example", "ruling", "note", "tip", "important", "warning")
Words = tuple[Phrase, ...]


class Heading(NamedTuple):
    level: int  # from 1
    words: Words
    anchor: str


class Paragraph(NamedTuple):
    words: Words
    callout: str = ""


class Listing(NamedTuple):
    items: list[list["Node"]]
    start: int | None  # None for bullets


class Aside(NamedTuple):
    kind: str
    nodes: list["Node"]


class Table(NamedTuple):
    rows: list[list[Words]]  # the header first
    aligns: list[float]


class Picture(NamedTuple):
    target: str
    width: str
    caption: Words
    origin: Origin


class Figure(NamedTuple):
    pictures: list[Picture]


class PageBreak(NamedTuple):
    pass


Node = Heading | Paragraph | Listing | Aside | Table | Figure | PageBreak


def words_of(text: Text) -> Words:
    return (Phrase(markup.parse(text), text.origin, text.path, text.faults),)


def origin_of(words: Words) -> Origin | None:
    """Where the sentence is written, rather than a value that it prints."""
    return next(
        (each.origin for each in sorted(words, key=lambda each: bool(each.path)) if each.origin), None
    )


def read_chapters(files: Sequence[Text], templates: Templates, report: Report) -> list[Node]:
    nodes: list[Node] = []
    for file in files:
        try:
            tokens = block_parser().parse(_with_even_tables(templates.text_of(file, {})))
            nodes += _Reader(templates, report, file.origin).nodes(SyntaxTreeNode(tokens))
        except Fault as fault:
            report.add(fault.finding(file.origin))
    return nodes


def _with_even_tables(text: str) -> str:
    """A loop may give a table any number of columns, so its last alignment serves for the rest."""
    lines = text.split("\n")
    for index, line in enumerate(lines[1:], 1):
        if "|" in lines[index - 1] and DELIMITER_ROW.fullmatch(line) and "--" in line:
            given, columns = (
                re.findall(":?-+:?", line),
                lines[index - 1].strip(" \t>").strip("|").count("|") + 1,
            )
            indent = line[: len(line) - len(line.lstrip(" \t>"))]
            lines[index] = f"{indent}|{'|'.join((given + given[-1:] * columns)[:columns])}|"
    return "\n".join(lines)


class _Reader(NamedTuple):
    templates: Templates
    report: Report
    origin: Origin | None

    def nodes(self, parent: SyntaxTreeNode) -> Iterator[Node]:
        for node in parent.children:
            if node.type == "heading":
                content = node.children[0].content
                anchor = ANCHOR.search(content)
                yield Heading(
                    int(node.tag[1]), self.words(ANCHOR.sub("", content)), anchor[1] if anchor else ""
                )
            elif node.type == "paragraph":
                yield from self.paragraph(node.children[0].content)
            elif node.type in ("bullet_list", "ordered_list"):
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Listing([list(self.nodes(item)) for item in node.children], start)
            elif node.type == "blockquote":
                yield self.aside(node)
            elif node.type == "table":
                yield self.table([row for part in node.children for row in part.children])
            elif node.type == "hr":
                yield PageBreak()
            else:
                yield Paragraph((Phrase((Span(node.content.rstrip()),), self.origin, "fence"),))

    def paragraph(self, content: str) -> Iterator[Node]:
        label = LABEL.match(content)
        pictures = [
            Picture(
                html.unescape(target).strip(), width, self.words(caption), self.templates.places[int(place)]
            )
            for place, target, width, caption in PICTURE.findall(content)
        ]
        if words := self.words(PICTURE.sub("", content[label.end() if label else 0 :])):
            if content.startswith("|"):
                hint = (
                    "start the table with a header and a line such as |---|---|, and leave no blank line "
                    "in it"
                )
                self.report.error(
                    "markdown", "this row belongs to no table", hint, origin_of(words) or self.origin
                )
            yield Paragraph(words, label["callout"] or "" if label else "")
        if pictures:
            yield Figure(pictures)

    def aside(self, node: SyntaxTreeNode) -> Aside:
        first = next((each.content for each in node.walk() if each.type == "inline"), "")
        label, nodes = LABEL.match(first), list(self.nodes(node))
        kind = (label["aside"] or "").lower() if label else ""
        if kind and kind not in ASIDES:
            origins = (origin_of(each.words) for each in nodes if isinstance(each, Paragraph))
            message = f"there is no kind of aside '{kind}'"
            self.report.error("markdown", message, suggest(kind, ASIDES), next(origins, self.origin))
            kind = ""
        return Aside(kind, nodes)

    def table(self, rows: list[SyntaxTreeNode]) -> Table:
        styles = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in rows[0].children)
        aligns = [{"center": 0.5, "right": 1.0}.get(style, 0.0) for style in styles]
        return Table(
            [[self.words(cell.children[0].content) for cell in row.children] for row in rows], aligns
        )

    def words(self, content: str) -> Words:
        parts = enumerate(TOKEN.split(re.sub(r"[ \t\n]+", " ", content).strip(" ")))
        return tuple(
            self.templates.phrases[int(part)] if index % 2 else Phrase((Span(part),))
            for index, part in parts
            if part
        )
