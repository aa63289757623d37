"""Breaks a run of slices into columns and pages."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, product, takewhile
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
# A page has a hole if more than this share is empty. With its foot, that is still under a third of the page.
MOST_EMPTY = 0.28
# Pictures are reduced to these scales to fill a page, if a reduction by a tenth fills this share of it.
_SCALES, _WORTH_A_TENTH = (0.92, 0.84, 0.76, 0.68), 0.06
# To mend a hole, up to this many pages before it are set again.
_MOST_RESET = 8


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
    reduced: Callable[[float], Block] | None = None  # This draws a picture again, at a scale below 1.
    fresh: bool = False  # A wide slice starts a page, unless that would leave a hole.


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


class _Page(NamedTuple):
    placed: list[Placed]
    start: tuple[Bundle, ...]  # These bundles were still to be placed before the page, and `rest` after it.
    rest: tuple[Bundle, ...]
    empty: float  # This is a share of the page's area.
    ends_in_heading: bool


class _Trim(NamedTuple):
    """A trim makes a page take more than it would, by smaller pictures, or less, by ending early."""

    scale: float = 1
    depth: float = 1


_SQUEEZES = (_Trim(scale=0.92), _Trim(scale=0.84))
_TRIMS = (*_SQUEEZES, *(_Trim(depth=depth) for depth in (0.94, 0.88, 0.82, 0.77)), _Trim(scale=0.68))


def paginate(slices: Iterable[Slice], grid: ColumnGrid, *, fills_last: bool = False) -> list[list[Placed]]:
    """Fill page after page, and mend each hole. The last page may have one, unless `fills_last` is set."""
    pages: list[_Page] = []
    rest = tuple(_bundles(slices, grid))
    while rest:
        pages.append(_best_page(rest, grid, _Trim()))
        if pages[-1].empty > MOST_EMPTY and (pages[-1].rest or fills_last):
            pages = _mended(pages, grid, _TRIMS)
        elif pages[-1].empty > 1 - MOST_EMPTY:  # Slightly smaller pictures may save this last page.
            pages = min(pages, _mended(pages, grid, _SQUEEZES), key=len)
        rest = pages[-1].rest
    return [page.placed for page in pages] or [[]]


def _mended(pages: list[_Page], grid: ColumnGrid, trims: Sequence[_Trim]) -> list[_Page]:
    """Set the last pages again so that none has a hole, or else return them as they are."""
    first = len(pages) - 1
    while first > max(len(pages) - 1 - _MOST_RESET, 0) and not pages[first].start[0][0].new_page:
        first -= 1
    for trim, index in product(trims, reversed(range(first, len(pages) - 1))):
        again, rest = pages[:index], pages[index].start
        while len(rest) > len(pages[-1].rest):
            page = _best_page(rest, grid, trim if len(again) < len(pages) - 1 else _Trim())
            if page.empty > MOST_EMPTY or page.ends_in_heading:
                break
            again.append(page)
            rest = page.rest
        else:
            return again
    return pages


def _best_page(start: tuple[Bundle, ...], grid: ColumnGrid, trim: _Trim) -> _Page:
    """Fill one page, with smaller pictures if that lets it take enough more."""

    def cost(page: _Page, scale: float) -> float:
        empty = page.empty if page.rest else 0
        return empty + (empty > MOST_EMPTY) + (1 - scale) * 10 * _WORTH_A_TENTH

    best = _filled(start, grid, trim)
    least = cost(best, trim.scale)
    for scale in _SCALES if trim.depth == 1 else ():
        if scale < trim.scale and (1 - scale) * 10 * _WORTH_A_TENTH < least:
            page = _filled(start, grid, _Trim(scale))
            if cost(page, scale) < least:
                best, least = page, cost(page, scale)
    return best


def _filled(start: tuple[Bundle, ...], grid: ColumnGrid, trim: _Trim) -> _Page:
    queue, originals, reach = deque(start), {}, 0.0
    for index, bundle in enumerate(start if trim.scale < 1 else ()):
        if reach > grid.height * grid.columns:  # Drawing a picture that cannot be on this page is wasted.
            break
        if any(part.reduced for part in bundle):
            queue[index] = tuple(
                part._replace(block=part.reduced(trim.scale)) if part.reduced else part for part in bundle
            )
            originals[id(queue[index])] = bundle, queue[index]
        reach += _height(queue[index], False) * (grid.columns if _is_wide(bundle) else 1)
    filler = _PageFiller(grid._replace(height=grid.height * trim.depth), queue)
    filler.fill()
    rest = tuple(originals.get(id(bundle), (bundle,))[0] for bundle in (*filler.waiting, *queue))
    return _Page(filler.placed, start, rest, 1 - (filler.y - filler.unused) / grid.height, filler.is_open)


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
class _PageFiller:
    grid: ColumnGrid
    queue: deque[Bundle]
    placed: list[Placed] = field(default_factory=list)
    waiting: list[Bundle] = field(default_factory=list)  # These floats wait for the top of the next page.
    y: float = 0
    unused: float = 0  # The room below the shorter columns amounts to this height of the page.
    is_full: bool = False
    is_open: bool = False  # The last slice so far is a heading that waits for its text.

    def fill(self) -> None:
        while self.queue and not self.is_full:
            following = self.queue[0]
            starts_page = following[0].new_page or (
                following[0].fresh and self.room + self.unused < self.grid.height * MOST_EMPTY
            )
            if (self.placed and starts_page) or (self.waiting and _is_wide(following)):
                return
            if _is_wide(following):
                self.place_wide()
            else:
                self.place_in_columns()

    @property
    def room(self) -> float:
        return self.grid.height - self.y

    def place_wide(self) -> None:
        bundle = self.queue.popleft()
        needed = _height(bundle, not self.y)
        if bundle[-1].keeps:
            needed += self.kept_below()
        if needed <= self.room or not self.y:
            self.y = self.put([bundle], 0, self.grid.width, not self.y)
        elif bundle[0].floats and not self.is_open:
            self.waiting.append(bundle)
        else:
            self.queue.appendleft(bundle)
            self.is_full = True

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
            ends = [
                self.put(column, index * step, self.grid.column, True) for index, column in enumerate(columns)
            ]
            ends += [self.y] * (self.grid.columns - len(ends))
            self.y = max(ends)
            self.unused += self.y - sum(ends) / len(ends)
        for _ in range(sum(map(len, columns))):
            self.queue.popleft()
        self.is_full = not is_whole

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
        low, high = 0.0, room
        while high - low > 0.5:
            middle = (low + high) / 2
            low, high = (
                (low, middle) if sum(map(len, self.split(run, middle))) == len(run) else (middle, high)
            )
        return self.split(run, high)

    def depth(self, column: Sequence[Bundle]) -> float:
        return sum(_height(bundle, not index) for index, bundle in enumerate(column))

    def put(self, bundles: Sequence[Bundle], x: float, width: float, at_top: bool) -> float:
        y = self.y
        for part in chain.from_iterable(bundles):
            if not at_top:
                y += part.before
            elif part.header:
                self.placed.append(Placed(part.header, Box(x, y, width, part.header.height), None))
                y += part.header.height
            self.placed.append(Placed(part.block, Box(x, y, width, part.block.height), part.mark))
            y += part.block.height
            at_top, self.is_open = False, part.keeps and part.mark is not None
        return y
