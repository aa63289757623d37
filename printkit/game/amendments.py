"""Reads what a mod lists under `passages:`, which are its changes to the rulebook."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.files.nodes import Broken, Fields, Items, Node, Scalar, child, is_empty, normalise_name, text_of
from printkit.files.reading import source_lines
from printkit.findings import Fault, Origin, Report, suggest

_VERBS = ("replace", "remove", "before", "after")
_KEYS = (*_VERBS, "text", "in")
_SHAPE = "start each change with '- replace:', '- remove:', '- before:' or '- after:', and put 'text:' below"


class Line(NamedTuple):
    """A line of Markdown knows where it is written, since a mod may splice it into another file."""

    text: str
    origin: Origin


class Amendment(NamedTuple):
    verb: str  # The verb is "replace", "remove", "before" or "after".
    quote: Scalar  # This is a heading, or some words of a paragraph.
    within: Scalar | None  # This is the heading of the section to look in.
    lines: tuple[Line, ...]
    mod: Path


def read_amendments(file: Fields, mod: Path, report: Report) -> Iterator[Amendment]:
    listed = child(file, "passages")
    if listed is None or is_empty(listed):
        return
    typed = source_lines(listed.origin.file)
    entries = listed.items if isinstance(listed, Items) else [listed]
    if len(entries) > limits.PASSAGES:
        message = f"this mod changes more than {limits.PASSAGES} passages"
        report.error(
            Code.LIMIT, message, "replace whole sections or chapters", entries[limits.PASSAGES].origin
        )
        return
    for entry in entries:
        try:
            yield _amendment(entry, mod, typed)
        except Fault as fault:
            report.add(fault.finding(entry.origin))


def _amendment(entry: Node, mod: Path, typed: list[str]) -> Amendment:
    if isinstance(entry, Broken):
        raise entry.fault
    if not isinstance(entry, Fields):
        raise Fault(Code.MOD_PASSAGE, "this is no change to a passage", _SHAPE)
    given = {normalise_name(key): _words(entry, key) for key in entry.fields}
    verbs = [verb for verb in _VERBS if verb in given]
    if len(verbs) != 1:
        message = f"this has both '{verbs[0]}' and '{verbs[1]}'" if verbs else "this names no passage"
        raise Fault(Code.MOD_PASSAGE, message, _SHAPE)
    verb, text = verbs[0], given.get("text")
    if verb == "remove" and text:
        hint = "write 'replace:' to put the text in the passage's place"
        raise Fault(Code.MOD_PASSAGE, "'remove' takes no text", hint, text.origin)
    if verb != "remove" and not text:
        hint = "add a line 'text: |', with the new words indented below it"
        raise Fault(Code.MOD_PASSAGE, f"'{verb}' needs a text", hint)
    return Amendment(verb, given[verb], given.get("in"), tuple(_lines(text, typed)) if text else (), mod)


def _words(entry: Fields, key: str) -> Scalar:
    node, origin = entry.fields[key], entry.origin_of(key)
    if normalise_name(key) not in _KEYS:
        hint = "write 'text:'" if normalise_name(key) in ("with", "by", "add", "new") else suggest(key, _KEYS)
        raise Fault(Code.UNKNOWN_KEY, f"a change to a passage has no '{key}'", hint, origin)
    if isinstance(node, Broken):
        raise node.fault
    if not isinstance(node, Scalar) or not text_of(node).strip():
        hint = (
            f"write '{key}: |', and indent the words below it; otherwise YAML misreads #, -, : and brackets"
        )
        raise Fault(Code.MOD_PASSAGE, f"'{key}' holds no words", hint, origin)
    return node


def _lines(text: Scalar, typed: list[str]) -> Iterator[Line]:
    """Yield a text's lines, each with the line of mod.yaml on which it starts."""
    file, number = text.origin.file, text.origin.line or 1
    style = "".join(typed[number - 1 : number])[(text.origin.column or 1) - 1 :][:1]
    if style == "|":
        yield from (Line(line, Origin(file, at)) for at, line in enumerate(text.text.split("\n"), number + 1))
        return
    # YAML joins these lines, and leaves one line end of the blank line between two paragraphs.
    for line in (text.text if style == '"' else re.sub("\n+", "\n\n", text.text)).split("\n"):
        if start := line.split()[:2]:
            following = enumerate(typed[number - 1 :], number)
            number = next((at for at, words in following if " ".join(start) in words), number)
        yield Line(line, Origin(file, number))
