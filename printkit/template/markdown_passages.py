"""Divides a chapter's source into passages, and knows which of its Jinja statements belong together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.game.amendments import Line
from printkit.template.compile_svg import JINJA
from printkit.template.markdown_inline import DEFINITION, slug
from printkit.template.markdown_jinja import FRONT_MATTER

HEADING = re.compile(r" *(#{1,6}) +(?=\S)")
GIVEN_NAME = re.compile(r"\{#((?:[^\s{}]|\{[\w.]+\})+)\}")
ITEM = re.compile(r"( *)(?:[-*+]|\d+[.)]) +")
# What is never closed runs to the end, or else each such opening would be searched that far.
_NO_PROSE = re.compile(
    rf"^ *(?P<fence>```|~~~).*?(?:^ *(?P=fence)|\Z)|\{{#\s.*?(?:#\}}|\Z)|{JINJA.pattern}|(?<![\\`])<!--.*",
    re.MULTILINE | re.DOTALL,
)
_KEYWORD = re.compile(r"\{%[-+]?\s*(\w*)")
_OPENING = ("if", "for", "macro", "call", "with", "block", "raw")


class Tag(NamedTuple):
    word: str
    text: str
    lines: range


@dataclass(eq=False)
class Statement:
    """A statement is one tag, or all the tags of a block, from its `if` to its `endif`."""

    tags: list[Tag]
    inside: tuple["Statement", ...] = field(repr=False)

    @property
    def word(self) -> str:
        return self.tags[0].word

    @property
    def lines(self) -> range:
        return range(self.tags[0].lines.start, self.tags[-1].lines.stop)


class Passage(NamedTuple):
    kind: str  # The kind is "heading", "paragraph", "item", "aside", "table", "row" or "break".
    lines: range
    level: int = 0  # Only a heading has a level.


def holds(outer: range, inner: range) -> bool:
    return outer.start <= inner.start and inner.stop <= outer.stop


class Chapter:
    """A chapter is one Markdown file of the rulebook, before Jinja has run it."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = tuple(lines)
        self.text = "\n".join(line.text for line in lines)
        self.statements: list[Statement] = []
        self._prose = self._read_statements()
        self.passages = list(self._passages())

    def source(self, lines: range) -> str:
        return "\n".join(line.text for line in self.lines[lines.start : lines.stop])

    def title(self, heading: Passage) -> str:
        line = self._line_without_tags(heading.lines.start)
        return GIVEN_NAME.sub("", line).replace("{.back-page}", "").strip(" #")

    def name(self, heading: Passage) -> str:
        """Return the name by which links lead to a heading."""
        given = GIVEN_NAME.search(self.lines[heading.lines.start].text)
        return given[1] if given else slug(self.title(heading))

    def _line_without_tags(self, index: int) -> str:
        return JINJA.sub(lambda tag: tag[0] * tag[0].startswith("{{"), self.lines[index].text)

    def headings_over(self, passage: Passage) -> list[Passage]:
        """Return the headings of the sections that hold a passage, the outermost first."""
        over: list[Passage] = []
        for other in self.passages:
            if other.lines.start > passage.lines.start:
                break
            if other.level:
                over = [*(heading for heading in over if heading.level < other.level), other]
        return [heading for heading in over if heading != passage]

    def extent(self, passage: Passage) -> range:
        """Return a passage's lines, or a heading's whole section, with the tags that end what it begins."""
        stop = passage.lines.stop
        for other in self.passages[self.passages.index(passage) + 1 :] if passage.level else ():
            if 0 < other.level <= passage.level:
                break
            # A page break at the end belongs to the next heading.
            stop = stop if other.kind == "break" else other.lines.stop
        own = range(passage.lines.start, stop)
        around = self._with_silent_lines(own)
        begun = [
            statement.lines
            for statement in self.statements
            if holds(around, statement.lines) and any(tag.lines.start in own for tag in statement.tags)
        ]
        return _spanning([own, *begun])

    def with_own_blocks(self, lines: range) -> range:
        """Widen some lines by the loops and conditions that hold nothing else."""
        around = self._with_silent_lines(lines)
        blocks = (statement.lines for statement in self.statements if statement.word in ("if", "for"))
        return _spanning(
            [lines, *(block for block in blocks if holds(around, block) and holds(block, lines))]
        )

    def _with_silent_lines(self, lines: range) -> range:
        start, stop = lines.start, lines.stop
        while start and not self._prose[start - 1].strip():
            start -= 1
        while stop < len(self.lines) and not self._prose[stop].strip():
            stop += 1
        return range(start, stop)

    def _read_statements(self) -> list[str]:
        """Gather the statements, and return the lines with nothing left in them that could mislead."""
        opened: list[Statement] = []
        position = line = 0

        def masked(found: re.Match[str]) -> str:
            nonlocal position, line
            position, line = found.start(), line + found.string.count("\n", position, found.start())
            parts = found[0].split("\n")
            if keyword := _KEYWORD.match(found[0]):
                tag = Tag(word := keyword[1], found[0], range(line, line + len(parts)))
                if opened and (word in ("else", "elif") or word.startswith("end")):
                    (opened.pop() if word.startswith("end") else opened[-1]).tags.append(tag)
                else:
                    self.statements.append(Statement([tag], tuple(opened)))
                    if word in _OPENING or (word == "set" and "=" not in tag.text):
                        opened.append(self.statements[-1])
            prints = found["fence"] or found[0].startswith("{{")
            return "\n".join("x" if prints else "" for _ in parts)

        text = FRONT_MATTER.sub(lambda front: "\n" * front[0].count("\n"), self.text)
        lines = _NO_PROSE.sub(masked, text).split("\n")
        return ["" if DEFINITION.fullmatch(line) else line for line in lines]

    def _passages(self) -> Iterator[Passage]:
        last: Passage | None = None
        indent = 0
        for index, prose in enumerate(self._prose):
            # A passage runs on past a line that holds only statements.
            if not prose.strip() and self.lines[index].text.strip():
                continue
            kind, item = _kind_of(prose), ITEM.match(prose)
            if last and last.kind == "paragraph" and re.fullmatch(" *(=+|--+) *", prose):
                yield Passage("heading", range(last.lines.start, index + 1), 1 if "=" in prose else 2)
                last = None
            elif last and (
                (kind == "paragraph" and last.kind not in ("heading", "break"))
                or (kind == last.kind and kind in ("aside", "table"))
                or (item and last.kind == "item" and len(item[1]) > indent)
            ):
                last = last._replace(lines=range(last.lines.start, index + 1))
            else:
                yield from [last] if last else []
                heading, indent = HEADING.match(prose), len(item[1]) if item else 0
                last = (
                    Passage(kind, range(index, index + 1), len(heading[1]) if heading else 0)
                    if kind
                    else None
                )
        yield from [last] if last else []


def _kind_of(prose: str) -> str:
    if HEADING.match(prose):
        return "heading"
    if re.fullmatch(r" *(?:[-*_] *){3,}", prose):
        return "break"
    if ITEM.match(prose):
        return "item"
    return {"": "", ">": "aside", "|": "table"}.get(prose.strip()[:1], "paragraph")


def _spanning(ranges: Sequence[range]) -> range:
    return range(min(lines.start for lines in ranges), max(lines.stop for lines in ranges))
