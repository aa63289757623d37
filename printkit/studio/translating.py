"""Describes a translation for the page, text by text, and writes what is typed into its catalogue."""

import re
from pathlib import Path

import pypdfium2

from printkit import cache
from printkit.codes import Code
from printkit.editing.catalogue_text import put_translations
from printkit.editing.draft import Draft
from printkit.files.reading import read_text
from printkit.findings import Fault, GameError, Origin, Report, UsageError
from printkit.game.locales import catalogue_to_write
from printkit.pipeline.translation_review import plural_hint
from printkit.studio.gallery import Json
from printkit.studio.workspace import Workspace
from printkit.translation.entries import Entry, faults_of
from printkit.translation.places import GLOSSARY, chapter_name, part_names
from printkit.translation.project import Project, Request, normalise_code
from printkit.wording import markup
from printkit.wording.glossary import prose


def _project(workspace: Workspace) -> Project:
    """Finding where each text is printed takes a whole build, which no catalogue's save makes stale."""
    return workspace.kept("project", lambda: Project.of(workspace.load()), lambda path: path.suffix == ".po")


def _code(workspace: Workspace) -> str:
    language = workspace.game.store.language
    if language.code == language.source:
        raise UsageError("this is the game's own language", "choose or start another")
    return language.code


def describe_texts(workspace: Workspace) -> Json:
    project, code = _project(workspace), _code(workspace)
    game, catalogue, entries = project.game, project.language(code), project.entries(code)
    titles = {name: markup.plain(component.title) for name, component in game.components.items()}
    for file in game.rulebook:
        heading = re.search(r"(?m)^#+ +([^{\n]+)", read_text(game.folders.require(file, "chapter"), Report()))
        titles[chapter_name(file)] = markup.plain(heading[1]) if heading else Path(file).stem
    order = {name: rank for rank, name in enumerate(part_names(game))}
    labels = {piece.planned.label: rank for rank, piece in enumerate(project.build.pieces)}

    def described(entry: Entry) -> Json:
        part = next((part for part in entry.parts if part != GLOSSARY), GLOSSARY)
        # A row's text is shown with the row's own piece, and not with an aid that repeats it.
        row = entry.context.split("/")[1:2]
        pieces = sorted(entry.pieces, key=lambda label: label.split("/")[1:] != row)
        part = pieces[0].partition("/")[0] if pieces else part
        known = catalogue.entry(*entry.key)
        return {
            "id": cache.digest(ascii(entry.key).encode())[:12],
            "context": entry.context,
            "source": entry.source,
            "text": entry.translation,
            "line": known and known.text.origin and known.text.origin.line,
            "isFuzzy": entry.state in ("fuzzy", "faulty"),
            "isNeeded": not entry.is_optional,
            "isInRulebook": not pieces and part.startswith("rulebook"),
            "part": part,
            "isOwn": pieces[0].split("/")[1:] == row if pieces else False,
            "pieces": pieces,
            "place": pieces[0] if pieces else f"{part} {entry.section}",
            "title": titles.get(part, "") if pieces else entry.section,
            "room": entry.room and entry.room.letters,
            "terms": [
                (term.source, ", ".join(term.translations)) for term in entry.terms if term.key != entry.key
            ],
            "twin": entry.twin,
        }

    texts = sorted(
        map(described, entries),
        key=lambda text: (order.get(text["part"], 0), labels.get(text["place"], 0), not text["isOwn"]),
    )
    parts = [{"name": name, "title": titles.get(name, "")} for name in order]
    return {"entries": texts, "parts": parts, "plurals": plural_hint(code)}


def put_text(workspace: Workspace, draft: Draft, context: str, source: str, text: str, was: str) -> None:
    """Save one translation, unless it has an error or someone else has changed it meanwhile."""
    project, code = _project(workspace), _code(workspace)
    path = catalogue_to_write(project.game.stack.top, code)
    draft.data(path)
    entry = next((entry for entry in project.entries(code) if entry.key == (context, source)), None)
    if entry is None or entry.translation != was:
        message = "this text has been changed by something else meanwhile"
        hint = "nothing was written; look at it as it is now, and make the change again"
        raise Fault(Code.FILE_CHANGED, message, hint, Origin.of(path))
    if errors := [found for found in faults_of(entry, text, code) if found.severity == "error"]:
        raise GameError(errors)
    put_translations(draft, path, code, {entry.key: text})


def start(workspace: Workspace, draft: Draft, typed: str) -> str:
    """Write the catalogue that `printkit translate` would, and return its language's code."""
    project = _project(workspace)
    code, top = normalise_code(typed, project.game), project.game.stack.top
    if code == project.game.store.language.source:
        raise UsageError(f"this game is written in '{code}'", "choose another language")
    draft.data(path := catalogue_to_write(top, code))
    draft.put_text(path, project.catalogue_text(top, code, Request())[0])
    return code


def page_showing(workspace: Workspace, text: str) -> Json:
    """Find the page of the rulebook that has most of a text's runs of words."""
    built = workspace.built
    book = (
        next((file for file in built.shown["files"] if file["name"] == "rulebook.pdf"), None)
        if built
        else None
    )
    if not built or not book:
        return {}
    with workspace.pictures.pdfium, pypdfium2.PdfDocument(built.files[book["file"]]) as document:
        numbers = range(book["first"], book["first"] + len(book["pages"]))
        pages = [_runs(document[number].get_textpage().get_text_bounded()) for number in numbers]
    wanted = _runs(prose(text))
    # The table of contents repeats every heading, so of equal pages the later is taken.
    return {"page": max(range(len(pages)), key=lambda number: (len(wanted & pages[number]), number > 1))}


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W\d]+", text.casefold())
    return {tuple(words[start : start + length]) for length in (1, 3) for start in range(len(words))}
