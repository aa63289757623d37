"""Noticing that a game's files were saved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from printkit.findings import Fault, Report
from printkit.game.files import BUNDLE
from printkit.game.locate import locate
from printkit.game.stack import read_stack

_SOURCES = frozenset(
    """.yaml .yml .csv .tsv .txt .xlsx .xlsm .xls .ods .po .md .markdown
    .svg .png .jpg .jpeg .ttf .otf .ttc""".split()
)
_BUILD_SIGNS = ("manifest.json", "export.json", "diff.json")


def folders_of(game: str | Path, mods: Sequence[str | Path]) -> set[Path]:
    """As far as they can be told: a broken mod.yaml still has a folder to watch."""
    folders = {BUNDLE / "templates"}
    for name, is_mod in ((game, False), *((mod, True) for mod in mods)):
        with suppress(Fault):
            folders.add(folder := locate(name, mod=is_mod))
            stack = read_stack(folder, (), Report())
            folders.update((stack.base, *(mod.folder for mod in stack.mods)))
    return folders


def saves(game: str | Path, mods: Sequence[str | Path], stop: Event) -> Iterator[set[Path]]:
    """No files once it is watching, and then the files of each save."""
    while not stop.is_set():
        folders, is_first = folders_of(game, mods), True

        def is_source(_change: Change, name: str, folders: set[Path] = folders) -> bool:
            path = Path(name)
            within = [
                each
                for each in (path, *path.parents)
                if any(map(each.is_relative_to, folders)) and each not in folders
            ]
            is_hidden = any(each.name.startswith((".", "~$")) for each in within)
            is_built = any((each / sign).is_file() for each in within[1:] for sign in _BUILD_SIGNS)
            return path.suffix.lower() in _SOURCES and not is_hidden and not is_built

        batches = watch(
            *folders,
            watch_filter=is_source,
            stop_event=stop,
            step=25,
            debounce=400,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for batch in batches:
            if batch or is_first:
                yield {Path(name) for _, name in batch}
            is_first = False
            if batch and folders_of(game, mods) != folders:
                break
