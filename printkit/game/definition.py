"""Reads what game.yaml says about components, players and options."""

import math
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from printkit import limits
from printkit.codes import Code
from printkit.files.folders import BUNDLE, Folders, entries_of, fold_case
from printkit.files.nodes import normalise_name
from printkit.files.numbers import parse_number
from printkit.files.yaml_reader import read_yaml
from printkit.findings import Fault, Origin, Report, suggest
from printkit.game.model import PLAYER_PAPER, Choosing, Component, Option
from printkit.geometry import parse_size
from printkit.papers import PAPERS, WHITE, paper_named
from printkit.tables.records import Record, Row
from printkit.tables.schema import FieldSpec, parse_fields
from printkit.tables.values import as_count
from printkit.wording.language_codes import LANGUAGE_CODE
from printkit.wording.text import Text

T = TypeVar("T")
TRANSLATED_KEYS = frozenset(
    ("title", "note", "text", "credit", "licence", "about", "given.name", "given.faces", "choice_titles.*")
)
_DEFAULT_OVERLAP = 10.0
_NOT_TEMPLATES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf")
CARD_SIZES = {
    "standard": (63.0, 88.0),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini-american": (41.0, 63.0),
    "mini-european": (44.0, 67.0),
}


def is_card_size(width: float, height: float) -> bool:
    """Tell whether a size is a named one, upright or on its side, to within the rounding of inches."""
    return any(math.dist(sorted((width, height)), size) < 0.5 for size in CARD_SIZES.values())


@cache
def file_spec(kind: str) -> FieldSpec:
    """Return the spec of the keys of game.yaml or mod.yaml."""
    package = Path(__file__).parent.parent
    files = (
        ["game/game.schema.yaml", "rules/rule.schema.yaml"] if kind == "game" else ["game/mod.schema.yaml"]
    )
    first, *others = (parse_fields(read_yaml(package / file, Report()), Report()) for file in files)
    for other in others:
        first.fields.update(other.fields)
    return first


def attempt(report: Report, fallback: T, read: Callable[..., T], *arguments: Any) -> T:
    """Return `read(*arguments)`, or report its fault and return `fallback`, so one run finds every fault."""
    try:
        return read(*arguments)
    except Fault as fault:
        report.add(fault.finding())
        return fallback


def table_named(name: Text | None, tables: Record) -> str | None:
    if name is not None and name not in tables:
        hint = suggest(name, tables, "" if tables else "list it under 'tables:'")
        fault = Fault(Code.UNKNOWN_NAME, f"there is no table '{name}'", hint, name.origin)
        raise tables.store.missing(f"tables.{name}", fault)
    return None if name is None else tables.key(name)


def read_component(
    components: Record, name: str, tables: Record, folders: Folders, report: Report
) -> Component | None:
    """Read a component part by part, so that one run finds the faults of all its parts."""
    entry: Record = components[name]
    faults = Report()
    front, back = (attempt(faults, None, _template_name, entry, key) for key in ("template", "back"))
    for template in (front, back):
        attempt(report, None, _require_template, template, folders)
    table = attempt(faults, None, lambda: table_named(entry["each"], tables))
    copies: tuple[int | Text, Text | None] = 1, None
    if not faults.failed:
        copies = attempt(faults, copies, lambda: _read_copies(entry.unfilled("copies"), table, tables))
    count, copies_column = copies
    if copies_column:
        for row in tables[table]:
            attempt(report, 1, copies_in, row, copies_column, name)
    paper = attempt(faults, WHITE, lambda: _read_paper(entry["paper"], PLAYER_PAPER))
    where = attempt(faults, None, _read_where, entry)
    report.add(*faults)
    if faults.failed or front is None:
        return None
    tile = entry["tile"]
    return Component(
        name=name,
        origin=entry.origin,
        title=entry["title"] or name.replace("_", " ").replace("-", " ").capitalize(),
        note=entry["note"] or "",
        template=front,
        each=table,
        copies=count,
        copies_column=copies_column,
        back=back,
        back_optional=isinstance(entry["back"], Record) and entry["back"]["optional"],
        back_folded_if=entry["back"].unfilled("folded_if") if isinstance(entry["back"], Record) else None,
        sides=entry["sides"] or (entry["fold"] and "fold"),
        paper=paper,
        overlap=tile["overlap"] if isinstance(tile, Record) else _DEFAULT_OVERLAP if tile else None,
        safe=entry["safe"],
        size=attempt(report, None, _read_size, entry["size"]),
        shape=entry["shape"],
        corner=entry["corner"],
        where=where,
        given=entry["given"],
        fold=entry["fold"],
        card_stock=entry["card_stock"],
        can_wait=entry["can_wait"],
    )


def _read_size(given: Text | None) -> tuple[float, float] | None:
    if given is None:
        return None
    size = CARD_SIZES.get(normalise_name(given).replace("_", "-")) or parse_size(given)
    if size is None or min(size) < 1:
        hint = suggest(given, CARD_SIZES, f"write one such as 63x88mm, or one of {', '.join(CARD_SIZES)}")
        raise Fault(Code.WRONG_VALUE, f"'{given}' is not a size", hint, given.origin)
    return size


def _template_name(entry: Record, key: str) -> Text | None:
    given = entry[key]
    while isinstance(given, Record):
        if expression := given.unfilled("expr"):
            return Choosing(expression, expression.origin)
        if (template := given.get("template")) is None:
            raise Fault(
                Code.MISSING_FIELD, f"this {key} names no file", "add 'template:' or 'expr:'", given.origin
            )
        given = template
    name: Text | None = given
    if name is not None and name.lower().endswith(_NOT_TEMPLATES):
        hint = 'name an SVG file; to show a PNG or JPEG, put <image href="..."/> in that'
        raise Fault(Code.FILE_KIND, f"'{name}' is no SVG, so it cannot be a template", hint, name.origin)
    return name


def _require_template(name: Text | None, folders: Folders) -> None:
    if name is not None and not isinstance(name, Choosing):
        folders.require(str(name), "template", name.origin)


def _read_where(entry: Record) -> Text | None:
    where: Text | None = entry.unfilled("where")
    if where and not entry["each"]:
        hint = "add 'each:' with a table; to leave a single piece out, give it 0 copies"
        raise Fault(Code.MISSING_FIELD, "'where' has no rows to choose from", hint, where.origin)
    return where


def _read_copies(
    copies: Text | Record | None, table: str | None, tables: Record
) -> tuple[int | Text, Text | None]:
    """Return a component's number of copies or its expression, and the column that gives copies, if any."""
    if copies is None:
        return 1, None
    if isinstance(copies, Record):
        return copies.unfilled("expr"), None
    if (count := as_count(copies)) is not None:
        return count, None
    if table is None or parse_number(copies) is not None:
        hint = "write a whole number from 0 up, a column of the 'each' table, or {expr: ...}"
        raise Fault(Code.COPIES, f"'{copies}' is not a number of copies", hint, copies.origin)
    rows = list(tables[table])
    if rows and not any(copies in row for row in rows):
        message = f"the table '{table}' has no column '{copies}'"
        raise Fault(Code.UNKNOWN_NAME, message, suggest(copies, rows[0]), copies.origin)
    return 1, copies


def require_count(value: object, label: str, origin: Origin | None) -> int:
    count = as_count(value)
    if count is None:
        hint = "write a whole number: 0 prints none, and an empty cell prints one"
        raise Fault(Code.COPIES, f"{label} cannot have '{value}' copies", hint, origin)
    return count


def copies_in(row: Row, column: str, component: str) -> int:
    key = row.key(column)
    if key is None or row[key] in ("", None):
        return 1
    return require_count(row[key], f"{component}/{row.id}", row.origins[key])


def _read_paper(name: Text, *others: str) -> str:
    paper = name.lower() if name.lower() in others else paper_named(name)
    if paper is None:
        hint = suggest(name, [*others, *PAPERS])
        raise Fault(Code.UNKNOWN_PAPER, f"'{name}' is not a paper colour", hint, name.origin)
    return paper


def read_language(definition: Record) -> str:
    code: Text = definition["language"]
    if not LANGUAGE_CODE.fullmatch(code):
        hint = "write a code, such as en, fr or pt-BR"
        raise Fault(Code.WRONG_VALUE, f"'{code}' is not a language code", hint, code.origin)
    return code


def read_papers(definition: Record, report: Report) -> tuple[str, ...]:
    return tuple(attempt(report, WHITE, _read_paper, name) for name in definition["papers"] or ())


def read_rulebook(definition: Record) -> tuple[Text, ...]:
    files = definition["rulebook"] or ()
    return (files,) if isinstance(files, Text) else tuple(files)


def read_seats(definition: Record, tables: Record) -> str | None:
    name = table_named(definition["seats"], tables)
    if name is not None and not tables[name]:
        message = f"the table '{name}' has no rows, so there are no seats"
        raise Fault(Code.EMPTY_TABLE, message, "add a row for each seat", definition.origins["seats"])
    return name


def read_players(definition: Record, seat_count: int | None, paper_count: int) -> range:
    """Return the allowed numbers of players. A game that names none allows a player per seat or paper."""
    players = definition["players"]
    if isinstance(players, Record):
        least, most = players["min"], players["max"]
    else:
        least, most = players or 1, players or min(seat_count or paper_count or 1, limits.PLAYERS)
    origin = definition.origins["players"]
    if least > most:
        raise Fault(Code.OUT_OF_RANGE, f"min ({least}) is above max ({most})", "swap them", origin)
    if most > limits.PLAYERS:
        raise Fault(Code.LIMIT, f"{most} players are too many", f"allow at most {limits.PLAYERS}", origin)
    if seat_count and most > seat_count:
        message = f"{most} can play, but there are only {seat_count} seats"
        raise Fault(
            Code.OUT_OF_RANGE, message, "allow fewer players, or add rows to the seats' table", origin
        )
    return range(least, most + 1)


def read_option(options: Record, name: str) -> Option:
    entry = options[name]
    choices, default = tuple(entry["choices"]), entry["default"]
    if not choices:
        message = f"the option '{name}' has no choices"
        raise Fault(Code.MISSING_FIELD, message, "list them as [a, b]", entry.origins["choices"])
    if default and default not in choices:
        message = f"the option '{name}' has no choice '{default}'"
        raise Fault(Code.WRONG_VALUE, message, suggest(default, choices), default.origin)
    titles = dict(entry["choice_titles"] or {})
    return Option(choices, default or choices[0], entry["about"] or "", entry["title"] or "", titles)


def bundled_templates(definition: Record) -> list[Path]:
    names = definition["templates"] or []
    known = [path.name for path in entries_of(BUNDLE / "templates") if path.is_dir()]
    if isinstance(names, Text):
        names = [names]
    for name in names:
        if fold_case(name) not in known:
            hint = suggest(name, known, "remove this line; a game's own templates are found without it")
            raise Fault(Code.UNKNOWN_NAME, f"no templates named '{name}' are bundled", hint, name.origin)
    return [BUNDLE / "templates" / fold_case(name) for name in names]
