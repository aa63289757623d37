"""Finds the passages that two rulebooks print differently."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from printkit.documents.rulebook.content import PrintedPassage
from printkit.findings import Origin

_WORDS_AROUND = 8
_ALIKE = 0.5
# A passage is looked for among this many of those that follow.
_LOOKED_AHEAD = 10


class PassageChange(NamedTuple):
    section: str
    kind: str  # The kind is "changed", "added" or "removed".
    old: str | None
    new: str | None
    origin: Origin | None

    def excerpts(self) -> tuple[str, str]:
        """Return the old and the new words, without most of what they share at either end."""
        old, new = (self.old or "").split(), (self.new or "").split()
        same = _shared(old, new)
        start = max(same - _WORDS_AROUND, 0)
        end = max(_shared(old[same:][::-1], new[same:][::-1]) - _WORDS_AROUND, 0)
        was, now = ("... " * bool(start) + " ".join(words[start : len(words) - end]) for words in (old, new))
        return was + " ..." * bool(end), now + " ..." * bool(end)


def _shared(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))


def passage_changes(old: Sequence[PrintedPassage], new: Sequence[PrintedPassage]) -> Iterator[PassageChange]:
    texts = [passage.text for passage in old], [passage.text for passage in new]
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, *texts, False).get_opcodes():
        if kind != "equal":
            yield from _paired(old[old_start:old_end], list(new[new_start:new_end]))


def _paired(old: Sequence[PrintedPassage], new: list[PrintedPassage]) -> Iterator[PassageChange]:
    is_one_for_one = len(old) == len(new)
    for was in old:
        alike = (at for at, now in enumerate(new[:_LOOKED_AHEAD]) if is_one_for_one or _are_alike(was, now))
        if (index := next(alike, None)) is None:
            yield PassageChange(was.section, "removed", was.text, None, was.origin)
            continue
        yield from map(_added, new[:index])
        now, new = new[index], new[index + 1 :]
        yield PassageChange(now.section, "changed", was.text, now.text, now.origin)
    yield from map(_added, new)


def _added(passage: PrintedPassage) -> PassageChange:
    return PassageChange(passage.section, "added", None, passage.text, passage.origin)


def _are_alike(old: PrintedPassage, new: PrintedPassage) -> bool:
    return SequenceMatcher(None, old.text.split(), new.text.split()).ratio() >= _ALIKE
