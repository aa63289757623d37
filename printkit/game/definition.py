"""What game.yaml says about components, players and options."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from printkit import limits
from printkit.findings import Fault, Report, suggest
from printkit.game.files import BUNDLE
from printkit.game.model import PLAYER_PAPER, Component, Option
from printkit.game.records import Record
from printkit.game.schema import Spec, parse_fields
from printkit.game.values import Text, as_count, parse_number
from printkit.game.yaml_reader import read_yaml
from printkit.papers import PAPERS, paper_named

T = TypeVar("T")
TRANSLATED_KEYS = frozenset(("title", "note", "text", "credit", "licence", "about"))
_OVERLAP = 10.0


@cache
def file_spec(kind: str) -> Spec:
    """The keys of game.yaml or mod.yaml."""
    return parse_fields(read_yaml(Path(__file__).with_name(f"{kind}.schema.yaml"), Report()))


def attempt(report: Report, fallback: T, read: Callable[..., T], *arguments: Any) -> T:
    """Report a fault and go on, so that one run finds them all."""
    try:
        return read(*arguments)
    except Fault as fault:
        report.add(fault.finding())
        return fallback


def table_named(name: Text | None, tables: Record) -> str | None:
    if name is not None and name not in tables:
        hint = suggest(name, tables, "" if tables else "list it under 'tables:'")
        raise Fault("unknown-name", f"there is no table '{name}'", hint, name.origin)
    return None if name is None else tables.key(name)


def read_component(components: Record, name: str, tables: Record) -> Component:
    entry: Record = components[name]
    each, back, tile = table_named(entry["each"], tables), entry["back"], entry["tile"]
    copies, column = _copies(entry.unfilled("copies"), each, tables)
    paper = entry["paper"]
    return Component(
        name=name,
        origin=entry.origin,
        title=entry["title"] or name.replace("_", " ").replace("-", " ").capitalize(),
        note=entry["note"] or "",
        template=entry["template"],
        each=each,
        copies=copies,
        copies_column=column,
        back=back["template"] if isinstance(back, Record) else back,
        back_optional=isinstance(back, Record) and back["optional"],
        sides=entry["sides"],
        paper=PLAYER_PAPER if paper.lower() == PLAYER_PAPER else _paper(paper, PLAYER_PAPER),
        overlap=tile["overlap"] if isinstance(tile, Record) else _OVERLAP if tile else None,
    )


def _copies(copies: Text | Record | None, each: str | None, tables: Record) -> tuple[int | Text, Text | None]:
    if copies is None:
        return 1, None
    if isinstance(copies, Record):
        return copies.unfilled("expr"), None
    if (count := as_count(copies)) is not None:
        return count, None
    if each is None or parse_number(copies) is not None:
        hint = "write a whole number from 0 up, a column of the 'each' table, or {expr: ...}"
        raise Fault("copies", f"'{copies}' is not a number of copies", hint, copies.origin)
    rows = list(tables[each])
    if rows and not any(copies in row for row in rows):
        message = f"the table '{each}' has no column '{copies}'"
        raise Fault("unknown-name", message, suggest(copies, rows[0]), copies.origin)
    return 1, copies


def _paper(name: Text, *others: str) -> str:
    paper = paper_named(name)
    if paper is None:
        hint = suggest(name, [*others, *PAPERS])
        raise Fault("unknown-paper", f"'{name}' is not a paper colour", hint, name.origin)
    return paper


def read_papers(definition: Record) -> tuple[str, ...]:
    return tuple(map(_paper, definition["papers"] or ()))


def read_players(definition: Record, seats: int) -> range:
    """The numbers of players allowed. A game that names none has one for each seat or paper."""
    players = definition["players"]
    if isinstance(players, Record):
        least, most = players["min"], players["max"]
    else:
        least, most = players or 1, players or seats or 1
    origin = definition.origins["players"]
    if least > most:
        raise Fault("out-of-range", f"min ({least}) is above max ({most})", "swap them", origin)
    if most > limits.PLAYERS:
        raise Fault("limit", f"{most} players are too many", f"allow at most {limits.PLAYERS}", origin)
    return range(least, most + 1)


def read_option(options: Record, name: str) -> Option:
    entry = options[name]
    choices, default = tuple(entry["choices"]), entry["default"]
    if not choices or (default and default not in choices):
        message = f"the option '{name}' has no choice '{default or ''}'"
        raise Fault("wrong-value", message, suggest(default or "", choices), entry.origin)
    return Option(choices, default or choices[0], entry["about"] or "")


def bundled_templates(definition: Record) -> list[Path]:
    names = definition["templates"] or []
    known = sorted(path.name for path in (BUNDLE / "templates").iterdir() if path.is_dir())
    for name in (names := [names] if isinstance(names, Text) else names):
        if name not in known:
            hint = suggest(name, known, "remove this line; a game's own templates are found without it")
            raise Fault("unknown-name", f"no templates named '{name}' are bundled", hint, name.origin)
    return [BUNDLE / "templates" / name for name in names]
