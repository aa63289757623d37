"""What someone asks of a build."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import UnionType

from printkit import limits
from printkit.findings import Fault, GameError, UsageError, suggest
from printkit.geometry import parse_length, parse_size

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
MARKS = ("ticks", "lines", "outline", "none")
INKS = ("full", "low")
FORMATS = ("pdf", "svg", "png")
# The largest page that PDF viewers open.
_LARGEST_PAGE = 5080
_WIDEST_GAP, _MOST_DRIFT, _MOST_SCALING = 40, 20, 10
_KINDS: dict[str, type | UnionType] = {
    "players": int | None,
    "copies": int | None,
    "stock": str,
    "page": str,
    "sides": str,
    "marks": str | None,
    "ink": str,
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
    bleed: float | str = 0
    gap: float | str | None = None  # without it, room for the bleed of two neighbours
    marks: str | None = None  # without it, the game's
    back_offset: str | Sequence[float] = (0, 0)
    scale: float | str | Sequence[float] = 100
    ink: str = "full"
    single_file: bool = False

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
        choices = [("stock", self.stock, STOCKS), ("sides", self.sides, SIDES), ("ink", self.ink, INKS)]
        choices += [] if self.marks is None else [("marks", self.marks, MARKS)]
        for name, value, allowed in (*choices, *(("format", each, FORMATS) for each in self.formats)):
            if value not in allowed:
                raise UsageError(f"--{name} cannot be '{value}'; {suggest(value, allowed)}")
        if self.copies is not None and not 1 <= self.copies <= limits.PIECES:
            raise UsageError(f"--copies must be from 1 to {limits.PIECES:,}")
        for read in (bleed_of, gap_of, back_offset_of, scale_of):
            read(self)
        if 2 * margin_of(self) + 10 > min(page_of(self)):
            raise UsageError(f"a margin of {self.margin} leaves no room on the page '{self.page}'")


def page_of(settings: Settings) -> tuple[float, float]:
    page = settings.page.strip().lower()
    name, _, turned = re.sub(r"[ _]+", "-", page).partition("-")
    if name in PAGES and turned in ("", "portrait", "landscape"):
        return PAGES[name][::-1] if turned == "landscape" else PAGES[name]
    if (size := parse_size(page)) and max(size) <= _LARGEST_PAGE:
        return size
    raise UsageError(f"'{settings.page}' is not a page size; write a4, letter, a3, or one like 8.5x14in")


def reading_page(settings: Settings) -> tuple[float, float]:
    """What is read, not cut, keeps to an upright page that text suits."""
    width, height = sorted(page_of(settings))
    return (width, height) if 190 <= width <= 300 and height <= 440 else PAGES["a4"]


def margin_of(settings: Settings) -> float:
    return _length(settings.margin, "margin", _LARGEST_PAGE)


def bleed_of(settings: Settings) -> float:
    return _length(settings.bleed, "bleed", _WIDEST_GAP / 2)


def gap_of(settings: Settings) -> float:
    return 2 * bleed_of(settings) if settings.gap is None else _length(settings.gap, "gap", _WIDEST_GAP)


def _length(given: object, what: str, most: float) -> float:
    length = parse_length(str(given))
    if length is None or not 0 <= length <= most:
        raise UsageError(f"'{given}' is not a {what}; write one like 5mm or 0.25in, of at most {most:g} mm")
    return length


def _parts(given: object) -> list[str]:
    """A pair with decimal commas is split at a semicolon or a space."""
    if not isinstance(given, str):
        return [str(each) for each in given] if isinstance(given, Sequence) else [str(given)]
    text = re.sub(r"\s+(?=[a-z%])", "", given.strip().replace("−", "-"))
    return re.split(r"\s*;\s*|\s+,\s*|,?\s+" if re.search(r"[;\s]", text) else ",", text)


def back_offset_of(settings: Settings) -> tuple[float, float]:
    """To the right and down, as the back is read."""
    match [parse_length(each) for each in _parts(settings.back_offset)]:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= _MOST_DRIFT:
            return x, y
    hint = f"write mm to the right and down, such as 1.5,-0.5, each at most {_MOST_DRIFT}"
    raise UsageError(f"'{settings.back_offset}' is not a back offset; {hint}")


def scale_of(settings: Settings) -> tuple[float, float]:
    """Across and down, where 1 is true size."""
    figures = (each.removesuffix("%") for each in _parts(settings.scale))
    percents = [0 if re.search("[a-zA-Z]", each) else parse_length(each) or 0 for each in figures]
    if len(percents) in (1, 2) and all(abs(each - 100) <= _MOST_SCALING for each in percents):
        return percents[0] / 100, percents[-1] / 100
    hint = f"write a percentage within {_MOST_SCALING} of 100, such as 100.5, or two for across and down"
    raise UsageError(f"'{settings.scale}' is not a printer's scale correction; {hint}")


def is_partial(settings: Settings) -> bool:
    return bool(settings.only) or any(
        each is not None for each in (settings.player, settings.copies, settings.since)
    )
