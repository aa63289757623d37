"""A language is one language, however its code is spelt."""

from pathlib import Path

import pytest
from support import GAME_YAML, Output, built, place, run, svg, write_files
from support.catalogues import entries, translate

from printkit import check_game, load_game

GAME = GAME_YAML.replace("cards: cards.csv", "cards: {file: cards.csv, translate: [name]}")
GAME += "schema: {tables: {cards: {n: number}}}\n"


def catalogue(translation, source="Imp"):
    return f'msgid "{source}"\nmsgstr "{translation}"\n'


def with_catalogues(game, files):
    return game({"game.yaml": GAME, "cards.csv": "id,name,n\nimp,Imp,2\n"} | files)


@pytest.mark.parametrize(
    ("file", "asked", "folder", "tag"),
    [
        ("locales/pt_BR.po", "pt-BR", "game-pt_BR", "pt-BR"),
        ("locales/pt-br.po", "PT_BR", "game-pt-br", "pt-BR"),
        ("locales/sr@latin.po", "sr-Latn", "game-sr_latin", "sr-Latn"),
        ("locales/sr-Latn.po", "sr@latin", "game-sr-Latn", "sr-Latn"),
        ("locales/sr_RS@latin.po", "sr-Latn-RS", "game-sr_RS_latin", "sr-Latn-RS"),
        ("locales/ca@valencia.po", "ca-valencia", "game-ca_valencia", "ca-valencia"),
        ("locales/iw.po", "he", "game-iw", "he"),
        ("Locales/FR.PO", "fr", "game-FR", "fr"),
    ],
)
def test_a_catalogue_is_found_by_any_spelling(game, file, asked, folder, tag):
    with_catalogues(game, {file: catalogue("Duende")})
    assert run("build", "game", "--lang", asked).exit_code == 0
    output = Output(Path("output") / folder)
    assert output.texts() == ["Duende"]
    assert f"/Lang ({tag})".encode() in (output.folder / "white.pdf").read_bytes()


@pytest.mark.parametrize(
    ("code", "count", "form"),
    [("sr@latin", 22, "b"), ("SR_rs@Latin", 5, "c"), ("PL", 3, "b"), ("pl_XX", 21, "c")],
)
def test_a_game_has_its_plural_rules_by_any_spelling(game, code, count, form):
    files = {"game.yaml": f"{GAME}language: {code}\n", "cards.csv": f"id,n,name\nimp,{count},{{n|a|b|c}}\n"}
    assert built(game(files)).texts() == [form]


def test_a_mod_and_its_game_may_spell_a_language_differently(game):
    files = {"cards.csv": "id,name,n\nimp,Imp,1\nelf,Elf,1\n", "locales/sr@latin.po": catalogue("Vrag")}
    with_catalogues(game, files)
    mod = {"mod.yaml": "format: 1\nextends: ../game\n", "locales/sr-Latn.po": catalogue("Vila", "Elf")}
    write_files(Path("mod"), mod)
    assert built(load_game("mod", lang="sr_latn")).texts() == ["Vrag", "Vila"]
    assert run("translate", "mod", "--status").stdout.count("%") == 1


@pytest.mark.parametrize(
    ("wide", "narrow", "printed"),
    [
        ("fr", "fr_CA", "Wide"),
        ("sr@latin", "sr-Latn-RS", "Wide"),
        ("sr", "sr@latin", "Imp"),
        ("zh", "zh_TW", "Imp"),
    ],
)
def test_a_language_falls_back_only_on_its_own_script(game, wide, narrow, printed):
    with_catalogues(game, {f"locales/{wide}.po": catalogue("Wide"), f"locales/{narrow}.po": ""})
    assert built(load_game("game", lang=narrow)).texts() == [printed]


@pytest.mark.parametrize("codes", [("pt-BR", "pt_BR"), ("sr-Latn", "sr@latin")])
def test_two_files_for_one_language_are_a_warning(game, codes):
    with_catalogues(game, {f"locales/{code}.po": catalogue("Duende") for code in codes})
    (found,) = check_game("game")
    assert (found.severity, found.code, place(found)) == ("warning", "two-files", (f"{codes[0]}.po", 1))
    assert all(f"{code}.po" in found.message for code in codes)
    assert "two-files" in run("translate", "game", codes[0]).output


def test_of_two_files_for_one_language_the_one_that_is_asked_for_prints(game):
    with_catalogues(game, {"locales/sr-Latn.po": catalogue("One"), "locales/sr@latin.po": catalogue("Two")})
    printed = [built(load_game("game", lang=code)).texts() for code in ("sr-Latn", "sr@latin")]
    assert printed == [["One"], ["Two"]]


@pytest.mark.parametrize(
    ("file", "asked"),
    [("locales/sr@latin.po", "sr-Latn"), ("locales/pt_BR.po", "pt-br"), ("Locales/FR.PO", "fr")],
)
def test_translate_updates_the_file_that_is_there(game, file, asked):
    folder = with_catalogues(game, {file: catalogue("Duende")})
    translate("game", asked)
    assert [path.relative_to(folder).as_posix() for path in folder.glob("*/*")] == [file]
    assert entries(folder / file)["Imp"].msgstr == "Duende" and "Test" in entries(folder / file)


def test_translate_starts_a_file_in_the_folder_that_is_there(game):
    folder = with_catalogues(game, {"Locales/fr.po": ""})
    assert "Serbian (Latin)" in translate("GAME", "sr@latin")
    assert [path.name for path in folder.iterdir() if path.is_dir()] == ["Locales"]
    assert "nplurals=3" in (folder / "Locales" / "sr-Latn.po").read_text(encoding="utf-8")


@pytest.mark.slow
def test_translate_updates_the_mod_that_is_there():
    files = {"mod.yaml": "format: 1\nextends: prospecteur\n", "locales/pt_BR.po": ""}
    folder = write_files(Path("prospecteur-pt_BR"), files)
    translate("Prospecteur", "pt-BR")
    assert list(Path().glob("*/*/*.po")) == [folder / "locales" / "pt_BR.po"]
    assert entries(folder / "locales" / "pt_BR.po")


def test_french_spacing_holds_for_any_spelling(game):
    card = svg('<text data-box="5 5 17 30">mmm mm !</text>')
    output = built(game({"game.yaml": f"{GAME_YAML}language: FR\n", "card.svg": card}))
    lines = output.pdf()[0].get_textpage().get_text_range().splitlines()
    assert any(line.startswith("mm") and line.endswith("!") for line in lines)
