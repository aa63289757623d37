"""Guards where the studio writes, and remembers each write so that it can be undone."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.codes import Code
from printkit.editing.draft import FileChange, write_changes
from printkit.files.folders import BUNDLE
from printkit.findings import Fault, Origin, current_folder, display_path
from printkit.game.locate import is_users_own, locate
from printkit.game.sources import Sources

# The oldest steps are forgotten once all of them hold more bytes than this.
_REMEMBERED_BYTES = 300_000_000


class Step(NamedTuple):
    subject: str
    changes: Sequence[FileChange]
    run: str = ""  # Writes of one run of typing are undone together.
    piece: str = ""  # A picture was dropped on this piece.


class Desk:
    def __init__(self, named: Iterable[str]) -> None:
        """The studio may write in the current folder, and in the games and mods that it was started on."""
        self.folder = Path(current_folder() or ".").resolve()
        self._roots = [self.folder]
        for name in named:
            with suppress(Fault):
                self._roots += [locate(name)] if is_users_own(name) else []
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.lock = threading.RLock()
        # Each game's data is kept as it was before the first edit, to tell what has changed since.
        self.originals: dict[Path, Sources] = {}

    def may_write(self, path: Path) -> bool:
        path = path.resolve()
        is_bundled = any(path.is_relative_to(BUNDLE / part) for part in ("data", "templates"))
        return not is_bundled and any(map(path.is_relative_to, self._roots))

    def may_change(self, name: str) -> bool:
        """Tell whether a game or a mod is the user's own, so that no new mod is needed to change it."""
        with suppress(Fault, FileNotFoundError):  # The current folder may be gone.
            return is_users_own(name) and self.may_write(locate(name))
        return False

    def require_writable(self, path: Path) -> None:
        if not self.may_write(path):
            message = f"the studio does not write to {display_path(path)}"
            hint = "start it in a folder of your own; it writes only there, and never into a bundled game"
            raise Fault(Code.FILE_OUTSIDE, message, hint, Origin.of(path))

    def write(self, step: Step) -> None:
        if not step.changes:
            return
        self._write(step.changes)
        last = self.done[-1] if self.done else None
        if step.run and last and last.run == step.run and _follows(last.changes, step.changes):
            pairs = zip(self.done.pop().changes, step.changes, strict=True)
            step = step._replace(changes=[new._replace(before=old.before) for old, new in pairs])
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(map(_size, self.done)) > _REMEMBERED_BYTES:
            del self.done[0]

    def undo(self) -> None:
        if self.done:
            self._write([change.undone for change in self.done[-1].changes])
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._write(self.undone[-1].changes)
            self.done.append(self.undone.pop())

    def _write(self, changes: Sequence[FileChange]) -> None:
        for change in changes:
            self.require_writable(change.path)
        write_changes(changes)
        for change in changes:
            # A folder that the removed files leave empty goes too, so that its name is free again.
            for folder in change.path.parents if change.after is None else ():
                if folder not in self._roots and self.may_write(folder):
                    with suppress(OSError):
                        folder.rmdir()


def _follows(first: Sequence[FileChange], second: Sequence[FileChange]) -> bool:
    return [(old.path, old.after) for old in first] == [(new.path, new.before) for new in second]


def _size(step: Step) -> int:
    return sum(len(change.before or b"") + len(change.after or b"") for change in step.changes)
