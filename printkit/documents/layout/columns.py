"""Flows short blocks into columns, and on to the next page."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from printkit.documents.layout.blocks import GAP, Block, Flow, side_by_side, stacked

_LEAST_ROOM = 12.0


class ColumnEntry(NamedTuple):
    block: Block
    # The entries of a group share a title, which stands above the first and again at the top of a column.
    title: Block | None = None


def column(entries: deque[ColumnEntry], height: float, *, at_least_one: bool = False) -> Block:
    """Make a column of as many entries as fit in `height`, and remove them from `entries`."""
    blocks: list[Block] = []
    title, used = None, 0.0
    while entries:
        entry = entries[0]
        more = [entry.title, entry.block] if entry.title and entry.title is not title else [entry.block]
        used += sum(block.height for block in more)
        if used > height and (blocks or not at_least_one):
            break
        blocks += more
        title = entries.popleft().title
    return stacked(blocks)


def whole_column(entries: Iterable[ColumnEntry]) -> Block:
    return column(deque(entries), float("inf"))


def add_columns(
    flow: Flow, entries: Iterable[ColumnEntry], count: int, step: float, continued: Block | None = None
) -> None:
    """Add entries in `count` level columns that start `step` apart. `continued` heads each further page."""
    pending, first_page = deque(entries), flow.page
    while pending:
        first = whole_column([pending[0]]).height
        if flow.room() < max(first, min(_LEAST_ROOM, first * len(pending) / count)):
            flow.new_page()
        if continued and flow.page > first_page:
            flow.add(continued)
        height = level(pending, count, flow.room())
        cells = [(index * step, column(pending, height, at_least_one=not index)) for index in range(count)]
        flow.add(side_by_side(cells), GAP)
        if pending:
            flow.new_page()


def level(entries: deque[ColumnEntry], count: int, room: float) -> float:
    """Return the least height at which the columns hold every entry, or else `room`."""
    height = sum(entry.block.height for entry in entries) / count
    while height < room:
        rest = entries.copy()
        for _ in range(count):
            column(rest, height)
        if not rest:
            return height
        height += 1
    return room
