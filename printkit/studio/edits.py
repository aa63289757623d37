"""Carries out what the page asks to change in a game or its mod. Each edit is one step that can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.editing.draft import Draft
from printkit.editing.editor import Editor, tree_of, typed_at
from printkit.editing.game_files import edit_yaml
from printkit.editing.pictures import put_picture, slot_of
from printkit.editing.plain import parts_of
from printkit.findings import GameError, Report, UsageError
from printkit.game.locate import locate
from printkit.game.selection import piece_named
from printkit.game.sources import read_sources
from printkit.review import recording
from printkit.review.corrections import corrections
from printkit.review.record import Kind, OwnRecord
from printkit.studio import reviewing, translating
from printkit.studio.asking import Asking
from printkit.studio.changes import original_files, original_of, other_lines, value_changes
from printkit.studio.desk import Step

_COMMENTS: dict[str, Kind] = {"remark": "remark", "query": "query", "answer": "answer"}


@contextmanager
def drafting(asking: Asking, subject: str, piece: str = "") -> Iterator[Draft]:
    """Give a draft for the folder that is being changed, and then write it."""
    if not asking.desk.may_change(asking.top):
        raise UsageError(f"the studio does not change {asking.top}", "start a mod for your changes")
    draft = Draft()
    yield draft
    asking.desk.write(Step(subject, draft.changes, asking.text("run"), piece))


@contextmanager
def _editing(asking: Asking, subject: str, piece: str = "") -> Iterator[Editor]:
    choice = asking.workspace.choice
    with drafting(asking, subject.removeprefix("tables."), piece) as draft:
        editor = Editor(choice.game, choice.mods, draft)
        if not editor.stack.mods:
            asking.desk.originals.setdefault(editor.stack.base, editor.own)
        yield editor


def set_value(asking: Asking) -> None:
    with _editing(asking, path := asking.text("path")) as editor:
        keys = editor.keys_of(path)
        if len(keys) < {"values": 2, "tables": 4}.get(keys[0], len(keys) + 1):
            raise UsageError(f"'{path}' is not a value")
        editor.expect(keys, asking.value("was"), asking.number("rows"))
        editor.set(keys, asking.value("value") or "")


def _table_of(asking: Asking, editor: Editor) -> str:
    if (table := asking.text("table")) not in editor.sources.tables:
        raise UsageError(f"there is no table '{table}'")
    if row := asking.text("row"):
        editor.expect_row(table, row, asking.number("rows"))
    return table


def add_row(asking: Asking) -> dict[str, str]:
    with _editing(asking, asking.text("name") or asking.text("table")) as editor:
        return {
            "row": editor.copy_row(_table_of(asking, editor), asking.text("row") or None, asking.text("name"))
        }


def remove_row(asking: Asking) -> None:
    with _editing(asking, f"{asking.text('table')}.{asking.text('row')}") as editor:
        editor.put(("tables", _table_of(asking, editor), asking.text("row")), None)


def drop_picture(asking: Asking) -> None:
    workspace = asking.workspace
    if (exhibit := workspace.exhibits.get(asking.text("key"))) is None:
        raise UsageError("that piece is gone")
    planned, drawer = exhibit.planned, workspace.drawer()
    planned = piece_named(drawer.game, drawer.seating, planned.label)
    sought = drawer.files_sought(planned, is_back=exhibit.faces[0][1])
    with _editing(asking, asking.text("name"), planned.label) as editor:
        row = ("tables", planned.component.each or "", planned.id) if planned.row else None
        if (slot := slot_of(editor, row, sought, drawer.game.icons)) is None:
            hint = "its template must name one by the row's id or by a column, as in art/{{ row.id }}.png"
            raise UsageError("this piece has no place for a picture of its own", hint)
        put_picture(editor, drawer.game.folders, slot, asking.text("name"), asking.upload)


def revert(asking: Asking) -> None:
    path, file = asking.text("path"), asking.text("file")
    with _editing(asking, path or file) as editor:
        for own, data in original_files(editor.stack, asking.desk).items():
            if own.relative_to(editor.stack.top).as_posix() == file:
                return editor.draft.put_data(own, data)
        original = original_of(editor.stack, editor.sources, asking.desk)
        for place, text in other_lines(editor.stack, ()):
            if ".".join(place) == path and text == asking.value("was"):
                return editor.mod_file.write(place, None)
        for keys, old, _ in value_changes(original, editor.sources):
            if ".".join(keys) == path:
                editor.expect(keys, asking.value("was"))
                return editor.restore(keys, old, list(parts_of(typed_at(tree_of(original), keys[:-1]))))
        raise UsageError("that is no longer among the changes")


def describe_mod(asking: Asking) -> None:
    if (key := asking.text("key")) not in ("author", "version") or not asking.game.stack.mods:
        raise UsageError(f"'{key}' cannot be changed here")
    with drafting(asking, key) as draft:
        edit_yaml(
            draft, Path(asking.game.stack.mods[-1].file.origin.file), (key,), asking.text("value") or None
        )


def translate(asking: Asking) -> None:
    with drafting(asking, asking.text("source")[:60]) as draft:
        typed = asking.text("context"), asking.text("source"), asking.text("text"), asking.text("was")
        translating.put_text(asking.workspace, draft, *typed)


def start_language(asking: Asking) -> dict[str, str]:
    with drafting(asking, asking.text("code")) as draft:
        return {"lang": translating.start(asking.workspace, draft, asking.text("code"))}


@contextmanager
def _recording(asking: Asking) -> Iterator[OwnRecord]:
    with drafting(asking, asking.text("name")) as draft:
        yield (own := OwnRecord(locate(asking.top), draft))
        own.save()


def record(asking: Asking) -> None:
    """Sign a piece off, or add a remark, a query or an answer."""
    review, name, kind = reviewing.review_of(asking.workspace), asking.text("name"), asking.text("kind")
    by, text, stamp = asking.text("by").strip(), asking.text("text").strip(), reviewing.stamp_of(review, name)
    if not by or not (kind == "sign" or (kind in _COMMENTS and text)):
        raise UsageError("a record needs your name, and a remark needs a text")
    with _recording(asking) as own:
        if kind != "sign":
            own.add(review.comment(name, _COMMENTS[kind], by, text))
        elif stamp != asking.text("stamp"):
            raise UsageError("this piece has changed since the page showed it", "look at it again")
        else:
            recording.sign(own, review, [name], by)


def drop_reference(asking: Asking) -> None:
    """Keep a picture or a PDF as the reference of a piece or of its component."""
    names = reviewing.review_of(asking.workspace).named([asking.text("for")])
    with _recording(asking) as own, asking.workspace.pictures.pdfium:
        recording.add_reference(own, names, asking.text("name"), asking.upload, asking.number("number"))


def apply_mod(asking: Asking) -> dict[str, object]:
    """Write the mod's changes into the game's own files."""
    base, draft = asking.game.stack.base, Draft()
    if not asking.game.stack.mods or not asking.desk.may_change(str(base)):
        raise UsageError("only a mod of your own game can be taken into it")
    asking.desk.originals.setdefault(base, read_sources(base, Report()))
    if (left := corrections(asking.top, base, draft)).failed:
        raise GameError(left)
    asking.desk.write(Step(asking.top, draft.changes))
    return {"game": str(base)}
