"""Describes what rules may know of the drawn pieces: the places on them where pawns stand."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.findings import Origin
from printkit.tables.records import Reads


class PawnPlace(NamedTuple):
    """A pawn place is one cell of a track. A track holds one pawn, in any of its cells."""

    track: str
    kind: str  # The kind of pawn is empty for the players' own pawns.
    width: float  # Sizes are in mm.
    height: float
    sharing: int  # This many pawns must fit in the place at once.
    origin: Origin


class MarkedPiece(NamedTuple):
    component: str
    places: tuple[PawnPlace, ...]
    reads: Reads


# A survey holds the pieces that could be drawn, by labels such as cards/imp.
Survey = Mapping[str, MarkedPiece]
