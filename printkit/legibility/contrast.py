"""Checks that a text stands out from what is under it, on the paper that it is printed on."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.codes import Code
from printkit.geometry import format_number, scale_of, union
from printkit.graphics.display_list import Colour, Shape
from printkit.graphics.hit_test import Mark
from printkit.legibility.paint_stack import Layer, PaintStack, StackedText, paints_at
from printkit.legibility.warnings import Background, LegibilityWarning, quoted
from printkit.papers import PAPERS, WHITE

MIN_CONTRAST = 3
# Each letter is probed at these shares of its width and height. It is faint if most of the probes fail.
_PROBES = ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))
# A stroke at least _HALO ems wide works as a halo. A line at most _RULE ems wide is no background.
_HALO, _RULE = 0.02, 0.3


@lru_cache(maxsize=4096)
def _luminance(colour: Colour, paper: str) -> float:
    """Return a colour's WCAG luminance on paper. Ink only absorbs light, so it multiplies with the tint."""
    seen = (a * b for a, b in zip(colour[:3], Colour.from_hex(PAPERS[paper].tint)[:3], strict=True))
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4 for channel in seen
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _composite(paint: Colour, under: Colour, opacity: float = 1) -> Colour:
    share = paint.alpha * opacity
    red, green, blue = (a * share + b * (1 - share) for a, b in zip(paint[:3], under[:3], strict=True))
    return Colour(red, green, blue)


def _contrast_ratio(first: Colour, second: Colour, paper: str) -> float:
    a, b = _luminance(first, paper) + 0.05, _luminance(second, paper) + 0.05
    return max(a / b, b / a)


@lru_cache(maxsize=4096)
def _stands_out(fill: Colour | None, under: Colour | None, backgrounds: tuple[Background, ...]) -> bool:
    """Return whether an opaque fill stands out from `under`, or if that is None from every background.

    A translucent colour or a gradient gives False, since it needs a closer look.
    """
    if fill is None or fill.alpha < 1 or fill.link or (under and (under.alpha < 1 or under.gradient)):
        return False
    return all(_contrast_ratio(fill, under or tint, paper) >= MIN_CONTRAST for paper, tint in backgrounds)


def _is_plainly_readable(
    stacked: StackedText, layers: Sequence[Layer], backgrounds: tuple[Background, ...]
) -> bool:
    """Return whether a text stands out from every colour that might be under it."""
    text = stacked.text
    colours: list[Colour | None] = [None]
    for item, matrix, opacity, _, box in layers:
        if not isinstance(item, Shape) or opacity < 1:
            if stacked.may_touch(box):
                return False
            continue
        if item.fill:
            colours.append(item.fill)
        if item.stroke and item.stroke.width * scale_of(matrix) > _RULE * text.smallest:
            colours.append(item.stroke.colour)
    return stacked.opacity == 1 and all(
        _stands_out(style.fill, colour, backgrounds) for style in text.styles for colour in colours
    )


def _backdrop(paints: Iterable[Colour], tint: Colour) -> Colour:
    showing = []
    for paint in paints:
        showing.append(paint)
        if paint.alpha == 1:
            break
    for paint in reversed(showing):
        tint = _composite(paint, tint)
    return tint


class _Contrast(NamedTuple):
    ratio: float
    ink: Colour
    under: Colour


def _coats(copies: Sequence[tuple[Mark, float]]) -> list[tuple[Colour, float]]:
    """Return the paints of one letter with their opacities: its fill, its halo, and those of its shadow."""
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


def _best_contrast(coats: Sequence[tuple[Colour, float]], under: Colour, paper: str) -> _Contrast:
    """Return the best contrast that a letter has: of any coat with the backdrop, or between its coats."""
    inks = [_composite(paint, under, opacity) for paint, opacity in coats] or [under]
    pairs = [(ink, under) for ink in inks] + [(inks[-1], ink) for ink in inks[:-1]]
    return max(_Contrast(_contrast_ratio(*pair, paper), *pair) for pair in pairs)


def _marks_by_letter(copies: Sequence[StackedText]) -> list[list[tuple[Mark, float]]]:
    """Return, for each letter of a text, the mark and the opacity of every time that it is drawn."""
    letters: dict[tuple[int, int], list[tuple[Mark, float]]] = {}
    for copy in copies:
        # A halo that is painted first is a second glyph in the same place.
        numbers: dict[object, int] = {}
        for mark in copy.marks:
            if mark.letters:
                number = numbers.setdefault(mark.matrix, len(numbers))
                letters.setdefault((number, ord(mark.text[:1] or " ")), []).append((mark, copy.opacity))
    # A comma is so small that any speck of a picture would hide it.
    return [drawn for drawn in letters.values() if drawn[0][0].text.isalnum()] or list(letters.values())


def _check_contrast(
    copies: Sequence[StackedText], layers: Sequence[Layer], background: Background
) -> LegibilityWarning | None:
    text = copies[-1].text
    faint: list[tuple[_Contrast, Mark]] = []
    for letter in _marks_by_letter(copies):
        mark, coats = letter[-1][0], _coats(letter)
        near = [layer for layer in layers if layer.box.overlaps(mark.box.grown(0.1))]
        backdrops = [
            _backdrop(paints_at(near, mark.point(*probe), _RULE * text.smallest), background.tint)
            for probe in _PROBES
        ]
        contrasts = {under: _best_contrast(coats, under, background.paper) for under in backdrops}
        median = sorted(contrasts[under] for under in backdrops)[len(_PROBES) // 2]
        if median.ratio < MIN_CONTRAST:
            faint.append((median, mark))
    if not faint:
        return None
    ratio, ink, under = min(contrast for contrast, _ in faint)
    on = background.name if under == background.tint else f"{under.hex} on {background.name}"
    shown_ratio = format_number(math.floor(ratio * 10) / 10, 1)
    complaint = f"has a contrast of {shown_ratio} against {on}, under {MIN_CONTRAST}"
    hint = f"make the text ({ink.hex}) or its background darker or lighter, or give it a contrasting stroke"
    if ink.hex == PAPERS[WHITE].tint and under == background.tint:
        hint = "no printer has white ink: make the text dark, or put a dark shape under it"
    box = union(mark.box for _, mark in faint) or text.printed.box
    return LegibilityWarning(
        Code.LOW_CONTRAST, quoted(text), complaint, hint, text.styled_at, box, -ratio, background=background
    )


def low_contrast(stack: PaintStack, backgrounds: tuple[Background, ...]) -> Iterator[LegibilityWarning]:
    for stacked in stack.texts:
        if stacked.level is None or _is_plainly_readable(stacked, stack.layers_under(stacked), backgrounds):
            continue
        copies = [other for other in stack.texts if other is stacked or other.repeats(stacked)]
        layers = stack.layers_under(copies[-1])
        yield from filter(None, (_check_contrast(copies, layers, background) for background in backgrounds))
