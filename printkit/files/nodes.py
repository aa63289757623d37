"""Defines the nodes that hold what a file says before any type is applied, and where it says so."""

from dataclasses import dataclass, field
from functools import lru_cache

from printkit.findings import Fault, Origin, Report

QUOTE_HINT = "put the text in single quotes ('like this'), or write >- and start it on the next line"


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    origin: Origin


@dataclass(frozen=True, slots=True)
class Items:
    items: list["Node"]
    origin: Origin


@dataclass(frozen=True, slots=True)
class Fields:
    fields: dict[str, "Node"]
    origin: Origin
    keys: dict[str, Origin] = field(default_factory=dict)

    def origin_of(self, key: str) -> Origin:
        """Return where the key itself is written, or else where its value is."""
        return self.keys.get(key) or self.fields[key].origin


@dataclass(frozen=True, slots=True)
class Broken:
    """A Broken node stands for a value that could not be read.

    Using the node raises the same fault again, so one cause gives one finding.
    """

    fault: Fault
    origin: Origin

    @classmethod
    def reported(cls, fault: Fault, report: Report) -> "Broken":
        assert fault.origin is not None
        report.add(fault.finding())
        return cls(fault, fault.origin)


Node = Scalar | Items | Fields | Broken


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""


@lru_cache(maxsize=8192)
def normalise_name(name: str) -> str:
    """Return a name without its letter case and spacing, which people vary freely."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())


def key_in(fields: dict[str, Node], name: str) -> str | None:
    """Return the key that matches a name, whatever its letter case and spacing."""
    if name in fields:
        return name
    wanted = normalise_name(name)
    return next((key for key in fields if normalise_name(key) == wanted), None)
