"""What rules may know of the drawn pieces: the places on them where pawns stand."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.findings import Origin
from printkit.tables.records import Reads


class PawnPlace(NamedTuple):
    """One cell of a track. A track holds one pawn, in any of its cells."""

    track: str
    kind: str  # of pawn; empty for the players' own
    width: float  # in mm
    height: float
    sharing: int  # how many pawns must fit there at once
    origin: Origin


class MarkedPiece(NamedTuple):
    component: str
    places: tuple[PawnPlace, ...]
    reads: Reads


# The pieces that could be drawn, by labels such as cards/imp.
Survey = Mapping[str, MarkedPiece]
