"""Describes a page, and the room on it for pieces and for the header."""

from dataclasses import dataclass, replace
from typing import Literal

from printkit.geometry import TOLERANCE, Box, Matrix, Point
from printkit.print_spec import Margins

# This is the depth of the header's band, with the space between the header and the pieces.
HEADER = 5.5
Edge = Literal["top", "left", "right", "bottom"]


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    margin: Margins
    gap: float = 0  # The gap lies between pieces.
    bleed: float = 0
    # The offset and the scale make up for a printer's faults.
    back_offset: Point = (0, 0)
    scale: Point = (1, 1)
    short_edge: bool = False  # A sheet with backs is turned over this edge, or else over its long one.
    registration: Box | None = None  # A cutting machine's marks stand in three corners of this box.

    @property
    def turns_sideways(self) -> bool:
        """Tell whether turning the sheet over swaps left and right, and not top and bottom."""
        return (self.height >= self.width) != self.short_edge

    @property
    def two_sided(self) -> "Page":
        """Return the page with only the room that the printer reaches on both sides of the sheet."""
        top, right, bottom, left = self.margin
        if self.turns_sideways:
            left = right = max(left, right)
        else:
            top = bottom = max(top, bottom)
        return replace(self, margin=Margins(top, right, bottom, left))

    def inset(self, by: float) -> "Page":
        return replace(self, margin=self.margin.grown(by))

    def correction(self, *, back: bool) -> Matrix:
        """Return the matrix that makes up for a printer's faults. Scaling is about the page's middle."""
        across, down = self.scale
        x, y = self.back_offset if back else (0, 0)
        return across, 0, 0, down, x + (1 - across) * self.width / 2, y + (1 - down) * self.height / 2

    @property
    def printable(self) -> Box:
        top, right, bottom, left = self.margin
        return Box(left, top, self.width - (left + right), self.height - (top + bottom))

    def beside_header(self, edge: Edge | None) -> Box:
        x, y, width, height = self.printable
        if edge in ("top", "bottom"):
            return Box(x, y + HEADER if edge == "top" else y, width, height - HEADER)
        if edge in ("left", "right"):
            return Box(x + HEADER if edge == "left" else x, y, width - HEADER, height)
        return self.printable

    @property
    def areas(self) -> tuple[Box, Box]:
        """Return the room for pieces under a header at the top, and beside a header at the side."""
        return self.beside_header("top"), self.beside_header("left")

    def header_edge(self, content: Box) -> Edge | None:
        edges: tuple[Edge, ...] = ("top", "left", "right", "bottom")
        return next((edge for edge in edges if self.beside_header(edge).contains(content)), None)

    def centred(self, width: float, height: float) -> Box:
        """Place a box of the given size as near the page's middle as the header and the margins allow."""
        area = next((room for room in self.areas if fits(width, height, room)), self.printable)
        x = max(min((self.width - width) / 2, area.right - width), area.x)
        y = max(min((self.height - height) / 2, area.bottom - height), area.y)
        return Box(x, y, width, height)


def fits(width: float, height: float, area: Box) -> bool:
    return width <= area.width + TOLERANCE and height <= area.height + TOLERANCE


def fits_either_way(width: float, height: float, area: Box) -> bool:
    return fits(width, height, area) or fits(height, width, area)
