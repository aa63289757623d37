"""Judges rules about numbers: series, totals, counts, tracks and the game's own assertions."""

import operator
import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from printkit.codes import Code
from printkit.files.nodes import Scalar
from printkit.game.sources import child
from printkit.rules.case import Breach, RuleCase, in_words, line_of, number_in, quote_value
from printkit.rules.selector import Selected
from printkit.tables.records import Row
from printkit.wording import markup, pseudo
from printkit.wording.text import Text

_ORDERS = {
    "rises": (operator.lt, "must rise"),
    "never-falls": (operator.le, "must not fall"),
    "falls": (operator.gt, "must fall"),
    "never-rises": (operator.ge, "must not rise"),
}
_COMPARISONS = {
    "==": "",
    "!=": "other than ",
    "<": "below ",
    "<=": "at most ",
    ">": "above ",
    ">=": "at least ",
}
_CLOSE = 1e-9


def _number(cell: Selected) -> float:
    return number_in(cell.value, cell.label, cell.origin)


def series(case: RuleCase) -> Iterator[Breach]:
    holds, words = _ORDERS[case.given("order") or "never-falls"]
    # Each table under an earlier * is a series of its own.
    for _, run in groupby(case.values(), lambda cell: [star.path for star in cell.stars[:-1]]):
        for before, cell in pairwise(run):
            if not holds(_number(before), _number(cell)):
                message = (
                    f"{cell.label} is {quote_value(cell.value)} after {quote_value(before.value)}, "
                    f"but {words}"
                )
                hint = f"change it, or {before.label} on {line_of(before.origin, cell.origin)}"
                also = (("it follows this", before.origin),)
                yield Breach(Code.SERIES, message, hint, cell.origin, cell.path, also)


def out_of_bounds(case: RuleCase, value: float) -> str | None:
    """Return, in words, the bound of the rule that a value misses, or None if it misses none."""
    for key, words, signs in (
        ("equals", "", (-1, 1)),
        ("at_least", "at least ", (-1,)),
        ("at_most", "at most ", (1,)),
    ):
        if (expression := case.given(key)) is not None:
            bound = case.number(key)
            if any((value - bound) * sign > _CLOSE for sign in signs):
                return words + _with_source(bound, expression)
    return None


def _with_source(value: object, expression: str) -> str:
    text = " ".join(expression.split())
    quoted = quote_value(value)
    if quoted.strip("'") != text.strip("'\"") and len(text) < 50:
        return f"{quoted} ({text})"
    return quoted


def total(case: RuleCase) -> Iterator[Breach]:
    parts = case.values()
    case.names["total"] = amount = sum(map(_number, parts))
    if should := out_of_bounds(case, amount):
        paths = " and ".join(case.listed("values")).replace("row.", f"{case.row.label}." if case.row else "")
        holder = next(iter(case.select(Text(case.listed("values")[0].partition(".*")[0]))), None)
        at = holder or case.place_to_report({})
        message = f"{paths.removeprefix('tables.')} total {quote_value(amount)}, but should total {should}"
        yield Breach(Code.TOTAL, message, _how_to_mend(parts), at.origin, at.path)


def _how_to_mend(parts: list[Selected]) -> str:
    if not parts:
        return "there is nothing to add up; give the values"
    if len(parts) == 1:
        return f"change {parts[0].label}, or add the values that are lacking"
    terms = " + ".join(quote_value(part.value) for part in parts)
    return f"check each of {terms if len(parts) <= 16 else f'the {len(parts)} values'}"


def count(case: RuleCase) -> Iterator[Breach]:
    row = case.row.value if case.row and isinstance(case.row.value, Row) else None
    components = [case.component(name) for name in case.listed("component")]
    with case.game.store.tracing() as reads:
        case.names["total"] = copies = sum(case.copies(component.name, row) for component in components)
    if should := out_of_bounds(case, copies):
        names = in_words([f"{component.name}/{row}" if row else component.name for component in components])
        is_per_player = all(component.paper == "player" for component in components)
        seat = " for each player" if is_per_player else ""
        paths = [path for path in reads if path.startswith(("values.", "tables."))]
        origin = reads[paths[-1]] if paths and (row or len(paths) == 1) else components[0].origin
        message = f"the game has {copies} of {names}{seat}, but needs {should}"
        yield Breach(Code.COUNT, message, "change the copies, or the figure that needs them", origin, names)


def track(case: RuleCase) -> Iterator[Breach]:
    end, at = case.traced("ends")
    goal = case.number("reaches")
    if end < goal:
        must = _with_source(goal, case.given("reaches"))
        message = f"the {case.title} ends at {quote_value(end)}, but must reach {must}"
        yield Breach(Code.SHORT_TRACK, message, f"lengthen it to {quote_value(goal)}", at.origin, at.path)


def licence(case: RuleCase) -> Iterator[Breach]:
    store, word = case.game.store, case.given("word")
    title = store.names["game"]["title"]
    # A name must stay in every language. A plain word cannot, and pseudo keeps none.
    if case.given("translatable") or store.language.code == pseudo.CODE:
        source = child(case.game.sources.definition, "title")
        if isinstance(source, Scalar) and source.text:
            title = store.fill(Text(source.text, source.origin))
    if not re.search(rf"(?<![^\W\d_]){re.escape(word)}(?![^\W\d_])", markup.plain(title), re.IGNORECASE):
        message = f"the licence asks that the title keep the word '{word}'"
        hint = f"write a title such as '{word}, {markup.plain(title)}'"
        yield Breach(Code.LICENCE, message, hint, title.origin or case.rule.origin, "game.title")


def assertion(case: RuleCase) -> Iterator[Breach]:
    expression = case.given("assert")
    with case.game.store.tracing() as reads:
        if case.evaluate(expression):
            return
    at = next(iter(case.select(case.given("at"))), None) if case.given("at") else None
    at = at or case.place_to_report(case.game.store.reads if case.given("let") else reads)
    subject = f"for {case.row.label}, " if case.row else ""
    if sides := _split_comparison(case, expression):
        left, comparison, right = sides
        must = _COMPARISONS[comparison] + _with_source(case.evaluate(right), right)
        message = f"{subject}{left} is {quote_value(case.evaluate(left))}, but must be {must}"
    else:
        read = [f"{path} is {value}" for path in reads if (value := _value_at(case, path))]
        message = f"{subject}{' '.join(expression.split())} does not hold"
        if read:
            message += f": {in_words(read)}"
    yield Breach(Code.RULE, message, "correct the figure, or the rule", at.origin, at.path)


def _value_at(case: RuleCase, path: str) -> str | None:
    if not path.startswith(("tables.", "values.")) or path.endswith(".id"):
        return None
    selected = RuleCase(case.game, case.name, case.rule, case.seating).select(Text(path))
    return quote_value(selected[0].value) if selected else None


def _split_comparison(case: RuleCase, expression: Text) -> tuple[Text, str, Text] | None:
    """Split an expression that is a single comparison into its left side, its operator and its right side."""
    tokens = [(kind, text) for _, kind, text in case.game.sandbox.lex(f"{{{{ {expression} }}}}")][1:-1]
    depth, splits = 0, []
    for index, (kind, text) in enumerate(tokens):
        if kind == "operator" and text in "([{":
            depth += 1
        elif kind == "operator" and text in ")]}":
            depth -= 1
        if depth == 0 and text in (*_COMPARISONS, "and", "or", "not", "if", "in"):
            splits.append(index)
    if len(splits) != 1 or tokens[splits[0]][1] not in _COMPARISONS:
        return None
    left, right = (
        Text("".join(" " if kind == "whitespace" else text for kind, text in side).strip(), expression.origin)
        for side in (tokens[: splits[0]], tokens[splits[0] + 1 :])
    )
    return left, tokens[splits[0]][1], right
