"""PO files: reading them, and what a translation may not change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.findings import Fault, Finding, Origin, Report, finding, suggest
from printkit.game import markup
from printkit.game.files import read_text, shown
from printkit.game.values import Text

if TYPE_CHECKING:
    from polib import POFile

# A context and a source text. An empty context applies anywhere.
Key = tuple[str, str]

_PO_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d+\])\s+)?"([^"\\]|\\.)*")?')
_REFERENCE = re.compile(r"\[\^[^\]\s]+\]|(?<=\])\(#[^()\s]+\)")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:#|\w+:)[^()\s]+\)")
_NO_PROSE = re.compile(r"\{[^{}]*\}|\[\^?[\w-]+\](?!\()|\]\([^()\s]*\)|\w+://\S+")
# A digit that is part of a name, as in S1 or 4X, is no figure.
_FIGURE = re.compile(
    r"(?<![A-Za-z\d.])(?<![A-Za-z]-)(?:\d*[dD]\d+|[xX]?\d+(?:[.,]\d+)*(?:st|nd|rd|th)?)(?![A-Za-z\d]|[.,]\d)"
)


class Entry(NamedTuple):
    text: Text  # at the line of its msgstr
    fuzzy: bool

    @property
    def is_finished(self) -> bool:
        return bool(self.text.strip()) and not self.fuzzy


Catalogue = dict[Key, Entry]


def read_po(path: Path, report: Report) -> tuple["POFile", list[str]]:
    """The file, and its lines."""
    import polib

    lines = read_text(path, report).split("\n")
    _check_quotes(lines, shown(path))
    try:
        # polib takes a text that names a file for that file.
        return polib.pofile("\n".join([*lines, ""]).replace("\u2028", " "), encoding="utf-8"), lines
    except (OSError, ValueError, LookupError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = "an entry is msgctxt, msgid and msgstr, in that order; or save the file from Poedit"
        origin = Origin(shown(path), int(line[1]) if line else 1)
        raise Fault("catalogue-syntax", "this line is out of place", hint, origin) from None


def _check_quotes(lines: list[str], file: str) -> None:
    """polib cuts a text's first and last character off without checking that they are quotes."""
    for number, line in enumerate(map(str.strip, lines), 1):
        if not _PO_LINE.fullmatch(line):
            hint = 'write msgid or msgstr, then the text in double quotes, with \\" for one inside it'
            raise Fault("catalogue-syntax", "this line cannot be read", hint, Origin(file, number))


def read_catalogues(paths: Iterable[Path], report: Report) -> Catalogue:
    """Of two entries for one text, the first finished one is kept."""
    catalogue: Catalogue = {}
    for path in paths:
        try:
            entries, lines = read_po(path, report)
        except Fault as fault:
            report.add(fault.finding())
            continue
        file = shown(path)
        for each in (each for each in entries if each.msgid and not each.obsolete):
            numbers = range(each.linenum or 1, len(lines) + 1)
            line = next((n for n in numbers if lines[n - 1].lstrip().startswith("msgstr")), None)
            key = each.msgctxt or "", each.msgid
            if key not in catalogue or not catalogue[key].is_finished:
                entry = Entry(Text(each.msgstr, Origin(file, line, 1)), "fuzzy" in each.flags)
                catalogue[key] = entry if entry.is_finished else catalogue.get(key, entry)
    return catalogue


def figures_in(text: str) -> list[str]:
    """The numbers that are typed into a text."""
    return _FIGURE.findall(_NO_PROSE.sub(" ", text))


def infidelities(source: str, translation: Text) -> Iterator[Finding]:
    """A translation holds words only. With an error among these, the source is printed in its place."""
    origin, (wanted, given) = translation.origin, map(_facts, (source, translation))
    # A plural may follow any figure of the source, whether or not the source has one.
    counted = {each.path for each in markup.placeholders(source)}
    strays = [
        each.source for each in markup.placeholders(translation) if each.forms and each.path not in counted
    ]
    invented, lost = (
        [*(each for each in given if each not in wanted), *strays],
        [e for e in wanted if e not in given],
    )
    for each in invented:
        hint = suggest(each, lost, f"write {lost[0]} as the source has it" if lost else "take it out")
        yield finding("error", "translation", f"{each} is not in the source text", hint, origin)
    for each in lost[len(invented) :]:
        yield finding(
            "error", "translation", f"this translation has lost {each}", "copy it from the source", origin
        )
    before, after = (Counter(map(_digits, figures_in(text))) for text in (source, translation))
    if added := after - before:
        if gone := before - after:
            message = f"this translation has the figure {min(added)} where the source has {min(gone)}"
            yield finding(
                "error", "translation", message, "a translation keeps the figures; a mod changes them", origin
            )
        elif any(each not in before and each != "1" for each in added):
            message = f"the figure {max(added)} is typed into this translation, and is not in the source"
            yield finding(
                "warning", "typed-figure", message, "use the source's placeholder, or a word", origin
            )


def _facts(text: str) -> dict[str, None]:
    """Its printed placeholders, icons and references, in order."""
    spans = markup.parse(_LINK.sub(r"\1", text))
    printed = (each.source for each in markup.placeholders(text) if not each.forms)
    icons = (f"[{span.text}]" for span in spans if span.kind == "icon")
    return dict.fromkeys([*printed, *icons, *_REFERENCE.findall(text)])


def _digits(figure: str) -> str:
    return "".join(str(unicodedata.digit(char)) for char in figure if char.isdigit())
