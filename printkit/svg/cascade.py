"""Works out an element's property values from its declarations and its parent's values, as CSS says."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault, suggest
from printkit.svg import font_values
from printkit.svg.properties import INHERITED, PROPERTIES, WITHOUT_EFFECT, has_no_effect

Declarations = tuple[tuple[str, str], ...]
# These prefixes on a property's name stand for !important, and for a value that is given as an attribute.
IMPORTANT, ATTRIBUTE = "!", "@"
UNREADABLE = "?"  # This name stands for a part of a style that is no declaration at all.
# The innermost var() comes first, so that a fallback may be a variable too.
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)")
_LONGEST_VALUE = 10_000
# A slip in one of these attributes would spoil the piece, and they are often filled in from the data.
_NO_DEFAULT_SERVES = ("color", "fill", "font-size", "opacity", "stroke", "stroke-width")


class Complaint(NamedTuple):
    message: str
    hint: str


def with_variables(value: str, values: Mapping[str, str]) -> str:
    """Replace each var() with its value, or else with its fallback."""

    def value_of(variable: re.Match[str]) -> str:
        if variable[1] not in values and variable[2] is None:
            known = [name for name in values if name.startswith("--")]
            hint = suggest(variable[1], known, f"set it in a style, as in :root {{ {variable[1]}: red }}")
            raise Fault(Code.SVG, f"the variable {variable[1]} has no value", hint)
        return values.get(variable[1], variable[2]).strip()

    for _ in range(limits.NESTING):
        value, count = _VARIABLE.subn(value_of, value)
        if not count:
            return value
        if len(value) > _LONGEST_VALUE:
            break
    raise Fault(Code.SVG, "this var() holds itself, or grows without end", "give the variable a plain value")


def cascaded(declared: Declarations, parent: Mapping[str, str]) -> tuple[dict[str, str], list[Complaint]]:
    """Return an element's values, and what there is to say about its declarations.

    A value that cannot be read is dropped. That is silent if the element has another value for the property,
    as programs write for older readers. If not, it gets a warning, or for some attributes raises a Fault.
    """
    values = {name: value for name, value in parent.items() if name in INHERITED or name.startswith("--")}
    values |= {
        name.removeprefix(IMPORTANT): value for name, value in declared if name.lstrip("!")[:2] == "--"
    }
    complaints: list[Complaint] = []
    own: set[str] = set()
    dropped: dict[str, tuple[str, Fault]] = {}
    for marked, value in sorted(declared, key=lambda declaration: declaration[0].startswith(IMPORTANT)):
        name = marked.lstrip(IMPORTANT + ATTRIBUTE)
        if name in PROPERTIES:
            try:
                _apply(name, with_variables(value, values).strip(), values, parent)
                own.add(name)
            except Fault as fault:
                dropped.setdefault(name, (marked, fault))
        elif name == UNREADABLE:
            complaints.append(
                Complaint("a part of this style cannot be read", "write it like fill: red; stroke: none")
            )
        elif not has_no_effect(name) and not name.startswith("--"):
            hint = suggest(name, [*PROPERTIES, *WITHOUT_EFFECT], "remove it, or draw that look with paths")
            complaints.append(Complaint(f"'{name[:40]}' is not applied", hint))
    for name, (marked, dropping) in dropped.items():
        if name not in own and marked.startswith(ATTRIBUTE) and name in _NO_DEFAULT_SERVES:
            raise dropping
        if name not in own:
            complaints.append(Complaint(f"{dropping.message}, so this {name} is not applied", dropping.hint))
    for name in sorted(own):
        about = PROPERTIES[name]
        if about.drawn and name in values and values[name] not in about.drawn:
            complaints.append(
                Complaint(f"'{name}' is not applied", "remove it, or draw that look with paths")
            )
    return values, complaints


def _apply(name: str, value: str, values: dict[str, str], parent: Mapping[str, str]) -> None:
    if value in ("", "unset", "revert"):
        return
    if value == "inherit" and name in parent and name != "font-size":
        values[name] = parent[name]
    elif value in ("inherit", "initial"):
        values.pop(name, None)
    elif name == "font":
        values.update(font_values.shorthand(value))
    elif name == "color" and value.lower() == "currentcolor":
        _apply(name, "inherit", values, parent)
    else:
        PROPERTIES[name].check(value)
        values[name] = value
