"""Notices when a game's files are saved.

The system's events only say when to look. What changed is told by comparing the files, which also covers a
folder that is moved or replaced, and a drive that sends no events.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from threading import Event

from watchfiles import watch

from printkit.codes import Code
from printkit.files.folders import BUNDLE, is_litter
from printkit.files.manifest_reader import MANIFEST_FILE, read_manifest
from printkit.findings import UNPACKED, Fault, Report
from printkit.game.layers import read_stack
from printkit.game.locate import locate

_SOURCES = tuple(
    """.yaml .yml .csv .tsv .txt .xlsx .xlsm .xls .ods .po .md .markdown
    .svg .png .jpg .jpeg .webp .gif .bmp .tif .tiff .ttf .otf .ttc .otc""".split()
)
_INDEXES = (MANIFEST_FILE, "diff.json", "export-")
# A save ends after _QUIET_MS without events. With no events, the files are compared every _POLL_MS.
_QUIET_MS, _POLL_MS = 10, 1000

Names = Sequence[str | Path]


def watch_saves(games: Names, mods: Names, stop: Event) -> Iterator[set[Path]]:
    """Yield an empty set at once, and then the changed files after each save."""
    home = Path()
    with suppress(OSError):
        home = Path.cwd()
    folders = _folders_of(games, mods)
    seen = _file_stamps(folders)
    yield set()
    while not stop.is_set():
        for is_watch_lost in _wakeups(folders, stop):
            _return_to(home)
            before, folders = folders, _folders_of(games, mods)
            now = _file_stamps(folders)
            if changed := {_as_saved(Path(name)) for name, _ in seen.items() ^ now.items()}:
                seen = now
                yield changed
            if is_watch_lost or folders != before:
                break


def _as_saved(path: Path) -> Path:
    """Return the file that was really saved, which for a file from a zip is the zip."""
    return next((UNPACKED[copy] for copy in path.parents if copy in UNPACKED), path)


def require_current_folder() -> None:
    try:
        Path.cwd()
    except OSError:
        message = "the folder in which printkit was started is gone"
        raise Fault(Code.NO_GAME, message, "put it back, or start printkit again in another") from None


def _return_to(home: Path) -> None:
    """Enter `home` again, since a process stays in a deleted folder even when a new one takes its name."""
    with suppress(OSError):
        if not home.samefile(Path()):
            os.chdir(home)


def _wakeups(folders: set[Path], stop: Event) -> Iterator[bool]:
    """Yield whenever the files should be compared. The value says whether a watched folder was touched."""
    yield False
    try:
        for events in watch(
            *folders,
            watch_filter=None,
            stop_event=stop,
            step=_QUIET_MS,
            debounce=400,
            rust_timeout=_POLL_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            yield any(Path(name) in folders for _, name in events)
    except (OSError, RuntimeError):  # A folder has just gone, or the system has no watches left.
        stop.wait(_POLL_MS / 1000)


def _folders_of(games: Names, mods: Names) -> set[Path]:
    """Find as many of the folders to watch as possible. A mod with a broken mod.yaml still has its own."""
    folders = {BUNDLE / "templates"}
    for name in (*games, *mods):
        with suppress(Fault, OSError):
            folders.add(folder := locate(name, mod=name not in games))
            stack = read_stack(folder, (), Report())
            folders.update((stack.base, *(mod.folder for mod in stack.mods)))
    return folders


def _file_stamps(folders: set[Path]) -> dict[str, tuple[int, ...]]:
    stamps, built = {}, set[str]()
    for folder, inner, names in chain.from_iterable(map(os.walk, folders)):
        inner[:] = [name for name in inner if not is_litter(name)]
        for name in names:
            path = folder + os.sep + name
            if name.startswith(_INDEXES) and name.endswith(".json"):
                built.update(_written_files(Path(path)))
            elif name.lower().endswith(_SOURCES) and not is_litter(name):
                with suppress(OSError):
                    found = os.stat(path)  # noqa: PTH116 - Making a Path would take longer than the call.
                    stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    return {path: stamp for path, stamp in stamps.items() if path not in built}


def _written_files(index: Path) -> list[str]:
    """List the files that an index says printkit itself wrote."""
    names = (read_manifest(index) or {}).get("written")
    return [str(index.parent / str(name)) for name in names] if isinstance(names, list) else []
