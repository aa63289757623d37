"""A hyphenated word is spelt rightly on both of its lines."""

import re

import pytest
from support import GAME_YAML, built, svg

from printkit.text.hyphenation import breaks_in


def printed_lines(game, language, word, width):
    text = (
        f'<text font-size="5" data-min-size="14" data-box="5 5 {width} 70" style="hyphens:auto">{word}</text>'
    )
    output = built(game({"game.yaml": f"{GAME_YAML}language: {language}\n", "card.svg": svg(text)}))
    # pdfium marks a hyphen at the end of a line with a character of its own.
    return re.sub("[\x02\ufffe-] ?", "-", output.texts()[0])


@pytest.mark.parametrize(
    ("language", "word", "width", "lines"),
    [
        ("hu", "visszatér", 15, "visz-szatér"),
        ("HU_hu", "mennyiség", 16, "meny-nyiség"),
        ("hu", "VISSZATÉR", 15, "VISZ-SZA-TÉR"),
        ("hu", "magyarberkesszel", 21, "magyar-berkesz-szel"),
        ("ca", "paral·lel", 15, "paral-lel"),
        ("ca@valencia", "paraŀlel", 15, "paral-lel"),
        ("sr@latin", "istraživanje", 20, "istraži-vanje"),
        ("no", "spillebrett", 17, "spille-brett"),
    ],
)
def test_a_word_is_hyphenated_as_its_language_spells_it(game, language, word, width, lines):
    assert printed_lines(game, language, word, width) == lines


@pytest.mark.parametrize(
    ("language", "word", "wanted"),
    [
        ("hu", "briddzsel", ["bridzs-dzsel"]),
        ("hu", "„Asszonnyal”", ["„Asszony-nyal”"]),
        # One of Pyphen's patterns for this word would print a 3.
        ("hu", "masszázszokni", ["masz-százszokni"]),
        ("nl", "tweeëntwintig", ["tweeën-twintig", "tweeëntwin-tig"]),
    ],
)
def test_the_breaks_of_a_word(language, word, wanted):
    breaks = breaks_in(word, language)
    assert [f"{word[: at.start]}{at.before}-{at.after}{word[at.end :]}" for at in breaks] == wanted
