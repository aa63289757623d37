"""`printkit pack` writes one file that its receiver can use, and a mod says what it is."""

import os
import shutil
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from support import GAME_YAML, built, needs_links, only_finding, place, run, svg, write_files

from printkit import check_game
from printkit.game import mod_details
from printkit.sharing.packing import make_pack

OGRE = "set:\n  tables.cards.imp.name: Ogre\n"
DETAILS = "version: 1.10\nauthor: Ana *B* {c}\nprintkit: 1.0\n"


def mod(text=OGRE, name="mod", extends="../game"):
    return write_files(Path(name), {"mod.yaml": f"format: 1\nextends: {extends}\n{text}"})


def inside(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_pack_holds_the_game_and_nothing_else(game):
    folder = game({"art/é.txt": "kept"})
    clean = make_pack(folder).data
    litter = (
        ".git/HEAD",
        "Thumbs.db",
        "art/card.svg~",
        "__pycache__/a.pyc",
        "output/a.pdf",
        "env/pyvenv.cfg",
    )
    write_files(folder, dict.fromkeys((*litter, "old.zip"), "x"))
    built(folder, folder / "prints")
    built(folder, folder)
    assert run("proof", folder, "-o", folder).exit_code == 0
    os.utime(folder / "card.svg", (1e9, 1e9))
    (folder / "cards.csv").chmod(0o755)
    result = run("pack", "game")
    assert list(inside("game.zip")) == ["art/é.txt", "card.svg", "cards.csv", "game.yaml"]
    assert Path("game.zip").read_bytes() == clean
    assert "output, prints" in result.output and ".git" not in result.output
    assert built("game.zip").texts() == ["Imp"]


@pytest.mark.parametrize("name", ["output/cards.csv", ".data/cards.csv"])
def test_a_file_that_is_used_is_not_dropped_in_silence(game, name):
    game({"game.yaml": GAME_YAML.replace("cards.csv", name), name: "id,name\nimp,Imp\n"})
    result = run("pack", "game")
    assert result.exit_code == 1 and not Path("game.zip").exists()
    assert f"'{name}' does not exist\n  {Path('game/game.yaml')}:4" in result.output


def test_an_error_in_any_of_the_folders_languages_stops_the_pack(game):
    game()
    assert run("pack", mod("set:\n  tables.cards.nobody.name: X\n")).exit_code == 1
    write_files(mod(), {"locales/fr.po": "this is no catalogue"})
    assert "fr.po" in run("pack", "mod").output
    assert not Path("mod.zip").exists()


def test_only_an_earlier_pack_is_replaced(game):
    game()
    assert [run("pack", "game").exit_code for _ in range(2)] == [0, 0]
    with zipfile.ZipFile("game.zip", "a") as archive:
        archive.writestr("letter.txt", "mine")
    assert "in the way" in run("pack", "game").output
    assert inside("game.zip")["letter.txt"] == b"mine"
    assert run("pack", "game", "-o", "game/game.yaml").exit_code == 2
    assert "cannot be written" in run("pack", "game", "-o", "game.zip/a.zip").output


def test_the_zip_of_this_folder_goes_beside_it(game, monkeypatch):
    monkeypatch.chdir(game())
    assert run("pack").exit_code == 0
    assert "game.yaml" in inside("../game.zip")


@needs_links
def test_a_link_is_packed_as_its_file_unless_it_leads_outside(game):
    folder = game()
    (folder / "back.svg").symlink_to("card.svg")
    (folder / "loop").symlink_to(".")
    assert make_pack(folder).files == ["back.svg", "card.svg", "cards.csv", "game.yaml"]
    (folder / "private").symlink_to(write_files(Path("private").absolute(), {"a.txt": "x"}))
    assert "'private' is a link that leads out" in run("pack", "game").output


@pytest.mark.parametrize(("name", "extends"), [("mod", "mine/game"), ("mine/game/mod", "..")])
def test_a_mod_of_ones_own_game_says_what_else_to_send(game, name, extends):
    game(name="mine/game")
    folder = mod(f"# Mine\n{DETAILS}{OGRE}", name, f"../{extends}" if name == "mod" else extends)
    before = (folder / "mod.yaml").read_bytes()
    told = run("pack", folder, "-o", "sent/mod.zip").output
    assert "send game.zip too" in told and f"printkit pack {Path('mine/game')}" in told
    assert (folder / "mod.yaml").read_bytes() == before
    assert (
        inside("sent/mod.zip")["mod.yaml"].decode()
        == f"format: 1\nextends: '../game'\n# Mine\n{DETAILS}{OGRE}"
    )
    assert run("pack", "mine/game", "-o", "sent").exit_code == 0
    shutil.rmtree("mine")
    assert built("sent/mod.zip").texts() == ["Ogre"]


def test_a_mod_that_is_named_like_its_game_is_not_packed(game):
    game(name="mine/game")
    assert "rename the mod's folder" in run("pack", mod(name="game", extends="../mine/game")).output


def test_a_review_goes_there_and_back_even_if_the_game_has_errors(game, monkeypatch):
    folder = game()
    run("pack", "game", "-o", "ana/game.zip")
    monkeypatch.chdir("ana")
    assert run("review", "game.zip", "--sign", "--by", "Ana").exit_code == 0
    assert "--merge game-review.zip" in run("pack", "game-review").output
    monkeypatch.chdir("..")
    assert "1 of 1 checked" in run("review", "game", "--merge", "ana/game-review.zip").output
    write_files(folder, {"card.svg": svg("<text>{{ row.nothing }}</text>")})
    shutil.copytree("ana/game-review", "game-review")
    assert run("pack", "game-review").exit_code == 0


def test_a_mods_details_show_in_the_list_and_the_guide(game):
    game()
    run("pack", mod(DETAILS + OGRE))
    write_files(Path(), {"photos.zip": "none", "notes/a.txt": ""})
    mod(name="lost", extends="../nowhere")
    details = "version 1.10; by Ana *B* {c}; needs printkit 1.0"
    lines = run("list").output.partition("In this folder:\n")[2].splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "game Test (a game)",
        "lost (cannot be used: there is no game or folder '../nowhere')",
        f"mod (extends game; {details})",
        f"mod.zip (extends game; {details})",
    ]
    assert "with mod, version 1.10" in run("list", "mod.zip").output
    guide = pypdfium2.PdfDocument((built("mod.zip").folder / "guide.pdf").read_bytes())
    text = " ".join(page.get_textpage().get_text_range() for page in guide)
    assert "Mod: mod · version 1.10 · by Ana *B* {c} · needs printkit 1.0 or later" in text


@pytest.mark.parametrize("needs", ["1.10", "2", "'>= 1.9.1'"])
def test_too_old_a_printkit_is_the_only_finding(game, monkeypatch, needs):
    monkeypatch.setattr(mod_details, "this_release", lambda: "1.9.0")
    game()
    found = only_finding(mod(f"novelty: yes\nprintkit: {needs}\n"))
    assert found.message.endswith("or later, and this is 1.9.0") and place(found) == ("mod.yaml", 4)
    assert check_game(mod("printkit: 1.9\n")) == []
    assert only_finding(mod("printkit: latest\n")).code == "wrong-value"


def test_an_author_whose_name_no_font_has_is_told(game):
    game()
    found = only_finding(mod("author: สมชาย\n"))
    assert (found.code, place(found)) == ("missing-glyph", ("mod.yaml", 3))
