"""Adds bleed to a face, by carrying its colours past the cut."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise, product

from printkit.geometry import IDENTITY, Box, Matrix, invert, multiply, translation
from printkit.graphics import outlines
from printkit.graphics.cut_line import Corner, contour, corners_of, outer_lines, outside
from printkit.graphics.display_list import (
    Clip,
    Drawing,
    Group,
    Item,
    Letters,
    Outline,
    Picture,
    Shape,
    Stamp,
    bounds,
    cropped,
)

# The strip that is stretched is this wide. It lies a little inside the edge, which art may miss by a hair.
_STRIP, _INSET = 0.1, 0.1
# Along a template's own cut the strip lies deeper, since curves are followed only roughly.
_DEPTH = 0.25
_RING, _MOST_RINGS = 0.4, 12


@lru_cache(maxsize=256)
def with_bleed(
    drawing: Drawing, bleed: float, shape: str, corner: float, *, ends_at_cut: bool = False
) -> Drawing:
    """Return the drawing, larger by `bleed` all round.

    Art that runs past the cut shows in the bleed. Where the art ends, its edge is stretched.
    With `ends_at_cut`, what lies outside the cut is only paper, as around a scan, and is left out.
    """
    if not bleed:
        return drawing
    art = drawing.box.grown(min(overhang_of(drawing), bleed))
    whole = drawing.box.grown(bleed)
    if ends_at_cut:
        # The rings go on until they cover the bleed's own corners, and start a little under the art.
        reach = bleed + (corner / 2 if shape == "rectangle" else 0)
        items = list(_rings(drawing, reach, shape, corner, under=3 * _INSET))
        items.append(Group(drawing.items, clip=Clip(contour(shape, corner, drawing.box.grown(-_INSET)))))
    else:
        items = list(_rings(drawing, bleed, shape, corner)) if shape != "rectangle" or corner else []
        items += [Group(drawing.items, clip=Clip(outlines.rectangle(*art))), *_strips(drawing, art, whole)]
    return Drawing((Group(tuple(items), translation(bleed, bleed)),), whole.width, whole.height)


@lru_cache(maxsize=256)
def with_bleed_around(drawing: Drawing, bleed: float, cuts: tuple[Outline, ...]) -> Drawing:
    """Return the drawing, larger by `bleed` all round, with the colours at its own cut carried outwards."""
    whole, colours = drawing.box.grown(bleed), tuple(_without_text(drawing.items))
    lines = [corners_of(line) for line in outer_lines(cuts)]
    tips = (_tip(colours, corner, bleed) for line in lines for corner in line if corner.is_convex)
    sides = (_side(colours, *ends, bleed) for line in lines for ends in pairwise([*line, line[0]]))
    # The bleed starts a little inside the cut, or a hairline would show between it and the art.
    piece = ([corner.moved_out(-_INSET) for corner in line] for line in lines)
    around = Group(tuple(chain(*tips, *sides)), clip=outside(piece, whole))
    face = Group(drawing.items, clip=Clip(outlines.rectangle(*drawing.box)))
    return Drawing((Group((face, around), translation(bleed, bleed)),), whole.width, whole.height)


def _tip(colours: tuple[Item, ...], corner: Corner, bleed: float) -> Iterator[Item]:
    """Yield a disc around a corner, in the colour that lies just inside it."""
    (x, y), (from_x, from_y) = corner.point, corner.moved_out(-_DEPTH)
    if touching := tuple(cropped(colours, Box(from_x, from_y, 0, 0).grown(_STRIP))):
        scale = 2 * bleed / _STRIP
        enlarged = Group(touching, translation(x - scale * from_x, y - scale * from_y, scale))
        yield Group((enlarged,), clip=Clip(outlines.ellipse(x, y, bleed, bleed)))


def _side(colours: tuple[Item, ...], start: Corner, end: Corner, bleed: float) -> Iterator[Item]:
    """Yield a band along one side, stretched from a strip that lies just inside it."""
    length, (across, down) = math.dist(start.point, end.point), start.normal
    if length < _STRIP:
        return
    # In these coordinates the side runs along x from the origin, and y points out of the piece.
    frame = -down, across, across, down, *start.point
    source = Box(0, -_DEPTH - _STRIP, length, _STRIP)
    if touching := tuple(cropped(colours, source.transformed(frame))):
        band = Box(0, -_DEPTH, length, bleed + _DEPTH).grown(_STRIP / 2)
        a, d = band.width / max(length - 2 * _STRIP, _STRIP), band.height / _STRIP
        stretch = a, 0, 0, d, (1 - a) * length / 2, band.y - d * source.y
        stretched = Group(touching, multiply(stretch, invert(frame)))
        yield Group((stretched,), frame, Clip(outlines.rectangle(*band)))


def overhang_of(drawing: Drawing) -> float:
    """Return how far the drawing's background runs past its page on every side."""
    return max(_overhangs(drawing.items, drawing.box, IDENTITY), default=0)


def _strips(drawing: Drawing, art: Box, whole: Box) -> Iterator[Item]:
    """Yield the bleed along the four sides and at the four corners."""
    across = _spans(whole.x, art.x, art.right, whole.right)
    down = _spans(whole.y, art.y, art.bottom, whole.bottom)
    _middle, *edges = product(across, down)
    for (x, width, from_x, from_width), (y, height, from_y, from_height) in edges:
        source = Box(from_x, from_y, from_width, from_height)
        if touching := tuple(cropped(drawing.items, source)):
            a, d = width / from_width, height / from_height
            stretched = Group(touching, (a, 0, 0, d, x - a * from_x, y - d * from_y))
            yield Group((stretched,), clip=Clip(outlines.rectangle(x, y, width, height)))


def _rings(
    drawing: Drawing, bleed: float, shape: str, corner: float, under: float = _INSET
) -> Iterator[Item]:
    """Yield the bleed around a curved or slanting cut: ever larger copies of the face, clipped to rims."""
    source, count = drawing.box.grown(-_INSET), min(math.ceil(bleed / _RING), _MOST_RINGS)
    # A hexagon's slanting sides move out more slowly than the box around it.
    step = bleed * (1.2 if shape == "hexagon" else 1) / count
    line = contour(shape, corner, source)

    colours = Drawing(tuple(_without_text(drawing.items)), drawing.width, drawing.height)

    def onto(box: Box) -> Matrix:
        a, d = box.width / source.width, box.height / source.height
        return a, 0, 0, d, box.x - a * source.x, box.y - d * source.y

    for ring in range(count, 0, -1):
        outer, inner = (onto(drawing.box.grown(by)) for by in (ring * step, (ring - 1) * step - under))
        rim = outlines.joined([outlines.transformed(line, matrix) for matrix in (outer, inner)])
        yield Group((Stamp(colours, outer),), clip=Clip(rim, even_odd=True))


def _without_text(items: Iterable[Item]) -> Iterator[Item]:
    """Drop the text, since words that are clipped away would still be found by a search, or read aloud."""
    for item in items:
        if not isinstance(item, Letters):
            yield item._replace(items=tuple(_without_text(item.items))) if isinstance(item, Group) else item


def _spans(
    start: float, art_start: float, art_end: float, end: float
) -> list[tuple[float, float, float, float]]:
    """Return the start and length of each part along one axis, then the start and length of its source.

    The parts overlap, since otherwise a hairline would show between them.
    """
    middle = art_start, art_end - art_start, art_start, art_end - art_start
    if art_start - start < 1e-6:
        return [middle]
    reach = art_start - start + _INSET
    before = start, reach, art_start + _INSET, _STRIP
    return [middle, before, (end - reach, reach, art_end - _INSET - _STRIP, _STRIP)]


def _overhangs(items: Iterable[Item], trim: Box, matrix: Matrix) -> Iterator[float]:
    """Yield how far each background runs past the cut."""
    for item in items:
        if isinstance(item, Group):
            inner = multiply(matrix, item.matrix)
            if item.clip is None or item.clip.outline.bounds.transformed(inner).contains(trim.grown(1)):
                yield from _overhangs(item.items, trim, inner)
            continue
        is_filled = isinstance(item, Picture | Stamp) or (isinstance(item, Shape) and item.fill)
        if is_filled and (box := bounds(item)):
            box = box.transformed(matrix)
            yield max(min(-box.x, -box.y, box.right - trim.right, box.bottom - trim.bottom), 0)
