"""Finds the rows of a table that add up other rows."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from printkit.files.nodes import Fields, NumberCell, normalise_name, text_of
from printkit.files.numbers import parse_number

# Figures alone cannot tell "Total, 5" from a third card that costs 5, so a label settles such a case.
_LABEL = re.compile(
    r"\b((sub|sous-?)?tota+l(e|es|s|t|i)?|totaux|\w*summe|sum|s[ou]mm?a|gesamt\w*|insgesamt|razem|celkem"
    r"|i alt|yhteensä|összesen|toplam|итого|всего|разом)\b|合計|合计|总计|小計|합계",
    re.IGNORECASE,
)
# A spreadsheet writes a large sum with its thousands apart, and money with its sign.
_DRESSING = re.compile(r"[$€£¥\s]|(?<=\d)[.,'’](?=\d{3}\b)")
# A sum of this many figures is hardly met by chance.
_MANY = 5


class Total(NamedTuple):
    index_in_table: int
    column: str | None  # This column's figure is the sum. A row that only calls itself a total has none.


class _Row(NamedTuple):
    figures: dict[str, float]
    words: list[str]
    filled: frozenset[str]
    is_called_total: bool

    @classmethod
    def of(cls, row: Fields) -> "_Row":
        figures, words = {}, []
        cells = {name: cell for name, cell in row.fields.items() if text_of(cell)}
        for name, cell in cells.items():
            text = text_of(cell)
            if normalise_name(name) == "id":
                words += [text] if _LABEL.fullmatch(text) else []
            elif isinstance(cell, NumberCell):
                figures[name] = cell.number
            elif any(map(str.isalpha, text)):
                words.append(text)
            elif (number := parse_number(_DRESSING.sub("", text))) is not None:
                figures[name] = number
        return cls(
            figures, words, frozenset(cells), any(_LABEL.fullmatch(word.strip(" :")) for word in words)
        )


@dataclass
class _Tally:
    """A tally adds up a run of rows, column by column."""

    rows: int = 0
    filled: Counter[str] = field(default_factory=Counter)
    sums: dict[str, float] = field(default_factory=dict)
    addends: dict[str, list[float]] = field(default_factory=dict)

    def add(self, row: _Row) -> None:
        self.rows += 1
        self.filled.update(row.filled)
        for name, number in row.figures.items():
            if number:
                self.sums[name] = self.sums.get(name, 0) + number
                self.addends.setdefault(name, []).append(number)

    def summed_in(self, row: _Row) -> list[str]:
        return [
            name
            for name, number in row.figures.items()
            if number and math.isclose(number, self.sums.get(name, 0))
        ]

    def is_mean(self, name: str, row: _Row) -> bool:
        """Tell whether a figure is its column's mean. A whole number is that too often by chance."""
        figure, mean = row.figures[name], self.sums.get(name, 0) / max(self.filled[name], 1)
        return figure != int(figure) and abs(figure - mean) <= 0.05

    def has_gap(self, row: _Row) -> bool:
        """Tell whether a row leaves a column empty that nearly all of these rows fill."""
        return any(count >= 0.8 * self.rows and name not in row.filled for name, count in self.filled.items())

    def is_series(self, name: str) -> bool:
        """Tell whether a column's sum only continues it, as 3 does after 1 and 2, or 4 after 1, 1 and 2."""
        figures = [*self.addends[name][-_MANY:], self.sums[name]]
        doubles = len(figures) > 3 and all(after == 2 * before for before, after in pairwise(figures[1:]))
        return doubles or len({after - before for before, after in pairwise(figures)}) == 1


def find_totals(table: Sequence[Fields], by_formula: Collection[int]) -> list[Total]:
    """Return the totals and subtotals. `by_formula` holds the indexes of those that are known already."""
    rows = [(index, _Row.of(row)) for index, row in enumerate(table)]
    rows = [(index, row) for index, row in rows if row.figures or index in by_formula]
    if not rows:
        return []
    last = rows[-1][0]
    # A sum in the middle of a table is weak evidence, unless the table ends in a sum too.
    found = list(_scan(rows, by_formula, range(len(table))))
    if found and found[-1].index_in_table != last:
        found = list(_scan(rows, by_formula, (last,)))
    # Some tables have their totals on top.
    return found or list(_scan(rows[::-1], (), ()))


def _scan(rows: list[tuple[int, _Row]], known: Collection[int], likely: Collection[int]) -> Iterator[Total]:
    whole = _Tally()
    section: _Tally | None = None  # A section starts after each total.
    for index, row in rows:
        tallies = (whole,) if section is None else (section, whole)
        columns = (_summed_column(row, tally, is_likely=index in likely) for tally in tallies)
        column = next(filter(None, columns), None)
        # A total that was typed by hand may be out of date.
        is_named = row.is_called_total and whole.has_gap(row)
        if column or is_named or index in known:
            yield Total(index, column)
            section = _Tally()
        else:
            for tally in tallies:
                tally.add(row)


def _summed_column(row: _Row, above: _Tally, *, is_likely: bool) -> str | None:
    """Return a column in which a row adds up the rows above it, if that is more than chance."""
    summed = above.summed_in(row)
    if not summed:
        return None
    if any(map(_LABEL.search, row.words)):
        return summed[0]
    summed = [name for name in summed if len(above.addends[name]) > 1]
    telling = [name for name in summed if not above.is_series(name)]
    # A total has a label at most, where a piece has a name and a text.
    if not telling or len(row.words) > 1:
        return None
    count = max(len(above.addends[name]) for name in telling)
    is_strong = count >= _MANY or len({row.figures[name] for name in telling}) > 1
    others = sum(name not in summed and not above.is_mean(name, row) for name in row.figures)
    signs = is_strong + above.has_gap(row) + is_likely - (others > 0) - (others > len(summed))
    return telling[0] if signs >= 2 else None
