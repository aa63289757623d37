"""Plural forms that hold placeholders, markup that a translation leaves open, and entries given twice."""

import pytest
from support import GAME_YAML, built, place, svg
from support.rulebooks import book

from printkit import check_game, load_game

GAME = GAME_YAML.replace("cards: cards.csv", "cards: {file: cards.csv, translate: [text]}")
SCOUTS = "Place {n} {n|scout|scouts}."
NESTED = "Coloca {n|un explorador|{n} exploradores}."


def translated(game, source, translation, lang="es", counts=(1,), in_template=False, more=""):
    rows = "".join(f'r{count},{count},5,"{"x" if in_template else source}"\n' for count in counts)
    words = source.replace("{row.n}", "{{ row.n }}") if in_template else "{{ row.text }}"
    files = {
        "game.yaml": GAME,
        "cards.csv": f"id,n,cost,text\n{rows}",
        "card.svg": svg(f'<text data-box="6 6 51 40">{words}</text>'),
        f"locales/{lang}.po": f'msgid "{source}"\nmsgstr "{translation}"\n{more}',
    }
    return load_game(game(files), lang=lang)


def faults(game):
    return [found for found in check_game(game) if found.code != "untranslated"]


@pytest.mark.parametrize(
    ("source", "translation", "in_template"),
    [
        (SCOUTS, NESTED, False),
        (SCOUTS, NESTED, True),
        ("Place {row.n} scouts.", "Coloca {row.n|un explorador|**{row.n}** exploradores}.", True),
        (SCOUTS, "Coloca {n|un|{n} {n|x|explorador}es}{n| explorador|}.", False),
    ],
)
def test_a_plural_form_may_hold_a_placeholder(game, source, translation, in_template):
    spanish = translated(game, source, translation, counts=(1, 3), in_template=in_template)
    assert faults(spanish) == []
    assert built(spanish).texts() == ["Coloca un explorador.", "Coloca 3 exploradores."]


def test_a_source_text_may_nest_too_and_the_pseudo_language_keeps_its_placeholders(game):
    translated(game, "{n|a net|{n} nets at {cost:+}}", "", counts=(1, 3))
    assert built("game").texts() == ["a net", "3 nets at +5"]
    assert built(load_game("game", lang="pseudo")).texts()[1] == "3 ñéţšš åţţ +5"


def test_a_rulebook_may_nest_in_a_cell_and_in_emphasis():
    nested = "{values.price|one coin|{values.price} coins}"
    assert book(f"| A | B |\n|---|---|\n| {nested} | _{nested}_ |").body == "A B 7 coins 7 coins"


@pytest.mark.parametrize(("lang", "forms", "count"), [("fr", "un|{n}", 0), ("ru", "un|{n}|{n}", 21)])
def test_a_form_that_would_print_one_for_another_number_is_an_error(game, lang, forms, count):
    assert faults(translated(game, SCOUTS, f"{{n|{forms}}}", lang)) == []
    (found,) = faults(translated(game, SCOUTS, f"{{n|{forms}}}", lang, counts=(count,)))
    assert (found.severity, found.code, place(found)) == ("error", "plural", (f"{lang}.po", 2))
    assert f"'un' for {count}" in found.message


@pytest.mark.parametrize(
    ("source", "translation", "words"),
    [
        (SCOUTS, "Coloca {n} {n|explorador|exploradores.", "a { in this translation is left open"),
        (SCOUTS, "Coloca {n {n|explorador|exploradores}.", "a { in this translation is left open"),
        (SCOUTS, "Coloca {n} { n|explorador|exploradores}.", "starts no placeholder"),
        (SCOUTS, "Coloca {n} n|explorador|exploradores}.", "closes nothing"),
        (SCOUTS, "Coloca {{n}} {n}.", "a { in"),
        (SCOUTS, "Coloca {n} {n|**explorador|exploradores}.", "a ** in"),
        ("**Take** it", "**Toma esto", "a ** in"),
        ("**Take** it", "** Toma ** esto", "a ** in"),
        ("**Take** it", "**Toma* esto", "a * in"),
        ("*Take* it", "*Toma esto", "a * in"),
        ("Take it", "Toma** esto", "a ** in"),
        (SCOUTS, "{n|uno|{m} exploradores}", "{m} is not in the source"),
        (SCOUTS, "{n|uno|varios}", "lost {n}"),
        (
            "{n} for {cost}",
            "{n|uno|{n} por {cost}}",
            "only some plural forms of this translation have {cost}",
        ),
        ("Take {n} [mdi-fish]", "{n|uno|{n} [mdi-fish]}", "only some plural forms"),
        ("{n} for 5", "{n|uno por 6|{n} por 5}", "6 where the source has 5"),
    ],
)
def test_broken_markup_is_one_error_and_the_source_is_printed(game, source, translation, words):
    spanish = translated(game, source, translation)
    (found,) = faults(spanish)
    assert (found.severity, found.code, place(found)) == ("error", "translation", ("es.po", 2))
    assert words in found.message
    assert built(spanish, draft=True).texts() == built("game", draft=True).texts()


@pytest.mark.parametrize(
    ("source", "translation", "printed"),
    [
        ("**Each** player", "**Alle** Spieler*innen", "Alle Spieler*innen"),
        ("Gold", "Oro*", "Oro*"),
        ("Gold**", "Oro**", "Oro**"),
        ("**a** times b", "**a** * b", "a * b"),
        ("Gold", r"\\{Oro\\} \\*\\*", "{Oro} **"),
        ("A { b", "B { c", "B { c"),
        ("{n} for 5", "{n|uno por 5|{n} por 5}", "uno por 5"),
    ],
)
def test_marks_that_are_meant_are_printed(game, source, translation, printed):
    spanish = translated(game, source, translation)
    assert faults(spanish) == []
    assert built(spanish).texts() == [printed]


def test_an_entry_that_is_translated_twice_names_both_lines(game):
    french = translated(game, "Net", "Un", "fr", more='\nmsgid "Net"\nmsgstr "Deux"\n')
    (found,) = faults(french)
    assert (found.severity, found.code, place(found)) == ("warning", "duplicate-key", ("fr.po", 5))
    assert found.message == "'Net' is translated twice, on lines 2 and 5"
    assert built(french).texts() == ["Un"]


@pytest.mark.parametrize(
    "second", ['msgid "Net"\nmsgstr "Un"', 'msgid "Net"\nmsgstr ""', '#~ msgid "Net"\n#~ msgstr "Deux"']
)
def test_a_second_entry_that_leaves_no_doubt_is_no_finding(game, second):
    assert faults(translated(game, "Net", "Un", "fr", more=f"\n{second}\n")) == []
