"""Finds the cheapest routes through a table of links."""

import heapq
from collections.abc import Iterable, Mapping
from typing import Any

from printkit.codes import Code
from printkit.files.numbers import parse_number
from printkit.findings import Fault

Graph = dict[str, list[tuple[str, float]]]


def amount(cell: Any) -> Any:
    """Return what a link's cost cell counts as.

    A list, such as the stops on the way, counts as its length.
    """
    return len(cell) if isinstance(cell, list) else cell


def _cost(link: Mapping[str, Any], column: str) -> float:
    cell = amount(link[column])
    if cell in (None, ""):
        return 0
    number = parse_number(cell) if isinstance(cell, str) else cell
    if isinstance(number, bool) or not isinstance(number, int | float):
        message = f"'{column}' from {link['from']} to {link['to']} is '{cell}', but must be a number"
        raise Fault(Code.WRONG_TYPE, message, "write a number", getattr(link, "origin", None))
    return number


def graph_of(links: Iterable[Mapping[str, Any]], cost: str | None = None, step: float = 0) -> Graph:
    """Turn rows with `from` and `to` into a graph of two-way links.

    A link costs its `cost` column plus `step`, or 1 if no column is named.
    """
    graph: Graph = {}
    for link in links:
        for column in ("from", "to", cost or "to"):
            if column not in link:
                hint = "each link needs 'from', 'to' and the column that holds its cost"
                raise Fault(
                    Code.MISSING_FIELD, f"a link has no '{column}'", hint, getattr(link, "origin", None)
                )
        start, end = str(link["from"]), str(link["to"])
        price = _cost(link, cost) + step if cost else 1
        if price < 0:
            message = f"the link from {start} to {end} costs {price}"
            raise Fault(
                Code.OUT_OF_RANGE, message, "a cost must be at least 0", getattr(link, "origin", None)
            )
        graph.setdefault(start, []).append((end, price))
        graph.setdefault(end, []).append((start, price))
    return graph


def distances(graph: Graph, start: str) -> dict[str, float]:
    """Return the lowest cost from `start` to every place that can be reached, by Dijkstra's algorithm."""
    reached: dict[str, float] = {}
    queue: list[tuple[float, str]] = [(0, start)]
    while queue:
        cost, place = heapq.heappop(queue)
        if place not in reached:
            reached[place] = cost
            for neighbour, price in graph.get(place, ()):
                heapq.heappush(queue, (cost + price, neighbour))
    return reached
