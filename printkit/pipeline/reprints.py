"""Lets a reprint go ahead although a piece that it does not print has an error."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printkit.findings import Finding, Origin, origin_of_finding
from printkit.pieces.model import Piece


def sparing_the_unprinted(
    findings: Iterable[Finding],
    pieces: Sequence[Piece],
    printed: Sequence[Piece],
    elsewhere: Iterable[Finding],
) -> Iterator[Finding]:
    """Yield the findings, with each error as a warning if it concerns only what is not printed.

    `elsewhere` has the findings of any document that is not printed.
    """
    chosen = set(printed)
    spared = {*elsewhere, *_concerns([piece for piece in pieces if piece not in chosen])}
    needed = set(_concerns(printed))
    for found in findings:
        origin = origin_of_finding(found)
        causes = {found, origin and origin.whole_line}
        if found.severity == "error" and causes & spared and not causes & needed:
            hint = f"{found.hint} (this reprint does not need it, but a whole copy does)"
            yield replace(found, severity="warning", hint=hint)
        else:
            yield found


def _concerns(pieces: Iterable[Piece]) -> Iterator[Finding | Origin]:
    """Yield the findings of some pieces, and the lines of their rows and of the values that they read."""
    for piece in pieces:
        yield from piece.findings
        if (row := piece.planned.row) is not None:
            yield from (origin.whole_line for origin in row.origins.values())
        for face in piece.faces:
            yield from face.shared_findings
            yield from (origin.whole_line for origin in face.reads.values())
