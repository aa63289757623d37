"""The one imposition: the pieces of one paper to sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.geometry import Box, Matrix, multiply, rotation, translation, union
from printkit.impose.marks import Segment
from printkit.impose.packing import Batch, Slot, pack
from printkit.impose.page import Edge, Page, fits_either_way
from printkit.impose.tiling import Obstacle, Tile, Tiling, tile

Backing = Literal["none", "reverse", "fold"]


@dataclass(frozen=True)
class Blank:
    """All that imposition knows of a piece."""

    width: float
    height: float
    copies: int = 1
    backing: Backing = "none"
    overlap: float | None = None  # set if it may be tiled
    obstacles: tuple[Obstacle, ...] = ()


class Placement(NamedTuple):
    blank: int
    face: Literal["front", "back"]
    box: Box
    rotation: int  # clockwise
    tile: Tile | None = None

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


def impose(blanks: Sequence[Blank], page: Page, *, short_edge: bool = False) -> list[Sheet]:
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
    packed = pack([Batch(*size, len(indices)) for size, indices in members.items()], page) if members else []
    fronts = [
        _front([(next(queues[slot.batch]), slot) for slot in slots], blanks, page) for slots in packed
    ] + tiled
    duplex = any(blank.backing == "reverse" for blank in blanks)
    return [Sheet(front, _reverse(front, blanks, page, short_edge) if duplex else None) for front in fronts]


def needs_tiles(blank: Blank, page: Page) -> bool:
    return blank.overlap is not None and not any(
        fits_either_way(blank.width, blank.height, area) for area in page.areas
    )


def _unfolded(blank: Blank) -> list[tuple[float, float]]:
    """The sizes in which it can lie flat; a fold along the longer edge comes first."""
    width, height = blank.width, blank.height
    if blank.backing != "fold":
        return [(width, height)]
    stacked, abreast = (width, 2 * height), (2 * width, height)
    return [stacked, abreast] if width >= height else [abreast, stacked]


def footprint(blank: Blank, page: Page) -> tuple[float, float] | None:
    return next((size for size in _unfolded(blank) if fits_either_way(*size, page.printable)), None)


def _front(filled: list[tuple[int, Slot]], blanks: Sequence[Blank], page: Page) -> Side:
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
    return Side(tuple(placements), _header(cuts, page), cuts, tuple(folds))


def _tiled(index: int, blank: Blank, page: Page) -> list[Side]:
    tiling: Tiling | None = tile(blank.width, blank.height, blank.overlap or 0, blank.obstacles, page)
    if tiling is None:
        raise TooLarge(index, blank.width, blank.height)
    sides = []
    # A board cannot be folded or turned over tile by tile, so its back is a second set of tiles.
    for face in ("front", "back")[: 1 + (blank.backing != "none")]:
        for each in tiling.tiles:
            width, height = each.window[2:]
            box = page.centred(height, width) if tiling.turned else page.centred(width, height)
            placement = Placement(index, face, box, 90 * tiling.turned, each)  # type: ignore[arg-type]
            sides.append(Side((placement,), page.header_edge(box), (box,)))
    return sides


def _reverse(front: Side, blanks: Sequence[Blank], page: Page, short_edge: bool) -> Side:
    sideways = (page.height >= page.width) != short_edge
    placements = []
    for each in front.placements:
        if blanks[each.blank].backing == "reverse" and each.tile is None:
            box = each.box
            box = (
                box._replace(x=page.width - box.right)
                if sideways
                else box._replace(y=page.height - box.bottom)
            )
            placements.append(
                Placement(each.blank, "back", box, ((0 if sideways else 180) - each.rotation) % 360)
            )
    return Side(tuple(placements), _header([each.box for each in placements], page))


def _header(boxes: Sequence[Box], page: Page) -> Edge | None:
    content = union(boxes)
    return content and page.header_edge(content)
