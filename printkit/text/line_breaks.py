"""Cuts runs of text and icons into units: the stretches between the places where a line may break."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, islice
from typing import Any, NamedTuple

from unicode_segmentation_rs import line_break_units

from printkit.text import bidi
from printkit.text.hyphenation import Break, breaks_in
from printkit.text.shaping import Font, ShapingContext, Word, shape
from printkit.wording.language_codes import base_language

# An inline icon is this many ems high.
ICON_HEIGHT = 1.12
# This letter stands for an icon while breaks are found, so an icon clings to its neighbours as letters do.
_ICON = "ꙮ"
# An icon stays with the figure before it, or else with the word after it.
_SPACE_AT_ICON = re.compile(rf"(?<=\d) (?={_ICON})|(?<={_ICON})(?<!\d {_ICON}) (?=[^\W\d{_ICON}])")
_FRENCH_SPACE = re.compile(r"(?<=«) | (?=[»:;!?%])")
# No language has a longer word. Trying every split of a longer run of letters would take minutes.
_LONGEST_WORD = 200


class TextStyle(NamedTuple):
    font: Font
    size: float
    paint: Hashable  # Layout never reads the paint, and hands it back untouched.


class Run(NamedTuple):
    text: str
    look: TextStyle
    icon: Any = None  # If there is an icon, it is set in place of the text.
    aspect: float = 1
    level: int = 0  # An odd level runs right to left.


class Part(NamedTuple):
    look: TextStyle
    word: Word | None
    icon: Any
    width: float
    level: int = 0


class _Rest(Part):
    """This is what is left of a hyphenated word. It keeps the word's breaks, since it is no word itself."""

    breaks: list[Break]


class Unit(NamedTuple):
    parts: tuple[Part, ...]
    width: float
    gap: tuple[Part, ...]  # These trailing spaces are dropped at the end of a line.
    gap_width: float
    size: float  # This is the largest font size in the unit.
    ends_line: bool = False
    hyphen: tuple[Part, ...] = ()  # The hyphen is added only if a line ends after the unit.


def split_by_direction(
    runs: Sequence[Run], language: str, forced: bool = False
) -> tuple[Sequence[Run], list[bool]]:
    """Cut the runs where their direction changes, and say of each paragraph whether it runs right to left.

    If all the text runs left to right, the list of directions is empty.
    """
    text = "".join([run.text if run.icon is None else bidi.ICON for run in runs])
    if not forced and not bidi.has_rtl(text):
        return runs, []
    paragraphs = [bidi.paragraph(line, language, forced) for line in text.split("\n")]
    levels = (level for paragraph in paragraphs for level in (*paragraph.levels, int(paragraph.rtl)))
    cut: list[Run] = []
    for run in runs:
        if run.icon is not None:
            cut.append(run._replace(level=next(levels)))
            continue
        levelled = zip(run.text, islice(levels, len(run.text)), strict=True)
        for level, stretch in groupby(levelled, lambda pair: pair[1]):
            letters = "".join(letter for letter, _ in stretch)
            # What a placeholder brings in is shaped as one with the letters that touch it.
            if cut and cut[-1].icon is None and (cut[-1].look, cut[-1].level) == (run.look, level):
                letters = cut.pop().text + letters
            cut.append(Run(letters, run.look, level=level))
    return cut, [paragraph.rtl for paragraph in paragraphs]


def units_of(runs: Sequence[Run], language: str) -> list[Unit]:
    """Cut runs into units. Right-to-left text must first go through `directed`."""
    text = "".join([run.text if run.icon is None else _ICON for run in runs])
    glued = _SPACE_AT_ICON.sub("\xa0", text) if _ICON in text else text
    if base_language(language) == "fr":
        glued = _FRENCH_SPACE.sub("\xa0", glued)
    if len(runs) == 1 and glued == text and runs[0].icon is None and not runs[0].level:
        return list(map(_unit_setter(runs[0].look, language), line_break_units(text)))
    units: list[Unit] = []
    ends = list(accumulate([len(run.text) if run.icon is None else 1 for run in runs]))
    setters = [
        _unit_setter(run.look, language) if run.icon is None and not run.level else None for run in runs
    ]
    index = start = 0
    for end in accumulate(map(len, line_break_units(glued))):
        while ends[index] <= start:
            index += 1
        if end <= ends[index] and (setter := setters[index]):
            units.append(setter(text[start:end]))
            start = end
            continue
        held: list[Run] = []
        while start < end:
            run = runs[index]
            stop = min(end, ends[index])
            if stop > start:
                held.append(run if run.icon is not None else Run(text[start:stop], *run[1:]))
            start = stop
            index += stop < end
        units.append(_set_unit(tuple(held), language))
    return units


@lru_cache(maxsize=256)
def _unit_setter(style: TextStyle, language: str) -> Callable[[str], Unit]:
    """Return a function that sets a unit in a single style, as nearly all units are.

    A style is slow to hash, so each style has a cache of its own.
    """
    spaces = {text: _set_unit((Run(text, style),), language) for text in ("", " ")}

    @lru_cache(maxsize=1024)
    def unit(text: str) -> Unit:
        word = text.removesuffix(" ")
        if not word or word[-1] in " \n\xad":
            return _set_unit((Run(text, style),), language)
        parts = [
            Part(style, shaped, None, shaped.width * style.size)
            for shaped in shape(word, style.font, language)
        ]
        space = spaces[text[len(word) :]]
        return Unit(tuple(parts), width_of(parts), space.gap, space.gap_width, style.size)

    return unit


def _shape_run(run: Run, language: str, before: str = "", after: str = "") -> list[Part]:
    style, level = run.look, run.level
    if run.icon is not None:
        return [Part(style, None, run.icon, ICON_HEIGHT * run.aspect * style.size, level)]
    context = (ShapingContext(True, before, after),) if level % 2 else ()
    words = shape(run.text, style.font, language, *context) if run.text else ()
    return [Part(style, word, None, word.width * style.size, level) for word in words]


@lru_cache(maxsize=2048)
def _set_unit(runs: tuple[Run, ...], language: str) -> Unit:
    body, last = list(runs), runs[-1]
    trailing = ""
    while body and body[-1].icon is None:
        kept = body[-1].text.rstrip(" \n")
        trailing = body[-1].text[len(kept) :] + trailing
        if kept:
            body[-1] = body[-1]._replace(text=kept)
            break
        body.pop()
    texts = ["", *[run.text for run in body], ""]
    parts = tuple(
        part for at, run in enumerate(body) for part in _shape_run(run, language, texts[at], texts[at + 2])
    )
    gap = tuple(_shape_run(Run(trailing.replace("\n", ""), last.look, level=last.level), language))
    soft = last.text.endswith("\xad")
    hyphen = tuple(_shape_run(last._replace(text="-"), language)) if soft else ()
    size = max(run.look.size for run in runs)
    return Unit(parts, width_of(parts), gap, width_of(gap), size, "\n" in trailing, hyphen)


def width_of(parts: Sequence[Part]) -> float:
    return sum([part.width for part in parts])


def hyphenations(unit: Unit, language: str) -> Iterator[tuple[Unit, Unit]]:
    """Yield the ways to split a unit over two lines, starting with the longest first half."""
    if sum(len(part.word.text) for part in unit.parts if part.word) > _LONGEST_WORD:
        return
    for index, part in reversed(list(enumerate(unit.parts))):
        # A mark that clings to the word before it stays whole, and so does an address.
        if part.word is None or re.search(r"^\xa0|\w\.\w+/", part.word.text):
            continue
        text = part.word.text
        breaks = part.breaks if isinstance(part, _Rest) else breaks_in(text, language)
        for at in reversed(breaks):
            first = Run(f"{text[: at.start]}{at.before}-", part.look, level=part.level)
            head = (*unit.parts[:index], *_shape_run(first, language))
            tail = (*_rest_of(part, text, at, breaks, language), *unit.parts[index + 1 :])
            yield (
                Unit(head, width_of(head), (), 0, unit.size),
                unit._replace(parts=tail, width=width_of(tail)),
            )


def _rest_of(part: Part, text: str, at: Break, breaks: Sequence[Break], language: str) -> list[Part]:
    """Shape what follows a break."""
    parts = _shape_run(Run(at.after + text[at.end :], part.look, level=part.level), language)
    if len(parts) != 1:
        return parts
    rest, shift = _Rest(*parts[0]), len(at.after) - at.end
    rest.breaks = [
        later._replace(start=later.start + shift, end=later.end + shift)
        for later in breaks
        if later.start >= at.end and later.start + shift + len(later.before) > 1
    ]
    return [rest]
