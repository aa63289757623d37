"""Describes each text as a translator needs to see it, and how far a translation has come."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from printkit.codes import Code
from printkit.findings import Finding, Origin, finding
from printkit.game.model import Edition
from printkit.pipeline.translatable import is_optional
from printkit.pipeline.translation_review import State, check_wording, state_of, term_finding
from printkit.translation.places import ERRATA, Place, Room, part_names, printed_length
from printkit.wording import markup
from printkit.wording.catalogue import Key
from printkit.wording.glossary import Departure, Glossary, Term, prose
from printkit.wording.language import Language
from printkit.wording.text import Text


@dataclass(frozen=True)
class Entry:
    context: str
    source: str
    plurals: tuple[str, ...]  # A plural is written inside its text, as in {n|turn|turns}.
    translation: str
    state: State
    origin: Origin | None  # The source is written here.
    parts: tuple[str, ...]  # These are the decks and chapters that print the text, as --only names them.
    pieces: tuple[str, ...]
    section: str
    room: Room | None
    reads: str  # This is the source as a piece prints it, with its placeholders filled.
    terms: tuple[Term, ...]
    strict_terms: tuple[Term, ...]  # These must be kept. The others may be everyday words here.
    twin: str  # The same source has this translation in another entry.
    twin_context: str
    is_optional: bool  # An edition is complete without it.

    @property
    def key(self) -> Key:
        return self.context, self.source

    @property
    def fuzzy(self) -> bool:
        return self.state == "fuzzy"

    @property
    def words(self) -> int:
        return sum(any(map(str.isalpha, word)) for word in prose(self.source).split())


@dataclass(frozen=True)
class Progress:
    part: str
    entries_done: int
    entries_to_do: int
    words_done: int
    words_to_do: int
    states: Mapping[State, int]

    @classmethod
    def of(cls, part: str, entries: Sequence[Entry]) -> "Progress":
        done = [entry.words for entry in entries if entry.state == "translated"]
        left = [entry.words for entry in entries if entry.state != "translated"]
        return cls(
            part, len(done), len(left), sum(done), sum(left), Counter(entry.state for entry in entries)
        )


def describe_entries(
    game: Edition, sources: Mapping[Key, Text], places: Mapping[Key, Place], language: Language
) -> list[Entry]:
    glossary, states = Glossary(sources, language), {key: state_of(key, language) for key in sources}
    translations = {key: str(entry.text) for key in sources if (entry := language.entry(*key))}
    done: dict[str, list[Key]] = {}
    for key in sources:
        if states[key] == "translated":
            done.setdefault(key[1], []).append(key)

    def described(key: Key) -> Entry:
        place, twin = places[key], next((other for other in done.get(key[1], ()) if other != key), None)
        terms = glossary.terms_in(key)
        return Entry(
            context=key[0],
            source=str(key[1]),
            plurals=tuple(found.source for found in markup.placeholders(key[1]) if found.forms),
            translation=translations.get(key, ""),
            state=states[key],
            origin=sources[key].origin,
            parts=tuple(place.parts),
            pieces=tuple(place.pieces),
            section=place.section,
            room=place.room,
            reads=" ".join(place.reads.split()),
            terms=tuple(terms),
            strict_terms=tuple(term for term, is_sure in terms.items() if is_sure and term.key != key),
            twin=translations[twin] if twin else "",
            twin_context=twin[0] if twin else "",
            is_optional=is_optional(key, game),
        )

    return [described(key) for key in sources]


def progress_of(game: Edition, entries: Iterable[Entry]) -> list[Progress]:
    """Return the progress of each deck and chapter. A text counts in every part that prints it."""
    by_part: dict[str, list[Entry]] = {name: [] for name in part_names(game)}
    for entry in entries:
        for part in entry.parts:
            if part == ERRATA or not entry.is_optional:
                by_part[part].append(entry)
    return [Progress.of(part, own) for part, own in by_part.items() if own]


def faults_of(entry: Entry, typed: str, code: str) -> list[Finding]:
    """Return what is wrong with a translation before it is saved. Only drawing it shows whether it fits."""
    if not typed.strip():
        return []
    found = list(check_wording(entry.source, Text(typed), code))
    lost = (term for term in entry.strict_terms if not term.is_kept_by(typed))
    found += (term_finding(Departure(term, [Text(typed)])) for term in lost)
    if entry.room and (excess := printed_length(typed) - entry.room.letters) > 0:
        message = f"about {excess} letter{'s' * (excess > 1)} too many for {entry.room.piece} at full size"
        found.append(
            finding("note", Code.OVERFLOW, message, "shorten it, or see that it shrinks to fit", None)
        )
    return found
