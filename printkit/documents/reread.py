"""Lists the passages and errata that a mod's changes may have made false."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from printkit.codes import Code
from printkit.documents.mentions import Mention, Statement, mentions_of
from printkit.files.folders import BUNDLE
from printkit.files.node_paths import entries
from printkit.files.nodes import Node, Scalar, child, normalise_name, section, text_of
from printkit.files.numbers import BOOLEANS
from printkit.findings import Finding, Origin, finding
from printkit.game.model import Edition
from printkit.game.sources import Change
from printkit.rules.mod_blame import layer_of
from printkit.template.amending import AmendedBook
from printkit.template.loader import Templates
from printkit.template.markdown_passages import holds
from printkit.template.quoting import excerpt, passages_of, prose_of

_MOST_QUOTED = 8
_MOST_NAMED = 4
# What the original published stays true, whatever a mod does.
_ERRATUM_CELLS = ("subject", "printed", "why")


def passages_to_reread(templates: Templates) -> Iterator[Finding]:
    """Yield a note for each table that a mod changes. Nobody can act on a note about a bundled mod."""
    game = templates.game
    by_table: dict[tuple[Path, str], list[Change]] = {}
    for change in game.sources.changes:
        is_row = change.keys[0] == "tables" and len(change.keys) > 2 and change.keys[1] != game.errata
        if is_row and not change.mod.is_relative_to(BUNDLE / "data"):
            by_table.setdefault((change.mod, change.keys[1]), []).append(change)
    if game.sources.amendments:
        yield from links_to_lost_sections(game, templates.book())
    statements = list(_statements(game, templates.book())) if by_table else []
    layers = {file: layer_of(game, Origin(file)) for file in {one.origin.file for one in statements}}
    for (mod, table), changes in by_table.items():
        # What the mod wrote itself, it wrote knowing of the change.
        layer = [one.folder for one in game.stack.mods].index(mod) + 1
        older = [one for one in statements if layers[one.origin.file] < layer]
        if table in game.sources.tables and (found := mentions_of(game, table, changes, older)):
            yield _note(table, changes, found)


def _note(table: str, changes: Sequence[Change], found: Sequence[Mention]) -> Finding:
    rows = list(dict.fromkeys(change.keys[2] for change in changes))
    named = ", ".join(rows[:_MOST_NAMED]) + ", ..." * (len(rows) > _MOST_NAMED)
    errata = sum(one.statement.is_erratum for one in found)
    counts = (len(found) - errata, "passage", "passages"), (errata, "erratum", "errata")
    counted = " and ".join(f"{count} {one if count == 1 else many}" for count, one, many in counts if count)
    message = f"{counted} may now be false, since this mod changes {table} ({named})"
    hint = "reread them; correct a paragraph under 'passages:', and a text with a path under 'set:'"
    origin = min((change.origin for change in changes), key=lambda origin: origin.line or 0)
    return finding("note", Code.MOD_REREAD, message, hint + _listed(found), origin)


def _listed(found: Sequence[Mention]) -> str:
    lines = []
    first_possible = next((index for index, one in enumerate(found) if not one.is_likely), None)
    for index, (statement, sentence, origin, _) in enumerate(found[:_MOST_QUOTED]):
        lines += ["\n    These only mention it:"] * (index == first_possible)
        path = statement.path and f" ({statement.path})"
        lines.append(f"\n    {origin}{path}: {excerpt(sentence, 110)}")
    rest = ", ".join(f"{Path(one.origin.file).name}:{one.origin.line}" for one in found[_MOST_QUOTED:])
    return "".join(lines) + (rest and f"\n    and {rest}")


def links_to_lost_sections(game: Edition, book: AmendedBook) -> Iterator[Finding]:
    linking: dict[Scalar, list[Mention]] = {}
    for statement in _statements(game, book) if book.lost_names else ():
        for link in re.finditer(r"\]\([^()#\s]*#([^()\s]+)\)", statement.source):
            if cause := book.lost_names.get(normalise_name(link[1])):
                opening = re.split(r"(?<=[.!?])\s", statement.source[: link.start()])[-1]
                sentence = prose_of(opening + statement.source[link.start() :])
                origin = statement.origin_at(link.start())
                linking.setdefault(cause.quote, []).append(Mention(statement, sentence, origin))
    for quote, found in linking.items():
        message = f"the rulebook still refers to a section that goes with '{excerpt(quote.text)}'"
        hint = f"reword or remove what refers to it{_listed(found)}"
        yield finding("note", Code.MOD_REREAD, message, hint, quote.origin)


def _statements(game: Edition, book: AmendedBook) -> Iterator[Statement]:
    """Yield the rulebook's passages, the rules that it shares with pieces, and the errata."""
    for found in passages_of(book.chapters):
        chapter, lines = found.chapter, found.passage.lines
        blocks = [one for one in chapter.statements if one.word == "if" and holds(one.lines, lines)]
        conditions = " ".join(block.tags[0].text for block in blocks if len(block.tags) == 2)
        parts = [range(at, at + 1) for at in lines] if found.passage.kind == "table" else [lines]
        for part in parts if not found.passage.level else ():
            origins = tuple(chapter.lines[at].origin for at in part)
            yield Statement(chapter.source(part), origins, conditions)
    for table, entry in section(game.sources.definition, "tables").fields.items():
        is_errata = table == game.errata
        if is_errata or BOOLEANS.get(text_of(child(entry, "cites")).lower()):
            for name, row in entries(game.sources.tables[table]).items():
                cells = {
                    key: cell for key, cell in entries(row).items() if key in _ERRATUM_CELLS or not is_errata
                }
                yield from _of_row(f"tables.{table}.{name}", cells.items(), is_erratum=is_errata)


def _of_row(path: str, cells: Iterable[tuple[str, Node]], *, is_erratum: bool) -> Iterator[Statement]:
    for key, cell in cells:
        if isinstance(cell, Scalar) and " " in cell.text.strip() + " " * is_erratum:
            yield Statement(cell.text, (cell.origin,), "", f"{path}.{key}", is_erratum)
