"""One sentence for an aid and for the rulebook, and marks that must lead to an erratum on their subject."""

import pytest
from support import built, run, svg
from support.rulebooks import GAME, book_of, with_book
from support.rules import assert_told

from printkit import check_game, load_game

ERRATA = """ties: {subject: Ties, published: Nothing., printed: Roll., why: Fair., key_words: [tie, draw]}
coins: {subject: Coins, published: Nothing., printed: Any., why: Fair.}
"""
SENTENCE = "On a tie, [roll again](#rolling) for {values.price}.[^ties]"
BOOK = "# Rolling\n\n{{ tables.cards.imp.text }}\n\n# Scoring\n\nCount.\n"


def citing(book=BOOK, text=SENTENCE, cites="true", more=None):
    table = f"cards: {{file: cards.yaml, translate: [text], cites: {cites}}}\n  errata: errata.yaml"
    files = {
        "game.yaml": GAME.replace("cards: cards.csv", table) + "errata: errata\n",
        "cards.yaml": f"imp:\n  text: '{text}'\n",
        "errata.yaml": ERRATA,
        "card.svg": svg('<text data-box="5 5 53 60">{{ row.text }}</text>'),
    }
    return with_book(book, files | (more or {}))


def test_a_piece_prints_the_words_and_the_book_adds_the_references():
    game = citing()
    assert built(game).texts() == ["On a tie, roll again for 7."]
    assert "Onatie,rollagain(§1)for7.E1" in "".join(book_of(game, "book").text.split())


def test_a_translation_reaches_both():
    entry = f'msgid "{SENTENCE}"\nmsgstr "À égalité, [relancez](#rolling) pour {{values.price}}.[^ties]"\n'
    game = load_game(citing(more={"locales/fr.po": entry}), lang="fr")
    assert built(game).texts() == ["À égalité, relancez pour 7."]
    assert "relancez(§1)pour7." in "".join(book_of(game, "book").text.split())


def test_a_link_to_no_heading_is_found_in_the_table():
    (found,) = check_game(citing(text="[Roll](#rolls)."))
    assert (found.severity, found.file.endswith("cards.yaml"), found.line) == ("error", True, 2)
    assert "rolling" in found.hint


def test_a_table_that_does_not_cite_prints_its_text_as_typed():
    assert built(citing("# Rolling\n", "Tie.[^ties]", cites="false")).texts() == ["Tie.[^ties]"]


@pytest.mark.parametrize(
    "command", [["check", "--spelling", "--strict"], ["check", "--lang", "pseudo"], ["proof"]]
)
def test_other_commands_take_a_citing_text_as_its_words(command):
    result = run(command[0], citing(), *command[1:])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    "passage",
    [
        "A draw is rolled again.[^ties]",
        "Ties[^ties] are rare.",
        "| Case | Do |\n|---|---|\n| A tie | Roll.[^ties] |",
        "This erratum has no key words.[^coins]",
    ],
)
def test_a_mark_on_its_subject_passes(passage):
    assert check_game(citing(f"# Rolling\n\n{passage}\n")) == []


@pytest.mark.parametrize(
    "passage",
    [
        "A tie is rare. Take a coin.[^ties]",
        "Pay the duties.[^ties]",
        "- Take a coin.[^ties]",
        "> Pay.[^ties] A tie.",
    ],
)
def test_a_mark_on_another_subject_is_found(passage):
    assert_told(
        check_game(citing(f"# Rolling\n\n{passage}\n")),
        "warning stray-mark rulebook.md:3 'ties' is on another subject ... tie, draw",
    )


def test_a_stray_mark_in_a_table_is_found_at_its_own_line():
    assert_told(
        check_game(citing(text="Take a coin.[^ties]")), "warning stray-mark cards.yaml:2 Take a coin."
    )
