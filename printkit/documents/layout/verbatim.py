"""Sets text just as it is typed: no markup is read, and no character can fail."""

import re
import unicodedata
from functools import lru_cache

from printkit.documents.layout.blocks import Block
from printkit.graphics import lettering
from printkit.text.layout import Frame, lay_out
from printkit.text.line_breaks import Run, TextStyle
from printkit.text.shaping import Font, shape

_LEADING = 1.25
_UNBROKEN = re.compile(r"\S{24}(?=\S{4})")


def replace_missing_glyphs(text: str) -> str:
    """Replace each character that no font has with a stand-in, such as its code point."""
    known = Font().face.characters
    if known.issuperset(text):
        return text
    return "".join(char if char in known or _has_glyph(char) else _stand_in(char) for char in text)


def _has_glyph(character: str) -> bool:
    return character.isprintable() and not any(word.missing for word in shape(character, Font(), "und"))


def _stand_in(character: str) -> str:
    if character == "\n":
        return "\n"
    if character.isspace():
        return "\xa0" if character == "\u202f" else " "
    if character in "\u2010\u2011":
        return "-"
    return "" if unicodedata.category(character) == "Cf" else f"‹U+{ord(character):04X}›"


@lru_cache(maxsize=4096)
def verbatim(width: float, *parts: tuple[str, TextStyle], align: float = 0) -> Block:
    """Set one paragraph from parts that each have their own style."""
    runs = [Run(replace_missing_glyphs(text), style) for text, style in parts if text]
    if not runs:
        return Block()
    # With no language, no hyphen is added that the source lacks.
    block = lay_out(runs, Frame(width, leading=_LEADING), "und")
    if not block.fits:
        runs = [run._replace(text=_UNBROKEN.sub("\\g<0>\u200b", run.text)) for run in runs]
        block = lay_out(runs, Frame(width, leading=_LEADING), "und")
    return Block(
        tuple(lettering.set_block(block, width * align, 0, align, _LEADING, runs[0].look)), block.height
    )
