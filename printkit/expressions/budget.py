"""Limits how much work a template or an expression may do.

Work is counted in steps, so a game is refused on every machine or on none. The clock only catches what the
count underrates.
"""

from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from itertools import chain
from time import thread_time
from types import GeneratorType, MethodType
from typing import Any

from printkit import limits
from printkit.codes import Code
from printkit.findings import Fault
from printkit.tables.records import Cells

LETTERS_PER_STEP = 16
_STEPS_PER_CHECK = 20_000  # Reading the clock at every step would be slow.
_CONTAINERS: tuple[type[Collection[Any]], ...] = (
    list,
    tuple,
    set,
    type({}.items()),
    type({}.keys()),
    type({}.values()),
)
_FLAT = (Cells, range)
_FEW = 8
_HINT = "look for a loop or a macro that runs too often, or a text or list that keeps growing"


def too_large(what: str = "the result") -> Fault:
    return Fault(Code.LIMIT, f"{what} is too large", "use smaller numbers")


class Budget:
    def __init__(self) -> None:
        self.spent = 0  # The steps of the whole game are counted together.
        self._step_limit = limits.STEPS  # The present task must end by this step.
        self._next_check = 0
        self._deadline = float("inf")
        self._refused: dict[Hashable, Fault] = {}

    @contextmanager
    def task(self, key: Hashable) -> Iterator[None]:
        """Meter one run of a template or an expression.

        A task that ran out of budget is refused at once for later rows.
        """
        if key in self._refused:
            raise self._refused[key]
        outer = self._step_limit, self._deadline
        self._step_limit, self._deadline = self.spent + limits.STEPS, thread_time() + limits.SECONDS
        self._schedule_check()
        try:
            yield
        except Fault as fault:
            if fault.code == Code.LIMIT:
                self._refused[key] = fault
            raise
        finally:
            self._step_limit, self._deadline = outer
            self._schedule_check()

    def _schedule_check(self) -> None:
        self._next_check = min(self.spent + _STEPS_PER_CHECK, self._step_limit, limits.GAME_STEPS)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._next_check:
            self.check_limits()

    def check_limits(self) -> None:
        if self.spent > self._step_limit:
            self.spent = self._step_limit + 1  # The refused work was never done, so it is not counted.
            raise Fault(Code.LIMIT, f"this takes more than {limits.STEPS:,} steps to work out", _HINT)
        if self.spent > limits.GAME_STEPS:
            message = f"the whole game takes more than {limits.GAME_STEPS:,} steps to work out"
            raise Fault(
                Code.LIMIT, message, "split the game, or work repeated figures out once under 'derived:'"
            )
        if thread_time() > self._deadline:
            raise Fault(Code.LIMIT, f"this takes more than {limits.SECONDS} seconds to work out", _HINT)
        self._schedule_check()

    def expect(self, length: int) -> None:
        """Refuse a text of this length before the text is made, if it would be too long."""
        if length > limits.OUTPUT_LENGTH:
            raise Fault(Code.LIMIT, f"this gives more than {limits.OUTPUT_LENGTH:,} characters", _HINT)

    def charge_for_size(self, value: Any) -> Any:
        """Count steps in proportion to a value's size, and return the value.

        A list that holds another list twice is charged for that list twice.
        """
        if isinstance(value, str):
            if len(value) >= LETTERS_PER_STEP:
                self.expect(len(value))
                self.spend(len(value) // LETTERS_PER_STEP)
        elif isinstance(value, int):
            if value.bit_length() > limits.NUMBER_BITS:
                raise too_large("this number")
        elif isinstance(value, float):
            pass
        elif isinstance(value, _CONTAINERS):
            self._charge_for_items(value)
        elif isinstance(value, _FLAT):
            self.spend(len(value))
        elif isinstance(value, dict):
            self.charge_for_size(value.items())
        elif isinstance(value, MethodType):
            self.charge_for_size(value.__self__)
        return value

    def _charge_for_items(self, items: Collection[Any]) -> None:
        self.spend(len(items))
        # A map's thousands of places are pairs of numbers, which are quickly paid for together.
        if len(items) > _FEW and all(issubclass(kind, tuple) for kind in set(map(type, items))):
            self.spend(sum(map(len, items)))
            items = list(chain.from_iterable(items))
            if set(map(type, items)) == {float}:
                return
        for item in items:
            if type(item) is not float:
                self.charge_for_size(item)

    def _metered_items(self, items: Iterator[Any]) -> Iterator[Any]:
        for item in items:
            self.spend(5)
            yield self.charge_for_size(item)

    def metered(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a function so that every call is charged for the size of its arguments and its result."""
        charge_for_size = self.charge_for_size

        def metered(*arguments: Any, **named: Any) -> Any:
            for argument in (*arguments, *named.values()) if named else arguments:
                charge_for_size(argument)
            result = function(*arguments, **named)
            return self._metered_items(result) if type(result) is GeneratorType else charge_for_size(result)

        if passed := getattr(function, "jinja_pass_arg", None):
            metered.jinja_pass_arg = passed  # type: ignore[attr-defined]
        return metered
