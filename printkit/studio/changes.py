"""Lists what a mod changes, or what has been changed in a game since the studio first wrote to it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.editing.editor import tree_of
from printkit.editing.pictures import PICTURE_SUFFIXES
from printkit.editing.plain import Plain, parts_of, plain_of
from printkit.files.node_paths import Keys
from printkit.files.nodes import Broken, Fields, Node, child
from printkit.findings import Report
from printkit.game.load import edition_of
from printkit.game.locales import code_in_game
from printkit.game.model import Edition, ModStack
from printkit.game.mods import apply_mods
from printkit.game.plan import plan_pieces, seat_players
from printkit.game.sources import Sources, read_sources
from printkit.pieces.drawer import Drawer
from printkit.review.corrections import replacing_files
from printkit.studio.desk import Desk
from printkit.studio.gallery import Json

# A mod's own title and credit are no change to the game, and its chapters are listed as files.
_NO_CHANGE = (("title",), ("credit",), ("rulebook",))


class ValueChange(NamedTuple):
    keys: Keys
    old: "Plain | None"
    new: "Plain | None"


def original_of(stack: ModStack, now: Sources, desk: Desk) -> Sources:
    if stack.mods:
        return apply_mods(read_sources(stack.base, Report()), stack.mods[:-1], Report())
    return desk.originals.get(stack.base, now)


def value_changes(old: Sources, new: Sources) -> list[ValueChange]:
    found = _differences((), tree_of(old), tree_of(new), old.numbered | new.numbered)
    return [change for change in found if change.keys not in _NO_CHANGE]


def _differences(
    keys: Keys, old: Node | None, new: Node | None, numbered: frozenset[str]
) -> Iterator[ValueChange]:
    if old is new or isinstance(old, Broken) or isinstance(new, Broken):
        return
    if isinstance(old, Fields) and isinstance(new, Fields):
        # Rows without ids cannot be paired once one has come or gone, so such a table is one change.
        has_moved = len(keys) == 2 and keys[0] == "tables" and keys[1] in numbered
        if not has_moved or len(old.fields) == len(new.fields):
            for key in old.fields | new.fields:
                yield from _differences((*keys, key), old.fields.get(key), new.fields.get(key), numbered)
            return
    was, now = (None if node is None else plain_of(node) for node in (old, new))
    if (was or "") != (now or ""):
        yield ValueChange(keys, was, now)


def other_lines(stack: ModStack, values: Sequence[ValueChange]) -> Iterator[tuple[Keys, Plain]]:
    """Yield the place in mod.yaml of each changed passage and of each row that is moved, with its text."""
    added = {".".join(keys) for keys, old, _ in values if old is None}
    for name in ("passages", "place") if stack.mods else ():
        given = child(stack.mods[-1].file, name)
        for key, line in parts_of(plain_of(given)).items() if given and not isinstance(given, Broken) else ():
            if key not in added:
                yield (name, key), line


def original_files(stack: ModStack, desk: Desk) -> dict[Path, bytes | None]:
    """Map each changed picture, template, chapter or catalogue to its first content, or None if it is new."""
    if stack.mods:
        return {
            path: None
            for path in replacing_files(stack.top)
            if not path.is_relative_to(stack.top / "reference")
        }
    changes = [change for step in desk.done for change in step.changes]
    first = {change.path: change.before for change in reversed(changes)}
    last = {change.path: change.after for change in changes}
    return {
        path: data
        for path, data in first.items()
        if path.is_relative_to(stack.base)
        and path.suffix.lower() in (*PICTURE_SUFFIXES, ".po")
        and data != last[path]
    }


def changed_pieces(game: Edition, original: Sources, desk: Desk) -> list[str]:
    """Return the pieces that look different or are needed more often than before."""
    stack = replace(game.stack, mods=game.stack.mods[:-1])
    untranslated = edition_of(stack, original, None, Report())
    lang = code_in_game(untranslated.folders, game.store.language.code)
    before = _looks(edition_of(stack, original, lang, Report()) if lang else untranslated)
    redone = {
        step.piece
        for step in desk.done
        if not game.stack.mods and any(change.path in original_files(stack, desk) for change in step.changes)
    }
    labels = []
    for (label, seat), (digest, copies) in _looks(game).items():
        old_digest, old_copies = before.get((label, seat), ("", 0))
        if digest != old_digest or copies > old_copies or label in redone:
            labels.append(label)
    return list(dict.fromkeys(labels))


def _looks(game: Edition) -> dict[tuple[str, str | None], tuple[str, int]]:
    seating = seat_players(game, None, (), {})
    drawer = Drawer(game, seating)
    looks = {
        (planned.label, planned.key.seat): (drawer.piece(planned).digest, planned.copies)
        for planned in plan_pieces(game, seating, Report())
        if planned.copies
    }
    drawer.memory.keep_faces()
    return looks


def describe_changes(game: Edition, desk: Desk) -> Json:
    original = original_of(game.stack, game.sources, desk)
    values, files = value_changes(original, game.sources), original_files(game.stack, desk)
    return {
        "values": [{"path": ".".join(keys), "old": old, "new": new} for keys, old, new in values],
        "lines": [
            {"place": ".".join(place), "text": text} for place, text in other_lines(game.stack, values)
        ],
        "files": [path.relative_to(game.stack.top).as_posix() for path in files],
        "pieces": changed_pieces(game, original, desk) if values or files else [],
    }
