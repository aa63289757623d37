"""Finds a game's catalogues in its locales/ folders, however their languages are spelt."""

from pathlib import Path

from printkit.files.folders import Folders, spellings_of
from printkit.wording.catalogue import is_catalogue
from printkit.wording.language_codes import spelling_among, standard_code, wider_codes, written_language

LOCALES = "locales"


def languages(folders: Folders) -> list[str]:
    """Return the codes of the languages that a game is translated into.

    The last folder is printkit's own, whose catalogues do not make a game translated.
    """
    return list({standard_code(code): code for code in catalogue_codes(Folders(folders.paths[:-1]))}.values())


def catalogue_codes(folders: Folders) -> list[str]:
    """Return the code of each catalogue as its file spells it, since output folders are named after that."""
    return list(_names_by_code(folders))


def code_in_game(folders: Folders, wanted: str, *others: str) -> str | None:
    """Return a language's code as the game's catalogues spell it, or as `others` do."""
    return spelling_among([*catalogue_codes(Folders(folders.paths[:-1])), *others], wanted)


def catalogue_files(folders: Folders, code: str) -> list[Path]:
    """Return a language's PO files. fr-CA falls back on fr, but no language falls back on another script."""
    wider = (wider for wider in wider_codes(code)[1:] if written_language(wider) == written_language(code))
    paths = (catalogue_in(folder, candidate) for candidate in (code, *wider) for folder in folders.paths)
    return [path for path in paths if path]


def catalogue_in(folder: Path, code: str) -> Path | None:
    """Return the file that is read for a language in one game or mod."""
    own = Folders((folder,))
    names = _names_by_code(own)
    spelling = spelling_among(list(names), code)
    return next(own.find_all(f"{LOCALES}/{names[spelling]}"), None) if spelling else None


def catalogue_to_write(folder: Path, code: str) -> Path:
    locales = next(spellings_of(folder, LOCALES), folder / LOCALES)
    return catalogue_in(folder, code) or locales / f"{code}.po"


def _names_by_code(folders: Folders) -> dict[str, str]:
    return {Path(name).stem: name for name in folders.names_in(LOCALES) if is_catalogue(name)}
