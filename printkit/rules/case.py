"""A rule as it applies to one row and one seating, and the breaches that it can report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from printkit.codes import Code
from printkit.files.numbers import parse_number
from printkit.findings import Fault, Origin, UsageError, suggest
from printkit.game.model import Component, Edition
from printkit.game.plan import Seating, count_copies, seat_players
from printkit.rules.selector import Selected, Selector, entries
from printkit.rules.survey import Survey
from printkit.tables.records import Record, Row, Table
from printkit.tables.values import as_count
from printkit.wording import markup
from printkit.wording.text import Text

ALL = "all"


class Breach(NamedTuple):
    code: Code
    message: str
    hint: str
    origin: Origin
    path: str = ""  # The path of the value that the breach is about.
    # These other lines may be the wrong one instead. Each comes with a few words of explanation.
    also: tuple[tuple[str, Origin], ...] = ()
    mods_may: bool = False  # If true, the breach goes unreported when a mod causes it.


@dataclass
class RuleCase:
    game: Edition
    name: str
    rule: Record
    seating: Seating
    selector: Selector = field(default_factory=Selector)
    row: Selected | None = None
    names: dict[str, Any] = field(default_factory=dict)
    survey: Survey = field(default_factory=dict)

    def given(self, key: str) -> Any:
        """Return a setting of the rule as it is written, with its placeholders unfilled."""
        return self.rule.unfilled(key)

    def listed(self, key: str) -> list[Text]:
        given = self.given(key)
        if given is None:
            return []
        return given if isinstance(given, list) else [given]

    def expressions(self, key: str) -> dict[str, Text]:
        named: Record | None = self.given(key)
        return {name: named.unfilled(name) for name in named} if named else {}

    @property
    def title(self) -> str:
        title = self.given("title")
        return self.fill_text(title) if title else self.name.replace("_", " ").replace("-", " ")

    @property
    def roots(self) -> dict[str, Selected]:
        roots = {
            root.path: Selected(root, root.path, root.origin) for root in (self.game.tables, self.game.values)
        }
        return roots | ({"row": self.row} if self.row else {})

    def select(self, path: Text) -> list[Selected]:
        keyed = Text(path.replace("{key}", self.row.key), path.origin) if self.row else path
        return self.selector.select(keyed, self.roots)

    def values(self) -> list[Selected]:
        """Return what the rule's `values` paths select, without the empty cells."""
        return [cell for path in self.listed("values") for cell in self.select(path) if not cell.is_empty]

    def evaluate(self, expression: Text, **more: object) -> Any:
        return self.game.sandbox.evaluate(expression, **(self.names | more))

    def number(self, key: str, default: float | None = None) -> float:
        if (expression := self.given(key)) is None and default is not None:
            return default
        return number_in(self.evaluate(expression), f"'{key}' of the rule '{self.name}'", expression.origin)

    def traced(self, key: str) -> tuple[float, Selected]:
        """Return a number that the rule sets, and the first value of the data that the number rests on."""
        with self.game.store.tracing() as reads:
            value = self.number(key)
        return value, self.place_to_report(reads)

    def place_to_report(self, reads: dict[str, Origin]) -> Selected:
        """Choose where to report: at the first value read of the row, or of any data if there is no row.

        If no such value was read, the place is the row, or else the rule itself.
        """
        prefixes = (f"{self.row.path}.",) if self.row else ("tables.", "values.", "game.title")
        paths = (path for path in reads if path.startswith(prefixes) and not path.endswith(".id"))
        if path := next(paths, None):
            return Selected(None, path, reads[path])
        return self.row or Selected(None, "", self.rule.origin)

    def fill_text(self, text: Text, **more: object) -> str:
        """Fill the placeholders of one of the rule's own texts, and strip its markup."""
        scopes = [self.row.value] if self.row and isinstance(self.row.value, Record) else []
        filled = self.game.store.fill(text, self.names | more, *scopes)
        if filled.faults:
            raise filled.faults[0]
        return markup.plain(filled)

    def component(self, name: str, origin: Origin | None = None) -> Component:
        listed = self.game.definition["components"]
        if (key := listed.key(name)) is None:
            origin = origin or getattr(name, "origin", None)
            fault = Fault(Code.UNKNOWN_NAME, f"there is no component '{name}'", suggest(name, listed), origin)
            raise self.game.store.missing(f"components.{name}", fault)
        if key not in self.game.components:
            raise Unjudged
        return self.game.components[key]

    def copies(self, name: str, row: object = None) -> int:
        return count_copies(self.game, self.seating, self.component(name).name, row)


class Unjudged(Fault):
    """A rule cannot be judged, because something that it rests on is faulty and has its own finding."""

    def __init__(self) -> None:
        super().__init__(Code.RULE, "", "")

    def at(self, origin: Origin | None) -> Fault:
        return self


def number_in(value: object, what: str, origin: Origin | None) -> float:
    number = parse_number(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise Fault(
            Code.WRONG_TYPE, f"{what} is {quote_value(value)}, but must be a number", "write a number", origin
        )
    return number + 0


def quote_value(value: object) -> str:
    """Format a value as a finding quotes it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value + 0:.10g}"
    if isinstance(value, Row | str):
        return f"'{value}'"
    if isinstance(value, Record | Table | dict | list):
        items = list(value)
        quoted = [quote_value(item) for item in items[:12]]
        if len(items) > 12:
            quoted.append("...")
        return f"[{', '.join(quoted)}]"
    return "empty"


def in_words(names: list[str], last: str = "and") -> str:
    names = names if len(names) <= 8 else [*names[:7], f"{len(names) - 7} more"]
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def line_of(origin: Origin, beside: Origin) -> str:
    return (
        f"line {origin.line}" if (origin.file, origin.sheet) == (beside.file, beside.sheet) else str(origin)
    )


def plain_case(game: Edition, name: str, rule: Record) -> RuleCase:
    """Return the case of a rule for its first seating, and for no row."""
    return _make_case(game, name, rule, seatings(game, rule)[0], Selector(), None)


def cases(game: Edition, name: str, rule: Record, seating: Seating, selector: Selector) -> Iterator[RuleCase]:
    whole = _make_case(game, name, rule, seating, selector, None)
    if (rows_path := rule.unfilled("each")) is None:
        yield whole
        return
    for holder in whole.select(rows_path):
        selector.visited.add(holder.path)
        for row in [holder] if rows_path.endswith("*") else entries(holder):
            yield _make_case(game, name, rule, seating, selector, row)


def _make_case(
    game: Edition, name: str, rule: Record, seating: Seating, selector: Selector, row: Selected | None
) -> RuleCase:
    case = RuleCase(game, name, rule, seating, selector, row)
    case.names = {
        "players": seating.players,
        "options": seating.options,
        "copies": case.copies,
        "has_icon": lambda icon: icon in game.icons,
        "has_file": lambda file: game.folders.find(str(file)) is not None,
    }
    if row:
        case.names |= {"row": row.value, "key": row.key}
        if len(row.stars) > 1:
            case.names["owner"] = row.stars[-2].value
    return case


def seatings(game: Edition, rule: Record) -> list[Seating]:
    """Return each seating for which a rule is judged. The options of one build do not bear on a rule."""
    players, options = rule.unfilled("players"), rule.unfilled("options") or {}
    counts = game.players if players == ALL else [as_count(players) or 0 if players else None]
    choices = [
        game.options[name].choices if choice == ALL and name in game.options else (choice,)
        for name, choice in options.items()
    ]
    try:
        return [
            seat_players(game, count, (), dict(zip(options, chosen, strict=True)))
            for count in counts
            for chosen in product(*choices)
        ]
    except UsageError as error:
        if any(count not in (None, *game.players) for count in counts):
            hint = f"write such a number, or {ALL}"
            raise Fault(Code.WRONG_VALUE, error.cause, hint, rule.origins["players"]) from None
        raise Fault(Code.WRONG_VALUE, error.cause, error.hint, rule.origins["options"]) from None
