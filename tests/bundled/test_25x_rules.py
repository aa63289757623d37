"""The rules of SpacePaper 2.5X, on the shipped game, its mods, and slips made on purpose."""

import re
import shutil
from pathlib import Path

import pytest
from support import ROOT, run
from support.rules import assert_told, mod

from printkit import Settings, check_game, load_game
from printkit.findings import Report
from printkit.game.load import load
from printkit.rules.run import check_data

GAME = "spacepaper-2.5x"
PUBLISHED = (ROOT / "data/mods/2.5x-as-published/mod.yaml").read_text(encoding="utf-8").splitlines()
# The code of each wrong figure's finding, a part of the mod's line, and words of the message or hint.
FAULTS = [
    ("unknown-id", "elyseum", "did you mean 'elysium'?"),
    ("count", "infrastructure_sheets", "16 of infrastructure, but needs at least 24"),
    ("rule", "ship_markers", "84 ship markers are listed, but 6 civilisations with 21 each make 126"),
    ("exchange", "trade_take_limit", "give 20 steel for 20 gold, then give 40 gold for 120 steel"),
    ("exchange", "trade_take_limit", "give 20 steel for 480 gold"),
    ("exchange", "scored_ships", "176 of 0, a gain of more than 168"),
    ("short-track", "turn_gauge", "ends at 10, but must reach 15"),
    ("incomplete", "dawn.prices", "ages.dawn.prices has no value for power-plant"),
    ("incomplete", "prelude.prices", "ages.prelude.prices has no value for power-plant"),
    ("too-few-pawns", "player_pawns", "pawns is 20, but a typical game needs"),
]
# The rules that only miss a ruling which the mod removes.
UNRULED = {"market-swing", "ship-stall", "tile-stacks", "colony-loop"}
# Each list is one mod, since a check takes a while: a line of its `set`, and the rules that it breaks.
SLIPS = [
    [
        ("players.max: 5", "tile-sets starting-advantage"),
        ("values.combat_sets: 1", "both-sides"),
        ("values.advantage_track: 15", "advantage-track"),
        ("values.reserve_track: 8", "reserve-track"),
        ("values.production_track: 19", "production-track"),
        ("values.shipyard_track: 4", "shipyard-track"),
        ("tables.ages.dawn.per: mine", "scored-buildings"),
        ("tables.ages.dawn.award: steel", "awards"),
        ("tables.ages.dawn.modifies.power.set: null", "one-change"),
        ("tables.ages.apogee.prices.mine.steel: 1", "rising-prices"),
        ("tables.ages.twilight.prices.entertainment.gold: 0", "nothing-is-free"),
        ("tables.ages.twilight.prices.habitat.any: 5", "dearer-habitats"),
        ("tables.buildings.laboratory.from_age: prelude", "no-early-price"),
        ("tables.buildings.mine.slots: [5, 2]", "slot-order slots-in-reach"),
        ("tables.buildings.entertainment.slots: [1, 3]", "a-tile-a-slot"),
        ("tables.colonies.gaia.energy: [3, 2, 1]", "energy"),
        ("tables.colonies.fresca.energy: [3, 2, 2, 0]", "energy-falls"),
        ("tables.colonies.eka-b.bonus.gold: 1", "twin-planets"),
        ("tables.colonies.sigma.bars.gold: 2", "bars"),
        ("tables.colonies.steros.bonus.steel: 1", "bonus-within-bar"),
        ("tables.colonies.elyion-3.bars.gold: 0", "capitals-yield-everything"),
        ("tables.routes.iris_urans.anchors: [[92, 236]]", "anchors-in-line"),
        ("tables.types.gas.affinity.humans: -3", "mutual-affinity"),
        ("tables.types.lava.affinity.vulcans: -4", "best-at-home"),
        ("tables.market.up-2.value: 20", "market-values"),
        ("tables.market.down-3.step: 3", "market-steps"),
        ("tables.senate.festival: {cost: 3, number: 2}", "senate-costs senate-numbers"),
        ("tables.formation.s2.defence: 0.35", "shares"),
        ("tables.tactics.assault.attack: false", "playable-tactics"),
        ("tables.tactics.escort.rows: [s1, s1]", "rows-once escorted-row"),
        ("tables.tactics.tortoise.name: Barricade", "names"),
    ],
    [
        ("title: Another Game", "licence"),
        ("values.head_start: 6", "levels-in-reach"),
        ("values.capital_population: 2", "capitals-hold-the-start"),
        ("values.board.width: 597", "on-the-board anchors-on-the-board"),
        ("tables.ages.prelude.number: 1", "age-numbers"),
        ("tables.ages.decline.period: 1", "period-order"),
        ("tables.buildings.habitat.slots: [0, 1, 3, 3]", "habitats"),
        ("tables.colonies.eka-b.planet: eka-a", "colony-sheets"),
        ("tables.planets.sigma.type: gas", "small-planets twin-planets"),
        ("tables.planets.gaia.type: gas", "large-planets"),
        ("tables.routes.iris_elysium.to: terra-1", "galaxy anchors-in-line"),
        ("tables.specialities.range.levels.0.value: 4", "routes-in-range"),
        ("tables.specialities.speed.levels.3.value: 2", "better-technology"),
        ("tables.specialities.speed.levels.4.value: null", "level-values"),
        (
            "tables.civilisations.vulcans.capitals: [terre, abyss]",
            "own-capitals equal-capitals native-capital",
        ),
        ("tables.civilisations.ethers.speciality: speed", "head-starts"),
        ("tables.civilisations.ethers.favours: empire", "own-favourite"),
        ("tables.civilisations.ethers.caps.gold: 5", "caps"),
        ("tables.civilisations.humans.ships.colony-ship: 4", "starting-ships"),
        ("tables.politics.colonialism.rank: 5", "a-cell-a-system ranks-are-used"),
        ("tables.politics.democracy.tendency: science", "paid-in-minerals"),
        ("tables.politics.anarchy.tendency: gold", "tendencies"),
        ("tables.ranks.3.colonies: 1", "more-colonies"),
    ],
]


def data_findings(game):
    edition, report = load(game, None, ()), Report()
    report.add(*check_data(edition))
    return [*edition.findings, *report]


def broken_rules(findings):
    """A finding that names no rule stands for itself, so that a faulty rule shows."""
    named = [
        (re.search(r"\(rule ([^)]+)\)", finding.hint), finding)
        for finding in findings
        if finding.severity != "note"
    ]
    return {match[1] if match else finding.message for match, finding in named}


def edited_copy(*edits):
    folder = shutil.copytree(ROOT / "data" / GAME, Path("copy"))
    for name, pattern, new in edits:
        text, count = re.subn(pattern, new, (folder / name).read_text(encoding="utf-8"))
        assert count == 1, pattern
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_the_shipped_data_has_no_finding():
    assert data_findings(GAME) == []


def test_the_short_game_passes_strictly():
    result = run("check", "2.5x-short-game", "--strict", "--spelling", "--json")
    assert (result.exit_code, result.stdout.strip()) == (0, "[]")
    values = load_game("2.5x-short-game").data()["values"]
    assert (values["turns"], values["turn_gauge"]) == (27, 9)


def test_the_short_game_guards_its_length():
    longer = mod("set: {tables.ages.apogee.turns: 15}", extends="2.5x-short-game")
    assert_told(data_findings(longer), "warning rule mod.yaml:3 the ages last 33 turns")


def test_every_published_fault_is_found_at_its_line_in_the_mod():
    found = check_game(load_game(GAME, mods=["2.5x-as-published"]), Settings(players=2))
    assert broken_rules(found) >= UNRULED
    found = [finding for finding in found if not broken_rules([finding]) <= UNRULED]
    assert [finding.code for finding in found] == [code for code, _, _ in FAULTS]
    for reported, (_, source, words) in zip(found, FAULTS, strict=True):
        assert Path(reported.file).parent.name == "2.5x-as-published"
        assert source in PUBLISHED[reported.line - 1]
        assert words in f"{reported.message} {reported.hint}"


def test_without_their_waivers_six_bars_are_too_long():
    folder = edited_copy(("game.yaml", r"(?m)^  autosyx-bar:\n(  .*\n)+", ""))
    assert [finding.message for finding in data_findings(folder)] == [
        f"the {mineral} bar of {planet} is {limit + 1} long, but its population stops at {limit}"
        for planet, mineral, limit in [
            ("Autosyx", "uranium", 1),
            ("Ellya", "gold", 2),
            ("Iris", "gold", 2),
            ("Mollis", "gold", 1),
            ("Lowa-A", "steel", 2),
            ("Lowa-B", "steel", 2),
        ]
    ]


def test_without_their_waivers_the_author_s_figures_break_the_rules_of_fair_play():
    folder = edited_copy(("game.yaml", r"(?m)^  rich-culture:.*\n(  .*\n)+", ""))
    assert [finding.message for finding in data_findings(folder)] == [
        "one building, left alone from Expansion on, gathers 49 culture and scores 196 on the Cultural card",
        "Decline lowers Politics by 2 levels at once, and takes as many colonies",
        "in Twilight, a player with Politics 3 keeps no colony but the capital",
        "after one trade from the start, the next player trades back at 12 for 4",
        "Guerrilla does nothing that Normal does not do as well",
    ]


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_fair_play_passes_strictly(language):
    result = run("check", "2.5x-fair-play", "--lang", language, "--strict", "--json")
    assert (result.exit_code, result.stdout.strip()) == (0, "[]")


def test_fair_play_waives_only_the_long_bars():
    waivers = load("2.5x-fair-play", None, ()).definition["waive"]
    assert {waivers[name]["finding"] for name in waivers} == {"bars"}


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("set: {values.trades_a_turn: 2}", "market-loop market-gain market-swing"),
        ("set: {values.market_settles: 0}", "market-swing"),
        ("set: {values.trade_take_limit: 60}", "market-gain"),
        ("set: {values.tile_copies: 2}", "tile-stacks"),
        ("set: {values.scored_ships: 22}", "ship-loop"),
        ("remove: [tables.aids.resettling]", "colony-loop"),
        ("remove: [tables.aids.ship-progress]", "ship-stall"),
    ],
)
def test_each_ruling_against_a_loop_is_needed(change, rules):
    assert broken_rules(data_findings(mod(change, extends=GAME))) == set(rules.split())


def test_the_bound_on_a_trade_covers_prices_that_outlast_an_income():
    # Two like trades and an income leave 12 against 4, where 13 minerals buy 39.
    folder = edited_copy(("rules.yaml", r"at_most: 40\n", "at_most: 25\n"))
    assert broken_rules(data_findings(folder)) == {"market-gain"}


def test_too_few_pawns_and_too_large_ones_are_found():
    changes = "set: {values.player_pawns: 25, values.neutral_pawns: 20, values.pawn_size: 8.1}"
    told = " ".join(finding.message for finding in check_game(mod(changes, extends=GAME)))
    assert "is 25, but a typical game needs 99" in told
    assert "is 20, but a typical game needs 27" in told
    assert re.search(r"'population' on colonies/\w+ is 8 x 9.6 mm, too small for a pawn of 8.1 mm", told)


def test_a_mod_may_remove_rows_that_the_rules_and_aids_name():
    ages = ["expansion", "apogee", "decline", "twilight"]
    rows = ["victories.cultural", "tiles.shipwright", "tactics.normal", "tactics.retreat", "buildings.mine"]
    paths = [f"tables.{row}" for row in (*rows, *(f"ages.{age}.prices.mine" for age in ages))]
    folder = mod(f"remove: {paths}\nset: {{tables.ages.decline.per: habitat}}", extends=GAME)
    assert [finding.message for finding in check_game(folder) if finding.severity == "error"] == []


@pytest.mark.parametrize("slips", SLIPS, ids=["figures", "names"])
def test_each_slip_breaks_its_rules_and_no_other(slips):
    folder = mod("set:" + "".join(f"\n  {line}" for line, _ in slips), extends=GAME)
    assert broken_rules(data_findings(folder)) == {rule for _, rules in slips for rule in rules.split()}


def test_a_mod_is_told_what_it_left_out_or_put_in_the_wrong_place():
    text = """remove:
  - tables.colonies.abyss.bars.gold
  - tables.specialities.range.levels.3
add:
  tables.civilisations.humans.stock.science: 3
  tables.ages.twilight.prices.mine.culture: 1"""
    found = broken_rules(data_findings(mod(text, extends=GAME)))
    assert found == {"all-minerals", "all-levels", "only-minerals", "price-goods"}


def test_the_component_list_holds_the_game_to_its_published_figures():
    folder = edited_copy(
        ("ships.yaml", r"limit: 8", "limit: 9"),
        ("values.yaml", r"3: 3, 4: 4}\n  major", "3: 4, 4: 4}\n  major"),
    )
    assert broken_rules(data_findings(folder)) == {"markers-a-player", "normal-tiles"}
