"""Merges the findings that one cause gives in many places, as a drawing program's habits do."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from printkit.codes import Code
from printkit.findings import Finding, origin_of_finding
from printkit.svg.text.review import is_translation, letters_too_many


def one_for_each_cause(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    by_cause: dict[Hashable, list[Finding]] = {}
    for found in findings:
        by_cause.setdefault(_cause(found), []).append(found)
    return tuple(
        replace(first, message=f"{first.message} (and in {_places(len(others))})") if others else first
        for first, *others in (sorted(group, key=_urgency) for group in by_cause.values())
    )


def _cause(found: Finding) -> Hashable:
    if found.code == Code.UNKNOWN_FONT.value:  # One font file mends every template.
        return found.message.partition("', so ")[0]
    if found.code in (Code.SVG_UNSUPPORTED.value, Code.RASTERISED.value):
        return found.message, found.file
    if found.code == Code.OVERFLOW.value and is_translation(origin_of_finding(found)):
        return found.code, found.file, found.line
    return found


def _urgency(found: Finding) -> tuple[bool, int]:
    """Put an error before a warning, and then the place where a translation has least room."""
    return found.severity != "error", -letters_too_many(found)


def _places(count: int) -> str:
    return f"{count:,} other place{'s' * (count > 1)}"
