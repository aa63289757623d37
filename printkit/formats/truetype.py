"""Makes a TrueType font from some glyphs of a face, and gives the new number of each glyph."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import uharfbuzz as hb

from printkit.text.faces import FontFace

# Redrawn outlines are on this grid, so that rounding does not show.
_UNITS = 1000
# TrueType holds 16 bits. Only a damaged glyph reaches further.
_REACH = 16_000

Subset = tuple[bytes, list[int]]


class Sign(NamedTuple):
    """A sign is what one code of a PDF font draws, measured in ems."""

    glyphs: tuple[tuple[int, float, float], ...]  # Each glyph comes with its x and y.
    width: float

    @classmethod
    def plain(cls, face: FontFace, glyph: int) -> "Sign":
        return cls(((glyph, 0, 0),), face.advance(glyph))


def subset(face: FontFace, signs: Sequence[Sign]) -> Subset:
    """Return a font of the signs, and their glyph numbers. The first sign stands for a missing character."""
    glyphs = [sign.glyphs[0][0] for sign in signs]
    if face.is_stock_truetype and list(signs) == [Sign.plain(face, glyph) for glyph in glyphs]:
        return _copy_subset(face, glyphs)
    return _redraw_subset(face, signs)


def _copy_subset(face: FontFace, glyphs: list[int]) -> Subset:
    request = hb.SubsetInput()
    request.glyph_set.update(set(glyphs))
    request.flags = (
        hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    )
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    plan = hb.SubsetPlan(face.face, request)
    program, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
    return program, [renumbered[glyph] for glyph in glyphs]


def _clamp(units: float) -> int:
    return min(max(round(units), -_REACH), _REACH)


def _redraw_subset(face: FontFace, signs: Sequence[Sign]) -> Subset:
    """Build a font from the glyphs' outlines, which the SVG output shows too.

    This one method serves CFF, collections, variable and emboldened fonts, and lets a glyph have two texts.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {sign: f"g{at}" if at else ".notdef" for at, sign in enumerate(dict.fromkeys(signs))}
    scale, drawn = _UNITS / face.units, {}
    for sign, name in names.items():
        pen = TTGlyphPen(None)
        for glyph, x, y in sign.glyphs:
            matrix = scale, 0, 0, scale, x * _UNITS, y * _UNITS
            face.font.draw_glyph_with_pen(glyph, TransformPen(Cu2QuPen(pen, 1), matrix))
        pen.points = [(_clamp(x), _clamp(y)) for x, y in pen.points]
        drawn[name] = pen.glyph(dropImpliedOnCurves=True)
    builder = FontBuilder(_UNITS)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(
        {name: (max(_clamp(sign.width * _UNITS), 0), drawn[name].xMin) for sign, name in names.items()}
    )
    builder.setupHorizontalHeader(ascent=_clamp(face.ascent * _UNITS), descent=_clamp(-face.descent * _UNITS))
    copyright_ = face.face.get_name(hb.OTNameIdPredefined.COPYRIGHT) or ""
    builder.setupNameTable({"psName": face.name, "copyright": copyright_}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    program = io.BytesIO()
    builder.save(program)
    return program.getvalue(), [builder.font.getGlyphID(names[sign]) for sign in signs]
