"""Decides which folder takes a proofreader's record, and finds the record that someone has sent."""

import os
from pathlib import Path

from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.editing.yaml_writing import scalar
from printkit.files.folders import Folders
from printkit.findings import Fault, Origin, Report
from printkit.game.layers import read_stack
from printkit.game.locate import MOD_FILE, is_mod, is_users_own, locate, name_to_extend
from printkit.game.sources import FORMAT
from printkit.review.record import RECORD_FILE


def record_folder(name: str, draft: Draft, *, create: bool) -> tuple[Path, bool]:
    """Return the folder for a game's record, and whether that is a mod apart from the game.

    A bundled game or a zip is never written to, so its record goes into a mod in the current folder.
    """
    folder = locate(name)
    if is_users_own(name):
        return folder, False
    home = Path(f"{folder.name}-review").absolute()
    if not os.path.lexists(home):
        if create:
            extends = scalar(name_to_extend(folder, home), in_flow=False)
            draft.put_text(home / MOD_FILE, f"format: {FORMAT}\nextends: {extends}\n")
        return home, True
    if is_mod(home) and folder in (mod.extends for mod in read_stack(home, (), Report()).mods):
        return home, True
    if not create:
        return folder, False
    hint = "move it, or run this in another folder"
    raise Fault(Code.OUTPUT, f"'{home.name}' is in the way", hint, Origin.of(home))


def record_given(name: str) -> Path:
    """Return the record that a file is, or that a folder or a zip holds."""
    if Path(name).suffix.lower() in (".yaml", ".yml") and os.path.isfile(name):  # noqa: PTH113
        return Path(name)
    if os.path.isdir(name) and (path := Folders((Path(name),)).find(RECORD_FILE)):  # noqa: PTH112
        return path
    if path := Folders((locate(name),)).find(RECORD_FILE):
        return path
    hint = "ask for the folder in which 'printkit review --sign' wrote"
    raise Fault(Code.FILE_MISSING, f"'{name}' holds no {RECORD_FILE}", hint, Origin(name))
