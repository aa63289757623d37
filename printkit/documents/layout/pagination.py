"""Breaks a run of slices into columns and pages."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import NamedTuple

from printkit.documents.layout.blocks import Block
from printkit.findings import Origin
from printkit.geometry import Box

GUTTER = 7.0
# A heading across the page needs at least this much of its text below it.
_LEAST_BELOW = 22.0
# What stays together takes at most this share of a page, so that it fits below a heading.
_MOST_KEPT = 0.75
_LEAST_GAP = 1.5


class Slice(NamedTuple):
    """A slice is a part that is never broken, such as a line, a table's row or a picture."""

    block: Block
    before: float = 0  # The space above the slice is dropped at the top of a column.
    keeps: bool = False  # The slice stays with the next slice.
    wide: bool = False  # The slice spans the columns.
    floats: bool = False  # The slice may wait for the next page.
    header: Block | None = None  # The header is repeated above the slice at the top of a column.
    new_page: bool = False
    mark: object = None  # The mark is handed back with the slice's place. Every heading has a mark.
    origin: Origin | None = None


# A bundle is a run of slices that stay together.
Bundle = tuple[Slice, ...]


class Placed(NamedTuple):
    block: Block
    box: Box
    mark: object


class ColumnGrid(NamedTuple):
    width: float
    height: float
    columns: int

    @property
    def column(self) -> float:
        return (self.width + GUTTER) / self.columns - GUTTER


def paginate(slices: Iterable[Slice], grid: ColumnGrid) -> list[list[Placed]]:
    return _Paginator(grid, deque(_bundles(slices, grid))).run()


def _bundles(slices: Iterable[Slice], grid: ColumnGrid) -> Iterator[Bundle]:
    """Group the slices that stay together. A wide heading stands alone, since its text goes into columns."""
    held: list[Slice] = []
    for part in slices:
        cut = _count_to_release(held, part, grid.height) if held else 0
        if cut:
            last = held[cut - 1]
            if last.wide and part.wide and last.mark is None:
                # A table too tall to stay whole breaks here, so its heading need not wait for the rest of it.
                held[cut - 1] = last._replace(keeps=False)
            yield tuple(held[:cut])
            del held[:cut]
        held.append(part)
        if not part.keeps:
            yield tuple(held)
            held = []
    if held:
        yield tuple(held)


def _count_to_release(held: Sequence[Slice], following: Slice, page: float) -> int:
    """Return how many of the held slices cannot stay with the slice that follows."""
    if following.new_page or (held[-1].wide and not following.wide):
        return len(held)
    if _height((*held, following), True) <= page * _MOST_KEPT:
        return 0
    cut = len(held)
    while cut and held[cut - 1].mark is not None:
        cut -= 1
    return cut if _height((*held[cut:], following), True) <= page else len(held)


def _height(bundle: Bundle, at_top: bool) -> float:
    first = bundle[0]
    header = first.header.height if first.header else 0
    above = header - first.before if at_top else 0
    return above + sum(part.before + part.block.height for part in bundle)


def _is_wide(bundle: Bundle) -> bool:
    return bundle[-1].wide


@dataclass
class _Paginator:
    grid: ColumnGrid
    queue: deque[Bundle]
    pages: list[list[Placed]] = field(default_factory=lambda: [[]])
    waiting: deque[Bundle] = field(default_factory=deque)  # These floats wait for the top of the next page.
    y: float = 0

    def run(self) -> list[list[Placed]]:
        while self.queue or self.waiting:
            if (
                not self.queue
                or (self.y and self.queue[0][0].new_page)
                or (self.waiting and _is_wide(self.queue[0]))
            ):
                self.turn_page()
            elif _is_wide(self.queue[0]):
                self.place_wide()
            else:
                self.place_in_columns()
        return self.pages

    @property
    def room(self) -> float:
        return self.grid.height - self.y

    def turn_page(self) -> None:
        self.pages.append([])
        self.y = 0
        self.queue.extendleft(reversed(self.waiting))
        self.waiting.clear()

    def place_wide(self) -> None:
        bundle = self.queue.popleft()
        needed = _height(bundle, not self.y)
        if bundle[-1].keeps:
            needed += self.kept_below()
        if needed <= self.room or not self.y:
            self.y = self.put([bundle], 0, self.grid.width, not self.y)
        elif bundle[0].floats:
            self.waiting.append(bundle)
        else:
            self.queue.appendleft(bundle)
            self.turn_page()

    def kept_below(self) -> float:
        """Return the room needed by the bundles that must follow a wide heading on its page."""
        needed = 0.0
        for bundle in takewhile(lambda bundle: not bundle[0].new_page, self.queue):
            needed += _height(bundle, True) + max(bundle[0].before, _LEAST_GAP)
            if not (_is_wide(bundle) and bundle[-1].keeps):
                return needed + max(_LEAST_BELOW - _height(bundle, False), 0)
        return needed

    def place_in_columns(self) -> None:
        first = self.queue[0]
        run = list(
            takewhile(
                lambda bundle: bundle is first or not (_is_wide(bundle) or bundle[0].new_page), self.queue
            )
        )
        gap = max(first[0].before, _LEAST_GAP) if self.y else 0
        room = self.room - gap
        columns = self.split(run, room)
        if is_whole := sum(map(len, columns)) == len(run):
            columns = self.levelled(run, room)
            following = self.queue[len(run)] if len(self.queue) > len(run) else None
            left = room - max(self.depth(column) for column in columns)
            may_wait = following and following[0].floats and not following[0].new_page and not self.waiting
            if following and may_wait and _height(following, False) > left:
                del self.queue[len(run)]
                self.waiting.append(following)
                return
        if any(columns):
            self.y += gap
            step = self.grid.column + GUTTER
            self.y = max(
                self.put(column, index * step, self.grid.column, True) for index, column in enumerate(columns)
            )
        for _ in range(sum(map(len, columns))):
            self.queue.popleft()
        if not is_whole:
            self.turn_page()

    def split(self, run: Sequence[Bundle], height: float) -> list[list[Bundle]]:
        """Share out as many bundles as fit. On an empty page, a column takes a bundle whatever its height."""
        columns: list[list[Bundle]] = [[]]
        used = 0.0
        for bundle in run:
            if columns[-1] and used + _height(bundle, False) > height:
                if len(columns) == self.grid.columns:
                    break
                columns.append([])
                used = 0
            used += _height(bundle, not columns[-1])
            if used > height and height < self.grid.height:
                break
            columns[-1].append(bundle)
        return columns

    def levelled(self, run: Sequence[Bundle], room: float) -> list[list[Bundle]]:
        height = self.depth(run) / self.grid.columns - 5
        while height < room and sum(map(len, self.split(run, height))) < len(run):
            height += 1
        return self.split(run, min(height, room))

    def depth(self, column: Sequence[Bundle]) -> float:
        return sum(_height(bundle, not index) for index, bundle in enumerate(column))

    def put(self, bundles: Sequence[Bundle], x: float, width: float, at_top: bool) -> float:
        y = self.y
        for part in chain.from_iterable(bundles):
            if not at_top:
                y += part.before
            elif part.header:
                self.pages[-1].append(Placed(part.header, Box(x, y, width, part.header.height), None))
                y += part.header.height
            self.pages[-1].append(Placed(part.block, Box(x, y, width, part.block.height), part.mark))
            y += part.block.height
            at_top = False
        return y
