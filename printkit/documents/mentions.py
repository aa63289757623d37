"""Judges which sentences speak of a changed row or its table in a way that does not follow the data."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from printkit.files.node_paths import entries, follow
from printkit.files.nodes import Broken, Node, Scalar, child, normalise_name, text_of
from printkit.findings import Origin
from printkit.game.model import Edition
from printkit.game.sources import Change
from printkit.template.quoting import prose_of

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()
_DEGREES = "cheap|dear|fast|slow|strong|weak|high|low|larg|small|long|short|bigg|rich|poor|few"
_RANKING = f"only|most|least|best|worst|(?:{_DEGREES})est"
# These English words compare things, or say that there is no other. They stay as typed when a figure changes.
_COMPARING = re.compile(
    rf"\b(?:than|same|equal|twice|half|double|free|nothing|alone|unlike|{_RANKING}|(?:{_DEGREES})er)\b",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?:\{[^{}]*\}|\[\^[^\]]*\]|[^.!?]|[.!?](?![\s\[*]|$))+[.!?]*(?:\[\^[^\]]*\])*")
# A bare mention of a table is worth reading only if there are no more of them than this.
_FEW = 4
# No passage lists the rows of a table that is longer than this.
_MOST_ROWS = 100
_NAMING = ("name", "title")


class Statement(NamedTuple):
    """A statement is a passage of the rulebook or a text of the data, as it is typed."""

    source: str
    origins: tuple[Origin, ...]  # A passage has one for each line.
    conditions: str  # These are the `if` tags around a passage.
    path: str = ""  # Only a text of the data has a path.
    is_erratum: bool = False

    @property
    def origin(self) -> Origin:
        return self.origins[0]

    @property
    def row(self) -> str:
        return self.path.rpartition(".")[0]

    def origin_at(self, index: int) -> Origin:
        return self.origins[min(self.source.count("\n", 0, index), len(self.origins) - 1)]


class Mention(NamedTuple):
    statement: Statement
    sentence: str
    origin: Origin
    is_likely: bool = True  # Otherwise the sentence only names the row or its table.


class _Sentence(NamedTuple):
    source: str
    mention: Mention

    @property
    def prose(self) -> str:
        return self.mention.sentence


def mentions_of(
    game: Edition, table: str, changes: Sequence[Change], statements: Iterable[Statement]
) -> list[Mention]:
    """Return the sentences to reread, the likeliest first, and one at most of each passage or erratum."""
    sentences = [sentence for statement in statements for sentence in _sentences(statement)]
    rows = entries(game.sources.tables[table])
    by_row: dict[str, list[Change]] = {}
    for change in changes:
        if not _changes_nothing(change, rows):
            by_row.setdefault(change.keys[2], []).append(change)
    likely: list[_Sentence] = []
    possible: list[_Sentence] = []
    fields: set[str] = set()
    for own in by_row.values():
        strong, weak = _about_row(game, table, own, sentences)
        likely += strong
        possible += weak
        fields |= {key for change in own for key in change.keys[3:] if key not in _NAMING}
    noun = re.compile(_stems([table]), re.IGNORECASE)
    general = [one for one in sentences if noun.search(one.prose)]
    if fields:
        field = re.compile(_stems(fields), re.IGNORECASE)
        likely += [one for one in general if field.search(one.prose) and _ranks(one.prose, noun)]
    whole = [change for own in by_row.values() for change in own if len(change.keys) == 3]
    if whole:
        likely += _about_all_rows(table, rows, whole, sentences)
        possible += general if len(general) <= _FEW else []
    found: dict[object, Mention] = {}
    for mention in [one.mention for one in likely] + [
        one.mention._replace(is_likely=False) for one in possible
    ]:
        found.setdefault(mention.statement.row or mention.statement.origin, mention)
    return list(found.values())


def _sentences(statement: Statement) -> Iterator[_Sentence]:
    for found in _SENTENCE.finditer(statement.source):
        # A row's name reads better than a gap, and counts as a word about that row.
        prose = prose_of(re.sub(r"\{tables\.[\w-]+\.([\w-]+)\.name\}", lambda name: name[1], found[0]))
        if prose:
            origin = statement.origin_at(found.end() - len(found[0].lstrip()))
            yield _Sentence(found[0], Mention(statement, prose, origin))


def _changes_nothing(change: Change, rows: dict[str, Node]) -> bool:
    row = rows.get(change.keys[2])
    if change.kind != "set" or row is None or isinstance(row, Broken) or not isinstance(change.old, Scalar):
        return False
    parent = follow(row, change.keys[3:-1]).node
    return text_of(entries(parent).get(change.keys[-1])) == change.old.text


def _stems(names: Iterable[str]) -> str:
    """Return a pattern for the words of some names, in the singular or the plural."""
    words = {word for name in names for word in re.findall(r"[^\W\d_]{3,}", name.casefold())}
    stems = sorted(re.sub("(?<=...)(?:ies|y)$|(?<=[^s])s$", "", word) for word in words)
    return rf"\b(?:{'|'.join(stems) or '(?!)'})(?:s|es|y|ies|al)?\b"


def _names_of(nodes: Iterable[Node | None]) -> set[str]:
    texts = (text_of(child(node, key)) for node in nodes if node for key in _NAMING)
    return {prose_of(text) for text in texts if text}


def _naming(names: Iterable[str]) -> re.Pattern[str]:
    spelt = (r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", name))) for name in sorted(names))
    words = "|".join(name for name in spelt if re.search(r"[^\W\d]{2}", name))
    return re.compile(rf"(?<![\w-])(?:{words or '(?!)'})(?:e?s)?(?![\w-])", re.IGNORECASE)


def _about_row(
    game: Edition, table: str, changes: Sequence[Change], sentences: Sequence[_Sentence]
) -> tuple[list[_Sentence], list[_Sentence]]:
    """Return the sentences on a row that are likely to be false, and those that merely could be."""
    row = changes[0].keys[2]
    node = entries(game.sources.tables[table]).get(row)
    names = _names_of([node, *(change.old for change in changes if len(change.keys) == 3)])
    renamed = [change for change in changes if ".".join(change.keys[3:]) in _NAMING]
    former = _naming(text_of(change.old) for change in renamed)
    # The id of a rule that pieces share with the book is a label, and no word of the game.
    names |= set() if f"tables.{table}.{row}".startswith(game.store.citing) else {row}
    name, path = _naming(names), normalise_name(f"tables.{table}.{row}.")
    own = [one for one in sentences if not normalise_name(one.mention.statement.path).startswith(path)]
    if node is None:
        guard = re.compile(rf"""["']{re.escape(row)}["'] +in +tables\.{re.escape(table)}\b""")
        printed = (one for one in own if not guard.search(one.mention.statement.conditions + one.source))
        return [one for one in printed if name.search(one.prose)], []
    likely = [one for one in own if former.search(prose_of(one.source))]
    others = [change for change in changes if change not in renamed]
    named = [one for one in own if name.search(one.prose) or path in normalise_name(one.source)]
    possible = []
    field = re.compile(_stems(key for change in others for key in change.keys[3:]), re.IGNORECASE)
    keys = "|".join(re.escape(normalise_name(change.keys[-1])) for change in others)
    for one in named if others else ():
        source = normalise_name(one.source)
        follows = re.search(rf"\{{[^{{}}]*\.(?:{keys})(?![^\W_])", source)
        compares, is_on_field = _COMPARING.search(one.prose), field.search(one.prose)
        # A sentence that prints values of the row is about those.
        is_typed = name.search(prose_of(one.source)) and not follows and path not in source
        if (compares and follows) or (is_on_field and not follows):
            likely.append(one)
        elif compares or is_typed:
            possible.append(one)
    return [*likely, *_reasons_for(others, sentences)], possible


def _reasons_for(changes: Sequence[Change], sentences: Sequence[_Sentence]) -> list[_Sentence]:
    """Return the reason of each erratum that prints a changed value, since it argues for the old one."""
    paths = "|".join(re.escape(change.path) for change in changes)
    printing = re.compile(rf"\{{(?:{paths or '(?!)'})(?![\w-])")
    errata = [one for one in sentences if one.mention.statement.is_erratum]
    reasons = {f"{one.mention.statement.row}.why" for one in errata if printing.search(one.source)}
    return [one for one in errata if one.mention.statement.path in reasons]


def _ranks(prose: str, noun: re.Pattern[str]) -> bool:
    """Tell whether a sentence compares all of a table's rows."""
    about_all = re.search(rf"\b(?:no|all|every|{_RANKING}) {noun.pattern}", prose, re.IGNORECASE)
    return bool(about_all and _COMPARING.search(prose))


def _about_all_rows(
    table: str, rows: dict[str, Node], changes: Sequence[Change], sentences: Sequence[_Sentence]
) -> Iterator[_Sentence]:
    """Yield the sentences that count, rank or list a table's rows, for when one comes, goes or moves."""
    kinds = [change.kind for change in changes]
    count = len(rows) - kinds.count("add") + kinds.count("remove")
    figures = (
        [str(count), *_NUMBERS[count : count + 1], *["both"] * (count == 2)] if count != len(rows) else []
    )
    counting = rf"\b(?:{'|'.join(figures) or '(?!)'}) (?:\w+ ){{0,2}}{_stems([table])}"
    # A row that is added in the middle leaves the first and the last as they were.
    added = {change.keys[2] for change in changes if change.kind == "add"}
    has_shifted = any(change.keys[2] not in added for change in changes)
    ends = zip(("first", "last|final"), [*rows][:1] + [*rows][-1:], strict=False)
    ranks = "|".join([_RANKING, *(words for words, row in ends if has_shifted or row in added)])
    claim = re.compile(rf"{counting}|\bthe (?:{ranks}) {_stems([table])}", re.IGNORECASE)
    yield from (one for one in sentences if claim.search(one.prose))
    names = [_naming(_names_of([row]) or [key]) for key, row in islice(rows.items(), _MOST_ROWS)]
    for _, group in groupby(sentences, lambda one: one.mention.statement):
        naming = [(one, name) for one in group for name in names if name.search(one.prose)]
        if len({name for _, name in naming}) >= max(2, min(count * 3 / 4, 5)):
            yield naming[0][0]
