"""The code of every kind of finding. `python tools/update_docs.py` writes docs/findings.md from this list."""

from enum import StrEnum
from typing import Self


class Code(StrEnum):
    topic: str
    meaning: str

    def __new__(cls, name: str, topic: str = "", meaning: str = "") -> Self:
        code = str.__new__(cls, name)
        code._value_, code.topic, code.meaning = name, topic, meaning
        return code

    NO_GAME = (
        "no-game",
        "Files",
        "The name is no bundled game, and the folder holds no `game.yaml` or `mod.yaml`",
    )
    FORMAT = "format", "Files", "A file gives no format, or one that this release does not read"
    FILE_MISSING = "file-missing", "Files", "A named file does not exist, or cannot be opened"
    FILE_UNREADABLE = "file-unreadable", "Files", "A named file does not exist, or cannot be opened"
    FILE_OUTSIDE = "file-outside", "Files", "A path or link leads out of the game's folder"
    FILE_KIND = "file-kind", "Files", "A file is not of the kind that its name or its use says"
    ENCODING = "encoding", "Files", "A file's encoding was guessed, is mixed, or is not text"
    YAML_SYNTAX = "yaml-syntax", "Files", "A line cannot be read"
    CSV_SYNTAX = "csv-syntax", "Files", "A line cannot be read"
    CATALOGUE_SYNTAX = "catalogue-syntax", "Files", "A line cannot be read"
    YAML_TEXT = "yaml-text", "Files", "YAML would read this text as something else; it needs quotes"
    CELL = (
        "cell",
        "Files",
        "A workbook's cell holds a date, an error or a formula with no result, or does not suit its column",
    )
    WORKBOOK = (
        "workbook",
        "Files",
        "A sheet was guessed; or an imported workbook is no export, or a part of it was left out",
    )
    AMBIGUOUS_NUMBER = "ambiguous-number", "Files", "A point may be a decimal point or a thousands separator"
    LIMIT = "limit", "Files", "Something is past one of the [limits](limits.md)"
    MANIFEST = "manifest", "Files", "The manifest given to `--since` is damaged, or is another game's"
    PORT = "port", "Files", "The studio's port is taken"
    OUTPUT = "output", "Files", "The output folder cannot be written, or holds someone else's file"

    SCHEMA = "schema", "Data", "The schema itself is faulty"
    MISSING_FIELD = "missing-field", "Data", "A field is lacking, or is not one that belongs here"
    UNKNOWN_KEY = "unknown-key", "Data", "A field is lacking, or is not one that belongs here"
    DUPLICATE_ID = "duplicate-id", "Data", "Two rows share an id, or a name is given twice"
    DUPLICATE_KEY = "duplicate-key", "Data", "Two rows share an id, or a name is given twice"
    WRONG_TYPE = "wrong-type", "Data", "A value is not of its type, among its choices, or within its bounds"
    WRONG_VALUE = "wrong-value", "Data", "A value is not of its type, among its choices, or within its bounds"
    OUT_OF_RANGE = (
        "out-of-range",
        "Data",
        "A value is not of its type, among its choices, or within its bounds",
    )
    UNKNOWN_ID = "unknown-id", "Data", "A row, name, icon or paper colour does not exist"
    UNKNOWN_NAME = "unknown-name", "Data", "A row, name, icon or paper colour does not exist"
    UNKNOWN_ICON = "unknown-icon", "Data", "A row, name, icon or paper colour does not exist"
    UNKNOWN_PAPER = "unknown-paper", "Data", "A row, name, icon or paper colour does not exist"
    PLACEHOLDER = (
        "placeholder",
        "Data",
        "A `{name}` in a text is empty, has a space in it, or does not suit its value",
    )
    NOT_TEXT = "not-text", "Data", "A list or mapping is printed as if it were text"
    EXPRESSION = "expression", "Data", "Jinja cannot read or work out an expression"
    DICE = (
        "dice",
        "Data",
        "An expression names dice or a roll that cannot be read, or a route that does not exist",
    )
    NO_ROUTE = (
        "no-route",
        "Data",
        "An expression names dice or a roll that cannot be read, or a route that does not exist",
    )
    COPIES = "copies", "Data", "A number of copies is not a whole number from 0 up"
    EMPTY_TABLE = "empty-table", "Data", "A table has no rows, or the game no pieces"
    NOTHING_TO_PRINT = "nothing-to-print", "Data", "A table has no rows, or the game no pieces"

    MOD_PATH = "mod-path", "Mods", "A path matches nothing, or cannot be changed in that way"
    MOD_REMOVED = "mod-removed", "Mods", "A mod removes what the game still needs"
    MOD_CONFLICT = "mod-conflict", "Mods", "Two mods change one value or replace one file"
    MOD_BASE = "mod-base", "Mods", "A mod is written for another game, or extends itself"
    MOD_LOOP = "mod-loop", "Mods", "A mod is written for another game, or extends itself"
    MOD_FILE = "mod-file", "Mods", "A file would have no effect, or a new name is very like an existing one"
    MOD_NEAR_NAME = (
        "mod-near-name",
        "Mods",
        "A file would have no effect, or a new name is very like an existing one",
    )

    UNTRANSLATED = (
        "untranslated",
        "Translations",
        "A text has no translation, or one marked as needing work. The source is printed",
    )
    FUZZY = (
        "fuzzy",
        "Translations",
        "A text has no translation, or one marked as needing work. The source is printed",
    )
    TRANSLATION = (
        "translation",
        "Translations",
        "A translation has lost, invented or changed a placeholder, icon, reference or figure",
    )
    PLURAL = "plural", "Translations", "A placeholder has fewer plural forms than the language"

    RULE = "rule", "Rules", "An `assert` does not hold"
    RULE_SYNTAX = "rule-syntax", "Rules", "A rule lacks a key, or has one that its kind does not take"
    DICE_GAP = (
        "dice-gap",
        "Rules",
        "A sum gives no outcome or two, or a range holds a sum that the dice cannot make",
    )
    DICE_OVERLAP = (
        "dice-overlap",
        "Rules",
        "A sum gives no outcome or two, or a range holds a sum that the dice cannot make",
    )
    DICE_IMPOSSIBLE = (
        "dice-impossible",
        "Rules",
        "A sum gives no outcome or two, or a range holds a sum that the dice cannot make",
    )
    UNUSED = "unused", "Rules", "Something is never named, lacks a value, or has another's"
    INCOMPLETE = "incomplete", "Rules", "Something is never named, lacks a value, or has another's"
    DUPLICATE = "duplicate", "Rules", "Something is never named, lacks a value, or has another's"
    ONE_TO_ONE = "one-to-one", "Rules", "A name or number appears twice, or not at all"
    PERMUTATION = "permutation", "Rules", "A name or number appears twice, or not at all"
    ASYMMETRIC = "asymmetric", "Rules", "Two rows disagree about each other"
    SERIES = "series", "Rules", "Values are out of order, or do not add up; or too few pieces are printed"
    TOTAL = "total", "Rules", "Values are out of order, or do not add up; or too few pieces are printed"
    COUNT = "count", "Rules", "Values are out of order, or do not add up; or too few pieces are printed"
    SHORT_TRACK = "short-track", "Rules", "A track ends before a value that the game needs"
    SUPPLY = "supply", "Rules", "A kind of piece runs out too often"
    UNLIKELY = "unlikely", "Rules", "The dice too often give more or less of something than the game needs"
    TOO_FEW_PAWNS = (
        "too-few-pawns",
        "Rules",
        "A typical game needs more [pawns](rules.md#pawns) than the supply, a pawn does not fit its place, or the rule and the marked places do not match",
    )
    SMALL_PLACE = (
        "small-place",
        "Rules",
        "A typical game needs more [pawns](rules.md#pawns) than the supply, a pawn does not fit its place, or the rule and the marked places do not match",
    )
    UNCOUNTED_PAWNS = (
        "uncounted-pawns",
        "Rules",
        "A typical game needs more [pawns](rules.md#pawns) than the supply, a pawn does not fit its place, or the rule and the marked places do not match",
    )
    EXCHANGE = "exchange", "Rules", "Some [trades](rules.md#trades) gain more than the stated bound"
    JAMMED_SET_UP = "jammed-set-up", "Rules", "Some legal picks leave the next player nowhere to start"
    DANGLING_LINK = "dangling-link", "Rules", "A link leads nowhere, is listed twice, or has no way back"
    DOUBLED_LINK = "doubled-link", "Rules", "A link leads nowhere, is listed twice, or has no way back"
    ONE_WAY_LINK = "one-way-link", "Rules", "A link leads nowhere, is listed twice, or has no way back"
    DISCONNECTED = (
        "disconnected",
        "Rules",
        "A place is cut off, a route has the wrong cost, or the players cannot start far enough apart",
    )
    ROUTE = (
        "route",
        "Rules",
        "A place is cut off, a route has the wrong cost, or the players cannot start far enough apart",
    )
    TOO_FEW_STARTS = (
        "too-few-starts",
        "Rules",
        "A place is cut off, a route has the wrong cost, or the players cannot start far enough apart",
    )
    LICENCE = "licence", "Rules", "The title has lost a word that the licence asks it to keep"
    STALE_WAIVER = "stale-waiver", "Rules", "A waiver matches no finding"

    OVERFLOW = "overflow", "Print", "A text does not fit its box at its smallest size, or runs off the piece"
    MISSING_GLYPH = "missing-glyph", "Print", "No font has a character, or a named font is not there"
    UNKNOWN_FONT = "unknown-font", "Print", "No font has a character, or a named font is not there"
    FONT = "font", "Print", "A file in `fonts/` is damaged, or of a kind that cannot be printed"
    SMALL_TEXT = "small-text", "Print", "See [print checks](templates.md#print-checks)"
    NEAR_CUT = "near-cut", "Print", "See [print checks](templates.md#print-checks)"
    COLLISION = "collision", "Print", "See [print checks](templates.md#print-checks)"
    LOW_CONTRAST = "low-contrast", "Print", "See [print checks](templates.md#print-checks)"
    LOW_RESOLUTION = "low-resolution", "Print", "See [print checks](templates.md#print-checks)"
    SVG_SYNTAX = (
        "svg-syntax",
        "Print",
        "A drawing is not well-formed, or an element or attribute makes no sense",
    )
    SVG = "svg", "Print", "A drawing is not well-formed, or an element or attribute makes no sense"
    SVG_UNSUPPORTED = "svg-unsupported", "Print", "A feature is not applied, or is printed as a bitmap"
    RASTERISED = "rasterised", "Print", "A feature is not applied, or is printed as a bitmap"
    TEXT_CLIPPED = "text-clipped", "Print", "A `clip-path` cuts a text that comes from the data"
    PICTURE = "picture", "Print", "A picture cannot be read"
    NO_SIZE = (
        "no-size",
        "Print",
        "A template has only a `viewBox`, which counts in pixels, and would print tiny",
    )
    NOTHING_VISIBLE = "nothing-visible", "Print", "A drawing or text lies outside its page"
    BACK_SIZE = "back-size", "Print", "A back has another size than its front"
    TOO_LARGE = "too-large", "Print", "A piece does not fit the page, or leaves no room for the header"
    NO_HEADER = "no-header", "Print", "A piece does not fit the page, or leaves no room for the header"
    SIDES = "sides", "Print", "Pieces on one paper want to be turned in different ways"
    MARKDOWN = (
        "markdown",
        "Print",
        "A rulebook's file is empty or malformed, its link could mean several headings, or its call-out has no part to point at",
    )
    CALLOUT = (
        "callout",
        "Print",
        "A rulebook's file is empty or malformed, its link could mean several headings, or its call-out has no part to point at",
    )
    STRAY_MARK = (
        "stray-mark",
        "Print",
        "A mark in a rulebook leads to an [erratum](proofreading.md#errata) on another subject",
    )
    TYPED_FIGURE = (
        "typed-figure",
        "Print",
        "A figure is typed into a [rulebook](rulebooks.md#writing), where it would not follow the data",
    )
    SPELLING = "spelling", "Print", "See [spelling](proofreading.md#spelling)"
    DOUBLED_WORD = "doubled-word", "Print", "See [spelling](proofreading.md#spelling)"
    STRAY_SPACE = "stray-space", "Print", "See [spelling](proofreading.md#spelling)"
    NO_DICTIONARY = "no-dictionary", "Print", "See [spelling](proofreading.md#spelling)"
