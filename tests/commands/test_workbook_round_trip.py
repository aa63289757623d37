"""printkit export xlsx, an edit, and printkit import."""

import re
import zipfile
from pathlib import Path

import pytest
from python_calamine import load_workbook
from support import run, write_files
from support.loading import YAML_GAME, line, printed
from support.workbooks import DATE, xlsx

from printkit import load_game

DEFINITION = YAML_GAME.replace("cards.yaml", "{file: cards.yaml, translate: [name]}") + (
    "values: {price: 5, board: {width: 10}}\n"
    "schema: {tables: {cards: {name: text, cost: integer, roll: optional text, ores: optional any, "
    "gain: optional any}}}\n"
)
CARDS = """imp: {name: Imp, cost: 1, roll: 2-4, ores: [tin, gold], gain: {gold: '012', food: +2}}
orc: {name: 'Orc of {cost}', cost: 2, roll: =x}
elf: {name: Elf, cost: 3}
"""
FRENCH = 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Lutin"\n'
BOOK = Path("output/game-en.xlsx")


@pytest.fixture
def folder(game):
    text = line("{{ row.name }} {{ row.cost }}")
    return game({"game.yaml": DEFINITION, "cards.yaml": CARDS, "card.svg": text, "locales/fr.po": FRENCH})


def sheets_of(path):
    book = load_workbook(path)
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def exported(*arguments):
    result = run("export", "xlsx", *arguments)
    assert result.exit_code == 0, result.stderr
    return sheets_of(re.search(r"Edit (.*), then", result.stdout)[1])


def put(sheets, sheet, row_id, column, value):
    lines = sheets[sheet]
    titles = [title.replace("\n", "") for title in lines[0]]
    if column not in titles:
        for row in lines:
            row.append(column if row is lines[0] else "")
    if row_id not in (row[0] for row in lines):
        lines.append([row_id] + [""] * (len(lines[0]) - 1))
    next(row for row in lines if row[0] == row_id)[[*titles, column].index(column)] = value


def imported(sheets, *more):
    Path("edited.xlsx").write_bytes(xlsx(**sheets))
    return run("import", "edited.xlsx", "-o", "mod", *more)


def changes():
    lines = Path("mod/mod.yaml").read_text(encoding="utf-8").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.strip().startswith("#")][2:]


def test_cells_are_text_and_stay_text(folder):
    assert exported(folder)["cards"][:3] == [
        ["id", "name", "cost", "roll", "ores.1", "ores.2", "gain.\ngold", "gain.\nfood", "# remarks"],
        ["imp", "Imp", 1, "2-4", "tin", "gold", "012", "+2", ""],
        ["orc", "Orc of {cost}", 2, "=x", "", "", "", "", ""],
    ]
    with zipfile.ZipFile(BOOK) as book:
        sheet, styles = book.read("xl/worksheets/sheet3.xml").decode(), book.read("xl/styles.xml").decode()
    formats = re.findall(r'<xf numFmtId="(\d+)"', styles.partition("<cellXfs")[2])
    assert {formats[int(style)] for style in re.findall(r' s(?:tyle)?="(\d+)"', sheet)} == {"164"}
    assert 'numFmtId="164" formatCode="@"' in styles
    assert 'state="frozen"' in sheet and "<f>" not in sheet


@pytest.mark.slow
@pytest.mark.parametrize("name", ["spacepaper-4x", "spacepaper-2.5x"])
def test_an_untouched_edition_has_the_same_bytes_and_no_changes(name):
    assert set(load_game(name).data()["tables"]) < set(exported(name))
    exported(name, "-o", "again")
    assert Path(f"output/{name}-en.xlsx").read_bytes() == Path(f"again/{name}-en.xlsx").read_bytes()
    result = run("import", f"output/{name}-en.xlsx", "-o", "mod")
    assert (result.exit_code, result.stderr, Path("mod").exists()) == (0, "", False)


def test_the_mod_holds_just_the_changes_and_builds(folder):
    sheets = exported(folder)
    del sheets["cards"][3]
    put(sheets, "cards", "imp", "cost", 7)
    put(sheets, "cards", "orc", "name", "Orc: it's #1")
    put(sheets, "cards", "ent", "name", "null")
    put(sheets, "cards", "ent", "cost", "4")
    put(sheets, "cards", "imp", "# remarks", "Too strong?")
    put(sheets, "values", "board.width", "value", 12.5)
    sheets["cards"] = [row[::-1] for row in (sheets["cards"][0], *sheets["cards"][:0:-1])]
    assert imported(sheets).exit_code == 0
    assert sorted(changes()) == sorted(
        """set:|values.board.width: 12.5|tables.cards.imp.cost: 7|tables.cards.orc.name: 'Orc: it''s #1'|add:
tables.cards.ent:|name: 'null'|cost: 4|remove:|- tables.cards.elf""".replace("\n", "|").split("|")
    )
    assert "# Sheet 'cards', cell G4; was 1" in Path("mod/mod.yaml").read_text(encoding="utf-8")
    assert printed("mod") == ["Imp 7", "Orc: it's #1 2", "null 4"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "cells", "field", "value"),
    [
        (0, {"ores.1": "iron"}, "ores", ["iron", "gold"]),
        (0, {"ores.2": ""}, "ores", ["tin"]),
        (0, {"ores.3": "ice"}, "ores", ["tin", "gold", "ice"]),
        (0, {"ores.1": "", "ores.2": ""}, "ores", None),
        (0, {"gain.gold": ""}, "gain", {"food": "+2"}),
        (0, {"roll": ""}, "roll", None),
        (0, {"roll": 'one\ntwo\t"3" \\ 😀'}, "roll", 'one\ntwo\t"3" \\ 😀'),
        (1, {"ores.2": "b", "ores.1": "a, c"}, "ores", ["a, c", "b"]),
        (1, {"gain.wood": 1}, "gain", {"wood": "1"}),
        (1, {"ores.2.kind": "a"}, "ores", [{}, {"kind": "a"}]),
    ],
)
def test_nested_fields_come_back(folder, row, cells, field, value):
    sheets, expected = exported(folder), load_game(folder).data()
    for column, text in cells.items():
        put(sheets, "cards", sheets["cards"][row + 1][0], column, text)
    result = imported(sheets)
    assert result.exit_code == 0, result.stderr
    expected["tables"]["cards"][row][field] = value
    assert load_game("mod").data() == expected


def test_what_the_game_changed_since_is_not_reverted(folder):
    sheets = exported(folder)
    later = "imp: {name: Imp, cost: 9}\norc: {name: Orc, cost: 8}\nent: {name: Ent, cost: 4}\n"
    write_files(folder, {"cards.yaml": later})
    put(sheets, "cards", "orc", "cost", 5)
    put(sheets, "cards", "elf", "cost", 5)
    said = imported(sheets).stderr
    assert changes() == ["set:", "tables.cards.orc.cost: 5"]
    assert "from '2' to '8'" in said and "elf has left the game" in said
    assert printed("mod") == ["Imp 9", "Orc 5", "Ent 4"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "column", "value", "cell"),
    [
        ("imp", "cost", "many", "C2"),
        ("imp", "cost", "", "C2"),
        ("imp", "roll", DATE, "D2"),
        ("orc", "name", "Orc of {csot}", "B3"),
        ("orc", "name", "[gould]", "B3"),
        ("orc", "ores.2", "tin", "F3"),
        ("imp", "gain", "3", "J2"),
        ("orc", "remarks", "Hm", "J3"),
        ("orc", "id", "imp", "A3"),
        ("orc", "id", "", "A3"),
        ("ent", "name", "Ent", "C5"),
        ("IMP", "name", "Ent", "A5"),
    ],
)
def test_a_bad_cell_is_a_finding_there_and_no_mod(folder, row, column, value, cell):
    sheets = exported(folder)
    put(sheets, "cards", row, column, value)
    result = imported(sheets)
    assert (result.exit_code, Path("mod").exists()) == (1, False)
    assert re.search(rf"error\[.*sheet 'cards', cell {cell}", result.stderr), result.stderr


def test_a_draft_is_written_with_its_errors(folder):
    sheets = exported(folder)
    put(sheets, "cards", "imp", "cost", "many")
    assert imported(sheets, "--draft").exit_code == 1
    assert changes() == ["set:", "tables.cards.imp.cost: many"]


def test_a_missing_sheet_or_column_removes_nothing(folder):
    sheets = exported(folder)
    del sheets["values"]
    sheets["cards"] = [row[:-2] for row in sheets["cards"]]
    result = imported(sheets)
    assert "No changes" in result.stdout
    assert "'values' is gone" in result.stderr and "'gain.food' is gone" in result.stderr


def test_nobodys_work_is_overwritten(folder):
    sheets = exported(folder)
    write_files(folder, {"cards.yaml": CARDS.replace("Elf", "Elk")})
    assert exported(folder)["cards"][3][1] == "Elk"
    put(sheets, "cards", "imp", "cost", 7)
    write_files(Path(), {"mod/mod.yaml": "mine", BOOK: (edited := xlsx(**sheets))})
    assert (imported(sheets).exit_code, Path("mod/mod.yaml").read_text(encoding="utf-8")) == (1, "mine")
    assert "kept as game-en-edited.xlsx" in run("export", "xlsx", folder).stderr
    assert BOOK.with_stem("game-en-edited").read_bytes() == edited


@pytest.mark.slow
def test_an_edited_translation_changes_only_that_language(folder):
    sheets = exported(folder, "--lang", "fr")
    assert sheets["cards"][1][1:3] == ["Imp", "Lutin"]
    put(sheets, "cards", "orc", "name", "Orque de {prix}")
    assert "sheet 'cards', cell C3" in imported(sheets).stderr
    put(sheets, "cards", "imp", "name", "Diablotin")
    put(sheets, "cards", "orc", "name", "Orque de {cost}")
    put(sheets, "cards", "orc", "cost", 6)
    assert "printkit build mod --lang fr" in imported(sheets).stdout
    assert printed(load_game("mod", lang="fr")) == ["Diablotin 1", "Orque de 6 6", "Elf 3"]
    assert printed("mod") == ["Imp 1", "Orc of 6 6", "Elf 3"]


@pytest.mark.parametrize("mods", [["a"], ["a", "b"]])
def test_changes_are_relative_to_the_exported_mods(folder, mods):
    for name, row in (("a", "imp"), ("b", "elf")):
        write_files(
            Path(name), {"mod.yaml": f"format: 1\nextends: ../game\nset: {{tables.cards.{row}.cost: 9}}"}
        )
    sheets = exported(folder, *(word for name in mods for word in ("--mod", name)))
    put(sheets, "cards", "orc", "cost", 5)
    command = imported(sheets).stdout.partition("printkit build ")[2].split()
    assert changes() == ["set:", "tables.cards.orc.cost: 5"]
    costs = re.findall(r'"cost": (\d+)', run("show", *command).stdout)
    assert costs == ["9", "5", "9" if "b" in mods else "3"]


def test_a_game_that_moved_is_named_again(folder):
    sheets = exported(folder)
    put(sheets, "cards", "imp", "cost", 7)
    folder.rename("moved")
    assert "--from" in imported(sheets).stderr
    assert imported(sheets, "--from", "moved").exit_code == 0
    assert printed("mod")[0] == "Imp 7"


def test_rows_without_ids_cannot_change(game):
    sheets = exported(game({"cards.csv": "name\nImp\n"}))
    put(sheets, "cards", "1", "name", "Orc")
    result = imported(sheets)
    assert result.exit_code == 1 and "no ids" in result.stderr and "cell B2" in result.stderr


def test_a_new_row_keeps_the_empty_columns_that_templates_ask_for(game):
    files = {"cards.csv": "id,name,text\nimp,Imp,Hi\n", "card.svg": line("{{ row.name }}{{ row.text }}")}
    sheets = exported(game(files))
    put(sheets, "cards", "orc", "name", "Orc")
    put(sheets, "cards", "imp", "text", "")
    assert imported(sheets).exit_code == 0
    assert printed("mod") == ["Imp", "Orc"]


def test_other_workbooks_are_refused(folder):
    sheets = exported(folder)
    sheets["printkit"][1][0] = sheets["printkit"][1][0][:-20]
    assert "was changed" in imported(sheets).stderr
    assert "does not say which game" in imported({"cards": sheets["cards"]}).stderr
    assert run("import", "nothing.xlsx").exit_code == 1


def test_a_format_does_not_turn_a_figure_into_a_text(folder):
    sheets = exported(folder)
    put(sheets, "cards", "imp", "cost", (1, '0 "gold"'))
    put(sheets, "cards", "orc", "cost", (1200, "#,##0"))
    assert imported(sheets).exit_code == 0
    assert changes() == ["set:", "tables.cards.orc.cost: 1200"]


def test_an_id_column_that_is_data_is_exported_beside_the_rows_numbers(game):
    definition = YAML_GAME.replace("cards.yaml", "{file: cards.csv, id: false}")
    sheets = exported(game({"game.yaml": definition, "cards.csv": "name,ID\nGuns,1/1\n"}))
    assert sheets["cards"] == [["id", "name", "ID (data)", "# remarks"], ["1", "Guns", "1/1", ""]]
    result = imported(sheets)
    assert (result.exit_code, result.stderr, Path("mod").exists()) == (0, "", False)


def test_remarks_come_back_as_remarks_and_a_source_column_is_none(folder):
    sheets = exported(folder, "--lang", "fr")
    assert [row[1:3] for row in sheets["cards"][:2]] == [["# name (en)", "name"], ["Imp", "Lutin"]]
    put(sheets, "cards", "imp", "# remarks", "Too strong?")
    put(sheets, "values", "price", "# mine", "Was 6 once")
    Path("edited.xlsx").write_bytes(xlsx(notes={"cards": {"D3": "Smudged: 2 or 3"}}, **sheets))
    assert "3 remarks" in run("import", "edited.xlsx", "-o", "mod", "--by", "Ana").stdout
    assert run("review", "mod").stdout.splitlines()[-3:] == [
        "Remark on other-values/values, by Ana: price: Was 6 once",
        "Open query on cards/imp, by Ana: Too strong?",
        "Remark on cards/orc, by Ana: cost: Smudged: 2 or 3",
    ]


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("ent imp hob gob orc elf fay", "ent imp hob gob orc elf fay"),
        ("elf ent imp orc", "imp orc elf ent"),
    ],
)
def test_an_inserted_row_keeps_its_place_unless_the_sheet_was_sorted(folder, typed, order):
    sheets = exported(folder)
    new = [name for name in typed.split() if name not in ("imp", "orc", "elf")]
    for name in new:
        put(sheets, "cards", name, "name", name)
        put(sheets, "cards", name, "cost", 1)
    sheets["cards"][1:] = sorted(sheets["cards"][1:], key=lambda row: typed.split().index(row[0]))
    assert f"Wrote {len(new)} change" in imported(sheets).stdout
    assert [row["id"] for row in load_game("mod").data()["tables"]["cards"]] == order.split()
    assert run("apply", "mod", "--yes").exit_code == 0
    assert [row["id"] for row in load_game(folder).data()["tables"]["cards"]] == order.split()
