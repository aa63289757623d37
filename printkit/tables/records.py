"""Presents rows and tables to templates, texts and expressions. Every read is traced to its origin."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.dependencies import note
from printkit.files.nodes import Broken, normalise_name
from printkit.files.reading import locate_snippet
from printkit.findings import Fault, Origin, suggest
from printkit.tables.values import LocatedList, Roll, Spelled, not_text
from printkit.wording import markup
from printkit.wording.language import OWN_CONTEXT, Language
from printkit.wording.text import CitingText, Icon, Text

_DICE = re.compile(r"([0-9]+)d([0-9]+)")
_PLAIN = frozenset((Text, Icon, int, float, bool))

# Reads maps the path of each value that was read, such as tables.ships.scout.cost, to its origin.
Reads = dict[str, Origin]
Scopes = tuple[Mapping[str, Any], ...]


@lru_cache(maxsize=256)
def _by_normalised_name(*keys: str) -> dict[str, str]:
    """Map normalised names to keys. The cache lets all rows of a table share one mapping."""
    return {normalise_name(key): key for key in reversed(keys)}


class RowLink(NamedTuple):
    """A RowLink refers to a row, and is followed when it is read."""

    table: str
    id: str


class Store:
    """A Store holds what all the records of one game share."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.reads: Reads = {}
        self.names: dict[str, Any] = {}  # Loading adds `tables`, `values` and `game`.
        self.citing: tuple[str, ...] = ()  # A text may cite the rulebook if its path has such a prefix.
        self.removed: dict[str, Origin] = {}  # Mods removed these paths.

    def missing(self, path: str, fault: Fault) -> Fault:
        """Return the fault for a path that does not exist. If a mod removed the path, blame the mod."""
        note(("removed",))
        for removed_path, origin in self.removed.items():
            if normalise_name(removed_path) == normalise_name(path):
                needed_at = f" at {fault.origin}" if fault.origin else ""
                message = f"{path} is removed here, but is still needed{needed_at}"
                hint = "change or remove what uses it too, or keep it"
                return Fault(Code.MOD_REMOVED, message, hint, origin)
        return fault

    @contextmanager
    def tracing(self, *, apart: bool = False) -> Iterator[Reads]:
        """Collect the reads made within a block. Unless kept `apart`, they count for any enclosing block."""
        outer, self.reads = self.reads, {}
        inner = self.reads
        try:
            yield inner
        finally:
            self.reads = outer
            if not apart:
                outer.update(inner)

    def say(self, source: str, context: str = OWN_CONTEXT, /, **figures: object) -> Text:
        """Return one of printkit's own sentences in the game's language, with its placeholders filled."""
        return self.fill(self.language.translate(context, Text(source)), figures)

    def fill(self, text: Text, *scopes: Mapping[str, Any], within_forms: bool = True) -> Text:
        """Fill a text's placeholders. Without `within_forms`, those inside a plural form stay as typed."""
        faults: list[Fault] = []
        room = limits.OUTPUT_LENGTH

        def markup_for(placeholder: markup.Placeholder) -> str:
            nonlocal room
            if room < 0:
                return ""
            try:
                written = self.markup_for(placeholder, scopes, text.origin)
                if placeholder.forms and within_forms:
                    return markup.fill(written, markup_for)
                if (room := room - len(written)) < 0:
                    message = f"this text's placeholders give more than {limits.OUTPUT_LENGTH:,} characters"
                    raise Fault(Code.LIMIT, message, "name fewer or shorter values")
                return written
            except Fault as fault:
                if fault.origin in (None, text.origin):
                    origin = locate_snippet(text.origin, placeholder.source)
                    fault = Fault(fault.code, fault.message, fault.hint, origin)
                faults.append(fault)
                return markup.escape(placeholder.source)

        filled = markup.fill(text, markup_for)
        for words in markup.spaced_names(text):
            if any(words in scope for scope in scopes):
                message = f"{{{words}}} has a space in it"
                origin = locate_snippet(text.origin, f"{{{words}}}")
                hint = f"write {{{normalise_name(words)}}} (to print a brace, write \\{{)"
                faults.append(Fault(Code.PLACEHOLDER, message, hint, origin))
        return Text(filled if room >= 0 else "…", text.origin, text.path, (*text.faults, *faults))

    def markup_for(self, placeholder: markup.Placeholder, scopes: Scopes, origin: Origin | None) -> str:
        value = self._look_up(placeholder, scopes, origin)
        if placeholder.format and placeholder.format not in self.language.formats:
            message = f"{placeholder.source} has the unknown format '{placeholder.format}'"
            raise Fault(
                Code.PLACEHOLDER,
                message,
                f"end it with one of {' '.join(self.language.formats)}, or with none",
            )
        if not placeholder.format and not placeholder.forms:
            if isinstance(value, str) and (dice := _DICE.fullmatch(value)):
                return self.say("{count}d{faces}", count=dice[1], faces=dice[2])
            return f"[{value}]" if isinstance(value, Icon) else markup.escape(self.written(value))
        if not isinstance(value, int | float):
            message = f"{placeholder.source} needs a number, but gets '{self.written(value)}'"
            raise Fault(Code.PLACEHOLDER, message, "give that field a number")
        if placeholder.forms:
            return self.language.plural(value + 0, placeholder, origin)
        if isinstance(value, Spelled) and placeholder.format == ":+":
            has_sign = value < 0 or str(value)[:1] in ("", "+", "-", "−")
            return markup.escape(str(value) if has_sign else f"+{value}")
        return self.language.formats[placeholder.format](value + 0)

    def _look_up(self, placeholder: markup.Placeholder, scopes: Scopes, origin: Origin | None) -> Any:
        first, scopes = placeholder.path[0], (*scopes, self.names)
        value: Any = next((scope for scope in scopes if first in scope), None)
        if value is None:
            hint = suggest(first, [key for scope in scopes for key in scope])
            message = f"{placeholder.source} names '{first}', which does not exist"
            raise Fault(Code.UNKNOWN_NAME, message, f"{hint} (to print a brace, write \\{{)")
        for name in placeholder.path:
            if isinstance(value, Cells) and value.key(name, "cell") is not None:
                value = value.unfilled(name)
            elif isinstance(value, dict) and name in value:
                value = value[name]
            else:
                known: Collection[str] = ()
                if isinstance(value, Cells):
                    known = value.names()
                elif isinstance(value, dict):
                    known = value
                message = f"{placeholder.source} names '{name}', which does not exist"
                hint = suggest(name, known, "" if known else f"remove '.{name}'")
                fault = Fault(Code.UNKNOWN_NAME, message, hint, origin)
                raise self.missing(f"{value.path}.{name}", fault) if isinstance(value, Cells) else fault
        if value is None or value == "":
            message = f"{placeholder.source} is empty, which would leave a gap in the text"
            raise Fault(Code.PLACEHOLDER, message, "fill that field in, or take the placeholder out")
        return value

    def written(self, value: object) -> str:
        """Return a value as it is printed."""
        if isinstance(value, Roll):
            return value.replace("-", "–")
        if isinstance(value, str | Spelled | LocatedList | Cells):
            return str(value)
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float):
            return self.language.number(value)
        if value is None:
            return ""
        raise Fault(Code.NOT_TEXT, "this value cannot be printed as text", "print its parts, or use |join")


class Cells:
    """Cells holds named values, and matches a name whatever its letter case and spacing."""

    def __init__(self, store: Store, path: str, origin: Origin) -> None:
        self.store, self.path, self.origin = store, path, origin
        self.cells: dict[str, Any] = {}
        self.origins: dict[str, Origin] = {}
        self._normalised_keys: dict[str, str] | None = None

    def put(self, key: str, value: object, origin: Origin) -> None:
        self.cells[key] = value
        self.origins[key] = origin
        self._normalised_keys = None

    def names(self) -> list[str]:
        return list(self._listed())

    def _listed(self) -> dict[str, Any]:
        """Return the cells to a reader of their names, their order or their number."""
        note(("keys", self.path))
        return self.cells

    def key(self, name: object, question: str = "has") -> str | None:
        """Return the key that a name matches. A reader who goes on to the value asks the question "cell"."""
        name = name if type(name) is str else str(name)
        note((question, self.path, name))
        if name in self.cells:
            return name
        if self._normalised_keys is None:
            self._normalised_keys = _by_normalised_name(*self.cells)
        return self._normalised_keys.get(normalise_name(name))

    def __contains__(self, name: object) -> bool:
        return self.key(name) is not None

    def __len__(self) -> int:
        return len(self._listed())

    def stored(self, name: object) -> Any:
        """Return a cell as it is stored, even if it is broken, or None if there is no such cell."""
        key = self.key(name, "cell")
        return None if key is None else self.cells[key]

    def unfilled(self, name: object) -> Any:
        """Return a value with its placeholders unfilled, and record the read."""
        key = self.key(name, "cell")
        if key is None:
            raise KeyError(name)
        value = self.cells[key]
        if not isinstance(value, Cells):
            path = f"{self.path}.{key}"
            # Every face keeps its reads, so reusing the text's own path string saves memory.
            path = value.path if isinstance(value, Text) and value.path == path else path
            self.store.reads[path] = self.origins[key]
        return self._resolved(value)

    def _resolved(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Broken):
            raise value.fault
        if isinstance(value, RowLink):
            return self.store.names["tables"][value.table][value.id]
        if isinstance(value, Lazy):
            return value.compute()
        if isinstance(value, LocatedList):
            return value.map(self._resolved)
        return value

    def __getitem__(self, name: object) -> Any:
        return self.unfilled(name)


class Lazy(NamedTuple):
    """A Lazy value is worked out when it is read."""

    compute: Callable[[], Any]
    expression: Text


class Record(Cells, Mapping[str, Any]):
    """A Record is a mapping in the data.

    Placeholders in its texts are filled from the record itself, and then from its parents.
    """

    def __init__(self, store: Store, path: str, origin: Origin, parent: "Record | None" = None) -> None:
        super().__init__(store, path, origin)
        self.parent = parent
        self.keyed_by: str | None = None  # The record's keys are the ids of this table.
        # The fault that left an entry out is kept, so that no rule reports the gap again.
        self.lost_entry: Fault | None = None

    def __str__(self) -> str:
        raise not_text("mapping", self.origin)

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed())

    def __getitem__(self, name: object) -> Any:
        return self._filled(self.unfilled(name))

    def _filled(self, value: Any) -> Any:
        if isinstance(value, Text) and "{" in value:
            scopes = [self]
            while scopes[-1].parent is not None:
                scopes.append(scopes[-1].parent)
            value = self.store.fill(value, *scopes)
        if isinstance(value, Text) and value.path.startswith(self.store.citing) and "[" in value:
            citing = CitingText(markup.without_citations(value), value.origin, value.path, value.faults)
            citing.in_full = value
            return citing
        return value.map(self._filled) if isinstance(value, LocatedList) else value


class Row(Record):
    """A row of a table prints as its id, and equals its id."""

    id: str
    table: "Table"

    def __str__(self) -> str:
        return self.id

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Row):
            return self is other
        return isinstance(other, str | int) and str(other) == self.id

    def __hash__(self) -> int:
        return hash(self.id)


class Table(Cells):
    """A Table holds rows by id. Iterating over a table gives the rows, not the ids."""

    def __str__(self) -> str:
        raise Fault(Code.NOT_TEXT, "a table cannot be printed as text", "go through its rows with {% for %}")

    def __iter__(self) -> Iterator[Row]:
        return iter(self._listed().values())

    def __reversed__(self) -> Iterator[Row]:
        return reversed(self._listed().values())


def first_fault(value: object) -> Fault | None:
    """Return the fault that kept a value, or any part of the value, from being read."""
    if isinstance(value, Broken):
        return value.fault
    if isinstance(value, Cells):
        value = list(value.cells.values())
    if isinstance(value, list):
        for part in value:
            if fault := first_fault(part):
                return fault
    return None


def to_json(value: Any) -> Any:
    """Return a value as `printkit show` prints it: references as ids, texts with their placeholders."""
    if isinstance(value, Lazy):
        return _computed_json(value.compute())
    if isinstance(value, RowLink):
        return value.id
    if isinstance(value, Broken):
        raise value.fault
    if isinstance(value, Table):
        return [to_json(row) for row in value]
    if isinstance(value, Record):
        return {key: to_json(cell) for key, cell in value.cells.items()}
    if isinstance(value, list):
        return [to_json(item) for item in value]
    return str(value) if isinstance(value, str | Spelled) else value


def _computed_json(value: Any) -> Any:
    if isinstance(value, Row):
        return value.id
    if isinstance(value, dict):
        return {str(key): _computed_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_computed_json(item) for item in value]
    return value + 0 if isinstance(value, Spelled) and isinstance(value, int | float) else to_json(value)
