"""Right-to-left text: the level of each character, and the order in which a line is drawn.

Levels are Unicode's (UAX 9): an odd one runs right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

ICON = "\ufffc"
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = frozenset("ar arz ckb dv fa he ks ps sd syr ug ur yi".split())
# Left to Unicode's rules, +2 would read 2+, and 2-4 would read 4-2.
_FIGURE = re.compile(r"(?:[+−±×÷]|(?<!\w)[-–])?[0-9]+(?:[-–−+×÷/\xa0\u202f][0-9]+)*[%+×]?")
_COUNTED_ICONS = re.compile(rf"(?<=\d)\s?{ICON}+")


class BidiParagraph(NamedTuple):
    rtl: bool
    levels: tuple[int, ...]  # one for each character


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_rtl(language: str) -> bool:
    return re.split("[-_]", language)[0].lower() in _LANGUAGES


@lru_cache(maxsize=2048)
def paragraph(text: str, language: str, forced: bool = False) -> BidiParagraph:
    """It runs the way of its first letter; in a right-to-left language, any such letter decides."""
    if not forced and not has_rtl(text):
        return BidiParagraph(False, (0,) * len(text))
    from bidi import get_display

    rtl = forced or is_rtl(language) or _first_letter(text) == "\u200f"
    plain = _FIGURE.sub(lambda figure: "0" * len(figure[0]), text)
    # An icon runs the way of the words before its figure, so the two are never parted.
    plain = _COUNTED_ICONS.sub(
        lambda icons: icons[0].replace(ICON, _first_letter(text[icons.start() :: -1]) or ICON), plain
    )
    # The library gives its levels only in this report, one for each byte.
    report = str(get_display(plain, base_dir="R" if rtl else "L", debug=True))
    listed = report[report.rindex("\n    levels: [") : report.rindex("\n    paragraphs: [")]
    by_byte = zip(plain.encode(), re.findall(r"\d+", listed), strict=True)
    return BidiParagraph(rtl, tuple(int(level) for byte, level in by_byte if byte & 0xC0 != 0x80))


def _first_letter(text: str) -> str:
    """The mark that has the direction of the first letter, if there is one."""
    marks = {"L": "\u200e", "R": "\u200f", "AL": "\u200f"}
    return next((marks[kind] for kind in map(unicodedata.bidirectional, text) if kind in marks), "")


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        stretches = groupby([(levels[index] >= least, index) for index in order], lambda each: each[0])
        order = [index for turned, each in stretches for _, index in list(each)[:: -1 if turned else 1]]
    return order
