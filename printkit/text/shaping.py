"""Text to glyphs, a word at a time."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from printkit.text.fonts import DEFAULT_FAMILY, Face, face_for


class Font(NamedTuple):
    families: tuple[str, ...] = (DEFAULT_FAMILY,)
    weight: int = 400
    italic: bool = False
    tracking: float = 0  # ems added after each letter
    tabular: bool = False

    @property
    def face(self) -> Face:
        return face_for(self.families[0], self.weight, self.italic)


class Glyph(NamedTuple):
    id: int
    text: str  # what it reads as; a ligature holds several letters
    advance: float
    dx: float
    dy: float


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Glyphs of one face, measured in ems. Words are shared, so writers can cache by identity."""

    face: Face
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    missing: str  # the characters that no font has


@lru_cache(maxsize=20_000)
def shape(text: str, font: Font, language: str) -> tuple[Word, ...]:
    """One word for each stretch that a single face can set."""
    first = font.face
    if first.characters.issuperset(text):
        return (_shape(text, first, font, language),)
    faces = [face_for(family, font.weight, font.italic) for family in (*font.families, DEFAULT_FAMILY)]
    stretches = groupby(text, lambda char: next((face for face in faces if char in face.characters), first))
    return tuple(_shape("".join(chars), face, font, language) for face, chars in stretches)


def _shape(text: str, face: Face, font: Font, language: str) -> Word:
    buffer = hb.Buffer()
    # A font that lacks the typographer's hyphens still has the plain one.
    codes = [ord("-" if char in "\u2010\u2011" and char not in face.characters else char) for char in text]
    buffer.add_codepoints(codes)
    buffer.guess_segment_properties()
    buffer.language = language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(face.font, buffer, {"tnum": font.tabular, "liga": not font.tracking})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)}
    glyphs, missing = [], ""
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        if info.codepoint == 0:
            absent = (char for char in clusters.get(info.cluster, text) if char not in face.characters)
            missing += "".join(char for char in absent if unicodedata.category(char) != "Cf")
        letters = clusters.pop(info.cluster, "").replace("\xad", "")
        advance = position.x_advance / face.units + (font.tracking if letters else 0)
        offset = position.x_offset / face.units, position.y_offset / face.units
        glyphs.append(Glyph(info.codepoint, letters, advance, *offset))
    return Word(face, text, tuple(glyphs), sum(glyph.advance for glyph in glyphs), missing)
