"""Tells which language a mod is meant to be printed in."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import Folders, fold_case
from printkit.findings import Fault, Finding, Origin, Report, finding
from printkit.game.layers import read_stack
from printkit.game.locales import catalogue_codes, catalogue_in
from printkit.game.model import Edition, Mod
from printkit.game.twin_files import usual_subfolders
from printkit.wording.language_codes import standard_code

_CHANGING_KEYS = ("set", "add", "remove", "place", "passages")
_PRINTED_FILES = (".svg", ".png", ".jpg", ".jpeg", ".md")


def language_of_mods(game: str | Path, mods: Sequence[str | Path]) -> str | None:
    """Return the language of the last mod that holds one translation and nothing else, if there is one."""
    try:
        stack = read_stack(game, mods, Report())
        return next(filter(None, map(_only_translation, reversed(stack.mods))), None)
    except Fault:  # Loading the game reports this.
        return None


def _only_translation(mod: Mod) -> str | None:
    own = Folders((mod.folder,))
    codes = catalogue_codes(own)
    if len(set(map(standard_code, codes))) != 1 or any(key in mod.file.fields for key in _CHANGING_KEYS):
        return None
    files = (path for folder in (*usual_subfolders(own), "rulebook") for path in own.own_files_in(folder))
    names = (fold_case(path.name) for path in files)
    replaces = any(name.endswith(_PRINTED_FILES) and not name.startswith("readme") for name in names)
    return None if replaces else codes[0]


def unused_translations(game: Edition) -> Iterator[Finding]:
    """Point out the translation that a mod is there for, when no language was asked for."""
    known = {game.store.language.source, *catalogue_codes(Folders((game.stack.base,)))}
    for mod in game.stack.mods:
        known -= {code for code in known if code == _only_translation(mod) != game.store.language.source}
        for code in catalogue_codes(Folders((mod.folder,))):
            path = catalogue_in(mod.folder, code)
            if path and standard_code(code) not in map(standard_code, known):
                known.add(code)
                message = (
                    f"{mod.name} has a '{code}' translation, but '{game.store.language.code}' is printed"
                )
                hint = f"to print the translation, add --lang {code}"
                yield finding("note", Code.OTHER_LANGUAGE, message, hint, Origin.of(path, 1))
