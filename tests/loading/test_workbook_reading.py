"""Tables from workbooks. Those in tests/fixtures/workbooks/ were saved by LibreOffice."""

import io
import random
import zipfile

import pytest
from support import GAME_YAML, ROOT, only_finding, place, run
from support.loading import line, printed, rows
from support.workbooks import DATE, xlsx

from printkit import check_game, limits, load_game
from printkit.files.workbooks.numbers import format_cell

SAVED = {
    kind: (ROOT / f"tests/fixtures/workbooks/libreoffice.{kind}").read_bytes()
    for kind in ("xlsx", "xls", "ods")
}
CLEAN = [["id", "name", "cost"], ["a", "Épée", 3], ["b", "Imp", None]]


def repacked(data, name, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as out:
        assert old in source.read(name)
        for member in source.namelist():
            out.writestr(member, source.read(member).replace(old, new, 1 if member == name else 0))
    return file.getvalue()


@pytest.fixture
def deck(game):
    def write(data, entry=None, text="{{ row.name }}", name="deck.xlsx", more=""):
        definition = GAME_YAML.replace("cards.csv", entry or name) + more
        return game({"game.yaml": definition, name: data, "card.svg": line(text)})

    return write


@pytest.mark.parametrize(
    ("lines", "merged"),
    [
        (CLEAN, ()),
        ([["My deck"], [], *CLEAN], ["A1:C1"]),
        ([["My deck", "version 2"], *CLEAN, CLEAN[0]], ()),
        ([[], *([None, a, None, b, c] for a, b, c in CLEAN), [" "]], ()),
        ([[" ID ", "name ", "cost"], CLEAN[1], [], CLEAN[2]], ()),
        ([["id", "Words"], [None, "name", "cost"], *CLEAN[1:]], ["A1:A2", "B1:C1"]),
        ([CLEAN[0], CLEAN[1], [], CLEAN[2]], ["A2:A3", "B2:B3"]),
        ([CLEAN[0], ["a", "E\u0301pe\u0301e ", ("=1+2", 3)], CLEAN[2]], ()),
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(deck, lines, merged):
    assert rows(deck(xlsx(merged, Deck=lines))) == [
        {"id": "a", "name": "Épée", "cost": "3"},
        {"id": "b", "name": "Imp", "cost": ""},
    ]


@pytest.mark.parametrize("kind", SAVED)
def test_every_format_gives_cells_as_they_are_shown(deck, kind):
    table = load_game(deck(SAVED[kind], name=f"deck.{kind}"))._edition.tables["cards"]
    shown = {0: "3", 1: "25%", 2: "12.5%", 3: "true", 6: "012", 7: "1.10", 8: "+2", 9: "0.3", 10: "5%"}
    shown |= {11: "€5.00", 12: "1/2", 14: "two\nlines  x", 21: "2", 22: ""}
    assert {number: str(table[f"r{number}"]["name"]) for number in shown} == shown
    assert [table[f"r{number}"]["kind"] for number in range(4)] == ["beast", "beast", "beast", ""]


@pytest.mark.parametrize("kind", SAVED)
def test_every_format_tells_its_dates_and_errors(deck, kind):
    assert [
        (finding.message, finding.line, finding.column)
        for finding in check_game(deck(SAVED[kind], name=f"deck.{kind}"))
    ] == [
        ("sheet 'Deck', cell C8 holds a date", 8, 3),
        ("sheet 'Deck', cell C9 holds a time", 9, 3),
        ("sheet 'Deck', cell C21 holds the error #VALUE!", 21, 3),
        ("sheet 'Deck', cell C24 holds the error #DIV/0!", 24, 3),
    ]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1234.5, "#,##0.00", "1,234.50"),
        (-2, "+0;-0", "-2"),
        (0, "+0;-0;0", "0"),
        (0.07, "0%", "7%"),
        (2.5, "0.##", "2.5"),
        (1e-7, "General", "0.0000001"),
        (1.5, "# ?/?", "1 1/2"),
        (12, '0 "of 00"', "12 of 00"),
        (123456789012, "General", "123456789012"),
        (-0.04, "0.0", "0.0"),
        (5, "#,##0.00\\ [$€-40C]", "5.00 €"),
    ],
)
def test_number_formats(value, code, text):
    assert format_cell(value, code) == text


def test_numbers_flags_and_decimal_commas_count_as_such(deck):
    data = xlsx(Deck=[["a", "b", "rare"], [3.0, "2,5", False]])
    assert printed(deck(data, text="{{ row.a }} {{ row.a + row.b }} {{ 'x' if row.rare else 'y' }}")) == [
        "3 5.5 y"
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "cause"),
    [(DATE, "a date"), (('="a"+1', "#VALUE!"), "#VALUE!"), (("=1+1", ""), "no stored result")],
)
@pytest.mark.parametrize(
    "use",
    [
        {"text": "{{ row.roll }}"},
        {"text": "{{ 'x' if row.roll else 'y' }}"},
        {"text": "{{ row.text }}"},
        {"more": "  more: {template: card.svg, each: cards, copies: roll}\n"},
        {"more": "rules:\n  low: {each: tables.cards, assert: row.roll != 9}\n"},
    ],
    ids=["printed", "tested", "placeholder", "copies", "rule"],
)
def test_a_bad_cell_is_an_error_only_if_it_is_used(deck, cell, cause, use):
    data = xlsx(Notes=[[cell]], Junk=[["id", "name", "roll", "text"], ["a", "Imp", cell, "On {roll}"]])
    entry = "{file: deck.xlsx, sheet: junk}"
    assert check_game(deck(data, entry)) == []
    found = only_finding(deck(data, entry, **use))
    assert (found.severity, place(found), found.column) == ("error", ("deck.xlsx", 2), 3)
    assert "sheet 'Junk', cell C2" in found.message and cause in found.message


@pytest.mark.parametrize("copies", [-1, "1a", 2.5])
def test_copies_are_whole_numbers(deck, copies):
    more = "  more: {template: card.svg, each: cards, copies: copies}\n"
    found = only_finding(deck(xlsx(Deck=[["id", "name", "copies"], ["imp", "Imp", copies]]), more=more))
    assert (found.code, place(found)) == ("copies", ("deck.xlsx", 2))
    assert "imp" in found.message and "sheet 'Deck', cell C2" in found.message


def test_no_copies_prints_none_and_a_blank_prints_one(game):
    data = xlsx(Deck=[["id", "name", "n"], [40211, "Imp", None], [2, "Orc", 0], [3, "Elf", 2]])
    definition = GAME_YAML.replace("cards.csv", "deck.xlsx").replace("each: cards", "each: cards, copies: n")
    assert printed(game({"game.yaml": definition, "deck.xlsx": data})) == ["Imp", "Elf", "Elf"]


def test_the_sheet_of_the_tables_name_comes_before_the_first(deck):
    assert printed(deck(xlsx(Notes=[["name"], ["No"]], Cards=[["name"], ["Yes"]]))) == ["Yes"]


def test_a_guessed_sheet_gets_a_note(deck):
    found = only_finding(deck(xlsx(One=CLEAN, Two=CLEAN)))
    assert (found.severity, place(found)) == ("note", ("game.yaml", 4))
    assert "'One'" in found.message and "sheet: Two" in found.hint


def test_a_csv_file_copied_with_its_backticks_has_no_extra_row(game):
    assert rows(game({"cards.csv": "```csv\nid,name\na,Imp\n```\n"})) == [{"id": "a", "name": "Imp"}]


def test_the_terminal_names_the_cells_of_each_sheet_and_shows_no_bytes(deck):
    lines = [["id", "name"], ["a", "x"]]
    entry = "{file: deck.xlsx, sheet: One}\n  more: {file: deck.xlsx, sheet: Two}"
    schema = "schema: {tables: {cards: {name: integer}, more: {name: integer}}}\n"
    said = run("check", deck(xlsx(One=lines, Two=lines), entry, more=schema)).stderr
    assert "sheet 'One', cell B2" in said and "sheet 'Two', cell B2" in said
    assert " | " not in said


def test_a_missing_sheet_gets_a_suggestion(deck):
    found = only_finding(deck(xlsx(Junk=CLEAN), "{file: deck.xlsx, sheet: Jnuk}"))
    assert (place(found), found.hint) == (("game.yaml", 4), "did you mean 'Junk'?")


def test_a_sheet_of_a_csv_file_is_refused(deck):
    assert "no workbook" in only_finding(deck(b"", "{file: cards.csv, sheet: Junk}")).message


SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
LONG_ROW = (
    b'<table:table-row table:number-rows-repeated="999999999">'
    b'<table:table-cell office:value-type="float" office:value="1"/></table:table-row></table:table>'
)
UNREADABLE = {
    "cut short": (SAVED["xlsx"][:3000], "damaged"),
    "xls cut short": (SAVED["xls"][:3000], "damaged"),
    "bad XML": (repacked(SAVED["xlsx"], SHEET, b"</row>", b""), "damaged"),
    "renamed": (b"id,name\na,Imp\n", "is none"),
    "empty": (b"", "is empty"),
    "a text document": (repacked(SAVED["ods"], "mimetype", b"spreadsheet", b"text"), "is none"),
    "encrypted": (SAVED["xls"][:512] + "EncryptedPackage".encode("utf-16-le"), "password"),
    "ods encrypted": (
        repacked(SAVED["ods"], "META-INF/manifest.xml", b"/>", b"/><encryption-data/>"),
        "password",
    ),
    "far cell": (repacked(SAVED["xlsx"], SHEET, b'r="C24"', b'r="XFD1048576"'), "1,000,000 cells"),
    "repeated row": (repacked(SAVED["ods"], "content.xml", b"</table:table>", LONG_ROW), "1,000,000 cells"),
    "repeated space": (
        repacked(SAVED["ods"], "content.xml", b"<text:s/>", b'<text:s text:c="9999999999"/>'),
        "MB",
    ),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_cannot_be_read_gives_one_finding(deck, kind):
    data, cause = UNREADABLE[kind]
    found = only_finding(deck(data))
    assert (found.severity, place(found)[0]) == ("error", "deck.xlsx")
    assert cause in found.message


@pytest.mark.parametrize("lines", [[["name"], *([str(n) * 9000] for n in range(20))], [["x" * 9000]] * 20])
def test_a_workbook_that_unpacks_to_too_much_is_refused(deck, monkeypatch, lines):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 100_000)
    assert only_finding(deck(xlsx(Deck=lines))).code == "limit"


def test_false_counts_take_no_memory(deck):
    data = repacked(xlsx(Deck=CLEAN), STRINGS, b'uniqueCount="', b'uniqueCount="9999999999')
    assert len(rows(deck(repacked(data, SHEET, b"A1:C3", b"A1:XFD1048576")))) == 2


@pytest.mark.parametrize("kind", SAVED)
def test_random_damage_gives_findings(deck, kind):
    chance = random.Random(1)
    for _ in range(15):
        data = bytearray(SAVED[kind])
        for _ in range(8):
            data[chance.randrange(len(data))] = chance.randrange(256)
        assert check_game(deck(bytes(data), text="{{ row.name + 1 }}"))
