"""Gives the outline along which a piece is cut out."""

from printkit.geometry import Box
from printkit.graphics import outlines
from printkit.graphics.display_list import Outline


def contour(shape: str, corner: float, trim: Box) -> Outline:
    x, y, width, height = trim
    if shape == "circle":
        return outlines.rectangle(*trim, width / 2, height / 2)
    if shape == "hexagon":
        # A hexagon's points are at the ends of its box's longer side.
        corners = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
        shares = corners if width >= height else [(down, across) for across, down in corners]
        points = [(x + across * width, y + down * height) for across, down in shares]
        return outlines.polyline([number for point in points for number in point], closed=True)
    radius = min(corner, width / 2, height / 2)
    return outlines.rectangle(*trim, radius, radius)
