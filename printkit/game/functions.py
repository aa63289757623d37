"""The general functions that expressions and templates can call."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from printkit.findings import Fault
from printkit.game import dice, routes

Links = Iterable[Mapping[str, Any]]


def chance(roll: object, of: str) -> float:
    return float(dice.exact_chance(roll, of))


def dice_sums(of: str) -> list[int]:
    return list(dice.sums(of))


def route(links: Links, start: object, end: object, cost: str | None = None, step: float = 0) -> float:
    reached = routes.distances(routes.graph_of(links, cost, step), str(start))
    if str(end) not in reached:
        raise Fault("no-route", f"no route leads from {start} to {end}", "add a link that joins them")
    return reached[str(end)]


def longest_route(links: Links, cost: str | None = None, step: float = 0) -> float:
    graph = routes.graph_of(links, cost, step)
    return max((max(routes.distances(graph, start).values()) for start in graph), default=0)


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
    "route": route,
    "sum": sum,
    "zip": lambda *lists: list(zip(*lists, strict=False)),
}
