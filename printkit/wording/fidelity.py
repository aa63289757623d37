"""What a translation may not change: placeholders, icons, references and figures."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.codes import Code
from printkit.findings import Finding, finding, suggest
from printkit.wording import markup
from printkit.wording.text import Text

if TYPE_CHECKING:
    pass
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


def figures_in(text: str) -> list[str]:
    """The numbers that are typed into a text."""
    return _FIGURE.findall(_NO_PROSE.sub(" ", text))


def check_translation(source: str, translation: Text) -> Iterator[Finding]:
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
        yield finding("error", Code.TRANSLATION, f"{each} is not in the source text", hint, origin)
    for each in lost[len(invented) :]:
        yield finding(
            "error", Code.TRANSLATION, f"this translation has lost {each}", "copy it from the source", origin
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
        yield finding("error", Code.TRANSLATION, message, hint, origin)
    elif typed := [each for each in added if each not in before and each != "1"]:
        message = f"the figure {typed[0]} is typed into this translation, and is not in the source"
        yield finding("warning", Code.TYPED_FIGURE, message, "write it as a word, or take it out", origin)
    elif dropped := [each for each in gone if each not in after and each != "1"]:
        message = f"the figure {dropped[0]} of the source is not in this translation"
        yield finding("warning", Code.TYPED_FIGURE, message, "write it in digits, as the source does", origin)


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
