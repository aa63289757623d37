"""Runs the legibility checks on one face.

Each check tries bounding boxes first, and measures ink only where they leave doubt.
"""

import math
from collections.abc import Iterator

from printkit.codes import Code
from printkit.geometry import MM_PER, PT, TOLERANCE, Box, format_number, scale_of
from printkit.graphics.bitmaps import DPI
from printkit.graphics.display_list import Drawing, photos_in
from printkit.legibility.collisions import collisions
from printkit.legibility.contrast import low_contrast
from printkit.legibility.paint_stack import PaintStack, StackedText
from printkit.legibility.warnings import Background, LegibilityWarning, quoted
from printkit.svg.document import SetPicture, SetText, SvgDocument

MIN_DPI = 150


def check_legibility(
    document: SvgDocument, drawing: Drawing, safe: float, backgrounds: tuple[Background, ...]
) -> Iterator[LegibilityWarning]:
    stack = PaintStack(drawing, document.set_texts)
    # A text that overflows is reported already, and will move once its overflow is mended.
    fitting = [stacked for stacked in stack.texts if stacked.text.fits]
    for stacked in stack.texts:
        if warning := _check_text_size(stacked.text):
            yield warning
    inner = drawing.box.grown(-safe)
    for stacked in fitting:
        if inner.contains(stacked.text.reach) or all(map(inner.contains, stacked.rough_boxes)):
            continue
        if warning := _check_safe_margin(stacked, drawing.box, safe):
            yield warning
    yield from collisions(stack, fitting)
    yield from low_contrast(stack, backgrounds)
    for picture in document.set_pictures:
        yield from _check_resolution(picture, drawing.box)


def _check_text_size(text: SetText) -> LegibilityWarning | None:
    # Shrinking stops at the least size, so only a size that is written can lie below it.
    scale = scale_of(text.matrix)
    for style in text.styles:
        size, least = style.font_size * scale / PT, style.min_size / PT
        if size < least - TOLERANCE:
            needed = format_number(math.ceil(round(style.min_size / scale * 100, 6)) / 100, 2)
            allowed = format_number(math.floor(size * 10) / 10 or size, 2)
            hint = f'raise its font-size to {needed}, or allow it with data-min-size="{allowed}"'
            complaint = f"is printed at {format_number(size, 2)} pt, under {format_number(least, 2)} pt"
            return LegibilityWarning(
                Code.SMALL_TEXT, quoted(text), complaint, hint, text.styled_at, text.printed.box, -size
            )
    return None


def _check_safe_margin(stacked: StackedText, page: Box, safe: float) -> LegibilityWarning | None:
    box, text = stacked.box, stacked.text
    gaps = {"left": box.x, "top": box.y, "right": page.width - box.right, "bottom": page.height - box.bottom}
    side = min(gaps, key=gaps.__getitem__)
    gap = gaps[side]
    if gap >= safe - TOLERANCE or not stacked.marks:
        return None
    complaint = (
        f"is {format_number(max(gap, 0), 2)} mm from the {side} cut, under {format_number(safe, 2)} mm"
    )
    shift = format_number(math.ceil(round((safe - gap) * 10, 6)) / 10, 1)
    hint = f"move it {shift} mm inwards, give it a box to shrink in, or lower the component's 'safe'"
    return LegibilityWarning(Code.NEAR_CUT, quoted(text), complaint, hint, text.placed_at, box, -gap)


def _check_resolution(placed: SetPicture, page: Box) -> Iterator[LegibilityWarning]:
    for picture, matrix in photos_in((placed.item,), placed.matrix):
        assert picture.bitmap.source
        name, across, down = picture.bitmap.source
        a, b, c, d, _, _ = matrix
        width = picture.box.width * math.hypot(a, b) / MM_PER["in"]
        height = picture.box.height * math.hypot(c, d) / MM_PER["in"]
        box = picture.box.transformed(matrix)
        # A picture made for this very size may have lost a fraction of a pixel to rounding.
        needed = round(width * MIN_DPI), round(height * MIN_DPI)
        if (across < needed[0] or down < needed[1]) and box.overlaps(page):
            dpi = min(across / width, down / height)
            complaint = f"is printed at {math.floor(round(dpi, 3))} dpi, under {MIN_DPI} dpi"
            hint = (
                f"it has {across} x {down} pixels: supply at least {needed[0]} x {needed[1]} "
                f"({round(width * DPI)} x {round(height * DPI)} is best), or print it smaller"
            )
            yield LegibilityWarning(Code.LOW_RESOLUTION, name, complaint, hint, placed.origin, box, -dpi)
