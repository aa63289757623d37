"""Reads PO files into a catalogue of translations."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.codes import Code
from printkit.files.reading import decode, read_bytes, read_text
from printkit.findings import (
    Fault,
    Origin,
    Report,
)
from printkit.wording.text import Text

if TYPE_CHECKING:
    from polib import POFile

# A key is a context and a source text. An empty context applies anywhere.
Key = tuple[str, str]

_PO_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d+\])\s+)?"([^"\\]|\\.)*")?')
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)")
_END = "\ufdd0"
# The studio reads a catalogue again after every save, when all but one of its lines are as they were.
_MOST_LINES = 32_768


class CatalogueEntry(NamedTuple):
    text: Text  # The text's origin is the line of its msgstr.
    fuzzy: bool

    @property
    def is_finished(self) -> bool:
        return bool(self.text.strip()) and not self.fuzzy


Catalogue = dict[Key, CatalogueEntry]


def is_catalogue(file: str) -> bool:
    return file.lower().endswith(".po")


def read_po(path: Path, report: Report) -> tuple["POFile", list[str]]:
    """Return a PO file's entries and its lines."""
    import polib

    lines = _read_po_text(path, report).split("\n")
    _check_lines(lines, str(path.absolute()))
    # polib drops whatever follows the last entry, so a dummy entry is added at the end.
    text = "\n".join([*map(_rewrite_for_polib, lines), f'msgid "{_END}"', 'msgstr ""'])
    try:
        entries = polib.pofile(text, encoding="utf-8")
    except (OSError, ValueError, LookupError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = "an entry is msgctxt, msgid and msgstr, in that order; or save the file from Poedit"
        origin = Origin.of(path, min(int(line[1]), len(lines)) if line else 1)
        raise Fault(Code.CATALOGUE_SYNTAX, "this line is out of place", hint, origin) from None
    entries.header = "\n".join(filter(None, (entries.header, entries.pop().tcomment)))
    return entries, lines


def _read_po_text(path: Path, report: Report) -> str:
    """Return a PO file's text. A file that is not Unicode may name its encoding in its header."""
    data = read_bytes(path)
    if decode(data).is_guessed and (charset := _CHARSET.search(data)):
        with suppress(LookupError, UnicodeError):
            return decode(data.decode(charset[1].decode()).encode()).text
    return read_text(path, report)


@lru_cache(maxsize=_MOST_LINES)
def _rewrite_for_polib(line: str) -> str:
    """Rewrite a line so that polib reads it correctly.

    polib skips an obsolete entry's old source, refuses '#remark', and ends a line at any Unicode separator.
    """
    line = re.sub("[\v\u2028\u2029]", " ", line).strip()
    if line in ("#~", "#|", "#~|"):
        return ""
    return re.sub(r"^(#[.:,|~]?+)(?=[^\s#])", r"\1 ", re.sub(r"^#~\|", "#|", line))


@lru_cache(maxsize=_MOST_LINES)
def _keyword_of(line: str) -> str | None:
    """Return a line's keyword, which may be empty, or None if the line is malformed."""
    match = _PO_LINE.fullmatch(re.sub(r"^#~(?!\|)\s*", "", line.strip()))
    return match and (match[2] or "").strip()


def _check_lines(lines: list[str], file: str) -> None:
    """Refuse the malformed lines that polib would accept.

    polib cuts quotes off without checking that they are there, and merges an unfinished entry away.
    """
    unanswered = None
    for number, written in enumerate(lines, 1):
        if (keyword := _keyword_of(written)) is None:
            hint = (
                'write msgid or msgstr, then the text in straight double quotes, with \\" for one inside it'
            )
            raise Fault(Code.CATALOGUE_SYNTAX, "this line cannot be read", hint, Origin(file, number))
        if keyword.startswith("msgstr"):
            unanswered = None
        elif keyword in ("msgid", "msgctxt"):
            if unanswered:
                break
            unanswered = number if keyword == "msgid" else None
    if unanswered:
        hint = 'add a line msgstr "" below it, with the translation between the quotes'
        raise Fault(Code.CATALOGUE_SYNTAX, "this msgid has no msgstr", hint, Origin(file, unanswered))


def read_catalogues(paths: Iterable[Path], report: Report) -> Catalogue:
    """Merge PO files into one catalogue. Of several entries for a text, the first finished entry wins."""
    catalogue: Catalogue = {}
    for path in paths:
        try:
            entries, lines = read_po(path, report)
        except Fault as fault:
            report.add(fault.finding())
            continue
        for key, entry in _entries_of(entries, lines, str(path.absolute()), report):
            if key not in catalogue or (entry.is_finished and not catalogue[key].is_finished):
                catalogue[key] = entry
    return catalogue


def _entries_of(
    entries: "POFile", lines: list[str], file: str, report: Report
) -> Iterator[tuple[Key, CatalogueEntry]]:
    """Yield one file's entries, and warn of a text that it translates in two ways."""
    finished: dict[Key, tuple[str, int | None]] = {}
    for po_entry in entries:
        if not po_entry.msgid or po_entry.obsolete:
            continue
        numbers = range(po_entry.linenum or 1, len(lines) + 1)
        line = next((n for n in numbers if lines[n - 1].lstrip().startswith("msgstr")), None)
        key = po_entry.msgctxt or "", po_entry.msgid
        entry = CatalogueEntry(Text(po_entry.msgstr, Origin(file, line, 1)), "fuzzy" in po_entry.flags)
        if entry.is_finished:
            first, first_line = finished.setdefault(key, (entry.text, line))
            if first != entry.text:
                message = f"'{excerpt(key[1])}' is translated twice, on lines {first_line} and {line}"
                hint = "delete the entry that you do not want; until then, the first is printed"
                report.warning(Code.DUPLICATE_KEY, message, hint, entry.text.origin)
        yield key, entry


def excerpt(source: str) -> str:
    """Return enough of a source text for a finding to name it."""
    words = " ".join(source.split())
    return words if len(words) < 50 else f"{words[:46].rstrip()}..."
