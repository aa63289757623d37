"""Decides whether a face or a document is drawn or recalled, so that both ways give the same build."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from printkit import cache, limits
from printkit.codes import Code
from printkit.dependencies import Kept, Trace, current_trace, tracing
from printkit.expressions.budget import Budget
from printkit.findings import Finding
from printkit.game.answers import Answers
from printkit.game.plan import PlannedPiece
from printkit.graphics.keeping import REDUCERS
from printkit.pieces.known_faces import DrawnFace, KnownFaces
from printkit.pieces.model import Face
from printkit.svg.tally import GameTally
from printkit.wording.text import Text

T = TypeVar("T")


def findings_among(remarks: Iterable[Hashable]) -> list[Finding]:
    return [found for found in remarks if isinstance(found, Finding)]


class Memory:
    def __init__(self, answers: Answers, setting: object, budget: Budget, tally: GameTally) -> None:
        """Every drawing depends on `setting`, so that is a part of every key."""
        self._answers, self._setting, self._budget, self._tally = answers, setting, budget, tally
        self._faces: dict[tuple[str, str], KnownFaces] = {}
        self.whole_trace = Trace()  # This gathers the remarks of all that is drawn or recalled.
        # Past a limit, or in a loop of pieces, a face depends on what was drawn before. Nothing is then kept.
        self.depends_on_order = False

    @property
    def trace(self) -> Trace:
        return current_trace() or self.whole_trace

    def pass_on(self, remarks: Iterable[Hashable]) -> None:
        self.trace.remarks.update(dict.fromkeys(remarks))

    def face(self, template: Text, planned: PlannedPiece, draw: Callable[[Trace], Face]) -> Face:
        component = planned.component
        if (faces := self._faces.get((component.name, template))) is None:
            about = component.name, component.each, component.paper, component.size, component.safe
            faces = KnownFaces(("faces", self._setting, about, str(template)), self._answers)
            self._faces[component.name, template] = faces
        if (kept := faces.of_this_build(planned)) is None:
            kept = None if self.depends_on_order else faces.of_earlier_build(planned, template)
            if kept is None or not self._charge_for(kept.value):
                kept = self._drawn_face(template, draw)
            faces.add(planned, kept)
        self.pass_on(kept.remarks)
        return kept.value.face

    def _charge_for(self, drawn: DrawnFace) -> bool:
        """Count a kept face towards the whole game's limits, unless it would pass one."""
        steps, elements = self._budget.spent + drawn.steps, self._tally.elements + drawn.elements
        if steps > limits.GAME_STEPS or elements > limits.GAME_ELEMENTS:
            return False
        self._budget.spent, self._tally.elements = steps, elements
        return True

    def _drawn_face(self, template: Text, draw: Callable[[Trace], Face]) -> Kept[DrawnFace]:
        steps, elements = self._budget.spent, self._tally.elements
        with tracing() as trace:
            face = draw(trace)
        self._look_for_limits([*face.findings, *face.shared_findings])
        steps, elements = self._budget.spent - steps, self._tally.elements - elements
        return self._answers.sealed(DrawnFace(face, template.origin, steps, elements), trace)

    def keep_faces(self) -> None:
        """Put the faces into the cache, in place of those of the last build."""
        for faces in () if self.depends_on_order else self._faces.values():
            faces.keep()

    def document(
        self, key: object, draw: Callable[[], T], findings_of: Callable[[T], Iterable[Finding]]
    ) -> tuple[T, list[Finding]]:
        """Return a document, and the findings about the files and pieces that it shows.

        `key` has whatever the document depends on that it does not ask for through a question.
        """
        key = key, self._setting
        kept: Kept[T] | None = None if self.depends_on_order else cache.fetch(key)
        if kept is None or not self._answers.hold(kept):
            with tracing() as trace:
                value = draw()
            self._look_for_limits([*findings_of(value), *findings_among(trace.remarks)])
            kept = self._answers.sealed(value, trace)
            if not self.depends_on_order:
                cache.keep(key, kept, REDUCERS)
        self.pass_on(kept.remarks)
        return kept.value, findings_among(kept.remarks)

    def _look_for_limits(self, findings: Iterable[Finding]) -> None:
        self.depends_on_order |= any(found.code == Code.LIMIT.value for found in findings)
