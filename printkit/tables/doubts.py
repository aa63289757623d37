"""Holds back a warning about a cell until something reads the cell, so that unused columns stay quiet."""

from typing import Any

from printkit.dependencies import remark
from printkit.findings import Finding
from printkit.tables.records import Lazy
from printkit.wording.text import Text


class Doubted(Lazy):
    """A Doubted value hands its warning to each piece or rulebook that reads it."""

    value: Any
    warning: Finding


def doubted(value: Any, text: Text, warning: Finding) -> Doubted:
    def read() -> Any:
        remark(warning)
        return value

    held = Doubted(read, text)
    held.value, held.warning = value, warning
    return held
