"""Handles the places where Markdown and Jinja get in each other's way."""

import re
from collections.abc import Callable, Sequence

from printkit.codes import Code
from printkit.files.reading import origin_at
from printkit.findings import Fault, Origin
from printkit.template.compile_svg import JINJA

FRONT_MATTER = re.compile(r"\A--- *\n[a-z][\w-]*:.*\n(?:(?:[\w-]+:|[ -] ).*\n)*--- *$", re.MULTILINE)
_FENCE = r"(?P<opening>^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?P<fence>```+|~~~+))[^`\n]*$"
_UNREAD = re.compile(
    rf"{_FENCE}(?:(?P<code>.*?)(?P<closing>^[ \t>]*(?P=fence)[`~]*[ \t]*$))?"
    rf"|\{{#\s(?P<remark>.*?)#\}}|{JINJA.pattern}|(?<![\\`])(?P<unclosed><!--)"
    r"|(?:(?<=\]\()|(?<=\]: )|(?<=\]\(<)|(?<=\]: <))(?P<embedded>data:image/[\w+]+;base64,[\w+/=]+)",
    re.DOTALL | re.MULTILINE,
)
# This stands for an embedded picture, and is followed by the number under which its data is held.
EMBEDDED_AT = "data:at,"
_KEYWORD = re.compile(r"\{%[-+]?\s*(\w+)")
_BLOCKS = ("if", "for", "macro", "call", "with", "block")


def shielded(text: str, file: str, place: Callable[[Origin], int], hold: Callable[[str], int]) -> str:
    """Hide fenced code from Jinja and stamp it with its place, and leave out any front matter.

    Of an embedded picture only a number is left, since every later step would read its megabytes again.
    """

    def shield(match: re.Match[str]) -> str:
        if match["remark"] is not None:
            return f"<!--{match['remark'].replace('-->', '')} -->"
        if match["embedded"]:
            return f"{EMBEDDED_AT}{hold(match[0])}"
        if not (match["fence"] or match["unclosed"]):
            return match[0]
        origin = origin_at(file, match.string, match.start(), 3)
        if match["closing"] is None:
            start, end = match["fence"] or "<!--", match["fence"] or "-->"
            raise Fault(Code.MARKDOWN, f"'{start}' is never closed", f"end it with {end}", origin)
        code = re.sub(r"[&<{|\[]", lambda char: f"&#{ord(char[0])};", match["code"])
        return f"{match['opening']}{place(origin)}{code}{match['closing']}"

    return _UNREAD.sub(shield, FRONT_MATTER.sub(lambda front: "\n" * front[0].count("\n"), text))


def _keyword(tag: str) -> str:
    return found[1] if (found := _KEYWORD.match(tag)) else ""


def check_blocks(text: str, file: str) -> None:
    """Refuse an unclosed block where it opens. Jinja would blame the end of the file, or of another block."""
    opened: list[re.Match[str]] = []
    for tag in JINJA.finditer(text):
        word = _keyword(tag[0])
        if word in _BLOCKS:
            opened.append(tag)
        elif word.startswith("end") and word[3:] != "set":
            if word[3:] not in (_keyword(opening[0]) for opening in opened):
                return  # Jinja itself reports this tag at the right place.
            if word[3:] != _keyword(opened[-1][0]):
                break
            opened.pop()
    if opened:
        word, origin = _keyword(opened[-1][0]), origin_at(file, text, opened[-1].start(), 2)
        raise Fault(
            Code.EXPRESSION, f"this '{word}' is never closed", f"end it with {{% end{word} %}}", origin
        )


def encloses(tags: Sequence[str]) -> bool:
    """Return whether the first tag is a loop or a condition that the last tag ends, with no other branch."""
    words, depth = [_keyword(tag) for tag in tags], 0
    for word in words[:-1]:
        depth += (word in ("if", "for")) - (word in ("endif", "endfor"))
        if depth < 1 or (depth == 1 and word in ("else", "elif")):
            return False
    return depth == 1 and words[-1] == f"end{words[0]}"


def untrimmed(statement: str) -> str:
    """Remove the dashes of {%- and -%}, since Markdown needs the line ends that they would trim."""
    return re.sub(r"-%\}$", "%}", re.sub(r"^\{%-", "{%", statement))
