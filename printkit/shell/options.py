"""Reads typed options into Settings, for both the command line and the studio."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printkit.findings import UsageError
from printkit.settings import Settings

_CHOICES = {"stock", "sides", "marks", "ink"}


def split_values(given: Sequence[str] | None, option: str) -> list[str]:
    """Split the values of an option that may be repeated, or hold commas."""
    parts = [part.strip() for value in given or () for part in value.split(",") if part.strip()]
    if given and not parts:
        raise UsageError(f"{option} names nothing")
    return parts


def _parse_pairs(given: Sequence[str] | None, option: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for pair in split_values(given, option):
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals and value):
            raise UsageError(f"{option} needs NAME=VALUE, not '{pair}'")
        if found.setdefault(name, value) != value:
            raise UsageError(f"{option} gives '{name}' twice")
    return found


def _parse_papers(given: Sequence[str] | None) -> list[str] | dict[str, str]:
    return (
        _parse_pairs(given, "--papers")
        if any("=" in value for value in given or ())
        else split_values(given, "--papers")
    )


def override(base: Settings, **typed: Any) -> Settings:
    """Lay the typed options over `base`. An option that is None, empty or off counts as not typed."""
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
        given["options"] = {**base.options, **_parse_pairs(given["options"], "--option")}
    if "only" in given:
        given["only"] = split_values(given["only"], "--only")
    if "formats" in given:
        given["formats"] = [name.lower() for name in split_values(given["formats"], "--format")]
    return replace(base, **given)
