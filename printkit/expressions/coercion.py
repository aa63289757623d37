"""Guards Jinja's filters, so that none prints `None`, hides a faulty placeholder or makes 0 of a word."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from jinja2 import Environment, nodes, pass_environment, pass_eval_context
from jinja2.filters import make_attrgetter, sync_do_join

from printkit.codes import Code
from printkit.expressions.functions import total
from printkit.files.numbers import parse_number
from printkit.findings import Fault
from printkit.wording.text import Text

_TEXT_FILTERS = "capitalize format lower replace string title trim truncate upper wordwrap".split()
_NUMBER_FILTERS = "abs decimals factor percent roman round signed".split()


def as_number(value: Any) -> Any:
    """Convert a cell of text to its number, or raise a fault at the cell.

    Python would repeat the text under `*`, or fail without saying which cell is wrong.
    """
    if isinstance(value, Text) and value.path:
        if (number := parse_number(value)) is not None:  # An id or a text column may hold digits.
            return number
        found = "empty" if value == "" else f"'{value}'"
        message = f"{value.path.removeprefix('tables.')} is {found}, but is used as a number"
        raise Fault(Code.WRONG_TYPE, message, "write a number here", value.origin)
    return value


def _printable(value: Any) -> Any:
    """Return a value that is about to be printed, with None as an empty text. Raise a text's own fault."""
    if isinstance(value, Text) and value.faults:
        raise value.faults[0]
    return "" if value is None else value


def _guarded(function: Callable[..., Any], check: Callable[[Any], Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*arguments: Any, **named: Any) -> Any:
        return function(*map(check, arguments), **named)

    return guarded


def _refusing_words(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap `|int` or `|float` to refuse a word unless a default is given. An empty cell still gives 0."""

    def parsing(value: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(value, Text) and value != "" and not arguments and not named:
            value = as_number(value)
        if isinstance(value, str) and value.strip() and not arguments and not named:
            if (number := function(value, None)) is None:
                hint = "give it a number, or name a stand-in: |float(0)"
                raise Fault(Code.WRONG_TYPE, f"'{value.strip()[:30]}' is used as a number", hint)
            return number
        return function(value, *arguments, **named)

    return parsing


@pass_eval_context
def _join(context: nodes.EvalContext, items: Iterable[Any], d: str = "", attribute: str | None = None) -> str:
    if attribute is not None:
        items = map(make_attrgetter(context.environment, attribute), items)
    parts = [_printable(item) for item in items]
    context.environment.budget.expect(len(parts) * len(str(d)))  # type: ignore[attr-defined]
    return sync_do_join(context, parts, d)


@pass_environment
def _sum(
    environment: Environment, iterable: Iterable[Any], attribute: str | None = None, start: Any = 0
) -> Any:
    if attribute is not None:
        iterable = map(make_attrgetter(environment, attribute), iterable)
    return total(iterable, start)


def guard_filters(filters: dict[str, Any]) -> None:
    filters.update(
        {name: _guarded(filters[name], _printable) for name in _TEXT_FILTERS}, join=_join, sum=_sum
    )
    filters.update({name: _guarded(filters[name], as_number) for name in _NUMBER_FILTERS})
    filters.update({name: _refusing_words(filters[name]) for name in ("int", "float")})
