"""The line along which a piece is cut out."""

from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Outline


def contour(shape: str, corner: float, trim: Box) -> Outline:
    x, y, width, height = trim
    if shape == "circle":
        return outlines.rectangle(*trim, width / 2, height / 2)
    if shape == "hexagon":
        # Its points are at the ends of its longer side.
        corners = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
        shares = corners if width >= height else [each[::-1] for each in corners]
        return outlines.polyline(
            tuple(each for a, b in shares for each in (x + a * width, y + b * height)), True
        )
    radius = min(corner, width / 2, height / 2)
    return outlines.rectangle(*trim, radius, radius)
