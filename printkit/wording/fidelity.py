"""Checks that a translation keeps the placeholders, icons, references and figures of its source."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from printkit.codes import Code
from printkit.findings import Finding, finding, suggest
from printkit.wording import markup
from printkit.wording.text import Text

_MOST_FORMS = 6  # No language has more plural forms.
_REPEATED_ICON = re.compile(r"(\[[^\W\d_][\w-]*\])(?:\s?\1)+")
_THOUSANDS = re.compile(r"(?<=\d)[.,'’ \xa0\u202f٬](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"(?:(?<!\w)([-+−]))?(\d+(?:[.,٫]\d+)?)")
_REFERENCE = re.compile(r"\[\^[^\]\s]+\]|(?<=\])\(#[^()\s]+\)")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:#|\w+:)[^()\s]+\)")
_NO_PROSE = re.compile(rf"{markup.BRACES}|\[\^?[\w-]+\](?!\()|\]\([^()\s]*\)|\w+://\S+")
# A digit that is part of a name, as in S1 or 4X, is no figure.
_FIGURE = re.compile(
    r"(?<![A-Za-z\d.])(?<![A-Za-z]-)(?:\d*[dD]\d+|[xX]?\d+(?:[.,]\d+)*(?:st|nd|rd|th)?)(?![A-Za-z\d]|[.,]\d)"
)


def figures_in(text: str) -> list[str]:
    """Return the numbers that are typed into a text."""
    return _FIGURE.findall(_NO_PROSE.sub(" ", text))


def check_translation(source: str, translation: Text) -> Iterator[Finding]:
    """Report placeholders, icons, references and figures that differ from the source, and markup left open.

    If any finding is an error, the source is printed in place of the translation.
    """
    origin = translation.origin
    if mark := _open_mark(source, translation):
        yield finding("error", Code.TRANSLATION, *_describe_open_mark(mark), origin)
        return
    (wanted, always_wanted), (given, always_given) = _tokens_of(source), _tokens_of(translation)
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
    if invented or lost:
        return
    if partly_lost := [token for token in always_wanted if token not in always_given]:
        message = f"only some plural forms of this translation have {partly_lost[0]}"
        yield finding("error", Code.TRANSLATION, message, "write it in every form, or outside them", origin)
        return
    yield from _check_stars_in_words(translation)
    # Languages differ in the forms between, but each has a first form and a last.
    pairs = dict.fromkeys((_in_form(source, index), _in_form(translation, index)) for index in (-1, 0))
    found = [slip for old, new in pairs for slip in _check_figures(old, Text(new, origin))]
    yield from sorted(found, key=lambda slip: slip.severity != "error")[:1]


def _open_mark(source: str, translation: str) -> str | None:
    """Return a brace or a run of stars that the translation would print, and that the source does not."""
    spans = markup.parse(source)
    printed = "".join(span.text for span in spans if span.kind == "text")
    has_emphasis = any(span.bold or span.italic for span in spans)
    # A single star may mark a footnote, unless it is what is left of the source's emphasis.
    marks = [mark for mark in markup.stray_marks(translation) if mark != "*" or has_emphasis]
    allowed = Counter(markup.stray_marks(source))
    allowed |= Counter(re.findall(r"[{}]|\*+", printed))
    return next(iter(Counter(marks) - allowed), None)


def _describe_open_mark(mark: str) -> tuple[str, str]:
    if mark == "{":
        hint = "write {name} or {name|one|many}, with no space in the name; to print a brace, write \\{"
        return "a { in this translation is left open, or starts no placeholder", hint
    if mark == "}":
        return "a } in this translation closes nothing", "add its {, or take it out; to print it, write \\}"
    hint = f"put {mark} on both sides of the words, touching them; to print a star, write \\*"
    return f"a {mark} in this translation is left open", hint


def _check_stars_in_words(translation: Text) -> Iterator[Finding]:
    """Warn where the stars of two words such as Spieler*innen vanish, and slant what stands between them."""
    for before, span in pairwise(markup.parse(translation)):
        starts_in_word = before.kind == "text" and (before.text[-1] + span.text[0]).isalpha()
        if (
            starts_in_word
            and span.italic
            and not before.italic
            and span.text[0].islower()
            and " " in span.text
        ):
            message = f"the * after '{before.text.split()[-1]}' starts italics, and is not printed"
            yield finding(
                "warning", Code.TRANSLATION, message, "to print a star, write \\*", translation.origin
            )


def _in_form(text: str, index: int, *, with_numbers: bool = False) -> str:
    """Return a text as it reads when each plural takes one of its forms, or its last if it has too few.

    A form may write its number as a word. `with_numbers` lets it count as printing that number.
    """

    def chosen(plural: markup.Placeholder) -> str:
        if not plural.forms:
            return plural.source
        numbers = [number for form in plural.forms for number in plural.numbers_in(form) if with_numbers]
        form = plural.forms[min(index, len(plural.forms) - 1)]
        return "".join(numbers) + _in_form(form, index, with_numbers=with_numbers)

    return markup.fill(text, chosen)


def _tokens_of(text: str) -> tuple[list[str], list[str]]:
    """Return the fixed tokens that a text prints in any of its plural forms, and those printed in all."""
    most = max((len(placeholder.forms) for placeholder in markup.placeholders(text)), default=0)
    most = min(most, _MOST_FORMS)
    readings = [_fixed_tokens(_in_form(text, index, with_numbers=True)) for index in range(most or 1)]
    ever = list(dict.fromkeys(token for reading in readings for token in reading))
    return ever, [token for token in ever if all(token in reading for reading in readings)]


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
    printed = (placeholder.source for placeholder in markup.placeholders(text))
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
