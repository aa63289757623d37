"""Writes edits as the text of a mod's files."""

import re
from collections.abc import Iterator

import polib

from printkit.editing.plain import plain_of
from printkit.editing.yaml_writing import flow, scalar
from printkit.files.nodes import Fields, Scalar
from printkit.game.sources import FORMAT
from printkit.workbook.edits import Edit
from printkit.workbook.trees import dotted

_UNQUOTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]")


def mod_text(changes: list[Edit], workbook: str, extends: str, command: str) -> str:
    lines = [
        _comment(f"The changes made in {workbook}, as 'printkit import' found them."),
        _comment(f"Delete any that you do not want. To print it: {command}"),
        f"format: {FORMAT}",
        f"extends: {scalar(extends)}",
    ]
    for kind in ("set", "add", "place", "remove"):
        if chosen := [edit for edit in changes if edit.kind == kind]:
            lines += ["", f"{kind}:", *(f"  {line}" for edit in chosen for line in _lines(edit))]
    return "\n".join(lines) + "\n"


def _lines(edit: Edit) -> Iterator[str]:
    place = edit.origin.cell
    was = f"; was {flow(plain_of(edit.old))}" if edit.kind == "set" and edit.old else ""
    yield _comment(f"{place[:1].upper()}{place[1:]}{was}")
    if edit.new is None:
        yield f"- {scalar(dotted(edit.path))}"
    elif isinstance(edit.new, Fields) and edit.new.fields:
        yield f"{scalar(dotted(edit.path))}:"
        yield from (f"  {scalar(key)}: {flow(plain_of(value))}" for key, value in edit.new.fields.items())
    else:
        yield f"{scalar(dotted(edit.path))}: {flow(plain_of(edit.new))}"


def _comment(text: str) -> str:
    return f"# {_UNQUOTABLE.sub(' ', text)}"


def catalogue_text(translations: dict[tuple[str, str], Scalar], code: str) -> str:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
    for (context, source), cell in translations.items():
        place = cell.origin.cell
        catalogue.append(polib.POEntry(msgctxt=context, msgid=source, msgstr=cell.text, tcomment=place))
    return str(catalogue)
