"""Makes new folders beside the others: a mod to edit, and whatever is dropped on the page."""

import tempfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.editing.editor import free_name
from printkit.editing.yaml_writing import scalar
from printkit.files.workbooks import SUFFIXES, Workbook
from printkit.findings import Fault, Origin, UsageError
from printkit.game.locate import MOD_FILE, bundled_games, bundled_mods, locate, name_to_extend
from printkit.game.sources import FORMAT
from printkit.scaffold.from_table import TABLE_SUFFIXES, game_from_table
from printkit.studio.asking import Asking
from printkit.studio.desk import Desk, Step
from printkit.workbook.importing import imported_files
from printkit.workbook.snapshot import HIDDEN_SHEET


def _free_folder(desk: Desk, words: str) -> Path:
    taken = [*(path.name for path in desk.folder.iterdir()), *bundled_games(), *bundled_mods(), "output"]
    return desk.folder / free_name(words, taken, "mod")


def _write(desk: Desk, folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    draft = Draft()
    for name, data in files.items():
        draft.put_data(folder / name, data)
    desk.write(Step(folder.name, draft.changes))
    return {"opened": folder.name}


def start_mod(asking: Asking) -> dict[str, str]:
    if not (name := asking.text("name").strip()):
        raise UsageError("a mod needs a name")
    folder = _free_folder(asking.desk, name)
    extends = scalar(name_to_extend(locate(asking.top), folder), in_flow=False)
    return _write(asking.desk, folder, {MOD_FILE: f"format: {FORMAT}\nextends: {extends}\n".encode()})


def open_file(asking: Asking) -> dict[str, str]:
    """Unpack a zip, read an edited workbook back as a mod, or make a game from any other table."""
    name = PureWindowsPath(asking.text("name"))
    folder, suffix = _free_folder(asking.desk, name.stem), name.suffix.lower()
    if suffix not in (".zip", *TABLE_SUFFIXES):
        hint = "drop a zip, a CSV file or a workbook here; a picture goes onto a piece"
        raise Fault(Code.FILE_KIND, f"the studio cannot open {name.name}", hint, Origin(name.name))
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, free_name(name.stem, (), "file") + suffix)).write_bytes(asking.upload)
        if suffix == ".zip":
            files = files_in_zip(file)
        elif suffix in SUFFIXES and Workbook(file).find_sheet(HIDDEN_SHEET):
            files = imported_files(file, folder)
        else:
            files = game_from_table(file, name.stem)
    return _write(asking.desk, folder, files)
