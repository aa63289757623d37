"""The victory and tactic cards of SpacePaper 2.5X, read back from their PDF."""

import re
from collections import Counter

import pytest
from support import ROOT, built, write_files

GAME = "spacepaper-2.5x"
CARDS = ["victories", "tactics"]
PLAIN = {"cards": "plain"}

VICTORIES = {
    "mining": (8, "steel", "Production"),
    "economic": (8, "gold", "Production"),
    "nuclear": (8, "uranium", "Production"),
    "scientific": (8, "science", "Production"),
    "cultural": (4, "culture", "Reserve"),
    "military": (15, "cruiser", None),
    "technological": (5, "technology", None),
    "colonial": (25, "colony", None),
    "demographic": (10, "population", None),
    "crushing": (30, "large planet", None),
}
TACTICS = {
    "normal": ("attack defence", "×2", "0", "S1 S2 S3 S4"),
    "assault": ("attack", "×3", "−1", "S1"),
    "surprise-attack": ("attack", "×1.5", "+1", "S1 S2"),
    "guerrilla": ("attack", "×2", "−1", "S3"),
    "focused-fire": ("attack defence", "×1", "−1", "S1 S2"),
    "kamikaze": ("attack defence", "×3", "+2", "S1"),
    "tortoise": ("defence", "×2", "+1", "S3 S4"),
    "barricade": ("defence", "×3", "−1", "S4"),
    "escort": ("defence", "×1", "0", "S1 S2 S3"),
    "retreat": ("defence", "÷2", "−2", "S4"),
}
SHARES = {"S1": ("100", "0"), "S2": ("75", "25"), "S3": ("50", "50"), "S4": ("0", "100")}

MOD = f"""format: 1
title: SpacePaper, more cards
extends: {GAME}
set:
  values.secret_divisor: 3
  values.initiative.attacker: 2
  tables.victories.mining.points: 125
  tables.tactics.escort.escorted.bonus: 4
  tables.tactics.assault.text: Draw a tile.
add:
  tables.victories.thrifty: {{name: Thrifty, points: 2, icon: gold, measure: reserve, text: for each gold}}
  tables.formation.s5: {{name: S5, slots: 4, attack: 0.1, defence: 0.9}}
  tables.tactics.lurk: {{name: Lurk, attack: true, defence: false, bonus: 2.5, initiative: 3, rows: [s5]}}
"""


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("cards"), only=CARDS, options=PLAIN)


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = write_files(tmp_path_factory.mktemp("mod"), {"mod.yaml": MOD})
    return built(mod, tmp_path_factory.mktemp("modded"), only=CARDS, options=PLAIN)


def find(output, card):
    return next(placement for placement in output.placed() if placement[1]["id"] == card)


def text_of(output, card):
    return output.text(*find(output, card))


def open_rows(output, card, count=4):
    """The columns under the diagram. Only a row that the tactic allows prints its shares."""
    page, entry = find(output, card)
    width = 33.6 / count
    column = {"y": entry["y"] + 69.8, "width": width, "height": 10}
    text = " ".join(output.text(page, column | {"x": entry["x"] + 25.4 + i * width}) for i in range(count))
    return {name: tuple(shares) for name, *shares in re.findall(r"(S\d) (\d+)% (\d+)%", text)}


def test_there_is_one_victory_deck_and_two_tactic_decks_that_fit_sleeves(cards):
    placed = [entry for _, entry in cards.placed()]
    assert Counter(entry["id"] for entry in placed) == dict.fromkeys(VICTORIES, 1) | dict.fromkeys(TACTICS, 2)
    assert {tuple(sorted((entry["width"], entry["height"]))) for entry in placed} == {(63, 88)}


@pytest.mark.parametrize("card", VICTORIES)
def test_a_victory_card_says_what_it_scores(cards, card):
    points, what, measure = VICTORIES[card]
    text = text_of(cards, card)
    assert re.search(rf"\b{points} for each .*{what}", text)
    assert re.findall("Production|Reserve", text) == ([measure] if measure else [])
    assert re.search("Public card:.*Secret card:.*÷2, rounded down", text)


@pytest.mark.parametrize("card", TACTICS)
def test_a_tactic_card_has_the_published_figures(cards, card):
    uses, bonus, initiative, rows = TACTICS[card]
    text = text_of(cards, card)
    assert re.findall("In (attack|defence)", text) == uses.split()
    assert f"{bonus} Bonus {initiative} Initiative" in text
    assert open_rows(cards, card) == {name: SHARES[name] for name in rows.split()}


@pytest.mark.parametrize(
    ("card", "words"),
    [("focused-fire", "any row"), ("kamikaze", "lost"), ("escort", "×3"), ("retreat", "your ships withdraw")],
)
def test_a_special_effect_is_spelled_out(cards, card, words):
    assert words in text_of(cards, card)


def test_the_front_row_is_on_the_right(cards):
    def shaded(card):
        image = cards.image(*find(cards, card))
        return [image.getpixel((x, 702)) != (255, 255, 255) for x in (260, 344, 428, 512)]

    assert shaded("assault") == [False, False, False, True]
    assert shaded("tortoise") == [True, True, False, False]


@pytest.mark.parametrize(("family", "ids"), [("victories", VICTORIES), ("tactics", TACTICS)])
def test_each_card_has_a_picture_of_its_own(family, ids):
    folder = ROOT / "templates" / GAME / "art" / family
    assert len({(folder / f"{name}.svg").read_bytes() for name in [*ids, "unknown"]}) == len(ids) + 1


def test_a_mod_s_figures_reach_the_cards(modded):
    assert re.search("125 for each.*Secret card:.*÷3, rounded", text_of(modded, "mining"))
    assert text_of(modded, "escort").count("×4") == 2
    assert "Draw a tile" in text_of(modded, "assault")


def test_a_mod_s_new_rows_are_laid_out(modded):
    assert "2 for each gold" in text_of(modded, "thrifty")
    assert open_rows(modded, "lurk", 5) == {"S5": ("10", "90")}
