"""Records what a piece of work depends on, so that its result can be used again while all of that holds.

Whatever gives out a part of the game calls `note` with the question that it answers, such as "what is in
this cell?" or "where is this file?". `game/answers.py` can put each question again, to a later game.
"""

from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
# A question is its kind, followed by its plain arguments.
Question = tuple[Any, ...]
# This stands for the answer to a question about the loaded game, which cannot change and so can wait.
LOOKED_UP_LATER = ...


class Trace:
    """A trace holds the questions that some work asked, and the remarks that it made, both in order.

    A remark is something that the work hands out beside its result, such as a finding about a shared file.
    """

    __slots__ = ("answers", "remarks")

    def __init__(self) -> None:
        self.answers: dict[Question, object] = {}
        self.remarks: dict[Hashable, None] = {}


class Kept(NamedTuple, Generic[T]):
    """A kept result is valid for as long as each of its questions gets the same answer."""

    value: T
    answers: Mapping[Question, object]
    remarks: tuple[Hashable, ...]


_current: ContextVar[Trace | None] = ContextVar("trace", default=None)
current_trace = _current.get


def note(question: Question, answer: object = LOOKED_UP_LATER) -> None:
    """Record a question. One about the disk comes with its answer, since a file may be saved meanwhile."""
    if (trace := _current.get()) is not None:
        trace.answers[question] = answer


def remark(*remarks: Hashable) -> None:
    if remarks and (trace := _current.get()) is not None:
        trace.remarks.update(dict.fromkeys(remarks))


def tracing(trace: Trace | None = None) -> "_Tracing":
    """Record a `with` block's questions and remarks. They do not count for an enclosing block."""
    return _Tracing(trace or Trace())


class _Tracing:
    """This is a class because a generator would take several times as long, for every element of a card."""

    __slots__ = ("_token", "_trace")

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def __enter__(self) -> Trace:
        self._token = _current.set(self._trace)
        return self._trace

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)


def replay(trace: Trace) -> None:
    """Count an earlier trace as a part of the present one."""
    if (trace.answers or trace.remarks) and (outer := _current.get()) is not None:
        outer.answers.update(trace.answers)
        if trace.remarks:
            outer.remarks.update(trace.remarks)


class Memo(Generic[T]):
    """A memo works each value out once, and makes every user of the value depend on what went into it."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[T, Trace]] = {}

    def get(self, key: Hashable, work_out: Callable[..., T], *arguments: Any) -> T:
        if (known := self._known.get(key)) is None:
            trace = Trace()
            try:
                with tracing(trace):
                    known = self._known[key] = work_out(*arguments), trace
            except Exception:
                replay(trace)
                raise
        replay(known[1])
        return known[0]
