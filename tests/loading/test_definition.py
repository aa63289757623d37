import copy
import json
from functools import reduce
from operator import getitem

import pytest
import yaml
from support import GAME_YAML, built, needs_links, only_finding, place, run
from support.loading import line, printed

from printkit import GameError, check_game, load_game

# Every key of game.yaml, and a template that rests on them.
FULL = yaml.safe_load("""
format: 1
title: Test
language: en
credit: Us
licence: Free
players: {min: 1, max: 1}
papers: [green]
symbols: [mdi-star]
seats: cards
templates: [common]
marks: ticks
schema: {tables: {cards: {name: text}}, values: {price: integer}}
values: {price: 2}
derived: {twice: values.price * 2}
icons: {coin: mdi-circle}
options: {size: {choices: [small], default: small, about: How large}}
tables: {cards: {file: cards.csv, translate: [name]}}
supplies: [{text: Dice, count: players}]
components:
  cards:
    template: card.svg
    title: Cards
    note: Shuffle
    each: cards
    copies: {expr: players}
    back: {template: card.svg, optional: true}
    sides: fronts
    paper: player
    tile: {overlap: 5}
""")
TEMPLATE = line("[coin] {{ row.name }} {{ values.twice }} {{ options.size }} {{ player.row.name }}")


def paths(node, path=()):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from paths(value, (*path, key))


def name_of(path):
    return ".".join(map(str, path))


@pytest.fixture
def changed(game):
    def write(path, change):
        definition = copy.deepcopy(FULL)
        change(reduce(getitem, path[:-1], definition), path[-1])
        return game({"game.yaml": yaml.safe_dump(definition, sort_keys=False), "card.svg": TEMPLATE})

    return write


def setting(value):
    return lambda parent, key: parent.__setitem__(key, value)


def test_a_game_with_every_key_prints(changed):
    assert built(changed(("format",), setting(1))).texts(paper="green") == ["Imp 4 small Imp"]


@pytest.mark.slow
@pytest.mark.parametrize("path", list(paths(FULL)), ids=name_of)
def test_any_key_of_the_wrong_type_is_one_error_from_every_command(changed, path):
    folder = changed(path, setting([[1]]))
    (found,) = json.loads(run("check", folder, "--json").stdout)
    assert found["severity"] == "error" and found["file"].endswith("game.yaml")
    assert found["line"] and found["hint"]
    for command in ("show", "list") if len(path) == 1 else ():
        result = run(command, folder)
        assert (result.exit_code, found["message"] in result.stderr) == (1, True)


@pytest.mark.parametrize("key", [key for key in FULL if key != "format"])
def test_a_misspelt_key_is_one_error_that_suggests_it(changed, key):
    found = only_finding(changed((key,), lambda parent, key: parent.update({key + "x": parent.pop(key)})))
    assert found.hint == f"did you mean '{key}'?"


@pytest.mark.parametrize(
    "path", [("format",), ("components",), ("components", "cards", "template")], ids=name_of
)
@pytest.mark.parametrize("change", [dict.pop, setting(None), setting({})], ids=["missing", "empty", "braces"])
def test_a_needed_key_cannot_be_left_out(changed, path, change, tmp_path):
    folder = changed(path, change)
    assert path[-1] in only_finding(folder).message
    assert run("build", folder, "-o", "out").exit_code == 1
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("players: 2-4", "{min: ..., max: ...}"),
        ("players: 0", "at least 1"),
        ("players: {min: 3, max: 2}", "above max"),
        ("papers: [gren]", "'green'"),
        ("language: Français", "language code"),
        ("seats: crads", "'cards'"),
        ("values: figures.yaml", "does not exist"),
        ("templates: ../x", "bundled"),
        ("options: {size: {choices: []}}", "no choices"),
        ("options: {size: {choices: [small], default: smal}}", "'small'"),
    ],
)
def test_a_wrong_value_names_its_line_and_fix(game, more, cause):
    found = only_finding(game({"game.yaml": GAME_YAML + more}))
    assert place(found) == ("game.yaml", 7)
    assert cause in found.message + found.hint


def test_one_run_reports_independent_faults(game):
    definition = (
        GAME_YAML.replace("Test", "[Test]") + "  other: {template: gone.svg, each: crads, paper: gren}\n"
    )
    files = {"game.yaml": definition + "marks: dots\n", "cards.csv": "id,name\na,A\na,B\n"}
    found = check_game(game(files | {"card.svg": line("{{ row.nmae }}")}))
    expected = [("card.svg", 2), ("cards.csv", 3), *(("game.yaml", number) for number in (2, 7, 7, 7, 8))]
    assert sorted(map(place, found)) == expected


@pytest.mark.parametrize("name", ["cards.csv", "card.svg"])
def test_a_folder_in_place_of_a_file_is_named(game, name):
    folder = game()
    (folder / name).unlink()
    (folder / name).mkdir()
    assert f"'{name}' is a folder" in only_finding(folder).message
    assert [run(command, folder).exit_code for command in ("build", "check", "show", "list")] == [1] * 4


@pytest.mark.parametrize("name", ["nowhere", "x" * 5000, "game/cards.csv", "."], ids=lambda name: name[:20])
def test_what_is_not_a_game_says_so(game, name):
    game()
    with pytest.raises(GameError) as raised:
        load_game(name)
    assert [finding.code for finding in raised.value.findings] == ["no-game"]


@pytest.mark.parametrize("name", ["cards.csv", "card.svg"])
@pytest.mark.parametrize(
    "way",
    [
        "../other/{name}",
        "..\\other\\{name}",
        "sub/../../other/{name}",
        "{other}/{name}",
        pytest.param("link/{name}", marks=needs_links),
    ],
)
def test_nothing_outside_the_folder_is_read(game, name, way):
    other = game(name="other")
    folder = game({"game.yaml": GAME_YAML.replace(name, way.format(name=name, other=other))})
    if way.startswith("link"):
        (folder / "link").symlink_to(other, target_is_directory=True)
    found = only_finding(folder)
    assert (found.code, place(found)[0]) == ("file-outside", "game.yaml")


def test_a_subfolder_may_be_written_the_windows_way(game):
    files = {"game.yaml": GAME_YAML.replace("cards.csv", ".\\decks\\a.csv"), "decks/a.csv": "name\nOrc\n"}
    assert printed(game(files)) == ["Orc"]


@pytest.mark.parametrize(
    ("old", "new", "line", "hint"),
    [
        ("cards: cards.csv", "cards:cards.csv", 4, "a space after the colon"),
        ("each: cards", "each: cards, back: back.PNG", 6, "<image href="),
        ("card.svg", "back.PNG", 6, "<image href="),
    ],
)
def test_a_first_slip_is_told_its_fix(game, old, new, line, hint):
    found = only_finding(game({"game.yaml": GAME_YAML.replace(old, new), "back.PNG": b"\x89PNG\r\n\x1a\n"}))
    assert place(found) == ("game.yaml", line) and hint in found.hint


@pytest.mark.parametrize(
    ("entry", "fix"),
    [
        ("tokens: {template: card.svg}", "under 'components:'"),
        ("cards: cards.csv", "under 'tables:'"),
        ("bleed: 3mm", "printkit build --bleed 3mm"),
    ],
)
def test_a_key_in_the_wrong_place_is_sent_to_the_right_one(game, entry, fix):
    found = only_finding(game({"game.yaml": f"{GAME_YAML}{entry}\n"}))
    assert (found.code, place(found)) == ("unknown-key", ("game.yaml", 7)) and fix in found.hint


@pytest.mark.parametrize("box", ["0 0 63 88", "0 0 238 333"])
def test_a_view_box_alone_is_no_size(game, box):
    card = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><rect width="9" height="9"/></svg>'
    assert [finding.code for finding in check_game(game({"card.svg": card}))] == ["no-size"]


@pytest.mark.parametrize("name", ["Rulebook.md", "RULEBOOK.MD"])
def test_the_rulebook_is_found_in_any_letter_case(game, name):
    output = built(game({name: "# Setup\n\nDeal the cards.\n"}))
    assert "Deal the cards." in "".join(
        page.get_textpage().get_text_range() for page in output.pdf("rulebook")
    )
