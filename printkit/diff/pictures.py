"""Draws one piece before and after a change, with the differences outlined."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from printkit.documents.layout.blocks import HEADING, Block, framed, side_by_side, stacked
from printkit.graphics import outlines
from printkit.graphics.display_list import Colour, Drawing, Shape, Stroke
from printkit.graphics.labels import Labeller
from printkit.pieces.model import Face, Piece
from printkit.wording import markup

_HIGHLIGHT = Stroke(Colour(0.85, 0, 0.1), 0.3)
_MARGIN = 5.0


def before_and_after(
    old: Piece | None, new: Piece | None, captions: tuple[str, str], label: Labeller
) -> Drawing:
    columns, widths = [], []
    for piece, other, caption in ((old, new, captions[0]), (new, old, captions[1])):
        if piece is not None:
            heading = label(markup.escape(caption), HEADING)
            faces = zip(
                (piece.front, piece.back), (other.front, other.back) if other else (None, None), strict=True
            )
            blocks = [_outlined(face, against) for face, against in faces if face]
            columns.append(stacked([Block(heading.items, heading.height), *blocks], 2))
            widths.append(max(heading.width, piece.front.drawing.width))
    # Wide pieces are easier to compare one above the other.
    if widths[0] > 1.3 * columns[0].height:
        whole, width = stacked(columns, _MARGIN), max(widths)
    else:
        whole = side_by_side(
            [(index * (widths[0] + _MARGIN), column) for index, column in enumerate(columns)]
        )
        width = sum(widths) + _MARGIN * (len(widths) - 1)
    return Drawing((whole.at(_MARGIN, _MARGIN),), width + 2 * _MARGIN, whole.height + 2 * _MARGIN)


def _outlined(face: Face, against: Face | None) -> Block:
    block = framed(face.drawing, 1)
    return Block((*block.items, *(_differences(face, against) if against else ())), block.height)


def _differences(face: Face, against: Face) -> Iterator[Shape]:
    """Outline the texts that differ. Texts are compared in drawing order, so a mere move is not marked."""
    ours = [text.text for text in face.texts]
    theirs = [text.text for text in against.texts]
    for change, start, end, _, _ in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        for text in face.texts[start:end] if change != "equal" else ():
            yield Shape(outlines.rectangle(*text.box.grown(0.6), 0.6, 0.6), stroke=_HIGHLIGHT)
