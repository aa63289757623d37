"""Judges rules about maps: places, and the tables of links between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit import limits
from printkit.codes import Code
from printkit.expressions.routes import Graph, amount, distances
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, suggest
from printkit.rules.case import Breach, RuleCase, in_words, line_of, number_in, quote_value
from printkit.rules.kinds.numbers import out_of_bounds
from printkit.rules.selector import Selected, entries
from printkit.tables.records import Record
from printkit.wording.text import Text


class _Link(NamedTuple):
    row: Selected
    start: Selected
    end: Selected

    @property
    def ends(self) -> tuple[str, str]:
        return str(self.start.value), str(self.end.value)


def _rows(case: RuleCase, key: str) -> list[Selected]:
    """Return the rows of the tables that the setting `key` names, by their paths or by their names alone."""
    paths = [name if "." in name else Text(f"tables.{name}", name.origin) for name in case.listed(key)]
    tables = [table for path in paths for table in case.select(path)]
    case.selector.visited.update(table.path for table in tables)
    if faults := case.selector.unknown_names:
        raise faults[0]
    return [row for table in tables for row in entries(table)]


def _links(case: RuleCase) -> list[_Link]:
    links = []
    for row in _rows(case, "links"):
        cells = {normalise_name(cell.key): cell for cell in _cells(row, "from", "to") if not cell.is_empty}
        if lacking := next((name for name in ("from", "to") if name not in cells), None):
            raise Fault(Code.MISSING_FIELD, f"{row.label} has no '{lacking}'", "name a place", row.origin)
        links.append(_Link(row, cells["from"], cells["to"]))
    return links


def _cells(row: Selected, *names: str) -> Iterator[Selected]:
    for key in filter(None, map(row.value.key, names)) if isinstance(row.value, Record) else ():
        yield Selected(row.value.unfilled(key), f"{row.path}.{key}", row.value.origins[key], key=key)


def _graph(case: RuleCase, links: list[_Link]) -> Graph:
    """Build the graph. A link costs its `cost` column plus `step`; with neither setting, it costs 1."""
    column = case.given("cost")
    step = case.number("step", 0 if column else 1)
    costs = [next(_cells(link.row, column or ""), None) for link in links]
    if column and links and not any(costs):
        hint = suggest(column, links[0].row.value)
        raise Fault(Code.UNKNOWN_NAME, f"no link has the column '{column}'", hint, column.origin)
    graph: Graph = {}
    for link, cell in zip(links, costs, strict=True):
        cost = step + (
            number_in(amount(cell.value), cell.label, cell.origin) if cell and not cell.is_empty else 0
        )
        if cost < 0:
            raise Fault(
                Code.OUT_OF_RANGE, f"{link.row.label} costs {cost}", "make it at least 0", link.row.origin
            )
        start, end = map(normalise_name, link.ends)
        graph.setdefault(start, []).append((end, cost))
        graph.setdefault(end, []).append((start, cost))
    return graph


def graph(case: RuleCase) -> Iterator[Breach]:
    places = {normalise_name(place.key): place for place in _rows(case, "places")}
    links, one_way = _links(case), case.given("one_way")
    seen: dict[tuple[str, ...], _Link] = {}
    dangling, tables = False, in_words([*case.listed("places")], "or")
    for link in links:
        start, end = link.ends
        for cell in (link.start, link.end):
            if normalise_name(str(cell.value)) not in places:
                dangling, hint = True, suggest(str(cell.value), (place.key for place in places.values()))
                message = f"{link.row.label} leads to '{cell.value}', which is not in {tables}"
                yield Breach(Code.DANGLING_LINK, message, hint, cell.origin, link.row.path)
        pair = tuple(map(normalise_name, link.ends))
        if pair[0] == pair[1]:
            message = f"{link.row.label} leads from {start} to itself"
            yield Breach(
                Code.DANGLING_LINK, message, "name another place at one end", link.end.origin, link.row.path
            )
        elif (first := seen.setdefault(pair if one_way else tuple(sorted(pair)), link)) is not link:
            at, other = link.row.origin, first.row.origin
            hint = f"remove one, or correct an end; the other is on {line_of(other, at)}"
            also = (("this is the other", other),)
            yield Breach(
                Code.DOUBLED_LINK, f"{start} and {end} are linked twice", hint, at, link.row.path, also
            )
    if dangling:  # Any further breach would only be an effect of the dangling link.
        return
    for pair, link in seen.items() if one_way else ():
        if pair[::-1] not in seen:
            start, end = link.ends
            message = f"{start} leads to {end}, but nothing leads back"
            hint = f"add a link from {end} to {start}"
            yield Breach(Code.ONE_WAY_LINK, message, hint, link.row.origin, link.row.path)
    yield from _islands(places, _graph(case, links))


def _islands(places: dict[str, Selected], graph: Graph) -> Iterator[Breach]:
    groups: list[list[Selected]] = []
    reached: set[str] = set()
    for name in places:
        if name not in reached:
            joined = distances(graph, name)
            reached.update(joined)
            groups.append([place for key, place in places.items() if key in joined])
    for group in sorted(groups, key=len, reverse=True)[1:]:
        message = f"no link joins {in_words([place.key for place in group])} to the rest"
        yield Breach(
            Code.DISCONNECTED, message, "add a link, or correct one's end", group[0].origin, group[0].path
        )


def route(case: RuleCase) -> Iterator[Breach]:
    """Check the cost of the cheapest route. Without `from` and `to`, take the two places farthest apart."""
    links = _links(case)
    graph = _graph(case, links)
    spelling = {normalise_name(name): name for link in links for name in link.ends}
    named = [case.given(key) for key in ("from", "to") if case.given(key)]
    for name in named:
        if normalise_name(name) not in graph:
            raise Fault(
                Code.UNKNOWN_ID, f"no link leads to '{name}'", suggest(name, spelling.values()), name.origin
            )
    starts = [normalise_name(case.given("from"))] if case.given("from") else list(graph)
    ends = [normalise_name(case.given("to"))] if case.given("to") else list(graph)
    costs = {start: distances(graph, start) for start in starts}
    pairs = [(start, end) for start in starts for end in ends if end in costs[start]]
    if not pairs:
        message = f"no route joins {in_words([*named]) or 'any two places'}"
        yield Breach(Code.ROUTE, message, "add a link that joins them", case.rule.origin, case.name)
        return
    start, end = max(pairs, key=lambda pair: costs[pair[0]][pair[1]])
    case.names["total"] = cost = costs[start][end]
    if should := out_of_bounds(case, cost):
        stops = _stops(graph, costs[start], end)
        first = next((link for link in links if set(map(normalise_name, link.ends)) == set(stops[:2])), None)
        way = " > ".join(spelling[stop] for stop in stops)
        message = (
            f"the cheapest route from {spelling[start]} to {spelling[end]} costs {quote_value(cost)}, "
            f"not {should}"
        )
        at = first.row.origin if first else case.rule.origin
        yield Breach(Code.ROUTE, message, f"check the links of {way}", at, case.name)


def _stops(graph: Graph, costs: dict[str, float], end: str) -> list[str]:
    """Trace the cheapest route back from `end`. In `costs`, each place is reached from an earlier one."""
    order = {place: index for index, place in enumerate(costs)}
    stops = [end]
    while order[stops[0]]:
        here = stops[0]
        ways_in = [(place, costs[place] + cost) for place, cost in graph[here] if order[place] < order[here]]
        previous, _ = min(ways_in, key=lambda way: way[1])
        stops.insert(0, previous)
    return stops


def _start_places(case: RuleCase) -> dict[str, str]:
    """Return each place where a player may start, as the game spells it."""
    named = [place.key for place in _rows(case, "places")]
    return {
        normalise_name(name): name for name in named or (name for link in _links(case) for name in link.ends)
    }


def _far_from(case: RuleCase, apart: float) -> dict[str, set[str]]:
    """Return, for each place, the other places that are at least `apart` from it."""
    graph, places = _graph(case, _links(case)), _start_places(case)
    costs = {place: distances(graph, place) for place in places}
    return {
        place: {other for other in places if other != place and costs[place].get(other, apart) >= apart}
        for place in places
    }


def _too_many_ways(case: RuleCase) -> Fault:
    hint = "list fewer places, or ask for fewer starts"
    return Fault(Code.LIMIT, "this map has too many ways to start to try them all", hint, case.rule.origin)


def picks(case: RuleCase) -> Iterator[Breach]:
    """Players pick their starts in turn, and no legal picks may leave the next player without one."""
    spelling, needed = _start_places(case), case.number("at_least", case.seating.players)
    apart, at = case.traced("apart")
    reaches = [_far_from(case, apart)]
    fallback = None if case.given("fallback") is None else case.evaluate(case.given("fallback"))
    if fallback not in (None, ""):
        apart, at = case.traced("fallback")
        reaches.append(_far_from(case, apart))
    elif case.given("fallback") is not None:
        with case.game.store.tracing() as reads:
            case.evaluate(case.given("fallback"))
        at = case.place_to_report(reads)
    if jams := _jams(case, reaches, list(spelling), needed):
        picked = in_words([spelling[place] for place in spelling if place in next(iter(jams))])
        message = (
            f"after the picks {picked}, no place is {quote_value(apart)} or more from them all; "
            f"{sum(jams.values()) * 100:.1f} % of set-ups jam so, "
            f"if {quote_value(needed)} players pick at random"
        )
        hint = (
            "lower the distance, or give the rule a 'fallback': the distance that holds when no place is left"
        )
        yield Breach(Code.JAMMED_SET_UP, message, hint, at.origin, at.path)


def _jams(
    case: RuleCase, reaches: list[dict[str, set[str]]], places: list[str], needed: float
) -> dict[frozenset[str], float]:
    """Return each set of picks that leaves no place, with its chance if everybody picks at random."""
    jams: dict[frozenset[str], float] = {}
    picked: Mapping[frozenset[str], float] = {frozenset(): 1}
    tried = 0
    for turn in range(math.ceil(needed)):
        following: defaultdict[frozenset[str], float] = defaultdict(float)
        for taken, chance in picked.items():
            choices = (set(places).intersection(*(far[place] for place in taken)) for far in reaches)
            if not (free := next(filter(None, choices), None)):
                jams[taken] = chance
            elif turn + 1 < needed:
                for place in filter(free.__contains__, places):
                    following[taken | {place}] += chance / len(free)
                if (tried := tried + len(free)) > limits.STARTS:
                    raise _too_many_ways(case)
        if not (picked := following):
            break
    return jams


def starts(case: RuleCase) -> Iterator[Breach]:
    apart, at = case.traced("apart")
    needed = case.number("at_least", case.seating.players)
    far = _far_from(case, apart)
    if (most := _most_apart(far, list(far), needed)) is None:
        raise _too_many_ways(case)
    if most < needed:
        message = (
            f"only {most} places are all {quote_value(apart)} or more apart, "
            f"but {quote_value(needed)} starts are needed"
        )
        yield Breach(
            Code.TOO_FEW_STARTS, message, "lower the distance, or enlarge the map", at.origin, at.path
        )


def _most_apart(far: dict[str, set[str]], places: list[str], needed: float) -> int | None:
    most, pending = 0, [(0, places)]
    # On a large map the search could take for ever.
    for _ in range(limits.STARTS):
        if not pending or most >= needed:
            return most
        taken, free = pending.pop()
        most = max(most, taken)
        if free and taken + len(free) > most:
            # Try both leaving the first free place and taking it.
            first, rest = free[0], free[1:]
            pending += [(taken, rest), (taken + 1, [place for place in rest if place in far[first]])]
    return None
