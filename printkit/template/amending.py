"""Applies the mods' changes to the rulebook's source. Every line keeps the place where it was written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from printkit.codes import Code
from printkit.dependencies import note
from printkit.files.folders import name_of_folder
from printkit.files.nodes import normalise_name, section
from printkit.files.reading import read_text
from printkit.findings import Fault, Origin, Report
from printkit.game.amendments import Amendment, Line
from printkit.game.model import Edition
from printkit.template.markdown_inline import is_markdown
from printkit.template.markdown_passages import Chapter
from printkit.template.quoting import Found, ambiguous, matches, passages_of, unmatched, within
from printkit.template.splicing import spliced

_INCLUDE = re.compile(r"""\{%[-+]?\s*include\s+(["'])(.+?)\1""")


@dataclass
class AmendedBook:
    chapters: dict[str, Chapter]  # Each chapter is under its file's name.
    changed: set[str] = field(default_factory=set)
    # The name of each heading that is gone maps to the change that took it out.
    lost_names: dict[str, Amendment] = field(default_factory=dict)


def amended_book(game: Edition, report: Report) -> AmendedBook:
    book = AmendedBook(dict(_read_chapters(game)))
    is_whole = all(name in book.chapters for name in game.rulebook)
    done: list[tuple[Amendment, list[Found]]] = []
    for amendment in game.sources.amendments:
        try:
            found = _passage_meant(amendment, book, game, done)
        except Fault as fault:
            note(("whole game",))  # The hint may come from any of the data.
            # The passage may be in a chapter that cannot be read, which has its own finding.
            report.add(*[fault.finding()] * is_whole)
            continue
        _warn_of_conflict(amendment, found, game, [earlier for earlier, _ in done], report)
        before, old_names = passages_of({found.file: found.chapter}), _names(book)
        book.chapters[found.file] = after = spliced(found.chapter, found.passage, amendment)
        book.changed.add(found.file)
        book.lost_names |= dict.fromkeys(old_names - _names(book), amendment)
        left = {after.source(passage.lines) for passage in after.passages}
        done.append((amendment, [one for one in before if one.source not in left]))
    book.lost_names = {name: cause for name, cause in book.lost_names.items() if name not in _names(book)}
    return book


def _read_chapters(game: Edition) -> Iterator[tuple[str, Chapter]]:
    """Yield the rulebook's files, and those that they include."""
    names = [str(name) for name in game.rulebook]
    for name in filter(is_markdown, names):
        with suppress(Fault):
            path = game.folders.require(name, "rulebook file")
            text, file = read_text(path, Report()), str(path.absolute())
            names += dict.fromkeys(found[2] for found in _INCLUDE.finditer(text) if found[2] not in names)
            yield name, Chapter([Line(line, Origin(file, at)) for at, line in enumerate(text.split("\n"), 1)])


def _names(book: AmendedBook) -> set[str]:
    headings = (one for one in passages_of(book.chapters) if one.passage.level)
    return {normalise_name(one.chapter.name(one.passage)) for one in headings}


def _passage_meant(
    amendment: Amendment, book: AmendedBook, game: Edition, done: list[tuple[Amendment, list[Found]]]
) -> Found:
    passages, quote = passages_of(book.chapters), amendment.quote
    passages = within(passages, amendment.within) if amendment.within else passages
    # A heading that is gone must not be mistaken for a word in some paragraph.
    gone = [one for _, lost in done for one in lost]
    found = matches([*passages, *(one for one in gone if one.passage.level)], quote.text)
    if present := [one for one in found if one not in gone]:
        if present[1:]:
            raise ambiguous(present, quote)
        return present[0]
    for earlier, lost in done:
        if matches(lost, quote.text) if not found else any(one in lost for one in found):
            name = name_of_folder(earlier.mod)
            message = f"this passage was {earlier.verb}d by {name}, at {earlier.quote.origin}"
            hint = "take one of the two changes out" + ", or quote the new words" * bool(earlier.lines)
            raise Fault(Code.MOD_PASSAGE, message, hint, quote.origin)
    tables = {f"tables.{name}": rows for name, rows in game.sources.tables.items() if name != game.errata}
    raise unmatched(passages, quote, {**tables, "values": section(game.sources.definition, "values")})


def _warn_of_conflict(
    amendment: Amendment, found: Found, game: Edition, done: list[Amendment], report: Report
) -> None:
    if amendment.verb not in ("replace", "remove"):
        return
    mod = next(mod for mod in game.stack.mods if mod.folder == amendment.mod)
    cut = {found.chapter.lines[index].origin for index in found.chapter.extent(found.passage)}
    for earlier in done:
        if earlier.mod not in (mod.folder, *mod.ancestors) and cut & {line.origin for line in earlier.lines}:
            message = f"both {name_of_folder(earlier.mod)} and {mod.name} change this passage"
            hint = f"{mod.name} comes later and wins; the other change is at {earlier.quote.origin}"
            report.warning(Code.MOD_CONFLICT, message, hint, amendment.quote.origin)
