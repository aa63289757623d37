"""Shares a stack's room among its parts. This is geometry alone, and knows nothing of SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.geometry import Box
from printkit.text.layout import SHRINK_STEP

_SLACK = 1e-3
# A picture that takes what is left keeps this share of its stack, so that texts shrink before it vanishes.
_LEAST_SHARE = 0.2


class Size(NamedTuple):
    width: float
    height: float
    fits: bool = True

    def along(self, is_down: bool) -> float:
        return self.height if is_down else self.width


@dataclass(eq=False, kw_only=True)
class Part:
    """A part is a child of a stack. This plain kind has a size of its own, as a picture has."""

    natural: Size = field(default=Size(0, 0))
    grow: float = 0  # The part takes this share of the room that is left.
    length: float | None = None  # This is a length along the stack that the template asks for.
    align: float | None = 0  # This share of the spare room lies before the part. With None it is stretched.
    stretches: bool = False
    wraps: bool = False

    @property
    def least_scale(self) -> float:
        return 1

    def size(self, width: float, height: float, scale: float) -> Size:
        """Return the size that the part takes in a room, which may be endless, with its texts at a scale."""
        return self.natural

    def place(self, box: Box, scale: float) -> None:
        pass


class _Arrangement(NamedTuple):
    size: Size
    lengths: list[float]
    breadths: list[float]
    scale: float


@dataclass(eq=False, kw_only=True)
class Stack:
    parts: Sequence[Part]
    behind: Sequence[Part] = ()  # These parts fill the stack's whole box.
    is_down: bool
    is_mirrored: bool = False
    gap: float = 0
    padding: float = 0
    justify: float | None = 0  # This share of the spare length lies before the parts. None spreads them.
    _arranged: dict[tuple[float, float, float], _Arrangement] = field(default_factory=dict)

    @property
    def least_scale(self) -> float:
        return min((part.least_scale for part in self.parts), default=1)

    def size(self, width: float, height: float, scale: float) -> Size:
        return self._shrunk(width, height, scale).size

    def _shrunk(self, width: float, height: float, scale: float) -> _Arrangement:
        """Shrink all texts together until they fit. With no height to keep to, the outer stack decides."""
        if (key := (width, height, scale)) not in self._arranged:
            least = self.least_scale if height < math.inf else scale
            while not (arranged := self._arrange(width, height, scale)).size.fits and scale > least:
                scale = max(scale * SHRINK_STEP, least)
            self._arranged[key] = arranged
        return self._arranged[key]

    def _gaps(self) -> list[float]:
        """Return the gap before each part. A part that is only a spring has none on either side."""
        solid = [
            part.wraps or part.stretches or any(part.natural[:2]) or not part.grow for part in self.parts
        ]
        return [self.gap if is_solid and any(solid[:index]) else 0 for index, is_solid in enumerate(solid)]

    def _arrange(self, width: float, height: float, scale: float) -> _Arrangement:
        across, down, gaps = width - 2 * self.padding, height - 2 * self.padding, sum(self._gaps())
        if self.is_down:
            rooms = [math.inf if part.grow else part.length or math.inf for part in self.parts]
            sizes = [part.size(across, room, scale) for part, room in zip(self.parts, rooms, strict=True)]
            lengths = [
                self._least_length(part, size, down) for part, size in zip(self.parts, sizes, strict=True)
            ]
        else:
            lengths = self._widths(across - gaps, across, scale)
            sizes = [part.size(room, math.inf, scale) for part, room in zip(self.parts, lengths, strict=True)]
        breadths = [
            0 if part.stretches and (part.align is None or part.grow) else size.along(not self.is_down)
            for part, size in zip(self.parts, sizes, strict=True)
        ]
        length, breadth = sum(lengths) + gaps, max(breadths, default=0)
        wide, high = (breadth, length) if self.is_down else (length, breadth)
        fits = all(size.fits for size in sizes) and wide <= across + _SLACK and high <= down + _SLACK
        return _Arrangement(
            Size(wide + 2 * self.padding, high + 2 * self.padding, fits), lengths, breadths, scale
        )

    def _least_length(self, part: Part, size: Size, whole: float) -> float:
        if part.grow and part.stretches:
            return part.length or (_LEAST_SHARE * whole if whole < math.inf else size.along(self.is_down))
        if part.grow:
            return max(part.length or 0, size.along(self.is_down))
        return part.length or size.along(self.is_down)

    def _widths(self, room: float, whole: float, scale: float) -> list[float]:
        """Give each part its width. If the texts are too wide together, the widest wrap first."""
        widths = [
            self._least_length(part, part.size(math.inf, math.inf, scale), whole) for part in self.parts
        ]
        if room == math.inf:
            return widths
        wrapping = [at for at, part in enumerate(self.parts) if part.wraps and (part.grow or not part.length)]
        left = room - sum(width for at, width in enumerate(widths) if at not in wrapping)
        for done, at in enumerate(sorted(wrapping, key=widths.__getitem__)):
            fair = max(left / (len(wrapping) - done), self.parts[at].length or _SLACK * 10)
            widths[at] = min(widths[at], fair)
            left -= widths[at]
        # Texts that grow share all their room, so that like columns come out alike.
        growing = [at for at in wrapping if self.parts[at].grow]
        for at in growing if left > -_SLACK else ():
            least = self.parts[at].length or _SLACK
            left, widths[at] = left + widths[at] - least, least
        return _grown(self.parts, widths, left)

    def place(self, box: Box, scale: float) -> None:
        _, lengths, breadths, scale = self._shrunk(box.width, box.height + _SLACK, scale)
        inner, gaps = box.grown(-self.padding), self._gaps()
        whole, breadth = (inner.height, inner.width) if self.is_down else (inner.width, inner.height)
        lengths = _grown(self.parts, lengths, whole - sum(lengths) - sum(gaps))
        spare = max(whole - sum(lengths) - sum(gaps), 0)
        at = spare * (self.justify or 0)
        spread = spare / max(len(self.parts) - 1, 1) if self.justify is None else 0
        for part, length, own, gap in zip(self.parts, lengths, breadths, gaps, strict=True):
            at += gap
            fills = part.align is None or (self.is_down and part.wraps) or (part.stretches and part.grow)
            side, own = (0.0, breadth) if fills else ((breadth - own) * (part.align or 0), own)
            if self.is_down:
                part.place(Box(inner.x + side, inner.y + at, own, length), scale)
            else:
                x = inner.right - at - length if self.is_mirrored else inner.x + at
                part.place(Box(x, inner.y + side, length, own), scale)
            at += length + spread
        for part in self.behind:
            part.place(box, scale)


def _grown(parts: Sequence[Part], lengths: Sequence[float], spare: float) -> list[float]:
    shares = sum(part.grow for part in parts) or 1
    return [length + max(spare, 0) * part.grow / shares for part, length in zip(parts, lengths, strict=True)]
