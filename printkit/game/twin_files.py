"""Warns of two files that answer to one name, since only one of them would be used."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from printkit.codes import Code
from printkit.files.folders import Folders, fold_case
from printkit.files.nodes import normalise_name
from printkit.findings import Origin, Report
from printkit.game.locales import LOCALES
from printkit.wording.catalogue import is_catalogue
from printkit.wording.language_codes import standard_code


def warn_of_twin_files(folder: Path, report: Report) -> None:
    """Look through one game or mod. Only the usual subfolders are searched, since others may hold builds."""
    own = Folders((folder,))
    catalogues = [path for path in own.own_files_in(LOCALES) if is_catalogue(path.name)]
    for twins in _twins(catalogues, lambda path: standard_code(path.stem)):
        message = f"{_both(twins, folder)} are one language, and only one of them is read"
        hint = "copy the translations of one into the other, and then delete it"
        report.warning(Code.TWO_FILES, message, hint, Origin.of(twins[0], 1))
    for subfolder in (*usual_subfolders(own), "fonts"):
        for twins in _twins(own.own_files_in(subfolder), _icon_name if subfolder == "icons" else _file_name):
            message = f"{_both(twins, folder)} answer to one name"
            report.warning(Code.TWO_FILES, message, "delete or rename one of them", Origin.of(twins[0]))


def usual_subfolders(own: Folders) -> list[str]:
    """Return the places in which a game or a mod usually keeps its templates and pictures."""
    art = (f"art/{fold_case(path.name)}" for path in own.entries_in("art") if path.is_dir())
    return ["", "templates", "icons", "art", *dict.fromkeys(art)]


def _both(twins: tuple[Path, Path], folder: Path) -> str:
    return " and ".join(path.relative_to(folder).as_posix() for path in twins)


def _file_name(path: Path) -> str:
    return fold_case(path.name)


def _icon_name(path: Path) -> str:
    return normalise_name(fold_case(path.name))


def _twins(paths: list[Path], name_of: Callable[[Path], str]) -> Iterator[tuple[Path, Path]]:
    """Pair each file with the last one that has its name."""
    by_name = defaultdict(list)
    for path in sorted(paths, key=lambda path: (path.name, path)):
        by_name[name_of(path)].append(path)
    yield from ((other, last) for *others, last in by_name.values() for other in others)
