"""Measures the children of a stack, and moves each to its place by rewriting its attributes.

The tree is then plain SVG with boxed texts, which the painter and the rasteriser draw as any other.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from lxml.etree import _Element

from printkit.geometry import Box, Matrix, invert
from printkit.svg.boxes import fit
from printkit.svg.stacks.layout import Part, Size, Stack
from printkit.svg.text.setter import STACK_SCALE, TextSetter

_SLACK = 1e-4
_ALIGNMENTS = {0.5: "center", 1: "end"}


def _own_box(box: Box, matrix: Matrix) -> Box:
    """Return a box of the stack in a child's own coordinates."""
    return box._replace(width=max(box.width, _SLACK), height=max(box.height, _SLACK)).transformed(
        invert(matrix)
    )


@dataclass(eq=False, kw_only=True)
class Figure(Part):
    """A figure is a picture, a shape or a plain group."""

    element: _Element
    matrix: Matrix
    extent: Box
    is_behind: bool = False

    def place(self, box: Box, scale: float) -> None:
        if self.stretches and (self.grow or self.length or self.align is None or self.is_behind):
            fit(self.element, _own_box(box, self.matrix))
            return
        extent, align = self.extent, 0.5 if self.align is None else self.align
        x = box.x + (box.width - extent.width) * align - extent.x
        y = box.y + (box.height - extent.height) * align - extent.y
        self.element.set("transform", f"translate({x:.6f} {y:.6f}) {self.element.get('transform', '')}")


@dataclass(eq=False, kw_only=True)
class Words(Part):
    setter: TextSetter
    matrix: Matrix
    count_letters: Callable[[], None]
    follows: float | None  # A text with no alignment of its own takes this one.

    def __post_init__(self) -> None:
        self._sizes: dict[tuple[float, float, float], Size] = {}

    @property
    def least_scale(self) -> float:
        return self.setter.least_scale(self.setter.chunks[0])

    def size(self, width: float, height: float, scale: float) -> Size:
        if (key := (width, height, max(scale, self.least_scale))) not in self._sizes:
            self.count_letters()
            across, down, padding = self.matrix[0], self.matrix[3], 2 * self.setter.padding
            room = max(width / across - padding, _SLACK), height / down - padding
            block = self.setter.laid_out(self.setter.chunks[0], *room, scale=scale)
            widest = max((line.width for line in block.lines), default=0) * block.scale + _SLACK
            tallest = block.height if height == math.inf else min(block.height, room[1])
            self._sizes[key] = Size((widest + padding) * across, (tallest + padding) * down, block.fits)
        return self._sizes[key]

    def place(self, box: Box, scale: float) -> None:
        element = self.setter.element
        element.set("data-box", " ".join(map(str, _own_box(box, self.matrix))))
        element.set(STACK_SCALE, str(scale))
        if self.follows in _ALIGNMENTS:
            element.set("text-align", _ALIGNMENTS[self.follows])


@dataclass(eq=False, kw_only=True)
class InnerStack(Part):
    """An inner stack may have been moved or scaled in an editor, so it keeps coordinates of its own."""

    stack: Stack
    matrix: Matrix

    @property
    def least_scale(self) -> float:
        return self.stack.least_scale

    def size(self, width: float, height: float, scale: float) -> Size:
        across, down = self.matrix[0], self.matrix[3]
        inner = self.stack.size(width / across, height / down, scale)
        return Size(inner.width * across, inner.height * down, inner.fits)

    def place(self, box: Box, scale: float) -> None:
        self.stack.place(_own_box(box, self.matrix), scale)
