"""Finds and sets a rulebook's pictures (pieces, diagrams and files), with their call-outs."""

import posixpath
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.codes import Code
from printkit.documents.layout.blocks import GAP, Block, side_by_side, stacked
from printkit.documents.rulebook.content import BookPicture
from printkit.documents.rulebook.leaders import BADGE, MARGIN, leaders_to
from printkit.documents.rulebook.reading import printed_boxes, upright
from printkit.documents.rulebook.setter import ACCENT, GREY, SMALL, Setter
from printkit.findings import Fault, Origin, suggest
from printkit.geometry import PX, Box, parse_length, translation
from printkit.graphics import display_list, outlines
from printkit.graphics.bitmaps import Photo
from printkit.graphics.display_list import BLACK, Colour, Drawing, Group, Item, Shape, Stamp, Stroke
from printkit.graphics.labels import Labeller, label_style
from printkit.pieces.drawer import Drawer
from printkit.svg.assets import PIECE_LINK, Vector
from printkit.wording.text import Text

# A picture's title that matches this pattern was meant as a width.
_LENGTH = re.compile(r"-?\.?\d\S*(?: \S\S?)?")
_LINE = Stroke(ACCENT, 0.3, join="round")
_CAPTION = SMALL._replace(font=SMALL.font._replace(italic=True), paint=(GREY, None, False))


class Callout(NamedTuple):
    number: int
    name: str
    origin: Origin | None


class Shown(NamedTuple):
    picture: BookPicture
    art: Drawing | Photo
    width: float  # This is the width that was asked for, in mm.
    targets: dict[str, Box]


def badge(number: int, label: Labeller, x: float, y: float) -> Item:
    digits = label(str(number), label_style(7.5, 700, colour=Colour(1, 1, 1)), align=0.5)
    disc = Shape(outlines.rectangle(-BADGE, -BADGE, 2 * BADGE, 2 * BADGE, BADGE, BADGE), ACCENT)
    return Group((disc, Group(digits.items, translation(0, -digits.height / 2))), translation(x, y))


def find_picture(picture: BookPicture, drawer: Drawer, page: float) -> Shown:
    art: Drawing | Photo
    targets: dict[str, Box] = {}
    target, beside = re.sub("(?i)^icons/", "icons/", picture.target), picture.beside
    near = (name for name in (posixpath.join(posixpath.dirname(beside), target), target) if ".." not in name)
    if not target:
        raise Fault(
            Code.PICTURE, "this picture names no file", "write ![words](file.png) or ![words](piece:cards/ID)"
        )
    if target.startswith(PIECE_LINK):
        face = drawer.linked(target)
        art, targets = face.cut_out, dict(face.callouts)
    elif (
        target.lower().endswith(".svg")
        and not target.startswith("icons/")
        and (name := next(filter(drawer.game.folders.find, near), None))
    ):
        face = drawer.figure(Text(name, picture.origin))
        art, targets = face.drawing, dict(face.callouts)
    else:
        asset = drawer.painter.assets.linked(target, beside, picture.origin)
        art = drawer.painter.drawing(asset, BLACK) if isinstance(asset, Vector) else asset
    given = picture.width.strip()
    is_length = bool(_LENGTH.fullmatch(given))
    width = parse_length(given.removesuffix("%")) if is_length else None
    if is_length and not width:
        raise Fault(Code.PICTURE, f"'{given}' is no width", 'write a length or a share: "60mm", "50%"')
    if width is None:  # Any other words are only a title, as in plain Markdown.
        width = art.width * (PX if isinstance(art, Photo) else 1)
    elif given.endswith("%"):
        width *= page / 100
    if isinstance(art, Drawing) and target.startswith(PIECE_LINK) and (turn := upright(art)):
        # The piece keeps the scale that its width gave it.
        width *= art.height / art.width
        art = Drawing((Stamp(art, turn),), art.height, art.width)
        targets = {name: box.transformed(turn) for name, box in targets.items()}
    return Shown(picture, art, max(width, 1), targets)


def width_of(pictures: Sequence[Shown], callouts: Sequence[Callout]) -> float:
    margin = MARGIN if callouts else 0
    return sum(shown.width for shown in pictures) + 2 * GAP * (len(pictures) - 1) + 2 * margin


def figure_block(
    pictures: Sequence[Shown], callouts: Sequence[Callout], setter: Setter, room: Box, reduction: float = 1
) -> Block:
    """Set pictures side by side and centred, reduced together to fit in `room`, and then by `reduction`."""
    margin = MARGIN if callouts else 0
    natural_width = sum(shown.width for shown in pictures)
    fixed = width_of(pictures, callouts) - natural_width
    tallest = max(shown.width * shown.art.height / shown.art.width for shown in pictures)
    scale = reduction * min(1, max(room.width - fixed, 1) / natural_width, room.height / tallest)
    x = (room.width - fixed - natural_width * scale) / 2 + margin
    for callout in callouts:
        if not any(callout.name in shown.targets for shown in pictures):
            hint = suggest(
                callout.name,
                [name for shown in pictures for name in shown.targets],
                f'give an element of its template data-callout="{callout.name}"',
            )
            setter.report.warning(
                Code.CALLOUT, f"the picture has no part '{callout.name}'", hint, callout.origin
            )
    arts, captions, pending = [], [], list(callouts)
    for shown in pictures:
        own = [callout for callout in pending if callout.name in shown.targets]
        pending = [callout for callout in pending if callout not in own]
        arts.append((x, _draw_with_callouts(shown, shown.width * scale, own, setter.label)))
        start, width = (0.0, room.width) if len(pictures) == 1 else (x - GAP / 2, shown.width * scale + GAP)
        captions.append((start, stacked(setter.lines(shown.picture.caption, _CAPTION, width, 0.5, 1.2))))
        x += shown.width * scale + 2 * GAP
    return stacked([side_by_side(arts, 1), side_by_side(captions)], 1.2)


def _draw_with_callouts(shown: Shown, width: float, callouts: Sequence[Callout], label: Labeller) -> Block:
    scale = width / shown.art.width
    frame = Box(0, 0, width, shown.art.height * scale)
    if isinstance(shown.art, Photo):
        return Block(
            (display_list.Picture(shown.art.bitmap(frame.width, frame.height), frame),), frame.height
        )
    items: list[Item] = [Stamp(shown.art, translation(0, 0, scale))]
    boxes = [shown.targets[callout.name].transformed(translation(0, 0, scale)) for callout in callouts]
    printed = [box.transformed(translation(0, 0, scale)) for box in printed_boxes(shown.art)] if boxes else []
    leaders = leaders_to(boxes, frame, printed)
    items += (Shape(outlines.rectangle(*box, 0.8, 0.8), stroke=_LINE) for box in boxes)
    segments = [(*start, *end) for leader in leaders for start, end in pairwise(leader)]
    items += [Shape(outlines.lines(segments), stroke=_LINE)] if segments else []
    spots = [leader[0] for leader in leaders]
    items += (badge(callout.number, label, *spot) for callout, spot in zip(callouts, spots, strict=True))
    above = MARGIN if any(y < BADGE for _, y in spots) else 0
    below = MARGIN if any(y > frame.height - BADGE for _, y in spots) else 0
    return Block((Group(tuple(items), translation(0, above)),), above + frame.height + below)
