"""printkit odds, and its charts in the proof."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pypdfium2
import pytest
from support import run, svg

CAVES = {
    "game.yaml": """format: 1
title: Caves
tables: {caves: caves.yaml, gems: gems.yaml}
components:
  gems: {template: card.svg, each: gems, copies: tokens}
rules:
  cave: {check: dice, title: Cave, dice: d3, rolls: tables.caves.*.roll}
  finds: {check: dice, dice: d2, rolls: tables.caves.*.finds.*, after: cave}
  gem:
    check: dice
    dice: 2d2
    rolls: tables.caves.*.gems.*
    after: cave
    times: finds
    yields: {worth: 'tables.gems[key].worth'}
  bag: {check: supply, title: Gem bag, roll: gem, times: 3, component: gems, severity: note}
""",
    "caves.yaml": """wet: {name: Wet, roll: 1, finds: {1: 1, 2: 2}, gems: {ruby: 2, opal: 3-4}}
dry: {name: Dry, roll: 2, finds: {0: 1, 2: 2}, gems: {ruby: 2-3, opal: 4}}
bare: {name: Bare, roll: 3}
""",
    "gems.yaml": "ruby: {tokens: 2, worth: 8}\nopal: {tokens: 3, worth: 1}\n",
    "card.svg": svg('<circle cx="10" cy="10" r="5"/>', 20, 20),
}


def odds(game):
    result = run("odds", game, "--json")
    assert result.exit_code == 0
    found = json.loads(result.stdout)
    return {odds["rule"]: odds for odds in found["rolls"] + found["supplies"]}


def lines(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def needs_of_one_cave(wanted):
    """How many of a gem each equally likely throw of all six dice calls for."""
    for cave, finds, *dice in product((1, 2, 3), *[(1, 2)] * 5):
        count = {1: finds, 2: 2 * (finds == 2), 3: 0}[cave]
        sums = [sum(dice[:2]), sum(dice[2:])][:count]
        yield ["ruby" if total <= cave + 1 else "opal" for total in sums].count(wanted)


@pytest.mark.slow
def test_the_published_odds_of_a_star_system():
    found = odds("spacepaper-4x")
    assert round(found["planet-count"]["overall"]["mean"], 2) == 2.77
    shares = [round(share["chance"] * 100, 1) for share in found["planet-type"]["overall"]["shares"]]
    assert shares == [15.2, 15.4, 16.0, 15.9, 15.0, 14.7, 7.7]
    assert found["star"]["tables"][0]["shares"][1] == {
        "id": "red-giant",
        "name": "Red giant",
        "roll": "3-4",
        "chance": 5 / 36,
        "fraction": "5/36",
    }


@pytest.mark.slow
def test_the_odds_as_tables():
    printed = lines(run("odds", "spacepaper-4x").stdout)
    assert "Red giant 3-4 5/36 13.9 %" in printed
    assert "Overall 15.2 % 15.4 % 16.0 % 15.9 % 15.0 % 14.7 % 7.7 %" in printed
    assert "Rolled 2.77 times for each roll of 'Star'." in printed
    assert "Not rolled after 8.3 % of the rolls of 'Star'." in printed
    assert "Red dwarf 13 7.3 0.4 % 13" in printed


@pytest.mark.parametrize(("index", "gem", "printed"), [(0, "ruby", 2), (1, "opal", 3)])
def test_a_supply_runs_out_as_often_as_in_every_possible_game(game, index, gem, printed):
    one, needs = Counter(needs_of_one_cave(gem)), Counter()
    for first, second, third in product(one, repeat=3):
        needs[first + second + third] += one[first] * one[second] * one[third] / one.total() ** 3

    def short(stock):
        return sum(chance for need, chance in needs.items() if need > stock)

    assert odds(game(CAVES))["bag"]["stocks"][index] == {
        "id": gem,
        "name": gem,
        "printed": printed,
        "expected": pytest.approx(sum(need * chance for need, chance in needs.items())),
        "runs_out": pytest.approx(short(printed)),
        "enough": next(stock for stock in range(7) if short(stock) <= 0.01),
    }


def test_a_yield_is_the_mean_of_one_roll(game):
    rubies, opals = (sum(needs_of_one_cave(gem)) for gem in ("ruby", "opal"))
    found = odds(game(CAVES))["gem"]
    assert [table["yields"]["worth"] for table in found["tables"]] == [2.75, 6.25]
    assert found["overall"]["yields"]["worth"] == pytest.approx((8 * rubies + opals) / (rubies + opals))


def test_a_faulty_table_is_reported_and_only_the_sound_ones_get_odds(game):
    result = run("odds", game(CAVES | {"caves.yaml": CAVES["caves.yaml"].replace("3-4", "3")}), "--json")
    assert result.exit_code == 1
    assert "error[dice-gap]: a roll of 4" in result.stderr and "caves.yaml:1:" in result.stderr
    found = json.loads(result.stdout)
    assert ([roll["rule"] for roll in found["rolls"]], found["supplies"]) == (["cave", "finds"], [])


def test_a_game_without_dice_is_told_how_to_declare_them(game):
    result = run("odds", game())
    assert result.exit_code == 0 and "declares no dice table" in result.stdout
    assert odds(game()) == {}


def test_the_proof_has_the_charts(game):
    assert run("proof", game(CAVES), "-o", "out").exit_code == 0
    pdf = pypdfium2.PdfDocument(Path("out/proof.pdf").read_bytes())
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    page = next(number for number, text in enumerate(pages) if "Wet 1 33.3" in text)
    words = " ".join(pages[page:])
    for chart in ("Odds: Cave (d3)", "Odds: gem (2d2)", "worth 2.75", "Supply: Gem bag", "2 printed"):
        assert chart in words
    inks = {ink: area for area, ink in pdf[page].render().to_pil().convert("RGB").getcolors(1 << 20)}
    dark_bars = sum(area for (red, _, blue), area in inks.items() if red < 70 and 105 < blue < 125)
    assert dark_bars > 1000
