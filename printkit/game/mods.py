"""Applies a mod's changes to a game's sources: first remove, then add, then set, then place."""

import re
from collections.abc import Callable, Collection, Container, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from string import digits

from printkit.codes import Code
from printkit.files import node_paths
from printkit.files.folders import Folders
from printkit.files.node_paths import Keys, Reach
from printkit.files.nodes import (
    Broken,
    Fields,
    Items,
    Node,
    Scalar,
    is_empty,
    key_in,
    normalise_name,
    text_of,
)
from printkit.files.table_header import Expected
from printkit.findings import Fault, Origin, Report, suggest
from printkit.game.amendments import read_amendments
from printkit.game.definition import file_spec
from printkit.game.layers import warn_of_ineffective_files
from printkit.game.model import Mod
from printkit.game.sources import (
    Change,
    Sources,
    child,
    is_keyed,
    read_table,
    retired_rules,
    rows_by_id,
    section,
    with_rulebook,
)
from printkit.game.used_columns import used_columns

# A mod cannot change these keys, since they decide how the game's files are read.
_FIXED_KEYS = ("format", "language")
# A mod changes these parts of game.yaml entry by entry. A game may name a file for some; a mod may not.
_SECTIONS = ("tables", "components", "values", "schema", "icons")
_MAX_PATH_PARTS = 40
_POSITION = re.compile(r"(before|after)\b[\s:]*(.+)", re.IGNORECASE)
Step = Callable[[Keys, Node, Origin], None]


def apply_mods(sources: Sources, mods: Sequence[Mod], report: Report) -> Sources:
    entries = section(sources.definition, "tables")
    root = _with_field(sources.definition, "tables", Fields(dict(sources.tables), entries.origin))
    editor = _Editor(root, entries, sources.numbered, report)
    for mod in mods:
        editor.apply(mod)
    warn_of_ineffective_files(mods, sources, editor.changes, report)
    tables = {
        name: rows
        for name, rows in section(editor.root, "tables").fields.items()
        if isinstance(rows, Fields | Broken)
    }
    listed = {name: entry for name, entry in editor.entries.fields.items() if name in tables}
    definition = _with_field(editor.root, "tables", replace(editor.entries, fields=listed))
    definition = _drop_removed_schemas(definition, editor.changes, tables)
    amendments = tuple(one for mod in mods for one in read_amendments(mod.file, mod.folder, report))
    if amendments and not node_paths.entries(child(definition, "rulebook") or Fields({}, root.origin)):
        hint = "write the mod's rules in a file rulebook.md"
        report.error(
            Code.MOD_PASSAGE, "this game has no rulebook to change", hint, amendments[0].quote.origin
        )
    return Sources(definition, tables, editor.numbered, tuple(editor.changes), amendments)


def _drop_removed_schemas(definition: Fields, changes: list[Change], kept: Container[str]) -> Fields:
    """Drop the schema of every table that a mod removed and no mod added again."""
    schema = section(definition, "schema")
    types = section(schema, "tables")
    gone = {
        change.keys[-1]
        for change in changes
        if change.keys[:-1] == ("tables",) and change.keys[-1] not in kept
    }
    if gone.isdisjoint(types.fields):
        return definition
    left = {name: spec for name, spec in types.fields.items() if name not in gone}
    return _with_field(definition, "schema", _with_field(schema, "tables", replace(types, fields=left)))


def _with_field(node: Fields, name: str, value: Node) -> Fields:
    changed = node_paths.put(node, (key_in(node.fields, name) or name,), value, value.origin)
    assert isinstance(changed, Fields)
    return changed


@dataclass
class _Editor:
    root: Fields  # The root is game.yaml, with each table's rows in place of its entry.
    entries: Fields  # These are the entries under `tables:`, which the rows replace in `root`.
    numbered: frozenset[str]
    report: Report
    changes: list[Change] = field(default_factory=list)
    mod: Mod = field(init=False)

    def apply(self, mod: Mod) -> None:
        self.mod = mod
        if isinstance(title := child(mod.file, "title"), Scalar) and title.text:
            self.root = _with_field(self.root, "title", title)
        if isinstance(credit := child(mod.file, "credit"), Scalar) and credit.text:
            before = text_of(child(self.root, "credit"))
            self.root = _with_field(
                self.root, "credit", Scalar(f"{before}\n{credit.text}".strip(), credit.origin)
            )
        removed = child(mod.file, "remove")
        # Later items of a list go first, or each removal would renumber the next.
        listed = sorted(removed.items if isinstance(removed, Items) else [], key=_last_number, reverse=True)
        steps: list[tuple[Step, str, Node, Origin]] = [
            (self.remove, item.text, item, item.origin)
            for item in listed
            if isinstance(item, Scalar) and item.text
        ]
        for name, operation in (("add", self.add), ("set", self.set), ("place", self.place)):
            given = section(mod.file, name)
            steps += [(operation, path, value, given.origin_of(path)) for path, value in given.fields.items()]
        for step, path, value, origin in steps:
            self.attempt(step, tuple(part.strip() for part in path.split(".")), value, origin)
        if not any(
            normalise_name(change.keys[0]) == "rulebook" and change.kind == "remove"
            for change in self.changes
        ):
            self.root = with_rulebook(self.root, mod.folder)

    def attempt(self, step: Step, parts: Keys, value: Node, origin: Origin) -> None:
        try:
            if normalise_name(parts[0]) in _FIXED_KEYS:
                raise Fault(Code.MOD_PATH, f"a mod cannot change '{parts[0]}'", "remove this line")
            if len(parts) > _MAX_PATH_PARTS:
                raise Fault(Code.LIMIT, f"this path has more than {_MAX_PATH_PARTS} parts", "shorten it")
            if step == self.add or not self.names_retired_rule(parts):
                step(parts, value, origin)
        except Fault as fault:
            self.report.add(fault.finding(origin))

    def names_retired_rule(self, parts: Keys) -> bool:
        if (
            normalise_name(parts[0]) != "rules"
            or not parts[1:]
            or child(section(self.root, "rules"), parts[1])
        ):
            return False
        return normalise_name(parts[1]) in retired_rules(self.root)

    def remove(self, parts: Keys, _value: Node, origin: Origin) -> None:
        reach = self.reach(parts)
        if reach.rest and (computed := self.derived_name(parts)):
            self.write("remove", ("derived", computed), None, origin, noted=("values", computed))
        elif reach.rest:
            if not any(change.kind == "remove" and _same_path(change.keys, parts) for change in self.changes):
                raise self.no_match_fault(reach)
        elif len(reach.keys) == 1 and reach.keys[0] in _SECTIONS:
            raise Fault(Code.MOD_PATH, f"a mod cannot remove all {reach.keys[0]}", "name them one by one")
        else:
            self.write("remove", reach.keys, None, origin)

    def add(self, parts: Keys, value: Node, origin: Origin) -> None:
        reach = self.reach(parts)
        if computed := self.derived_name(parts):
            message = f"values.{computed} exists already, as a computed value"
            raise Fault(Code.MOD_PATH, message, "choose another name, or change it under 'set:'")
        if not reach.rest:
            if self.is_table(reach.keys) and (isinstance(value, Items) or _names_file(value)):
                self.add_rows(reach.keys, value)
            elif isinstance(reach.node, Items) and not is_empty(value):
                for item in value.items if isinstance(value, Items) else [value]:
                    length = len(node_paths.entries(self.reach(parts).node))
                    self.write("add", (*reach.keys, str(length + 1)), item, origin)
            elif isinstance(reach.node, Fields) and isinstance(value, Fields) and not self.is_row(reach.keys):
                self.attempt_for_fields(self.add, reach.keys, value)
            elif is_empty(reach.node):
                self.write("add", reach.keys, value, origin)
            else:
                message = f"{'.'.join(reach.keys)} exists already, at {reach.node.origin}"
                raise Fault(Code.MOD_PATH, message, "choose another id, or change it under 'set:'")
            return
        if not self.may_grow(reach):
            advice = "; to add a row, end the path at its id and indent its fields below"
            raise self.no_match_fault(reach, advice if self.is_table(reach.keys) else "")
        keys = (*reach.keys, *reach.rest)
        if reach.keys in (("tables",), ("values",)):
            self.warn_of_near_name(reach, origin)
        if self.is_table(keys):
            value = self.read_new_table(keys[1], value, origin)
        elif self.is_row(keys):
            row = Fields({keys[2]: value}, origin, {keys[2]: origin})
            rows_by_id(row, Report(), keyed=is_keyed(child(self.entries, keys[1])))
        for key in reversed(reach.rest[1:]):
            value = Fields({key: value}, value.origin, {key: origin})
        self.write("add", (*reach.keys, reach.rest[0]), value, origin, noted=keys)

    def add_rows(self, keys: Keys, value: Node) -> None:
        keyed = is_keyed(child(self.entries, keys[1]))
        rows, has_ids = self.read_rows(keys[1], value, keyed=keyed)
        if keyed and not has_ids:
            raise Fault(
                Code.MISSING_FIELD, "these rows have no ids", "give each an 'id' that no other row has"
            )
        last = max(map(_number_of, node_paths.entries(self.reach(keys).node)), default=0)
        for name, row in rows.fields.items():
            if has_ids:
                self.attempt(self.add, (*keys, name), row, rows.origin_of(name))
            else:
                self.write("add", (*keys, str(last + int(name))), row, rows.origin_of(name))

    def set(self, parts: Keys, value: Node, origin: Origin) -> None:
        reach = self.reach(parts)
        if reach.rest and (computed := self.derived_name(parts)):
            # A figure given outright takes the place of the expression.
            self.edit(("derived", computed), None, origin)
            self.root = _with_field(self.root, "values", section(self.root, "values"))
            self.write("set", (*self.reach(("values",)).keys, computed), value, origin)
        elif reach.rest and self.is_known_field(reach):
            self.write("set", (*reach.keys, *reach.rest), value, origin)
        elif reach.rest:
            raise self.no_match_fault(reach, "; to create it, move it under 'add:'")
        elif isinstance(reach.node, Fields) and isinstance(value, Fields):
            # Only what is named changes, so that later corrections to the rest still arrive.
            self.attempt_for_fields(self.set, reach.keys, value)
        elif reach.keys[0] == "tables" and len(reach.keys) < 4:
            raise _many_values_fault(reach.keys, reach.node)
        else:
            self.write("set", reach.keys, value, origin)

    def place(self, parts: Keys, value: Node, origin: Origin) -> None:
        """Move a row, or any other entry, to stand before or after one of its neighbours."""
        reach = self.reach(parts)
        if reach.rest:
            raise self.no_match_fault(reach, "; a new row goes under 'add:' as well")
        holder, name = reach.keys[:-1], reach.keys[-1]
        if not holder:
            raise Fault(Code.MOD_PATH, f"'{name}' has no place to change", "name a row: tables.TABLE.ID")
        node = self.reach(holder).node
        others = [key for key in node_paths.entries(node) if key != name]
        given = value.fields.items() if isinstance(value, Fields) else ()
        position = _POSITION.fullmatch(text_of(value) or " ".join(f"{k} {text_of(v)}" for k, v in given))
        if not position:
            hint = f"write 'before ID' or 'after ID', such as: after {next(iter(others), 'ID')}"
            raise Fault(Code.MOD_PATH, f"this does not say where {name} goes", hint, value.origin)
        typed = position[2].strip().removeprefix(f"{'.'.join(holder)}.")
        neighbour = key_in(node_paths.entries(node), typed)
        if neighbour == name:
            message = f"{name} cannot stand {position[1].lower()} itself"
            raise Fault(Code.MOD_PATH, message, suggest("", others), value.origin)
        if neighbour is None:
            message = self.no_match_fault(Reach(holder, node, (typed,))).message
            raise Fault(Code.MOD_PATH, message, suggest(typed, others), value.origin)
        others.insert(others.index(neighbour) + (position[1].lower() == "after"), name)
        self.edit(holder, node_paths.in_order(node, others), origin)
        self.changes.append(Change("place", reach.keys, self.mod.folder, origin))

    def attempt_for_fields(self, step: Step, keys: Keys, value: Fields) -> None:
        for key, inner in value.fields.items():
            self.attempt(step, (*keys, *key.split(".")), inner, value.origin_of(key))

    def reach(self, parts: Keys) -> Reach:
        reach = node_paths.follow(self.root, parts)
        keys = (*reach.keys, *reach.rest)
        if keys[0] == "tables" and len(keys) > 2 and keys[1] in self.numbered and keys[2].isdigit():
            message = f"the rows of '{keys[1]}' have no ids, so their numbers may shift"
            raise Fault(Code.MOD_PATH, message, "give that table an 'id' column, and name the row by it")
        is_id = self.is_row(reach.keys[:3]) and normalise_name(keys[-1]) == "id" and len(keys) == 4
        if is_id and is_keyed(child(self.entries, keys[1])):
            raise Fault(
                Code.MOD_PATH, "a row's id cannot change", "remove the row, and add it under the new id"
            )
        return reach

    def is_table(self, keys: Keys) -> bool:
        return len(keys) == 2 and keys[0] == "tables"

    def is_row(self, keys: Keys) -> bool:
        return len(keys) == 3 and keys[0] == "tables"

    def derived_name(self, parts: Keys) -> str | None:
        """Return the name of the derived value that a path such as values.NAME refers to, if any."""
        names = section(self.root, "derived").fields
        return key_in(names, parts[1]) if len(parts) == 2 and normalise_name(parts[0]) == "values" else None

    def is_known_field(self, reach: Reach) -> bool:
        """Return whether a missing field is merely left out: other rows have it, or a schema allows it."""
        if len(reach.rest) != 1:
            return False
        name = reach.rest[0]
        if self.is_row(reach.keys):
            rows = node_paths.entries(node_paths.follow(self.root, reach.keys[:2]).node).values()
            described = section(section(section(self.root, "schema"), "tables"), reach.keys[1])
            return any(child(node, name) for node in (*rows, described))
        spec = file_spec("game")
        for key in reach.keys:
            spec = (
                spec.fields.get(key)
                or spec.of
                or next((option for option in spec.either if option.fields), spec)
            )
        return reach.keys[:1] != ("tables",) and name in spec.fields

    def may_grow(self, reach: Reach) -> bool:
        """Return whether a path's missing part is new, and not a typo in a name that exists."""
        if not isinstance(reach.node, Fields) and not is_empty(reach.node):
            return isinstance(reach.node, Items) and reach.rest == (str(len(reach.node.items) + 1),)
        if not reach.keys:
            return reach.rest[0] in file_spec("game").fields
        return len(reach.rest) == 1 or reach.keys[0] == "schema" or self.is_row(reach.keys)

    def read_rows(
        self, table: str, value: Node, *, keyed: bool, entry: Node | None = None
    ) -> tuple[Fields, bool]:
        if _names_file(value):
            folders = Folders((self.mod.folder,))
            expected = Expected(lambda: self.columns_of(table, folders), keyed)
            value = read_table(value, folders, {}, self.report, expected)
        return rows_by_id(value, self.report, keyed=keyed, entry=entry)

    def columns_of(self, table: str, folders: Folders) -> Collection[str]:
        """Return the columns that a table has, and those that the game or this mod asks of it."""
        rows = section(section(self.root, "tables"), table).fields.values()
        names = {normalise_name(name) for row in rows for name in node_paths.entries(row)}
        # The mod may add the components that use its table only further down.
        added = section(self.mod.file, "add")
        components = section(self.root, "components").fields | section(added, "components").fields
        components |= {path: node for path, node in added.fields.items() if path.startswith("components.")}
        definition = _with_field(self.root, "components", Fields(components, added.origin))
        return names | used_columns(definition, table, folders)

    def read_new_table(self, name: str, value: Node, origin: Origin) -> Node:
        """Read a new table from a file of the mod, or from rows written in place, and list the table."""
        entry = value if _names_file(value) else None
        table, has_ids = self.read_rows(name, value, keyed=is_keyed(entry), entry=entry)
        self.numbered = self.numbered - {name} if has_ids else self.numbered | {name}
        self.entries = _with_field(self.entries, name, entry or Scalar(Path(origin.file).name, origin))
        return table

    def no_match_fault(self, reach: Reach, advice: str = "") -> Fault:
        path, name = ".".join((*reach.keys, *reach.rest)), reach.rest[0]
        for change in self.changes:
            if change.kind == "remove" and _same_path(change.keys, (*reach.keys, name)):
                message = f"{path} was removed by {change.mod.name}, at {change.origin}"
                return Fault(Code.MOD_PATH, message, "take one of the two lines out")
        known = [*node_paths.entries(reach.node)]
        computed = section(self.root, "derived").fields
        values = Fields(computed | section(self.root, "values").fields, self.root.origin)
        # Computed values are offered where `show` lists them.
        shown = {key: node for key, node in self.root.fields.items() if key != "derived"} | {"values": values}
        if "*" in reach.rest:
            hint = "a path has no wildcards; write a line for each"
        elif (meant := node_paths.guess(Fields(shown, self.root.origin), path)) and meant != path:
            hint = f"did you mean '{meant}'?"
        elif not reach.keys:
            hint = (
                "write a whole path, such as values.NAME or tables.TABLE.ID.FIELD, and indent a row's fields"
            )
        elif reach.rest[1:] and (close := get_close_matches(name, known, n=1, cutoff=0.7)):
            hint = f"did you mean '{'.'.join((*reach.keys, close[0], *reach.rest[1:]))}'?"
        else:
            hint = suggest("", known) + advice if known else f"{'.'.join(reach.keys)} has no parts"
        return Fault(Code.MOD_PATH, f"{path} matches nothing in the game", hint)

    def warn_of_near_name(self, reach: Reach, origin: Origin) -> None:
        """Warn of a new table or value whose name looks misspelt, since adding it would change nothing."""
        name = reach.rest[0]
        for close in get_close_matches(name, node_paths.entries(reach.node), n=1, cutoff=0.88):
            if close.rstrip(digits) != name.rstrip(digits):
                message = f"this adds {reach.keys[0]}.{name}, and the game has {reach.keys[0]}.{close}"
                hint = f"write '{close}' if you meant that, or else choose a more distinct name"
                self.report.warning(Code.MOD_NEAR_NAME, message, hint, origin)

    def edit(self, keys: Keys, value: Node | None, origin: Origin) -> None:
        root = node_paths.put(
            self.root, (key_in(self.root.fields, keys[0]) or keys[0], *keys[1:]), value, origin
        )
        assert isinstance(root, Fields)
        self.root = root

    def write(self, kind: str, keys: Keys, value: Node | None, origin: Origin, noted: Keys = ()) -> None:
        """Make a change and record it, with a warning if the change overrides an earlier `set`."""
        if len(keys) == 1 and keys[0] in _SECTIONS and not isinstance(value, Fields):
            raise _many_values_fault(keys, section(self.root, keys[0]))
        keys_noted = noted or keys
        for earlier in self.changes if kind != "add" else ():
            deliberate = earlier.mod in (self.mod.folder, *self.mod.ancestors)
            if earlier.kind == "set" and earlier.mod == self.mod.folder and earlier.keys == keys_noted:
                message = f"{earlier.path} is set twice, here and at {earlier.origin}"
                self.report.warning(
                    Code.MOD_CONFLICT, message, "this line wins; take one of them out", origin
                )
            elif earlier.kind == "set" and not deliberate and node_paths.overlap(earlier.keys, keys_noted):
                path = ".".join(earlier.keys if len(earlier.keys) > len(keys_noted) else keys_noted)
                message = f"both {earlier.mod.name} and {self.mod.name} change {path}"
                hint = f"{self.mod.name} comes later and wins; the other line is {earlier.origin}"
                self.report.warning(Code.MOD_CONFLICT, message, hint, origin)
        old = node_paths.entries(node_paths.follow(self.root, keys[:-1]).node).get(keys[-1])
        self.edit(keys, value, origin)
        self.changes.append(Change(kind, keys_noted, self.mod.folder, origin, old))


def _names_file(value: Node) -> bool:
    return isinstance(value, Scalar) or isinstance(child(value, "file"), Scalar)


def _many_values_fault(keys: Keys, node: Node) -> Fault:
    path = ".".join(keys)
    hint = f"write a line for each, such as {path}.{next(iter(node_paths.entries(node)), 'NAME')}"
    return Fault(Code.MOD_PATH, f"{path} holds many values, so it cannot be set as a whole", hint)


def _same_path(keys: Keys, parts: Keys) -> bool:
    return normalise_name(".".join(keys)) == normalise_name(".".join(parts))


def _last_number(path: Node) -> int:
    return _number_of(text_of(path).rpartition(".")[2])


def _number_of(key: str) -> int:
    return int(key) if key.isdecimal() and len(key) < 9 else 0
