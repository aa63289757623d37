"""What makes a face hard to read, and how many such faces become one finding."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from printkit.codes import Code
from printkit.findings import Finding, Origin, finding
from printkit.geometry import Box
from printkit.graphics.display_list import Colour
from printkit.svg.document import LocatedFinding, SetText

_NO_INK = Colour(1, 1, 1)


class Background(NamedTuple):
    """What a face is printed on."""

    paper: str
    wash: Colour = _NO_INK  # printed under everything, where ink stands for a paper's colour

    @property
    def name(self) -> str:
        return f"{self.paper} paper" + (f" tinted {self.wash.hex}" if self.wash != _NO_INK else "")


class LegibilityWarning(NamedTuple):
    code: Code
    subject: str
    complaint: str
    hint: str
    origin: Origin
    box: Box
    badness: float  # of several with one cause, the worst is reported
    partner: Origin | None = None  # the other text of a collision
    ground: Background | None = None  # if it shows on this one only

    @property
    def cause(self) -> Hashable:
        return self.code, frozenset((self.origin, self.partner))

    def finding(self, label: str, more: str = "") -> Finding:
        message = f"{self.subject} of {label} {self.complaint}{more}"
        return finding("warning", self.code, message, self.hint, self.origin)

    def problem(self, label: str) -> LocatedFinding:
        return LocatedFinding(self.finding(label), self.box)


def quoted(text: SetText) -> str:
    words = " ".join(text.printed.text.split())
    return f"'{words[:27].rstrip()}...'" if len(words) > 30 else f"'{words}'" if words else "an icon"


def summarise_warnings(found: Iterable[tuple[str, LegibilityWarning]]) -> Iterator[Finding]:
    """One finding for each line to edit. Each slip comes with the label of its piece."""
    by_cause: dict[Hashable, list[tuple[str, LegibilityWarning]]] = {}
    for label, slip in found:
        by_cause.setdefault(slip.cause, []).append((label, slip))
    for group in by_cause.values():
        label, worst = max(group, key=lambda each: round(each[1].badness, 3))
        others = len({each for each, _ in group}) - 1
        papers = dict.fromkeys(slip.ground.paper for _, slip in group if slip.ground)
        papers.pop(worst.ground.paper if worst.ground else "", None)
        more = [f"on {', '.join(papers)} paper"] if papers else []
        more += [f"on {others:,} other piece{'s' * (others > 1)}"] if others else []
        yield worst.finding(label, f" (and {', and '.join(more)})" if more else "")
