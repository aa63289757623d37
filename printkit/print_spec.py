"""A build's settings once they are read: lengths in millimetres, and choices that are known to be valid."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Sides = Literal["duplex-long", "duplex-short", "fold", "separate", "fronts"]
Stock = Literal["coloured", "white"]
MarkStyle = Literal["ticks", "lines", "outline", "none"]
Ink = Literal["full", "low"]
FileFormat = Literal["pdf", "svg", "png"]

PAGES = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    # This page is as wide as A4 and as high as Letter, so that neither paper makes a viewer shrink it.
    "universal": (210.0, 279.4),
}
DEFAULT_DPI = 300


class Margins(NamedTuple):
    """Margins are the edges that a printer cannot reach, on a page as it is read."""

    top: float
    right: float
    bottom: float
    left: float

    @classmethod
    def all_round(cls, length: float) -> "Margins":
        return cls(length, length, length, length)

    @property
    def is_even(self) -> bool:
        return len(set(self)) == 1

    def grown(self, by: float) -> "Margins":
        return Margins(*(side + by for side in self))


@dataclass(frozen=True, kw_only=True)
class PrintSpec:
    """Two specs are equal if they print the same sheets, however their settings were typed."""

    players: int | None
    papers: tuple[str, ...] | Mapping[str, str]
    options: Mapping[str, str]
    stock: Stock
    ink: Ink
    backs: bool
    preset: str | None

    page_size: tuple[float, float]
    margin: Margins
    bleed: float
    gap: float
    sides: Sides
    marks: MarkStyle | None  # Without a style, the game's own is used.
    back_offset: tuple[float, float]  # To the right and down, as the back is read.
    scale: tuple[float, float]  # Across and down, where 1 is true size.
    booklet: bool
    single_file: bool
    registration: bool
    dpi: int
    card_stock: bool  # The sheets for card stock get files of their own.
    errata: bool

    only: tuple[str, ...]
    player: str | None
    copies: int | None
    since: str | Path | None

    formats: tuple[FileFormat, ...] = field(compare=False)
    # The manifest and the guide repeat these as they were given.
    page_name: str = field(compare=False)
    is_gap_given: bool = field(compare=False)

    @property
    def is_partial(self) -> bool:
        """Whether this is a reprint of some pieces, and not a whole copy."""
        return bool(self.only) or any(part is not None for part in (self.player, self.copies, self.since))

    @property
    def is_universal(self) -> bool:
        return tuple(sorted(self.page_size)) == PAGES["universal"]

    @property
    def reading_page(self) -> tuple[float, float]:
        """The size of the guide and the rulebook, which keep to an upright page that suits text."""
        width, height = sorted(self.page_size)
        return (width, height) if 190 <= width <= 300 and height <= 440 else PAGES["a4"]
