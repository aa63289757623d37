"""Changes a game's values and rows: in its last mod if it has one, and else in its own files."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path

from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.editing.field_types import check_type
from printkit.editing.game_files import GameFiles
from printkit.editing.mod_file import ModFile
from printkit.editing.plain import Plain, parts_of, plain_of, spelt, value_at, with_value
from printkit.files import node_paths
from printkit.files.node_paths import Keys
from printkit.files.nodes import Fields, normalise_name, section
from printkit.findings import Fault, Origin, Report
from printkit.game.layers import read_stack
from printkit.game.mods import apply_mods
from printkit.game.sources import Sources, read_sources


def tree_of(sources: Sources) -> Fields:
    """Return all that a path can name, with each table's rows in place of its entry."""
    definition = sources.definition
    tables = Fields(dict(sources.tables), section(definition, "tables").origin)
    rest = {key: node for key, node in definition.fields.items() if normalise_name(key) != "tables"}
    return Fields(rest | {"tables": tables}, definition.origin)


def typed_at(tree: Fields, keys: Keys) -> "Plain | None":
    reach = node_paths.follow(tree, keys)
    return None if reach.rest else plain_of(reach.node)


def free_name(words: str, taken: Iterable[str], otherwise: str) -> str:
    """Return a name such as red-dragon-2, which suits a row, a file or a folder on any system."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", words) if not unicodedata.combining(char))
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare).lower()))[:60] or otherwise
    # Windows keeps some names for its devices.
    known = {*map(normalise_name, taken), "con", "prn", "aux", "nul"}
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(name for name in names if normalise_name(name) not in known)


class Editor:
    """An Editor reads the files as they are now, and puts one change into a draft."""

    def __init__(self, game: str, mods: Sequence[str], draft: Draft) -> None:
        self.stack, self.draft = read_stack(game, mods, Report()), draft
        self.own = read_sources(self.stack.base, Report())
        self.sources = apply_mods(self.own, self.stack.mods, Report()) if self.stack.mods else self.own
        self.tree = tree_of(self.sources)

    @cached_property
    def _below(self) -> Fields:
        return tree_of(apply_mods(self.own, self.stack.mods[:-1], Report()))

    @property
    def mod_file(self) -> ModFile:
        return ModFile(Path(self.stack.mods[-1].file.origin.file), self.draft)

    def keys_of(self, path: str) -> Keys:
        reach = node_paths.follow(self.tree, tuple(path.split(".")))
        return (*reach.keys, *reach.rest)

    def origin_of(self, keys: Keys) -> Origin:
        return node_paths.follow(self.tree, keys).node.origin

    def expect(self, keys: Keys, was: "Plain | None", rows: int | None = None) -> None:
        """Refuse to go on unless a value is as it was read. Rows without ids must not have moved either."""
        has_moved = rows is not None and rows != len(parts_of(typed_at(self.tree, keys[:2])))
        is_gone = keys[0] == "tables" and len(keys) > 3 and typed_at(self.tree, keys[:3]) is None
        if has_moved or is_gone or (typed_at(self.tree, keys) or "") != (was or ""):
            raise self._changed_meanwhile(self.origin_of(keys))

    def expect_row(self, table: str, row_id: str, rows: int | None) -> None:
        keys = "tables", table, row_id
        if (row := typed_at(self.tree, keys)) is None:
            raise self._changed_meanwhile(self.origin_of(keys))
        self.expect(keys, row, rows)

    def _changed_meanwhile(self, origin: Origin) -> Fault:
        message = f"{Path(origin.file).name} has been changed by something else meanwhile"
        hint = "nothing was written; look at it as it is now, and make the change again"
        return Fault(Code.FILE_CHANGED, message, hint, origin)

    def set(self, keys: Keys, value: Plain) -> None:
        check_type(self.sources, keys, value, self.origin_of(keys))
        self.put(keys, value)

    def put(self, keys: Keys, value: "Plain | None") -> None:
        """Set a value or a row, or remove it if it is None."""
        if (typed_at(self.tree, keys) or "") == (value or "") and value is not None:
            return
        if self.stack.mods:
            self._put_in_mod(keys, value)
        elif keys[0] == "tables" and keys[2:]:
            self._put_rows(keys[1], parts_of(with_value(typed_at(self.tree, keys[:2]), keys[2:], value)))
        else:
            GameFiles(self.stack.base, self.own, self.draft).put(keys, value)
            self._require_unchanged()

    def restore(self, keys: Keys, value: "Plain | None", order: Sequence[str]) -> None:
        """Put back what was there before. A row that is gone returns to its place among those of `order`."""
        if keys[0] != "tables" or value is None or len(keys) > 3:
            self.put(keys, value)
        elif len(keys) == 2 and not self.stack.mods:
            self._put_rows(keys[1], parts_of(value))
        elif len(keys) == 2 or self.stack.mods:
            self.put(keys, value)
        else:
            rows = parts_of(typed_at(self.tree, keys[:2]))
            before = [key for key in order[: order.index(keys[2])] if key in rows]
            self.add_row(keys[1], keys[2], value, before[-1] if before else None)

    def add_row(self, table: str, row_id: str, fields: Plain, after: str | None) -> None:
        """Add a row after another, or first if that is None."""
        rows = list(parts_of(typed_at(self.tree, ("tables", table))).items())
        index = [key for key, _ in rows].index(after) + 1 if after in dict(rows) else 0
        if self.stack.mods:
            self._put_in_mod(("tables", table, row_id), fields)
            if after and index < len(rows):
                self.mod_file.give("place", ("tables", table, row_id), f"after {after}")
        else:
            self._put_rows(table, dict([*rows[:index], (row_id, fields), *rows[index:]]))

    def copy_row(self, table: str, model: str | None, name: str) -> str:
        """Add a copy of a row after it, and return its id. Without a model, the row is an empty last one."""
        rows = parts_of(typed_at(self.tree, ("tables", table)))
        columns = dict.fromkeys((key for row in rows.values() for key in parts_of(row)), "")
        fields = dict(parts_of(rows[model]) if model in rows and model else columns)
        is_numbered = table in self.sources.numbered
        row_id = free_name("" if is_numbered else name or model or "", rows, "new")
        if not is_numbered:
            fields.pop(spelt(fields, "id"), None)
        if name and (key := spelt(fields, "name")) in fields:
            fields[key] = name
        after = model or next(reversed(rows), None)
        self.add_row(table, row_id, fields, after)
        return str(int(after or 0) + 1) if is_numbered else row_id

    def _put_rows(self, table: str, rows: dict[str, Plain]) -> None:
        GameFiles(self.stack.base, self.own, self.draft).put_rows(table, rows)
        self._require_unchanged()

    def _require_unchanged(self) -> None:
        """A table is written from its rows, which were read a moment before the draft read its text."""
        if self.draft.changes and ascii(read_sources(self.stack.base, Report())) != ascii(self.own):
            raise self._changed_meanwhile(Origin.of(self.draft.changes[0].path))

    def _put_in_mod(self, keys: Keys, value: "Plain | None") -> None:
        file, below = self.mod_file, typed_at(self._below, keys)
        if keys[0] == "tables" and keys[2:] and keys[1] in self.sources.numbered:
            message = f"the rows of '{keys[1]}' have no ids, so a mod cannot name them"
            hint = "give that table an 'id' column, or change the game itself"
            raise Fault(Code.NOT_EDITABLE, message, hint, self.origin_of(keys))
        if value is None and keys[0] == "tables" and len(keys) == 3:
            file.unplace(keys, list(parts_of(typed_at(self.tree, keys[:2]))))
        for length in range(2, len(keys) + 1):
            # What the mod adds is its own, so that is changed where it stands.
            if not typed_at(self._below, keys[:length]) and (place := file.place_of("add", keys[:length])):
                given = value_at(file.data, place)
                if length == len(keys) or not isinstance(given, str):
                    file.forget("set", keys)
                    return file.write((*place, *keys[length:]), value)
        if value is None or value == below or (below is None and value == ""):
            file.forget("set", keys)
            file.forget("add", keys)
            file.list_as_removed(keys, is_removed=value is None and below is not None)
            if not self.draft.changes:
                origin = self.origin_of(keys)
                message = f"{'.'.join(keys)} is written in {Path(origin.file).name}, and not in mod.yaml"
                raise Fault(Code.NOT_EDITABLE, message, "take it out there", origin)
        else:
            file.list_as_removed(keys, is_removed=False)
            is_new = below is None and typed_at(self.tree, keys) is None
            file.give("add" if is_new else "set", keys, value)
        return None
