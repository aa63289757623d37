"""Finds the direction of each character, and the order in which a line's parts are drawn.

Directions are Unicode's embedding levels (UAX 9): an odd level runs right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from printkit.wording.language_codes import base_language

ICON = "\ufffc"
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_RTL_LANGUAGES = frozenset("ar arz ckb dv fa he ks ps sd syr ug ur yi".split())
# Left to Unicode's rules, +2 would read 2+, and 2-4 would read 4-2.
_FIGURE = re.compile(r"(?:[+−±×÷]|(?<!\w)[-–])?[0-9]+(?:[-–−+×÷/\xa0\u202f][0-9]+)*[%+×]?")
_COUNTED_ICONS = re.compile(rf"(?<=\d)\s?{ICON}+")


class BidiParagraph(NamedTuple):
    rtl: bool
    levels: tuple[int, ...]  # Each character has one level.


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_rtl(language: str) -> bool:
    return base_language(language).lower() in _RTL_LANGUAGES


@lru_cache(maxsize=2048)
def paragraph(text: str, language: str, forced: bool = False) -> BidiParagraph:
    """Return a paragraph's direction and the level of each of its characters.

    A paragraph runs the way of its first letter. In a right-to-left language, a right-to-left letter anywhere
    makes it run right to left. With `forced`, it does so whatever its letters.
    """
    if not forced and not has_rtl(text):
        return BidiParagraph(False, (0,) * len(text))
    from bidi import get_display

    rtl = forced or is_rtl(language) or _direction_mark(text) == "\u200f"
    plain = _FIGURE.sub(lambda figure: "0" * len(figure[0]), text)
    # An icon runs the way of the words before its figure, so the two are never parted.
    plain = _COUNTED_ICONS.sub(
        lambda icons: icons[0].replace(ICON, _direction_mark(text[icons.start() :: -1]) or ICON), plain
    )
    # python-bidi gives its levels only in this debug report, which has one level for each byte.
    report = str(get_display(plain, base_dir="R" if rtl else "L", debug=True))
    listed = report[report.rindex("\n    levels: [") : report.rindex("\n    paragraphs: [")]
    by_byte = zip(plain.encode(), re.findall(r"\d+", listed), strict=True)
    return BidiParagraph(rtl, tuple(int(level) for byte, level in by_byte if byte & 0xC0 != 0x80))


def _direction_mark(text: str) -> str:
    """Return the direction mark (LRM or RLM) that matches the first letter, or "" if there is no letter."""
    marks = {"L": "\u200e", "R": "\u200f", "AL": "\u200f"}
    return next((marks[kind] for kind in map(unicodedata.bidirectional, text) if kind in marks), "")


def visual_order(levels: Sequence[int]) -> list[int]:
    """Return the indices of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        stretches = groupby([(levels[index] >= least, index) for index in order], lambda pair: pair[0])
        order = []
        for is_reversed, stretch in stretches:
            indices = [index for _, index in stretch]
            order += reversed(indices) if is_reversed else indices
    return order
