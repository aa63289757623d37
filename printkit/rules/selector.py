"""Selects values by paths in which `*` stands for every entry, such as tables.planets.*.sizes.*.roll."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from printkit.codes import Code
from printkit.findings import Fault, Origin, suggest
from printkit.tables.records import Cells, Record
from printkit.tables.values import LocatedList
from printkit.wording.text import Text

# A step is one name in a path, and its distance from the path's end.
Step = tuple[str, int]


class Selected(NamedTuple):
    value: Any
    path: str
    origin: Origin
    # These are the entries that each * of the path stood for, first to last.
    stars: tuple["Selected", ...] = ()
    key: str = ""  # The value's name in its mapping, or its number in its list.
    in_list: bool = False

    @property
    def label(self) -> str:
        return self.path.removeprefix("tables.")

    @property
    def is_empty(self) -> bool:
        return self.value is None or (isinstance(self.value, str) and self.value == "")


def entries(holder: Selected) -> Iterator[Selected]:
    """Return the entries of a table, mapping or list.

    If an entry could not be read, its fault is raised, since nothing can be said of the rest.
    """
    value = holder.value
    if isinstance(value, Record) and value.lost_entry:
        raise value.lost_entry
    inside = []
    if isinstance(value, Cells):
        inside = [_cell(value, key) for key in value.names()]
    elif isinstance(value, LocatedList):
        numbered = enumerate(zip(value, value.origins, strict=True), 1)
        inside = [
            Selected(item, f"{holder.path}.{number}", origin, (), str(number), True)
            for number, (item, origin) in numbered
        ]
    elif not holder.is_empty:
        hint = "take the * out of the rule's path, or make this a list"
        raise Fault(
            Code.WRONG_TYPE, f"{holder.label} is one value, so it has no entries", hint, holder.origin
        )
    return (entry._replace(stars=(*holder.stars, entry)) for entry in inside)


def _cell(holder: Cells, key: str) -> Selected:
    return Selected(holder.unfilled(key), f"{holder.path}.{key}", holder.origins[key], key=key)


class Selector:
    """A selector follows the paths of one rule, and notices a name that leads nowhere in any row."""

    def __init__(self) -> None:
        self.visited: set[str] = set()
        self.dead_ends: set[Step] = set()  # These steps led nowhere in the case that is being judged.
        self._matched: set[Step] = set()
        self._missed: dict[Step, Fault] = {}

    @property
    def unknown_names(self) -> list[Fault]:
        return [fault for step, fault in self._missed.items() if step not in self._matched]

    def has_unknown_name(self, dead_ends: set[Step]) -> bool:
        return not dead_ends <= self._matched

    def select(self, path: Text, roots: Mapping[str, Selected]) -> list[Selected]:
        first, *rest = (part.strip() for part in path.split("."))
        if first not in roots:
            hint = f"start it with {' or '.join(roots)}"
            raise Fault(Code.UNKNOWN_NAME, f"the path '{path}' matches nothing", hint, path.origin)
        return self.below(roots[first]._replace(stars=()), rest, path)

    def below(self, start: Selected, parts: list[str], path: Text) -> list[Selected]:
        selected = [start]
        for depth, part in enumerate(parts):
            selected = [
                inner for holder in selected for inner in self._step(holder, part, path, depth - len(parts))
            ]
        return selected

    def _step(self, holder: Selected, part: str, path: Text, depth: int) -> Iterator[Selected]:
        value, step = holder.value, (f"{path} {part}", depth)
        self.visited.add(holder.path)
        if part == "*":
            yield from entries(holder)
        elif isinstance(value, Cells) and (key := value.key(part)) is not None:
            self._matched.add(step)
            yield _cell(value, key)._replace(stars=holder.stars)
        elif isinstance(value, LocatedList) and part.isdecimal():
            yield from (entry._replace(stars=holder.stars) for entry in entries(holder) if entry.key == part)
        elif not holder.is_empty:
            hint = suggest(part, value.names() if isinstance(value, Cells) else ())
            fault = Fault(Code.UNKNOWN_NAME, f"{holder.label} has no '{part}'", hint, path.origin)
            store = value.store if isinstance(value, Cells) else None
            self.dead_ends.add(step)
            self._missed.setdefault(step, store.missing(f"{holder.path}.{part}", fault) if store else fault)
