"""Finding and reading a game's files, and nothing outside its folders."""

import codecs
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from printkit import limits
from printkit.cell_names import SheetPath
from printkit.findings import Fault, Origin, Report, suggest

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def shown(path: Path) -> str:
    """A path as findings give it: short when it lies under the current folder."""
    path = path.absolute()
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            message = f"{path.name} is larger than {limits.FILE_BYTES // 1_000_000} MB"
            raise Fault("limit", message, "split it, or make it smaller", Origin(shown(path)))
        return path.read_bytes()
    except OSError as error:
        message = f"{path.name} cannot be read: {error.strerror}"
        hint = "check its permissions, and close any program that holds it"
        raise Fault("file-unreadable", message, hint, Origin(shown(path))) from error


def decode(data: bytes) -> tuple[str, bool]:
    """The text with plain line ends, and whether its encoding had to be guessed."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8")
    head = data[:200]
    if encoding == "utf-8" and head.count(0) > len(head) / 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        text, guessed = data.decode(encoding), False
    except UnicodeDecodeError:
        text, guessed = data.decode("cp1252", "replace"), True
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    return unicodedata.normalize("NFC", text), guessed


def read_text(path: Path, report: Report) -> str:
    data = read_bytes(path)
    text, guessed = decode(data)
    file, resave = shown(path), "save the file as UTF-8"
    if data.startswith(_ARCHIVES):
        message = f"{path.name} is a workbook or an archive under another name"
        raise Fault("file-kind", message, "export it as text; renaming is not enough", Origin(file, 1))
    if control := _CONTROL.search(text):
        message = f"{path.name} is not plain text: it holds the control character U+{ord(control[0]):04X}"
        raise Fault("encoding", message, f"delete it, or {resave}", origin_at(file, text, control.start()))
    if guessed:
        if re.search("[ÂÃ][\xa0-\xbf]|â€|\ufffd", text):
            odd = max(data.decode("utf-8", "replace").find("\ufffd"), 0)
            origin = origin_at(file, data.decode("utf-8", "replace"), odd)
            raise Fault(
                "encoding", f"{path.name} mixes encodings", f"retype this character; {resave}", origin
            )
        first = next((index for index, char in enumerate(text) if not char.isascii()), 0)
        message = f"{path.name} is not UTF-8, so it was read as Windows-1252"
        report.note("encoding", message, f"if accents look wrong, {resave}", origin_at(file, text, first))
    return text


def source_lines(file: str) -> list[str]:
    """For a finding to quote. A workbook has no lines to show, whatever its name."""
    try:
        data = Path(file).read_bytes()
    except OSError:
        return []
    return [] if data.startswith(_ARCHIVES) else decode(data)[0].split("\n")


def origin_at(file: str, text: str, index: int, length: int = 1) -> Origin:
    return Origin(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index), length)


def narrowed(origin: Origin | None, snippet: str, *, whole_word: bool = False) -> Origin | None:
    """Where a part of a value stands, since a text may run over many lines. Else the value's own place."""
    if origin is None or origin.line is None or origin.column is None or isinstance(origin.file, SheetPath):
        return origin
    try:
        lines = _lines_of(Path(origin.file).resolve(), Path(origin.file).stat().st_mtime_ns)
    except (OSError, Fault):
        return origin
    head, *rest = lines[origin.line - 1 :] or [""]
    if origin.file.lower().endswith((".yaml", ".yml")):
        # The value goes on for as long as its lines are indented below its first.
        own = takewhile(lambda line: not line.strip() or _indent(line) > _indent(head), rest)
    else:
        own = takewhile(str.strip, rest)
    pattern = re.compile(rf"(?<![\w.]){re.escape(snippet)}(?![\w}}])" if whole_word else re.escape(snippet))
    for number, line in enumerate([head, *own], origin.line):
        if found := pattern.search(line, origin.column - 1 if number == origin.line else 0):
            return Origin(origin.file, number, found.start() + 1, len(snippet))
    return origin


@lru_cache(maxsize=16)
def _lines_of(path: Path, _modified: int) -> list[str]:
    return decode(read_bytes(path))[0].split("\n")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def folded(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", name).casefold()


def name_of_folder(folder: Path) -> str:
    """As text, though Linux lets a name hold any bytes."""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "_", folder.name))


def _stored(folder: Path, relative: str) -> Path | None:
    """The file that any system would take this name for, so that a game builds alike on all."""
    if os.path.lexists(path := folder / relative):
        return path
    path = folder
    for part in relative.split("/"):
        if not (name := _spellings(path, path.stat().st_mtime_ns).get(folded(part))):
            return None
        path /= name
        if not _is_inside(path, folder):
            return None
    return path


@lru_cache(maxsize=64)
def _spellings(folder: Path, _modified: int) -> dict[str, str]:
    return {folded(each.name): each.name for each in sorted(folder.iterdir())}


@dataclass(frozen=True)
class Folders:
    """The folders in which a game's files are looked up, first to last."""

    paths: tuple[Path, ...]

    def find_all(self, name: str) -> Iterator[Path]:
        relative = posixpath.normpath(name.replace("\\", "/"))
        outside = Fault(
            "file-outside", f"'{name}' lies outside the game's folder", "copy the file into the folder"
        )
        if re.match(r"/|\.\.(/|$)|[A-Za-z][\w+.-]*:", relative):
            raise outside
        for folder in self.paths:
            try:
                if (path := _stored(folder, relative)) is None:
                    continue
                if not _is_inside(path, folder):
                    raise outside
                if not path.is_file():
                    continue
            except (OSError, ValueError):  # a name too long, or not legal on this system
                continue
            yield path

    def find(self, name: str) -> Path | None:
        return next(self.find_all(name), None)

    def require(self, name: str, what: str, origin: Origin | None = None) -> Path:
        try:
            path = self.find(name)
        except Fault as fault:
            # A finding quotes its line, which must not be one of the file that is refused.
            is_itself = origin and origin.file in (shown(folder / name) for folder in self.paths)
            raise fault.at(Origin(origin.file) if origin and is_itself else origin) from None
        if path is None and any(os.path.isdir(folder / name) for folder in self.paths):  # noqa: PTH112
            raise Fault("file-missing", f"the {what} '{name}' is a folder", "name a file", origin)
        if path is None:
            folder = posixpath.dirname(name.replace("\\", "/"))
            near = [posixpath.join(folder, each) for each in self.names_in(folder)]
            hint = suggest(name, near, "create it in the game's folder, or correct the name")
            raise Fault("file-missing", f"the {what} '{name}' does not exist", hint, origin)
        return path

    def names_in(self, folder: str) -> list[str]:
        found: set[str] = set()
        for root in self.paths:
            try:
                if _is_inside(root / folder, root):
                    found.update(each.name for each in (root / folder).iterdir() if each.is_file())
            except (OSError, ValueError):
                continue
        return sorted(found)
