"""Runs of text and icons to units: the stretches between the places where a line may break."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, islice
from typing import Any, NamedTuple

from unicode_segmentation_rs import line_break_units

from printkit.text import bidi
from printkit.text.shaping import Font, Setting, Word, shape

# An inline icon's height, in ems.
ICON_HEIGHT = 1.12
# Stands for an icon while breaks are found. It is a letter, so the icon clings to its neighbours as one.
_ICON = "ꙮ"
# An icon stays with the figure before it, or else with the word after it.
_SPACE_AT_ICON = re.compile(rf"(?<=\d) (?={_ICON})|(?<={_ICON})(?<!\d {_ICON}) (?=[^\W\d{_ICON}])")
_FRENCH_SPACE = re.compile(r"(?<=«) | (?=[»:;!?%])")


class TextStyle(NamedTuple):
    font: Font
    size: float
    paint: Hashable  # handed back untouched


class Run(NamedTuple):
    text: str
    look: TextStyle
    icon: Any = None  # a picture set in place of the text
    aspect: float = 1
    level: int = 0  # odd if it runs right to left


class Part(NamedTuple):
    look: TextStyle
    word: Word | None
    icon: Any
    width: float
    level: int = 0


class Unit(NamedTuple):
    parts: tuple[Part, ...]
    width: float
    gap: tuple[Part, ...]  # the spaces after it, dropped at the end of a line
    gap_width: float
    size: float  # its largest font size
    ends_line: bool = False
    hyphen: tuple[Part, ...] = ()  # added if a line ends here


def directed(runs: Sequence[Run], language: str, forced: bool = False) -> tuple[Sequence[Run], list[bool]]:
    """The runs cut where the direction changes, and which paragraphs run right to left, if any text does."""
    text = "".join([run.text if run.icon is None else bidi.ICON for run in runs])
    if not forced and not bidi.has_rtl(text):
        return runs, []
    paragraphs = [bidi.paragraph(each, language, forced) for each in text.split("\n")]
    levels = (level for each in paragraphs for level in (*each.levels, int(each.rtl)))
    cut: list[Run] = []
    for run in runs:
        if run.icon is not None:
            cut.append(run._replace(level=next(levels)))
            continue
        levelled = zip(run.text, islice(levels, len(run.text)), strict=True)
        for level, stretch in groupby(levelled, lambda each: each[1]):
            letters = "".join(letter for letter, _ in stretch)
            # What a placeholder brings in is shaped as one with the letters that touch it.
            if cut and cut[-1].icon is None and (cut[-1].look, cut[-1].level) == (run.look, level):
                letters = cut.pop().text + letters
            cut.append(Run(letters, run.look, level=level))
    return cut, [each.rtl for each in paragraphs]


def units_of(runs: Sequence[Run], language: str) -> list[Unit]:
    """Right-to-left text must have been `directed`."""
    text = "".join([run.text if run.icon is None else _ICON for run in runs])
    glued = _SPACE_AT_ICON.sub("\xa0", text) if _ICON in text else text
    if language.startswith("fr"):
        glued = _FRENCH_SPACE.sub("\xa0", glued)
    units: list[Unit] = []
    ends = list(accumulate([len(run.text) if run.icon is None else 1 for run in runs]))
    setters = [_setter(run.look, language) for run in runs]
    if len(runs) == 1 and glued == text and runs[0].icon is None and not runs[0].level:
        return list(map(setters[0], line_break_units(text)))
    index = start = 0
    for stretch in line_break_units(glued):
        end = start + len(stretch)
        while ends[index] <= start:
            index += 1
        if end <= ends[index] and runs[index].icon is None and not runs[index].level:
            units.append(setters[index](text[start:end]))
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
        units.append(_unit(tuple(held), language))
    return units


@lru_cache(maxsize=256)
def _setter(look: TextStyle, language: str) -> Callable[[str], Unit]:
    """Sets the units that have one look, as nearly all do. A look is slow to hash, so each has a cache."""
    spaces = {text: _unit((Run(text, look),), language) for text in ("", " ")}

    @lru_cache(maxsize=1024)
    def unit(text: str) -> Unit:
        word = text.removesuffix(" ")
        if not word or word[-1] in " \n\xad":
            return _unit((Run(text, look),), language)
        parts = [Part(look, each, None, each.width * look.size) for each in shape(word, look.font, language)]
        space = spaces[text[len(word) :]]
        return Unit(tuple(parts), width_of(parts), space.gap, space.gap_width, look.size)

    return unit


def _parts(run: Run, language: str, before: str = "", after: str = "") -> list[Part]:
    look, level = run.look, run.level
    if run.icon is not None:
        return [Part(look, None, run.icon, ICON_HEIGHT * run.aspect * look.size, level)]
    setting = (Setting(True, before, after),) if level % 2 else ()
    words = shape(run.text, look.font, language, *setting) if run.text else ()
    return [Part(look, word, None, word.width * look.size, level) for word in words]


@lru_cache(maxsize=2048)
def _unit(runs: tuple[Run, ...], language: str) -> Unit:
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
        part for at, run in enumerate(body) for part in _parts(run, language, texts[at], texts[at + 2])
    )
    gap = tuple(_parts(Run(trailing.replace("\n", ""), last.look, level=last.level), language))
    soft = last.text.endswith("\xad")
    hyphen = tuple(_parts(last._replace(text="-"), language)) if soft else ()
    size = max(run.look.size for run in runs)
    return Unit(parts, width_of(parts), gap, width_of(gap), size, "\n" in trailing, hyphen)


def width_of(parts: Sequence[Part]) -> float:
    return sum([part.width for part in parts])


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def hyphenations(unit: Unit, language: str) -> Iterator[tuple[Unit, Unit]]:
    """The ways to split a unit over two lines, the longest first half first."""
    dictionary = _dictionary(language)
    for index, part in reversed(list(enumerate(unit.parts))):
        # A mark that clings to the word before it stays whole, and so does an address.
        if dictionary is None or part.word is None or re.search(r"^\xa0|\w\.\w+/", part.word.text):
            continue
        text = part.word.text
        words = re.finditer(r"[^\W\d_]{6,}", text)
        for at in reversed([word.start() + each for word in words for each in dictionary.positions(word[0])]):
            head = (*unit.parts[:index], *_parts(Run(text[:at] + "-", part.look, level=part.level), language))
            tail = (*_parts(Run(text[at:], part.look, level=part.level), language), *unit.parts[index + 1 :])
            yield (
                Unit(head, width_of(head), (), 0, unit.size),
                unit._replace(parts=tail, width=width_of(tail)),
            )
