"""Works out the sheets of an earlier build again, from its manifest."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.codes import Code
from printkit.files.manifest_reader import reading_fields, require_manifest
from printkit.findings import Fault
from printkit.game.plan import PieceKey
from printkit.pipeline.results import DrawnGame
from printkit.printout.changes import read_earlier
from printkit.printout.manifest import ManifestEntry, to_manifest
from printkit.printout.model import PieceCopies, Printout, printouts
from printkit.settings import Settings


class PrintedBuild:
    def __init__(self, path: Path) -> None:
        manifest, self._origin = require_manifest(path)
        self.earlier = read_earlier(path)
        with reading_fields(self._origin):
            self._mods = [str(mod) for mod in manifest["mods"]]
            self._pages = [file["pages"] for file in manifest["files"]]
            self._first_pages = [int(file.get("first_page", 0)) or None for file in manifest["files"]]
            placed = (entry for pages in self._pages for page in pages for entry in page["pieces"])
            self._copies = Counter(_key_of(entry) for entry in placed if _starts_a_copy(entry))
            self.settings = replace(Settings.from_manifest(path), since=None)
        if not self._copies:
            hint = "give the manifest of a build that printed pieces"
            raise Fault(Code.MANIFEST, "this build has no sheet to cut", hint, self._origin)
        # A reprint may hold pieces of which the game has no copies, and those are drawn only by name.
        if manifest.get("partial"):
            names = dict.fromkeys(
                component if id == component else f"{component}/{id}" for component, id, _ in self._copies
            )
            self.settings = replace(self.settings, only=list(names), copies=1)

    def printouts(self, drawn: DrawnGame) -> list[Printout]:
        """Return the build's sheets, or refuse if the game no longer gives the same ones."""
        entries = ((piece, ManifestEntry.of(piece, drawn.spec)) for piece, _ in drawn.to_print)
        printed = [(piece, entry) for piece, entry in entries if entry.key in self._copies]
        copies = [PieceCopies(piece, self._copies[entry.key]) for piece, entry in printed]
        imposed, _ = printouts(copies, drawn.spec, drawn.game.marks)
        files = json.loads(to_manifest(drawn.game, drawn.seating, drawn.spec, imposed, {}))["files"]
        hashes = {entry.key: entry.hash for entry in self.earlier.entries}
        # A piece's own lines may have moved within the same box, which only its hash can show.
        is_redrawn = any(
            (piece.front.cuts or piece.front.folds) and hashes.get(entry.key, entry.hash) != entry.hash
            for piece, entry in printed
        )
        if is_redrawn or [file["pages"] for file in files] != self._pages:
            hint = "build it again, and print those sheets"
            if self._mods != [mod.name for mod in drawn.game.stack.mods]:
                hint = f"give it the same mods as that build: {', '.join(self._mods) or 'none'}"
            message = f"{drawn.game.name} no longer gives the sheets of this build"
            raise Fault(Code.MANIFEST, message, hint, self._origin)
        starts = zip(imposed, self._first_pages, strict=True)
        return [replace(printout, first_page=start) for printout, start in starts]


def _key_of(entry: dict[str, Any]) -> PieceKey:
    return PieceKey(
        str(entry["component"]), str(entry["id"]), str(entry["seat"]) if "seat" in entry else None
    )


def _starts_a_copy(entry: dict[str, Any]) -> bool:
    tile = entry.get("tile", {"column": 1, "row": 1})
    return (entry["face"], tile["column"], tile["row"]) == ("front", 1, 1)
