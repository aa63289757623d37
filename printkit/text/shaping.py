"""Text to glyphs, a word at a time."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from printkit.text.faces import FontFace
from printkit.text.fonts import DEFAULT_FAMILY, INSTALLED, Fonts

# Spaces, hyphens and invisible signs, which any face can set without having them.
_MADE_UP = re.compile(
    "[\xa0\xad\u061c\u2000-\u2011\u202a-\u202f\u205f-\u206f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Letter spacing would tear these scripts apart.
_JOINED = re.compile("[\u0620-\u065f\u066e-\u06d3\u0700-\u0dff]")


class Font(NamedTuple):
    families: tuple[str, ...] = (DEFAULT_FAMILY,)
    weight: int = 400
    italic: bool = False
    tracking: float = 0  # ems added after each letter
    tabular: bool = False
    fonts: Fonts = INSTALLED

    @property
    def face(self) -> FontFace:
        return self.fonts.face(self.families[0], self.weight, self.italic)


class Glyph(NamedTuple):
    id: int
    text: str  # what it reads as; a ligature holds several letters
    advance: float
    dx: float
    dy: float


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Glyphs of one face, measured in ems. Words are shared, so writers can cache by identity."""

    face: FontFace
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    missing: str  # the characters that no font has
    rtl: bool = False  # its glyphs still go from left to right

    def clusters(self) -> list[tuple[Glyph, ...]]:
        """Each letter or ligature with its marks. The first glyph holds the text of them all."""
        starts = [index for index, glyph in enumerate(self.glyphs) if glyph.text or not index]
        if len(starts) == len(self.glyphs):
            return list(zip(self.glyphs))
        return [self.glyphs[start:end] for start, end in pairwise([*starts, len(self.glyphs)])]


class Setting(NamedTuple):
    """How a text stands in its line. Its first and last letters may join their neighbours."""

    rtl: bool = False
    before: str = ""
    after: str = ""


_ALONE = Setting()
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


@lru_cache(maxsize=4096)
def shape(text: str, font: Font, language: str, setting: Setting = _ALONE) -> tuple[Word, ...]:
    """One word for each stretch that a single face can set, in reading order."""
    if font.face.characters.issuperset(text):
        return (_shape(text, font.face, font, language, setting),)
    words, start = [], 0
    for face, clusters in groupby(graphemes(text, True), lambda cluster: _face_for(cluster, font, language)):
        end = start + sum(map(len, clusters))
        among = Setting(setting.rtl, setting.before + text[:start], text[end:] + setting.after)
        words.append(_shape(text[start:end], face, font, language, among))
        start = end
    return tuple(words)


def _face_for(cluster: str, font: Font, language: str) -> FontFace:
    """The first face that has a letter with all its marks, or else the letter at least."""
    needed = _MADE_UP.sub("", cluster)
    families = [*font.families, DEFAULT_FAMILY]
    families += [family for char in needed for family in font.fonts.stand_ins(char, language)]
    for wanted in (needed or cluster, unicodedata.normalize("NFC", needed), needed[:1]):
        for family in families:
            face = font.fonts.face(family, font.weight, font.italic)
            if face.characters.issuperset(wanted):
                return face
    return font.face


def _shape(text: str, face: FontFace, font: Font, language: str, setting: Setting) -> Word:
    buffer = hb.Buffer()
    # A font that lacks the typographer's hyphens still has the plain one.
    codes = [ord("-" if char in "\u2010\u2011" and char not in face.characters else char) for char in text]
    first = len(setting.before)
    buffer.add_codepoints([*map(ord, setting.before), *codes, *map(ord, setting.after)], first, len(codes))
    buffer.guess_segment_properties()
    buffer.direction, buffer.language = "rtl" if setting.rtl else "ltr", language
    buffer.flags = _FLAGS
    tracking = 0 if font.tracking and _JOINED.search(text) else font.tracking
    features = {"tnum": font.tabular, "liga": not tracking} if font.tabular or tracking else None
    hb.shape(face.font, buffer, features)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
    if [info.codepoint and info.cluster + 1 for info in infos] == [*range(1, len(text) + 1)] and not first:
        # One glyph a letter, as most words have.
        plain = [
            _glyph(info.codepoint, letter, position.position, face.units, tracking)
            for info, letter, position in zip(infos, text, positions, strict=True)
        ]
        return Word(face, text, tuple(plain), sum([glyph.advance for glyph in plain]), "", setting.rtl)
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
        letters, extra = clusters.pop(info.cluster, ""), tracking if last_of[info.cluster] is info else 0
        glyphs.append(_glyph(info.codepoint, letters, position.position, face.units, extra))
    return Word(face, text, tuple(glyphs), sum(glyph.advance for glyph in glyphs), missing, setting.rtl)


@lru_cache(maxsize=8192)
def _glyph(number: int, letters: str, position: tuple[int, ...], units: int, tracking: float) -> Glyph:
    dx, dy, advance, _ = position
    return Glyph(number, letters.replace("\xad", ""), advance / units + tracking, dx / units, dy / units)
