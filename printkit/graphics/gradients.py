"""Works out the colours of a gradient, for the checks that ask what lies under a text."""

import math
from itertools import pairwise

from printkit.geometry import Point, invert
from printkit.graphics.display_list import Colour, Gradient
from printkit.graphics.hit_test import moved

_SAMPLES = 16


def mean_colour(gradient: Gradient) -> Colour:
    samples = [_colour_along(gradient, (step + 0.5) / _SAMPLES) for step in range(_SAMPLES)]
    red, green, blue = (sum(sample[:3][channel] for sample in samples) / _SAMPLES for channel in range(3))
    return Colour(red, green, blue)


def colour_at(paint: Colour, point: Point) -> Colour:
    """Return a paint's plain colour at a point in the coordinates of its shape."""
    if (gradient := paint.gradient) is None:
        return paint
    colour = _colour_along(gradient, _share_at(gradient, moved(point, invert(gradient.matrix))))
    return colour._replace(alpha=colour.alpha * paint.alpha)


def _share_at(gradient: Gradient, point: Point) -> float:
    (x1, y1, r1), (x2, y2, r2) = gradient.start, gradient.end
    dx, dy, dr, x, y = x2 - x1, y2 - y1, r2 - r1, point[0] - x1, point[1] - y1
    if not gradient.is_radial:
        return (x * dx + y * dy) / (dx * dx + dy * dy)
    # The point lies on the circle of each share that solves this quadratic, and the later circle shows.
    a, b, c = dx * dx + dy * dy - dr * dr, x * dx + y * dy + r1 * dr, x * x + y * y - r1 * r1
    if abs(a) < 1e-12:
        return c / (2 * b) if b else 1
    root = math.sqrt(max(b * b - a * c, 0))
    return max((b - root) / a, (b + root) / a)


def _colour_along(gradient: Gradient, share: float) -> Colour:
    share = min(max(share, 0), 1)
    for (start, first), (end, second) in pairwise(gradient.stops):
        if start <= share <= end and start < end:
            mix = (share - start) / (end - start)
            red, green, blue, alpha = (a + (b - a) * mix for a, b in zip(first[:4], second[:4], strict=True))
            return Colour(red, green, blue, alpha)
    return gradient.stops[-1].colour
