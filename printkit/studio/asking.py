"""Defines what a request to the studio consists of, once it has passed the guards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from printkit import limits
from printkit.editing.plain import Plain, parts_of
from printkit.findings import UsageError
from printkit.game.model import Edition
from printkit.studio.desk import Desk
from printkit.studio.workspace import Workspace


class Download(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Asking:
    desk: Desk
    workspace: Workspace
    given: Mapping[str, Any]  # These are the request's parameters, with those of its JSON.
    upload: bytes = b""

    @property
    def game(self) -> Edition:
        return self.workspace.game

    @property
    def top(self) -> str:
        choice = self.workspace.choice
        return (choice.game, *choice.mods)[-1]

    def text(self, name: str) -> str:
        if not isinstance(value := self.value(name) or "", str):
            raise UsageError(f"'{name}' must be a text")
        return value

    def value(self, name: str) -> "Plain | None":
        value: Plain | None = self.given.get(name)
        if value is not None and not _is_plain(value, limits.NESTING):
            raise UsageError(f"'{name}' must hold only texts")
        return value

    def number(self, name: str) -> int | None:
        given = str(self.given.get(name))
        return int(given) if given.isdecimal() and len(given) < 10 else None


def _is_plain(value: Any, depth: int) -> bool:
    if isinstance(value, list | dict):
        return depth > 0 and all(_is_plain(part, depth - 1) for part in parts_of(value).values())
    return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in value)
