"""Reads a file as text, and finds places in that text."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from printkit import cache, limits
from printkit.codes import Code
from printkit.dependencies import note
from printkit.findings import (
    Fault,
    Origin,
    Report,
)

# Editors and spreadsheets save in these encodings. In western Europe, Excel saves "CSV" as cp1252.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_bytes(path: Path) -> bytes:
    question = "content", str(path.absolute())
    note(question)
    data = _bytes_of(path)
    note(question, cache.digest(data))
    return data


def content_digest(file: str) -> str:
    return cache.digest(_bytes_of(Path(file)))


def _bytes_of(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            message = f"{path.name} is larger than {limits.FILE_BYTES // 1_000_000} MB"
            raise Fault(Code.LIMIT, message, "split it, or make it smaller", Origin.of(path))
        return path.read_bytes()
    except OSError as error:
        message = f"{path.name} cannot be read: {error.strerror}"
        hint = "check its permissions, and close any program that holds it"
        raise Fault(Code.FILE_UNREADABLE, message, hint, Origin.of(path)) from error


class Decoded(NamedTuple):
    text: str  # Every line ends in \n, and a byte that could not be read stands as U+FFFD.
    encoding: str

    @property
    def is_guessed(self) -> bool:
        """The encoding is a guess if the text is not Unicode, and its accents may then be wrong."""
        return self.encoding == "cp1252" and not self.text.isascii()


def _encoding_of(data: bytes) -> str:
    import chardet

    # Old Windows programs end a file with Ctrl+Z, which would make it look binary.
    found = chardet.detect(
        data.rstrip(b"\x1a"), include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> Decoded:
    # chardet takes a tenth of a second to start, which a repeated build is spared.
    encoding = cache.kept(("encoding", cache.digest(data)), lambda: _encoding_of(data))
    text = data.decode(encoding, "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    return Decoded(unicodedata.normalize("NFC", text), encoding)


def read_text(path: Path, report: Report) -> str:
    data = read_bytes(path)
    text, encoding = decoded = decode(data)
    file, resave = str(path.absolute()), "save the file as UTF-8"
    if data.startswith(_ARCHIVES):
        message = f"{path.name} is a workbook or an archive under another name"
        raise Fault(Code.FILE_KIND, message, "export it as text; renaming is not enough", Origin(file, 1))
    if control := _CONTROL.search(text):
        message = f"{path.name} is not plain text: it holds the control character U+{ord(control[0]):04X}"
        raise Fault(Code.ENCODING, message, f"delete it, or {resave}", origin_at(file, text, control.start()))
    has_stray_bytes = text.count("\ufffd") > data.decode(encoding, "ignore").count("\ufffd")
    # These pairs are what UTF-8 looks like when it is read as Windows-1252.
    if has_stray_bytes or (decoded.is_guessed and re.search("[ÂÃ][\xa0-\xbf]|â€", text)):
        as_unicode = data.decode("utf-8", "replace") if decoded.is_guessed else text
        origin = origin_at(file, as_unicode, max(as_unicode.find("\ufffd"), 0))
        raise Fault(Code.ENCODING, f"{path.name} mixes encodings", f"retype this character; {resave}", origin)
    if decoded.is_guessed:
        first = next((index for index, char in enumerate(text) if not char.isascii()), 0)
        message = f"{path.name} is not UTF-8, so it was read as Windows-1252, and its letters may be wrong"
        hint = f"{resave}; in Excel, choose the type 'CSV UTF-8'" if path.suffix.lower() == ".csv" else resave
        report.warning(Code.ENCODING, message, hint, origin_at(file, text, first))
    return text


def source_lines(file: str) -> list[str]:
    """Return a file's lines for a finding to quote. A workbook has no lines, whatever its name."""
    try:
        data = Path(file).read_bytes()
    except OSError:
        return []
    return [] if data.startswith(_ARCHIVES) else decode(data).text.split("\n")


def origin_at(file: str, text: str, index: int, length: int = 1) -> Origin:
    return Origin(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index), length)


def locate_snippet(origin: Origin | None, snippet: str, *, whole_word: bool = False) -> Origin | None:
    """Return where a snippet stands within a value, which may run over many lines.

    If the snippet is not found, the value's own origin is returned.
    """
    if origin is None or origin.line is None or origin.column is None or origin.sheet is not None:
        return origin
    note(("lines", origin.file))
    try:
        lines = _lines_of(_bytes_of(Path(origin.file)))
    except Fault:
        return origin
    head, *rest = lines[origin.line - 1 :] or [""]
    # A place in the first column of a YAML file is a line of the Markdown that a mod holds.
    if origin.file.lower().endswith((".yaml", ".yml")) and origin.column > 1:
        # The value goes on for as long as its lines are indented below its first.
        continuation = takewhile(lambda line: not line.strip() or _indent(line) > _indent(head), rest)
    else:
        continuation = takewhile(str.strip, rest)
    pattern = re.compile(rf"(?<![\w.]){re.escape(snippet)}(?![\w}}])" if whole_word else re.escape(snippet))
    for number, line in enumerate([head, *continuation], origin.line):
        if found := pattern.search(line, origin.column - 1 if number == origin.line else 0):
            return Origin(origin.file, number, found.start() + 1, len(snippet))
    return origin


@lru_cache(maxsize=16)
def _lines_of(data: bytes) -> list[str]:
    return decode(data).text.split("\n")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
