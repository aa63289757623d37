"""Makes the files of a game that prints one card for each row of someone's table."""

from importlib.resources import files
from pathlib import Path

from printkit.codes import Code
from printkit.editing.yaml_writing import flow, scalar
from printkit.files.csv_reader import read_csv
from printkit.files.node_paths import entries
from printkit.files.nodes import child, normalise_name, text_of
from printkit.files.numbers import parse_number, parse_whole
from printkit.files.table_header import Expected
from printkit.files.workbooks import SUFFIXES, Workbook
from printkit.findings import Fault, GameError, Origin, Report
from printkit.game.sources import FORMAT

TABLE_SUFFIXES = (".csv", ".tsv", *SUFFIXES)
_COUNTS = ("copies", "qty", "quantity", "count", "quantité", "nombre", "exemplaires", "anzahl")
_NAMES = ("name", "title", "nom", "titre", "titel")


def game_from_table(table: Path, title: str) -> dict[str, bytes]:
    report, origin = Report(), Origin.of(table)
    entry: dict[str, str | list[str]] = {"file": f"cards{table.suffix.lower()}"}
    if table.suffix.lower() in SUFFIXES:
        book = Workbook(table)
        entry["sheet"] = sheet = book.sheet_for("cards", origin, Report())
        rows = book.table(sheet, report).items
    else:
        rows = read_csv(table, report, Expected()).items
    if report.failed:
        raise GameError(report)
    names = dict.fromkeys(name for row in rows for name in entries(row) if not name.startswith("#"))
    cells = {name: [text_of(child(row, name)) for row in rows] for name in names}
    key = next((name for name in cells if normalise_name(name) == "id"), None)
    if key and all(cells[key]) and len(set(cells[key])) == len(rows) and len(cells) > 1:
        del cells[key]
    elif key:
        entry["id"] = "false"
    counts = (name for name in cells if normalise_name(name) in _COUNTS)
    copies = next((name for name in counts if None not in map(parse_whole, cells[name])), None)
    shown = [name for name in cells if name != copies]
    if not shown:
        hint = "name the columns in its first row, and give each card a row below"
        raise Fault(Code.NOTHING_TO_PRINT, f"{table.name} has no rows to print", hint, origin)
    figures = [name for name in shown if all(parse_number(cell) is not None for cell in cells[name] if cell)]
    words = [name for name in shown if name not in figures]
    heading = next((name for name in shown if normalise_name(name) in _NAMES), (words or figures)[0])
    entry["translate"] = words
    lines = [
        f"format: {FORMAT}",
        f"title: {scalar(title, in_flow=False)}",
        "",
        "tables:",
        f"  cards: {flow(dict(entry))}",  # type: ignore[arg-type]
        "",
        "components:",
        "  cards:",
        "    template: card.svg",
        "    each: cards",
        *([f"    copies: {scalar(copies, in_flow=False)}"] if copies else []),
        "    # These columns go on each card.",
        "    given:",
        f"      heading: {scalar(heading, in_flow=False)}",
        f"      figures: {flow([name for name in figures if name != heading])}",
        f"      texts: {flow([name for name in words if name != heading])}",
    ]
    return {
        "game.yaml": "".join(f"{line}\n" for line in lines).encode(),
        "card.svg": files("printkit.scaffold").joinpath("table_card.svg").read_bytes(),
        str(entry["file"]): table.read_bytes(),
    }
