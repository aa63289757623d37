"""Lets a zip be read as a folder, through a private copy that lasts as long as the process."""

import atexit
import shutil
import tempfile
import threading
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import name_of_folder, spellings_of
from printkit.findings import UNPACKED, Fault, Origin, known_path

_copies: dict[tuple[Path, int, int, int], Path] = {}
_lock = threading.Lock()


def is_unpacked(path: Path) -> bool:
    """Tell whether a path lies in the copy of a zip, where nothing may be written."""
    return known_path(path) != path


def through_zip(path: Path) -> Path:
    """Return where a path such as mod.zip or mod.zip/art is read. Any other path is returned as it is."""
    for part in (*reversed(path.parents), path):
        if part.suffix.lower() == ".zip":
            from printkit.files.zips import is_zip

            if is_zip(part) and not is_unpacked(part):
                copy, rest = _copy_of(part.resolve()), path.relative_to(part)
                return path if ".." in rest.parts else next(spellings_of(copy, rest), copy / rest)
    return path


def _copy_of(file: Path) -> Path:
    """Unpack a zip once, and again whenever it has changed."""
    from printkit.files.zips import check_totals, unpack_zip

    try:
        with _lock:
            status = file.stat()
            if (key := (file, status.st_mtime_ns, status.st_ctime_ns, status.st_size)) not in _copies:
                check_totals(0, status.st_size, file)
                data, scratch = file.read_bytes(), Path(tempfile.mkdtemp(prefix="printkit-zip-")).resolve()
                atexit.register(shutil.rmtree, scratch, ignore_errors=True)
                # A game is named after its folder, so the copy takes the zip's name.
                copy = scratch / (name_of_folder(file)[: -len(".zip")].strip(". ") or "zip")
                try:
                    unpack_zip(data, copy, file)
                except Fault:
                    scratch.rmdir()
                    raise
                _copies[key], UNPACKED[copy] = copy, file
            return _copies[key]
    except OSError as error:
        message = f"{file.name} cannot be read: {error.strerror}"
        hint = "check its permissions, and close any program that holds it"
        raise Fault(Code.FILE_UNREADABLE, message, hint, Origin.of(file)) from None
