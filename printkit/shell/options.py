"""Options as they are typed, read into Settings. The command line and the studio both read them here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printkit.findings import UsageError
from printkit.settings import Settings

_CHOICES = {"stock", "sides", "marks", "ink"}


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


def _parse_papers(given: Sequence[str] | None) -> list[str] | dict[str, str]:
    return pairs(given, "--papers") if any("=" in each for each in given or ()) else listed(given, "--papers")


def override(base: Settings, **typed: Any) -> Settings:
    """Lay the options that were typed over `base`. One that is None, empty or off was not typed."""
    given = {
        name: value
        for name, value in typed.items()
        if value is not None and value is not False and value != []
    }
    for name in _CHOICES & given.keys():
        given[name] = given[name].lower()
    if "papers" in given:
        # The number of players then follows from the papers, unless it is typed too.
        given = {"players": None} | given | {"papers": _parse_papers(given["papers"])}
    if "options" in given:
        given["options"] = {**base.options, **pairs(given["options"], "--option")}
    if "only" in given:
        given["only"] = listed(given["only"], "--only")
    if "formats" in given:
        given["formats"] = [name.lower() for name in listed(given["formats"], "--format")]
    return replace(base, **given)
