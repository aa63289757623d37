"""The rulebook of SpacePaper 2.5X, read back from the PDF."""

import json
import re

import pytest
from support import built, run, write_files
from support.book_pages import EDITIONS, check_pages, hours_in_supplies

from printkit import load_game

GAME = "spacepaper-2.5x"
# It explains a printed figure, and asks nothing of the players.
NO_BEARING_ON_PLAY = {"odd-energy"}
ERRATA = "Errata Where the original"
MOD = """format: 1
title: SpacePaper, other figures
extends: spacepaper-2.5x
set:
  values.technology_price: 13
  values.initiative.defender: 0
  tables.tactics.surprise-attack.bonus: 3
  tables.victories.colonial.points: 27
remove:
  - tables.senate.festival
  - tables.victories.mining
"""


def pages_of(output):
    """Each page's words, with those that a line's end split put together again."""
    pages = (output.text(number, paper="rulebook") for number in range(len(output.pdf("rulebook"))))
    return [re.sub("[\x02\xad\ufffe] ?", "", page) for page in pages]


def starting(pages, heading):
    return next(n for n, page in enumerate(pages) if re.match(rf"(\d+ )?{heading} ", page))


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return pages_of(built(GAME, tmp_path_factory.mktemp("book"), only=("rulebook",)))


@pytest.fixture(scope="module")
def rules(pages):
    return " ".join(pages).partition(ERRATA)[0] + " " + pages[-1]


@pytest.mark.parametrize(
    "result",
    [
        "so you add 6 to your reserve",
        "She began with 10 minerals, and her income adds 3. She builds a habitat for 10, which leaves her 3.",
        "You hold 25 gold",
        "so it produces 2. With a powered mine on steel, it produces 3",
        "At population 3 it has only 1 energy",
        "sells for 4 + 4 = 8 steel",
        "that takes 3 turns",
        "has 6 movement points, and a colony ship (÷2) has 2. As a stack, they have 2",
        "your Politics in use is 3",
        "His colony limit is now 4",
        "Decline 0 0 0 1 2 3 Twilight 0 0 0 0 1 2",
        "gathers 49 culture by the end. The Cultural card then scores 196 points",
        "gets 30 minerals for 10",
        "10 × 4 ÷ 12, rounded down: 3 steel",
        "counts within 10 segments",
        "115 + 70 + 20 + 37 = 242",
        "gets 1 free habitat.",
    ],
)
def test_worked_example(rules, result):
    assert result in rules


@pytest.mark.parametrize(
    "need",
    [
        "about 3 hours for 2 players, and 5 for 4. This is an estimate",
        "a table of about 150 × 100 cm",
        "100 pawns in each player’s colour and 30 neutral pawns. They must be at most 8 mm wide",
    ],
)
def test_it_says_what_a_game_takes(rules, need):
    assert need in rules


def test_the_table_of_planets_gives_each_yield_once(rules):
    assert (
        "Gaia Terrestrial Large 3 2 2 3 · 2 · 1 · 0 2 , 1 , 1 Terre, Terra1 Terrestrial Medium 2 2 1" in rules
    )
    assert "Mollis Frozen Small – 1 1 2 1" in rules


def test_the_fight_is_played_out(rules):
    assert "Ada, S1 2 4 6 1 Ada, S2 2 2 3 2 Ben, S3 2 6 6 8 Ben, S4 1 0.75 0 4" in rules
    assert "so Ben fires first" in rules
    assert re.findall(r"(\w+) fires from (S\d) at (S\d), and does (\d+)", rules) == [
        ("Ben", "S3", "S1", "6"),
        ("Ada", "S2", "S3", "3"),
    ]
    assert "has 5 defence left" in rules
    assert "Ada withdraws" in rules


def test_every_ruling_that_bears_on_play_is_cited(rules):
    errata = enumerate(json.loads(run("show", GAME).stdout)["tables"]["errata"], 1)
    rulings = {number: row["id"] for number, row in errata if row["kind"] == "ruling"}
    cited = {int(number) for number in re.findall(r"\bR(\d+)", rules)}
    assert {rulings[number] for number in rulings.keys() - cited} == NO_BEARING_ON_PLAY


@pytest.mark.parametrize(("lang", "settings"), EDITIONS)
def test_the_pages_are_full_and_the_summary_is_the_last(lang, settings):
    output = built(load_game(GAME, lang=lang), only=("rulebook",), **settings)
    check_pages(output.pdf("rulebook"))
    pages = pages_of(output)
    assert starting(pages, {"en": "Summary", "fr": "Résumé", "de": "Kurzregel"}[lang]) == len(pages) - 1


def test_the_cover_names_the_author_the_players_and_the_time(pages):
    shortest, longest = (hours_in_supplies(GAME, players) for players in (2, 4))
    assert f"A game by Jne[CrAcK] 2 to 4 players Estimated {shortest} to {longest} hours" in pages[0]


def test_the_contents_fit_on_the_cover(pages):
    assert starting(pages, "The game") == 1


def test_a_mod_changes_the_piece_and_the_book(tmp_path):
    mod = write_files(tmp_path / "mod", {"mod.yaml": MOD})
    output = built(mod, only=("rulebook", "technology"))
    book = " ".join(pages_of(output))
    assert "13 science buys one level" in output.texts("technology")[0]
    assert "pay 13 science" in book
    assert "115 + 70 + 20 + 40 = 245" in book
    assert "so Ada fires first" in book
    assert "Ada fires from S1 at S3, and does 12 damage. The target’s ships are lost" in book
    assert "Only Ada has ships left" in book
    assert "Festival" not in book


@pytest.mark.parametrize(
    "ruling",
    [
        "as you like. To go on with a ship, you must spend some energy.",
        "At a dead end, share the stop without a fight.",
        "Abandoned colonies do not count.",
        "A tile for a fight is played only as the tactics are revealed",
        "the prices may still be off in the next turn",
    ],
)
def test_play_is_never_left_without_a_rule(rules, ruling):
    assert ruling in rules


def test_the_ruling_on_trades_admits_that_a_player_can_profit(pages):
    errata = " ".join(pages).partition(ERRATA)[2]
    assert "anyone may profit by them, even a player who helped to move them" in errata
