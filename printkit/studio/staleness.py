"""Guesses which pieces a save has changed. The whole build that follows corrects any miss."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from printkit.files.reading import decode, read_bytes
from printkit.findings import (
    Fault,
    Origin,
)
from printkit.game.model import Edition
from printkit.game.value_paths import FlatValue
from printkit.pieces.model import Face, Piece
from printkit.wording.language import Language

_NAMED_TEMPLATE = re.compile(r"""\b(?:import|from|include|extends)\s+(?:'|"|&quot;)([^'"&]+)""")
_PICTURES = (".svg", ".png", ".jpg", ".jpeg")


class Staleness:
    def __init__(
        self,
        old: Edition,
        before: Mapping[str, FlatValue],
        new: Edition,
        after: Mapping[str, FlatValue],
        files: set[Path],
    ) -> None:
        self.game = new
        self.drawings = {str(file.absolute()) for file in files if file.suffix.lower() in _PICTURES}
        self.stems = {Path(file).stem for file in self.drawings}
        both = before.keys() & after.keys()
        paths = {path for path in both if before[path].value != after[path].value}
        # A value that comes or goes matters to whatever loops over what holds it.
        rows, tables = set(), set()
        for path in before.keys() ^ after.keys():
            paths.add(path)
            if row := (before.get(path) or after[path]).row:
                rows.add(f"{row}.")
                if f"{row}.id" not in both:
                    tables.add(row.rpartition(".")[0] + ".")
        self.rows, self.tables = tuple(rows), tuple(tables)
        self.components = {path.split(".")[1] for path in paths if path.startswith("components.")}
        self.paths = paths | {f"game.{path}" for path in paths}
        was, now = old.store.language.catalogue, new.store.language.catalogue
        self.reworded = [key for key in was.keys() | now.keys() if was.get(key) != now.get(key)]
        self._uses: dict[str, bool] = {}

    def __call__(self, piece: Piece, language: Language) -> bool:
        planned = piece.planned
        if planned.component.name in self.components or planned.id in self.stems:
            return True
        sides = (piece.front, planned.component.template), (piece.back, planned.component.back)
        own = f"{planned.row.path}." if planned.row else "?"
        return any(
            face and (self._has_read(face, own) or self._is_stale(face, str(template), language))
            for face, template in sides
        )

    def _has_read(self, face: Face, own_row: str) -> bool:
        if not self.paths.isdisjoint(face.reads):
            return True
        return bool(self.rows) and any(
            path.startswith(self.rows) or (path.startswith(self.tables) and not path.startswith(own_row))
            for path in face.reads
        )

    def _is_stale(self, face: Face, template: str, language: Language) -> bool:
        if any(found.severity == "error" for found, _ in face.problems):
            return True
        if not (self.drawings or self.reworded):
            return False
        origins = {origin for text in face.texts for origin in text.sources if origin}
        return (
            not origins.isdisjoint(self._reworded_in(language))
            or any(origin.file in self.drawings for origin in origins)
            or self._uses_saved_file(template)
        )

    def _reworded_in(self, language: Language) -> list[Origin | None]:
        """Return the origins, in `language`, of the texts whose translation has changed."""
        texts = [entry.text for key in self.reworded if (entry := language.catalogue.get(key))]
        sources = map(language.asked.get, self.reworded)
        return [getattr(text, "origin", None) for text in (*texts, *sources)]

    def _uses_saved_file(self, template: str) -> bool:
        if self.drawings and template not in self._uses:
            self._uses[template] = True  # A template that is gone counts as changed.
            with suppress(Fault):
                if path := self.game.folders.find(template):
                    self._uses[template] = False  # This ends the recursion if a template names itself.
                    inner = _NAMED_TEMPLATE.findall(decode(read_bytes(path)).text)
                    self._uses[template] = str(path.absolute()) in self.drawings or any(
                        map(self._uses_saved_file, inner)
                    )
        return self._uses.get(template, False)
