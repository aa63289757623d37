"""Defines the general functions that expressions and templates can call."""

import math
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Any

from printkit import limits
from printkit.codes import Code
from printkit.expressions import dice, routes
from printkit.findings import Fault

Links = Iterable[Mapping[str, Any]]


def chance(roll: object, of: str) -> float:
    return float(dice.exact_chance(roll, of))


def dice_sums(of: str) -> list[int]:
    return list(dice.sums(of))


def route(links: Links, start: object, end: object, cost: str | None = None, step: float = 0) -> float:
    reached = routes.distances(routes.graph_of(links, cost, step), str(start))
    if str(end) not in reached:
        raise Fault(Code.NO_ROUTE, f"no route leads from {start} to {end}", "add a link that joins them")
    return reached[str(end)]


def longest_route(links: Links, cost: str | None = None, step: float = 0) -> float:
    graph = routes.graph_of(links, cost, step)
    check_pairs(len(graph) * sum(map(len, graph.values())), "longest_route")
    return max((max(routes.distances(graph, start).values()) for start in graph), default=0)


def total(items: Iterable[Any], start: Any = 0) -> Any:
    """Add items up. Lists are chained, since Python's `sum` would copy the result for every item."""
    if isinstance(start, list | tuple):
        parts = [start, *(start[:0] + item for item in items)]
        return (list if isinstance(start, list) else tuple)(chain.from_iterable(parts))
    return sum(items, start)


def bounded_range(*bounds: int) -> range:
    numbers = range(*bounds)
    if numbers[limits.RANGE :]:
        raise Fault(Code.LIMIT, f"this range has more than {limits.RANGE:,} numbers", "use smaller numbers")
    return numbers


def check_pairs(count: int, what: str) -> None:
    """Refuse too much work in a function that pairs every item of one list with every item of another."""
    if count > limits.STEPS:
        raise Fault(Code.LIMIT, f"{what} takes more than {limits.STEPS:,} steps", "give it shorter lists")


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "ceil": math.ceil,
    "chance": chance,
    "dice_sums": dice_sums,
    "floor": math.floor,
    "len": len,
    "longest_route": longest_route,
    "max": max,
    "min": min,
    "range": bounded_range,
    "route": route,
    "sum": total,
    "zip": lambda *lists: list(zip(*lists, strict=False)),
}
