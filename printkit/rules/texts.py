"""Checks the placeholders and icons of every text that is meant for print, whether it is drawn or not."""

from collections.abc import Iterator
from typing import Any

from printkit.codes import Code
from printkit.files.reading import locate_snippet
from printkit.findings import Fault, Origin, Report
from printkit.game.definition import TRANSLATED_KEYS
from printkit.game.model import Edition
from printkit.tables.records import Cells, Record, Row, Table
from printkit.tables.validation import is_translated
from printkit.wording import markup
from printkit.wording.text import Icon, Text


def check_texts(game: Edition, report: Report) -> None:
    for text in printed_texts(game):
        # What a mod removes matters only to the texts that are still drawn.
        report.add(*(fault.finding() for fault in text.faults if fault.code != Code.MOD_REMOVED))
        for span in markup.parse(text) if "[" in text else ():
            if span.kind == "icon":
                _check_icon(game, span.text, text.origin, report)
    for icon in _icons(game.tables):
        _check_icon(game, icon, icon.origin, report)


def _check_icon(game: Edition, name: str, origin: Origin | None, report: Report) -> None:
    try:
        game.icons.source_of(name)
    except Fault as fault:
        report.add(fault.finding(locate_snippet(origin, f"[{name}]")))


def _icons(value: object) -> Iterator[Icon]:
    """Yield the cells that a schema types as icons."""
    if isinstance(value, Icon):
        yield value
    elif isinstance(value, Cells):
        for cell in value.cells.values():
            yield from _icons(cell)
    elif isinstance(value, list):
        for item in value:
            yield from _icons(item)


def printed_texts(game: Edition) -> Iterator[Text]:
    """Yield the translatable texts of the data, with their placeholders filled."""
    for key in ("title", "credit", "licence", "components", "presets"):
        yield from (
            text for text in _texts(game.definition, key) if is_translated(text.path, TRANSLATED_KEYS)
        )
    for name, fields in game.translated.items():
        table = game.tables.cells[name]
        if fields and isinstance(table, Table):
            texts = (text for row in table for key in row for text in _texts(row, key))
            yield from (text for text in texts if is_translated(text.path, fields))


def _texts(record: Record, key: str) -> Iterator[Text]:
    try:
        pending: list[Any] = [record[key]]
    except Fault:  # The fault was reported when the game was loaded.
        return
    for value in pending:
        if isinstance(value, Text):
            yield value
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, Record) and not isinstance(value, Row):
            for inner in value:
                yield from _texts(value, inner)
