"""Exports a saved object for Tabletop Simulator, with its pictures."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from printkit.export.cut_lines import CutLines
from printkit.export.designs import Design, by_component, designs_of
from printkit.export.images import mask_page
from printkit.formats.pdf import to_pdf
from printkit.formats.png import cut_out, to_pngs
from printkit.game.model import Component
from printkit.geometry import IDENTITY, multiply, rotation, translation
from printkit.graphics.digest import digest_of
from printkit.graphics.display_list import BLACK, Drawing, Stamp
from printkit.graphics.page import PrintedPage
from printkit.papers import PAPERS
from printkit.pipeline.results import DrawnGame, Progress
from printkit.printout.art_edge import bled
from printkit.printout.file_names import FileNames
from printkit.printout.seals import file_digest
from printkit.producer import PRODUCER
from printkit.wording import markup

Json = dict[str, Any]

_COLUMNS, _ROWS, _MOST_PIXELS = 10, 7, 4096
# One unit of the table, and the heights of a card and of a tile at scale 1, are in mm.
_UNIT, _CARD_HEIGHT, _TILE_HEIGHT = 28.8, 88.0, 57.6
_TABLE_WIDTH = 70
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2}
# A regular hexagon with a flat top is this high for its width.
_HEXAGON_HEIGHT = math.sqrt(3) / 2


def tabletop_files(
    drawn: DrawnGame, progress: Progress, *, base_url: str, dpi: float
) -> Iterator[tuple[str, bytes]]:
    box, title = _Box(), markup.plain(drawn.game.title)
    for designs in by_component(designs_of(drawn)).values():
        # The cells of a deck's sheet have one size.
        piles: dict[tuple[object, ...], list[Design]] = {}
        for design in designs:
            piles.setdefault((design.paper, design.seat, _is_card(design) and design.front.box), []).append(
                design
            )
        for pile in piles.values():
            first = pile[0]
            owner = f" ({first.seat}, {drawn.game.store.say(first.paper)})" if first.seat else ""
            box.add(pile, markup.plain(first.component.title) + owner)
    urls = {}
    for done, picture in enumerate(box.pictures.values(), 1):
        png = _rendered(picture, min(dpi, (_MOST_PIXELS - 0.5) * 25.4 / max(picture.drawing.box[2:])))
        # Tabletop Simulator never fetches an address twice, so a picture that changes needs a new one.
        name = f"{picture.stem}-{file_digest(png)[:10]}.png"
        urls[picture] = f"{base_url}/{name if base_url.startswith('file:') else quote(name)}"
        yield name, png
        progress("Writing", done, len(box.pictures))
    saved = {"generator": PRODUCER, "SaveName": title, "GameMode": title, "ObjectStates": box.objects}
    text = json.dumps(saved, indent=1, default=urls.__getitem__)
    yield f"{FileNames('export-tts').new(drawn.game.name)}.json", text.encode()


def _rendered(picture: "_Picture", dpi: float) -> bytes:
    png = next(to_pngs(to_pdf([PrintedPage(picture.drawing)], "", "en"), dpi, PAPERS[picture.paper].tint))
    if picture.cut is None:
        return png
    return cut_out(png, next(to_pngs(to_pdf([mask_page(picture.drawing, picture.cut, 0)], "", "en"), dpi)))


def _with_lines(face: Drawing, lines: CutLines) -> Drawing:
    return Drawing((Stamp(face, IDENTITY), *lines.shapes(BLACK, BLACK)), face.width, face.height)


def _is_card(design: Design) -> bool:
    short, long = sorted(design.front.box[2:])
    is_one_of_many = design.component.each is not None or design.copies > 1
    return (
        is_one_of_many
        and not design.has_own_lines
        and design.component.shape == "rectangle"
        and short >= 38
        and long <= 130
        and short / long < 0.8
    )


@dataclass(frozen=True, eq=False)
class _Picture:
    """A picture stands in the saved object for its address, which is known once it has been rendered."""

    stem: str
    drawing: Drawing
    paper: str
    cut: CutLines | None = None  # The picture is clear outside this cut.


@dataclass
class _Box:
    """A _Box collects the objects and pictures of the saved object."""

    objects: list[Json] = field(default_factory=list)
    pictures: dict[tuple[str, str, bool], _Picture] = field(default_factory=dict)
    names: FileNames = field(default_factory=FileNames)
    sheets: int = 0
    # The next object goes at (x, z), in a row that has this depth so far.
    x: float = 0
    z: float = 0
    depth: float = 0

    def add(self, designs: Sequence[Design], title: str) -> None:
        first = designs[0]
        members = (
            self.cards(designs)
            if _is_card(first)
            else [tile for design in designs for tile in self.tiles(design, title)]
        )
        whole: Json
        if len(members) == 1:
            whole = members[0] | ({"Name": "CardCustom"} if _is_card(first) else {})
        elif _is_card(first):
            whole = _object("DeckCustom", title, first.front.height / _CARD_HEIGHT) | {
                "DeckIDs": [card["CardID"] for card in members],
                "CustomDeck": {key: sheet for card in members for key, sheet in card["CustomDeck"].items()},
                "ContainedObjects": members,
            }
        else:
            red, green, blue = (channel / 255 for channel in bytes.fromhex(PAPERS[first.paper].tint[1:]))
            whole = _object("Bag", title, 1) | {
                "ColorDiffuse": {"r": red, "g": green, "b": blue},
                "ContainedObjects": members,
            }
        size = (3, 3) if whole["Name"] == "Bag" else (first.front.width / _UNIT, first.front.height / _UNIT)
        self.objects.append(whole | {"Transform": whole["Transform"] | self.place(*size)})

    def place(self, width: float, depth: float) -> Json:
        if self.x and self.x + width > _TABLE_WIDTH:
            self.x, self.z, self.depth = 0, self.z + self.depth + 1, 0
        place = {"posX": round(self.x + width / 2, 3), "posZ": round(-self.z - depth / 2, 3)}
        self.x, self.depth = self.x + width + 1, max(self.depth, depth)
        return place

    def picture(self, drawing: Drawing, design: Design, stem: str, cut: CutLines | None = None) -> _Picture:
        is_named = not (design.component.each or _is_card(design))
        stem = stem if is_named else f"{design.component.name}-{stem}"
        if (key := (digest_of(drawing), design.paper, cut is None)) not in self.pictures:
            self.pictures[key] = _Picture(self.names.new(stem), drawing, design.paper, cut)
        return self.pictures[key]

    def cards(self, designs: Sequence[Design]) -> list[Json]:
        cards = []
        for start in range(0, len(designs), _COLUMNS * _ROWS):
            self.sheets += 1
            on_sheet = designs[start : start + _COLUMNS * _ROWS]
            first, (columns, rows) = on_sheet[0], _grid(len(on_sheet))
            backs = [design.back or Drawing((), *design.front.box[2:]) for design in on_sheet]
            unique = len({digest_of(back) for back in backs}) > 1
            stem = "-".join(filter(None, (first.seat, str(start // (_COLUMNS * _ROWS) + 1))))
            sheet = {
                "FaceURL": self.picture(
                    _sheet([design.front for design in on_sheet], columns, rows), first, stem
                ),
                "BackURL": self.picture(
                    _sheet(backs, columns, rows) if unique else backs[0], first, f"{stem}-back"
                ),
                "NumWidth": columns,
                "NumHeight": rows,
                # Without this, the sheet's last cell would be taken for the hidden face.
                "BackIsHidden": True,
                "UniqueBack": unique,
            }
            for cell, design in enumerate(on_sheet):
                card = _object("Card", design.name or design.id, design.front.height / _CARD_HEIGHT)
                card |= {"CardID": 100 * self.sheets + cell, "CustomDeck": {str(self.sheets): sheet}}
                cards += [card] * design.copies
        return cards

    def tiles(self, design: Design, title: str) -> list[Json]:
        front, back = design.front, design.back or Drawing((), *design.front.box[2:])
        tile = _object("Custom_Tile", design.name or title, front.height / _TILE_HEIGHT)
        shape = "rectangle" if design.has_own_lines else design.component.shape
        if design.has_own_lines:
            front, back = _with_lines(front, design.front_lines), _with_lines(back, design.back_lines)
        # A token takes its outline from its picture, but cannot have another picture on its back.
        if design.has_own_lines and not design.back:
            token = {
                "ImageURL": self.picture(front, design, design.stem, design.front_lines),
                "CustomToken": {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False},
            }
            return [tile | {"Name": "Custom_Token", "CustomImage": token}] * design.copies
        if shape == "hexagon":
            short, long = sorted(front.box[2:])
            turn = 90 if front.height > front.width else 0
            # The tile is turned and scaled back, so that it lies on the table as it was drawn.
            tile["Transform"] |= {
                "rotY": 180 - turn,
                "scaleX": round(long / _TILE_HEIGHT, 4),
                "scaleZ": round(short / _HEXAGON_HEIGHT / _TILE_HEIGHT, 4),
            }
            # Seen from below, the same turn runs the other way.
            front, back = (
                _on_hexagon(front, design.component, turn),
                _on_hexagon(back, design.component, -turn),
            )
        image = {
            "ImageURL": self.picture(front, design, design.stem),
            "ImageSecondaryURL": self.picture(back, design, f"{design.stem}-back"),
            "CustomTile": {
                "Type": _TILE_TYPES[shape],
                "Thickness": 0.1,
                "Stackable": False,
                "Stretch": True,
            },
        }
        return [tile | {"CustomImage": image}] * design.copies


def _on_hexagon(face: Drawing, component: Component, turn: int) -> Drawing:
    """Return a square picture that holds the face as a regular hexagon, with points at left and right."""
    short, side = sorted(face.box[2:])
    # The bleed reaches the top and the bottom of the square, so that no white shows at the tile's rim.
    whole = bled(face, component, short * (1 / _HEXAGON_HEIGHT - 1) / 2)
    turned = multiply(rotation(turn), translation(-whole.width / 2, -whole.height / 2))
    fitted = multiply((1, 0, 0, _HEXAGON_HEIGHT * side / short, side / 2, side / 2), turned)
    return Drawing((Stamp(whole, fitted),), side, side)


def _object(kind: str, name: str, scale: float) -> Json:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place | size,
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _grid(count: int) -> tuple[int, int]:
    """Return columns and rows that make a sheet nearly square, which gives each card the most pixels."""
    if count == 1:
        return 1, 1
    columns = min(max(math.ceil(math.sqrt(count * _COLUMNS / _ROWS)), 2), _COLUMNS)
    return columns, max(math.ceil(count / columns), 2)


def _sheet(faces: Sequence[Drawing], columns: int, rows: int) -> Drawing:
    width, height = faces[0].box[2:]
    cells = (
        Stamp(face, translation(cell % columns * width, cell // columns * height))
        for cell, face in enumerate(faces)
    )
    return Drawing(tuple(cells), columns * width, rows * height)
