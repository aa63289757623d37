"""Embeds fonts in a PDF. Each pair of a glyph and its text has its own code, so ligatures extract rightly."""

import hashlib
import struct

from printkit.formats.pdf_objects import Name, PdfFile, Reference
from printkit.formats.truetype import Sign, subset
from printkit.geometry import format_number
from printkit.text.faces import FontFace
from printkit.text.shaping import Glyph, Word

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFont:
    def __init__(self, face: FontFace, name: str) -> None:
        self.face, self.name = face, name
        self._codes: dict[tuple[Sign, str], int] = {}
        self._shown: dict[Word, str] = {}
        # Clusters are cached apart for each direction, with True for right to left.
        self._clusters: dict[bool, dict[tuple[Glyph, ...], str]] = {False: {}, True: {}}

    def show(self, word: Word) -> str:
        """Encode a word as the inside of a TJ array."""
        if word not in self._shown:
            known = self._clusters[word.rtl]
            parts = [
                known.get(cluster) or known.setdefault(cluster, self._cluster(cluster, word.rtl))
                for cluster in word.clusters()
            ]
            self._shown[word] = "".join(parts).replace("><", "")
        return self._shown[word]

    def _cluster(self, glyphs: tuple[Glyph, ...], rtl: bool) -> str:
        first = glyphs[0]
        if len(glyphs) == 1 and not first.dy and not rtl:
            sign = Sign.plain(self.face, first.id)
            after = sign.width - first.advance + first.dx
            return _shift(-first.dx) + self._code(sign, first.text) + _shift(after)
        # PDF readers take a jump to a mark for a space, so a letter and its marks become one sign.
        placed, pen = [], 0.0
        for glyph in glyphs:
            placed.append((glyph.id, pen + glyph.dx, glyph.dy))
            pen += glyph.advance
        # PDF readers also turn right-to-left text round letter by letter, even inside a ligature.
        return self._code(Sign(tuple(placed), pen), first.text[::-1] if rtl else first.text)

    def _code(self, sign: Sign, text: str) -> str:
        return f"<{self._codes.setdefault((sign, text), len(self._codes) + 1):04x}>"

    def embed(self, file: PdfFile) -> Reference:
        face, signs = self.face, [Sign.plain(self.face, 0), *(sign for sign, _ in self._codes)]
        program, numbers = subset(face, signs)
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
            "W": [0, [round(sign.width * 1000, 1) for sign in signs]],
            "CIDToGIDMap": file.add_stream(struct.pack(f">{len(numbers)}H", *numbers)),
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
    return f"{format_number(ems * 1000, 1)} " if abs(ems) > 1e-4 else ""
