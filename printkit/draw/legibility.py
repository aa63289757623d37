"""The print checks of one face. Each tries boxes first, and measures ink only where they leave doubt."""

import math
from collections.abc import Iterator

from printkit.draw.bitmaps import DPI
from printkit.draw.collisions import collisions
from printkit.draw.contrast import low_contrast
from printkit.draw.display import Drawing, photos_in
from printkit.draw.document import Document, SetPicture, SetText
from printkit.draw.layers import Lettered, Stack
from printkit.draw.slips import Ground, Slip, quoted
from printkit.geometry import MM_PER, PT, TOLERANCE, Box, scale_of, short

MIN_DPI = 150


def slips_of(
    document: Document, drawing: Drawing, safe: float, grounds: tuple[Ground, ...]
) -> Iterator[Slip]:
    stack = Stack(drawing, document.set_texts)
    # A text that overflows is reported already, and will move once that is mended.
    fitting = [each for each in stack.texts if each.text.fits]
    for lettered in stack.texts:
        if slip := _small_text(lettered.text):
            yield slip
    inner = drawing.box.grown(-safe)
    for lettered in fitting:
        if inner.contains(lettered.text.reach) or all(map(inner.contains, lettered.rough_boxes)):
            continue
        if slip := _near_cut(lettered, drawing.box, safe):
            yield slip
    yield from collisions(stack, fitting)
    yield from low_contrast(stack, grounds)
    for picture in document.set_pictures:
        yield from _low_resolution(picture, drawing.box)


def _small_text(text: SetText) -> Slip | None:
    # Shrinking stops at the least size, so only a size that is written can lie below it.
    scale = scale_of(text.matrix)
    for style in text.styles:
        size, least = style.font_size * scale / PT, style.min_size / PT
        if size < least - TOLERANCE:
            needed = short(math.ceil(round(style.min_size / scale * 100, 6)) / 100, 2)
            allowed = short(math.floor(size * 10) / 10 or size, 2)
            hint = f'raise its font-size to {needed}, or allow it with data-min-size="{allowed}"'
            complaint = f"is printed at {short(size, 2)} pt, under {short(least, 2)} pt"
            return Slip("small-text", quoted(text), complaint, hint, text.styled_at, text.printed.box, -size)
    return None


def _near_cut(lettered: Lettered, page: Box, safe: float) -> Slip | None:
    box, text = lettered.box, lettered.text
    gaps = {"left": box.x, "top": box.y, "right": page.width - box.right, "bottom": page.height - box.bottom}
    side = min(gaps, key=gaps.__getitem__)
    gap = gaps[side]
    if gap >= safe - TOLERANCE or not lettered.marks:
        return None
    complaint = f"is {short(max(gap, 0), 2)} mm from the {side} cut, under {short(safe, 2)} mm"
    shift = short(math.ceil(round((safe - gap) * 10, 6)) / 10, 1)
    hint = f"move it {shift} mm inwards, give it a box to shrink in, or lower the component's 'safe'"
    return Slip("near-cut", quoted(text), complaint, hint, text.placed_at, box, -gap)


def _low_resolution(placed: SetPicture, page: Box) -> Iterator[Slip]:
    for picture, matrix in photos_in((placed.item,), placed.matrix):
        assert picture.bitmap.source
        name, across, down = picture.bitmap.source
        a, b, c, d, _, _ = matrix
        width = picture.box.width * math.hypot(a, b) / MM_PER["in"]
        height = picture.box.height * math.hypot(c, d) / MM_PER["in"]
        box = picture.box.under(matrix)
        # A picture made for this very size may have lost a fraction of a pixel to rounding.
        needed = round(width * MIN_DPI), round(height * MIN_DPI)
        if (across < needed[0] or down < needed[1]) and box.overlaps(page):
            dpi = min(across / width, down / height)
            complaint = f"is printed at {math.floor(round(dpi, 3))} dpi, under {MIN_DPI} dpi"
            hint = (
                f"it has {across} x {down} pixels: supply at least {needed[0]} x {needed[1]} "
                f"({round(width * DPI)} x {round(height * DPI)} is best), or print it smaller"
            )
            yield Slip("low-resolution", name, complaint, hint, placed.origin, box, -dpi)
