"""Checks that a translation keeps the placeholders, icons, references and figures of its source."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from printkit.codes import Code
from printkit.findings import Finding, finding, suggest
from printkit.wording import markup
from printkit.wording.text import Text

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
    """Return the numbers that are typed into a text."""
    return _FIGURE.findall(_NO_PROSE.sub(" ", text))


def check_translation(source: str, translation: Text) -> Iterator[Finding]:
    """Report placeholders, icons, references and figures that differ from the source.

    If any finding is an error, the source is printed in place of the translation.
    """
    origin = translation.origin
    wanted, given = _fixed_tokens(source), _fixed_tokens(translation)
    invented = [token for token in given if token not in wanted]
    lost = [token for token in wanted if token not in given]
    # A plural may depend on any placeholder of the source, even if the source has no plural there.
    source_paths = {placeholder.path for placeholder in markup.placeholders(source)}
    for placeholder in markup.placeholders(translation):
        if placeholder.forms and placeholder.path not in source_paths:
            invented.append(placeholder.source)
    for token in invented:
        hint = suggest(token, lost, f"write {lost[0]} as the source has it" if lost else "take it out")
        yield finding("error", Code.TRANSLATION, f"{token} is not in the source text", hint, origin)
    for token in lost[len(invented) :]:
        yield finding(
            "error", Code.TRANSLATION, f"this translation has lost {token}", "copy it from the source", origin
        )
    if not (invented or lost):
        yield from _check_figures(source, translation)


def _check_figures(source: str, translation: Text) -> Iterator[Finding]:
    """Report figures that differ from the source. A 1 may come and go, since it is often an article."""
    origin = translation.origin
    old, new = _signed_numbers(source), _signed_numbers(translation)
    before = Counter(digits for _, digits in old)
    after = Counter(digits for _, digits in new)
    added, gone = list(after - before), list(before - after)
    for sign, digits in new:
        opposite = {"+": "−", "−": "+"}.get(sign, sign)
        if (sign, digits) not in old and (opposite, digits) in old:
            added, gone = [sign + digits], [opposite + digits]
    if added and gone:
        message = f"this translation has the figure {added[0]} where the source has {gone[0]}"
        hint = "a translation keeps the figures; a mod changes them"
        yield finding("error", Code.TRANSLATION, message, hint, origin)
    elif typed := [figure for figure in added if figure not in before and figure != "1"]:
        message = f"the figure {typed[0]} is typed into this translation, and is not in the source"
        yield finding("warning", Code.TYPED_FIGURE, message, "write it as a word, or take it out", origin)
    elif dropped := [figure for figure in gone if figure not in after and figure != "1"]:
        message = f"the figure {dropped[0]} of the source is not in this translation"
        yield finding("warning", Code.TYPED_FIGURE, message, "write it in digits, as the source does", origin)


def _fixed_tokens(text: str) -> dict[str, None]:
    """Return a text's printed placeholders, icons and references, as an ordered set.

    A run of the same icon is an amount, so the run counts as one token.
    """
    references, text = _REFERENCE.findall(text), _LINK.sub(r"\1", text)
    printed = (placeholder.source for placeholder in markup.placeholders(text) if not placeholder.forms)
    runs = ("".join(run[0].split()) for run in _REPEATED_ICON.finditer(text))
    spans = markup.parse(_REPEATED_ICON.sub(" ", text))
    icons = (f"[{span.text}]" for span in spans if span.kind == "icon")
    return dict.fromkeys([*printed, *runs, *icons, *references])


def _signed_numbers(text: str) -> list[tuple[str, str]]:
    """Return the sign and digits of each number, however a language writes it: 1 000, 2,5, 2e, 2W6, ٣."""
    return [
        (sign.replace("-", "−"), "".join(str(unicodedata.digit(char, ".")) for char in digits))
        for sign, digits in _NUMBER.findall(_THOUSANDS.sub("", _NO_PROSE.sub(" ", text)))
    ]
