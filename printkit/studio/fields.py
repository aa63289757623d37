"""Describes the values of a piece or a table as inputs, and says which printed text shows which."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from printkit.editing.editor import tree_of, typed_at
from printkit.editing.field_types import spec_at
from printkit.editing.plain import Plain, leaves, parts_of, spelt
from printkit.files import node_paths
from printkit.files.node_paths import Keys
from printkit.files.nodes import Node, Scalar, child, normalise_name, text_of
from printkit.files.numbers import parse_number
from printkit.findings import Fault, Origin, Report, UsageError
from printkit.game.contents import read_schema
from printkit.game.model import Edition
from printkit.game.plan import PlannedPiece
from printkit.pieces.model import Face
from printkit.review.seen import TypedValues
from printkit.studio.gallery import Json, place_of
from printkit.svg.document import TextBox
from printkit.tables.schema import FieldSpec
from printkit.wording import markup

_MOST_FOR_A_TEXT = 8
ROWS_ON_A_PAGE = 100
_ICON = re.compile(r"\[.*?\]")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)?")


class Inputs:
    def __init__(self, game: Edition, *, in_place: bool) -> None:
        """`in_place` says that an edit goes into the game's own files, and not into a mod."""
        self.game, self.in_place, self.tree = game, in_place, tree_of(game.sources)
        self.schema = read_schema(game.sources, Report())
        self._referred: set[str] = set()

    def _of_row(self, row: Keys) -> Iterator[Keys]:
        """Yield a row's fields, also those that it leaves out although its table has them."""
        given = parts_of(typed_at(self.tree, row))
        others = node_paths.entries(node_paths.follow(self.tree, row[:2]).node).values()
        specs = spec_at(self.schema, row).fields
        names = [name for name, spec in specs.items() if spec.type not in ("map", "fields")]
        for other in islice(others, ROWS_ON_A_PAGE):
            names += (name for name, node in node_paths.entries(other).items() if isinstance(node, Scalar))
        blank: dict[str, Plain] = {name: "" for name in names if spelt(given, name) not in given}
        is_keyed = row[1] not in self.game.sources.numbered
        for keys, _ in leaves(given | blank, row):
            if not (is_keyed and normalise_name(keys[3]) == "id"):
                yield keys

    def field(self, keys: Keys) -> Json:
        reach, spec = node_paths.follow(self.tree, keys), spec_at(self.schema, keys)
        value, origin, depth = (
            typed_at(self.tree, keys) or "",
            reach.node.origin,
            1 + 2 * (keys[0] == "tables"),
        )
        is_numbered = keys[0] == "tables" and keys[1] in self.game.sources.numbered
        locked = "numbered" * is_numbered if not self.in_place else "workbook" * (origin.sheet is not None)
        return {
            "path": ".".join(keys),
            "holder": ".".join(keys[:depth]),
            "name": ".".join(keys[depth:]),
            "value": value,
            "input": self._input(spec, value),
            "about": spec.about,
            "place": place_of(origin),
            "locked": locked,
            "rows": len(node_paths.entries(self.game.sources.tables[keys[1]])) if is_numbered else None,
        }

    def _input(self, spec: FieldSpec, value: Plain) -> Json:
        if isinstance(value, list) or (spec.type == "list" and not value):
            items = spec.of or next((option.of for option in spec.either if option.of), FieldSpec())
            return {"type": "list", "of": self._input(items, "")}
        if spec.type == "ref":
            self._referred.add(spec.table)
        is_figure = spec.type == "any" and isinstance(value, str) and parse_number(value) is not None
        described = {"choices": spec.one_of, "table": spec.table, "min": spec.min, "max": spec.max}
        kind = "figure" if is_figure else "text" if spec.type in ("list", "either") else spec.type
        usual = text_of(spec.default)
        return {"type": kind, "optional": spec.optional, "usual": usual} | described

    def _choices(self) -> dict[str, list[tuple[str, str]]]:
        """List the rows of each table that an input refers to, with their names."""
        tables = {name: self.game.sources.tables.get(name) for name in self._referred}
        return {
            name: [(key, _name_of(key, row)) for key, row in node_paths.entries(rows).items()]
            for name, rows in tables.items()
            if rows
        }

    def of_piece(self, planned: PlannedPiece, face: Face, *, is_shared: bool) -> Json:
        row = ("tables", planned.component.each or "", planned.id) if planned.row and not is_shared else None
        read = TypedValues(self.game, translated=False).under(face.reads)
        reaches = (node_paths.follow(self.tree, tuple(str(name).split("."))) for name in read if read[name])
        shown = [(*reach.keys, *reach.rest) for reach in reaches]
        own: list[Keys] = []
        with suppress(Fault):
            own = list(self._of_row(row)) if row else []
        fields = {keys: self.field(keys) for keys in (*own, *shown)}
        printed = [fields[keys] for keys in shown if keys in fields]
        return {
            "row": row and {"table": row[1], "id": row[2]},
            "fields": list(fields.values()),
            "spots": list(self._spots(face.texts, printed)),
            "choices": self._choices(),
        }

    def of_paths(self, paths: Iterable[str]) -> Json:
        reaches = (node_paths.follow(self.tree, tuple(path.split("."))) for path in paths)
        fields = [self.field(reach.keys) for reach in reaches if not reach.rest]
        return {"fields": fields, "choices": self._choices()}

    def _spots(self, texts: Sequence[TextBox], fields: Sequence[Json]) -> Iterator[Json]:
        """Yield each printed text's box, with the values that it may show, the likeliest first.

        A figure carries no origin, so it is matched by its digits, and by the order of reading and printing.
        """
        by_origin: dict[Origin, Json] = {}
        by_words: dict[str, list[Json]] = {}
        for field in fields:
            by_origin[node_paths.follow(self.tree, tuple(field["path"].split("."))).node.origin] = field
            for value in field["value"] if isinstance(field["value"], list) else [field["value"]]:
                is_figure = field["input"]["type"] == "roll" or parse_number(value) is not None
                for words in _figures(value) if is_figure else [value.casefold()]:
                    by_words.setdefault(words, []).append(field)
        by_path = {field["path"]: field for field in fields}
        printing: dict[str, list[int]] = {}
        for number, text in enumerate(texts):
            for words in {*_figures(text.text), text.text.casefold()}:
                printing.setdefault(words, []).append(number)
        for number, text in enumerate(texts):
            direct = [by_path.get(text.path), *(by_origin.get(origin) for origin in text.sources if origin)]
            found = [field for field in direct if field]
            named = [other for field in found for other in _named_by(field, by_path)]
            found = [*found, *named] if any(map(str.isalpha, _ICON.sub("", text.text))) else [*named, *found]
            for words in () if found else dict.fromkeys((text.text.casefold(), *_figures(text.text))):
                alike, share = by_words.get(words, []), printing[words].index(number) / len(printing[words])
                ranked = sorted(enumerate(alike), key=lambda pair: abs(pair[0] / len(alike) - share))
                found += (field for _, field in ranked)
            if paths := list(dict.fromkeys(field["path"] for field in found))[:_MOST_FOR_A_TEXT]:
                yield {"box": text.box, "text": text.text, "paths": paths}

    def of_table(self, name: str, start: int) -> Json:
        """Describe one page of a table's rows. The name `values` stands for the game's single values."""
        if name == "values" and name not in self.game.sources.tables:
            given = typed_at(self.tree, ("values",)) or {}
            rows = [
                {"id": ".".join(keys[1:]), "fields": [self.field(keys) | {"name": "value"}]}
                for keys, _ in leaves(given, ("values",))
            ]
            return {"rows": rows, "count": len(rows), "isTable": False, "choices": self._choices()}
        if name not in self.game.sources.tables:
            raise UsageError(f"there is no table '{name}'")
        ids = list(node_paths.entries(node_paths.follow(self.tree, ("tables", name)).node))
        rows = [
            {"id": row_id, "fields": [self.field(keys) for keys in self._of_row(("tables", name, row_id))]}
            for row_id in ids[start : start + ROWS_ON_A_PAGE]
        ]
        return {"rows": rows, "count": len(ids), "isTable": True, "choices": self._choices()}


def _name_of(row_id: str, row: Node) -> str:
    name = text_of(child(row, "name"))
    return markup.plain(name) if name and "{" not in name else row_id


def _figures(text: str) -> list[str]:
    return [figure.replace(",", ".") for figure in _FIGURE.findall(text)]


def _named_by(field: Json, by_path: dict[str, Json]) -> Iterable[Json]:
    """Return the values that a text prints through its placeholders."""
    names = [".".join(found.path) for found in markup.placeholders(str(field["value"]))]
    starts = f"{field['path'].rpartition('.')[0]}.", f"{field['holder']}.", ""
    return filter(None, (by_path.get(start + name) for name in names for start in starts))
