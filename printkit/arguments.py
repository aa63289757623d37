"""Options as they are typed, read into Settings. The command line and the studio both read them here."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.findings import UsageError
from printkit.settings import Settings


def listed(given: Sequence[str] | None, option: str) -> list[str]:
    """An option that may be repeated, or hold commas."""
    parts = [part.strip() for each in given or () for part in each.split(",") if part.strip()]
    if given and not parts:
        raise UsageError(f"{option} names nothing")
    return parts


def pairs(given: Sequence[str] | None, option: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in listed(given, option):
        name, equals, value = (part.strip() for part in each.partition("="))
        if not (name and equals and value):
            raise UsageError(f"{option} needs NAME=VALUE, not '{each}'")
        if found.setdefault(name, value) != value:
            raise UsageError(f"{option} gives '{name}' twice")
    return found


def papers(given: Sequence[str] | None) -> list[str] | dict[str, str]:
    return pairs(given, "--papers") if any("=" in each for each in given or ()) else listed(given, "--papers")


def chosen(
    base: Settings,
    players: int | None,
    paper_list: list[str] | None,
    options: list[str] | None,
    stock: str | None = None,
    page: str | None = None,
    margin: str | None = None,
    sides: str | None = None,
    backs: bool = False,
) -> Settings:
    """The options that were given, over `base`."""
    if paper_list:
        base = replace(base, papers=papers(paper_list), players=None)
    return replace(
        base,
        players=base.players if players is None else players,
        options={**base.options, **pairs(options, "--option")},
        stock=base.stock if stock is None else stock.lower(),
        page=base.page if page is None else page,
        margin=base.margin if margin is None else margin,
        sides=base.sides if sides is None else sides.lower(),
        backs=backs or base.backs,
    )


def finished(
    base: Settings,
    bleed: str | None,
    gap: str | None,
    marks: str | None,
    ink: str | None,
    back_offset: str | None = None,
    scale: str | None = None,
) -> Settings:
    """The same, for the options that bear on cutting and on the printer."""
    return replace(
        base,
        bleed=base.bleed if bleed is None else bleed,
        gap=base.gap if gap is None else gap,
        marks=base.marks if marks is None else marks.lower(),
        ink=base.ink if ink is None else ink.lower(),
        back_offset=base.back_offset if back_offset is None else back_offset,
        scale=base.scale if scale is None else scale,
    )
