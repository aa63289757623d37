"""Writes the notes that tell a translator where each text is printed, and how much room it has."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from printkit.game.model import Edition
from printkit.pipeline.translatable import own_sentences
from printkit.pipeline.translation_review import plural_hint
from printkit.translation.entries import Entry
from printkit.translation.places import ERRATA, GUIDE
from printkit.wording import markup
from printkit.wording.language import OWN_CONTEXT

# More pieces of one component than this are counted.
_MOST_NAMED = 8


class TranslatorNotes:
    def __init__(self, game: Edition, labels: Iterable[str], code: str) -> None:
        """`labels` names each piece of the game once."""
        self.game, self.code = game, code
        self._ids = _by_component(sorted(labels))

    def occurrences(self, entry: Entry) -> list[tuple[str, str]]:
        """Return a text's file and line. The path is relative, so that it is the same on every machine."""
        if entry.origin is None:
            return []
        file = Path(entry.origin.file).resolve()
        folders = (folder for folder in self.game.folders.paths if file.is_relative_to(folder))
        name = file.relative_to(next(folders, file.parent)).as_posix()
        return [(name.replace(" ", "%20"), str(entry.origin.line or ""))]

    def comments(self, entry: Entry) -> Iterator[str]:
        documents = [f"the {part}" for part in (GUIDE, ERRATA) if part in entry.parts]
        if entry.context == OWN_CONTEXT:
            yield own_sentences()[entry.source]
        elif places := [*self._pieces(entry.pieces), *documents]:
            yield f"On: {', '.join(places)}"
        if entry.section:
            yield f"Section: {entry.section}"
        if entry.reads and markup.placeholders(entry.source):
            yield f"Reads: {entry.reads}"
        if room := entry.room:
            where = f", on {room.piece}" if len(entry.pieces) > 1 else ""
            yield f"Room: about {room.letters} characters ({room.width:.0f} x {room.height:.0f} mm{where})"
        if entry.plurals:
            yield f"Plural: one form for each of {plural_hint(self.code)}"
        terms = [term for term in entry.terms if term.translations and term.key != entry.key]
        if terms and entry.state != "translated":
            yield "Terms: " + "; ".join(f"{term.source} = {', '.join(term.translations)}" for term in terms)

    def _pieces(self, labels: Sequence[str]) -> Iterator[str]:
        for name, ids in _by_component(labels).items():
            others = [other for other in self._ids[name] if other not in ids]
            if len(ids) <= 2:
                yield from (f"{name}/{own}" if own else name for own in ids)
            elif not others:
                yield f"{name} (all {len(ids)})"
            elif len(others) < min(len(ids), _MOST_NAMED):
                yield f"{name} (all but {', '.join(others)})"
            elif len(ids) <= _MOST_NAMED:
                yield f"{name} ({', '.join(ids)})"
            else:
                yield f"{name} ({len(ids)} of {len(self._ids[name])})"


def _by_component(labels: Iterable[str]) -> dict[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for name, _, own in (label.partition("/") for label in labels):
        ids.setdefault(name, []).append(own)
    return ids
