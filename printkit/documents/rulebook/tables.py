"""Sets a rulebook's tables, as wide as they need to be and broken only between rows."""

from collections.abc import Iterator

from printkit.documents.layout.blocks import THIN, Block, side_by_side, stacked
from printkit.documents.layout.pagination import Slice
from printkit.documents.rulebook.content import BookTable, Words, origin_of
from printkit.documents.rulebook.setter import SMALL, TINT, Setter
from printkit.geometry import PT
from printkit.graphics import outlines
from printkit.graphics.display_list import Shape
from printkit.text.line_breaks import TextStyle

_PAD_X, _PAD_Y = 1.1, 0.75
# A cell of prose reads well at this width, so it does not ask for the whole page.
_ENOUGH = 42.0
_SMALLEST = 6 * PT
# A table with no more rows than this is never broken.
_SHORT = 7


def table_slices(
    table: BookTable, setter: Setter, column: float, page: float, before: float
) -> Iterator[Slice]:
    style = SMALL._replace(font=SMALL.font._replace(features=(("tnum", 1),)))
    least, most = _widths(table, setter, style)
    comfortable = sum(max(low, min(high, _ENOUGH)) for low, high in zip(least, most, strict=True))
    wide = comfortable > column and page > column
    width = page if wide else column
    if sum(least) > width:
        style = style._replace(font=style.font._replace(families=("Fira Sans Condensed",)))
        least, most = _widths(table, setter, style)
    if sum(least) > width:
        padding = 2 * _PAD_X * len(least)
        share = (width - padding) / max(sum(least) - padding, 1)
        style = style._replace(size=max(style.size * 0.98 * share, _SMALLEST))
        least, most = _widths(table, setter, style)
    widths = _share_width(least, most, width)

    def row_block(cells: list[Words], cell_style: TextStyle, valign: float) -> Block:
        blocks = [
            (
                sum(widths[:index]) + _PAD_X,
                stacked(setter.lines(words, cell_style, max(widths[index] - 2 * _PAD_X, 1), align, 1.22)),
            )
            for index, (words, align) in enumerate(zip(cells, table.aligns, strict=True))
        ]
        line = side_by_side(blocks, valign)
        return Block((line.at(0, _PAD_Y),), line.height + 2 * _PAD_Y)

    head, *body = table.rows
    header = None
    if any(head):
        titles = row_block(head, _strong(style), 1)
        header = Block(
            (Shape(outlines.rectangle(0, 0, width, titles.height), TINT), *titles.items), titles.height
        )
        yield Slice(header, before, keeps=bool(body), wide=wide, origin=origin_of(sum(head, ())))
    for index, cells in enumerate(body):
        row = row_block(cells, style, 0)
        edges = [(0.0, y, width, y) for y in ((row.height,) if index or header else (0, row.height))]
        ruled = Block((*row.items, Shape(outlines.lines(edges), stroke=THIN)), row.height)
        left = len(body) - 1 - index
        keeps = left > 0 and (len(body) <= _SHORT or index < 2 or left < 3)
        yield Slice(
            ruled,
            0 if index or header else before,
            keeps,
            wide,
            header=header if index else None,
            origin=origin_of(sum(cells, ())),
        )


def _strong(style: TextStyle) -> TextStyle:
    return style._replace(font=style.font._replace(weight=600))


def _widths(table: BookTable, setter: Setter, style: TextStyle) -> tuple[list[float], list[float]]:
    """Return the least width that each column needs, and the width that each would like."""
    least, most = [], []
    for head, *cells in zip(*table.rows, strict=True):
        measured = [setter.widths(cell, style) for cell in cells]
        word, line = setter.widths(head, _strong(style))
        least.append(max([word, *(low for low, _ in measured)]) + 2 * _PAD_X + 0.01)
        # A header may wrap above short cells.
        most.append(max([word, line * 0.55, *(high for _, high in measured)]) + 2 * _PAD_X + 0.01)
    return least, most


def _share_width(least: list[float], most: list[float], width: float) -> list[float]:
    if sum(most) <= width:
        return [wanted + (width - sum(most)) / len(most) for wanted in most]
    if sum(least) >= width:
        return [needed * width / sum(least) for needed in least]
    # Short cells stay on one line; the long ones share what is left.
    low, high = 0.0, width
    for _ in range(20):
        cap = (low + high) / 2
        widths = [
            min(max(cap * (wanted / width) ** 0.25, needed), wanted)
            for needed, wanted in zip(least, most, strict=True)
        ]
        low, high = (cap, high) if sum(widths) < width else (low, cap)
    return [column * max(width / sum(widths), 1) for column in widths]
