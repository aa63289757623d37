"""Draws the test sheet from which a user reads a printer's scale and its drift between sides."""

import math
from collections.abc import Iterator, Sequence

from printkit.documents.layout.blocks import BODY, HEADING, STRONG, THIN, TITLE, Block, stacked
from printkit.geometry import Box, Matrix, Point, rotation, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Drawing, Group, Item, Shape
from printkit.graphics.labels import Labeller, label_style
from printkit.graphics.page import PrintedPage
from printkit.impose.page import Page
from printkit.tables.records import Store
from printkit.text.line_breaks import TextStyle
from printkit.wording import markup

SMALLEST_AREA = 175
# A gauge has this many steps either way, each of this many mm.
_STEPS, _STEP = 10, 0.5
_LINE, _SLOT = 12.0, 0.45
# Neighbouring lines stand in two rows, this far apart, so that none can pass for another.
_ROW = 22.0
_MOST_SCALING = 0.04
_FIGURE = label_style(7.5, 600)
_BOLD = THIN._replace(width=0.25)


class Calibration:
    def __init__(self, page: Page, store: Store, *, name: str, options: str) -> None:
        """The sheet ends with the command that saves the profile `name`, with these `options` too."""
        self.name, self.options = name, options
        self.page, self.store = page, store
        self.label, self.area = Labeller(store.language.code), page.two_sided.printable.grown(-1)
        self.sideways = page.turns_sideways

    def pages(self) -> list[PrintedPage]:
        faces = ((self._front(), False), (self._back(), True))
        corrected = (Group(tuple(items), self.page.correction(back=back)) for items, back in faces)
        return [PrintedPage(Drawing((group,), self.page.width, self.page.height)) for group in corrected]

    def _gauge(self, axis: int) -> Iterator[tuple[float, Point]]:
        """Yield each correction, and the middle of the line that stands for it, as the back is read."""
        area, count = self.area, 2 * _STEPS
        start, length = (area.x + 18, area.width - 36) if axis == 0 else (area.y + 62, area.height - 76)
        for index in range(count + 1):
            along, across = start + length * index / count, 22 + index % 2 * _ROW
            yield (
                (index - _STEPS) * _STEP,
                (along, area.y + across) if axis == 0 else (area.x + across, along),
            )

    def _behind(self, x: float, y: float) -> Point:
        return (self.page.width - x, y) if self.sideways else (x, self.page.height - y)

    def _front(self) -> Iterator[Item]:
        say, area = self.store.say, self.area
        for axis in (0, 1):
            lines = (_line(self._behind(*middle), axis, _LINE + 6) for _, middle in self._gauge(axis))
            yield Shape(outlines.lines(lines), stroke=_BOLD)
        across, down = (
            10 * math.floor((side - 6) / (1 + _MOST_SCALING) / 10) for side in (area.width, area.height)
        )
        # The rulers run along the two edges that the gauges leave free.
        y = area.bottom - 1 if self.sideways else area.y + 7
        yield from self._ruler(across, 0, translation(area.x + 2, y))
        yield from self._ruler(
            down, 1, rotation(90, area.x + 1 if self.sideways else area.right - 7, area.y + 2)
        )
        words = [
            (say("Printer test"), TITLE),
            (say("Print"), HEADING),
            (
                say("Print on both sides at **Actual size**, flipping on the **short edge**.")
                if self.page.short_edge
                else say("Print on both sides at **Actual size**, flipping on the **long edge**."),
                BODY,
            ),
            (say("Scale"), HEADING),
            (
                say(
                    "Lay a ruler along each long line, with its zero on the first mark. Read the "
                    "figure at {across} mm on the line across, and at {down} mm on the line down.",
                    across=across,
                    down=down,
                ),
                BODY,
            ),
            (
                say(
                    "Far from 100, the print dialog is probably fitting the page. Turn that off and "
                    "print again."
                ),
                BODY,
            ),
            (say("Drift"), HEADING),
            (say("Turn the sheet over, and go on there."), BODY),
        ]
        yield self._panel(words, front=True)

    def _back(self) -> Iterator[Item]:
        say = self.store.say
        for axis in (0, 1):
            for shift, (x, y) in self._gauge(axis):
                x, y = (x + shift, y) if axis == 0 else (x, y + shift)
                sides = [(x + gap, y) if axis == 0 else (x, y + gap) for gap in (-_SLOT, _SLOT)]
                yield Shape(outlines.lines(_line(side, axis, _LINE) for side in sides), stroke=_BOLD)
                correction = _signed(self.page.back_offset[axis] + shift)
                figure = self.label(correction, _FIGURE, align=0.5 if axis == 0 else 1)
                at = (x, y - _LINE / 2 - 4) if axis == 0 else (x - _LINE / 2 - 1, y - figure.height / 2)
                yield Group(figure.items, translation(*at))
        saving = (
            f"printkit calibrate --save {self.name}",
            self.options,
            "--back-offset X,Y --scale ACROSS,DOWN",
        )
        words = [
            (say("Drift"), HEADING),
            (
                say(
                    "Hold this side towards you, against a light. In the rows along the top, find the "
                    "pair of lines that has the front’s line exactly in its middle. Its figure is "
                    "**X**. The columns on the left give **Y** in the same way."
                ),
                BODY,
            ),
            (say("Remember your printer"), HEADING),
            (say("Type this as one line, with your figures and a point before decimals:"), BODY),
            *((markup.escape(line), STRONG) for line in saving if line),
            (say("Print the new test sheet: it should show the same figures again. Then build with:"), BODY),
            (markup.escape(f"printkit build --profile {self.name}"), STRONG),
        ]
        yield self._panel(words, front=False)

    def _panel(self, words: Sequence[tuple[str, TextStyle]], *, front: bool) -> Item:
        """Set one side's instructions in the corner that the gauges leave free."""
        area = self.area
        box = Box(area.x + 66, area.y + 68, area.width - 80, area.height - 82)
        if front:
            x, y = self._behind(box.right, box.y) if self.sideways else self._behind(box.x, box.bottom)
            box = box._replace(x=x, y=y)
        labels = [self.label(text, style, box.width) for text, style in words]
        block = stacked([Block(label.items, label.height) for label in labels], 2)
        # Against the light, one side's words must not lie behind the other's.
        return block.at(box.x, box.y if front or not self.sideways else box.bottom - block.height)

    def _ruler(self, length: int, axis: int, matrix: Matrix) -> Iterator[Item]:
        """Draw a scale whose figure at a true `length` mm is the percentage that corrects this printer."""
        # The sheet may be corrected already, and its marks still stand at round figures.
        true = 400 * self.page.scale[axis]
        steps = range(round(true * (1 - _MOST_SCALING)), round(true * (1 + _MOST_SCALING)) + 1)
        marks, figures = [(0.0, 0.0, 0.0, -4.0), (0, 0, length * steps[-1] / true, 0)], []
        for quarters in steps:
            x = length * quarters / true
            # Marks are longer at each half per cent, and longer still at each whole one.
            height = 1 + sum(0.8 for period in (2, 4) if quarters % period == 0)
            marks.append((x, 0, x, -height))
            if quarters % 8 == 0:
                figure = self.label(
                    str(quarters // 4), label_style(6, family="Fira Sans Condensed"), align=0.5
                )
                figures.append(Group(figure.items, translation(x, -5.6)))
        name = self.label(self.store.say("{length} mm", length=length), _FIGURE, align=0.5)
        scale = Shape(outlines.lines(marks), stroke=THIN._replace(width=0.1))
        yield Group((scale, *figures, Group(name.items, translation(length / 2, -4))), matrix)


def _line(middle: Point, axis: int, length: float) -> tuple[float, float, float, float]:
    x, y = middle
    return (x, y - length / 2, x, y + length / 2) if axis == 0 else (x - length / 2, y, x + length / 2, y)


def _signed(millimetres: float) -> str:
    """Format a correction as it is typed on the command line."""
    return f"{round(millimetres, 2) + 0:g}".replace("-", "−")
