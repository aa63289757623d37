"""Says how drawings are stored in the cache."""

from typing import Any

from printkit import cache
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import Bitmap, Drawing, Outline
from printkit.text.faces import FontFace
from printkit.text.fonts import face_named
from printkit.text.shaping import Word


def _kept_bitmap(key: object) -> Bitmap:
    bitmap: Bitmap | None = cache.fetch(key)
    if bitmap is None:
        raise LookupError(key)
    return bitmap


def _reduce_bitmap(bitmap: Bitmap) -> Any:
    """A photo has an entry of its own, so that it is not written again whenever a card beside it changes."""
    if bitmap.kept_under:
        return _kept_bitmap, (bitmap.kept_under,)
    return Bitmap, (bitmap.data, bitmap.kind, bitmap.source)


REDUCERS: cache.Reducers = {
    Bitmap: _reduce_bitmap,
    Drawing: lambda drawing: (
        Drawing,
        (drawing.items, drawing.width, drawing.height),
        {"digest": digest_of(drawing)},
    ),
    FontFace: lambda face: (face_named, face.identity),
    Outline: lambda outline: (Outline, (outline.commands, outline.numbers)),
    Word: lambda word: (
        Word,
        (word.face, word.text, word.glyphs, word.width, word.missing, word.rtl, word.features),
    ),
}
