"""Lets a template say what it takes from `given`, so that a wrong value is reported where it is written."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, NoReturn

from printkit.codes import Code
from printkit.files.nodes import normalise_name
from printkit.files.reading import locate_snippet
from printkit.findings import Fault, Origin, suggest
from printkit.game.icons import LIBRARY_PREFIX
from printkit.game.model import PLAYER_PAPER, Edition
from printkit.geometry import format_number, parse_length
from printkit.tables.records import Record, Row
from printkit.tables.values import LocatedList

_PICTURE_FILE = re.compile(r".+\.(svg|png|jpe?g)", re.IGNORECASE)
_RULE_KEYS = frozenset(("type", "default", "example", "min", "max", "words", "count", "columns"))


class _Written(NamedTuple):
    key: str
    value: Any
    origin: Origin
    rule: Mapping[str, Any]

    def refuse(self, cause: str, hint: str, code: Code = Code.WRONG_VALUE) -> NoReturn:
        raise Fault(code, f"{self.key} {cause}", hint, self.origin)

    @property
    def single(self) -> Any:
        if isinstance(self.value, list | Record):
            kind = "list" if isinstance(self.value, list) else "mapping"
            hint = "write one value; a text that starts with [ or { needs single quotes"
            self.refuse(f"has a {kind} where one value belongs", hint, Code.WRONG_TYPE)
        return "" if self.value is None else self.value

    @property
    def parts(self) -> list["_Written"]:
        if not isinstance(self.value, LocatedList):
            return [self]
        places = zip(self.value, self.value.origins, strict=True)
        return [self._replace(value=value, origin=origin) for value, origin in places]


class _Lookup(NamedTuple):
    game: Edition
    require_icon: Callable[[str], object]


def parameter_functions(
    game: Edition, require_icon: Callable[[str], object]
) -> dict[str, Callable[..., Any]]:
    """Return `parameters` and `refuse` for a game's templates. `require_icon` raises for an unknown icon."""
    lookup = _Lookup(game, require_icon)

    def parameters(given: Record, rules: Mapping[str, Mapping[str, Any]], row: Any = None) -> dict[str, Any]:
        _check_rules(given, rules)
        for key in given:
            if normalise_name(key) not in map(normalise_name, rules):
                message = f"this template takes no '{key}'"
                raise Fault(Code.UNKNOWN_KEY, message, suggest(key, rules), given.origins[key])
        own_row = row if isinstance(row, Row) else None
        return {key: _read(lookup, given, own_row, key, rule) for key, rule in rules.items()}

    return {"parameters": parameters, "refuse": refuse}


def refuse(cause: str, hint: str, record: object = None, key: str = "") -> NoReturn:
    """Stop the piece with an error at a value of `given` or of a row, or else at the calling line."""
    origin = None
    if isinstance(record, Record):
        origin = record.origins.get(record.key(key, "cell") or "", record.origin)
    raise Fault(Code.WRONG_VALUE, str(cause), str(hint), origin)


def _check_rules(given: object, rules: object) -> None:
    hint = "write parameters(given, {'size': {'type': 'length', 'default': 20}})"
    if not isinstance(given, Record) or not isinstance(rules, dict):
        raise Fault(Code.EXPRESSION, "parameters takes `given` and a rule for each key", hint)
    for key, rule in rules.items():
        if not isinstance(rule, dict) or "type" not in rule:
            raise Fault(Code.EXPRESSION, f"the rule for '{key}' has no type", hint)
        for word, known in ((rule["type"], _READERS), *((name, _RULE_KEYS) for name in rule)):
            if word not in known:
                message = f"the rule for '{key}' cannot have '{word}'"
                raise Fault(Code.EXPRESSION, message, suggest(str(word), sorted(known)))


def _read(lookup: _Lookup, given: Record, row: Row | None, key: str, rule: Mapping[str, Any]) -> Any:
    columns = list(rule.get("columns", ()))
    sources: list[tuple[Record, str]] = [(given, key)]
    if column := _column_named(given, row, key):
        columns, sources = [column], []
    if row is not None:
        sources = [*((row, name) for name in columns), *sources]
    for record, name in sources:
        if (found := record.key(name, "cell")) is not None and record[found] not in (None, "", []):
            written = _Written(found, record[found], record.origins[found], rule)
            return _READERS[rule["type"]](written, lookup, given)
    if "default" in rule:
        return rule["default"]
    if column and row is not None:
        raise Fault(Code.MISSING_FIELD, f"this row has no {column}", "fill it in", row.origin)
    hint = f"add 'given: {{{key}: {rule.get('example', '...')}}}' to the component"
    raise Fault(Code.MISSING_FIELD, f"this template needs '{key}'", hint, given.origin)


def _column_named(given: Record, row: Row | None, key: str) -> str | None:
    """Return the column that holds a value which is written as {column: NAME}."""
    value = given.stored(key)
    if not isinstance(value, Record) or "column" not in value:
        return None
    column = str(value["column"])
    if row is None:
        hint = "give the component a table, as in 'each: cards', or write the value itself"
        raise Fault(Code.MISSING_FIELD, f"{key} names a column, but there is no row", hint, value.origin)
    if column not in row and not any(column in other for other in row.table):
        raise Fault(Code.UNKNOWN_NAME, f"there is no column '{column}'", suggest(column, row), value.origin)
    return column


def _length(written: _Written, *_: object) -> float | str:
    value, rule = written.single, written.rule
    words = list(rule.get("words", ()))
    if (word := normalise_name(str(value))) in words:
        return word
    length = value + 0 if isinstance(value, int | float) else parse_length(str(value))
    if length is None:
        hint = "write a length in mm, or one such as 0.5in" + (
            f", or one of {', '.join(words)}" * bool(words)
        )
        written.refuse(f"is '{value}', which is no length", suggest(str(value), words, hint))
    least, most = rule.get("min", 0), rule.get("max", 1000)
    if not least <= length <= most:
        hint = f"write one from {format_number(least)} to {format_number(most)} mm"
        written.refuse(f"cannot be {format_number(length)} mm", hint)
    return float(length)


def _text(written: _Written, *_: object) -> Any:
    return written.single


def _picture(written: _Written, lookup: _Lookup, *_: object) -> str:
    """Return the link to a picture that is named as a file, as an icon or as a piece."""
    name, game = str(written.single).strip(), lookup.game
    if name.startswith("piece:"):
        _component_key(written._replace(value=re.split("[/#@]", name.removeprefix("piece:"))[0]), game)
        return name
    if _PICTURE_FILE.fullmatch(name):
        game.folders.require(name, "picture", written.origin)
        return name
    icon = name.removeprefix("[").removesuffix("]")
    if icon != name:
        # This is the fault that the check of all texts finds too, so the two become one finding.
        try:
            game.icons.source_of(icon)
        except Fault as fault:
            raise fault.at(locate_snippet(written.origin, name)) from None
    elif icon not in game.icons and not icon.lower().startswith(LIBRARY_PREFIX):
        hint = f"name a file such as art/{icon}.png, or a library icon such as {LIBRARY_PREFIX}star"
        written.refuse(f"is '{name}', which is no file or icon", suggest(icon, game.icons.names, hint))
    try:
        lookup.require_icon(icon)
    except Fault as fault:
        raise fault.at(written.origin) from None
    return f"icons/{icon}.svg"


def _signs(written: _Written, lookup: _Lookup, *_: object) -> list[dict[str, Any]]:
    """Return a list in which each item has a `text`, or else a `picture` if it names nothing but one."""
    parts, count = written.parts, written.rule.get("count")
    if count and len(parts) != count:
        hint = f"list {count}, as in [{written.rule.get('example', 'a, b')}]; '' leaves one blank"
        written.refuse(f"needs {count} items, and has {len(parts)}", hint)
    signs = []
    for part in parts:
        name = str(part.single)
        is_picture = re.fullmatch(rf"\[[\w-]+\]|{LIBRARY_PREFIX}[\w-]+", name) or _PICTURE_FILE.fullmatch(
            name
        )
        picture = _picture(part, lookup) if is_picture else None
        signs.append({"text": "" if picture else part.single, "picture": picture})
    return signs


def _components(written: _Written, lookup: _Lookup, given: Record) -> list[dict[str, Any]]:
    game = lookup.game
    found: dict[str, dict[str, Any]] = {}
    for part in written.parts:
        name = _component_key(part, game)
        if given.path == f"game.components.{name}.given":
            part.refuse(f"names {name} itself", "name the component that goes into it")
        if name in found:
            part.refuse(f"names {name} twice", "list each component once")
        # The definition is read, and not the Component, since only that tells the cache what was used.
        entry = game.definition["components"][name]
        back = entry["back"]
        found[name] = {
            "name": name,
            "has_back": bool(back) and not (isinstance(back, Record) and _is_chosen(back)),
            "per_seat": normalise_name(str(entry["paper"])) == PLAYER_PAPER,
        }
    return list(found.values())


def _is_chosen(back: Record) -> bool:
    """Tell whether an expression chooses the back, in which case a piece may have none."""
    inner = back.get("template")
    return bool(back.get("expr")) or (isinstance(inner, Record) and _is_chosen(inner))


def _component_key(written: _Written, game: Edition) -> str:
    name = str(written.single)
    key: str | None = game.definition["components"].key(name)
    if key is None or key not in game.components:
        written.refuse(
            f"names '{name}', which is no component", suggest(name, game.components), Code.UNKNOWN_NAME
        )
    return key


_READERS: dict[str, Callable[[_Written, _Lookup, Record], Any]] = {
    "length": _length,
    "text": _text,
    "picture": _picture,
    "signs": _signs,
    "components": _components,
}
