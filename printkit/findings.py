"""Describes problems as data. Printing a problem is left to the terminal, the JSON output and the studio."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.codes import Code
from printkit.dependencies import note, remark

Severity = Literal["error", "warning", "note"]

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
# A mod's file replaces the game's file of the same name if it has one of these endings.
REPLACEABLE = (".svg", ".png", ".jpg", ".jpeg", ".md", ".markdown", ".ttf", ".otf", ".ttc", ".otc")
# This maps the temporary copy of each zip that has been opened to the zip.
UNPACKED: dict[Path, Path] = {}


def current_folder() -> str | None:
    try:
        return str(Path.cwd())
    except OSError:
        return None


def known_path(path: Path) -> Path:
    """Return a path as its user knows it, which for a file from a zip is like mod.zip/mod.yaml."""
    for copy in (path, *path.parents) if UNPACKED else ():
        if copy in UNPACKED:
            return UNPACKED[copy] / path.relative_to(copy)
    return path


def display_path(path: str | Path) -> str:
    """Return a path as it is printed: relative if it lies under the current folder, and else in full.

    The place where printkit is installed is not shown, since nothing there should be edited.
    """
    path = known_path(Path(path))
    if BUNDLE.name == "bundled" and path.is_relative_to(BUNDLE):
        return str("(bundled)" / path.relative_to(BUNDLE))
    if not path.is_absolute():
        return str(path)
    note(("current folder",), folder := current_folder())
    return str(path.relative_to(folder) if folder and path.is_relative_to(folder) else path)


def column_letters(number: int) -> str:
    """Return a spreadsheet's name for a column: A for 1, and AA for 27."""
    if not number:
        return ""
    leading, last = divmod(number - 1, 26)
    return column_letters(leading) + chr(ord("A") + last)


class Origin(NamedTuple):
    """An Origin is where something is written.

    Lines and columns count from 1, and in a workbook they name a cell.
    """

    file: str  # The path is absolute, so that it means the same from any folder.
    line: int | None = None
    column: int | None = None
    length: int = 0
    sheet: str | None = None  # Only a place in a workbook has a sheet.

    @classmethod
    def of(cls, path: Path, line: int | None = None, column: int | None = None) -> "Origin":
        return cls(str(path.absolute()), line, column)

    @property
    def whole_line(self) -> "Origin":
        """Return an origin that is equal for all places on one line, or in one row of a worksheet."""
        return Origin(self.file, self.line, sheet=self.sheet)

    @property
    def cell(self) -> str:
        """Return words such as "sheet 'Junk', cell C4", or an empty text for a place outside a workbook."""
        if self.sheet is None:
            return ""
        cell = f", cell {column_letters(self.column or 1)}{self.line}" if self.line else ""
        return f"sheet '{self.sheet}'{cell}"

    def __str__(self) -> str:
        return display_path(self.file) + ("" if self.line is None else f":{self.line}")


def naming_cell(message: str, origin: Origin | None) -> str:
    """Add the workbook's cell to a message, since a line and a column mean little in a spreadsheet."""
    return f"{message} ({origin.cell})" if origin and origin.cell not in message else message


@dataclass(frozen=True)
class Finding:
    """A Finding is one problem: what is wrong, where, and how to fix it."""

    severity: Severity
    code: str
    message: str
    hint: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    _origin: Origin | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, str | int | None]:
        """Return the finding as `printkit check --json` prints it."""
        keys = ("severity", "code", "message", "hint", "file", "line", "column")
        return {key: getattr(self, key) for key in keys}


def finding(severity: Severity, code: Code, message: str, hint: str, origin: Origin | None) -> Finding:
    if origin is None:
        return Finding(severity, code.value, message, hint)
    place = display_path(origin.file), origin.line, origin.column
    # A hint that speaks of a mod says already where the change belongs.
    if hint and not re.search(r"\bmod\b|printkit (translate|copy)", hint):
        hint += _instead_of_editing(origin)
    return Finding(severity, code.value, naming_cell(message, origin), hint, *place, origin)


def _instead_of_editing(origin: Origin | None) -> str:
    """Return what a hint adds if its file comes with printkit, since an upgrade would undo an edit there."""
    if origin is None or not origin.file.startswith(str(BUNDLE)):
        return ""
    inside = Path(origin.file).as_posix().removeprefix(BUNDLE.as_posix())
    if not (found := re.fullmatch(r"/(?:data/mods|data|templates)/[^/]+/(.+)", inside)):
        return ""
    name = Path(found[1])
    if name.suffix in REPLACEABLE:
        way = f"change a copy in a mod: printkit copy MOD {found[1]}"
    elif name.suffix == ".po":
        way = f"make the change in a mod: printkit translate GAME {name.stem}"
    else:
        way = "make the change in a mod's mod.yaml"
    return f" ({name.name} comes with printkit, so {way})"


def origin_of_finding(found: Finding) -> Origin | None:
    """Return a finding's place in full. The finding's own `file` is shortened for people to read."""
    return found._origin


def moved_finding(found: Finding, origin: Origin | None) -> Finding:
    hint = found.hint.removesuffix(_instead_of_editing(found._origin))
    return finding(found.severity, Code(found.code), found.message, hint, origin)


class Fault(Exception):
    """A Fault is an error that stops one step. If the raiser knows no origin, the catcher supplies it."""

    def __init__(self, code: Code, message: str, hint: str, origin: Origin | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.origin = code, message, hint, origin

    def __reduce__(self) -> tuple[type["Fault"], tuple[Code, str, str, Origin | None]]:
        return Fault, (self.code, self.message, self.hint, self.origin)

    def at(self, origin: Origin | None) -> "Fault":
        return Fault(self.code, self.message, self.hint, self.origin or origin)

    def finding(self, origin: Origin | None = None) -> Finding:
        return finding("error", self.code, self.message, self.hint, self.origin or origin)


class GameError(Exception):
    """The game cannot be read or printed. `findings` says why."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__("; ".join(found.message for found in self.findings if found.severity == "error"))


class UsageError(ValueError):
    """The request makes no sense, or none for this game: an unknown page size, or too many players."""

    def __init__(self, cause: str = "", *hint: str) -> None:
        super().__init__("; ".join(map(str, (cause, *hint))))
        self.cause, self.hint = cause, "; ".join(map(str, hint))


class Report:
    """A Report holds the findings of one run, in order and without duplicates."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._findings = dict.fromkeys(findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._findings)

    def add(self, *findings: Finding) -> None:
        self._findings.update(dict.fromkeys(findings))

    def error(self, code: Code, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("error", code, message, hint, origin))

    def warning(self, code: Code, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("warning", code, message, hint, origin))

    def note(self, code: Code, message: str, hint: str, origin: Origin | None) -> None:
        self.add(finding("note", code, message, hint, origin))

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self)


class SharedReport(Report):
    """A shared report takes the findings about a file that many pieces use.

    Each finding becomes a remark of the work at hand, so that it is kept with every piece that used the file.
    """

    def add(self, *findings: Finding) -> None:
        remark(*findings)


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return a hint that names the nearest known name, or else `otherwise`, or else a few known names."""
    names = {candidate.casefold(): candidate for candidate in known}
    if close := get_close_matches(name.casefold(), names, n=1):
        return f"did you mean '{names[close[0]]}'?"
    if otherwise or not names:
        return otherwise or "there is none to choose from"
    listed = list(names.values())
    return "choose from " + ", ".join(listed[:12]) + (", ..." if len(listed) > 12 else "")
