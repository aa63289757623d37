"""No row of a table vanishes or appears without a finding, and ordinary decks get none."""

from pathlib import Path

import pytest
from support import GAME_YAML, ROOT, built, only_finding, place, write_files
from support.loading import line, printed, rows
from support.workbooks import xlsx

from printkit import check_game, load_game

WORKBOOK_GAME = GAME_YAML.replace("cards.csv", "deck.xlsx")
UNKEYED = GAME_YAML.replace("cards.csv", "{file: cards.csv, id: false}")
COUNTERS = "name,ID\nGuns,1/1\nStaff,1/1\nMarker,\n"


def doubted_lines(folder):
    findings = check_game(folder)
    assert {(found.severity, found.code) for found in findings} <= {("warning", "doubtful-row")}
    return sorted(found.line for found in findings)


def csv(table):
    return {"cards.csv": table.replace(" / ", "\n") + "\n"}


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        ("name,qty,text / Net,3,Take. / Pot,2,Put. / Total,5,", [4]),
        ("name;qty;text / Net;3;a / Pot;2;b / Jumla;5;", [4]),
        ("name,qty,text / Net,3,a / Pot,2,b / ,5,", [4]),
        ("name,qty / Net,1 / Pot,2 / Gesamt:,3", [4]),
        ("name,qty,cost / Net,3,1 / Pot,2,6 / Σύνολο,5,7", [4]),
        ("name,qty / a,3 / b,2 / c,4 / d,1 / e,2 / Kõik,12", [7]),
        ("name;cost;text / Net;1,5;a / Pot;2,25;b / Alles;3,75;", [4]),
        ('name,cost,text / Net,900,a / Pot,600,b / All,"1,500",', [4]),
        ("name,qty,cost,text / Net,3,1,a / Pot,2,6,b / All,5,3.5,", [4]),
        ("name,qty,text / a,3,x / b,2,x / Red,5, / c,4,x / d,2,x / Blue,6, / All,11,", [4, 7, 8]),
        ("name,qty,text / Total,5, / Net,3,a / Pot,2,b", [2]),
        ("name,qty,text / Net,3,a / Pot,4,b / Total,5,", [4]),
        ("id,name,qty / a,Net,3 / b,Pot,2 / sum,,5", [4]),
        ("name,qty,text / MONSTERS,, / Imp,1,a / Orc,1,b", [2]),
        ("name,qty,text / Monsters,, / Imp,1,a / Heroes,, / Elf,1,b", [2, 4]),
        ("name,qty,text / Imp,1,a / Orc,1,b /  / Printed in May,,", [5]),
        ("name,qty,text / Name,Copies,Rules / Imp,1,a", [2]),
        ("name,qty,text / string,int,string / Imp,1,a", [2]),
        ("name,weight,text / ,kg, / Imp,1,a / Orc,5,b", [2]),
        ("name,cost, / ,gold,wood / Imp,1,2", [2]),
    ],
)
def test_a_row_that_may_be_no_piece_gets_a_warning(game, table, lines):
    assert doubted_lines(game(csv(table))) == lines


@pytest.mark.parametrize(
    "table",
    [
        "name,cost / Imp,1 / Orc,2 / Elf,3",
        "name,cost / Imp,3 / Orc,2 / Elf,5",
        "name,cost,text / Imp,1,a / Orc,2,b / Elf,3,",
        "name,cost,power / Imp,1,2 / Orc,2,4 / Elf,3,6",
        "name,qty,text / Imp,3,Bite. / Orc,2,Hit. / Elf,5,Shoot.",
        "name,qty,text / Imp,2,a / Joker,2,",
        "name,cost,text / Imp,3,a / Orc,2,b / Ogre,5, / Elf,1,c",
        "name,cost,power,text / Imp,3,1,a / Orc,2,1,b / Ogre,5,4,",
        "name,value / a,1 / b,1 / c,2 / d,4 / e,8 / f,16",
        "name,cost,text / Imp,3,a / Orc,2,b / Summon,5,c / Total War,4,",
        "id,name,text / 3,Imp,a / 2,Orc,b / 5,Elf,",
        "name,qty,text / Imp,1,a / Orc,1,b / Joker,,",
        "name,cost,power / Hydra,X,X / Imp,1,2",
        "name,cost,text / Gift,free,a / Imp,1,b",
    ],
)
def test_an_ordinary_deck_gets_no_warning(game, table):
    assert check_game(game(csv(table))) == []


def test_a_total_still_prints_and_its_warning_can_be_waived(game):
    waiver = "waive: {meant: {finding: doubtful-row, at: tables.cards.3, reason: It is a card.}}\n"
    folder = game(csv("name,qty,text / Net,3,a / Pot,2,b / Total,5,") | {"game.yaml": GAME_YAML + waiver})
    assert (check_game(folder), printed(folder)) == ([], ["Net", "Pot", "Total"])


def test_a_total_with_no_id_is_left_out(game):
    folder = game(csv("id,name,qty / a,Net,3 / b,Pot,2 / ,,5"))
    assert "left out" in only_finding(folder).message
    assert printed(folder) == ["Net", "Pot"]


def saved(game, kind, sheet, text):
    data = (ROOT / f"tests/fixtures/workbooks/layouts.{kind}").read_bytes()
    definition = GAME_YAML.replace("cards.csv", f"{{file: deck.{kind}, sheet: {sheet}}}")
    return game({"game.yaml": definition, f"deck.{kind}": data, "card.svg": line(text)})


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_every_format_tells_its_hidden_struck_merged_and_summed_rows(game, kind):
    folder = saved(game, kind, "Rows", "{{ row.name }} {{ row.wood }} {{ row.text }}")
    causes = {
        4: "hidden",
        5: "is struck out",
        6: "heading",
        7: "struck-out text",
        8: "struck-out text",
        9: "total",
    }
    findings = check_game(folder)
    assert sorted(found.line for found in findings) == list(causes)
    assert all(found.severity == "warning" and causes[found.line] in found.message for found in findings)
    assert printed(folder)[:3] == ["Net 4 Take", "Hid 2 Hide", "Old 9 Gone"]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_formula_tells_a_total_that_its_figure_does_not(game, kind):
    assert doubted_lines(saved(game, kind, "Formula", "{{ row.name }}")) == [4]


def test_a_sum_across_a_row_or_a_running_count_is_no_total(game):
    lines = [["name", "a", "sum", "n"]]
    lines += [[f"c{n}", 7, (f"=SUM(B{n}:B{n})", 7), (f"=COUNTA(D$1:D{n - 1})", n - 1)] for n in (2, 3, 4)]
    assert check_game(game({"game.yaml": WORKBOOK_GAME, "deck.xlsx": xlsx(Deck=lines)})) == []


@pytest.mark.parametrize(
    "table",
    [
        "Harbour deck,v2, / name,gold,wood / Net,1,2",
        "Harbour deck,v2,May / By Ann,, / name,gold,wood / Net,1,2",
        "Card,Cost,Cost / Name,Gold,Wood / Net,1,2",
        "name,cost, / ,gold,wood / Net,1,2",
        "name,cost,,gain, / ,gold,wood,fame,food / Net,1,2,3,4",
    ],
)
def test_the_header_is_the_row_with_the_columns_that_the_game_uses(game, table):
    folder = game(csv(table) | {"card.svg": line("{{ row.name }} {{ row.gold }} {{ row['wood'] }}")})
    assert (check_game(folder), printed(folder)) == ([], ["Net 1 2"])


def test_a_title_above_one_column_is_no_piece(game):
    assert printed(game(csv("My deck / name / Imp"))) == ["Imp"]


def test_like_names_under_two_groups_take_the_groups_names(game):
    lines = [["name", "cost", None, "gain"], [None, "gold", "wood", "gold", "fame"], ["Net", 1, 2, 3, 4]]
    data = xlsx(["A1:A2", "B1:C1", "D1:E1"], Deck=lines)
    assert rows(game({"game.yaml": WORKBOOK_GAME, "deck.xlsx": data})) == [
        {"id": "1", "name": "Net", "cost gold": "1", "wood": "2", "gain gold": "3", "fame": "4"}
    ]


def test_a_column_keeps_the_upper_name_if_the_game_uses_that(game):
    data = xlsx(["A1:A2"], Deck=[["name", "range"], [None, "(hexes)"], ["Bow", 3]])
    assert printed(
        game({"game.yaml": WORKBOOK_GAME, "deck.xlsx": data, "card.svg": line("{{ row.range }}")})
    ) == ["3"]


def test_the_hint_on_ids_names_the_way_out(game):
    findings = check_game(game({"cards.csv": COUNTERS}))
    assert [found.code for found in findings] == ["duplicate-id", "missing-field"]
    assert all("{file: cards.csv, id: false}" in found.hint for found in findings)


@pytest.mark.parametrize("schema", ["", "schema: {tables: {cards: {name: text, id: optional text}}}\n"])
def test_an_id_column_can_be_ordinary_data(game, schema):
    template = line("{{ row.name }} {{ row.ID }} {{ row.id }}")
    folder = game({"game.yaml": UNKEYED + schema, "cards.csv": COUNTERS, "card.svg": template})
    assert (check_game(folder), printed(folder)) == ([], ["Guns 1/1 1/1", "Staff 1/1 1/1", "Marker"])
    assert printed(folder, only=["cards/2"]) == ["Staff 1/1 1/1"]


def test_a_mod_adds_rows_and_tables_whose_ids_are_data(game):
    game({"game.yaml": UNKEYED, "cards.csv": COUNTERS, "card.svg": line("{{ row.name }} {{ row.id }}")})
    mod = (
        "format: 1\nextends: ../game\nadd:\n  tables.cards: more.csv\n"
        "  tables.more: {file: more.csv, id: false}\n"
        "  components.more: {template: card.svg, each: more}\n"
    )
    output = built(write_files(Path("mod"), {"mod.yaml": mod, "more.csv": "name,ID\nA,1/1\nB,1/1\n"}))
    assert output.texts("cards")[2:] == ["Marker", "A 1/1", "B 1/1"]
    assert output.texts("more") == ["A 1/1", "B 1/1"]


def test_a_mods_table_is_read_and_checked_like_the_games(game):
    game({})
    files = {
        "mod.yaml": "format: 1\nextends: ../game\nadd:\n  tables.more: more.csv\n"
        "  components.more: {template: card.svg, each: more, copies: qty}\n",
        "more.csv": "More cards,v2,\nname,qty,text\nNet,3,a\nPot,2,b\nTotal,5,\n",
    }
    found = only_finding(write_files(Path("mod"), files))
    assert (found.code, place(found)) == ("doubtful-row", ("more.csv", 5))


@pytest.mark.slow
@pytest.mark.parametrize(
    "folder", [path.parent for path in ROOT.glob("data/*/game.yaml")], ids=lambda path: path.name
)
def test_no_bundled_table_has_a_doubtful_row(folder):
    assert load_game(folder).findings == []
