"""A game's data as one list of paths, to compare two games or to offer completions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.findings import Fault, Origin
from printkit.game.model import Edition
from printkit.tables.records import Cells, Row, to_json

# The parts of game.yaml that change what is printed, beside the tables and values.
_SETTINGS = ("title", "credit", "players", "papers", "symbols", "icons", "options", "components")


class FlatValue(NamedTuple):
    value: Any  # as `printkit show` prints it
    origin: Origin
    row: str | None  # the path of the row that holds it


def flatten(game: Edition) -> dict[str, FlatValue]:
    """Empty and unreadable values are left out."""
    found = [*_leaves(game.values, "values", None), *_leaves(game.tables, "tables", None)]
    found += (each for each in _leaves(game.definition, "", None) if each[0].partition(".")[0] in _SETTINGS)
    return dict(found)


def _leaves(holder: Cells, path: str, row: str | None) -> Iterator[tuple[str, FlatValue]]:
    row = path if isinstance(holder, Row) else row
    for key, cell in holder.cells.items():
        inner = f"{path}.{key}".lstrip(".")
        if isinstance(cell, Cells):
            yield from _leaves(cell, inner, row)
            continue
        try:
            if (value := to_json(cell)) not in (None, ""):
                yield inner, FlatValue(value, holder.origins[key], row)
        except Fault:
            continue
