"""The SpacePaper 4X rulebook, read back from its PDF."""

import re

import pytest
from support import built, write_files
from support.book_pages import EDITIONS, check_pages, hours_in_supplies

from printkit import Settings, check_game, load_game

GAME = "spacepaper-4x"
# These rulings are about printing, not play.
NOT_PLAY = {"paper"}


def pages_of(output):
    """Without the hyphens that break words, which PDFium gives as control characters."""
    pages = (output.text(number, paper="rulebook") for number in range(len(output.pdf("rulebook"))))
    return [re.sub("[\x02\ufffe]", "", page) for page in pages]


def rules_of(pages):
    """All but the errata."""
    return " ".join(pages).partition("Errata Where the original")[0] + " " + pages[-1]


def mod_with(folder, changes):
    return write_files(folder, {"mod.yaml": f"format: 1\ntitle: SpacePaper II\nextends: {GAME}\n{changes}"})


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return pages_of(built(GAME, tmp_path_factory.mktemp("book"), only=["rulebook"], page="letter"))


@pytest.mark.parametrize(
    "result",
    [
        "sets out with 4 movement points. She pays 1 of upkeep and ends the turn with 2",
        "her first new technology comes in turn 7.",
        "Her income is 6 and 3",
        "has 1 unit of its first ore, Corundum.",
        "While he has 2 oganesson, he gets +6 instead.",
        "She rolls 5, so its star is a blue giant. In that column, her next roll of 5 means 3 planets.",
        "she rolls 12, and takes a terrestrial strip. A last roll of 10 makes it a giant.",
        "adapting takes 18 turns. With Adaptability at level 2 it would take 12.",
        "lowers the queue to 17. It takes 7 turns in all.",
        "has 5 dots, so the journey costs 6 points.",
        "attacks with 4 against 2. Her cruiser is destroyed",
        "leaves a resistance of 4. He needs 3 hits in all",
        "costs 9 turns of unrest. With Stability at level 3, she would suffer 7.",
        "He owes 10 , but has only 9.",
        "pays for the rest and has 5 left.",
    ],
)
def test_the_worked_examples_come_out_right(pages, result):
    assert result.replace(" ", "") in rules_of(pages).replace(" ", "")


@pytest.mark.parametrize(
    "words",
    [
        "Allow about 2 hours for 2 players, and 5 for 5. That is an estimate",
        "a table of about 150 × 90 cm",
        "up to 8 mm across, of any colour: 70 for each player, and 95 neutral ones",
        "If none is left, 1 will do.",
        "cannot pay for their favoured system at first: Humans, Kelvins, Brachiès.",
        "The Ethers cannot start with theirs",
        "the Vulcans can win by gold in 13 turns or fewer",
        "In about 43 % of games, the whole galaxy holds fewer than 5.",
    ],
)
def test_players_are_told_what_to_bring_and_what_to_beware_of(pages, words):
    assert words.replace(" ", "") in rules_of(pages).replace(" ", "")


@pytest.mark.parametrize("lang", ["en", "fr", "de"])
def test_a_help_card_says_what_the_rulebook_says(lang):
    def letters(text):
        return "".join(re.findall(r"\w", re.sub(r"\((§|#)[^)]*\)|\[\^?[\w-]+\](?!\()", "", text)))

    game = load_game(GAME, lang=lang)
    output = built(game, only=["rulebook", "help"], players=2)
    cards = {entry["id"]: letters(output.text(page, entry)) for page, entry in output.placed("help")}
    book = letters(" ".join(pages_of(output)))
    shared = {"turn": "phases", "victory": "victories"}
    for card in (
        "setup",
        "turn",
        "victory",
        "reveal",
        "settling",
        "fights",
        "invasion",
        "capture",
        "shortfall",
    ):
        for row in game._edition.tables[shared.get(card, card)]:
            assert letters(row["text"]) in cards[card]
            # In the book a mark, or the foot of a page, may stand within the text.
            clauses = [letters(clause) for clause in re.split(r"[.,:]", row["text"])]
            assert sum(clause not in book for clause in clauses) <= 1 < len(clauses), row["text"]


def test_fair_play_explains_itself_and_needs_no_warning():
    rules = rules_of(pages_of(built("4x-fair-play", only=["rulebook"])))
    assert "with colonies in 2 systems" in rules and "this edition’s, not the author’s" in rules
    assert not re.search("cannot pay for their|cannot start with|win by gold in", rules)


def test_every_mark_is_held_to_its_subject(pages):
    errata = load_game(GAME).data()["tables"]["errata"]
    cited = {int(number) for number in re.findall(r"\b[RE](\d+)", rules_of(pages))}
    assert len(cited) > 70
    assert [errata[number - 1]["id"] for number in cited if not errata[number - 1].get("key_words")] == []


def test_every_ruling_that_bears_on_play_is_cited(pages):
    errata = load_game(GAME).data()["tables"]["errata"]
    rulings = {number: row["id"] for number, row in enumerate(errata, 1) if row["kind"] == "ruling"}
    cited = {int(number) for number in re.findall(r"\bR(\d+)", rules_of(pages))}
    assert {name for number, name in rulings.items() if number not in cited} == NOT_PLAY


def test_the_summary_is_the_back_page(pages):
    assert re.match(r"\d+ Summary Each turn", pages[-1]) and "Ore breaks a tie." in pages[-1]
    assert re.search(r"\d+ Icons Resources.*Roll the dice.*Errata Where the original", " ".join(pages))


def test_the_cover_names_the_author_the_players_and_the_time(pages):
    shortest, longest = (hours_in_supplies(GAME, players) for players in (2, 5))
    assert f"A game by Jne[CrAcK] 2 to 5 players Estimated {shortest} to {longest} hours" in pages[0]


@pytest.mark.parametrize(("lang", "settings"), EDITIONS)
def test_the_pages_are_full_and_no_call_out_crosses_a_word(lang, settings):
    check_pages(built(load_game(GAME, lang=lang), only=["rulebook"], **settings).pdf("rulebook"))


def test_a_changed_figure_reaches_the_piece_the_rule_and_the_example(tmp_path):
    mod = mod_with(tmp_path / "mod", "set: {tables.ships.transport.cost: 16, values.technology_price: 25}")
    output = built(mod, only=["rulebook", "help/ships", "help/turn"], players=2)
    cards, rules = " ".join(output.texts("help")), rules_of(pages_of(output))
    assert "Build 16" in cards and "At 25" in cards
    assert "At 25 science" in rules and "comes in turn 9." in rules
    assert "lowers the queue to 13. It takes 6 turns in all." in rules


def test_a_mod_may_remove_rows_that_the_examples_name(tmp_path):
    rows = ["leaders.opportunist", "leaders.explorer", "synergies.productivity-oganesson", "help.politics"]
    mod = mod_with(tmp_path / "mod", "remove:\n" + "".join(f"  - tables.{row}\n" for row in rows))
    assert [finding for finding in check_game(mod, Settings(players=2)) if finding.severity == "error"] == []


def test_the_expansion_adds_its_chapter_and_joins_the_tables():
    pages = pages_of(built("4x-crystal-worlds", only=["rulebook"]))
    rules = rules_of(pages)
    assert re.match(r"\d+ Summary", pages[-1])
    assert "which now takes 8 planet types" in rules
    assert "Brown dwarf 7 Blue giant 8 Double star 9" in rules
    assert "Crystal 4 5 2 4 2 3" in rules  # its rungs, in the game's own table
