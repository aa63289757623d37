"""Laid-out text to display items. Pieces, sheet headers and documents all set their text here."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import cast

from printkit.geometry import Point, rotation, translation
from printkit.graphics.display_list import BLACK, Colour, Drawing, Group, Item, Letters, Stamp, Stroke
from printkit.graphics.text_decoration import Trim, trimmed
from printkit.text.faces import FontFace
from printkit.text.layout import Line, TextBlock
from printkit.text.line_breaks import ICON_HEIGHT, Part, Run, TextStyle
from printkit.text.shaping import Glyph, Word
from printkit.wording.markup import Span

# A look's paint: the fill, the stroke, whether the stroke goes under the fill, and any trim.
Paint = tuple[Colour | None, Stroke | None, bool, *tuple[Trim, ...]]
IconFinder = Callable[[str, Colour], Drawing]
# Word processors and spreadsheets have line ends of their own.
_SPACING = str.maketrans({"\t": " ", "\r": None} | dict.fromkeys("\v\f\x85\u2028\u2029", "\n"))
# Cards of one template repeat the same few places, which then share their memory.
_rounded = lru_cache(maxsize=8192, typed=True)(partial(round, ndigits=4))
_placed = lru_cache(maxsize=8192, typed=True)(translation)


def runs_of(spans: Iterable[Span], look: TextStyle, icon: IconFinder) -> Iterator[Run]:
    for span in spans:
        styled = look
        if span.bold or span.italic:
            weight = max(look.font.weight, 700) if span.bold else look.font.weight
            styled = look._replace(
                font=look.font._replace(weight=weight, italic=span.italic != look.font.italic)
            )
        if span.kind == "icon":
            drawing = icon(span.text, cast(Paint, look.paint)[0] or BLACK)
            yield Run("", styled, drawing, drawing.width / drawing.height)
        else:
            yield Run(span.text if span.text.isprintable() else span.text.translate(_SPACING), styled)


def baseline_below_top(line: Line, leading: float, look: TextStyle) -> float:
    face = look.font.face
    return line.size * (leading + face.ascent - face.descent) / 2


def set_block(
    block: TextBlock,
    x: float,
    top: float,
    align: float,
    leading: float,
    look: TextStyle,
    justify: float = 0,
    room: float = 0,
) -> list[Item]:
    """`align` is the share of each line that lies left of `x`. Full lines are spread to `justify`.

    Given the `room` of its box, a right-to-left line is aligned from the other side.
    """
    items: list[Item] = []
    scale = block.scale
    for line in block.lines:
        baseline = top + baseline_below_top(line, leading, look) * scale
        spare = justify - line.width * scale if justify and not line.last else 0
        left = x - line.width * scale * align
        if line.rtl and room and not (spare > 0 and _spaces(line.parts)):
            left += (room - line.width * scale) * (1 - 2 * align)
        items += set_line(line.parts, left, baseline, scale, spare)
        top += line.size * leading * scale
    return items


def _spaces(parts: Sequence[Part]) -> int:
    return sum(1 for part in parts if part.word and part.word.text == " ")


def set_line(parts: Sequence[Part], x: float, y: float, scale: float = 1, spare: float = 0) -> list[Item]:
    spaces = _spaces(parts) if spare > 0 else 0
    items: list[Item] = []
    words: list[Word] = []
    start = x
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        look, word, _, width, level = part
        x += width * scale
        if word is None:
            items.append(_icon(part, start, y, look.size * scale))
        else:
            words.append(word)
            if spaces:
                x += spare / spaces * (word.text == " ")
            elif (
                following
                and following.word
                and following.word.face is word.face
                and following.look == look
                and following.level == level
            ):
                continue
            items += _letters(tuple(words), start, y, look.size * scale, look)
        words, start = [], x
    return items


def _icon(part: Part, x: float, baseline: float, size: float) -> Stamp:
    """Centred on the capitals, as a figure is."""
    height = ICON_HEIGHT * size
    top = baseline - (part.look.font.face.cap_height * size + height) / 2
    return Stamp(part.icon, _placed(_rounded(x), _rounded(top), height / part.icon.height))


def _letters(words: tuple[Word, ...], x: float, y: float, size: float, look: TextStyle) -> list[Item]:
    fill, stroke, stroke_first, *trim = cast(Paint, look.paint)
    letters = Letters(words, _rounded(x), _rounded(y), size, fill, stroke)
    layers = [letters] if fill or stroke else []
    if fill and stroke and stroke_first:
        layers = [letters._replace(fill=None), letters._replace(stroke=None)]
    return trimmed(layers, size / look.size, *trim) if trim else [*layers]


class Track:
    """A path that text follows."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self.distances = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(points))]
        self.length = self.distances[-1]

    def at(self, distance: float) -> Point:
        index = min(max(bisect_right(self.distances, distance), 1), len(self.points) - 1)
        before, after = self.distances[index - 1 : index + 1]
        share = (distance - before) / (after - before) if after > before else 0
        (x1, y1), (x2, y2) = self.points[index - 1 : index + 1]
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share

    def set(self, parts: Sequence[Part], start: float, drop: float, scale: float) -> list[Item]:
        """Each letter stands on the chord between its two ends."""
        items: list[Item] = []
        for part in parts:
            for letter in _single_letters(part):
                width = letter.width * scale
                (x1, y1), (x2, y2) = self.at(start), self.at(start + max(width, 0.01))
                turn = rotation(math.degrees(math.atan2(y2 - y1, x2 - x1)), x1, y1)
                items.append(Group(tuple(set_line([letter], 0, drop, scale)), turn))
                start += width
        return items


def _single_letters(part: Part) -> Iterator[Part]:
    if part.word is None:
        yield part
        return
    for cluster in part.word.clusters():
        letter = _letter(part.word.face, cluster, part.word.rtl)
        yield part._replace(word=letter, width=letter.width * part.look.size)


@lru_cache(maxsize=2048)
def _letter(face: FontFace, glyphs: tuple[Glyph, ...], rtl: bool) -> Word:
    return Word(face, glyphs[0].text, glyphs, sum(glyph.advance for glyph in glyphs), "", rtl)
