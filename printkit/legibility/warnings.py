"""Describes what makes a face hard to read, and merges the warnings of many faces into single findings."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Finding, Origin, finding
from printkit.geometry import Box
from printkit.graphics.display_list import Colour
from printkit.svg.document import LocatedFinding, SetText

_NO_INK = Colour(1, 1, 1)


class Background(NamedTuple):
    """A background is what a face is printed on."""

    paper: str
    tint: Colour = _NO_INK  # Where ink stands for a paper's colour, this tint is printed under everything.

    @property
    def name(self) -> str:
        return f"{self.paper} paper" + (f" tinted {self.tint.hex}" if self.tint != _NO_INK else "")


class LegibilityWarning(NamedTuple):
    code: Code
    subject: str
    complaint: str
    hint: str
    origin: Origin
    box: Box
    severity_rank: float  # Of several warnings with one cause, the highest ranked is reported.
    partner: Origin | None = None  # In a collision, this is the origin of the other text.
    background: Background | None = (
        None  # If a background is given, the warning holds only on that background.
    )

    @property
    def cause(self) -> Hashable:
        return self.code, frozenset((self.origin, self.partner))

    def finding(self, label: str, more: str = "") -> Finding:
        message = f"{self.subject} of {label} {self.complaint}{more}"
        return finding("warning", self.code, message, self.hint, self.origin)

    def located_finding(self, label: str) -> LocatedFinding:
        return LocatedFinding(self.finding(label), self.box)


def quoted(text: SetText) -> str:
    words = " ".join(text.printed.text.split())
    if not words:
        return "an icon"
    return f"'{words[:27].rstrip()}...'" if len(words) > 30 else f"'{words}'"


def summarise_warnings(found: Iterable[tuple[str, LegibilityWarning]]) -> Iterator[Finding]:
    """Yield one finding for each line to edit. Each warning is given with the label of its piece."""
    by_cause: dict[Hashable, list[tuple[str, LegibilityWarning]]] = {}
    for label, warning in found:
        by_cause.setdefault(warning.cause, []).append((label, warning))
    for group in by_cause.values():
        label, worst = max(group, key=lambda labelled: round(labelled[1].severity_rank, 3))
        others = len({piece_label for piece_label, _ in group}) - 1
        papers = dict.fromkeys(warning.background.paper for _, warning in group if warning.background)
        papers.pop(worst.background.paper if worst.background else "", None)
        more = [f"on {', '.join(papers)} paper"] if papers else []
        more += [f"on {others:,} other piece{'s' * (others > 1)}"] if others else []
        yield worst.finding(label, f" (and {', and '.join(more)})" if more else "")
