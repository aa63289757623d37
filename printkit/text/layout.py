"""Lays text out in a frame: wraps it, shrinks it if need be, and says whether it fits."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.text.bidi import visual_order
from printkit.text.line_breaks import Part, Run, Unit, hyphenations, split_by_direction, units_of, width_of

SHRINK_STEP = 0.97
_SLACK = 1e-6
_BULLET = re.compile(r"[-*•–—·▪◦‣●■→]|\d{1,2}[.)]")


class Frame(NamedTuple):
    """A frame gives the room that a text has, and the rules for filling that room."""

    width: float = math.inf
    height: float = math.inf
    leading: float = 1.2
    min_scale: float = 1
    hyphens: bool = False  # Words are hyphenated to fill lines, not only when they are wider than the frame.
    wraps: bool = True
    balanced: bool = False  # Lines are evened out, which suits a centred text.
    rag: float = 0  # This share of a line may stay empty before a word is hyphenated.
    rtl: bool = False  # Every paragraph runs right to left, whatever its letters.
    max_scale: float = 1
    hangs: bool = False  # The further lines of a paragraph that starts with a bullet keep clear of it.
    paragraph_gap: float = 0


class Line(NamedTuple):
    parts: list[Part]  # The parts go from left to right.
    width: float
    size: float
    last: bool  # The line ends its paragraph.
    rtl: bool = False
    indent: float = 0  # The width includes the indent.
    gap: float = 0  # This much space follows the line.


class TextBlock(NamedTuple):
    """A text block holds lines that are measured at full size, and are to be drawn at `scale`."""

    lines: list[Line]
    scale: float
    height: float
    fits: bool


def lay_out(runs: Sequence[Run], frame: Frame, language: str) -> TextBlock:
    runs, directions = split_by_direction(runs, language, frame.rtl)
    units = units_of(runs, language)
    scale = max(frame.max_scale, frame.min_scale)
    while True:
        room = frame.width / scale + _SLACK
        lines = _wrap(
            units, room if frame.wraps else math.inf, frame.hyphens, language, frame.rag, frame.hangs
        )
        height = sum([line.size for line in lines]) * frame.leading * scale
        if frame.paragraph_gap:
            lines = _spaced(lines, frame.paragraph_gap)
            height = sum(line.size * frame.leading + line.gap for line in lines) * scale
        # The space above the first line and below the last holds no ink.
        spare = lines[0].size * max(frame.leading - 1.1, 0) * scale if lines else 0
        fits = height - spare <= frame.height + _SLACK and all(line.width <= room for line in lines)
        if fits and frame.balanced and not (frame.hangs or frame.paragraph_gap) and len(lines) > 1:
            lines = _balanced(units, lines, language)
        if fits or scale <= frame.min_scale:
            return TextBlock(
                list(_in_visual_order(lines, directions)) if directions else lines, scale, height, fits
            )
        scale = max(scale * SHRINK_STEP, frame.min_scale)


def _spaced(lines: list[Line], gap: float) -> list[Line]:
    """Put a gap between paragraphs. An empty line stays, with no height, since it counts as a paragraph."""
    return [
        line._replace(gap=gap if line.last and line is not lines[-1] else 0)
        if line.parts
        else line._replace(size=0)
        for line in lines
    ]


def _hanging(unit: Unit) -> float:
    """Return the indent of a paragraph's further lines, given its first unit."""
    is_bullet = unit.gap and all(part.word for part in unit.parts)
    text = "".join([part.word.text for part in unit.parts if part.word])
    return unit.width + unit.gap_width if is_bullet and _BULLET.fullmatch(text) else 0


def _in_visual_order(lines: list[Line], directions: list[bool]) -> Iterator[Line]:
    paragraph = 0
    for line in lines:
        order = visual_order([part.level for part in line.parts])
        yield line._replace(parts=[line.parts[index] for index in order], rtl=directions[paragraph])
        paragraph += line.last


def _balanced(units: Sequence[Unit], lines: list[Line], language: str) -> list[Line]:
    """Return the narrowest setting of a text that adds neither lines nor hyphens."""
    widest_unit = max(unit.width for unit in units)
    while (room := max(line.width for line in lines) * SHRINK_STEP) >= widest_unit:
        narrower = _wrap(units, room, False, language)
        if len(narrower) != len(lines) or max(line.width for line in narrower) > room or not room:
            break
        lines = narrower
    return lines


def _wrap(
    units: Sequence[Unit], room: float, hyphens: bool, language: str, rag: float = 0, hangs: bool = False
) -> list[Line]:
    lines: list[Line] = []
    parts: list[Part] = []
    # These describe the line so far. The gap and the hyphen are those of its last unit.
    width = gap_width = size = 0.0
    gap: tuple[Part, ...] | None = None
    hyphen: tuple[Part, ...] = ()
    indent = hanging = 0.0
    pending = list(reversed(units))
    while pending:
        unit = pending.pop()
        if hangs and gap is None and (not lines or lines[-1].last):
            hanging = _hanging(unit)
        used = width + gap_width
        full = used + unit.width + (width_of(unit.hyphen) if unit.hyphen else 0) > room
        if full:
            wanted = (hyphens and room - used > rag * room) or indent + unit.width > room
            splits = hyphenations(unit, language) if wanted else None
            if split := splits and next(
                (halves for halves in splits if used + halves[0].width <= room), None
            ):
                unit = split[0]
                pending.append(split[1])
            elif gap is not None:
                pending.append(unit)
                lines.append(Line([*parts, *hyphen], width + width_of(hyphen), size, False, False, indent))
                parts, width, gap_width, size, gap, indent = [], hanging, 0.0, 0.0, None, hanging
                continue
        if gap:
            parts += gap
        own_parts, own_width, gap, gap_width, own_size, ends_line, hyphen = unit
        parts += own_parts
        width = used + own_width
        if own_size > size:
            size = own_size
        if full or ends_line or not pending:
            if hyphen and pending:
                parts, width = [*parts, *hyphen], width + width_of(hyphen)
            lines.append(Line(parts, width, size, ends_line or not pending, False, indent))
            indent = 0.0 if ends_line else hanging
            parts, width, gap_width, size, gap = [], indent, 0.0, 0.0, None
    return lines
