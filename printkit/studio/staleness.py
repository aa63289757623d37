"""Which faces a save has probably changed. The full build that follows corrects any miss."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from printkit.findings import Fault, Origin
from printkit.game.files import decode, read_bytes, shown
from printkit.game.flat import Leaf, flatten
from printkit.game.model import Edition
from printkit.studio.gallery import Exhibit

_NAMED_TEMPLATE = re.compile(r"""\b(?:import|from|include|extends)\s+(?:'|"|&quot;)([^'"&]+)""")


class Staleness:
    def __init__(self, old: Edition, before: Mapping[str, Leaf], new: Edition, files: set[Path]) -> None:
        self.game, self.after = new, flatten(new)
        self.files = {shown(each) for each in files}
        self.stems = {each.stem for each in files if each.suffix.lower() in (".svg", ".png", ".jpg", ".jpeg")}
        both = before.keys() & self.after.keys()
        self.paths = {path for path in both if before[path].value != self.after[path].value}
        # A value that comes or goes matters to whatever loops over what holds it.
        for path in before.keys() ^ self.after.keys():
            leaf = before.get(path) or self.after[path]
            is_whole_row = leaf.row and f"{leaf.row}.id" not in both
            self.paths.add((leaf.row or "").rpartition(".")[0] if is_whole_row else leaf.row or path)
        self.paths |= {f"game.{path}" for path in self.paths}
        self.components = {path.split(".")[1] for path in self.paths if path.startswith("components.")}
        self.reworded = set(_reworded(old, new))
        self._uses: dict[str, bool] = {}

    def __call__(self, exhibit: Exhibit) -> bool:
        face, (component, _, row) = exhibit.face, exhibit.order[0].partition("/")
        if exhibit.findings or component in self.components or row in self.stems:
            return True
        if any(holder in self.paths for path in face.reads for holder in _holders(path)):
            return True
        origins = {origin for text in face.texts for origin in text.sources if origin}
        is_printed = any(
            each in self.reworded or (each.file in self.files and each.file.endswith(".svg"))
            for each in origins
        )
        return is_printed or (bool(self.stems) and self._uses_saved_file(exhibit.template))

    def _uses_saved_file(self, template: str) -> bool:
        if template not in self._uses:
            self._uses[template] = False
            with suppress(Fault):
                if path := self.game.folders.find(template):
                    inner = _NAMED_TEMPLATE.findall(decode(read_bytes(path))[0])
                    self._uses[template] = shown(path) in self.files or any(map(self._uses_saved_file, inner))
        return self._uses[template]


def _holders(path: str) -> Iterator[str]:
    while "." in path:
        yield path
        path = path.rpartition(".")[0]


def _reworded(old: Edition, new: Edition) -> Iterator[Origin | None]:
    """Where the texts stood whose translation has changed."""
    before, after = old.store.language, new.store.language
    for key in before.catalogue.keys() | after.catalogue.keys():
        if (entry := before.catalogue.get(key)) != after.catalogue.get(key):
            yield entry and entry.text.origin
            yield getattr(before.asked.get(key), "origin", None)
