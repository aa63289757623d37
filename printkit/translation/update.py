"""Bringing a catalogue up to date, without losing a translation or a comment."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.plurals import get_plural

from printkit.findings import Fault, Origin, Report
from printkit.game.catalogue import Key, read_po
from printkit.game.files import shown
from printkit.game.language import language_name

_HEADER = """Translate each msgid into its msgstr. Copy every {placeholder} and [icon] as it is: figures
come from the game. In {n|turn|turns}, translate the words after each bar. **Bold** and *italic* may move."""
_UTF8 = {"Content-Type": "text/plain; charset=UTF-8"}


class Wanted(NamedTuple):
    notes: list[str]
    places: list[tuple[str, str]]
    known: str = ""  # a translation from another catalogue


def updated(path: Path, wanted: Mapping[Key, Wanted], title: str, code: str, report: Report) -> str:
    old = read_po(path, report)[0] if path.is_file() else polib.POFile()
    entries = {(each.msgctxt or "", each.msgid): each for each in sorted(old, key=_worth)}
    doubles = [each for each in old if entries[each.msgctxt or "", each.msgid] is not each]
    spare = {
        key: each for key, each in entries.items() if key not in wanted and (each.msgstr or each.tcomment)
    }
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header or _HEADER, _metadata(title, code) | old.metadata | _UTF8
    taken: set[Key] = set()
    for key, each in wanted.items():
        entry = entries.get(key) or polib.POEntry(msgctxt=key[0], msgid=key[1])
        if not entry.msgstr and ("", key[1]) in spare:
            taken.add(("", key[1]))
            _carry(spare["", key[1]], entry, changed=False)
        elif not entry.msgstr and each.known:
            entry.msgstr = each.known
        elif key not in entries and (before := _forerunner(key, spare)):
            taken.add(before)
            _carry(spare[before], entry, changed=True)
        entry.comment, entry.occurrences, entry.obsolete = "\n".join(each.notes), each.places, False
        new.append(entry)
    for entry in (*(each for key, each in spare.items() if key not in taken), *doubles):
        if entry in doubles:  # gettext refuses two entries for one text
            kept = entries[entry.msgctxt or "", entry.msgid]
            kept.tcomment = "\n".join(
                filter(None, (kept.tcomment, entry.tcomment, entry.msgstr * (entry.msgstr != kept.msgstr)))
            )
        else:
            entry.obsolete = True
            new.append(entry)
    return str(new)


def _worth(entry: polib.POEntry) -> tuple[bool, bool, bool, int]:
    return bool(entry.msgstr), not entry.obsolete, not entry.fuzzy, -(entry.linenum or 0)


def _forerunner(key: Key, spare: Mapping[Key, polib.POEntry]) -> Key | None:
    """The entry that this text had before it was reworded, or before its row was renamed."""
    context, source = key
    beside = {text: (own, text) for own, text in spare if own == context}
    # A cell has a context of its own, so whatever stood there is its old text.
    close = get_close_matches(source, beside, n=1, cutoff=0 if "/" in context else 0.65)
    return beside[close[0]] if close else next((each for each in spare if each[1] == source), None)


def _carry(old: polib.POEntry, new: polib.POEntry, *, changed: bool) -> None:
    new.msgstr, new.flags = old.msgstr, list(old.flags)
    new.tcomment = "\n".join(filter(None, (new.tcomment, old.tcomment)))
    if changed and old.msgstr:
        new.flags = list(dict.fromkeys(["fuzzy", *old.flags]))
        new.previous_msgid = old.previous_msgid or old.msgid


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
        "Plural-Forms": get_plural(gettext_code if language_name(code) else "en").plural_forms,
    }


def write_whole(files: Iterable[tuple[Path, str]]) -> None:
    """Each file is swapped in once it is complete, so that a full disk loses no translation."""
    for path, text in files:
        unfinished = path.with_name(f".{path.name}.unfinished")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_text(text, encoding="utf-8", newline="\n")
            unfinished.replace(path)
        except OSError as error:
            if unfinished.is_file():
                unfinished.unlink()
            hint = "check the folder's permissions and free space, and close any program that holds the file"
            raise Fault(
                "output", f"{path.name} cannot be written: {error.strerror}", hint, Origin(shown(path))
            ) from None
