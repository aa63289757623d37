"""Makes new folders beside the others: a mod to edit, and whatever is dropped on the page."""

import tempfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.editing.editor import free_name
from printkit.editing.yaml_writing import scalar
from printkit.files.workbooks import SUFFIXES, Workbook
from printkit.files.zips import unpack_zip
from printkit.findings import UNPACKED, Fault, GameError, Origin, UsageError
from printkit.game.locate import MOD_FILE, bundled_games, bundled_mods, locate, name_to_extend
from printkit.game.sources import FORMAT
from printkit.scaffold.from_table import TABLE_SUFFIXES, game_from_table
from printkit.studio.asking import Asking
from printkit.studio.desk import Desk, Step
from printkit.workbook.importing import read_changes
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
        file = Path(scratch).resolve() / (free_name(name.stem, (), "file") + suffix)
        # Findings then name the file as the user knows it.
        UNPACKED[file.parent] = asking.desk.folder
        try:
            files = _files_from(file, asking.upload, folder, name.stem)
        except (Fault, GameError) as error:
            raise GameError(error.findings if isinstance(error, GameError) else [error.finding()]) from None
        finally:
            del UNPACKED[file.parent]
    return _write(asking.desk, folder, files)


def _files_from(file: Path, data: bytes, folder: Path, title: str) -> dict[str, bytes]:
    if file.suffix == ".zip":
        unpack_zip(data, file.with_suffix(""), file)
        inside = locate(file.with_suffix(""))
        return {
            path.relative_to(inside).as_posix(): path.read_bytes()
            for path in inside.rglob("*")
            if path.is_file()
        }
    file.write_bytes(data)
    if file.suffix not in SUFFIXES or not Workbook(file).find_sheet(HIDDEN_SHEET):
        return game_from_table(file, title)
    if not (files := read_changes(file, folder, None, (), title, draft=True).files):
        raise UsageError("this workbook has no changes and no remarks")
    return {name: text.encode() for name, text in files.items()}
