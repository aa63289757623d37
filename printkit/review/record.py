"""Reads and writes review.yaml, which holds sign-offs, remarks, queries and the pieces' references."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.codes import Code
from printkit.editing import yaml_text
from printkit.editing.draft import Draft
from printkit.editing.plain import Plain, parts_of, plain_of
from printkit.files.folders import Folders
from printkit.files.nodes import Fields, Items, Node, child, is_empty, normalise_name, section, text_of
from printkit.findings import Fault, GameError, Origin, Report, suggest
from printkit.game.model import Edition
from printkit.game.sources import FORMAT, read_versioned
from printkit.wording.language_codes import standard_code
from printkit.wording.text import Text

RECORD_FILE = "review.yaml"
Kind = Literal["saw", "remark", "query", "answer"]
_KINDS: tuple[Kind, ...] = ("saw", "remark", "query", "answer")
_KEYS = ("by", "date", "lang", "to", *_KINDS)
_OPENING = f"""# Who checked each piece, the values that they saw, and their remarks.
# 'printkit review' adds to this file, and keeps comments.
format: {FORMAT}
"""


class ValueName(NamedTuple):
    row: str  # This is a row's path, such as tables.ships.scout, or else "values".
    field: str

    def __str__(self) -> str:
        return f"{self.row}.{self.field}"


@dataclass(frozen=True)
class Entry:
    """An Entry is one thing that one person did about a piece. A sign-off has the kind "saw"."""

    piece: str
    kind: Kind
    by: str
    date: str
    lang: str = ""  # The language is empty for the game's own.
    text: str = ""
    to: str = ""  # An answer repeats the query that it closes.
    saw: Mapping[ValueName, Plain] = field(default_factory=dict)
    layer: int = field(default=0, compare=False)  # The game's own record is layer 0, and its mods' follow.
    origin: Origin | None = field(default=None, compare=False)

    @property
    def identity(self) -> tuple[str, ...]:
        """A record holds one entry for each identity, so a person's new sign-off replaces their last."""
        return self.piece, self.kind, normalise_name(self.by), self.lang, self.text, self.to

    @property
    def written(self) -> Plain:
        saw: dict[str, dict[str, Plain]] = {}
        for name, value in self.saw.items():
            saw.setdefault(name.row, {})[name.field] = value
        given = {"by": self.by, "date": self.date, "lang": self.lang, "to": self.to}
        fields: dict[str, Plain] = {key: text for key, text in given.items() if text}
        return fields | {self.kind: dict(saw) if self.kind == "saw" else self.text}


class Reference(NamedTuple):
    folder: Path
    name: Text  # This is a file's name, perhaps with {id}, {number} and #page=2.


class Record(NamedTuple):
    entries: list[Entry]
    references: dict[str, Reference]


def record_of(game: Edition, report: Report) -> Record:
    """Return the records of a game and of its mods as one."""
    whole = Record([], {})
    for layer, folder in enumerate((game.stack.base, *(mod.folder for mod in game.stack.mods))):
        try:
            if path := Folders((folder,)).find(RECORD_FILE):
                entries, references = read_record(path, report)
                whole.entries.extend(replace(entry, layer=layer) for entry in entries)
                whole.references.update(references)
        except Fault as fault:
            report.add(fault.finding(Origin.of(folder / RECORD_FILE)))
    return whole


def read_record(path: Path, report: Report) -> Record:
    file, record = read_versioned(path, report), Record([], {})
    _check_keys(file, ("format", "references", "pieces"))
    for key in ("references", "pieces"):
        if (part := child(file, key)) and not is_empty(part) and not isinstance(part, Fields):
            raise Fault(
                Code.WRONG_TYPE, f"'{key}' must name pieces", "start each line with a piece", part.origin
            )
    for piece, name in section(file, "references").fields.items():
        record.references[piece] = Reference(path.parent, Text(text_of(name), name.origin))
    for piece, listed in section(file, "pieces").fields.items():
        for node in listed.items if isinstance(listed, Items) else [] if is_empty(listed) else [listed]:
            try:
                record.entries.append(_entry(piece, node))
            except Fault as fault:
                report.add(fault.finding(node.origin))
    return record


def _entry(piece: str, node: Node) -> Entry:
    _check_keys(node, _KEYS)
    kinds = [kind for kind in _KINDS if child(node, kind) is not None]
    by, date, lang, to = (text_of(child(node, key)) for key in ("by", "date", "lang", "to"))
    if len(kinds) != 1 or not by:
        hint = "write, for example, '- {by: Ana, remark: The name is too long.}'"
        raise Fault(Code.MISSING_FIELD, f"an entry needs 'by', and one of {', '.join(_KINDS)}", hint)
    saw = {
        ValueName(row, name): value
        for row, fields in section(node, "saw").fields.items()
        for name, value in parts_of(plain_of(fields)).items()
    }
    text = "" if kinds[0] == "saw" else text_of(child(node, kinds[0]))
    return Entry(piece, kinds[0], by, date, lang and standard_code(lang), text, to, saw, origin=node.origin)


def _check_keys(node: Node, known: tuple[str, ...]) -> None:
    for key in node.fields if isinstance(node, Fields) else ():
        if isinstance(node, Fields) and normalise_name(key) not in known:
            message = f"a review record has no '{key}'"
            raise Fault(Code.UNKNOWN_KEY, message, suggest(key, known), node.origin_of(key))


def merged(own: Iterable[Entry], others: Iterable[Entry]) -> list[Entry]:
    """Return both records' entries. Of two sign-offs by one person, the later stays."""
    entries = {entry.identity: entry for entry in own}
    for entry in others:
        known = entries.setdefault(entry.identity, entry)
        if entry.kind == "saw" and entry.date >= known.date:
            entries[entry.identity] = entry
    return list(entries.values())


def open_queries(entries: Iterable[Entry]) -> Iterator[Entry]:
    entries = list(entries)
    answered = {(entry.piece, entry.to) for entry in entries if entry.kind == "answer"}
    asked = {entry.identity: entry for entry in entries if entry.kind == "query"}.values()
    return (entry for entry in asked if (entry.piece, entry.text) not in answered)


def record_text(old: str, file: str, entries: Iterable[Entry], references: Mapping[str, str]) -> str:
    """Return a record's text with these entries and references, and with the comments of `old`."""
    pieces: dict[str, list[Plain]] = {}
    for entry in entries:
        pieces.setdefault(entry.piece, []).append(entry.written)
    parts: dict[str, Plain] = {"references": dict(references), "pieces": dict(pieces)}
    wanted = {"format": str(FORMAT), **{key: part for key, part in parts.items() if part}}
    return yaml_text.rewritten(old or _OPENING, wanted, file)


class OwnRecord:
    """An OwnRecord is the record of one folder, open for changes."""

    def __init__(self, folder: Path, draft: Draft) -> None:
        self.folder, self.draft = folder, draft
        self.path = Folders((folder,)).find(RECORD_FILE) or folder / RECORD_FILE
        self.text, report = draft.text(self.path), Report()
        self.entries, references = read_record(self.path, report) if self.text else Record([], {})
        self.references = {piece: str(reference.name) for piece, reference in references.items()}
        # An entry that cannot be read would be lost by writing the others.
        if report.failed:
            raise GameError(report)

    def add(self, entries: Iterable[Entry]) -> None:
        self.entries = merged(self.entries, entries)

    def save(self) -> None:
        text = record_text(self.text, str(self.path.absolute()), self.entries, self.references)
        self.draft.put_text(self.path, text)
