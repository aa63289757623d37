"""Chooses the faces that a site shows, and draws each as it looks once cut out of its paper."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from printkit.game.model import Component
from printkit.geometry import IDENTITY
from printkit.graphics.cut_line import contour
from printkit.graphics.display_list import Clip, Colour, Drawing, Group, Shape, Stamp
from printkit.papers import PAPERS
from printkit.pipeline.results import DrawnGame
from printkit.printout.manifest import row_name
from printkit.proof.subjects import Subject, subjects_of
from printkit.proof.values import Values
from printkit.publishing.assets import Picture, Pictures

_CARD = 63, 88
_ON_COVER = 3


class Exhibit(NamedTuple):
    name: str
    is_back: bool
    words: str  # The search looks through these.
    picture: Picture


class Family(NamedTuple):
    component: Component
    exhibits: list[Exhibit]


def families_of(copies: Iterable[DrawnGame], pictures: Pictures) -> list[Family]:
    """Return the faces of the first copy, and those that only a later one prints."""
    families: dict[str, Family] = {}
    shown: set[tuple[str, bool]] = set()
    for drawn in copies:
        earlier = set(shown)
        for subject in subjects_of(drawn.pieces, Values(drawn.game)):
            faces = {(planned.label, subject.is_back) for planned in subject.planned_pieces}
            if not faces <= earlier:
                component = subject.planned_pieces[0].component
                family = families.setdefault(component.name, Family(component, []))
                family.exhibits.append(_exhibit(subject, pictures))
            shown |= faces
    return list(families.values())


def cover_of(families: Iterable[Family]) -> list[Picture]:
    """Return a few fronts to hold like a hand of cards: of different kinds, and nearest to a card's size."""

    def unlike_a_card(picture: Picture) -> float:
        return abs(math.log(picture.width / _CARD[0])) + abs(math.log(picture.height / _CARD[1]))

    ranked = [
        (unlike_a_card(exhibit.picture) + min(index, _ON_COVER), exhibit.picture)
        for family in families
        for index, exhibit in enumerate(family.exhibits)
        if not exhibit.is_back
    ]
    return [picture for _, picture in sorted(ranked, key=lambda pair: pair[0])[:_ON_COVER]]


def _exhibit(subject: Subject, pictures: Pictures) -> Exhibit:
    planned, face = subject.planned_pieces[0], subject.face
    names = [row_name(planned.row)] if not subject.is_shared else []
    names += [row_name(planned.seat.row)] if planned.seat and subject.by_seat_row else []
    component, drawing = planned.component, face.drawing
    edge = face.cuts[0] if face.cuts else contour(component.shape, component.corner, drawing.box)
    red, green, blue = (part / 255 for part in bytes.fromhex(PAPERS[planned.paper].tint[1:]))
    paper = Colour(red, green, blue)
    # There is no white ink, so the paper shows through whatever is white.
    ink = Group((Stamp(drawing, IDENTITY),), clip=Clip(edge), blend="multiply")
    return Exhibit(
        " · ".join(filter(None, names)),
        subject.is_back,
        " ".join(dict.fromkeys(" ".join(text.text.split()) for text in face.texts)),
        pictures.add(Drawing((Shape(edge, paper), ink), drawing.width, drawing.height)),
    )
