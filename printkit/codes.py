"""The code of every kind of finding. `python tools/update_docs.py` writes docs/findings.md from this list."""

from enum import Enum, StrEnum
from typing import Self


class Topic(Enum):
    """A heading of docs/findings.md."""

    FILES = "Files"
    DATA = "Data"
    MODS = "Mods"
    TRANSLATIONS = "Translations"
    RULES = "Rules"
    PRINT = "Print"


class Code(StrEnum):
    """A finding's code, with its meaning in Markdown. Waivers name codes, so a value never changes."""

    topic: Topic
    meaning: str

    # The defaults let a type checker accept Code("overflow"), which looks a member up.
    def __new__(cls, name: str, topic: Topic = Topic.FILES, meaning: str = "") -> Self:
        code = str.__new__(cls, name)
        code._value_, code.topic, code.meaning = name, topic, meaning
        return code

    NO_GAME = (
        "no-game",
        Topic.FILES,
        "The name is neither a bundled game nor the folder or zip of one game or mod.",
    )
    FORMAT = (
        "format",
        Topic.FILES,
        "A file gives no format, has one that this release does not read, or needs a later printkit.",
    )
    FILE_MISSING = "file-missing", Topic.FILES, "A named file does not exist, or is a folder."
    FILE_UNREADABLE = (
        "file-unreadable",
        Topic.FILES,
        "A file cannot be opened, or a workbook or a zip is damaged or needs a password.",
    )
    FILE_OUTSIDE = (
        "file-outside",
        Topic.FILES,
        "A path or link leads out of the game's folder, or out of a zip.",
    )
    FILE_KIND = "file-kind", Topic.FILES, "A file is not of the kind that its name or its use says."
    ENCODING = "encoding", Topic.FILES, "A file's encoding was guessed or is mixed, or the file is not text."
    YAML_SYNTAX = "yaml-syntax", Topic.FILES, "A file is not valid YAML, or holds more than one document."
    CSV_SYNTAX = (
        "csv-syntax",
        Topic.FILES,
        "A row of a CSV file cannot be read, or has text under no column's name.",
    )
    CATALOGUE_SYNTAX = (
        "catalogue-syntax",
        Topic.FILES,
        "A line of a `.po` file cannot be read, or is out of place.",
    )
    YAML_TEXT = "yaml-text", Topic.FILES, "YAML would read this text as something else, so it needs quotes."
    CELL = (
        "cell",
        Topic.FILES,
        "A table's cell holds a date, an error or a formula with no result, or does not suit its column.",
    )
    DOUBTFUL_ROW = (
        "doubtful-row",
        Topic.FILES,
        "A row of a table may be a total, a heading or a discarded row, and not a piece.",
    )
    TWO_FILES = "two-files", Topic.FILES, "Two files answer to one name, or to one language."
    TYPED_BREAK = (
        "typed-break",
        Topic.FILES,
        "A text holds `\\n` or `<br>`, which prints as typed and breaks no line.",
    )
    WORKBOOK = (
        "workbook",
        Topic.FILES,
        "A workbook's sheet was guessed, or an import could not use all of the workbook.",
    )
    AMBIGUOUS_NUMBER = (
        "ambiguous-number",
        Topic.FILES,
        "A point may be a decimal point or a thousands separator.",
    )
    LIMIT = "limit", Topic.FILES, "Something is past one of the [limits](limits.md)."
    MANIFEST = (
        "manifest",
        Topic.FILES,
        "The manifest given to `--since` cannot be read, or is another game's.",
    )
    PORT = "port", Topic.FILES, "The studio cannot listen on its port."
    OUTPUT = "output", Topic.FILES, "A file cannot be written, or someone else's file is in the way."
    FILE_CHANGED = "file-changed", Topic.FILES, "A file changed after it was read, so it was not written."
    NOT_EDITABLE = (
        "not-editable",
        Topic.FILES,
        "printkit cannot make a change in this file, such as a workbook. The hint says what to do instead.",
    )
    OUTPUT_KEPT = (
        "output-kept",
        Topic.FILES,
        "An output file had been edited and was kept, or another game's output was replaced.",
    )
    SCHEMA = "schema", Topic.DATA, "The schema itself is faulty."
    MISSING_FIELD = "missing-field", Topic.DATA, "A row or mapping lacks a field that is needed."
    UNKNOWN_KEY = "unknown-key", Topic.DATA, "A key or column does not belong where it stands."
    DUPLICATE_ID = "duplicate-id", Topic.DATA, "Two rows share an id, or one row has two."
    DUPLICATE_KEY = (
        "duplicate-key",
        Topic.DATA,
        "A key, a column, a value's name or a translation is given twice.",
    )
    WRONG_TYPE = (
        "wrong-type",
        Topic.DATA,
        "A value is of another type than is needed, such as a word for a number.",
    )
    WRONG_VALUE = (
        "wrong-value",
        Topic.DATA,
        "A value is not among its choices, or makes no sense in its place.",
    )
    OUT_OF_RANGE = "out-of-range", Topic.DATA, "A number is outside its bounds."
    UNKNOWN_ID = "unknown-id", Topic.DATA, "An id names no row, piece, seat, place or heading."
    UNKNOWN_NAME = "unknown-name", Topic.DATA, "A name matches no table, column, value, sheet or variable."
    UNKNOWN_ICON = "unknown-icon", Topic.DATA, "No icon has this name."
    UNKNOWN_PAPER = (
        "unknown-paper",
        Topic.DATA,
        "A name is not one of the [paper colours](printing.md#choosing-paper).",
    )
    PLACEHOLDER = (
        "placeholder",
        Topic.DATA,
        "A `{name}` in a text is malformed or empty, or does not suit its value.",
    )
    NOT_TEXT = "not-text", Topic.DATA, "A list, mapping or table is printed as if it were text."
    EXPRESSION = "expression", Topic.DATA, "Jinja cannot read or work out an expression."
    DICE = "dice", Topic.DATA, "A set of dice or a roll cannot be read."
    NO_ROUTE = "no-route", Topic.DATA, "An expression asks for a route between places that no links join."
    COPIES = "copies", Topic.DATA, "A number of copies is not a whole number from 0 up."
    EMPTY_TABLE = "empty-table", Topic.DATA, "A table that should give pieces or seats has no rows."
    NOTHING_TO_PRINT = "nothing-to-print", Topic.DATA, "The game has no piece to print."

    MOD_PATH = "mod-path", Topic.MODS, "A mod's path matches nothing, or cannot be changed in that way."
    MOD_REMOVED = "mod-removed", Topic.MODS, "A mod removes something that the game still needs."
    MOD_CONFLICT = "mod-conflict", Topic.MODS, "Two changes set the same value or replace the same file."
    MOD_BASE = (
        "mod-base",
        Topic.MODS,
        "A mod is applied to another game than the one that it extends, or is packed without that game.",
    )
    MOD_LOOP = "mod-loop", Topic.MODS, "A mod extends itself, directly or through others."
    MOD_FILE = "mod-file", Topic.MODS, "A file in a mod would have no effect."
    MOD_NEAR_NAME = "mod-near-name", Topic.MODS, "A mod adds a name that is very like an existing one."
    MOD_PASSAGE = (
        "mod-passage",
        Topic.MODS,
        "A mod's [change to the rulebook](modding.md#change-the-rulebook) fits no single passage.",
    )
    MOD_REREAD = (
        "mod-reread",
        Topic.MODS,
        "Passages on what a mod changes [may now be false](modding.md#reread-what-may-now-be-false).",
    )

    UNTRANSLATED = "untranslated", Topic.TRANSLATIONS, "A text has no translation, so its source is printed."
    FUZZY = "fuzzy", Topic.TRANSLATIONS, "A translation is marked as needing work, so its source is printed."
    TRANSLATION = (
        "translation",
        Topic.TRANSLATIONS,
        "A translation changes a placeholder, icon, link or figure, or leaves markup open.",
    )
    PLURAL = (
        "plural",
        Topic.TRANSLATIONS,
        "A placeholder has the wrong number of plural forms, or one leaves out its number.",
    )
    GLOSSARY = "glossary", Topic.TRANSLATIONS, "A name or another term of the game is translated in two ways."
    MERGE_CONFLICT = (
        "merge-conflict",
        Topic.TRANSLATIONS,
        "Two merged parts translate one text differently. Both wordings are kept.",
    )
    OTHER_LANGUAGE = (
        "other-language",
        Topic.TRANSLATIONS,
        "A mod has a translation that is printed only when its language is asked for.",
    )

    RULE = "rule", Topic.RULES, "An `assert` does not hold."
    RULE_SYNTAX = (
        "rule-syntax",
        Topic.RULES,
        "A rule lacks a key, or has a key or path that does not suit its kind.",
    )
    DICE_GAP = "dice-gap", Topic.RULES, "A roll of the dice gives no outcome."
    DICE_OVERLAP = "dice-overlap", Topic.RULES, "A roll of the dice gives two outcomes."
    DICE_IMPOSSIBLE = "dice-impossible", Topic.RULES, "A range holds a sum that the dice cannot make."
    UNUSED = "unused", Topic.RULES, "Something that should be used is never named."
    INCOMPLETE = "incomplete", Topic.RULES, "A mapping lacks one of the values that it should have."
    DUPLICATE = "duplicate", Topic.RULES, "Two values that should differ are equal."
    ONE_TO_ONE = (
        "one-to-one",
        Topic.RULES,
        "Something that must be named exactly once is named twice, or never.",
    )
    PERMUTATION = (
        "permutation",
        Topic.RULES,
        "Something that balance wants used exactly once is used twice, or never.",
    )
    ASYMMETRIC = "asymmetric", Topic.RULES, "Two rows disagree about each other."
    SERIES = "series", Topic.RULES, "The values of a series are out of order."
    TOTAL = "total", Topic.RULES, "A sum of values is outside its bound."
    COUNT = "count", Topic.RULES, "Too few or too many of a piece are printed."
    SHORT_TRACK = "short-track", Topic.RULES, "A track ends before a value that the game needs."
    SUPPLY = "supply", Topic.RULES, "A kind of piece runs out in too many games."
    UNLIKELY = (
        "unlikely",
        Topic.RULES,
        "The dice too often give more or less of something than the game needs.",
    )
    TOO_FEW_PAWNS = (
        "too-few-pawns",
        Topic.RULES,
        "A typical game needs more [pawns](rules.md#pawns) than the supply holds.",
    )
    SMALL_PLACE = "small-place", Topic.RULES, "A place on a track is too small for its pawns."
    UNCOUNTED_PAWNS = (
        "uncounted-pawns",
        Topic.RULES,
        "A `pawns` rule and the places marked on the pieces do not match.",
    )
    EXCHANGE = "exchange", Topic.RULES, "A round of [trades](rules.md#trades) gains more than its bound."
    JAMMED_SET_UP = "jammed-set-up", Topic.RULES, "Some legal picks leave the next player nowhere to start."
    DANGLING_LINK = (
        "dangling-link",
        Topic.RULES,
        "A link leads to an unknown place, or from a place to itself.",
    )
    DOUBLED_LINK = "doubled-link", Topic.RULES, "Two places are linked twice."
    ONE_WAY_LINK = "one-way-link", Topic.RULES, "A link has no way back."
    DISCONNECTED = "disconnected", Topic.RULES, "No link joins a place to the rest."
    ROUTE = (
        "route",
        Topic.RULES,
        "The cheapest route between two places is outside its bound, or there is none.",
    )
    TOO_FEW_STARTS = (
        "too-few-starts",
        Topic.RULES,
        "Too few places are far enough apart for the players to start on.",
    )
    LICENCE = "licence", Topic.RULES, "The title has lost a word that the licence asks it to keep."
    STALE_WAIVER = (
        "stale-waiver",
        Topic.RULES,
        "A waiver matches no finding, or only an error that cannot be waived.",
    )

    OVERFLOW = "overflow", Topic.PRINT, "Something does not fit its box, its piece or the rulebook's page."
    MISSING_GLYPH = "missing-glyph", Topic.PRINT, "No font has a character of the text."
    UNKNOWN_FONT = "unknown-font", Topic.PRINT, "A named font is not there, so another is used."
    FONT = "font", Topic.PRINT, "A file in `fonts/` is damaged, or is a font that cannot be put in a PDF."
    SMALL_TEXT = (
        "small-text",
        Topic.PRINT,
        "A text prints [below its smallest size](templates.md#print-checks).",
    )
    NEAR_CUT = (
        "near-cut",
        Topic.PRINT,
        "A text is [too near the edge](templates.md#print-checks) of its piece.",
    )
    COLLISION = "collision", Topic.PRINT, "The ink of two texts [overlaps](templates.md#print-checks)."
    LOW_CONTRAST = (
        "low-contrast",
        Topic.PRINT,
        "A text has [too little contrast](templates.md#print-checks) with what is under it.",
    )
    LOW_RESOLUTION = (
        "low-resolution",
        Topic.PRINT,
        "A bitmap has [too few pixels](templates.md#print-checks) for its printed size.",
    )
    SVG_SYNTAX = "svg-syntax", Topic.PRINT, "A drawing is not well-formed XML."
    SVG = "svg", Topic.PRINT, "An element or attribute of a drawing makes no sense."
    SVG_UNSUPPORTED = "svg-unsupported", Topic.PRINT, "A feature of SVG is not applied."
    RASTERISED = (
        "rasterised",
        Topic.PRINT,
        "An element with an effect, such as a filter, is printed as a bitmap.",
    )
    TEXT_CLIPPED = "text-clipped", Topic.PRINT, "A `clip-path` cuts a text that comes from the data."
    PICTURE = (
        "picture",
        Topic.PRINT,
        "A picture or its colour profile is unreadable, or it has no file, a bad width or shows itself.",
    )
    NO_SIZE = (
        "no-size",
        Topic.PRINT,
        "A template gives no physical size, and does not name the program that made it.",
    )
    NOTHING_VISIBLE = (
        "nothing-visible",
        Topic.PRINT,
        "A drawing, shape or text shows nothing, as when it lies outside its page.",
    )
    BLEED = (
        "bleed",
        Topic.PRINT,
        "A piece's art leaves its corners blank, and its `corner` or `shape` does not say so.",
    )
    CUT_LINE = "cut-line", Topic.PRINT, "A piece's own cut or fold lines cannot be followed."
    BACK_SIZE = "back-size", Topic.PRINT, "A back has another size than its front."
    TOO_LARGE = (
        "too-large",
        Topic.PRINT,
        "A piece does not fit the page, or would span more pages than the [limit](limits.md).",
    )
    NO_HEADER = "no-header", Topic.PRINT, "A piece fills the page, so its sheets have no header or ruler."
    SIDES = "sides", Topic.PRINT, "Pieces on one paper need to be turned in different ways."
    MARKDOWN = (
        "markdown",
        Topic.PRINT,
        "A rulebook's file is empty or malformed, or a link in it could mean several headings.",
    )
    CALLOUT = "callout", Topic.PRINT, "A call-out in the rulebook has no picture or part to point at."
    STRAY_MARK = (
        "stray-mark",
        Topic.PRINT,
        "A mark in the rulebook cites an [erratum](proofreading.md#errata) on another subject.",
    )
    TYPED_FIGURE = (
        "typed-figure",
        Topic.PRINT,
        "A figure is typed into the [rulebook](rulebooks.md#writing), or a translation adds or drops one.",
    )
    SPELLING = (
        "spelling",
        Topic.PRINT,
        "A word is in neither the [dictionary nor the word list](proofreading.md#spelling).",
    )
    CHANGED_SINCE_REVIEW = (
        "changed-since-review",
        Topic.DATA,
        "A value differs from what was [signed off](proofreading.md#sign-off-what-you-have-checked).",
    )
    DOUBLED_WORD = "doubled-word", Topic.PRINT, "A word is written twice in a row."
    STRAY_SPACE = "stray-space", Topic.PRINT, "A space is doubled, or stands where none belongs."
    NO_DICTIONARY = (
        "no-dictionary",
        Topic.PRINT,
        "The language has no dictionary, so its spelling is not checked.",
    )
