"""Rewrites a Markdown file into the source that Jinja runs, as `compile_svg` does for an SVG template.

Each paragraph, heading and table cell becomes one translatable message, and no line moves. What Jinja then
gives is Markdown whose words are all tokens, so no data is ever read as Markdown.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from printkit.codes import Code
from printkit.findings import Fault, Origin
from printkit.template.compile_svg import JINJA, MASK, Message, Rewriter
from printkit.template.markdown_inline import (
    DEFINITION,
    HARD_BREAK,
    IMAGE,
    UNDEFINED_IMAGE,
    Definition,
    as_markup,
    label_of,
    slug,
    with_definitions,
)
from printkit.template.markdown_jinja import check_blocks, encloses, shielded, untrimmed
from printkit.template.markers import (
    ANCHOR_EDGE,
    INNER_LINE_END,
    PICTURE_END,
    PICTURE_SEPARATOR,
    PICTURE_START,
    TAG_END,
    TAG_START,
)
from printkit.wording.markup import BRACES
from printkit.wording.text import Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

RULEBOOK_CONTEXT = "rulebook"
# The groups are a picture's place, target, width and caption.
PICTURE = re.compile(
    PICTURE_START + PICTURE_SEPARATOR.join((r"(\d+)", "(.*?)", "(.*?)", "(.*?)")) + PICTURE_END, re.DOTALL
)
# An anchor holds the place of a label, or a heading's name, which starts with # if the author gave it.
ANCHOR = re.compile(f"{ANCHOR_EDGE}(.*?){ANCHOR_EDGE}")
# A heading that is marked with this, in braces, has it as a second anchor.
BACK_PAGE = ".back-page"

# A label gives the kind of an aside, or the name of a call-out.
LABEL = re.compile(r"\[!(?P<aside>\w+)\]\s*|@(?P<callout>[\w-]+)\s+")
DELIMITER_ROW = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|)+\s*(:?-+:?\s*)?|[\s>]*\|\s*:?-+:?\s*")
_CELL = re.compile(rf"(?:{BRACES}|\\.|[^|])+")
_BLOCK_START = re.compile(r"[ \t]*(?:[-*+] |\d+[.)] |#+ |[>|])")
_LEADING_TAGS = re.compile(f"(?:[ \t]*{TAG_START}\\d+{INNER_LINE_END}*{TAG_END})+")
# Jinja counts this line end, but does not print it.
_UNPRINTED = "{{ ''\n }}"


@cache
def block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # People indent for Jinja's sake, and HTML is text like any other.
    return MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "reference", "inline"])


def margin_of(line: str) -> str:
    """Return the indentation and the > signs that put a line inside a list or an aside."""
    return line[: len(line) - len(line.lstrip(" \t>"))]


class MarkdownRewriter(Rewriter):
    def __init__(
        self,
        text: str,
        file: str,
        place: Callable[[Origin], int],
        message: Callable[[Message], int],
        hold: Callable[[str], int],
    ) -> None:
        def add_message(markdown: Message) -> int:
            return message(_as_markup(markdown))

        super().__init__(shielded(text, file, place, hold), file, place, add_message)
        self._targets: dict[str, Definition] = {}

    def rewritten(self) -> str:
        self._blank_tags()
        check_blocks(self.text, self.file)
        masked = JINJA.sub(lambda tag: self._mask_tag(tag).replace("\n", INNER_LINE_END), self.text)
        leads, joined, tails = zip(*map(self._split_enclosing_tags, masked.split("\n")), strict=True)
        line_numbers = list(
            accumulate((line.count(INNER_LINE_END) + 1 for line in masked.split("\n")), initial=1)
        )
        lines = [_with_line_ends(line) for line in joined]
        silent = {index for index, line in enumerate(joined) if self._is_silent(line)}
        rows, delimiters = self._table_lines(lines, silent)
        out = [self._unmask(line, "_attribute") + "\n" for line in lines]
        for index, line in enumerate(lines):
            if index in silent:  # A table or a paragraph runs on past a silent line.
                out[index] = self._statements(line) + _UNPRINTED
            elif index in rows - delimiters:
                out[index] = "".join(self._rewrite_row(line, line_numbers[index])) + "\n"
        apart = silent | rows
        structure = (margin_of(line) if index in apart else line for index, line in enumerate(joined))
        for before, token in pairwise(block_parser().parse("\n".join(structure))):
            if token.type == "inline" and token.map and token.content:
                first, end = token.map
                start = joined[first].rfind(token.content.partition("\n")[0].strip())
                words = self._rewrite_inline(
                    token.content, line_numbers[first], before.type == "heading_open"
                )
                out[first:end] = [f"{joined[first][:start]}{words}\n", *[""] * (end - first - 1)]
        return "".join(part for parts in zip(leads, out, tails, strict=True) for part in parts)

    def _tags_in(self, line: str) -> list[str]:
        return [self.tags[int(mask[1])] for mask in MASK.finditer(line)]

    def _statements(self, line: str) -> str:
        """Return only the tags of a line, and the line ends inside its comments."""
        return "".join(map(untrimmed, self._tags_in(line))) + _UNPRINTED * MASK.sub("", line).count("\n")

    def _split_enclosing_tags(self, line: str) -> tuple[str, str, str]:
        """Split a line into its leading statements, its Markdown, and its closing statement.

        In `{% if x %}- item{% endif %}`, the tags enclose the whole line, including its line end.
        """
        lead = _LEADING_TAGS.match(line)
        if not (lead and self._is_silent(lead[0]) and _BLOCK_START.match(line, lead.end())):
            return "", line, ""
        before, rest = self._statements(_with_line_ends(lead[0])), line[lead.end() :]
        rest = rest if rest.startswith((" ", "\t")) else margin_of(line) + rest
        body, start, last = rest.rstrip().rpartition(TAG_START)
        is_whole = last.endswith(TAG_END) and (body.rstrip().endswith("|") or body.lstrip()[:1] != "|")
        if is_whole and encloses(self._tags_in(_with_line_ends(line))):
            return before, body, self._statements(_with_line_ends(start + last))
        return before, rest, ""

    def _is_silent(self, joined: str) -> bool:
        """Return whether a line prints nothing: it holds only statements and comments, or defines a link.

        The target of a link that the line defines is recorded.
        """
        if link := DEFINITION.fullmatch(joined):
            self._targets.setdefault(label_of(link["label"]), Definition.of(link))
            return True
        line = _with_line_ends(joined)
        return (
            joined != margin_of(joined)
            and not MASK.sub("", line).strip(" \t\n>")
            and all(tag.startswith("{%") for tag in self._tags_in(line))
        )

    def _table_lines(self, lines: Sequence[str], silent: set[int]) -> tuple[set[int], set[int]]:
        """Return the indices of all the lines of tables, and of those lines that underline a header."""
        rows, delimiters = set(), set()
        above, in_body = None, False
        for index, line in enumerate(lines):
            if index in silent:
                continue
            bare = MASK.sub("", line)
            # A value alone may be a macro that gives rows.
            has_cells = "|" in _CELL.sub("", bare) or (in_body and bool(MASK.fullmatch(line.strip(" \t>"))))
            # In a table's body, | - | - | is a row like any other.
            if above is not None and DELIMITER_ROW.fullmatch(bare) and ("--" in bare or not in_body):
                rows |= {above, index}
                delimiters.add(index)
                in_body = True
            elif has_cells and (in_body or line.lstrip(" \t>").startswith("|")):
                rows.add(index)
            above, in_body = index if has_cells else None, in_body and has_cells
        return rows, delimiters

    def _rewrite_row(self, line: str, line_number: int) -> Iterator[str]:
        position = len(margin_of(line))
        yield line[:position]
        for cell in _CELL.finditer(line, position):
            yield line[position : cell.start()] + "".join(self._rewrite_with_pictures(cell[0], line_number))
            position = cell.end()
        yield line[position:]

    def _rewrite_inline(self, content: str, line: int, is_heading: bool) -> str:
        content = _with_line_ends(re.sub(r"(?:\\|  +)\n", f"{HARD_BREAK}\n", content))
        start = ""
        if is_heading:
            content, closes = re.subn(rf"\s*\{{{re.escape(BACK_PAGE)}\}}", "", content)
            named = re.search(r"\s*\{#((?:[^\s{}]|\{[\w.]+\})+)\}$", content)
            name = "#" + self._rewrite_attribute(named[1]) if named else slug(content)
            start = f"{ANCHOR_EDGE}{name}{ANCHOR_EDGE}" + f"{ANCHOR_EDGE}{BACK_PAGE}{ANCHOR_EDGE}" * closes
            content = content[: named.start()] if named else content
        elif label := LABEL.match(content):
            place = self.place(Origin(self.file, line))
            start, content = f"{label[0]}{ANCHOR_EDGE}{place}{ANCHOR_EDGE}", content[label.end() :]
        words = start + "".join(self._rewrite_with_pictures(content, line + start.count("\n")))
        if not any(tag.startswith("{%") for tag in self._tags_in(content)):
            return words
        # A line that a condition leaves empty must not end the paragraph.
        return re.sub(
            f"({JINJA.pattern})|\n", lambda match: match[1] or f" {_UNPRINTED}", words, flags=re.DOTALL
        )

    def _rewrite_with_pictures(self, content: str, line: int) -> Iterator[str]:
        content, position = with_definitions(content, self._targets), 0
        if lost := UNDEFINED_IMAGE.search(content):
            hint = f"add a line such as '[{lost[1]}]: picture.png', or write ![words](picture.png)"
            origin = Origin(self.file, line + content.count("\n", 0, lost.start()))
            raise Fault(Code.PICTURE, f"no line says which picture '{lost[1]}' is", hint, origin)
        for image in (*IMAGE.finditer(content), None):
            words = content[position : image.start() if image else None]
            yield self._rewrite_content(words, line + content.count("\n", 0, position), False)
            if image:
                at = line + content.count("\n", 0, image.start())
                target, width = image["target"], image["width"] or image["quoted"] or ""
                caption = self._rewrite_content(image["caption"], at, False)
                parts = (self._rewrite_attribute(target), self._rewrite_attribute(width), caption)
                place = self.place(Origin(self.file, at))
                yield PICTURE_START + PICTURE_SEPARATOR.join((str(place), *parts)) + PICTURE_END
                position = image.end()

    def _rewrite_attribute(self, name: str) -> str:
        return self._unmask(re.sub(r"\{([\w.]+)\}", r"{{ \1|_attribute }}", name), "_attribute")

    def _rewrite_stretch(self, text: str, line: int, spaced: bool) -> str:
        # In Markdown an entity needs its semicolon.
        return super()._rewrite_stretch(re.sub(r"&(?!#?\w+;)", "&amp;", text), line, spaced)

    def _rewrite_values(self, text: str, line: int) -> str:
        """Rewrite values, each with its own place, so that a faulty value spoils only itself."""

        def restore(mask: re.Match[str]) -> str:
            place = self.place(Origin(self.file, line + text.count("\n", 0, mask.start())))
            return self._unmask(mask[0], f"_print_in_book({place})")

        return MASK.sub(restore, text)


def _with_line_ends(joined: str) -> str:
    return joined.replace(INNER_LINE_END, "\n")


def _as_markup(message: Message) -> Message:
    origin = message.text.origin
    text = Text(as_markup(message.text, message.arguments), origin and origin._replace(column=1))
    return Message(text, message.arguments, RULEBOOK_CONTEXT)
