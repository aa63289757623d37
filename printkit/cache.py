"""Keeps results in the user's cache folder, under names that are hashes of what went into them.

The cache only ever saves time. An entry that is missing, damaged or cannot be written is worked out again.
"""

import copyreg
import hashlib
import io
import os
import pickle
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_dir

T = TypeVar("T")
FOLDER_VARIABLE, BYPASS_VARIABLE = "PRINTKIT_CACHE", "PRINTKIT_NO_CACHE"
MOST_BYTES = 500_000_000
_SUFFIX = ".kept"
# Every entry counts as at least this large, which bounds the number of files too.
_LEAST_BYTES = 50_000
# Listing the folder takes a while, so it is trimmed only each time that this share of it has been written.
_TRIM_SHARE = 20
_written_since_trim: dict[Path, int] = {}

Reducers = Mapping[type, Callable[[Any], Any]]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def is_bypassed() -> bool:
    return bool(os.environ.get(BYPASS_VARIABLE))


@contextmanager
def bypassed() -> Iterator[None]:
    """Neither read nor write the cache, in any thread, while the block runs."""
    before = os.environ.get(BYPASS_VARIABLE, "")
    os.environ[BYPASS_VARIABLE] = "1"
    try:
        yield
    finally:
        os.environ[BYPASS_VARIABLE] = before


@cache
def _program() -> str:
    """Return a hash of printkit's own code, and of the versions of Python and of all that is installed."""
    package = Path(__file__).parent
    hashed = hashlib.sha256(sys.version.encode())
    for folder, inner, names in os.walk(package):
        inner[:] = sorted(set(inner) - {"__pycache__", "bundled"})
        for name in sorted(names):
            with open(os.path.join(folder, name), "rb") as file:  # noqa: PTH118, PTH123 - A Path is slower.
                hashed.update(file.read())
    for folder in sys.path:
        with suppress(OSError):
            installed = (name for name in os.listdir(folder) if name.endswith("-info"))  # noqa: PTH208
            hashed.update(ascii(sorted(installed)).encode().strip(b"[]"))
    return hashed.hexdigest()


@cache
def _folder(chosen: str | None, *_environment: str | None) -> Path:
    return Path(chosen or user_cache_dir("printkit", appauthor=False))


def _path_of(key: object) -> Path:
    folder = _folder(*map(os.environ.get, (FOLDER_VARIABLE, "XDG_CACHE_HOME", "HOME")))
    return folder / (digest(f"{_program()}{key!a}".encode()) + _SUFFIX)


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)


def fetch(key: object) -> Any:
    """Return what is kept under a key, or None. A key is any value whose `repr` tells it from others."""
    if is_bypassed():
        return None
    try:
        path = _path_of(key)
        data = path.read_bytes()
        if data[:4] != _checksum(path, memoryview(data)[4:]):
            return None
        value = pickle.loads(memoryview(data)[4:])
    except (OSError, RuntimeError, LookupError):  # There may be no home folder, or a part may have gone.
        return None
    with suppress(OSError):
        os.utime(path)  # The time stamp only says which entries to drop last.
    return value


def keep(key: object, value: object, reducers: Reducers | None = None) -> None:
    """Keep a value. `reducers` says how to store the objects that pickle cannot, or should not, copy."""
    if is_bypassed():
        return
    with suppress(OSError, RuntimeError):
        path, out = _path_of(key), io.BytesIO()
        pickler = pickle.Pickler(out, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = {**copyreg.dispatch_table, **(reducers or {})}
        pickler.dump(value)
        if out.tell() <= MOST_BYTES // 4:
            _write(path, out.getbuffer())


def kept(key: object, work_out: Callable[[], T]) -> T:
    """Return a value that depends on its key alone."""
    value: T | None = fetch(key)
    if value is None:
        keep(key, value := work_out())
    return value


def _write(path: Path, data: memoryview) -> None:
    """Write an entry under another name first, so that a second build never sees half of it."""
    folder, step = path.parent, MOST_BYTES // _TRIM_SHARE
    # Unpickling runs code, so no one else may write here.
    folder.mkdir(0o700, parents=True, exist_ok=True)
    size = max(len(data), _LEAST_BYTES)
    _written_since_trim[folder] = _written_since_trim.get(folder, step) + size
    if _written_since_trim[folder] > step:
        _written_since_trim[folder] = 0
        _trim(folder, MOST_BYTES - step - size)
    unfinished = path.with_name(f"{os.getpid()}-{threading.get_ident()}-{time.time_ns()}{_SUFFIX}")
    try:
        with unfinished.open("wb") as file:
            file.writelines((_checksum(path, data), data))
        unfinished.replace(path)
    except BaseException:
        unfinished.unlink(missing_ok=True)
        raise


def _trim(folder: Path, room: int) -> None:
    """Drop the entries that were used longest ago, until the rest fit in `room` bytes."""
    entries = []
    for entry in os.scandir(folder):
        with suppress(OSError):
            if entry.name.endswith(_SUFFIX):
                entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
    for _, size, path in sorted(entries, reverse=True):
        if (room := room - max(size, _LEAST_BYTES)) < 0:
            with suppress(OSError):
                Path(path).unlink()
