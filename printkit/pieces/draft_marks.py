"""Marks what is wrong with a piece on the piece itself, for a draft."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.findings import Fault
from printkit.geometry import Box, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Drawing, Group, Item, Shape, Stroke
from printkit.graphics.labels import Labeller, label_style
from printkit.svg.document import LocatedFinding
from printkit.wording.markup import escape

_RED = Colour(0.85, 0, 0.1)


def _error_mark(box: Box, text: str, page: Box) -> list[Item]:
    label = Labeller()(escape(text), label_style(6, 700, colour=_RED), max(page.width - 2, 5))
    x = max(min(box.x, page.width - label.width - 1), 0.5)
    y = max(min(box.y - label.height, page.height - label.height), 0.5)
    return [
        Shape(outlines.rectangle(*box), stroke=Stroke(_RED, 0.5, dashes=(1.5, 0.8))),
        Shape(outlines.rectangle(x, y, label.width, label.height), Colour(1, 1, 1)),
        Group(label.items, translation(x, y)),
    ]


def with_error_marks(drawing: Drawing, findings: Sequence[LocatedFinding]) -> Drawing:
    page = drawing.box
    codes: dict[Box, list[str]] = {}
    for found, box in findings:
        if found.severity == "error":
            codes.setdefault(box or page.grown(-0.5), []).append(found.code)
    marks: list[Item] = []
    for box, box_codes in codes.items():
        marks += _error_mark(box, ", ".join(dict.fromkeys(box_codes)), page)
    return replace(drawing, items=(*drawing.items, *marks)) if marks else drawing


def stand_in(label: str, fault: Fault, size: tuple[float, float]) -> Drawing:
    """Return a drawing that shows the fault of a piece that could not be drawn at all."""
    page = Box(0, 0, *size)
    return Drawing(
        tuple(_error_mark(page.grown(-0.5), f"{label}: {fault.code}: {fault.message}", page)), *size
    )
