"""Whether a text stands out from what is under it, on the paper that it goes on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.codes import Code
from printkit.geometry import format_number, scale_of, union
from printkit.graphics.display_list import Colour, Shape
from printkit.graphics.hit_test import Mark
from printkit.legibility.paint_stack import Layer, Lettered, PaintStack, paints_at
from printkit.legibility.warnings import Background, LegibilityWarning, quoted
from printkit.papers import PAPERS, WHITE

MIN_CONTRAST = 3
# Where each letter is probed, as shares of its width and height. Most of the probes must fail.
_PROBES = ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))
# In ems: the thinnest stroke that works as a halo, and the widest line that is no background.
_HALO, _RULE = 0.02, 0.3


@lru_cache(maxsize=4096)
def _luminance(colour: Colour, paper: str) -> float:
    """As WCAG defines it. Ink only takes light away, so it multiplies with the paper's tint."""
    seen = (a * b for a, b in zip(colour[:3], Colour.from_hex(PAPERS[paper].tint)[:3], strict=True))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in seen)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _over(paint: Colour, under: Colour, opacity: float = 1) -> Colour:
    share = paint.alpha * opacity
    if share == 1:
        return paint
    return Colour(*(a * share + b * (1 - share) for a, b in zip(paint[:3], under[:3], strict=True)))


def _ratio(first: Colour, second: Colour, paper: str) -> float:
    a, b = _luminance(first, paper) + 0.05, _luminance(second, paper) + 0.05
    return max(a / b, b / a)


@lru_cache(maxsize=4096)
def _stands_out(fill: Colour | None, under: Colour | None, grounds: tuple[Background, ...]) -> bool:
    """On `under`, or on the bare ground. Whatever is translucent needs a closer look."""
    if fill is None or fill.alpha < 1 or (under and under.alpha < 1):
        return False
    return all(_ratio(fill, under or wash, paper) >= MIN_CONTRAST for paper, wash in grounds)


def _is_plainly_readable(
    lettered: Lettered, layers: Sequence[Layer], grounds: tuple[Background, ...]
) -> bool:
    """Whether it stands out from every colour that might be under it."""
    text = lettered.text
    colours: list[Colour | None] = [None]
    for item, matrix, opacity, _, box in layers:
        if not isinstance(item, Shape) or opacity < 1:
            if lettered.may_touch(box):
                return False
            continue
        if item.fill:
            colours.append(item.fill)
        if item.stroke and item.stroke.width * scale_of(matrix) > _RULE * text.smallest:
            colours.append(item.stroke.colour)
    return lettered.opacity == 1 and all(
        _stands_out(style.fill, colour, grounds) for style in text.styles for colour in colours
    )


def _backdrop(paints: Iterable[Colour], wash: Colour) -> Colour:
    showing = []
    for paint in paints:
        showing.append(paint)
        if paint.alpha == 1:
            break
    for paint in reversed(showing):
        wash = _over(paint, wash)
    return wash


class _Reading(NamedTuple):
    ratio: float
    ink: Colour
    under: Colour


def _coats(copies: Sequence[tuple[Mark, float]]) -> list[tuple[Colour, float]]:
    """The paints of one letter and their opacities: its fill, its halo, and those of its shadow."""
    coats = []
    for mark, opacity in copies:
        assert mark.letters
        fill, stroke = mark.letters.fill, mark.letters.stroke
        alone = len(copies) == 1 and not fill
        if stroke and (alone or stroke.width >= _HALO * mark.letters.size):
            coats.append((stroke.colour, opacity))
        if fill:
            coats.append((fill, opacity))
    return coats


def _reading(coats: Sequence[tuple[Colour, float]], under: Colour, paper: str) -> _Reading:
    inks = [_over(paint, under, opacity) for paint, opacity in coats] or [under]
    pairs = [(each, under) for each in inks] + [(inks[-1], each) for each in inks[:-1]]
    return max(_Reading(_ratio(*pair, paper), *pair) for pair in pairs)


def _letters(copies: Sequence[Lettered]) -> list[list[tuple[Mark, float]]]:
    """For each letter, every time that it is drawn."""
    letters: dict[tuple[int, int], list[tuple[Mark, float]]] = {}
    for copy in copies:
        # A halo that is painted first is a second glyph in the same place.
        numbers: dict[object, int] = {}
        for mark in copy.marks:
            if mark.letters:
                number = numbers.setdefault(mark.matrix, len(numbers))
                letters.setdefault((number, ord(mark.text[:1] or " ")), []).append((mark, copy.opacity))
    # A comma is so small that any speck of a picture would hide it.
    return [each for each in letters.values() if each[0][0].text.isalnum()] or list(letters.values())


def _judged(
    copies: Sequence[Lettered], layers: Sequence[Layer], ground: Background
) -> LegibilityWarning | None:
    text = copies[-1].text
    faint: list[tuple[_Reading, Mark]] = []
    for letter in _letters(copies):
        mark, coats = letter[-1][0], _coats(letter)
        near = [layer for layer in layers if layer.box.overlaps(mark.box.grown(0.1))]
        backdrops = [
            _backdrop(paints_at(near, mark.point(*probe), _RULE * text.smallest), ground.wash)
            for probe in _PROBES
        ]
        readings = {under: _reading(coats, under, ground.paper) for under in backdrops}
        median = sorted(readings[under] for under in backdrops)[len(_PROBES) // 2]
        if median.ratio < MIN_CONTRAST:
            faint.append((median, mark))
    if not faint:
        return None
    ratio, ink, under = min(reading for reading, _ in faint)
    on = ground.name if under == ground.wash else f"{under.hex} on {ground.name}"
    complaint = f"has a contrast of {format_number(math.floor(ratio * 10) / 10, 1)} against {on}, under {MIN_CONTRAST}"
    hint = f"make the text ({ink.hex}) or its background darker or lighter, or give it a contrasting stroke"
    if ink.hex == PAPERS[WHITE].tint and under == ground.wash:
        hint = "no printer has white ink: make the text dark, or put a dark shape under it"
    box = union(mark.box for _, mark in faint) or text.printed.box
    return LegibilityWarning(
        Code.LOW_CONTRAST, quoted(text), complaint, hint, text.styled_at, box, -ratio, ground=ground
    )


def low_contrast(stack: PaintStack, grounds: tuple[Background, ...]) -> Iterator[LegibilityWarning]:
    for lettered in stack.texts:
        if lettered.level is None or _is_plainly_readable(lettered, stack.under(lettered), grounds):
            continue
        copies = [each for each in stack.texts if each is lettered or each.repeats(lettered)]
        layers = stack.under(copies[-1])
        yield from filter(None, (_judged(copies, layers, ground) for ground in grounds))
