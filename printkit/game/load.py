"""A folder to an Edition. Faults in the data are collected; only an unreadable game.yaml stops it."""

from pathlib import Path

from printkit.findings import Fault, GameError, Report, UsageError, suggest
from printkit.game import definition as parts
from printkit.game.convert import Converter
from printkit.game.definition import attempt
from printkit.game.files import BUNDLE, Folders
from printkit.game.language import Language, read_catalogues
from printkit.game.locate import locate
from printkit.game.model import Edition
from printkit.game.nodes import Broken, Fields, Items, Scalar, key_in, loose, text_of
from printkit.game.records import Record, Store
from printkit.game.sandbox import Sandbox, derived
from printkit.game.schema import ANY, Spec, parse_fields
from printkit.game.sources import Sources, child, read_sources, section
from printkit.game.values import Text


def load(game: str | Path, lang: str | None = None) -> Edition:
    report = Report()
    try:
        folder = locate(game)
        return _edition(folder, read_sources(folder, report), lang, report)
    except Fault as fault:
        report.add(fault.finding())
        raise GameError(report) from None


def languages(folders: Folders) -> list[str]:
    return [name.removesuffix(".po") for name in folders.names_in("locales") if name.endswith(".po")]


def _edition(folder: Path, sources: Sources, lang: str | None, report: Report) -> Edition:
    # Read twice: the definition says where catalogues are, and its own texts are translated.
    untranslated = _definition(sources, Store(Language("en")), report)
    templates: list[Path] = attempt(report, [], parts.bundled_templates, untranslated)
    folders = Folders((folder, *templates, BUNDLE / "templates" / "common"))
    store = Store(_language(untranslated["language"], lang, folders, report))
    definition = _definition(sources, store, report)

    translated = {name: _translated(sources, name) for name in sources.tables}
    tables, values = _data(sources, translated, store, report)
    store.names.update(tables=tables, values=values)
    about = Record(store, "game", definition.origin)
    store.names["game"] = about
    title = definition.unfilled("title") or Text(folder.name, definition.origin)
    about.put("title", title, definition.origins["title"])
    about.put("language", Text(store.language.code), definition.origins["language"])
    for key in ("credit", "licence"):
        about.put(key, definition.unfilled(key), definition.origins[key])

    sandbox = Sandbox(store)
    _add_derived(definition["derived"], values, sandbox, report)
    seats = attempt(report, None, parts.table_named, definition["seats"], tables)
    papers: tuple[str, ...] = attempt(report, (), parts.read_papers, definition)
    listed, options = definition["components"], definition["options"]
    components = {name: attempt(report, None, parts.read_component, listed, name, tables) for name in listed}
    return Edition(
        name=folder.name,
        title=about["title"],
        folder=folder,
        folders=folders,
        store=store,
        sandbox=sandbox,
        definition=definition,
        tables=tables,
        values=values,
        translated=translated,
        icons=dict(definition["icons"] or {}),
        components={name: each for name, each in components.items() if each},
        options={name: parts.read_option(options, name) for name in options or ()},
        players=parts.read_players(definition, len(tables[seats] if seats else papers)),
        papers=papers,
        symbols=tuple(definition["symbols"] or ()),
        seats=seats,
        marks=definition["marks"],
        findings=tuple(report),
    )


def _definition(sources: Sources, store: Store, report: Report) -> Record:
    record = Record(store, "game", sources.definition.origin)
    converter = Converter(store, report, translated=parts.TRANSLATED_KEYS)
    converter.fill(record, sources.definition, parts.file_spec("game"))
    return record


def _language(source: str, wanted: str | None, folders: Folders, report: Report) -> Language:
    known = {loose(code): code for code in (*languages(folders), source)}
    code = known.get(loose(wanted or source))
    if code is None:
        raise UsageError(f"this game has no '{wanted}' translation; {suggest('', known.values())}")
    paths = list(folders.find_all(f"locales/{code}.po"))
    return Language(code, read_catalogues(paths, report) if paths else None)


def _translated(sources: Sources, table: str) -> frozenset[str]:
    entry = child(section(sources.definition, "tables"), table)
    listed = child(entry, "translate") if entry else None
    names = listed.items if isinstance(listed, Items) else []
    return frozenset(loose(text_of(name)) for name in names if isinstance(name, Scalar))


def _data(
    sources: Sources, translated: dict[str, frozenset[str]], store: Store, report: Report
) -> tuple[Record, Record]:
    schema = section(sources.definition, "schema")
    for key in schema.fields:
        if key not in ("tables", "values"):
            hint = "a schema has 'tables:' and 'values:'; indent each table under 'tables:'"
            report.error("unknown-key", f"'{key}' is not a part of a schema", hint, schema.origin_of(key))
    specs: dict[str, Spec] = {}
    known = {name: rows if isinstance(rows, Fields) else None for name, rows in sources.tables.items()}
    for name, node in (described := section(schema, "tables")).fields.items():
        if table := key_in(dict(sources.tables), name):
            specs[table] = attempt(report, ANY, parse_fields, node)
        else:
            message = f"the schema describes '{name}', which is not a table"
            report.error("schema", message, suggest(name, known), described.origin_of(name))

    tables = Record(store, "tables", sources.definition.origin)
    for name, rows in sources.tables.items():
        converter = Converter(store, report, known, translated[name])
        table_value = rows if isinstance(rows, Broken) else converter.table(name, rows, specs.get(name, ANY))
        tables.put(name, table_value, rows.origin)
    given = section(sources.definition, "values")
    values = Record(store, "values", given.origin)
    spec = attempt(report, ANY, parse_fields, section(schema, "values"))
    Converter(store, report, known).fill(values, given, spec, closed=False)
    return tables, values


def _add_derived(expressions: Record | None, values: Record, sandbox: Sandbox, report: Report) -> None:
    if expressions is None:
        return
    for name in expressions:
        origin = expressions.origins[name]
        if name in values:
            message = f"'{name}' is both a value and derived"
            report.error(
                "duplicate-key",
                message,
                f"remove it here or at {values.origins[str(values.key(name))]}",
                origin,
            )
        elif isinstance(expression := expressions.cells[name], Text):
            values.put(name, derived(sandbox, name, expression), origin)
        else:
            values.put(name, expression, origin)
