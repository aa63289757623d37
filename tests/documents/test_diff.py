"""printkit diff: the values and pieces that differ, and their pictures."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from support import run, svg, write_files

GAME = {
    "game.yaml": """format: 1
players: 2
papers: [green, red]
values: {speed: 1}
derived: {range: values.speed * 2}
schema: {values: {speed: integer}}
tables: {cards: {file: cards.csv, translate: [name]}}
components:
  cards: {template: card.svg, each: cards, copies: qty}
  boats: {template: boat.svg, paper: player}
""",
    "cards.csv": "id,name,cost,qty\nimp,Imp,1,1\norc,Orc,2,1\n",
    "card.svg": svg('<text x="5" y="10">{{ row.name }}</text><text x="5" y="80">{{ row.cost }}</text>'),
    "boat.svg": svg('<text x="5" y="10">{{ values.range }}</text>', 30, 20),
}
FRENCH = {"locales/fr.po": 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Diablotin"\n'}


@pytest.fixture(autouse=True)
def base(game):
    return game(GAME)


def mod(text, files=None, name="mod", extends="../game"):
    return write_files(Path(name), {"mod.yaml": f"format: 1\nextends: {extends}\n{text}\n", **(files or {})})


def diff(*arguments):
    result = run("diff", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    found = json.loads(result.stdout)
    values = {entry["path"]: (entry["change"], entry["old"], entry["new"]) for entry in found["values"]}
    return values, {f"{entry['component']}/{entry['id']}": entry["change"] for entry in found["pieces"]}


@pytest.mark.parametrize("arguments", [["mod"], ["game", "mod"], ["game", "--mod", "mod"]])
def test_each_way_to_name_the_two_sides(arguments):
    mod("set: {tables.cards.imp.cost: 3}")
    assert diff(*arguments) == ({"tables.cards.imp.cost": ("changed", "1", "3")}, {"cards/imp": "changed"})


def test_a_row_that_comes_or_goes_is_one_change():
    values, pieces = diff(mod("add: {tables.cards.elf: {name: Elf, cost: 1}}\nremove: [tables.cards.orc]"))
    assert values == {"tables.cards.elf": ("added", None, None), "tables.cards.orc": ("removed", None, None)}
    assert pieces == {"cards/elf": "added", "cards/orc": "removed"}


def test_the_text_gives_derived_values_seats_counts_and_places():
    result = run("diff", mod("set:\n  values.speed: 2\n  tables.cards.orc.qty: 3"))
    assert result.stdout.replace("\\", "/").splitlines() == [
        "3 values changed",
        "  values.speed: 1 -> 2  (mod/mod.yaml:4)",
        "  values.range: 2 -> 4  (game/game.yaml:5)",
        '  tables.cards.orc.qty: "1" -> "3"  (mod/mod.yaml:5)',
        "2 pieces changed",
        "  cards/orc: 1 -> 3 copies",
        "  boats: changed, for 2 players",
    ]


def test_an_added_zero_is_shown():
    result = run("diff", mod("add: {values.toll: 0, schema.values.toll: integer}"))
    assert "values.toll: added 0" in result.stdout


def test_a_mod_of_a_mod_is_compared_with_that_mod():
    mod("set: {tables.cards.imp.cost: 3}")
    second = mod("set: {tables.cards.orc.cost: 3}", name="second", extends="../mod")
    assert diff(second)[1] == {"cards/orc": "changed"}


def test_a_new_template_changes_pieces_and_no_value():
    assert diff(mod("", {"boat.svg": svg("", 30, 20)})) == ({}, {"boats/boats": "changed"})


@pytest.mark.parametrize("arguments", [["mod"], ["game", "--mod", "mod"]])
def test_a_language_that_a_mod_brings(arguments):
    mod("", FRENCH)
    values, pieces = diff(*arguments, "--lang", "fr")
    assert values == {"tables.cards.imp.name": ("changed", "Imp", "Diablotin")}
    assert pieces == {"cards/imp": "changed"}


def test_two_languages_are_old_then_new(base):
    write_files(base, FRENCH)
    values, _ = diff("game", "--lang", "fr", "--lang", "en")
    assert values == {"tables.cards.imp.name": ("changed", "Diablotin", "Imp")}


def test_a_picture_outlines_the_changed_text_on_both_sides():
    diff(mod("set: {tables.cards.imp.cost: 3}"), "--pictures", "changes")
    picture = Image.open("changes/cards-imp.png").convert("RGB")
    red = ImageChops.subtract(*picture.split()[:2]).point(lambda level: level > 100)
    left, top, right, _ = red.getbbox()
    assert left < picture.width / 2 < right
    assert top > picture.height * 0.7  # the name, at the top, is as it was


def test_pictures_of_an_earlier_diff_are_removed():
    diff(mod("set: {tables.cards.imp.cost: 3}"), "--pictures", "changes")
    Path("changes/mine.txt").write_text("keep", encoding="utf-8")
    diff(mod("remove: [tables.cards.orc]"), "--pictures", "changes")
    assert {path.name for path in Path("changes").iterdir()} == {"cards-orc.png", "diff.json", "mine.txt"}


@pytest.mark.parametrize(
    "fault", ["values.sped: 2", "values.speed: fast", "components.boats.template: no.svg"]
)
def test_a_faulty_mod_is_still_compared(fault):
    result = run("diff", mod(f"set:\n  {fault}\n  tables.cards.imp.cost: 3"), "--pictures", "changes")
    assert result.exit_code == 1
    assert "mod.yaml:4" in result.stderr
    assert "cards/imp: changed" in result.stdout
    assert Path("changes/cards-imp.png").exists()


def test_a_game_alone_is_wrong_usage():
    result = run("diff", "game")
    assert result.exit_code == 2
    assert "nothing to compare" in result.stderr
