"""PO files: reading them, and what a translation may not change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.findings import Fault, Finding, Origin, Report, finding, suggest
from printkit.game import markup
from printkit.game.files import decode, read_bytes, read_text, shown
from printkit.game.values import Text

if TYPE_CHECKING:
    from polib import POFile

# A context and a source text. An empty context applies anywhere.
Key = tuple[str, str]

_PO_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d+\])\s+)?"([^"\\]|\\.)*")?')
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)")
_END = "\ufdd0"
_REPEATED_ICON = re.compile(r"(\[[^\W\d_][\w-]*\])(?:\s?\1)+")
_THOUSANDS = re.compile(r"(?<=\d)[.,'’ \xa0\u202f٬](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"(?:(?<!\w)([-+−]))?(\d+(?:[.,٫]\d+)?)")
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

    lines = _text_of(path, report).split("\n")
    _check_lines(lines, shown(path))
    # polib drops whatever follows the last entry, so it is given one more.
    text = "\n".join([*map(_for_polib, lines), f'msgid "{_END}"', 'msgstr ""'])
    try:
        entries = polib.pofile(text, encoding="utf-8")
    except (OSError, ValueError, LookupError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = "an entry is msgctxt, msgid and msgstr, in that order; or save the file from Poedit"
        origin = Origin(shown(path), min(int(line[1]), len(lines)) if line else 1)
        raise Fault("catalogue-syntax", "this line is out of place", hint, origin) from None
    entries.header = "\n".join(filter(None, (entries.header, entries.pop().tcomment)))
    return entries, lines


def _text_of(path: Path, report: Report) -> str:
    """A file that is not Unicode may name its encoding in its header."""
    data = read_bytes(path)
    if decode(data)[1] and (charset := _CHARSET.search(data)):
        with suppress(LookupError, UnicodeError):
            return decode(data.decode(charset[1].decode()).encode())[0]
    return read_text(path, report)


def _for_polib(line: str) -> str:
    """It skips an obsolete entry's old source, refuses '#remark', and ends a line at any separator."""
    line = re.sub("[\v\u2028\u2029]", " ", line).strip()
    if line in ("#~", "#|", "#~|"):
        return ""
    return re.sub(r"^(#[.:,|~]?+)(?=[^\s#])", r"\1 ", re.sub(r"^#~\|", "#|", line))


def _check_lines(lines: list[str], file: str) -> None:
    """polib cuts quotes off without checking that they are there, and merges an unfinished entry away."""
    unanswered = None
    for number, line in enumerate((re.sub(r"^#~(?!\|)\s*", "", each.strip()) for each in lines), 1):
        if not _PO_LINE.fullmatch(line):
            hint = (
                'write msgid or msgstr, then the text in straight double quotes, with \\" for one inside it'
            )
            raise Fault("catalogue-syntax", "this line cannot be read", hint, Origin(file, number))
        if line.startswith("msgstr"):
            unanswered = None
        elif keyword := re.match(r"msg(id|ctxt)\s", line):
            if unanswered:
                break
            unanswered = number if keyword[1] == "id" else None
    if unanswered:
        hint = 'add a line msgstr "" below it, with the translation between the quotes'
        raise Fault("catalogue-syntax", "this msgid has no msgstr", hint, Origin(file, unanswered))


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
    if not (invented or lost):
        yield from _changed_figures(source, translation)


def _changed_figures(source: str, translation: Text) -> Iterator[Finding]:
    """A 1 may come and go, since it is often an article."""
    origin, (old, new) = translation.origin, map(_numbers, (source, translation))
    before, after = (Counter(digits for _, digits in numbers) for numbers in (old, new))
    added, gone = list(after - before), list(before - after)
    for sign, digits in new:
        opposite = {"+": "−", "−": "+"}.get(sign, sign)
        if (sign, digits) not in old and (opposite, digits) in old:
            added, gone = [sign + digits], [opposite + digits]
    if added and gone:
        message = f"this translation has the figure {added[0]} where the source has {gone[0]}"
        hint = "a translation keeps the figures; a mod changes them"
        yield finding("error", "translation", message, hint, origin)
    elif typed := [each for each in added if each not in before and each != "1"]:
        message = f"the figure {typed[0]} is typed into this translation, and is not in the source"
        yield finding("warning", "typed-figure", message, "write it as a word, or take it out", origin)
    elif dropped := [each for each in gone if each not in after and each != "1"]:
        message = f"the figure {dropped[0]} of the source is not in this translation"
        yield finding("warning", "typed-figure", message, "write it in digits, as the source does", origin)


def _facts(text: str) -> dict[str, None]:
    """Its printed placeholders, icons and references, in order. A row of one icon is an amount."""
    references, text = _REFERENCE.findall(text), _LINK.sub(r"\1", text)
    printed = (each.source for each in markup.placeholders(text) if not each.forms)
    rows = ("".join(row[0].split()) for row in _REPEATED_ICON.finditer(text))
    spans = markup.parse(_REPEATED_ICON.sub(" ", text))
    icons = (f"[{span.text}]" for span in spans if span.kind == "icon")
    return dict.fromkeys([*printed, *rows, *icons, *references])


def _numbers(text: str) -> list[tuple[str, str]]:
    """Each one's sign and digits, however a language writes them: 1 000, 2,5, 2e, 2W6, ٣."""
    return [
        (sign.replace("-", "−"), "".join(str(unicodedata.digit(char, ".")) for char in digits))
        for sign, digits in _NUMBER.findall(_THOUSANDS.sub("", _NO_PROSE.sub(" ", text)))
    ]
