"""Paths with `*` for every entry, such as tables.planets.*.sizes.*.roll."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from printkit.codes import Code
from printkit.findings import Fault, Origin, suggest
from printkit.tables.records import Cells, Record
from printkit.tables.values import LocatedList
from printkit.wording.text import Text

# One name in a path, and how far it is from the end.
Step = tuple[str, int]


class Selected(NamedTuple):
    value: Any
    path: str
    origin: Origin
    # What each * stood for, first to last.
    stars: tuple["Selected", ...] = ()
    key: str = ""  # its name in what holds it, or its number in a list
    in_list: bool = False

    @property
    def label(self) -> str:
        return self.path.removeprefix("tables.")

    @property
    def is_empty(self) -> bool:
        return self.value is None or (isinstance(self.value, str) and self.value == "")


def entries(holder: Selected) -> Iterator[Selected]:
    """Raises the fault of an entry that could not be read, since nothing can be said of the rest."""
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
    return (each._replace(stars=(*holder.stars, each)) for each in inside)


def _cell(holder: Cells, key: str) -> Selected:
    return Selected(holder.unfilled(key), f"{holder.path}.{key}", holder.origins[key], key=key)


class Selector:
    """Follows the paths of one rule, and notices a name that leads nowhere in any row."""

    def __init__(self) -> None:
        self.visited: set[str] = set()
        self.dead_ends: set[Step] = set()  # of the case in hand
        self._matched: set[Step] = set()
        self._missed: dict[Step, Fault] = {}

    @property
    def slips(self) -> list[Fault]:
        return [fault for step, fault in self._missed.items() if step not in self._matched]

    def has_slip(self, dead_ends: set[Step]) -> bool:
        return not dead_ends <= self._matched

    def select(self, path: Text, roots: Mapping[str, Selected]) -> list[Selected]:
        first, *rest = (part.strip() for part in path.split("."))
        if first not in roots:
            hint = f"start it with {' or '.join(roots)}"
            raise Fault(Code.UNKNOWN_NAME, f"the path '{path}' matches nothing", hint, path.origin)
        return self.below(roots[first]._replace(stars=()), rest, path)

    def below(self, start: Selected, parts: list[str], path: Text) -> list[Selected]:
        found = [start]
        for depth, part in enumerate(parts):
            found = [inner for each in found for inner in self._step(each, part, path, depth - len(parts))]
        return found

    def _step(self, holder: Selected, part: str, path: Text, depth: int) -> Iterator[Selected]:
        value, step = holder.value, (f"{path} {part}", depth)
        self.visited.add(holder.path)
        if part == "*":
            yield from entries(holder)
        elif isinstance(value, Cells) and (key := value.key(part)) is not None:
            self._matched.add(step)
            yield _cell(value, key)._replace(stars=holder.stars)
        elif isinstance(value, LocatedList) and part.isdecimal():
            yield from (each._replace(stars=holder.stars) for each in entries(holder) if each.key == part)
        elif not holder.is_empty:
            hint = suggest(part, value.names() if isinstance(value, Cells) else ())
            fault = Fault(Code.UNKNOWN_NAME, f"{holder.label} has no '{part}'", hint, path.origin)
            store = value.store if isinstance(value, Cells) else None
            self.dead_ends.add(step)
            self._missed.setdefault(step, store.missing(f"{holder.path}.{part}", fault) if store else fault)
