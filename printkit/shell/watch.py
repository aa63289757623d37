"""Noticing that a game's files were saved.

The system's events only say when to look. What changed is told by comparing the files, which also covers a
folder that is moved or replaced, and a drive that sends no events.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import watch

from printkit.codes import Code
from printkit.files.folders import BUNDLE
from printkit.files.manifest_reader import MANIFEST_FILE, read_manifest
from printkit.findings import Fault, Report
from printkit.game.layers import read_stack
from printkit.game.locate import locate

_SOURCES = tuple(
    """.yaml .yml .csv .tsv .txt .xlsx .xlsm .xls .ods .po .md .markdown
    .svg .png .jpg .jpeg .ttf .otf .ttc""".split()
)
_HIDDEN = (".", "~$")  # the second is the lock file of an open workbook
_INDEXES = (MANIFEST_FILE, "diff.json", "export-")
# Milliseconds: the quiet that ends a save, and between two looks that no event asked for.
_QUIET, _LOOK = 20, 1000

Names = Sequence[str | Path]


def saves(games: Names, mods: Names, stop: Event) -> Iterator[set[Path]]:
    """No files at first, and then the files of each save."""
    home = Path()
    with suppress(OSError):
        home = Path.cwd()
    folders = _folders_of(games, mods)
    seen = _stamps(folders)
    yield set()
    while not stop.is_set():
        for is_watch_lost in _occasions(folders, stop):
            _return_to(home)
            before, folders = folders, _folders_of(games, mods)
            now = _stamps(folders)
            if changed := {Path(name) for name, _ in seen.items() ^ now.items()}:
                seen = now
                yield changed
            if is_watch_lost or folders != before:
                break


def require_current_folder() -> None:
    try:
        Path.cwd()
    except OSError:
        message = "the folder in which printkit was started is gone"
        raise Fault(Code.NO_GAME, message, "put it back, or start printkit again in another") from None


def _return_to(home: Path) -> None:
    """A process stays in a deleted folder, even when a new one takes its name."""
    with suppress(OSError):
        if not home.samefile(Path()):
            os.chdir(home)


def _occasions(folders: set[Path], stop: Event) -> Iterator[bool]:
    """The moments to look, each with whether a watched folder itself was touched."""
    yield False
    try:
        for events in watch(
            *folders,
            watch_filter=None,
            stop_event=stop,
            step=_QUIET,
            debounce=400,
            rust_timeout=_LOOK,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            yield any(Path(name) in folders for _, name in events)
    except (OSError, RuntimeError):  # a folder has just gone, or the system has no watches left
        stop.wait(_LOOK / 1000)


def _folders_of(games: Names, mods: Names) -> set[Path]:
    """As far as they can be told: a broken mod.yaml still has a folder to watch."""
    folders = {BUNDLE / "templates"}
    for name in (*games, *mods):
        with suppress(Fault, OSError):
            folders.add(folder := locate(name, mod=name not in games))
            stack = read_stack(folder, (), Report())
            folders.update((stack.base, *(mod.folder for mod in stack.mods)))
    return folders


def _stamps(folders: set[Path]) -> dict[str, tuple[int, ...]]:
    stamps, built = {}, set[str]()
    for folder, inner, names in (each for top in folders for each in os.walk(top)):
        inner[:] = [name for name in inner if not name.startswith(_HIDDEN)]
        for name in names:
            path = folder + os.sep + name
            if name.startswith(_INDEXES) and name.endswith(".json"):
                built.update(_written(Path(path)))
            elif name.lower().endswith(_SOURCES) and not name.startswith(_HIDDEN):
                with suppress(OSError):
                    found = os.stat(path)  # noqa: PTH116 - making a Path would take longer than the look
                    stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    return {path: stamp for path, stamp in stamps.items() if path not in built}


def _written(index: Path) -> list[str]:
    """The files that printkit itself wrote there."""
    names = (read_manifest(index) or {}).get("written")
    return [str(index.parent / str(name)) for name in names] if isinstance(names, list) else []
