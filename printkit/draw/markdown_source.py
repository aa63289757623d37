"""A Markdown file, rewritten for Jinja as a template is.

Each paragraph, heading and table cell becomes one translatable message, and no line moves. What Jinja then
gives is Markdown whose words are all tokens, so no data is ever read as Markdown.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from printkit.draw.source import JINJA, MASK, Message, Rewriter
from printkit.findings import Origin
from printkit.game.values import Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

CONTEXT = "rulebook"
# Noncharacters, which no text holds, set off what is not words.
REFERENCE = re.compile("\ufdd2([#^])(.*?)\ufdd3")
PICTURE = re.compile("\ufdd4(\\d+)\ufdd5(.*?)\ufdd5(.*?)\ufdd5(.*?)\ufdd6", re.DOTALL)
ANCHOR = re.compile("\ufdd7(.*?)\ufdd7")
_INNER_LINE_END = "\ufdd8"

# The kind of an aside, or the name of a call-out.
LABEL = re.compile(r"\[!(?P<aside>\w+)\]\s*|@(?P<callout>[\w-]+)\s+")
DELIMITER_ROW = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?")
_IMAGE = re.compile(r"""!\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*([^()"]*?)\s*(?:"([^"]*)"\s*)?\)""")
_LINK = re.compile(r"(?<!\\)\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\((#[^()\s]+|\w+:[^()\s]+)\)")
_FOOTNOTE = re.compile(r" ?(?<!\\)\[\^([^\]\s]+)\]")
_CELL = re.compile(r"(?:\{[^{}]*\}|\\.|[^|])+")
_UNDERSCORES = re.compile(r"\{[^{}]*\}|(?<![\w\\])(_{1,3})(?=\S)((?:\{[^{}]*\}|[^_{])+?)(?<=\S)\1(?!\w)")


@cache
def block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # People indent for Jinja's sake, and HTML is text like any other.
    return MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "reference", "inline"])


def with_references(text: str) -> str:
    """A message's links, once it is translated. On paper, a link must say where it leads."""

    def link(match: re.Match[str]) -> str:
        words, target = match.groups()
        if target.startswith("#"):
            return f"{words}\ufdd2{target}\ufdd3"
        return words if words == target else f"{words} ({target})"

    return _FOOTNOTE.sub("\ufdd2^\\1\ufdd3", _LINK.sub(link, text))


def slug(heading: str) -> str:
    words = re.sub(r"\{[^{}]*\}|\[[^\[\]]*\]|[^\w\s-]", "", MASK.sub("", heading))
    return "-".join(words.casefold().split())


class MarkdownRewriter(Rewriter):
    def __init__(
        self, text: str, file: str, place: Callable[[Origin], int], message: Callable[[Message], int]
    ) -> None:
        super().__init__(text, file, place, lambda each: message(_as_markup(each)))

    def rewritten(self) -> str:
        self._blanked()
        masked = JINJA.sub(lambda tag: self._masked(tag).replace("\n", _INNER_LINE_END), self.text)
        joined = masked.split("\n")
        lines = [line.replace(_INNER_LINE_END, "\n") for line in joined]
        numbers = list(accumulate((line.count("\n") + 1 for line in lines), initial=1))
        silent = [self._is_silent(line, bare) for line, bare in zip(lines, joined, strict=True)]
        rows = {index for index, line in enumerate(lines) if line.lstrip(" \t>").startswith("|")}
        structure = ("" if silent[index] or index in rows else line for index, line in enumerate(joined))
        tokens = block_parser().parse("\n".join(structure))
        rows.update(*(range(*token.map) for token in tokens if token.type == "table_open" and token.map))
        out = [self._unmasked(line, "_attribute") + "\n" for line in lines]
        for index, line in enumerate(lines):
            if silent[index]:
                # Its line ends move inside a tag, so that a table or a paragraph runs on.
                ends = "\n" * MASK.sub("", f"{line}\n").count("\n")
                out[index] = self._unmasked("".join(each[0] for each in MASK.finditer(line)), "")
                out[index] += f"{{{{ ''{ends} }}}}"
            elif index in rows:
                out[index] = "".join(self._row(line, numbers[index])) + "\n"
        for before, token in pairwise(tokens):
            if token.type == "inline" and token.map and token.content and token.map[0] not in rows:
                first, end = token.map
                start = joined[first].rfind(token.content.partition("\n")[0].strip())
                words = self._words(token.content, numbers[first], before.type == "heading_open")
                out[first:end] = [f"{joined[first][:start]}{words}\n", *[""] * (end - first - 1)]
        return "".join(out)

    def _is_silent(self, line: str, joined: str) -> bool:
        """A line of statements and comments alone."""
        tags = (self.tags[int(mask[1])] for mask in MASK.finditer(line))
        return (
            bool(joined)
            and not MASK.sub("", line).strip(" \t\n")
            and joined.strip() != ""
            and all(tag.startswith("{%") for tag in tags)
        )

    def _row(self, line: str, number: int) -> Iterator[str]:
        if DELIMITER_ROW.fullmatch(MASK.sub("", line)):
            yield self._unmasked(line, "_attribute")
            return
        position = line.find("|") if line.lstrip(" \t>").startswith("|") else 0
        yield line[:position]
        for cell in _CELL.finditer(line, position):
            yield line[position : cell.start()] + self._content(cell[0], number, False)
            position = cell.end()
        yield line[position:]

    def _words(self, content: str, line: int, is_heading: bool) -> str:
        content = re.sub(r"(?:\\|  +)\n", "\u2028\n", content).replace(_INNER_LINE_END, "\n")
        out = []
        if is_heading:
            named = re.search(r"\s*\{#([\w-]+)\}$", content)
            out.append(f"\ufdd7{named[1].casefold() if named else slug(content)}\ufdd7")
            content = content[: named.start()] if named else content
        position = 0
        if label := LABEL.match(content):
            out.append(label[0])
            position = label.end()
        for image in _IMAGE.finditer(content, position):
            out.append(
                self._content(
                    content[position : image.start()], line + content.count("\n", 0, position), False
                )
            )
            at = line + content.count("\n", 0, image.start())
            target = self._unmasked(re.sub(r"\{([\w.]+)\}", r"{{ \1|_attribute }}", image[2]), "_attribute")
            parts = (target, self._unmasked(image[3] or "", "_attribute"), self._content(image[1], at, False))
            out.append("\ufdd5".join((f"\ufdd4{self.place(Origin(self.file, at))}", *parts)) + "\ufdd6")
            position = image.end()
        return "".join(
            [*out, self._content(content[position:], line + content.count("\n", 0, position), False)]
        )


def _as_markup(message: Message) -> Message:
    """Markdown's other spellings, as game texts write them."""
    text = re.sub(" ?\u2028 ?|<br ?/?>", "\n", message.text)
    text = _UNDERSCORES.sub(lambda m: f"{'*' * len(m[1])}{m[2]}{'*' * len(m[1])}" if m[1] else m[0], text)
    text = re.sub(r"`([^`]+)`", r"*\1*", text)
    origin = message.text.origin
    return Message(Text(text, origin and origin._replace(column=1)), message.arguments, CONTEXT)
