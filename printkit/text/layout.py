"""Units to lines: wrap, then shrink, then say that it does not fit."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.text.bidi import visual_order
from printkit.text.line_breaks import Part, Run, Unit, directed, hyphenations, units_of, width_of

_SHRINK_STEP = 0.97
_SLACK = 1e-6


class Frame(NamedTuple):
    """The room that a text has."""

    width: float = math.inf
    height: float = math.inf
    leading: float = 1.2
    min_scale: float = 1
    hyphens: bool = False  # hyphenate to fill lines, not only when a word is wider than the frame
    wraps: bool = True
    balanced: bool = False  # even out the lines, as a centred text wants
    rag: float = 0  # the share of a line that may stay empty without a hyphen
    rtl: bool = False  # every paragraph runs right to left, whatever its letters


class Line(NamedTuple):
    parts: list[Part]  # from left to right
    width: float
    size: float
    last: bool  # of its paragraph
    rtl: bool = False


class TextBlock(NamedTuple):
    """Lines at full size, to be drawn at `scale`."""

    lines: list[Line]
    scale: float
    height: float
    fits: bool


def lay_out(runs: Sequence[Run], frame: Frame, language: str) -> TextBlock:
    runs, directions = directed(runs, language, frame.rtl)
    units = units_of(runs, language)
    scale = 1.0
    while True:
        room = frame.width / scale + _SLACK
        lines = _wrap(units, room if frame.wraps else math.inf, frame.hyphens, language, frame.rag)
        height = sum(line.size for line in lines) * frame.leading * scale
        # The space above the first line and below the last holds no ink.
        spare = lines[0].size * max(frame.leading - 1.1, 0) * scale if lines else 0
        fits = height - spare <= frame.height + _SLACK and all(line.width <= room for line in lines)
        if fits and frame.balanced and len(lines) > 1:
            lines = _balanced(units, lines, language)
        if fits or scale <= frame.min_scale:
            return TextBlock(
                list(_reordered(lines, directions)) if directions else lines, scale, height, fits
            )
        scale = max(scale * _SHRINK_STEP, frame.min_scale)


def _reordered(lines: list[Line], directions: list[bool]) -> Iterator[Line]:
    paragraph = 0
    for line in lines:
        order = visual_order([part.level for part in line.parts])
        yield line._replace(parts=[line.parts[index] for index in order], rtl=directions[paragraph])
        paragraph += line.last


def _balanced(units: Sequence[Unit], lines: list[Line], language: str) -> list[Line]:
    """The narrowest setting with no more lines, and no more hyphens."""
    widest_unit = max(unit.width for unit in units)
    while (room := max(line.width for line in lines) * _SHRINK_STEP) >= widest_unit:
        narrower = _wrap(units, room, False, language)
        if len(narrower) != len(lines) or max(line.width for line in narrower) > room or not room:
            break
        lines = narrower
    return lines


def _wrap(units: Sequence[Unit], room: float, hyphens: bool, language: str, rag: float = 0) -> list[Line]:
    lines: list[Line] = []
    parts: list[Part] = []
    width = size = 0.0
    previous: Unit | None = None
    pending = list(reversed(units))
    while pending:
        unit = pending.pop()
        used = width + previous.gap_width if previous else 0
        full = used + unit.width + (width_of(unit.hyphen) if unit.hyphen else 0) > room
        if full:
            wanted = (hyphens and room - used > rag * room) or unit.width > room
            splits = hyphenations(unit, language) if wanted else ()
            if split := next((each for each in splits if used + each[0].width <= room), None):
                unit = split[0]
                pending.append(split[1])
            elif previous:
                pending.append(unit)
                lines.append(Line([*parts, *previous.hyphen], width + width_of(previous.hyphen), size, False))
                parts, width, size, previous = [], 0.0, 0.0, None
                continue
        if previous:
            parts += previous.gap
        parts += unit.parts
        width, previous = used + unit.width, unit
        if unit.size > size:
            size = unit.size
        if full or unit.ends_line or not pending:
            lines.append(Line(parts, width, size, unit.ends_line or not pending))
            parts, width, size, previous = [], 0.0, 0.0, None
    return lines
