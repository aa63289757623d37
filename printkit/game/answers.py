"""Answers the questions that `dependencies` records, to tell whether a kept result still holds for a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

from printkit.dependencies import LOOKED_UP_LATER, Kept, Question, Trace, tracing
from printkit.files.nodes import Broken
from printkit.files.reading import content_digest
from printkit.findings import Fault, current_folder
from printkit.game.model import Edition
from printkit.tables.doubts import Doubted
from printkit.tables.records import Cells, Lazy, Record
from printkit.tables.values import LocatedList, Spelled
from printkit.wording.text import Text

T = TypeVar("T")


class Answers:
    """These are the answers of one game during one build. Each is worked out once."""

    def __init__(
        self, game: Edition, records: Iterable[Cells] = (), more: Mapping[str, Callable[..., object]] = {}
    ) -> None:
        """`records` are read beside the game's own, and `more` answers further kinds of question."""
        self._game, self._records = game, records
        self._known: dict[Question, object] = {}
        self._by_kind: dict[str, Callable[..., object]] = {
            "cell": self._cell,
            "has": lambda path, name: [holder.key(name) for holder in self._holders.get(path, ())],
            "keys": lambda path: [holder.names() for holder in self._holders.get(path, ())],
            "removed": lambda: game.store.removed,
            "amendments": lambda: (
                game.sources.amendments
                and (game.sources.amendments, [(mod.folder, mod.ancestors) for mod in game.stack.mods])
            ),
            "whole game": lambda: game.fingerprint,
            "translation": lambda *key: described(game.store.language.translate(*_source_of(*key))),
            "icon": lambda name: described(game.icons.own_source(name)),
            "icons": lambda: game.icons.names,
            "file": game.folders.place_of,
            "content": content_digest,
            "lines": content_digest,
            "listing": game.folders.names_in,
            "is a folder": game.folders.has_folder,
            "current folder": current_folder,
            **more,
        }

    def hold(self, kept: Kept[Any]) -> bool:
        """Tell whether a kept result is still right.

        The questions are put in their first order, and only up to the first changed answer. So none is put
        that the work itself would not put now, and what answering them loads is what the work would load.
        """
        known = self._known
        with tracing():
            for question, answer in kept.answers.items():
                if (known[question] if question in known else self._answer(question)) != answer:
                    return False
        return True

    def sealed(self, value: T, trace: Trace) -> Kept[T]:
        """Return a result with the answer to every question that was asked for it."""
        answers, known = trace.answers, self._known
        with tracing():
            for question, answer in answers.items():
                if answer is LOOKED_UP_LATER:
                    answers[question] = known[question] if question in known else self._answer(question)
        return Kept(value, answers, tuple(trace.remarks))

    def _answer(self, question: Question) -> object:
        try:
            answer = self._by_kind[question[0]](*question[1:])
        except Fault as fault:
            answer = described(fault)
        self._known[question] = answer
        return answer

    @cached_property
    def _holders(self) -> dict[str, list[Cells]]:
        """Map each path to its records. An id with a dot in it can give two records one path."""
        holders: dict[str, list[Cells]] = {}
        for holder in _holders_in([*self._game.store.names.values(), self._game.definition, *self._records]):
            holders.setdefault(holder.path, []).append(holder)
        return holders

    def _cell(self, path: str, name: str) -> object:
        return [
            (key, described(holder.cells[key]), holder.origins[key])
            if (key := holder.key(name)) is not None
            else _described_gap(holder)
            for holder in self._holders.get(path, ())
        ]


def _source_of(context: str, source: Text, *_place: object) -> tuple[str, Text]:
    return context, source


def _holders_in(values: Iterable[object]) -> Iterator[Cells]:
    for value in values:
        if isinstance(value, Cells):
            yield value
            yield from _holders_in(value.cells.values())
        elif isinstance(value, list):
            yield from _holders_in(value)


def _described_gap(holder: Cells) -> object:
    """Describe what a finding about a missing field would say of its record."""
    if isinstance(holder, Record):
        return holder.origin, holder.keyed_by, described(holder.lost_entry)
    return holder.origin


def described(value: object) -> object:
    """Return plain data that is equal for two values only if they print alike and stand in one place."""
    if isinstance(value, Text):
        return type(value).__name__, str(value), value.origin, value.path
    if isinstance(value, Spelled):
        return type(value).__name__, repr(value), described(value.text)
    if isinstance(value, Cells):  # What it holds is asked for cell by cell.
        return type(value).__name__, value.path, value.origin
    if isinstance(value, LocatedList):
        return [described(item) for item in value], value.origin, value.origins
    if isinstance(value, Doubted):
        return "doubted", described(value.value), value.warning
    if isinstance(value, Lazy):
        return "derived", described(value.expression)
    if isinstance(value, Broken):
        return described(value.fault)
    if isinstance(value, Fault):
        return value.code.value, value.message, value.hint, value.origin
    return type(value).__name__, repr(value)
