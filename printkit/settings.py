"""What someone asks of a build, as they typed it, and how that is read into a `PrintSpec`."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import UnionType
from typing import Any, get_args

from printkit import limits
from printkit.files.manifest_reader import reading_fields, require_manifest
from printkit.findings import Fault, GameError, UsageError, suggest
from printkit.geometry import parse_length, parse_size
from printkit.print_spec import (
    DEFAULT_DPI,
    PAGES,
    FileFormat,
    Ink,
    Margins,
    MarkStyle,
    PrintSpec,
    Sides,
    Stock,
)

# A reprint takes these from the manifest of the build that it follows.
_REMEMBERED = (
    "players papers stock page margin sides backs options booklet bleed gap marks back_offset scale ink"
)
# A manifest names these only if they are not the defaults.
_REMEMBERED_IF_GIVEN = ("registration", "dpi", "card_stock", "errata")
_LEAST_DPI, _MOST_DPI = 10, 2400
# The largest page that PDF viewers open.
_LARGEST_PAGE = 5080
_LEAST_ROOM_FOR_REGISTRATION = 80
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
    "registration": bool,
    "dpi": int,
    "card_stock": bool,
    "preset": str | None,
    "errata": bool,
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `printkit build`, under the same names. A wrong one raises UsageError."""

    players: int | None = None
    papers: Sequence[str] | Mapping[str, str] = ()
    stock: str = "coloured"
    page: str = "a4"
    margin: float | str | Sequence[float | str] = 6.35  # one length, or top, right, bottom and left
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
    registration: bool = False
    dpi: int = DEFAULT_DPI
    preset: str | None = None  # the game's choices, wherever none is made here
    card_stock: bool = False
    errata: bool = True

    @classmethod
    def from_manifest(cls, manifest: str | Path) -> "Settings":
        """The settings of an earlier build, with `since` set to print only what has changed."""
        try:
            stored, origin = require_manifest(manifest)
            with reading_fields(origin):
                given = stored["settings"]
                names = [*_REMEMBERED.split(), *(name for name in _REMEMBERED_IF_GIVEN if name in given)]
                return cls(**{name: given[name] for name in names}, since=manifest)
        except Fault as fault:
            raise GameError([fault.finding()]) from None

    def __post_init__(self) -> None:
        parse_settings(self)


def parse_settings(settings: Settings) -> PrintSpec:
    for name in ("papers", "only", "formats"):
        if isinstance(getattr(settings, name), str):
            raise UsageError(f"{name} takes a list, such as [{getattr(settings, name)!r}]")
    for name, kind in _KINDS.items():
        if not isinstance(getattr(settings, name), kind):
            raise UsageError(f"{name} cannot be {getattr(settings, name)!r}")
    if settings.copies is not None and not 1 <= settings.copies <= limits.PIECES:
        raise UsageError(f"--copies must be from 1 to {limits.PIECES:,}")
    if not _LEAST_DPI <= settings.dpi <= _MOST_DPI:
        raise UsageError(f"--dpi must be from {_LEAST_DPI} to {_MOST_DPI:,}")
    bleed = _parse_millimetres(settings.bleed, "bleed", _WIDEST_GAP / 2)
    spec = PrintSpec(
        players=settings.players,
        papers=dict(settings.papers)
        if isinstance(settings.papers, Mapping)
        else tuple(settings.papers or ()),
        options=dict(settings.options),
        stock=_parse_choice(settings.stock, "stock", Stock),
        ink=_parse_choice(settings.ink, "ink", Ink),
        backs=settings.backs,
        preset=settings.preset,
        page_size=_parse_page(settings.page),
        margin=_parse_margin(settings.margin),
        bleed=bleed,
        gap=2 * bleed if settings.gap is None else _parse_millimetres(settings.gap, "gap", _WIDEST_GAP),
        sides=_parse_choice(settings.sides, "sides", Sides),
        marks=None if settings.marks is None else _parse_choice(settings.marks, "marks", MarkStyle),
        back_offset=_parse_back_offset(settings.back_offset),
        scale=_parse_scale(settings.scale),
        booklet=settings.booklet,
        single_file=settings.single_file,
        registration=settings.registration,
        dpi=settings.dpi,
        card_stock=settings.card_stock,
        errata=settings.errata,
        only=tuple(settings.only or ()),
        player=None if settings.player is None else str(settings.player),
        copies=settings.copies,
        since=settings.since,
        formats=tuple(_parse_choice(name, "format", FileFormat) for name in settings.formats),
        page_name=settings.page,
        is_gap_given=settings.gap is not None,
    )
    _check_page(spec, settings)
    return spec


def _check_page(spec: PrintSpec, settings: Settings) -> None:
    (width, height), (top, right, bottom, left) = spec.page_size, spec.margin
    room = min(width - left - right, height - top - bottom)
    if room < 10:
        raise UsageError(f"a margin of {settings.margin} leaves no room on the page '{settings.page}'")
    if spec.registration and room < _LEAST_ROOM_FOR_REGISTRATION:
        hint = "use a larger --page or a smaller --margin"
        raise UsageError(f"registration marks leave no room on the page '{settings.page}'", hint)
    sharpest = int(25.4 * math.sqrt(limits.IMAGE_PIXELS / (width * height)))
    # At the default resolution a huge page is reduced to the limit, so that it still gets its picture.
    if "png" in spec.formats and spec.dpi > max(sharpest, DEFAULT_DPI):
        message = f"a page would have more than {limits.IMAGE_PIXELS:,} pixels at {spec.dpi} dpi"
        raise UsageError(message, f"use --dpi {sharpest} or less")


def _parse_choice(given: str, option: str, literal: object) -> Any:
    if given not in get_args(literal):
        raise UsageError(f"--{option} cannot be '{given}'", suggest(given, get_args(literal)))
    return given


def _parse_page(given: str) -> tuple[float, float]:
    page = given.strip().lower()
    name, _, turned = re.sub(r"[ _]+", "-", page).partition("-")
    if name in PAGES and turned in ("", "portrait", "landscape"):
        return PAGES[name][::-1] if turned == "landscape" else PAGES[name]
    if (size := parse_size(page)) and max(size) <= _LARGEST_PAGE:
        return size
    raise UsageError(f"'{given}' is not a page size", "write a4, letter, universal, a3, or one like 8.5x14in")


def _parse_millimetres(given: object, what: str, most: float) -> float:
    length = parse_length(str(given))
    if length is None or not 0 <= length <= most:
        raise UsageError(
            f"'{given}' is not a {what}", f"write one like 5mm or 0.25in, of at most {most:g} mm"
        )
    return length


def _parse_margin(given: object) -> Margins:
    parts = [str(given)] if parse_length(str(given)) is not None else _split_figures(given)
    if len(parts) not in (1, 4):
        hint = "write one length, or four for the top, right, bottom and left, such as 5mm,5mm,15mm,5mm"
        raise UsageError(f"'{given}' is not a margin", hint)
    lengths = [_parse_millimetres(part, "margin", _LARGEST_PAGE) for part in parts]
    return Margins(*lengths) if len(lengths) == 4 else Margins.all_round(*lengths)


def _split_figures(given: object) -> list[str]:
    """Figures with decimal commas are split at a semicolon or a space."""
    if not isinstance(given, str):
        return [str(part) for part in given] if isinstance(given, Sequence) else [str(given)]
    text = re.sub(r"\s+(?=[a-z%])", "", given.strip().replace("−", "-"))
    return re.split(r"\s*;\s*|\s+,\s*|,?\s+" if re.search(r"[;\s]", text) else ",", text)


def _parse_back_offset(given: object) -> tuple[float, float]:
    match [parse_length(part) for part in _split_figures(given)]:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= _MOST_DRIFT:
            return x, y
    hint = f"write mm to the right and down, such as 1.5,-0.5, each at most {_MOST_DRIFT}"
    raise UsageError(f"'{given}' is not a back offset", hint)


def _parse_scale(given: object) -> tuple[float, float]:
    figures = (part.removesuffix("%") for part in _split_figures(given))
    percents = [0 if re.search("[a-zA-Z]", figure) else parse_length(figure) or 0 for figure in figures]
    if len(percents) in (1, 2) and all(abs(percent - 100) <= _MOST_SCALING for percent in percents):
        return percents[0] / 100, percents[-1] / 100
    hint = f"write a percentage within {_MOST_SCALING} of 100, such as 100.5, or two for across and down"
    raise UsageError(f"'{given}' is not a printer's scale correction", hint)
