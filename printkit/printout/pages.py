"""Draws a printout's pages: the pieces, their marks and the header."""

from collections.abc import Iterator
from functools import partial

from printkit.game.model import Edition
from printkit.geometry import IDENTITY, Box, Matrix, multiply, rotation, translation
from printkit.graphics import outlines
from printkit.graphics.display_list import BLACK, Clip, Colour, Drawing, Group, Item, Shape, Stamp, cropped
from printkit.graphics.labels import Labeller, label_style
from printkit.graphics.page import Bookmark, PrintedPage
from printkit.impose.page import Edge, Page
from printkit.impose.sheets import Placement
from printkit.impose.tiling import Tile, tile_label
from printkit.printout.art_edge import bled
from printkit.printout.model import PlannedPage, Printout
from printkit.printout.own_lines import lines_of
from printkit.printout.sheet_marks import FOLD, TICK, sheet_marks
from printkit.text.bidi import paragraph
from printkit.text.casing import upper
from printkit.wording import markup

RULER = 50
_BAND = 3.9
_SPACE = 3
_LEAST_TEXT_WIDTH = 8  # Words in the header need at least this many mm.


def pages_of(
    printout: Printout, game: Edition, label: Labeller, draft: bool, marks: str
) -> list[PrintedPage]:
    pages, seen = [], set()
    ruler = _ruler(label, game.store.say("{length} mm", length=RULER))
    for planned_page in printout.planned_pages():
        side, page = planned_page.side, printout.page
        items = [
            item
            for placement in side.placements
            for item in _draw_placement(placement, printout, game, label)
        ]
        items += sheet_marks(planned_page, printout, marks)
        if side.header:
            items.append(_header(planned_page, side.header, printout, game, label, ruler, draft))
        if (correction := planned_page.correction(page)) != IDENTITY:
            items = [Group(tuple(items), correction)]
        on_page = dict.fromkeys(_bookmark(placement, printout) for placement in side.placements)
        titles = [title for title in on_page if title not in seen]
        seen.update(titles)
        drawing, bookmarks = Drawing(tuple(items), page.width, page.height), tuple(map(Bookmark, titles))
        name = markup.plain(_sheet_name(planned_page, printout, game))
        pages.append(PrintedPage(drawing, bookmarks, label=name))
    return pages


def _sheet_name(planned_page: PlannedPage, printout: Printout, game: Edition) -> str:
    """Return what both the header and the PDF's page label call a page."""
    if planned_page.name == "back":
        return game.store.say("Sheet {number}, back", number=planned_page.sheet)
    return game.store.say("Sheet {number} of {total}", number=planned_page.sheet, total=len(printout.sheets))


def _title(placement: Placement, printout: Printout) -> str:
    return markup.plain(printout.piece_at(placement).planned.component.title)


def _bookmark(placement: Placement, printout: Printout) -> str:
    title = _title(placement, printout)
    return f"{title} {placement.tile.label}" if placement.tile else title


def _draw_placement(placement: Placement, printout: Printout, game: Edition, label: Labeller) -> list[Item]:
    piece = printout.piece_at(placement)
    drawing = (piece.back if placement.face == "back" and piece.back else piece.front).drawing
    tile = placement.tile
    if placement.bleed:
        bleed, component = printout.page.bleed, piece.planned.component
        stamp = Stamp(
            bled(drawing, component, bleed, lines_of(piece, placement.face).cuts),
            multiply(placement.matrix, translation(-bleed, -bleed)),
        )
        return [Group((stamp,), clip=Clip(outlines.rectangle(*placement.bleed)))]
    if placement.lattice == "honeycomb":
        # The corners of its box belong to its neighbours.
        return [Group((Stamp(drawing, IDENTITY),), placement.matrix, Clip(piece.outline))]
    if tile is None:
        return [Stamp(drawing, placement.matrix)]
    window = Group(tuple(cropped(drawing.items, tile.window)), clip=Clip(outlines.rectangle(*tile.window)))
    return [Group((window, *_joining_marks(tile, game, label)), placement.matrix)]


def _joining_marks(tile: Tile, game: Edition, label: Labeller) -> Iterator[Item]:
    """Draw a tile's joining marks. They stand on the flaps, where the next tile hides them."""
    window, shown = tile.window, tile.shown
    flaps = (
        (window.right - shown.right, window.height, rotation(-90, shown.right, window.bottom), (1, 0)),
        (window.bottom - shown.bottom, window.width, translation(shown.x, shown.bottom), (0, 1)),
    )
    for depth, length, matrix, (across, down) in flaps:
        if depth < 1:
            continue
        # The flap runs along x, from the seam at y = 0. Its first half keeps the picture, to align by.
        items: list[Item] = [
            Shape(
                outlines.lines([(0, 0.25, length, 0.25)]),
                stroke=FOLD._replace(width=0.2, dashes=(0.2, 0.8), cap="round"),
            )
        ]
        size = min(depth - 0.5, 2.5)
        # The outer arrows are halves, whose tips are where the next tile's corners go.
        for at in (0, length / 2, length):
            left, right = max(at - size * 0.7, 0), min(at + size * 0.7, length)
            items.append(Shape(outlines.polyline((at, 0.15, right, size, left, size), True), BLACK))
        if depth >= 6:
            text = game.store.say(
                "Glue tile {tile} here, with its cut edge on the dotted line",
                tile=tile_label(tile.column + across, tile.row + down),
            )
            note = label.one_line(text, label_style(7), length, 0.5)
            backing = Box(-note.width / 2 - 1, 0, note.width + 2, note.height)
            plate = (Shape(outlines.rectangle(*backing), Colour(1, 1, 1)), *note.items)
            items.append(Group(plate, translation(length / 2, size + 0.3)))
        yield Group(tuple(items), matrix)


def _header(
    planned_page: PlannedPage,
    edge: Edge,
    printout: Printout,
    game: Edition,
    label: Labeller,
    ruler: Drawing,
    draft: bool,
) -> Item:
    say, capitals = game.store.say, partial(upper, language=label.language)
    length, matrix = _header_band(printout.page, edge)
    number, total = planned_page.sheet, len(printout.sheets)
    paper = label(capitals(say(f"{printout.paper} paper")), label_style(8.5, 700))
    remarks = list(_remarks(planned_page, printout, game, draft))
    notes = " · ".join([_sheet_name(planned_page, printout, game), *remarks])
    # On a small page the words give way to the ruler: first the title, then the long forms.
    if paper.width + label(notes, label_style(7)).width + ruler.width + 2 * _SPACE > length:
        paper = label(capitals(say(printout.paper)), label_style(8.5, 700))
        side = [say("back")] if planned_page.name == "back" else []
        notes = " · ".join([f"{number}/{total}", *side, *remarks])
    items: list[Item] = [Group(paper.items, translation(0.2, -0.15))]
    room = length - paper.width - _SPACE
    if room > ruler.width + _SPACE + _LEAST_TEXT_WIDTH:
        items.append(Stamp(ruler, translation(length - ruler.width, 0)))
        room -= ruler.width + _SPACE
    x = paper.width + _SPACE
    # The dot stands on the left, next to the title, whichever way the words run.
    after_title = label(
        f"{notes} ·\xa0" if paragraph(notes, label.language).rtl else f" · {notes}", label_style(7)
    )
    if room - after_title.width > _LEAST_TEXT_WIDTH:
        title = label.one_line(
            markup.escape(markup.plain(game.title)), label_style(7), room - after_title.width
        )
        items.append(Group(title.items, translation(x, 0.3)))
        items.append(Group(after_title.items, translation(x + title.width, 0.3)))
    elif room > _LEAST_TEXT_WIDTH:
        items.append(Group(label.one_line(notes, label_style(7), room).items, translation(x, 0.3)))
    return Group(tuple(items), matrix)


def _remarks(planned_page: PlannedPage, printout: Printout, game: Edition, draft: bool) -> Iterator[str]:
    say, first = game.store.say, planned_page.side.placements[0]
    if draft:
        yield f"**{say('DRAFT')}**"
    if printout.is_card_stock:
        yield f"**{say('card stock')}**"
    if first.tile:
        yield f"**{say('Tile {tile}', tile=first.tile.label)}**"
        yield markup.escape(_title(first, printout))
    if first.tile and first.face == "back":
        yield say("back")


def _header_band(page: Page, edge: Edge) -> tuple[float, Matrix]:
    """Return the header's length, and the matrix that lays the header along an edge."""
    area = page.printable
    if edge in ("top", "bottom"):
        return area.width, translation(area.x, area.y if edge == "top" else area.bottom - _BAND)
    return area.height, rotation(-90, area.x if edge == "left" else area.right - _BAND, area.bottom)


def _ruler(label: Labeller, length: str) -> Drawing:
    caption = label(length, label_style(7))
    start, base = caption.width + 1.5, 3.2
    marks = [
        (start + mm, base - (2.6 if mm % 10 == 0 else 1.3), start + mm, base) for mm in range(0, RULER + 1, 5)
    ]
    scale = Shape(outlines.lines([(start, base, start + RULER, base), *marks]), stroke=TICK)
    return Drawing((Group(caption.items, translation(0, 0.3)), scale), start + RULER + 0.2, _BAND)
