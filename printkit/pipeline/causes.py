"""Merges the findings that one cause gives in many places, as a drawing program's habits do."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from printkit.codes import Code
from printkit.findings import Finding


def one_for_each_cause(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    by_cause: dict[Hashable, list[Finding]] = {}
    for found in findings:
        by_cause.setdefault(_cause(found), []).append(found)
    return tuple(
        replace(first, message=f"{first.message} (and in {_places(len(others))})") if others else first
        for first, *others in by_cause.values()
    )


def _cause(found: Finding) -> Hashable:
    if found.code == Code.UNKNOWN_FONT.value:  # One font file mends every template.
        return found.message.partition("', so ")[0]
    if found.code in (Code.SVG_UNSUPPORTED.value, Code.RASTERISED.value):
        return found.message, found.file
    return found


def _places(count: int) -> str:
    return f"{count:,} other place{'s' * (count > 1)}"
