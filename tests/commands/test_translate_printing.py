"""A translated game: its findings, its pages and its proof."""

from pathlib import Path

import pypdfium2
import pytest
from support import Output, built, only_finding, place, run
from support.catalogues import CARD, CARDS, PO, WAIT, append, edit, fill, in_french, line_of, translate

from printkit import check_game, load_game


@pytest.fixture
def french(game):
    return in_french(game)


def loaded():
    return load_game("game", lang="fr")


def test_everything_printed_is_french(french):
    output = built(loaded(), strict=True)
    assert output.texts()[0] == "Lutin Attendez 2 tours Gardez cette carte"
    assert "PAPIER BLANC Course · Feuille 1 sur 1" in output.text().replace("50 mm ", "")
    assert "Guide d’impression : 1 feuille" in output.text(paper="guide")
    assert all(b"/Lang (fr)" in (output.folder / name).read_bytes() for name in ("white.pdf", "guide.pdf"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "translation", "code", "words"),
    [
        (WAIT, "Attendez", "translation", "lost {n}"),
        (WAIT, "Attendez {m}", "translation", "{m} is not in"),
        (WAIT, "Attendez {n:+}", "translation", "{n:+} is not in"),
        (WAIT, "Attendez {n} {n|tour}", "plural", "has 2 plural forms"),
        (WAIT, "Attendez {n} {n|a|b|c}", "plural", "gives 3"),
        ("Imp", "Lutin [mdi-star]", "translation", "[mdi-star] is not in"),
        ("Draw 2 cards", "Piochez 3 cartes", "translation", "3 where the source has 2"),
        ("Draw 2 cards", "Piochez des cartes", "typed-figure", "2 of the source"),
        (WAIT, "Attendez {n} {n|tour|tours", "translation", "left open"),
        ("Imp", "Ami*es et élu*es", "translation", "after 'Ami' starts italics"),
        ("Imp", "Lutin 7", "typed-figure", "7 is typed"),
        ("Draw 2 cards", "Piochez 2 cartes" + " et encore" * 30, "overflow", "(fr)"),
        ("Keep this card", "Gardez" + " et encore" * 9, "overflow", "(fr)"),
        ("Imp", "Lutin \U00013000", "missing-glyph", "no font"),
        ("Keep this card", "Gardez \U00013000", "missing-glyph", "no font"),
        ("Cards", "Cartes \U00013000", "missing-glyph", "no font"),
    ],
)
def test_a_fault_stands_at_the_catalogues_line(french, source, translation, code, words):
    fill({source: translation})
    found = [finding for finding in check_game(loaded()) if finding.code not in ("safe-area", "collision")]
    assert {(finding.code, place(finding)) for finding in found} == {(code, ("fr.po", line_of(source)))}
    assert words in found[0].message


def test_a_missing_glyph_in_a_sheet_header_is_found(french):
    append(PO, '\nmsgctxt "printkit"\nmsgid "white paper"\nmsgstr "\U00013000"\n')
    found = only_finding(loaded())
    assert (found.code, place(found)) == ("missing-glyph", ("fr.po", line_of("white paper")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "translation", "is_sound"),
    [
        ("1,000 or 2.5", "1 000 ou 2,5", True),
        ("The 2nd roll of 2d6", "Der 2. Wurf mit 2W6", True),
        ("Draw 1 card at +2", "Piochez une carte avec 2 de plus", True),
        ("Pay [mdi-star] [mdi-star]", "Payez [mdi-star][mdi-star]", True),
        ("Pay [mdi-star][mdi-star]", "Payez [mdi-star]", False),
        ("Pay [mdi-star]", "Payez", False),
        ("Pay 1.5", "Payez 15", False),
        ("Roll 2d6", "Wirf 3W6", False),
        ("Move +2", "Avancez de −2", False),
    ],
)
def test_a_figure_may_change_its_spelling_and_not_its_value(game, source, translation, is_sound):
    in_french(game, {"cards.csv": CARDS.replace("Draw 2 cards", f'"{source}"')})
    fill({source: translation})
    assert {finding.code for finding in check_game(loaded())} == (set() if is_sound else {"translation"})
    assert loaded().data()["tables"]["cards"][1]["text"] == (translation if is_sound else source)


@pytest.mark.slow
def test_unfinished_entries_fall_back_with_a_count_and_strict_refuses_them(french):
    fill({"Imp": ""})
    fill({"Elf": "Elfe"}, flags=["fuzzy"])
    append("game/cards.csv", "orc,1,Orc,\n")
    found = check_game(loaded())
    assert [(finding.code, place(finding)) for finding in found] == [
        ("untranslated", ("fr.po", 1)),
        ("fuzzy", ("fr.po", line_of("Elf"))),
    ]
    assert found[0].message.startswith("2 of ") and "'printkit translate game fr'" in found[0].hint
    assert run("check", "game", "--lang", "fr", "--strict").exit_code == 1
    assert run("build", "game", "--lang", "fr", "--strict").exit_code == 1 and not Path("output").exists()
    result = run("build", "game", "--lang", "fr")
    assert result.exit_code == 0 and result.stderr.count("warning[") == 2
    assert [text.split()[0] for text in Output("output/game-fr").texts()] == ["Imp", "Elf", "Orc"]


@pytest.mark.slow
def test_a_region_falls_back_on_its_language(french):
    translate("game", "fr-ca")
    append("game/locales/fr-CA.po", '\nmsgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Farfadet"\n')
    output = built(load_game("game", lang="fr-CA"), strict=True)
    assert output.texts()[0].startswith("Farfadet Attendez")
    assert b"/Lang (fr-CA)" in (output.folder / "white.pdf").read_bytes()


@pytest.mark.parametrize(
    ("code", "number", "size"), [("de", "12.345,5", "216 × 300,5 mm"), ("pl", "12 345,5", "216 × 300,5 mm")]
)
def test_numbers_follow_the_language(game, code, number, size):
    in_french(game, {"cards.csv": CARDS.replace("imp,2", "imp,12345.5")})
    translate("game", code)
    output = built(load_game("game", lang=code), page="216x300.5mm")
    assert number in output.texts()[0] and size in output.text(paper="guide")


@pytest.mark.slow
def test_since_reprints_what_a_translation_changes_and_keeps_its_language(french):
    fill({"Elf": "Elf", "Draw 2 cards": "Draw 2 cards", "Keep this card": "Keep this card"})
    run("build", "game")
    run("build", "game", "--lang", "fr", "--since", "output/game-en")
    reprint = Output("output/game-fr/reprint")
    assert [piece["id"] for _, piece in reprint.placed()] == ["imp"]
    assert "Cartes, Imp : 1 exemplaire remplacé (papier blanc)" in reprint.text(paper="guide")
    fill({"Elf": "Elfe"})
    run("build", "game", "--since", reprint.folder)
    assert [text.split()[0] for text in Output(reprint.folder).texts()] == ["Elfe"]


def proof_page(*options):
    run("proof", "game", "-o", "out", *options)
    return pypdfium2.PdfDocument(Path("out/proof.pdf").read_bytes())[1].get_textpage()


@pytest.mark.slow
def test_the_proof_puts_source_and_translation_side_by_side(french):
    fill({"Elf": ""})
    fill({"Draw 2 cards": "Tirez 2 cartes"}, flags=["fuzzy"])
    page = proof_page("--lang", "fr")
    left, right = (page.get_charbox(page.search(phrase).get_next()[0]) for phrase in ("Wait 2", "Attendez 2"))
    assert right[0] - left[0] > 63 * 72 / 25.4 and right[1] == pytest.approx(left[1], abs=1)
    words = " ".join(page.get_text_range().split())
    assert f"{WAIT} Attendez {{n}} {{n|tour|tours}} fr.po:{line_of(WAIT)}" in words
    assert words.count("Keep this card Gardez cette carte fr.po") == 1
    assert "Elf Pas de traduction" in words and "Draw 2 cards À revoir Tirez 2 cartes" in words


def test_wide_pieces_stand_one_above_the_other_at_true_size(french):
    edit("game/card.svg", CARD.split("\n")[0], CARD.split("\n")[0].replace("63", "190"))
    page = proof_page("--lang", "fr", "--only", "cards/imp")
    above, below = (
        page.get_charbox(page.search(phrase).get_next()[0]) for phrase in ("Wait 2", "Attendez 2")
    )
    assert above[1] > below[1] and "taille réelle" in page.get_text_range()
