"""Gathers changes to files, so that they can be shown, written all or not at all, and undone."""

import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.files.reading import decode, read_bytes, read_text
from printkit.findings import Fault, Origin, Report, display_path

_IS_WINDOWS = os.name == "nt"
# Windows refuses to replace a file while a build or a virus scanner reads it. These are seconds to wait.
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)


class FileChange(NamedTuple):
    path: Path
    before: bytes | None  # None stands for no file.
    after: bytes | None

    @property
    def undone(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before)

    def lines(self) -> Iterator[str]:
        """Yield the lines that go and come, as a diff shows them."""
        old, new = (decode(data or b"").text.splitlines() for data in (self.before, self.after))
        yield from list(unified_diff(old, new, n=1, lineterm=""))[2:]


class Draft:
    """A draft holds files as they will be. Nothing is written until its changes go to `write_changes`."""

    def __init__(self) -> None:
        self._files: dict[Path, FileChange] = {}

    @property
    def changes(self) -> list[FileChange]:
        return [change for change in self._files.values() if change.before != change.after]

    def data(self, path: Path) -> bytes | None:
        if path not in self._files:
            data = _current(path)
            self._files[path] = FileChange(path, data, data)
        return self._files[path].after

    def put_data(self, path: Path, data: bytes | None) -> None:
        self.data(path)
        self._files[path] = self._files[path]._replace(after=data)

    def text(self, path: Path) -> str:
        """Return a file's text, which is empty if there is no such file."""
        if (data := self.data(path)) is None:
            return ""
        if data == self._files[path].before:
            read_text(path, Report())
        if (decoded := decode(data)).is_guessed:
            message = f"{path.name} is not UTF-8, so changing it could damage its letters"
            hint = "open it, choose 'Save as', and pick the encoding UTF-8"
            raise Fault(Code.ENCODING, message, hint, Origin.of(path, 1))
        return decoded.text

    def put_text(self, path: Path, text: str) -> None:
        """Replace a file's text, and keep its encoding and its line ends."""
        if (data := self.data(path)) is not None and text == self.text(path):
            return
        encoding = decode(data).encoding if data else "utf-8"
        if data and "\r\n" in data.decode(encoding, "replace"):
            text = text.replace("\n", "\r\n")
        if not encoding.startswith("utf"):
            # Excel reads the accents of a table only if a byte order mark says that it is UTF-8.
            encoding = "utf-8-sig" if path.suffix.lower() == ".csv" and not text.isascii() else "utf-8"
        self.put_data(path, text.encode(encoding, "replace"))


def write_changes(changes: Sequence[FileChange]) -> None:
    """Write all the changes, or none. Refuse if any file is no longer as it was read."""
    for change in changes:
        if _current(change.path) != change.before:
            message = f"{display_path(change.path)} has been changed by something else meanwhile"
            hint = "nothing was written; look at it as it is now, and make the change again"
            raise Fault(Code.FILE_CHANGED, message, hint, Origin.of(change.path))
    for count, change in enumerate(changes):
        try:
            _replace_patiently(change.path, change.after)
        except OSError as error:
            _put_back(changes[:count])
            message = f"{change.path.name} cannot be written: {error.strerror}"
            hint = "check the folder's permissions and free space, and close any program that holds the file"
            raise Fault(Code.OUTPUT, message, hint, Origin.of(change.path)) from None


def _current(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def _put_back(changes: Iterable[FileChange]) -> None:
    for change in changes:
        with suppress(OSError):
            _replace_patiently(change.path, change.before)


def _replace_patiently(path: Path, data: bytes | None) -> None:
    for pause in _PAUSES if _IS_WINDOWS else ():
        with suppress(PermissionError):
            return _replace(path, data)
        time.sleep(pause)
    _replace(path, data)


def _replace(path: Path, data: bytes | None) -> None:
    if data is None:
        return path.unlink()
    unfinished = path.with_name(f".{path.name}.unfinished")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # A stranger's folder could hold a link of this name, which writing would follow.
        unfinished.unlink(missing_ok=True)
        unfinished.write_bytes(data)
        # Windows has only a mark for read-only, and a copy with that mark could never be cleared away.
        if path.exists() and not _IS_WINDOWS:
            unfinished.chmod(path.stat().st_mode)
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()
