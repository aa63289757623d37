"""Records what an export holds.

A copy of this snapshot travels in a hidden sheet, so that edits can be told from the game's later changes.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import Broken, Fields, Node, Scalar, normalise_name, text_of
from printkit.files.workbooks import Workbook
from printkit.files.workbooks.sheet import clean_cell_text
from printkit.findings import (
    Fault,
    Origin,
    Report,
)
from printkit.game.contents import read_schema
from printkit.game.locate import name_to_load
from printkit.game.model import Edition
from printkit.game.sources import child, is_keyed, section
from printkit.tables.schema import ANY
from printkit.wording.markup import plain
from printkit.wording.text import Text
from printkit.workbook.trees import Keys, columns_of, dotted, node_at

START_SHEET, HIDDEN_SHEET = "Start here", "printkit"
ABOUT, REMARKS = "# about", "# remarks"
_FORMAT = 1


@dataclass(frozen=True)
class SheetGrid:
    """A SheetGrid holds a table, or the game's values as one row that is shown turned on its side."""

    table: str | None
    sheet: str
    columns: list[Keys]
    rows: dict[str, list[str]]
    is_numbered: bool = False

    def path(self, row_id: str) -> Keys:
        return ("values",) if self.table is None else ("tables", self.table, row_id)

    def title(self, keys: Keys) -> str:
        """Return a column's title. The title `id` is taken by the column that names the rows."""
        return f"{dotted(keys)} (data)" if self.table is not None and _is_id(keys) else dotted(keys)


def source_title(grid: SheetGrid, keys: Keys, game: Edition) -> str:
    """Return the title of the column that shows a translated column in the game's own language."""
    return f"# {grid.title(keys)} ({game.store.language.source})"


def _is_id(keys: Keys) -> bool:
    return normalise_name(dotted(keys)) == "id"


@dataclass(frozen=True)
class Snapshot:
    title: str
    game: str  # The game is a bundled name or a folder.
    mods: list[str]
    lang: str | None  # The language is None for the game's own.
    grids: list[SheetGrid]
    about: dict[str, str]  # This holds the schema's description of each value.

    def encoded(self) -> str:
        """Pack the snapshot, so that 'replace all' in a spreadsheet does not change it with the cells."""
        return base64.b64encode(zlib.compress(json.dumps([_FORMAT, asdict(self)]).encode())).decode()


def snapshot_of(game: Edition) -> Snapshot:
    # Excel reserves the name "History".
    taken = {normalise_name(name) for name in (START_SHEET, HIDDEN_SHEET, "History")}
    grids = [_grid(game, None, {"": section(game.sources.definition, "values")}, taken)]
    for name, rows in game.sources.tables.items():
        if isinstance(rows, Broken):
            raise rows.fault
        grids.append(_grid(game, name, rows.fields, taken))
    described = read_schema(game.sources, Report()).values.fields
    language = game.store.language
    return Snapshot(
        title=plain(game.title),
        game=name_to_load(game.stack.base),
        mods=[name_to_load(mod.folder) for mod in game.stack.mods],
        lang=None if language.code == language.source else language.code,
        grids=grids,
        about={dotted(keys): described.get(str(keys[0]), ANY).about for keys in grids[0].columns},
    )


def catalogue_key(game: Edition, path: Keys, node: Node | None) -> tuple[str, str] | None:
    """Return the key of a cell's translation, or None unless the game is loaded in another language."""
    key, language = ("/".join(map(str, path[1:])), text_of(node)), game.store.language
    return key if path[0] == "tables" and language.code != language.source and key in language.asked else None


def cell_text(game: Edition, path: Keys, node: Node | None) -> str:
    if key := catalogue_key(game, path, node):
        return clean_cell_text(game.store.language.translate(key[0], Text(key[1])))
    return clean_cell_text(text_of(node))


def _grid(game: Edition, table: str | None, rows: dict[str, Node], taken: set[str]) -> SheetGrid:
    keyed = table is not None and is_keyed(child(section(game.sources.definition, "tables"), table))
    columns = [keys for keys in columns_of(rows.values()) if not (keyed and _is_id(keys))]
    name = _sheet_name("values" if table is None else table, taken)
    grid = SheetGrid(table, name, columns, {}, table in game.sources.numbered)
    for row_id, row in rows.items():
        grid.rows[row_id] = [
            cell_text(game, grid.path(row_id) + keys, node_at(row, keys)) for keys in columns
        ]
    return grid


def _sheet_name(table: str, taken: set[str]) -> str:
    """Choose an unused sheet name. Excel allows 31 characters, and forbids some punctuation."""
    name = stem = re.sub(r"[][:*?/\\']", "_", table)[:31]
    number = 1
    while not name or normalise_name(name) in taken:
        number += 1
        name = f"{stem[:26]} {number}"
    taken.add(normalise_name(name))
    return name


def read_snapshot(book: Workbook) -> Snapshot:
    name, origin = book.path.name, Origin.of(book.path)
    hint = "start from 'printkit export xlsx', and copy your changes into that workbook"
    if book.find_sheet(HIDDEN_SHEET) is None:
        hint += "; to print a workbook of your own, name it under 'tables:' in game.yaml"
        raise Fault(Code.WORKBOOK, f"{name} does not say which game it was exported from", hint, origin)
    packed = "".join(_texts(book.table(HIDDEN_SHEET, Report()).items))
    try:
        unpacked = zlib.decompressobj().decompress(base64.b64decode(packed), limits.WORKBOOK_BYTES)
        version, data = json.loads(unpacked)
        if version != _FORMAT:
            raise Fault(Code.FORMAT, f"{name} comes from another release of printkit", hint, origin)
        grids = [
            SheetGrid(**grid | {"columns": [tuple(keys) for keys in grid["columns"]]})
            for grid in data["grids"]
        ]
        return Snapshot(**data | {"grids": grids})
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        message = f"the hidden sheet '{HIDDEN_SHEET}' of {name} was changed"
        raise Fault(Code.WORKBOOK, message, hint, origin) from None


def _texts(rows: Iterable[Node]) -> Iterator[str]:
    for row in rows:
        cells = row.fields.values() if isinstance(row, Fields) else ()
        yield from (cell.text for cell in cells if isinstance(cell, Scalar))
