"""Imposes the pieces of one paper on sheets. Every build uses this one imposition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.geometry import Box, Matrix, multiply, rotation, translation, union
from printkit.impose.bleeding import bleed_box
from printkit.impose.cut_marks import Segment
from printkit.impose.hexagons import Field, Lattice, fields
from printkit.impose.packing import Batch, Slot, pack
from printkit.impose.page import Edge, Page, fits_either_way
from printkit.impose.tiling import Obstacle, Tile, tile

Backing = Literal["none", "reverse", "fold"]
FaceName = Literal["front", "back"]
# A hexagon shares cuts with its like. A piece with its own outline has no straight cuts around it.
Cutting = Literal["box", "hexagon", "own"]
# A piece on card stock that measures at least this many mm each way is a card, and not a token.
_LEAST_CARD = 40


@dataclass(frozen=True)
class PieceSize:
    """A piece size holds all that imposition knows of a piece."""

    width: float
    height: float
    copies: int = 1
    backing: Backing = "none"
    overlap: float | None = None  # The overlap is None unless the piece may be tiled.
    obstacles: tuple[Obstacle, ...] = ()
    hinge: Edge | None = None  # A folded back joins this edge of the front, or else whichever suits the page.
    cutting: Cutting = "box"
    card_stock: bool = False


class Placement(NamedTuple):
    blank: int  # This is the index of the piece among the sizes that were imposed.
    face: FaceName
    box: Box
    rotation: int  # The rotation is clockwise, in degrees.
    tile: Tile | None = None
    bleed: Box | None = None  # The piece's colours may run as far as this box.
    lattice: Lattice | None = None  # In a honeycomb, the boxes of neighbours overlap.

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
    cuts: tuple[Box, ...] = ()  # These boxes are cut out along their four sides.
    folds: tuple[Segment, ...] = ()  # Each of these joins a front to the back that is placed after it.
    shaped: tuple[Box, ...] = ()  # These boxes hold pieces that are cut out along other lines.
    long_cuts: tuple[Segment, ...] = ()  # These cross the fields of hexagons.


@dataclass(frozen=True)
class Sheet:
    front: Side
    back: Side | None  # A sheet has a back only if a piece is printed there.
    wants_card_stock: bool = False


class TooLarge(Exception):
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height


class _Kind(NamedTuple):
    """Pieces of one kind can take each other's places on a sheet."""

    width: float
    height: float
    is_hexagon: bool


class _Group(NamedTuple):
    """Only pieces of one group share sheets."""

    room: Page
    card_stock: bool
    deck: tuple[_Kind, Backing] | None  # Cards go only with cards that are alike in these.


class _Spot(NamedTuple):
    """A spot is the place of one piece, or of a field of hexagons."""

    kind: _Kind
    slot: Slot
    field: Field | None


def impose(sizes: Sequence[PieceSize], page: Page, *, honeycombs: bool = True) -> list[Sheet]:
    """Place pieces on sheets. The sheets with backs come first, and those for card stock stand together."""
    turned_over = {size.card_stock for size in sizes if turns_over(size, page)}
    groups: dict[_Group, dict[_Kind, list[int]]] = {}
    tiled: list[Sheet] = []
    for index, size in enumerate(sizes):
        if needs_tiles(size, page):
            tiled += [
                Sheet(side, None, size.card_stock) for side in _tiled_sides(index, size, page)
            ] * size.copies
        elif flat := footprint(size, page):
            is_hexagon = size.cutting == "hexagon" and size.backing != "fold" and not (page.gap or page.bleed)
            kind = _Kind(round(flat[0], 3), round(flat[1], 3), is_hexagon)
            is_card = (
                size.card_stock and size.cutting != "own" and min(size.width, size.height) >= _LEAST_CARD
            )
            duplex = turns_over(size, page) if is_card else size.card_stock in turned_over
            room = _packing_page(kind, size, page, duplex=duplex)
            members = groups.setdefault(
                _Group(room, size.card_stock, (kind, size.backing) if is_card else None), {}
            )
            members.setdefault(kind, []).extend([index] * size.copies)
        else:
            raise TooLarge(*unfolded_sizes(size)[0])
    sheets = []
    for group, members in groups.items():
        # The easier way to cut hexagons comes first, and gives way only to one that saves a sheet.
        lattices: list[Lattice | None] = [None]
        if any(kind.is_hexagon for kind in members):
            lattices = ["straight", None, "honeycomb"] if honeycombs else ["straight", None]
        packed = min((_pack_with_gaps(members, lattice, group.room) for lattice in lattices), key=len)
        # Among pieces of one size, those with backs come first, so that few sheets are turned over.
        queues = {
            kind: iter(sorted(indices, key=lambda index: not turns_over(sizes[index], page)))
            for kind, indices in members.items()
        }
        for spots in packed:
            front = _front_side(spots, queues, sizes, page)
            sheets.append(Sheet(front, _back_side(front, sizes, page), group.card_stock))
    return sorted(sheets + tiled, key=_place_in_file)


def _place_in_file(sheet: Sheet) -> tuple[bool, bool]:
    """Card stock ends the sheets with backs and begins those without, so that each kind is one run."""
    return sheet.back is None, sheet.wants_card_stock == (sheet.back is not None)


def _packing_page(kind: _Kind, size: PieceSize, page: Page, *, duplex: bool) -> Page:
    """Return the page on which a piece is packed, whose margins leave room for backs and the outer bleed.

    Pieces that are too large for that go on sheets of their own.
    """
    shared = page.two_sided if duplex else page
    for room in (shared.inset(page.bleed), shared):
        if any(fits_either_way(kind.width, kind.height, area) for area in room.areas):
            return room
    return page_of(size, page)


def _pack_with_gaps(
    members: dict[_Kind, list[int]], lattice: Lattice | None, page: Page
) -> list[list[_Spot]]:
    """Pack each piece with half the gap around it, and return the spots of each page."""
    gap, batches, contents = page.gap, [], list[tuple[_Kind, Field | None]]()
    for kind, indices in members.items():
        number = len(indices)
        laid = fields(*kind[:2], number, lattice, page.areas) if lattice and kind.is_hexagon else []
        batches += [Batch(field.box.width, field.box.height, times) for field, times in laid]
        contents += [(kind, field) for field, _ in laid]
        if not laid:
            batches.append(Batch(kind.width + gap, kind.height + gap, number))
            contents.append((kind, None))
    return [
        [
            _Spot(
                contents[slot.batch][0], slot._replace(box=slot.box.grown(-gap / 2)), contents[slot.batch][1]
            )
            for slot in slots
        ]
        for slots in pack(batches, page.inset(-gap / 2))
    ]


def page_of(size: PieceSize, page: Page) -> Page:
    """Return the page with the margins that hold for a piece, whose back must be printable too."""
    return page.two_sided if size.backing == "reverse" else page


def needs_tiles(size: PieceSize, page: Page) -> bool:
    return size.overlap is not None and not leaves_header_room(size, page)


def turns_over(size: PieceSize, page: Page) -> bool:
    """Tell whether a piece's back is printed on the other side of its sheet."""
    return size.backing == "reverse" and not needs_tiles(size, page)


def leaves_header_room(size: PieceSize, page: Page) -> bool:
    return _fitting_size(size, page_of(size, page).areas) is not None


def footprint(size: PieceSize, page: Page) -> tuple[float, float] | None:
    room = page_of(size, page)
    return _fitting_size(size, room.areas) or _fitting_size(size, [room.printable])


def _fitting_size(size: PieceSize, areas: Sequence[Box]) -> tuple[float, float] | None:
    return next(
        (flat for flat in unfolded_sizes(size) for area in areas if fits_either_way(*flat, area)), None
    )


def unfolded_sizes(size: PieceSize) -> list[tuple[float, float]]:
    """Return the sizes in which a piece can lie flat. A fold along the longer edge comes first."""
    width, height = size.width, size.height
    if size.backing != "fold":
        return [(width, height)]
    stacked, abreast = (width, 2 * height), (2 * width, height)
    if size.hinge:
        return [stacked if size.hinge in ("top", "bottom") else abreast]
    return [stacked, abreast] if width >= height else [abreast, stacked]


def _front_side(
    spots: list[_Spot], queues: dict[_Kind, Iterator[int]], sizes: Sequence[PieceSize], page: Page
) -> Side:
    placements: list[Placement] = []
    cuts, shaped = list[Box](), list[Box]()
    folds, long_cuts = list[Segment](), list[Segment]()
    for kind, slot, field in spots:
        whole = Placement(next(queues[kind]) if field is None else 0, "front", slot.box, 90 * slot.turned)
        if field:
            angle = 90 * (field.turned != slot.turned)
            placements += (
                Placement(next(queues[kind]), "front", box, angle, lattice=field.lattice)
                for box in (cell.transformed(whole.matrix) for cell in field.cells)
            )
            long_cuts += field.long_cuts(whole.matrix)
            shaped.append(slot.box)
        elif (size := sizes[whole.blank]).backing == "fold":
            front, back, hinge = _folded(whole, size, page)
            placements += front, back
            folds.append(hinge)
            cuts.append(slot.box)
        else:
            placements.append(whole)
            (shaped if size.cutting == "own" else cuts).append(slot.box)
    header = _header_edge([*cuts, *shaped], page)
    bled = _with_bleed(placements, [placement.box for placement in placements], page, header)
    return Side(bled, header, tuple(cuts), tuple(folds), tuple(shaped), tuple(long_cuts))


def _folded(whole: Placement, size: PieceSize, page: Page) -> tuple[Placement, Placement, Segment]:
    """Split the place of a piece that folds into its front, its back and the hinge between them."""
    stacked = footprint(size, page) == (size.width, 2 * size.height)
    first = Box(0, 0, size.width, size.height)
    second = first.moved(0, size.height) if stacked else first.moved(size.width, 0)
    hinge = (second._replace(height=0) if stacked else second._replace(width=0)).transformed(whole.matrix)
    front, back = (second, first) if size.hinge in ("top", "left") else (first, second)
    # Above or below its front, a back stands on its head, so that folding brings it upright.
    return (
        whole._replace(box=front.transformed(whole.matrix)),
        Placement(whole.blank, "back", back.transformed(whole.matrix), whole.rotation + 180 * stacked),
        (hinge.x, hinge.y, hinge.right, hinge.bottom),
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


def _back_side(front: Side, sizes: Sequence[PieceSize], page: Page) -> Side | None:
    sideways = page.turns_sideways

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
            lattice=placement.lattice,
        )
        for placement in front.placements
        if turns_over(sizes[placement.blank], page)
    )
    if not placements:
        return None
    # The header keeps clear of the pieces that have no back too, or it would become theirs.
    taken = [behind(placement.box) for placement in front.placements]
    header = _header_edge(taken, page)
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
