"""Flattens a game's data into one list of paths, to compare two games or to offer completions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from printkit.findings import Fault, Origin
from printkit.game.model import Edition
from printkit.tables.records import Cells, Row, to_json

# These parts of game.yaml change what is printed, beside the tables and values.
_SETTINGS = ("title", "credit", "players", "papers", "symbols", "icons", "options", "components")


class FlatValue(NamedTuple):
    value: Any  # The value is in the form that `printkit show` prints.
    origin: Origin
    row: str | None  # A value in a table has the path of its row here.


def flatten(game: Edition) -> dict[str, FlatValue]:
    """Return a game's values by path. Empty and unreadable values are left out."""
    found = dict(_flat_values(game.values, "values", None))
    found.update(_flat_values(game.tables, "tables", None))
    for path, value in _flat_values(game.definition, "", None):
        if path.partition(".")[0] in _SETTINGS:
            found[path] = value
    return found


def _flat_values(holder: Cells, path: str, row: str | None) -> Iterator[tuple[str, FlatValue]]:
    row = path if isinstance(holder, Row) else row
    for key, cell in holder.cells.items():
        inner = f"{path}.{key}".lstrip(".")
        if isinstance(cell, Cells):
            yield from _flat_values(cell, inner, row)
            continue
        try:
            if (value := to_json(cell)) not in (None, ""):
                yield inner, FlatValue(value, holder.origins[key], row)
        except Fault:
            continue
