"""Every text that is meant for print fills, used or not."""

from collections.abc import Iterator
from typing import Any

from printkit.findings import Fault, Report
from printkit.game.convert import is_translated
from printkit.game.definition import TRANSLATED_KEYS
from printkit.game.model import Edition
from printkit.game.records import Record, Row, Table
from printkit.game.values import Text


def check_data(game: Edition, report: Report) -> None:
    for text in printed_texts(game):
        # What a mod removes matters only to the texts that are still drawn.
        report.add(*(fault.finding() for fault in text.faults if fault.code != "mod-removed"))


def printed_texts(game: Edition) -> Iterator[Text]:
    """The translatable texts of the data, with their placeholders filled."""
    for key in ("title", "credit", "licence", "components"):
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
    except Fault:  # reported when it was loaded
        return
    for value in pending:
        if isinstance(value, Text):
            yield value
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, Record) and not isinstance(value, Row):
            for inner in value:
                yield from _texts(value, inner)
