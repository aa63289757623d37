"""Writes other data into a game's own files: each table, and each part of game.yaml, where it is kept."""

from collections.abc import Mapping
from pathlib import Path

from printkit.codes import Code
from printkit.editing import csv_text, yaml_text
from printkit.editing.draft import Draft
from printkit.editing.plain import Plain, parts_of, plain_of, spelt, value_at, with_value
from printkit.files.csv_reader import parse_csv
from printkit.files.folders import Folders
from printkit.files.node_paths import Keys
from printkit.files.nodes import Fields, Node, child, text_of
from printkit.files.table_header import Expected
from printkit.files.workbooks import SUFFIXES
from printkit.findings import Fault, GameError, Origin, Report
from printkit.game.locate import GAME_FILE
from printkit.game.sources import SPLIT_OUT, Sources, is_keyed, rows_by_id, section
from printkit.game.used_columns import used_columns


def edit_yaml(draft: Draft, path: Path, keys: Keys, value: "Plain | None") -> None:
    """Set one value of a YAML file, or remove it if it is None."""
    text, file = draft.text(path), str(path.absolute())
    wanted = with_value(yaml_text.data_in(text, file), keys, value)
    text = yaml_text.rewritten(text, wanted, file)
    yaml_text.data_in(text, file)
    draft.put_text(path, text)


def yaml_in(draft: Draft, path: Path) -> Plain:
    return yaml_text.data_in(draft.text(path), str(path.absolute()))


class GameFiles:
    def __init__(self, folder: Path, sources: Sources, draft: Draft) -> None:
        """`sources` is the game as its own files have it, with no mod."""
        self.folder, self.sources, self.draft = folder, sources, draft
        self.folders = Folders((folder,))
        self.game_file = self.folders.require(GAME_FILE, "file")

    def put(self, keys: Keys, value: "Plain | None") -> None:
        """Set or remove a part of game.yaml, in the file that game.yaml names for it if there is one."""
        given = value_at(yaml_in(self.draft, self.game_file), keys[:1])
        if (
            keys[0].lower() in SPLIT_OUT
            and given
            and isinstance(given, str)
            and (keys[1:] or value is not None)
        ):
            edit_yaml(self.draft, self.folders.require(given, "file"), keys[1:], value)
        else:
            edit_yaml(self.draft, self.game_file, keys, value)

    def rows(self, table: str) -> dict[str, Plain]:
        return parts_of(plain_of(self.sources.tables[table]))

    def put_rows(self, table: str, rows: Mapping[str, Plain]) -> None:
        """Give a table these rows, in this order. A row that it has keeps its id, or else its number."""
        entry = section(self.sources.definition, "tables").fields[table]
        write_rows(
            self.draft,
            self.folders.require(text_of(child(entry, "file") or entry), "table"),
            entry,
            Expected(lambda: used_columns(self.sources.definition, table, self.folders), is_keyed(entry)),
            self.sources.tables[table],
            rows,
        )


def write_rows(
    draft: Draft, path: Path, entry: Node, expected: Expected, old: Node, rows: Mapping[str, Plain]
) -> None:
    """Write a table's rows to its file. `entry` lists the table, and `old` holds its rows as they are."""
    if path.suffix.lower() in SUFFIXES:
        raise GameError(_cells_to_edit(old, rows))
    if path.suffix.lower() in (".yaml", ".yml"):
        keys = (text_of(key),) if (key := child(entry, "key")) else ()
        listed = value_at(yaml_in(draft, path), keys)
        if not isinstance(listed, list):
            return edit_yaml(draft, path, keys, dict(rows))
        has_ids = expected.keyed and (not listed or any(value_at(row, ("id",)) for row in listed))
        return edit_yaml(draft, path, keys, [_named(key, row, has_ids) for key, row in rows.items()])
    text = draft.text(path)
    table = parse_csv(text, str(path.absolute()), Report(), expected)
    by_id, has_ids = rows_by_id(table, Report(), keyed=expected.keyed)
    wanted = [
        csv_text.WantedRow(row if isinstance(row := by_id.fields.get(key), Fields) else None, fields)
        for key, fields in ((key, _named(key, fields, has_ids)) for key, fields in rows.items())
    ]
    return draft.put_text(path, csv_text.rewritten(text, table, wanted))


def _named(row_id: str, row: Plain, has_ids: bool) -> Plain:
    fields = parts_of(row)
    return {"id": row_id} | fields if has_ids and spelt(fields, "id") not in fields else row


def _cells_to_edit(old: Node, rows: Mapping[str, Plain]) -> Report:
    """Say what to type into a workbook. Saving one would lose its formats and formulas, so that is left."""
    report, before = Report(), old.fields if isinstance(old, Fields) else {}

    def ask(work: str, origin: Origin) -> None:
        message = f"printkit does not change {Path(origin.file).name}, since it is a workbook"
        report.add(
            Fault(Code.NOT_EDITABLE, message, f"in your spreadsheet program, {work}", origin).finding()
        )

    for key, row in before.items():
        if key not in rows:
            ask(f"delete the row '{key}'", row.origin)
    order = list(rows)
    if [key for key in order if key in before] != [key for key in before if key in rows]:
        ask(f"put the rows in this order: {', '.join(order)}", old.origin)
    for index, (key, fields) in enumerate(rows.items()):
        typed = {
            name: "; ".join(map(str, v)) if isinstance(v, list) else v for name, v in parts_of(fields).items()
        }
        if key not in before:
            below = next((f" above '{later}'" for later in order[index:] if later in before), "")
            cells = ", ".join(f"{name} {value}" for name, value in typed.items())
            ask(f"add the row '{key}'{below}: {cells}", old.origin)
            continue
        for name, value in typed.items():
            if text_of(cell := child(before[key], name)) != value:
                ask(f"set {name} of '{key}' to '{value}'", (cell or before[key]).origin)
    return report
