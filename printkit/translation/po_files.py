"""Brings a catalogue up to date, without losing a translation or a comment."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.plurals import get_plural

from printkit.codes import Code
from printkit.findings import (
    Fault,
    Report,
    origin_of_finding,
)
from printkit.wording.catalogue import Key, read_po
from printkit.wording.language import language_name
from printkit.wording.language_codes import base_language

_HEADER = """Translate each msgid into its msgstr. Copy every {placeholder} and [icon] as it is: figures
come from the game. In {n|turn|turns}, translate the words after each bar. **Bold** and *italic* may move."""
_UTF8 = {"Content-Type": "text/plain; charset=UTF-8"}


class WantedEntry(NamedTuple):
    notes: list[str]
    places: list[tuple[str, str]]
    known: str = ""  # Another catalogue may supply this translation.
    twin: tuple[str, str] | None = None  # The same text has this context and translation elsewhere.


def read_for_update(path: Path) -> polib.POFile:
    """Read a catalogue, or start an empty one. Raise a Fault if rewriting the file could damage it."""
    if not path.is_file():
        return polib.POFile()
    report = Report()
    entries = read_po(path, report)[0]
    if guess := next(iter(report), None):
        message = f"{path.name} is not UTF-8, so updating it could damage its letters"
        hint = "open it, choose 'Save as', and pick the encoding UTF-8"
        raise Fault(Code.ENCODING, message, hint, origin_of_finding(guess))
    return entries


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def updated(old: polib.POFile, wanted: Mapping[Key, WantedEntry], title: str, code: str) -> str:
    """Return the text of a catalogue that holds the wanted entries and keeps the work done in `old`."""
    entries = entries_by_key(old)
    spare = {key: entry for key, entry in entries.items() if key not in wanted and holds_work(entry)}
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata_is_fuzzy = old.header or _HEADER, old.metadata_is_fuzzy
    ours = _metadata(title, code)
    new.metadata = ours | old.metadata | _UTF8
    # The file may have begun as a copy of another language's.
    if base_language(new.metadata["Language"]) != base_language(code):
        new.metadata |= {name: ours[name] for name in ("Language", "Language-Team", "Plural-Forms")}
    taken: set[Key] = set()
    for key, wanted_entry in wanted.items():
        entry = entries.get(key) or polib.POEntry(msgctxt=key[0], msgid=key[1])
        if not entry.msgstr and ("", key[1]) in spare:
            taken.add(("", key[1]))
            _carry_over(spare["", key[1]], entry)
        elif not entry.msgstr and wanted_entry.known:
            entry.msgstr = wanted_entry.known
        elif key not in entries and (before := _previous_key(key, spare)):
            taken.add(before)
            _carry_over(spare[before], entry)
        if not entry.msgstr and wanted_entry.twin:
            entry.previous_msgid, (entry.previous_msgctxt, entry.msgstr) = key[1], wanted_entry.twin
            entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
        if not entry.fuzzy:
            entry.previous_msgctxt = entry.previous_msgid = None
        entry.comment, entry.occurrences, entry.obsolete = (
            "\n".join(wanted_entry.notes),
            wanted_entry.places,
            False,
        )
        new.append(entry)
    for key, entry in spare.items():
        if key not in taken or entry.msgstr_plural:
            entry.obsolete = True
            new.append(entry)
    return str(new)


def holds_work(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or entry.tcomment or any(entry.msgstr_plural.values()))


def entries_by_key(old: polib.POFile) -> dict[Key, polib.POEntry]:
    """Index the entries by key. gettext refuses duplicates, so the worse becomes a comment on the better."""
    entries: dict[Key, polib.POEntry] = {}
    for entry in old:
        first = entries.setdefault(key_of(entry), entry)
        if first is not entry:
            better, lesser = sorted((first, entry), key=_rank)
            remarks = [better.tcomment, lesser.tcomment]
            if lesser.msgstr != better.msgstr:
                remarks.append(lesser.msgstr)
            better.tcomment = "\n".join(dict.fromkeys(filter(None, remarks)))
            entries[key_of(entry)] = better
    return entries


def _rank(entry: polib.POEntry) -> tuple[bool, bool, bool]:
    return not entry.msgstr, bool(entry.obsolete), entry.fuzzy


def _previous_key(key: Key, spare: Mapping[Key, polib.POEntry]) -> Key | None:
    """Find the key that a text had before its row was renamed or moved, or before it was reworded."""
    context, source = key
    same = [old_key for old_key in spare if old_key[1] == source]
    if moved := next((old_key for old_key in same if _column(old_key[0]) == _column(context)), None):
        return moved
    similarity = {old_key: _similarity(source, old_key[1]) for old_key in spare if old_key[0] == context}
    closest = max(similarity, key=similarity.__getitem__, default=None)
    # A cell has a context of its own, so whatever stood there is its old text.
    if closest and ("/" in context or similarity[closest] >= 0.6):
        return closest
    return next(iter(same), None)


def _column(context: str) -> list[str]:
    """Return the parts of a context without the row's id or any position in a list."""
    table, *rest = context.split("/")
    return [table, *(part for part in rest[1:] if not part.isdigit())]


def _similarity(one: str, other: str) -> float:
    """Rate two texts' similarity. Long texts go word by word, which is quicker and ignores common letters."""
    first, second = (one.split(), other.split()) if len(one) > 40 else (list(one), list(other))
    return SequenceMatcher(None, first, second, autojunk=False).ratio()


def _carry_over(old: polib.POEntry, new: polib.POEntry) -> None:
    new.msgstr, new.flags = old.msgstr, list(dict.fromkeys([*old.flags, *new.flags]))
    new.tcomment = "\n".join(filter(None, (new.tcomment, old.tcomment)))
    # A translation that was never brought up to date still belongs to the text before.
    translated = (old.fuzzy and old.previous_msgid) or old.msgid
    new.previous_msgctxt, new.previous_msgid = None, translated if translated != new.msgid else None
    is_elsewhere = old.msgctxt and _column(old.msgctxt) != _column(new.msgctxt or "")
    if old.msgstr and (old.msgid != new.msgid or is_elsewhere):
        new.flags = list(dict.fromkeys(["fuzzy", *new.flags]))


def _metadata(title: str, code: str) -> dict[str, str]:
    gettext_code = code.replace("-", "_")
    return {
        "Project-Id-Version": title,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": language_name(code) or "",
        "Language": gettext_code,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(
            base_language(code) if language_name(base_language(code)) else "en"
        ).plural_forms,
    }
