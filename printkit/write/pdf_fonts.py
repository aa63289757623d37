"""Embedded fonts. Each pair of a glyph and its text has its own code, so ligatures extract rightly."""

import hashlib
import struct

import uharfbuzz as hb

from printkit.geometry import short
from printkit.text.fonts import Face
from printkit.text.shaping import Word
from printkit.write.pdf_file import Name, PdfFile, Reference

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFont:
    def __init__(self, face: Face, name: str) -> None:
        self.face, self.name = face, name
        self._codes: dict[tuple[int, str], int] = {}
        self._shown: dict[Word, str] = {}

    def show(self, word: Word, points: float) -> str:
        """A word as the inside of a TJ array."""
        if word in self._shown:
            return self._shown[word]
        parts: list[str] = []
        for glyph in word.glyphs:
            code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
            shown = f"<{code:04x}>"
            if glyph.dy:
                shown = f"]TJ {short(glyph.dy * points)} Ts[{shown}]TJ 0 Ts["
            after = self.face.advance(glyph.id) - glyph.advance + glyph.dx
            parts += (_shift(-glyph.dx), shown, _shift(after))
        text = "".join(parts).replace("><", "")
        if not any(glyph.dy for glyph in word.glyphs):
            self._shown[word] = text
        return text

    def embed(self, file: PdfFile) -> Reference:
        face, glyphs = self.face, [0, *(glyph for glyph, _ in self._codes)]
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.flags = (
            hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        )
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
        plan = hb.SubsetPlan(face.face, request)
        program, renumbered = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = Name(f"{tag}+{face.name}")
        ascent, descent = round(face.ascent * 1000), round(-face.descent * 1000)
        descriptor = {
            "Type": Name("FontDescriptor"),
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-800, descent - 200, 1600, ascent + 200],
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": round(face.cap_height * 1000),
            "StemV": 80,
            "FontFile2": file.add_stream(program, {"Length1": len(program)}),
        }
        descendant = {
            "Type": Name("Font"),
            "Subtype": Name("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
            "FontDescriptor": file.add(descriptor),
            "W": [0, [round(face.advance(glyph) * 1000, 1) for glyph in glyphs]],
            "CIDToGIDMap": file.add_stream(
                struct.pack(f">{len(glyphs)}H", *(renumbered[each] for each in glyphs))
            ),
        }
        return file.add(
            {
                "Type": Name("Font"),
                "Subtype": Name("Type0"),
                "BaseFont": name,
                "Encoding": Name("Identity-H"),
                "DescendantFonts": [file.add(descendant)],
                "ToUnicode": file.add_stream(self._to_unicode()),
            }
        )

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code:04x}> <{text.encode('utf-16-be').hex()}>\n"
            for (_, text), code in self._codes.items()
            if text
        ]
        # A block may hold a hundred entries.
        blocks = (pairs[at : at + 100] for at in range(0, len(pairs), 100))
        return _TO_UNICODE.format(
            "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        ).encode()


def _shift(ems: float) -> str:
    return f"{short(ems * 1000, 1)} " if abs(ems) > 1e-4 else ""
