"""Writes edits as the text of a mod's files."""

import json
import re
from collections.abc import Iterator

import polib

from printkit.files.nodes import Fields, Items, Node, Scalar, text_of
from printkit.game.sources import FORMAT
from printkit.workbook.edits import Edit
from printkit.workbook.trees import dotted, parts_of

_PLAIN = re.compile(r"(?!null$)[-+]?\w[\w.-]*")
_UNQUOTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]")


def mod_text(changes: list[Edit], workbook: str, extends: str, command: str) -> str:
    lines = [
        _comment(f"The changes made in {workbook}, as 'printkit import' found them."),
        _comment(f"Delete any that you do not want. To print it: {command}"),
        f"format: {FORMAT}",
        f"extends: {_quoted(extends)}",
    ]
    for kind in ("set", "add", "remove"):
        if chosen := [edit for edit in changes if edit.kind == kind]:
            lines += ["", f"{kind}:", *(f"  {line}" for edit in chosen for line in _lines(edit))]
    return "\n".join(lines) + "\n"


def _lines(edit: Edit) -> Iterator[str]:
    place = edit.origin.cell
    was = f"; was {_flow_yaml(edit.old)}" if edit.kind == "set" and edit.old else ""
    yield _comment(f"{place[:1].upper()}{place[1:]}{was}")
    if edit.new is None:
        yield f"- {_quoted(dotted(edit.path))}"
    elif isinstance(edit.new, Fields) and edit.new.fields:
        yield f"{_quoted(dotted(edit.path))}:"
        yield from (f"  {_quoted(key)}: {_flow_yaml(value)}" for key, value in edit.new.fields.items())
    else:
        yield f"{_quoted(dotted(edit.path))}: {_flow_yaml(edit.new)}"


def _comment(text: str) -> str:
    return f"# {_UNQUOTABLE.sub(' ', text)}"


def _flow_yaml(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(_flow_yaml, node.items))}]"
    if isinstance(node, Fields):
        return (
            "{"
            + ", ".join(f"{_quoted(key)}: {_flow_yaml(value)}" for key, value in parts_of(node).items())
            + "}"
        )
    return _quoted(text_of(node))


def _quoted(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    if _UNQUOTABLE.search(text):
        return json.dumps(text, ensure_ascii=False)
    return "'" + text.replace("'", "''") + "'"


def catalogue_text(translations: dict[tuple[str, str], Scalar], code: str) -> str:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
    for (context, source), cell in translations.items():
        place = cell.origin.cell
        catalogue.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=cell.text, tcomment=place))
    return str(catalogue)
