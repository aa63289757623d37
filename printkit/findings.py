"""A problem as data. Printing it is the job of whoever shows it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, NamedTuple

from printkit.cell_names import naming_cell

Severity = Literal["error", "warning", "note"]


class Origin(NamedTuple):
    """Where something is written. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None
    length: int = 0

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Finding:
    """One problem: what is wrong, where, and how to fix it."""

    severity: Severity
    code: str
    message: str
    hint: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    _length: int = field(default=0, repr=False, compare=False)

    def to_dict(self) -> dict[str, str | int | None]:
        """The finding as `printkit check --json` prints it."""
        keys = ("severity", "code", "message", "hint", "file", "line", "column")
        return {key: getattr(self, key) for key in keys}


def finding(severity: Severity, code: str, message: str, hint: str, origin: Origin | None) -> Finding:
    return Finding(severity, code, naming_cell(message, origin), hint, *(origin or ()))


class Fault(Exception):
    """An error that stops one step. Whoever catches it supplies the place, if the raiser knew none."""

    def __init__(self, code: str, message: str, hint: str, origin: Origin | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.origin = code, message, hint, origin

    def at(self, origin: Origin | None) -> "Fault":
        return Fault(self.code, self.message, self.hint, self.origin or origin)

    def finding(self, origin: Origin | None = None) -> Finding:
        return finding("error", self.code, self.message, self.hint, self.origin or origin)


class GameError(Exception):
    """The game cannot be read or printed. `findings` says why."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__("; ".join(each.message for each in self.findings if each.severity == "error"))


class UsageError(ValueError):
    """A request that makes no sense, or none for this game: an unknown page size, too many players."""


class Report:
    """The findings of one run, in order, each once."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._findings = dict.fromkeys(findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._findings)

    def add(self, *findings: Finding) -> None:
        self._findings.update(dict.fromkeys(findings))

    def discard(self, *findings: Finding) -> None:
        for each in findings:
            self._findings.pop(each, None)

    def error(self, code: str, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("error", code, message, hint, origin))

    def warning(self, code: str, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("warning", code, message, hint, origin))

    def note(self, code: str, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("note", code, message, hint, origin))

    @property
    def failed(self) -> bool:
        return any(each.severity == "error" for each in self)


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known name, or else lists a few."""
    names = {each.casefold(): each for each in known}
    if close := get_close_matches(name.casefold(), names, n=1):
        return f"did you mean '{names[close[0]]}'?"
    if otherwise or not names:
        return otherwise or "there is none to choose from"
    listed = list(names.values())
    return "choose from " + ", ".join(listed[:12]) + (", ..." if len(listed) > 12 else "")
