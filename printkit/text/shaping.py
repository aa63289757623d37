"""Turns text into glyphs with HarfBuzz, a word at a time."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from printkit.text.faces import Axes, FontFace
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED, Fonts

# Any face can set these spaces, hyphens and invisible signs, even if it has no glyphs for them.
_NEEDS_NO_GLYPH = re.compile(
    "[\xa0\xad\u061c\u2000-\u2011\u202a-\u202f\u205f-\u206f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Letter spacing would tear these scripts apart.
_JOINING_SCRIPTS = re.compile("[\u0620-\u065f\u066e-\u06d3\u0700-\u0dff]")


class Font(NamedTuple):
    families: tuple[str, ...] = (DEFAULT_FAMILY,)
    weight: int = 400
    italic: bool = False
    tracking: float = 0  # This many ems are added after each letter.
    features: tuple[tuple[str, float], ...] = ()  # These are OpenType features, such as tnum.
    fonts: Fonts = INSTALLED
    stretch: float = 100
    axes: Axes = ()
    word_spacing: float = 0  # This many ems are added after each space.

    @property
    def face(self) -> FontFace:
        return self.fonts.face(self.families[0], self.weight, self.italic, self.stretch, self.axes)


class Glyph(NamedTuple):
    id: int
    text: str  # A ligature's text holds several letters.
    advance: float
    dx: float
    dy: float


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A word holds glyphs of one face, measured in ems.

    Words are shared, so writers can cache by identity.
    """

    face: FontFace
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    missing: str  # No font has these characters.
    rtl: bool = False  # The glyphs of a right-to-left word are still listed from left to right.
    features: str = ""  # This names the features that may choose other glyphs of the same width.

    def clusters(self) -> list[tuple[Glyph, ...]]:
        """Group each letter or ligature with its marks. A cluster's first glyph holds all of its text."""
        starts = [index for index, glyph in enumerate(self.glyphs) if glyph.text or not index]
        if len(starts) == len(self.glyphs):
            return list(zip(self.glyphs))
        return [self.glyphs[start:end] for start, end in pairwise([*starts, len(self.glyphs)])]


class ShapingContext(NamedTuple):
    """A shaping context gives a text's direction, and the neighbours that its end letters may join."""

    rtl: bool = False
    before: str = ""
    after: str = ""


_NO_CONTEXT = ShapingContext()
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


@lru_cache(maxsize=4096)
def shape(text: str, font: Font, language: str, context: ShapingContext = _NO_CONTEXT) -> tuple[Word, ...]:
    """Return one word for each stretch of the text that a single face can set, in reading order."""
    if font.face.characters.issuperset(text):
        return (_shape_in_face(text, font.face, font, language, context),)
    words, start = [], 0
    for face, clusters in groupby(graphemes(text, True), lambda cluster: _face_for(cluster, font, language)):
        end = start + sum(map(len, clusters))
        inner_context = ShapingContext(context.rtl, context.before + text[:start], text[end:] + context.after)
        words.append(_shape_in_face(text[start:end], face, font, language, inner_context))
        start = end
    return tuple(words)


def _face_for(cluster: str, font: Font, language: str) -> FontFace:
    """Return the first face that has a letter with all its marks, or failing that the bare letter."""
    needed = _NEEDS_NO_GLYPH.sub("", cluster)
    families = [*font.families, DEFAULT_FAMILY]
    families += [family for char in needed for family in font.fonts.fallback_families(char, language)]
    for wanted in (needed or cluster, unicodedata.normalize("NFC", needed), needed[:1]):
        for family in families:
            face = font.fonts.face(family, font.weight, font.italic, font.stretch, font.axes)
            if face.characters.issuperset(wanted):
                return face
    return font.face


def _shape_in_face(text: str, face: FontFace, font: Font, language: str, context: ShapingContext) -> Word:
    buffer = hb.Buffer()
    # A font that lacks the typographer's hyphens still has the plain one.
    codes = [ord("-" if char in "\u2010\u2011" and char not in face.characters else char) for char in text]
    first = len(context.before)
    buffer.add_codepoints([*map(ord, context.before), *codes, *map(ord, context.after)], first, len(codes))
    buffer.guess_segment_properties()
    buffer.direction, buffer.language = "rtl" if context.rtl else "ltr", language
    buffer.flags = _FLAGS
    tracking = 0 if font.tracking and _JOINING_SCRIPTS.search(text) else font.tracking
    features = {tag: max(int(value), 0) for tag, value in font.features}
    # Tabular figures show in a word's width, so the stored hashes do without their name.
    chosen = "".join([f" {tag}={value}" for tag, value in features.items() if tag != "tnum"])
    hb.shape(face.font, buffer, {"liga": 0, **features} if tracking else features or None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
    # A glyph that the face lacks has the code point 0, which breaks the count.
    letter_numbers = [info.codepoint and info.cluster + 1 for info in infos]
    if letter_numbers == [*range(1, len(text) + 1)] and not first and not font.word_spacing:
        # Most words have one glyph for each letter, and take this faster path.
        plain = [
            _glyph(info.codepoint, letter, position.position, face.units, tracking)
            for info, letter, position in zip(infos, text, positions, strict=True)
        ]
        width = sum([glyph.advance for glyph in plain])
        return Word(face, text, tuple(plain), width, "", context.rtl, chosen)
    starts = sorted({info.cluster for info in infos})
    clusters = {
        start: text[start - first : end - first] for start, end in pairwise([*starts, first + len(text)])
    }
    glyphs, missing = [], ""
    last_of = {info.cluster: info for info in infos}
    for info, position in zip(infos, positions, strict=True):
        if info.codepoint == 0:
            absent = (char for char in clusters.get(info.cluster, text) if char not in face.characters)
            missing += "".join(char for char in absent if unicodedata.category(char) != "Cf")
        letters = clusters.pop(info.cluster, "")
        extra = tracking if last_of[info.cluster] is info else 0
        extra += font.word_spacing if letters in (" ", "\xa0") else 0
        glyphs.append(_glyph(info.codepoint, letters, position.position, face.units, extra))
    return Word(
        face, text, tuple(glyphs), sum(glyph.advance for glyph in glyphs), missing, context.rtl, chosen
    )


@lru_cache(maxsize=8192)
def _glyph(number: int, letters: str, position: tuple[int, ...], units: int, tracking: float) -> Glyph:
    dx, dy, advance, _ = position
    return Glyph(number, letters.replace("\xad", ""), advance / units + tracking, dx / units, dy / units)
