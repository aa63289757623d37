"""Maps the names of a game's icons to their files or library icons."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from printkit.codes import Code
from printkit.dependencies import note
from printkit.files.folders import Folders
from printkit.files.nodes import normalise_name
from printkit.findings import Fault, suggest
from printkit.wording.text import Text

LIBRARY_PREFIX = "mdi-"
_FOLDER = "icons/"
_PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")


class IconNames:
    def __init__(self, folders: Folders, mapped: dict[str, Text]) -> None:
        offered = list(_available_icons(folders, mapped))
        self.names = [name for name, _ in offered]
        # Earlier folders win.
        self._sources = {normalise_name(name): source for name, source in reversed(offered)}

    def __contains__(self, name: object) -> bool:
        return self.own_source(str(name)) is not None

    def own_source(self, name: str) -> str | None:
        note(("icon", str(name)))
        return self._sources.get(normalise_name(name))

    def source_of(self, name: str) -> str:
        """Return an icon's file under icons/, or its name in the icon library."""
        if name in self or name.lower().startswith(LIBRARY_PREFIX):
            return _with_plain_prefix(self._sources.get(normalise_name(name), name))
        fix = (
            f"add icons/{name}.svg, or take a library icon, as in [{LIBRARY_PREFIX}star]; "
            "to print a bracket, write \\["
        )
        note(("icons",))
        raise Fault(Code.UNKNOWN_ICON, f"there is no icon '{name}'", suggest(name, self.names, fix))


def _with_plain_prefix(source: str) -> str:
    """Respell Icons/Gold.svg and MDI-Fish, since a source's prefix tells a file from a library icon."""
    lower = source.lower()
    plain = _FOLDER + source[len(_FOLDER) :] if lower.startswith(_FOLDER) else lower
    return Text(plain, source.origin if isinstance(source, Text) else None)


def _available_icons(folders: Folders, mapped: dict[str, Text]) -> Iterator[tuple[str, str]]:
    """Yield the name and source of every icon, folder by folder: picture files first, then mapped names."""
    mapping_files = {source.origin.file for source in mapped.values() if source.origin}
    resolved = {file: Path(file).resolve() for file in mapping_files}
    for folder in folders.paths:
        files = Folders((folder,)).entries_in(_FOLDER)
        files.sort(key=lambda path: (path.suffix.lower() != ".svg", path.name))
        pictures = (path for path in files if path.suffix.lower() in _PICTURE_SUFFIXES)
        yield from ((unicodedata.normalize("NFC", path.stem), _FOLDER + path.name) for path in pictures)
        own = {file for file, path in resolved.items() if path.is_relative_to(folder.resolve())}
        for name, source in mapped.items():
            if source.origin and source.origin.file in own:
                yield name, source
