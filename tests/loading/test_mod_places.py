"""A mod puts a row before or after another."""

from pathlib import Path

import pytest
from support import built, only_finding, place, run, write_files

from printkit import load_game

CARDS = "id,name,after\nimp,Imp,\norc,Orc,\nelf,Elf,\n"


@pytest.fixture
def mod(game):
    game({"cards.csv": CARDS})
    return lambda text: write_files(Path("mod"), {"mod.yaml": f"format: 1\nextends: ../game\n{text}\n"})


@pytest.mark.parametrize(
    ("where", "order"),
    [
        ("after imp", "Imp Ent Orc Elf"),
        ("Before Imp", "Ent Imp Orc Elf"),
        ("{before: elf}", "Imp Orc Ent Elf"),
        ("after tables.cards.elf", "Imp Orc Elf Ent"),
    ],
)
def test_a_new_row_prints_at_its_place(mod, where, order):
    folder = mod(f"place:\n  tables.cards.ent: {where}\nadd:\n  tables.cards.ent: {{name: Ent}}")
    assert built(folder).texts("cards") == order.split()


def test_a_column_called_after_is_still_data(mod):
    cards = load_game(mod("add: {tables.cards.ent: {name: Ent, after: imp}}")).data()["tables"]["cards"]
    assert (cards[-1]["id"], cards[-1]["after"]) == ("ent", "imp")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tables.cards.elf: after ork", "did you mean 'orc'?"),
        ("tables.cards.elff: after orc", "did you mean 'tables.cards.elf'?"),
        ("tables.cards.elf: 2", "write 'before ID' or 'after ID'"),
        ("tables.cards.elf: after elf", "cannot stand after itself"),
        ("tables: after title", "has no place to change"),
    ],
)
def test_a_faulty_place_is_named(mod, line, words):
    found = only_finding(mod(f"place:\n  {line}"))
    assert place(found) == ("mod.yaml", 4) and words in f"{found.message} {found.hint}"


def test_diff_shows_a_moved_row_and_apply_writes_the_order(mod):
    folder = mod(
        "add: {tables.cards.ent: {name: Ent}}\n"
        "place: {tables.cards.elf: before imp, tables.cards.ent: after imp}"
    )
    shown = run("diff", folder).stdout
    assert "tables.cards.elf: moved from row 3 to row 1" in shown and shown.count("moved") == 1
    assert run("apply", folder, "--yes").exit_code == 0
    assert Path("game/cards.csv").read_text() == "id,name,after\nelf,Elf,\nimp,Imp,\nent,Ent,\norc,Orc,\n"
