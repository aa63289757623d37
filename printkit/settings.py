"""What someone asks of a build."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import UnionType

from printkit import limits
from printkit.findings import Fault, GameError, UsageError, suggest
from printkit.geometry import parse_length

PAGES = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
SIDES = ("duplex-long", "duplex-short", "fold", "separate", "fronts")
STOCKS = ("coloured", "white")
FORMATS = ("pdf", "svg", "png")
# The largest page that PDF viewers open.
_LARGEST_PAGE = 5080
_KINDS: dict[str, type | UnionType] = {
    "players": int | None,
    "copies": int | None,
    "stock": str,
    "page": str,
    "sides": str,
    "options": Mapping,
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `printkit build`, under the same names. A wrong one raises UsageError."""

    players: int | None = None
    papers: Sequence[str] | Mapping[str, str] = ()
    stock: str = "coloured"
    page: str = "a4"
    margin: float | str = 6.35
    sides: str = "duplex-long"
    backs: bool = False
    options: Mapping[str, str] = field(default_factory=dict)
    only: Sequence[str] = ()
    player: int | str | None = None
    copies: int | None = None
    formats: Sequence[str] = ("pdf",)
    draft: bool = False
    since: str | Path | None = None
    booklet: bool = False
    strict: bool = False

    @classmethod
    def from_manifest(cls, manifest: str | Path) -> "Settings":
        """The settings of an earlier build, with `since` set to print only what has changed."""
        from printkit.write.since import read_earlier

        try:
            return cls(**read_earlier(manifest).settings, since=manifest)
        except Fault as fault:
            raise GameError([fault.finding()]) from None

    def __post_init__(self) -> None:
        for name in ("papers", "only", "formats"):
            if isinstance(getattr(self, name), str):
                raise UsageError(f"{name} takes a list, such as [{getattr(self, name)!r}]")
        for name, kind in _KINDS.items():
            if not isinstance(getattr(self, name), kind):
                raise UsageError(f"{name} cannot be {getattr(self, name)!r}")
        choices = [("stock", self.stock, STOCKS), ("sides", self.sides, SIDES)]
        for name, value, allowed in (*choices, *(("format", each, FORMATS) for each in self.formats)):
            if value not in allowed:
                raise UsageError(f"--{name} cannot be '{value}'; {suggest(value, allowed)}")
        if self.copies is not None and not 1 <= self.copies <= limits.PIECES:
            raise UsageError(f"--copies must be from 1 to {limits.PIECES:,}")
        if 2 * margin_of(self) + 10 > min(page_of(self)):
            raise UsageError(f"a margin of {self.margin} leaves no room on the page '{self.page}'")


def page_of(settings: Settings) -> tuple[float, float]:
    page = settings.page.strip().lower()
    if page in PAGES:
        return PAGES[page]
    if match := re.fullmatch(r"([\d.,]+\s*(?:mm|cm|in|pt)?)\s*[x×]\s*([\d.,]+\s*([a-z]*))", page):
        width, height = parse_length(match[1], match[3] or "mm"), parse_length(match[2])
        if width and height and max(width, height) <= _LARGEST_PAGE:
            return width, height
    raise UsageError(f"'{settings.page}' is not a page size; write a4, letter, a3, or one like 8.5x14in")


def reading_page(settings: Settings) -> tuple[float, float]:
    """What is read, not cut, keeps to an upright page that text suits."""
    width, height = sorted(page_of(settings))
    return (width, height) if 190 <= width <= 300 and height <= 440 else PAGES["a4"]


def margin_of(settings: Settings) -> float:
    margin = parse_length(str(settings.margin))
    if margin is None or margin < 0:
        raise UsageError(f"'{settings.margin}' is not a margin; write one like 5mm or 0.25in")
    return margin


def is_partial(settings: Settings) -> bool:
    return bool(settings.only) or any(
        each is not None for each in (settings.player, settings.copies, settings.since)
    )
