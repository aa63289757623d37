"""Converts Markdown's inline syntax to the markup that game texts use."""

import posixpath
import re
from collections.abc import Container, Mapping
from typing import NamedTuple, Self

from printkit.template.compile_svg import MASK
from printkit.template.markers import REFERENCE_END, REFERENCE_START
from printkit.wording import markup

# The groups are a reference's kind (# for a heading, ^ for a footnote) and its name.
REFERENCE = re.compile(f"{REFERENCE_START}([#^])(.*?){REFERENCE_END}")
HARD_BREAK = "\u2028"

_WORDS = r"(?:[^\[\]]|\[[^\[\]]*\])"
_TITLE = r"""(?:\s+"[^"]*"|\s+'[^']*')?"""
# An icon may be followed by a bracket, so a target must look like one.
_TARGET = r"(?=#|[a-z]+:|[^()\s]*\.[A-Za-z]{2})(?:[^()\s<>]|\([^()\s]*\))+"
IMAGE = re.compile(
    rf"""(?<!\\)!\[(?P<caption>{_WORDS}*)\]\(\s*<?(?P<target>(?:[^()"<>]|\([^()]*\))*?)>?"""
    r"""(?:\s*"(?P<width>[^"]*)"|\s+'(?P<quoted>[^']*)')?\s*\)"""
)
# A sentence may start with an icon and a colon, so a definition's target must look like one too.
_DEFINED = r"(?:#|\w+://|data:|mailto:|piece:)[^\s<>]+|{name}+\.(?i:png|jpe?g|svg|gif|webp|md|markdown)(?:#[^\s<>]+)?"
DEFINITION = re.compile(
    r" *\[(?P<label>[^\[\]^]+)\]: *"
    rf"(?:<(?P<bracketed>{_DEFINED.format(name='[^<>]')})>|(?P<bare>{_DEFINED.format(name='[^ <>]')}))"
    rf"(?P<title>{_TITLE}) *"
)
# This is a picture by reference. With one word as its caption, it could be a ! before two icons.
UNDEFINED_IMAGE = re.compile(r"(?<![\\`])!\[(?:[^\[\] ]*+ [^\[\]]*+)?\]\[([^\[\]]+)\]")
_LINK = re.compile(rf"(?<!\\)\[({_WORDS}+)\]\(\s*<?({_TARGET})>?{_TITLE}\s*\)")
_NAMED_LINK = re.compile(rf"(?<!\\)(!?)\[({_WORDS}*)\](?:\[([^\[\]]*)\])?(?!\()")
_FOOTNOTE = re.compile(r" ?(?<!\\)\[\^([^\]\s]+)\]")
_SPELLING = re.compile(
    rf"\\.|{markup.BRACES}|\w+://[^\s<>]*[^\s<>_]"
    r"|(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|<(?P<address>\w+://[^\s<>]+|[\w.+-]+@[\w.-]+)>"
    rf"|(?P<break> ?(?:{HARD_BREAK}|<(?i:br) ?/?>) ?)"
    r"|(?<!\w)(?P<lines>_{1,3})(?=[^\s_])"
    rf"(?P<stressed>(?:{markup.BRACES}|[^{{])+?)(?<=[^\s_\\])(?P=lines)(?!\w)"
)


class Definition(NamedTuple):
    """A definition gives the target of the links and pictures that name its label."""

    target: str
    title: str  # The title keeps its quotes and the space before them.

    @classmethod
    def of(cls, line: re.Match[str]) -> Self:
        return cls(line["bracketed"] or line["bare"], line["title"])


def label_of(typed: str) -> str:
    return " ".join(typed.casefold().split())


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown", ".txt"))


def slug(heading: str) -> str:
    words = _FOOTNOTE.sub("", _LINK.sub(r"\1", MASK.sub("", heading)))
    return "-".join(re.sub(rf"{markup.BRACES}|\[[^\[\]]*\]|[^\w\s-]", "", words).casefold().split())


def with_definitions(text: str, definitions: Mapping[str, Definition]) -> str:
    """Turn each [words][label] into an inline link, and each ![words][label] into an inline picture."""

    def inline(link: re.Match[str]) -> str:
        is_picture, words, label = link.groups()
        defined = definitions.get(label_of(label or words))
        if defined and is_picture:
            return f"![{words}](<{defined.target}>{defined.title})"
        return f"[{words}]({defined.target})" if defined and words else link[0]

    return _NAMED_LINK.sub(inline, text)


def as_markup(text: str, arguments: Container[str]) -> str:
    """Respell Markdown as game markup. `arguments` names the placeholders that stand for {{ values }}."""

    def literal(part: re.Match[str]) -> str:
        return part[0] if part[1] in arguments else markup.escape(part[0])

    def respelled(match: re.Match[str]) -> str:
        if match["code"]:
            return "*" + re.sub(r"\{([\w.]+)\}|.", literal, match["code"].strip()) + "*"
        if match["lines"]:
            stars = "*" * len(match["lines"])
            return stars + as_markup(match["stressed"], arguments) + stars
        return "\n" if match["break"] else match["address"] or match[0]

    return _SPELLING.sub(respelled, text)


def with_references(text: str) -> str:
    """Rewrite the links and footnotes of a translated message. On paper, a link must say where it leads."""

    def link(match: re.Match[str]) -> str:
        words, target = match.groups()
        file, _, heading = target.partition("#")
        if not file or (is_markdown(file) and ":" not in file):
            return f"{words}{REFERENCE_START}#{heading or posixpath.basename(file)}{REFERENCE_END}"
        target = target.removeprefix("mailto:")
        return words if words == target else f"{words} ({target})"

    return _FOOTNOTE.sub(f"{REFERENCE_START}^\\1{REFERENCE_END}", _LINK.sub(link, text))
