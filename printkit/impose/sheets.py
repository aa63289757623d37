"""Imposes the pieces of one paper on sheets. Every build uses this one imposition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from printkit.geometry import Box, Matrix, multiply, rotation, translation, union
from printkit.impose.bleeding import bleed_box
from printkit.impose.cut_marks import Segment
from printkit.impose.packing import Batch, Slot, pack
from printkit.impose.page import Edge, Page, fits_either_way
from printkit.impose.tiling import Obstacle, Tile, tile

Backing = Literal["none", "reverse", "fold"]
FaceName = Literal["front", "back"]


@dataclass(frozen=True)
class PieceSize:
    """A piece size holds all that imposition knows of a piece."""

    width: float
    height: float
    copies: int = 1
    backing: Backing = "none"
    overlap: float | None = None  # The overlap is None unless the piece may be tiled.
    obstacles: tuple[Obstacle, ...] = ()


class Placement(NamedTuple):
    blank: int  # This is the index of the piece among the sizes that were imposed.
    face: FaceName
    box: Box
    rotation: int  # The rotation is clockwise, in degrees.
    tile: Tile | None = None
    bleed: Box | None = None  # The piece's colours may run as far as this box.

    @property
    def matrix(self) -> Matrix:
        """Return the matrix from the piece's coordinates to the page's."""
        box = self.box
        x = box.right if self.rotation in (90, 180) else box.x
        y = box.bottom if self.rotation in (180, 270) else box.y
        turn = rotation(self.rotation, x, y)
        return multiply(turn, translation(-self.tile.window.x, -self.tile.window.y)) if self.tile else turn


@dataclass(frozen=True)
class Side:
    placements: tuple[Placement, ...]
    header: Edge | None
    cuts: tuple[Box, ...] = ()
    folds: tuple[Segment, ...] = ()


@dataclass(frozen=True)
class Sheet:
    front: Side
    back: Side | None


class TooLarge(Exception):
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height


def impose(sizes: Sequence[PieceSize], page: Page, *, short_edge: bool = False) -> list[Sheet]:
    """Place pieces on sheets. If any piece is backed on the reverse, every sheet has a back, for duplex."""
    members: dict[tuple[float, float], list[int]] = {}
    tiled: list[Side] = []
    for index, size in enumerate(sizes):
        if needs_tiles(size, page):
            tiled += _tiled_sides(index, size, page) * size.copies
        elif flat := footprint(size, page):
            members.setdefault((round(flat[0], 3), round(flat[1], 3)), []).extend([index] * size.copies)
        else:
            raise TooLarge(*_unfolded_sizes(size)[0])
    queues = [iter(indices) for indices in members.values()]
    packed = _pack_with_gaps([Batch(*flat, len(indices)) for flat, indices in members.items()], page)
    fronts = [
        _front_side([(next(queues[slot.batch]), slot) for slot in slots], sizes, page) for slots in packed
    ] + tiled
    duplex = any(turns_over(size, page) for size in sizes)
    return [Sheet(front, _back_side(front, sizes, page, short_edge) if duplex else None) for front in fronts]


def _pack_with_gaps(batches: list[Batch], page: Page) -> Iterator[list[Slot]]:
    """Pack each piece with half the gap around it, and yield the slots of each page.

    The outer bleed gets room too. Pieces that are too large for that go on sheets of their own.
    """
    inner = replace(page, margin=page.margin + page.bleed)
    groups: dict[float, list[int]] = {}
    for index, batch in enumerate(batches):
        has_room = any(fits_either_way(batch.width, batch.height, area) for area in inner.areas)
        groups.setdefault((inner if has_room else page).margin, []).append(index)
    gap = page.gap
    padded = [batch._replace(width=batch.width + gap, height=batch.height + gap) for batch in batches]
    for margin, members in groups.items():
        for slots in pack([padded[index] for index in members], replace(page, margin=margin - gap / 2)):
            yield [Slot(members[slot.batch], slot.box.grown(-gap / 2), slot.turned) for slot in slots]


def needs_tiles(size: PieceSize, page: Page) -> bool:
    return size.overlap is not None and not leaves_header_room(size, page)


def turns_over(size: PieceSize, page: Page) -> bool:
    """Tell whether a piece's back is printed on the other side of its sheet."""
    return size.backing == "reverse" and not needs_tiles(size, page)


def leaves_header_room(size: PieceSize, page: Page) -> bool:
    return _fitting_size(size, page.areas) is not None


def footprint(size: PieceSize, page: Page) -> tuple[float, float] | None:
    return _fitting_size(size, page.areas) or _fitting_size(size, [page.printable])


def _fitting_size(size: PieceSize, areas: Sequence[Box]) -> tuple[float, float] | None:
    return next(
        (flat for flat in _unfolded_sizes(size) for area in areas if fits_either_way(*flat, area)), None
    )


def _unfolded_sizes(size: PieceSize) -> list[tuple[float, float]]:
    """Return the sizes in which a piece can lie flat. A fold along the longer edge comes first."""
    width, height = size.width, size.height
    if size.backing != "fold":
        return [(width, height)]
    stacked, abreast = (width, 2 * height), (2 * width, height)
    return [stacked, abreast] if width >= height else [abreast, stacked]


def _front_side(filled: list[tuple[int, Slot]], sizes: Sequence[PieceSize], page: Page) -> Side:
    placements: list[Placement] = []
    folds: list[Segment] = []
    for index, slot in filled:
        size, angle = sizes[index], 90 if slot.turned else 0
        if size.backing != "fold":
            placements.append(Placement(index, "front", slot.box, angle))
            continue
        whole = Placement(index, "front", slot.box, angle).matrix
        stacked = footprint(size, page) == (size.width, 2 * size.height)
        front = Box(0, 0, size.width, size.height)
        back = front.moved(0, size.height) if stacked else front.moved(size.width, 0)
        hinge = (back._replace(height=0) if stacked else back._replace(width=0)).transformed(whole)
        placements.append(Placement(index, "front", front.transformed(whole), angle))
        # Below its front, a back stands on its head, so that folding brings it upright.
        placements.append(
            Placement(index, "back", back.transformed(whole), angle + 180 if stacked else angle)
        )
        folds.append((hinge.x, hinge.y, hinge.right, hinge.bottom))
    cuts = tuple(slot.box for _, slot in filled)
    header = _header_edge(cuts, page)
    return Side(
        _with_bleed(placements, [placement.box for placement in placements], page, header),
        header,
        cuts,
        tuple(folds),
    )


def _tiled_sides(index: int, size: PieceSize, page: Page) -> list[Side]:
    tiling = tile(size.width, size.height, size.overlap or 0, size.obstacles, page)
    if tiling is None:
        raise TooLarge(size.width, size.height)
    sides = []
    # A board cannot be folded or turned over tile by tile, so its back is a second set of tiles.
    faces: list[FaceName] = ["front"] if size.backing == "none" else ["front", "back"]
    for face in faces:
        for part in tiling.tiles:
            width, height = part.window.width, part.window.height
            box = page.centred(height, width) if tiling.turned else page.centred(width, height)
            placement = Placement(index, face, box, 90 if tiling.turned else 0, part)
            sides.append(Side((placement,), page.header_edge(box), (box,)))
    return sides


def _back_side(front: Side, sizes: Sequence[PieceSize], page: Page, short_edge: bool) -> Side:
    sideways = page.turns_sideways(short_edge=short_edge)

    def behind(box: Box) -> Box:
        return (
            box._replace(x=page.width - box.right) if sideways else box._replace(y=page.height - box.bottom)
        )

    placements = tuple(
        Placement(
            placement.blank,
            "back",
            behind(placement.box),
            ((0 if sideways else 180) - placement.rotation) % 360,
        )
        for placement in front.placements
        if turns_over(sizes[placement.blank], page)
    )
    # The header keeps clear of the pieces that have no back too, or it would become theirs.
    taken = [behind(placement.box) for placement in front.placements]
    header = _header_edge(taken, page) if placements else None
    return Side(_with_bleed(placements, taken, page, header), header)


def _with_bleed(
    placements: Sequence[Placement], taken: list[Box], page: Page, header: Edge | None
) -> tuple[Placement, ...]:
    if not page.bleed:
        return tuple(placements)
    others, room = tuple(taken), page.beside_header(header)
    return tuple(
        placement._replace(bleed=bleed_box(placement.box, others, room, page.bleed))
        for placement in placements
    )


def _header_edge(boxes: Sequence[Box], page: Page) -> Edge | None:
    content = union(boxes)
    return content and (page.header_edge(content.grown(page.bleed)) or page.header_edge(content))
