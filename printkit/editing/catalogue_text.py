"""Changes some translations of a catalogue, and leaves every other line of the file as it is."""

import re
from collections.abc import Mapping
from pathlib import Path

import polib

from printkit.editing.draft import Draft
from printkit.findings import Report
from printkit.wording.catalogue import Key, read_po

_TRANSLATION = re.compile(r"\s*msgstr\b")


def put_translations(draft: Draft, path: Path, code: str, translations: Mapping[Key, str]) -> None:
    """Set some translations, which then no longer need work. The file may be new."""
    lines: list[str | None] = [*draft.text(path).rstrip("\n").split("\n")]
    waiting = dict(translations)
    if draft.data(path) is None:
        header = polib.POFile(wrapwidth=0)
        header.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
        lines = [str(header).rstrip("\n")]
    else:
        for entry in read_po(path, Report())[0]:
            key = entry.msgctxt or "", entry.msgid
            if not entry.obsolete and key in waiting and entry.linenum:
                text = waiting.pop(key)
                if text != entry.msgstr or entry.fuzzy:
                    _replace(lines, entry.linenum - 1, text)
    for (context, source), text in waiting.items():
        entry = polib.POEntry(msgctxt=context or None, msgid=source, msgstr=text)
        lines += ["", entry.__unicode__(wrapwidth=0).rstrip("\n")]
    draft.put_text(path, "\n".join(line for line in lines if line is not None) + "\n")


def _replace(lines: list[str | None], index: int, text: str) -> None:
    """Rewrite the entry that starts at a line. A line that goes becomes None, so that none moves."""
    while not _TRANSLATION.match(line := lines[index] or ""):
        if line.startswith("#|"):
            lines[index] = None
        elif line.startswith("#,"):
            flags = [flag for flag in map(str.strip, line[2:].split(",")) if flag != "fuzzy"]
            lines[index] = f"#, {', '.join(flags)}" if flags else None
        index += 1
    lines[index] = f'msgstr "{polib.escape(text)}"'
    while (index := index + 1) < len(lines) and (lines[index] or "").lstrip().startswith('"'):
        lines[index] = None
