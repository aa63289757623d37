"""Loads a folder as an Edition.

Faults are collected, and loading stops only for a fault that leaves nothing sound to draw.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit import cache
from printkit.codes import Code
from printkit.dependencies import tracing
from printkit.expressions.sandbox import Sandbox
from printkit.files.folders import BUNDLE, Folders, name_of_folder
from printkit.findings import Fault, GameError, Report, UsageError, suggest
from printkit.game import contents
from printkit.game import definition as parts
from printkit.game.definition import attempt
from printkit.game.icons import IconNames
from printkit.game.layers import read_stack
from printkit.game.locales import catalogue_codes, catalogue_files, code_in_game, languages
from printkit.game.model import Component, Edition, ModStack
from printkit.game.mods import apply_mods
from printkit.game.sources import Sources, read_sources
from printkit.game.twin_files import warn_of_twin_files
from printkit.tables.records import Record, Store, first_fault
from printkit.tables.schema import ANY
from printkit.tables.validation import Converter
from printkit.wording import pseudo
from printkit.wording.catalogue import read_catalogues
from printkit.wording.language import Language
from printkit.wording.language_codes import base_language
from printkit.wording.text import Text

# No piece depends on these keys of game.yaml, so a faulty value is reported and its default stands in.
_DISPENSABLE = ("title", "language", "credit", "licence", "symbols", "marks", "supplies")


def load(game: str | Path, lang: str | None = None, mods: Sequence[str | Path] = ()) -> Edition:
    report = Report()
    try:
        with tracing() as trace:
            stack = read_stack(game, mods, report)
            for folder in (stack.base, *(mod.folder for mod in stack.mods)):
                warn_of_twin_files(folder, report)
            sources = read_sources(stack.base, report)
            if stack.mods:
                sources = apply_mods(sources, stack.mods, report)
            edition = edition_of(stack, sources, lang, report)
    except Fault as fault:
        report.add(fault.finding())
        raise GameError(report) from None
    files = [answered for answered in trace.answers.items() if answered[0][0] in ("file", "content")]
    inputs = files, edition.folders.paths, edition.icons.names, edition.store.language.code
    return replace(edition, fingerprint=cache.digest(ascii(inputs).encode()))


def with_fewer_mods(game: Edition, count: int) -> Edition:
    """Load the game again with only its first `count` mods."""
    stack, report = replace(game.stack, mods=game.stack.mods[:count]), Report()
    return edition_of(stack, apply_mods(read_sources(stack.base, report), stack.mods, report), None, report)


def in_source_language(game: Edition) -> Edition:
    """Return the same game in the language that it is written in, without reading its tables again."""
    return edition_of(game.stack, game.sources, None, Report())


def edition_of(stack: ModStack, sources: Sources, lang: str | None, report: Report) -> Edition:
    # A fatal fault affects all pieces, so drawing them would only report its effects.
    fatal = Report()
    # The definition is read twice: it says where the catalogues are, and its own texts are translated.
    untranslated = _read_definition(sources, Store(Language("en")), report)
    templates = attempt(fatal, None, parts.bundled_templates, untranslated)
    folders = Folders(
        (
            *(mod.folder for mod in reversed(stack.mods)),
            stack.base,
            *(templates or ()),
            BUNDLE / "templates" / "common",
        )
    )
    source = attempt(report, "en", parts.read_language, untranslated)
    store = Store(_load_language(source, lang if templates is not None else None, folders, report))
    store.removed = {change.path: change.origin for change in sources.changes if change.kind == "remove"}
    definition = _read_definition(sources, store, report)

    entries = _mapping_or_empty(definition, "tables")
    schema = contents.read_schema(sources, fatal)
    translated = {name: contents.translated_fields(sources, name, schema, report) for name in sources.tables}
    tables = contents.read_tables(sources, entries, schema, translated, report)
    attempt(fatal, None, definition.unfilled, "schema")
    has_values = attempt(fatal, False, definition.unfilled, "values") is not False
    values = contents.read_values(sources, store, schema.values if has_values else ANY, report)
    about = _game_record(definition, stack.base)
    store.names.update(tables=tables, values=values, game=about)
    sandbox = Sandbox(store)
    if (expressions := attempt(fatal, None, _mapping_or_empty, definition, "derived")) is not None:
        contents.add_derived(expressions, values, sandbox, report)
    if not fatal.failed:
        for name in values:
            attempt(report, None, values.unfilled, name)

    components = (
        {} if templates is None else _read_components(definition["components"], tables, folders, report)
    )
    seats = attempt(fatal, None, parts.read_seats, definition, tables)
    papers: tuple[str, ...] = attempt(fatal, (), parts.read_papers, definition, report)
    seat_count = len(tables[seats]) if seats else None
    players = attempt(fatal, range(0), parts.read_players, definition, seat_count, len(papers))
    offered = attempt(fatal, None, _mapping_or_empty, definition, "options")
    options = {name: attempt(fatal, None, parts.read_option, offered, name) for name in offered or ()}
    icons: dict[str, Text] = attempt(fatal, {}, lambda: dict(definition["icons"] or {}))
    errata = attempt(report, None, lambda: parts.table_named(definition["errata"], tables))
    if fatal.failed:
        raise GameError(Report([*report, *fatal]))
    allowed, origin = Record(store, "game.players", definition.origin), definition.origins["players"]
    allowed.put("min", players[0], origin)
    allowed.put("max", players[-1], origin)
    about.put("players", allowed, origin)
    return Edition(
        name=stack.name,
        stack=stack,
        sources=sources,
        title=about["title"],
        folders=folders,
        store=store,
        sandbox=sandbox,
        definition=definition,
        tables=tables,
        values=values,
        translated=translated,
        icons=IconNames(folders, icons),
        components=components,
        options={name: option for name, option in options.items() if option},
        players=players,
        papers=papers,
        symbols=tuple(definition["symbols"] or ()),
        seats=seats,
        errata=errata,
        rulebook=attempt(report, (), parts.read_rulebook, definition),
        marks=definition["marks"],
        findings=tuple(report),
    )


def _read_definition(sources: Sources, store: Store, report: Report) -> Record:
    record = Record(store, "game", sources.definition.origin)
    converter = Converter(store, report, translated=parts.TRANSLATED_KEYS)
    spec = parts.file_spec("game")
    converter.fill(record, sources.definition, spec)
    for key in _DISPENSABLE:
        if first_fault(record.cells[key]):
            record.put(key, converter.absent(key, spec.fields[key], record), record.origins[key])
    return record


def _mapping_or_empty(definition: Record, key: str) -> Record:
    return definition[key] or Record(definition.store, f"game.{key}", definition.origin)


def _game_record(definition: Record, folder: Path) -> Record:
    """Return the record that templates see as `game`."""
    about = Record(definition.store, "game", definition.origin)
    for key, value in {
        "title": definition.unfilled("title") or Text(name_of_folder(folder), definition.origin),
        "language": Text(definition.store.language.code),
        "credit": definition.unfilled("credit"),
        "licence": definition.unfilled("licence"),
    }.items():
        about.put(key, value, definition.origins[key])
    return about


def _read_components(
    listed: Record, tables: Record, folders: Folders, report: Report
) -> dict[str, Component]:
    if not listed:
        hint = "add one, such as 'cards: {template: card.svg}'"
        report.error(Code.NOTHING_TO_PRINT, "this game has no components", hint, listed.origin)
    read = {
        name: attempt(report, None, parts.read_component, listed, name, tables, folders, report)
        for name in listed
    }
    return {name: component for name, component in read.items() if component}


def store_without_game(lang: str) -> Store:
    """Return a store for what printkit prints without a game."""
    folders = Folders((BUNDLE / "templates" / "common",))
    paths = catalogue_files(folders, lang)
    if not paths and base_language(lang) != "en":
        known = ["en", *catalogue_codes(folders)]
        raise UsageError(f"printkit has no '{lang}' translation", suggest("", known))
    return Store(Language(lang, read_catalogues(paths, Report()), "en"))


def _load_language(source: str, wanted: str | None, folders: Folders, report: Report) -> Language:
    code = code_in_game(folders, wanted or source, source, pseudo.CODE)
    if code is None:
        known = dict.fromkeys((*languages(folders), source))
        hint = f"{suggest('', known)}, or start one with 'printkit translate'"
        raise UsageError(f"this game has no '{wanted}' translation", hint)
    paths = catalogue_files(folders, code)
    return Language(code, read_catalogues(paths, report) if paths else None, source)
