import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import GAME_YAML, only_finding, place, write_game
from support.loading import line, printed, rows

from printkit import check_game, load_game

CLEAN = [{"id": "a", "name": "Épée", "text": "Cut, then thrust"}, {"id": "b", "name": "Imp", "text": ""}]
TEXT = 'id,name,text\na,Épée,"Cut, then thrust"\nb,Imp,\n'


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT + "\x1a",
        TEXT.rstrip() + "\x1a",
        TEXT.replace("É", "E\u0301"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        "id;name;text\na;Épée;Cut, then thrust\nb;Imp;\n",
        "sep=;\nid;name;text\na;Épée;Cut, then thrust\nb;Imp\n",
        "id\tname\ttext\na\tÉpée\tCut, then thrust\nb\tImp\t\n",
        ' ID , name , text \n a , Épée , "Cut, then thrust" \n b , Imp , \n',
        ',,,,\n,id,name,,text\n,a,Épée,,"Cut, then thrust"\n,,,,\n,b,Imp,,\n,,,,\n',
        "My deck,,\n\n" + TEXT,
        "My deck,version 2,\n" + TEXT,
        "My deck\n" + TEXT + "id,name,text\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(game, saved):
    assert rows(game({"cards.csv": saved})) == CLEAN


def test_a_guessed_encoding_prints_right_with_a_warning(game):
    folder = game({"cards.csv": TEXT.encode("cp1252")})
    found = only_finding(folder)
    assert (found.severity, found.code, place(found)) == ("warning", "encoding", ("cards.csv", 2))
    assert printed(folder) == ["Épée", "Imp"]


@pytest.mark.parametrize("end", ["", "\x1a", "\r\n\x1a"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Café", "Épée brisé", "Groß"])
def test_a_last_accented_letter_is_kept_however_the_file_ends(game, name, encoding, end):
    """In Windows-1252, such a letter looks like the start of a UTF-8 character that was cut short."""
    loaded = load_game(game({"cards.csv": f"id,name\r\na,Imp\r\nb,{name}{end}".encode(encoding)}))
    assert loaded.data()["tables"]["cards"] == [{"id": "a", "name": "Imp"}, {"id": "b", "name": name}]
    expected = [("warning", "encoding")] if encoding == "cp1252" else []
    assert [(found.severity, found.code) for found in loaded.findings] == expected


@pytest.mark.parametrize("schema", ["", "schema: {tables: {cards: {rare: boolean}}}\n"])
def test_truth_values_count_in_the_language_of_the_spreadsheet(game, schema):
    files = {"game.yaml": GAME_YAML + schema, "cards.csv": "id;rare\na;WAHR\nb;FALSCH\nc;VRAI\nd;FAUX\n"}
    template = line("{{ 'rare' if row.rare else 'common' }}")
    assert printed(game(files | {"card.svg": template})) == ["rare", "common"] * 2


def test_a_numeric_id_is_not_a_number_of_copies(game):
    assert printed(game({"cards.csv": "id,name\n40211,Imp\n"})) == ["Imp"]


def test_rows_without_ids_are_numbered(game):
    assert rows(game({"cards.csv": "name\nImp\nOrc\n"})) == [
        {"id": "1", "name": "Imp"},
        {"id": "2", "name": "Orc"},
    ]


def test_a_column_is_its_value_whatever_its_name(game):
    table = "id,items,copy, Card Name ,keys\na,two,three,Imp,\n"
    template = line("{{ row.items }} {{ row.copy }} {{ row.card_name }}{{ row.keys }}.")
    assert printed(game({"cards.csv": table, "card.svg": template})) == ["two three Imp."]


def test_a_misspelt_column_is_reported_once_at_the_template(game):
    found = only_finding(game({"cards.csv": "id,body\na,x\nb,y\n", "card.svg": line("{{ row.bdoy }}")}))
    assert place(found) == ("card.svg", 2)
    assert "'body'" in found.hint


@pytest.mark.parametrize(
    ("table", "code", "number"),
    [
        ('id,name\na,"Imp\nb,Orc\n', "csv-syntax", 2),
        ('id,name\na,Imp\nb,"Go" she said\n', "csv-syntax", 3),
        ("id,name\na,Imp, the small\nb,Orc\n", "csv-syntax", 2),
        ("name,text\nImp,a\nOrc,one, two, three, four\n", "csv-syntax", 3),
        ("name\nHello, world\nBye\n", "csv-syntax", 2),
        ("id,name,Name\na,Imp,Orc\n", "duplicate-key", 1),
        ('id,name\na,"Imp\nof old"\na,Orc\n', "duplicate-id", 4),
        ("id,name\na,Imp\n,Orc\n", "missing-field", 3),
        ("id,name\na,I\0mp and some more\n", "encoding", 2),
        ("id,name\na,Épée\n".encode() + "b,Épée\n".encode("cp1252"), "encoding", 3),
        (b"PK\x03\x04\x14\x00", "file-kind", 1),
        ("id;name\na;2,5\nb;1.200\n", "ambiguous-number", 3),
    ],
)
def test_a_faulty_table_gives_one_finding_at_its_line(game, table, code, number):
    found = only_finding(game({"cards.csv": table}))
    assert (found.code, place(found)) == (code, ("cards.csv", number))


@pytest.mark.parametrize("table", ["", "id,name\n"])
def test_a_table_with_no_rows_is_named_as_the_cause(game, table):
    first, last = check_game(game({"cards.csv": table}))
    assert (first.code, place(first), last.severity) == ("empty-table", ("cards.csv", 1), "error")


@pytest.mark.slow
@given(
    cells=st.lists(st.text('ab é,;"\n|', max_size=8).map(str.strip), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t"),
)
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path_factory, cells, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("id", "name"), *enumerate(cells)])
    folder = write_game(tmp_path_factory.mktemp("game"), {"cards.csv": text.getvalue()})
    assert [row["name"] for row in load_game(folder).data()["tables"]["cards"]] == cells
