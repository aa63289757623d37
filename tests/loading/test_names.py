"""Files and folders are found in any letter case, litter is ignored, and twins are reported."""

from pathlib import Path

import pytest
from support import GAME_YAML, built, only_finding, run, svg, write_files
from support.rulebooks import book

from printkit import check_game, load_game
from printkit.files.folders import Folders
from printkit.studio.choice import Shelf

APPLE_DOUBLE = b"\0\5\26\7\0\2\0\0Mac OS X        "
LITTER = ("._card.svg", "._fr.po", ".DS_Store", "~$cards.xlsx", ".~lock.cards.csv#", ".#fr.po", "Thumbs.db")
MOD = "format: 1\nextends: ../game\n"


def square(colour):
    return svg(f'<rect width="10" height="10" fill="{colour}"/>', 10, 10)


def card(words):
    return svg(f'<text x="5" y="10">{words}</text>')


def colours(game):
    output = built(game)
    return {colour for _, colour in output.image(piece=output.placed()[0][1]).getcolors(1 << 20)}


@pytest.fixture
def keeps_case():
    Path("a").touch()
    if Path("A").exists():
        pytest.skip("this system cannot hold two names that differ only in case")


@pytest.mark.parametrize("given", ["game", "GAME", "game/Game.YAML", "game/game.yaml"])
def test_a_game_is_found_in_any_letter_case(game, given):
    folder = game()
    (folder / "game.yaml").rename(folder / "Game.YAML")
    assert built(given).texts() == ["Imp"]


def test_a_mod_and_the_game_that_it_extends_are_found_in_any_letter_case(game):
    game()
    mod = "format: 1\ntitle: Mine\nextends: ../Game\nset: {tables.cards.imp.name: Orc}\n"
    write_files(Path("mod"), {"Mod.YAML": mod})
    assert built("mod").texts() == ["Orc"]
    offer = Shelf([]).offers["mod"]
    assert (offer.title, offer.is_mod, offer.base) == ("Mine", True, "game")


def test_bundled_names_are_found_in_any_letter_case(game):
    assert load_game("SpacePaper-4X", mods=["4X-Fair-Play"]).name == "spacepaper-4x"
    assert check_game(game({"game.yaml": GAME_YAML + "templates: SpacePaper\n"})) == []


@pytest.mark.parametrize(
    ("files", "icon"),
    [
        ({"Icons/Gold.SVG": square("#00ff00")}, "gold"),
        ({"ICONS/gold.svg": square("#00ff00"), "icons/other.svg": square("red")}, "Gold"),
        ({"Icons/a.svg": square("#00ff00"), "game.yaml": GAME_YAML + "icons: {gold: Icons/A.svg}\n"}, "gold"),
    ],
)
def test_an_icon_is_found_in_any_letter_case(game, files, icon):
    assert (0, 255, 0) in colours(game(files | {"card.svg": card(f"[{icon}]")}))


def test_a_library_icon_is_found_in_any_letter_case(game):
    upper, lower = (built(game({"card.svg": card(f"[{name}]")})).image() for name in ("MDI-Fish", "mdi-fish"))
    assert upper == lower


def test_a_rulebook_finds_its_pictures_and_chapters_in_any_letter_case():
    files = {"Icons/Gold.SVG": square("#00ff00"), "More.MD": "# B\n![](ICONS/gold.svg)"}
    printed = book(
        "# A\n[b](more.md)", files | {"game.yaml": GAME_YAML + "rulebook: [RULEBOOK.md, more.md]\n"}
    )
    assert printed.body == "1 A b (§ 2) 2 B"
    assert (0, 255, 0) in (colour for _, colour in printed.output.image(paper="rulebook").getcolors(1 << 20))


def test_a_word_list_is_found_in_any_letter_case(game):
    game({"cards.csv": "id,name\nimp,Zorblax\n"})
    assert "Zorblax" in run("check", "game", "--spelling").output
    game({"cards.csv": "id,name\nimp,Zorblax\n", "Words.TXT": "zorblax\n"})
    assert "Zorblax" not in run("check", "game", "--spelling").output


def test_a_mods_icon_replaces_the_games_in_any_letter_case(game):
    game({"card.svg": card("[gold]"), "icons/gold.svg": square("#ff0000")})
    write_files(Path("mod"), {"mod.yaml": MOD, "Icons/GOLD.SVG": square("#00ff00")})
    assert colours("mod") & {(0, 255, 0), (255, 0, 0)} == {(0, 255, 0)}


def test_two_mods_that_replace_one_file_conflict_in_any_letter_case(game):
    game({"icons/gold.svg": square("red")})
    write_files(Path("one"), {"mod.yaml": MOD, "Icons/Gold.SVG": square("blue")})
    write_files(Path("two"), {"mod.yaml": MOD, "icons/gold.svg": square("green")})
    found = only_finding(load_game("game", mods=["one", "two"]))
    assert found.code == "mod-conflict" and "Gold.SVG" in found.hint


def test_a_listing_finds_its_folder_in_any_letter_case_and_leaves_litter_out():
    files = {f"Fonts/{name}": "" for name in ("Body.TTF", "._Body.TTF", "__MACOSX/x.ttf", *LITTER)}
    assert Folders((write_files(Path("game"), files),)).names_in("fonts") == ["Body.TTF"]


def test_litter_is_no_language_no_icon_and_no_file_of_a_mod(game):
    litter = {f"{place}/{name}": APPLE_DOUBLE for name in LITTER for place in (".", "icons", "locales")}
    game(litter | {"locales/fr.po": 'msgid "Net"\nmsgstr "Filet"\n'})
    write_files(Path("mod"), litter | {"mod.yaml": MOD})
    assert check_game("mod") == []
    status = run("translate", "mod", "--status")
    assert status.exit_code == 0 and [
        line.split()[0] for line in status.stdout.splitlines() if "%" in line
    ] == ["fr"]
    game({"card.svg": card("[card]")})
    assert "._" not in only_finding("game").hint


def test_a_folder_that_holds_only_litter_is_empty_enough_for_a_new_game():
    write_files(Path("harbour"), {".DS_Store": APPLE_DOUBLE, "desktop.ini": ""})
    assert run("new", "game", "harbour").exit_code == 0
    assert check_game("harbour") == []


@pytest.mark.parametrize(
    "names",
    [("Card.svg", "card.svg"), ("Icons/gold.svg", "icons/gold.svg"), ("icons/a-b.svg", "icons/a_b.svg")],
)
def test_two_files_with_one_name_are_a_warning(game, keeps_case, names):
    found = only_finding(game(dict.fromkeys(names, card("Imp"))))
    assert (found.severity, found.code) == ("warning", "two-files")
    assert found.message == f"{names[0]} and {names[1]} answer to one name"


def test_of_two_files_with_one_name_the_exact_one_prints(game, keeps_case):
    folder = game({"game.yaml": GAME_YAML.replace("card.svg", "Card.svg"), "Card.svg": card("Exact")})
    assert built(folder).texts() == ["Exact"]
