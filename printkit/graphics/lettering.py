"""Turns laid-out text into display items. Pieces, sheet headers and documents all set their text here."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import cast

from printkit.geometry import Point, rotation, translation
from printkit.graphics.display_list import BLACK, Colour, Drawing, Group, Item, Letters, Stamp, Stroke
from printkit.graphics.text_decoration import Decoration, decorated
from printkit.text.faces import FontFace
from printkit.text.layout import Line, TextBlock
from printkit.text.line_breaks import ICON_HEIGHT, Part, Run, TextStyle
from printkit.text.shaping import Font, Glyph, Word
from printkit.wording.markup import Span

# A text style's paint holds its fill, its stroke, whether the stroke goes under the fill, and any decoration.
Paint = tuple[Colour | None, Stroke | None, bool, *tuple[Decoration, ...]]
IconFinder = Callable[[str, Colour], Drawing]
# Word processors and spreadsheets have line ends of their own.
_SPACING = str.maketrans({"\t": " ", "\r": None} | dict.fromkeys("\v\f\x85\u2028\u2029", "\n"))
# Cards of one template repeat the same few places, which then share their memory.
_rounded = lru_cache(maxsize=8192, typed=True)(partial(round, ndigits=4))
_cached_translation = lru_cache(maxsize=8192, typed=True)(translation)

_NO_STYLE = TextStyle(Font(), 0, None)


def runs_of(spans: Iterable[Span], style: TextStyle, icon: IconFinder) -> Iterator[Run]:
    for span in spans:
        styled = style
        if span.bold or span.italic:
            weight = max(style.font.weight, 700) if span.bold else style.font.weight
            styled = style._replace(
                font=style.font._replace(weight=weight, italic=span.italic != style.font.italic)
            )
        if span.kind == "icon":
            drawing = icon(span.text, cast(Paint, style.paint)[0] or BLACK)
            yield Run("", styled, drawing, drawing.width / drawing.height)
        else:
            yield Run(span.text if span.text.isprintable() else span.text.translate(_SPACING), styled)


def baseline_below_top(line: Line, leading: float, style: TextStyle) -> float:
    face = style.font.face
    return line.size * (leading + face.ascent - face.descent) / 2


def set_block(
    block: TextBlock,
    x: float,
    top: float,
    align: float,
    leading: float,
    style: TextStyle,
    justify: float = 0,
    room: float = 0,
) -> list[Item]:
    """Return the display items of a block of text.

    `align` is the share of each line that lies left of `x`. Full lines are spread to the width `justify`. If
    `room` gives the width of the text's box, a right-to-left line is aligned from the other side.
    """
    items: list[Item] = []
    scale = block.scale
    for line in block.lines:
        baseline = top + baseline_below_top(line, leading, style) * scale
        spare = justify - line.width * scale if justify and not line.last else 0
        left = x - line.width * scale * align
        if line.rtl and room and not (spare > 0 and _count_spaces(line.parts)):
            left += (room - line.width * scale) * (1 - 2 * align)
        items += set_line(
            line.parts, left if line.rtl else left + line.indent * scale, baseline, scale, spare
        )
        top += (line.size * leading + line.gap) * scale if line.gap else line.size * leading * scale
    return items


def _count_spaces(parts: Sequence[Part]) -> int:
    return sum(1 for part in parts if part.word and part.word.text == " ")


def set_line(parts: Sequence[Part], x: float, y: float, scale: float = 1, spare: float = 0) -> list[Item]:
    spaces = _count_spaces(parts) if spare > 0 else 0
    items: list[Item] = []
    # Neighbouring words are gathered into one item, for as long as their face, style and direction hold.
    words: list[Word] = []
    start, style, level = x, _NO_STYLE, 0
    for part in parts:
        look, word, _, width, direction = part
        if words and (
            spaces
            or not word
            or word.face is not words[0].face
            or direction != level
            or (look is not style and look != style)
        ):
            items += _set_words(tuple(words), start, y, style.size * scale, style)
            words = []
        if word is None:
            items.append(_set_icon(part, x, y, look.size * scale))
        elif words:
            words.append(word)
        else:
            words, start, style, level = [word], x, look, direction
        x += width * scale
        if spaces and word and word.text == " ":
            x += spare / spaces
    if words:
        items += _set_words(tuple(words), start, y, style.size * scale, style)
    return items


def _set_icon(part: Part, x: float, baseline: float, size: float) -> Stamp:
    """Place an inline icon centred on the height of the capitals, as a digit is."""
    height = ICON_HEIGHT * size
    top = baseline - (part.look.font.face.cap_height * size + height) / 2
    return Stamp(part.icon, _cached_translation(_rounded(x), _rounded(top), height / part.icon.height))


def _set_words(words: tuple[Word, ...], x: float, y: float, size: float, style: TextStyle) -> list[Item]:
    fill, stroke, stroke_first, *decoration = cast(Paint, style.paint)
    letters = Letters(words, _rounded(x), _rounded(y), size, fill, stroke)
    layers = [letters] if fill or stroke else []
    if fill and stroke and stroke_first:
        layers = [letters._replace(fill=None), letters._replace(stroke=None)]
    return decorated(layers, size / style.size, *decoration) if decoration else [*layers]


class Track:
    """A track is a path that text follows."""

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
        """Set text along the track. Each letter has its middle on the track, and leans as the track does."""
        items: list[Item] = []
        for part in parts:
            for letter in _single_letters(part):
                width = letter.width * scale
                middle, reach = start + width / 2, max(width / 4, 0.01)
                (x1, y1), (x2, y2) = self.at(middle - reach), self.at(middle + reach)
                turn = rotation(math.degrees(math.atan2(y2 - y1, x2 - x1)), *self.at(middle))
                items.append(Group(tuple(set_line([letter], -width / 2, drop, scale)), turn))
                start += width
        return items


def _single_letters(part: Part) -> Iterator[Part]:
    if part.word is None:
        yield part
        return
    for cluster in part.word.clusters():
        letter = _cluster_as_word(part.word.face, cluster, part.word.rtl, part.word.features)
        yield part._replace(word=letter, width=letter.width * part.look.size)


@lru_cache(maxsize=2048)
def _cluster_as_word(face: FontFace, glyphs: tuple[Glyph, ...], rtl: bool, features: str) -> Word:
    return Word(face, glyphs[0].text, glyphs, sum(glyph.advance for glyph in glyphs), "", rtl, features)
