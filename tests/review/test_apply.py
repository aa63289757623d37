"""printkit apply writes a mod into its game's own files."""

from pathlib import Path

from support import GAME_YAML, run, svg, write_files
from support.workbooks import xlsx

from printkit import check_game, load_game

DEFINITION = GAME_YAML.replace(
    "tables:", "values: values.yaml\ntables:\n  ships: {file: all.yaml, key: ships}"
)
FILES = {
    "game.yaml": DEFINITION,
    "values.yaml": "# Money\ntax:    1   # a turn\n",
    "all.yaml": "ships:\n  # Small\n  - {id: tug,  cost: 1}\n  - {id: ark,  cost: 9}\nother: {}\n",
    "cards.csv": "id,name\nimp,Imp\norc,Orc\n",
}
MOD = """format: 1
title: Not a correction
extends: ../game
set: {values.tax: 2, tables.ships.ark.cost: 8, tables.cards.imp.name: 'Imp, small'}
add:
  tables.ships.raft: {cost: 0}
  tables.ores: {tin: {price: 1}}
  components.cards.copies: 2
remove: [tables.cards.orc]
"""


def texts(folder):
    return {name: (folder / name).read_text(encoding="utf-8") for name in FILES}


def test_the_changes_are_shown_first_and_then_leave_all_else_as_typed(game):
    folder, face = game(FILES), svg('<text x="9" y="10">{{ row.name }}</text>')
    french = 'msgid "Imp"\nmsgstr "Lutin"\n'
    write_files(Path("mod"), {"mod.yaml": MOD, "card.svg": face, "locales/fr.po": french})
    assert run("review", "mod", "--sign", "--by", "Ana").exit_code == 0
    modded, shown = load_game("mod").data(), run("apply", "mod")
    assert "-tax:    1   # a turn\n  +tax:    2   # a turn" in shown.stdout and "add --yes" in shown.stdout
    assert texts(folder) == FILES

    assert run("apply", "mod", "--yes").exit_code == 0
    assert load_game(folder).data() == modded and check_game(folder) == []
    assert texts(folder) == {
        "game.yaml": DEFINITION.replace("cards.csv", "cards.csv\n  ores: ores.yaml").replace(
            "each: cards", "each: cards, copies: 2"
        ),
        "values.yaml": FILES["values.yaml"].replace("1", "2"),
        "all.yaml": FILES["all.yaml"].replace("9}", "8}\n  - {id: raft, cost: 0}"),
        "cards.csv": 'id,name\nimp,"Imp, small"\n',
    }
    assert (folder / "card.svg").read_text(encoding="utf-8") == face
    assert french in (folder / "locales/fr.po").read_text(encoding="utf-8")
    assert "1 of 1" in run("review", folder, "--only", "cards").stdout


def test_a_workbooks_cell_is_named_and_the_rest_is_applied(game):
    book = xlsx(cards=[["id", "name"], ["imp", "Imp"]])
    folder = game(FILES | {"game.yaml": DEFINITION.replace("cards.csv", "cards.xlsx"), "cards.xlsx": book})
    changes = "set: {values.tax: 2, tables.cards.imp.name: Ape}\n"
    write_files(Path("mod"), {"mod.yaml": f"format: 1\nextends: ../game\n{changes}"})
    result = run("apply", "mod", "--yes")
    assert result.exit_code == 1 and "cell B2" in result.stderr and "to 'Ape'" in result.stderr
    assert (folder / "cards.xlsx").read_bytes() == book and load_game(folder).data()["values"]["tax"] == "2"


def test_a_faulty_mod_or_a_bundled_game_is_left_alone(game):
    folder = game(FILES)
    write_files(Path("mod"), {"mod.yaml": MOD.replace("ships.ark", "ships.arc")})
    assert run("apply", "mod", "--yes").exit_code == 1 and texts(folder) == FILES
    result = run("apply", "4x-fair-play", "--yes")
    assert result.exit_code == 2 and "--to" in result.stderr
