"""The one imposition: the pieces of one paper to sheets."""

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
    """All that imposition knows of a piece."""

    width: float
    height: float
    copies: int = 1
    backing: Backing = "none"
    overlap: float | None = None  # set if it may be tiled
    obstacles: tuple[Obstacle, ...] = ()


class Placement(NamedTuple):
    blank: int
    face: FaceName
    box: Box
    rotation: int  # clockwise
    tile: Tile | None = None
    bleed: Box | None = None  # as far as its colours may run

    @property
    def matrix(self) -> Matrix:
        """From the piece's coordinates to the page's."""
        box = self.box
        x = box.right if self.rotation in (90, 180) else box.x
        turn = rotation(self.rotation, x, box.bottom if self.rotation in (180, 270) else box.y)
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
    def __init__(self, blank: int, width: float, height: float) -> None:
        self.blank, self.width, self.height = blank, width, height


def impose(blanks: Sequence[PieceSize], page: Page, *, short_edge: bool = False) -> list[Sheet]:
    """If any piece has its back on the reverse, every sheet has a back, so that duplex stays in step."""
    members: dict[tuple[float, float], list[int]] = {}
    tiled: list[Side] = []
    for index, blank in enumerate(blanks):
        if needs_tiles(blank, page):
            tiled += _tiled(index, blank, page) * blank.copies
        elif size := footprint(blank, page):
            members.setdefault((round(size[0], 3), round(size[1], 3)), []).extend([index] * blank.copies)
        else:
            raise TooLarge(index, *_unfolded(blank)[0])
    queues = [iter(indices) for indices in members.values()]
    packed = _spaced([Batch(*size, len(indices)) for size, indices in members.items()], page)
    fronts = [
        _front([(next(queues[slot.batch]), slot) for slot in slots], blanks, page) for slots in packed
    ] + tiled
    duplex = any(turns_over(blank, page) for blank in blanks)
    return [Sheet(front, _reverse(front, blanks, page, short_edge) if duplex else None) for front in fronts]


def _spaced(batches: list[Batch], page: Page) -> Iterator[list[Slot]]:
    """Each piece is packed with half the gap around it.

    The outer bleed gets room too. Pieces that are too large for that go on sheets of their own.
    """
    inner = replace(page, margin=page.margin + page.bleed)
    groups: dict[float, list[int]] = {}
    for index, each in enumerate(batches):
        has_room = any(fits_either_way(*each[:2], area) for area in inner.areas)
        groups.setdefault((inner if has_room else page).margin, []).append(index)
    gap = page.gap
    padded = [each._replace(width=each.width + gap, height=each.height + gap) for each in batches]
    for margin, members in groups.items():
        for slots in pack([padded[index] for index in members], replace(page, margin=margin - gap / 2)):
            yield [Slot(members[slot.batch], slot.box.grown(-gap / 2), slot.turned) for slot in slots]


def needs_tiles(blank: PieceSize, page: Page) -> bool:
    return blank.overlap is not None and not leaves_header_room(blank, page)


def turns_over(blank: PieceSize, page: Page) -> bool:
    """Whether its back is printed on the other side of its sheet."""
    return blank.backing == "reverse" and not needs_tiles(blank, page)


def leaves_header_room(blank: PieceSize, page: Page) -> bool:
    return _fitting(blank, page.areas) is not None


def footprint(blank: PieceSize, page: Page) -> tuple[float, float] | None:
    return _fitting(blank, page.areas) or _fitting(blank, [page.printable])


def _fitting(blank: PieceSize, areas: Sequence[Box]) -> tuple[float, float] | None:
    return next((size for size in _unfolded(blank) for area in areas if fits_either_way(*size, area)), None)


def _unfolded(blank: PieceSize) -> list[tuple[float, float]]:
    """The sizes in which it can lie flat; a fold along the longer edge comes first."""
    width, height = blank.width, blank.height
    if blank.backing != "fold":
        return [(width, height)]
    stacked, abreast = (width, 2 * height), (2 * width, height)
    return [stacked, abreast] if width >= height else [abreast, stacked]


def _front(filled: list[tuple[int, Slot]], blanks: Sequence[PieceSize], page: Page) -> Side:
    placements: list[Placement] = []
    folds: list[Segment] = []
    for index, slot in filled:
        blank, angle = blanks[index], 90 * slot.turned
        if blank.backing != "fold":
            placements.append(Placement(index, "front", slot.box, angle))
            continue
        whole = Placement(index, "front", slot.box, angle).matrix
        stacked = footprint(blank, page) == (blank.width, 2 * blank.height)
        front = Box(0, 0, blank.width, blank.height)
        back = front.moved(0, blank.height) if stacked else front.moved(blank.width, 0)
        hinge = (back._replace(height=0) if stacked else back._replace(width=0)).under(whole)
        placements.append(Placement(index, "front", front.under(whole), angle))
        # Below its front, a back stands on its head, so that folding brings it upright.
        placements.append(Placement(index, "back", back.under(whole), angle + 180 * stacked))
        folds.append((hinge.x, hinge.y, hinge.right, hinge.bottom))
    cuts = tuple(slot.box for _, slot in filled)
    header = _header(cuts, page)
    return Side(
        _bleeding(placements, [each.box for each in placements], page, header), header, cuts, tuple(folds)
    )


def _tiled(index: int, blank: PieceSize, page: Page) -> list[Side]:
    tiling = tile(blank.width, blank.height, blank.overlap or 0, blank.obstacles, page)
    if tiling is None:
        raise TooLarge(index, blank.width, blank.height)
    sides = []
    # A board cannot be folded or turned over tile by tile, so its back is a second set of tiles.
    faces: list[FaceName] = ["front"] if blank.backing == "none" else ["front", "back"]
    for face in faces:
        for each in tiling.tiles:
            width, height = each.window[2:]
            box = page.centred(height, width) if tiling.turned else page.centred(width, height)
            placement = Placement(index, face, box, 90 * tiling.turned, each)
            sides.append(Side((placement,), page.header_edge(box), (box,)))
    return sides


def _reverse(front: Side, blanks: Sequence[PieceSize], page: Page, short_edge: bool) -> Side:
    sideways = page.turns_sideways(short_edge=short_edge)

    def behind(box: Box) -> Box:
        return (
            box._replace(x=page.width - box.right) if sideways else box._replace(y=page.height - box.bottom)
        )

    placements = tuple(
        Placement(each.blank, "back", behind(each.box), ((0 if sideways else 180) - each.rotation) % 360)
        for each in front.placements
        if turns_over(blanks[each.blank], page)
    )
    # The header keeps clear of the pieces that have no back too, or it would become theirs.
    taken = [behind(each.box) for each in front.placements]
    header = _header(taken, page) if placements else None
    return Side(_bleeding(placements, taken, page, header), header)


def _bleeding(
    placements: Sequence[Placement], taken: list[Box], page: Page, header: Edge | None
) -> tuple[Placement, ...]:
    if not page.bleed:
        return tuple(placements)
    others, room = tuple(taken), page.beside_header(header)
    return tuple(each._replace(bleed=bleed_box(each.box, others, room, page.bleed)) for each in placements)


def _header(boxes: Sequence[Box], page: Page) -> Edge | None:
    content = union(boxes)
    return content and (page.header_edge(content.grown(page.bleed)) or page.header_edge(content))
