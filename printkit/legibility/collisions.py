"""Finds texts whose ink overlaps."""

from collections.abc import Iterator, Sequence

from printkit.codes import Code
from printkit.geometry import Box, Point, format_number, union
from printkit.legibility.paint_stack import PaintStack, StackedText, paints_at
from printkit.legibility.warnings import LegibilityWarning, quoted


def collisions(stack: PaintStack, texts: Sequence[StackedText]) -> Iterator[LegibilityWarning]:
    from_top = sorted([(stacked.text.reach.y, index) for index, stacked in enumerate(texts)])
    for position, (_, index) in enumerate(from_top, 1):
        reach = texts[index].text.reach
        bottom = reach.bottom
        for top, other in from_top[position:]:
            if top >= bottom:
                break
            if not reach.overlaps(texts[other].text.reach):
                continue
            if warning := _collision(stack, texts[min(index, other)], texts[max(index, other)]):
                yield warning


def _collision(stack: PaintStack, lower: StackedText, upper: StackedText) -> LegibilityWarning | None:
    if not any(map(lower.may_touch, upper.rough_boxes)) or lower.repeats(upper):
        return None
    below = [mark for mark in lower.marks if mark.box.overlaps(upper.box)]
    above = [mark for mark in upper.marks if mark.box.overlaps(lower.box)]
    close = [(a, b) for a in below for b in above if a.box.overlaps(b.box)]
    depths = [(min(a.depth_into(b), b.depth_into(a)), a, b) for a, b in close]
    for depth, a, b in sorted(depths, key=lambda pair: -pair[0]):
        if depth > 0 and (point := a.contact(b)) and not _is_covered(stack, lower, upper, point):
            other = lower.text.placed_at
            complaint = f"overlaps {quoted(lower.text)} by {format_number(max(depth, 0.01), 2)} mm"
            hint = f"move it or the other text ({other}), or give the longer one a box to shrink in"
            box = union(_intersection(a.box, b.box) for a, b in close) or upper.box
            return LegibilityWarning(
                Code.COLLISION, quoted(upper.text), complaint, hint, upper.text.placed_at, box, depth, other
            )
    return None


def _is_covered(stack: PaintStack, lower: StackedText, upper: StackedText, point: Point) -> bool:
    """Return whether an opaque panel between the two texts hides the lower text at a point."""
    if lower.level is None or upper.level is None:
        return False
    between = stack.layers[lower.level : upper.level]
    return any(paint.alpha == 1 for paint in paints_at(between, point, upper.text.smallest))


def _intersection(first: Box, second: Box) -> Box:
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Box(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)
