"""Lists the columns that a game expects of a table, by which its header is told from a title."""

import re
from collections.abc import Iterator

from printkit.files.folders import Folders
from printkit.files.nodes import Fields, Items, Node, child, normalise_name, section, text_of
from printkit.files.reading import read_text
from printkit.findings import Fault, Report

_COLUMN = re.compile(r"""\brow(?:\.(\w+)|\[['"]([^'"]+)['"]\])""")


def used_columns(definition: Fields, table: str, folders: Folders) -> set[str]:
    """Return the normalised names that the schema, the components and their own templates ask for."""
    names = [*section(section(section(definition, "schema"), "tables"), table).fields]
    translated = child(section(section(definition, "tables"), table), "translate")
    names += map(text_of, translated.items if isinstance(translated, Items) else ())
    for component in section(definition, "components").fields.values():
        if normalise_name(text_of(child(component, "each"))) == normalise_name(table):
            names.append(text_of(child(component, "copies")))
            for source in _sources_of(component, folders):
                names += (dotted or quoted for dotted, quoted in _COLUMN.findall(source))
    return {normalise_name(name) for name in names if name and not name.isdecimal()}


def _sources_of(component: Node, folders: Folders) -> Iterator[str]:
    yield text_of(child(section(component, "copies"), "expr"))
    back = child(section(component, "back"), "template") or child(component, "back")
    for name in filter(None, map(text_of, (child(component, "template"), back))):
        try:
            if path := folders.find(name):
                yield read_text(path, Report())
        except Fault:  # A template's faults are reported when it is drawn.
            continue
