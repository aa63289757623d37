"""Checks the cost of a filter, method or operator before it runs, if its result can far outgrow its input."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from string import Formatter
from typing import Any

from printkit import limits
from printkit.expressions.budget import LETTERS_PER_STEP, Budget, too_large

_PERCENT_FIELD = re.compile(r"%(?:%|(?:\([^%]*?\))?([-#+ \d.*]*))")
_MOST_PLACES = 100


def check_percent(budget: Budget, template: str, values: Any) -> None:
    """Refuse `template % values` if the result could be too long."""
    if isinstance(values, Mapping):
        given = list(values.values())
    else:
        given = list(values) if type(values) is tuple else [values]
    fields = _PERCENT_FIELD.findall(template)
    if any("*" in field for field in fields):
        fields += [str(value) for value in given if isinstance(value, int)]
    _check_fields(budget, fields, given)


def check_braces(budget: Budget, template: str, given: Iterable[Any]) -> None:
    """Refuse `template.format(...)` if the result could be too long."""
    fields = [
        spec for _, name, spec, _ in Formatter().parse(template) if name is not None and spec is not None
    ]
    if any("{" in spec for spec in fields):
        raise too_large("a format whose width is itself a {field}")
    _check_fields(budget, fields, given)


def _check_fields(budget: Budget, fields: list[str], given: Iterable[Any]) -> None:
    widths = sum(
        int(digits.lstrip("0")[:12] or 0) for field in fields for digits in re.findall(r"\d+", field)
    )
    longest = max((len(value if isinstance(value, str) else repr(value)) for value in given), default=0)
    budget.expect(widths + len(fields) * longest)


def _replace(budget: Budget, s: Any, old: Any, new: Any, count: Any = None) -> None:
    text = str(s)
    budget.expect(len(text) + str.count(text, str(old)) * (len(str(new)) - len(str(old))))


def _check_decimal_places(_budget: Budget, *arguments: Any, **named: Any) -> None:
    if any(
        isinstance(value, int) and abs(value) > _MOST_PLACES for value in (*arguments[1:], *named.values())
    ):
        raise too_large("this number of decimals")


def _charge_for_parts(budget: Budget, *arguments: Any, **named: Any) -> None:
    counts = (
        value for value in (named.get("linecount"), named.get("slices"), *arguments) if isinstance(value, int)
    )
    budget.spend(max(next(counts, 0), 0))


def _wordwrap(budget: Budget, _environment: Any, s: Any, *arguments: Any, **named: Any) -> None:
    separator_length = max(
        (len(value) for value in (*arguments, *named.values()) if isinstance(value, str)), default=1
    )
    budget.expect(len(str(s)) * separator_length)
    budget.spend(len(str(s)) ** 2 // 10_000)  # A long word is copied once for each of its lines.


def _strip(budget: Budget, value: Any, chars: Any = None) -> None:
    if isinstance(chars, str):
        budget.spend(len(str(value)) * len(chars) // LETTERS_PER_STEP**2)


def _format(budget: Budget, value: Any, *arguments: Any, **named: Any) -> None:
    check_percent(budget, str(value), named or arguments)


_FILTER_CHECKS: dict[str, Callable[..., None]] = {
    "batch": _charge_for_parts,
    "decimals": _check_decimal_places,
    "format": _format,
    "percent": _check_decimal_places,
    "replace": lambda budget, _context, *arguments, **named: _replace(budget, *arguments, **named),
    "round": _check_decimal_places,
    "slice": _charge_for_parts,
    "trim": _strip,
    "wordwrap": _wordwrap,
}
_METHOD_CHECKS: dict[str, Callable[..., None]] = {
    "format": lambda budget, text, *given, **named: check_braces(budget, text, (*given, *named.values())),
    "format_map": lambda budget, text, named: check_braces(budget, text, named.values()),
    "lstrip": _strip,
    "replace": _replace,
    "rstrip": _strip,
    "strip": _strip,
    "zfill": lambda budget, _text, width: budget.expect(width),
}


def _with_check(function: Callable[..., Any], check: Callable[..., None]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        check(*arguments, **named)
        return function(*arguments, **named)

    return checked


def metered_filter(budget: Budget, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    if name in _FILTER_CHECKS:
        function = _with_check(function, partial(_FILTER_CHECKS[name], budget))
    return budget.metered(function)


def metered_method(budget: Budget, owner: Any, name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    if isinstance(owner, str) and name in _METHOD_CHECKS:
        method = _with_check(method, partial(_METHOD_CHECKS[name], budget, owner))

    def run(*arguments: Any, **named: Any) -> Any:
        if not isinstance(owner, dict) or name != "get":
            budget.charge_for_size(owner)
        if name == "join" and arguments:
            arguments = (list(arguments[0]), *arguments[1:])
            budget.expect(len(owner) * len(arguments[0]))
        return method(*arguments, **named)

    return budget.metered(run)


def check_operator(budget: Budget, operator: str, left: Any, right: Any) -> None:
    budget.charge_for_size(left)
    budget.charge_for_size(right)
    if operator == "**":
        if abs(right) > 1000 or abs(left) > 1e18:
            raise too_large("the result of **")
    elif operator == "*":
        sizes = [len(operand) if isinstance(operand, str | list | tuple) else 0 for operand in (left, right)]
        times = right if sizes[0] else left
        if isinstance(times, int) and max(sizes) * times > limits.REPEAT_LENGTH:
            raise too_large("the result of *")
    elif operator == "%" and isinstance(left, str):
        check_percent(budget, left, right)
