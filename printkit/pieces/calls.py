"""Offers templates the functions that look at the whole game, such as `copies`."""

from collections.abc import Callable, Iterable, Mapping

from printkit.dependencies import note, tracing
from printkit.tables.records import Store

Functions = Mapping[str, Callable[..., object]]


class Calls:
    """A face depends on the result of a call, and not on all that the result is worked out from."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._functions: dict[str, Callable[..., object]] = {}

    def noted(self, functions: Functions) -> Functions:
        """Return the functions in a form that notes each call. Their arguments are names, or None."""
        self._functions |= functions
        return {name: self._noted(name) for name in functions}

    def _noted(self, function: str) -> Callable[..., object]:
        def call(*arguments: object, **named: object) -> object:
            given = tuple(map(_as_name, arguments))
            pairs = tuple((name, _as_name(value)) for name, value in named.items())
            note(("call", function, given, pairs))
            with tracing():
                return self._functions[function](*given, **dict(pairs))

        return call

    def answer(self, function: str, given: Iterable[str], named: Iterable[tuple[str, str]]) -> object:
        with self._store.tracing(apart=True) as reads:
            try:
                return self._functions[function](*given, **dict(named)), reads
            except (LookupError, TypeError):  # The template reports a wrong call when it runs.
                return None


def _as_name(value: object) -> str | None:
    return None if value is None else str(value)
