"""Defines the nodes that hold what a file says before any type is applied, and where it says so."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from printkit.files.numbers import parse_number, plain_number
from printkit.findings import Fault, Finding, Origin, Report

QUOTE_HINT = "put the text in single quotes ('like this'), or write >- and start it on the next line"


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    origin: Origin
    doubt: Finding | None = field(default=None, kw_only=True)  # This warning applies if the value is used.


@dataclass(frozen=True, slots=True)
class NumberCell(Scalar):
    """A NumberCell is a workbook's number. Its text is what the cell shows, which may be nothing."""

    number: int | float
    # Only an ods file records whether its author saw 1,234.5 or 1.234,5.
    has_english_separators: bool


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
    return isinstance(node, Scalar) and not node.text and not isinstance(node, NumberCell)


def name_in(node: Node | None) -> str:
    """Return the name by which a cell is known to mods and catalogues. A number shown as C007 is 007."""
    if not isinstance(node, NumberCell):
        return text_of(node)
    figures = re.findall(r"[-+]?\d+(?:\.\d+)?", node.text)
    return next((figure for figure in figures if float(figure) == node.number), plain_number(node.number))


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""


def number_in(node: Node) -> int | float | None:
    """Return the number that a cell stores, or else the number that its text spells."""
    return node.number if isinstance(node, NumberCell) else parse_number(text_of(node))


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


def section(node: Node, name: str) -> Fields:
    """Return the mapping under a key, or an empty mapping."""
    found = child(node, name)
    return found if isinstance(found, Fields) else Fields({}, node.origin)


def child(node: Node, name: str) -> Node | None:
    if not isinstance(node, Fields):
        return None
    key = key_in(node.fields, name)
    return None if key is None else node.fields[key]
