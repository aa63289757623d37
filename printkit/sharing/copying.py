"""Copies a template, a picture or a chapter into a mod, at the path where it replaces the game's own."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from printkit.codes import Code
from printkit.editing.draft import Draft
from printkit.files.folders import Folders, fold_case, spellings_of
from printkit.files.reading import read_bytes
from printkit.findings import REPLACEABLE, Fault, Origin
from printkit.game.model import Edition
from printkit.sharing.contents import contents_of


def files_to_copy(game: Edition) -> dict[str, Path]:
    """Return the files that the game's top folder can replace, by the names that they must have there."""
    found: dict[str, tuple[str, Path]] = {}
    for folder in game.folders.paths[1:]:
        for name, path in contents_of(folder).files.items():
            # A mod may lie inside its game's folder.
            is_own = path.is_relative_to(game.stack.top) and not folder.is_relative_to(game.stack.top)
            if path.suffix.lower() in REPLACEABLE and fold_case(name) != "readme.md" and not is_own:
                found.setdefault(fold_case(name), (name, path))
    return dict(sorted(found.values()))


def copy_files(game: Edition, wanted: Sequence[str], draft: Draft) -> list[Path]:
    """Put copies into a draft of the game's top folder, and return their paths. No file is replaced."""
    offered, folder, targets = files_to_copy(game), game.stack.top, []
    for name in (_meant(given, game, offered) for given in wanted):
        target = folder
        for part in name.split("/"):
            target = next(spellings_of(target, part), target / part)
        if not target.resolve().is_relative_to(folder):
            message = f"'{name}' leads out of {folder.name} through a link"
            raise Fault(Code.FILE_OUTSIDE, message, "remove the link", Origin.of(target))
        if draft.data(target) not in (None, data := read_bytes(offered[name])):
            hint = "edit that one; to start again, delete or rename it first"
            raise Fault(Code.OUTPUT, f"{folder.name} has its own {name} already", hint, Origin.of(target))
        draft.put_data(target, data)
        targets.append(target)
    return list(dict.fromkeys(targets))


def _meant(given: str, game: Edition, offered: dict[str, Path]) -> str:
    """Find a file by its path, by the path in a finding, by its bare name, or by that without its ending."""
    typed = PurePosixPath(fold_case(given.replace("\\", "/")))
    names = {PurePosixPath(fold_case(name)): name for name in offered}
    # A finding shows the folder of the game or of its templates before the name.
    shown = {path: fold_case(offered[name].as_posix()).split("/") for path, name in names.items()}
    tails = {path: "/".join(shown[path][-len(path.parts) - 1 :]) for path in names}
    for matches in (
        [path for path in names if typed in (path, path.with_suffix(""))],
        [path for path in names if f"/{typed}".endswith(f"/{tails[path]}")],
        [path for path in names if str(typed) in (path.name, path.stem)],
    ):
        if len(matches) == 1:
            return names[matches[0]]
        if matches:
            hint = "choose from " + ", ".join(names[path] for path in matches)
            raise Fault(Code.TWO_FILES, f"several files are called '{given}'", hint)
    if typed.suffix not in REPLACEABLE and Folders(game.folders.paths[1:]).find(given):
        hint = "write what differs under 'set:', 'add:' or 'remove:' in mod.yaml"
        hint = "correct a translation with 'printkit translate'" if typed.suffix == ".po" else hint
        raise Fault(Code.MOD_FILE, f"a copy of '{given}' would not be read", hint)
    stems = get_close_matches(typed.stem, {path.stem for path in names}, n=3)
    near = [name for stem in stems for path, name in names.items() if path.stem == stem][:5]
    hint = f"did you mean {' or '.join(near)}?" if near else "leave the name out to list them all"
    raise Fault(Code.FILE_MISSING, f"the game has no template, picture or chapter '{given}'", hint)
