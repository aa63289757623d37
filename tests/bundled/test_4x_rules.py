"""The rules of SpacePaper 4X, on the shipped game, its published faults and an unfinished mod."""

import re

import pytest
from support import ROOT, run
from support.rules import assert_told, mod

from printkit import Settings, check_game, load_game

PUBLISHED = (ROOT / "data/mods/4x-as-published/mod.yaml").read_text(encoding="utf-8")
# The level and code of each finding, a part of the mod's line, and words of the message.
FAULTS = [
    ("error dice-impossible", "counts.2: 1-6", "2d6 cannot give 1"),
    ("warning supply", "red-giant.markers", "the 6 of stars/red-giant run out in 4.0 %"),
    ("warning supply", "blue-giant.markers", "1.3 %"),
    ("warning supply", "red-dwarf.markers", "63.4 %"),
    ("warning supply", "yellow-dwarf.markers", "39.3 %"),
    *(
        ("warning supply", "strips.full", f"the 8 of strips/{planet} run out")
        for planet in ("terrestrial", "gas", "frozen", "ocean", "barren", "lava", "living")
    ),
    ("error count", "living_victory", "6 of colonies/living for each player, but needs at least 10"),
    (
        "warning exchange",
        "resettle_gold",
        "abandon (give 1 colony for 1 abandoned planet and 5 gold), then settle",
    ),
    ("warning unlikely", "living_victory", "at least 10 (values.living_victory), but do not in 95.2 %"),
    ("error short-track", "gold_track", "ends at 50, but must reach 201"),
    ("error short-track", "science_track", "ends at 10, but must reach 20"),
    ("error short-track", "unrest_track", "ends at 5, but must reach 16"),
    ("error short-track", "gold_income_track", "ends at 10, but must reach 12"),
    ("error short-track", "science_income_track", "ends at 10, but must reach 20"),
    ("error incomplete", "gas.energy", "planets.gas.energy has no value for dwarf"),
    ("error incomplete", "ocean.energy", "planets.ocean.energy has no value for dwarf and small"),
    ("warning jammed-set-up", "start_fallback", "3beta-3, df-579, isis-2 and olho-2, no place is 3 or more"),
    ("warning too-few-pawns", "player_pawns", "is 10, but a typical game needs 69"),
    ("warning too-few-pawns", "neutral_pawns", "is 0, but a typical game needs 95"),
]
# These stand in the game's own files, where the edition waives them.
BALANCE = [
    "the Humans start with 5 gold a turn, but owe 6",
    "the Brachiès start with 3 gold a turn, but owe 6",
    "the Kelvins start with 4 gold a turn, but owe 11",
    "the Ethers cannot start under their favoured Federalism",
    "the Vulcans save 16 gold a turn under Capitalism, and so win in about 13 turns",
]
HALFWAY = """add:
  tables.planets.swamp:
    name: Swamp
    ores: [corundum, antimatter]
    sizes:
      small: {roll: 2-6, science: 1, gold: 1, mines: [1, 1]}
      large: {roll: 7-11, science: 2, gold: 2, mines: [1]}
    energy: {small: 1, large: 2}
    buildings:
      spaceport: {gold: 7}
    adaptation: {humans: 1}"""


@pytest.mark.parametrize("options", [[], ["--mod", "4x-crystal-worlds", "--stock", "white", "--players", 2]])
def test_the_shipped_game_has_no_finding(options):
    result = run("check", "spacepaper-4x", "--strict", "--json", *options)
    assert (result.exit_code, result.stdout.strip()) == (0, "[]")


def test_every_published_fault_is_annotated_at_its_line_in_the_mod():
    result = run("check", "spacepaper-4x", "--mod", "4x-as-published", "--github", "--players", 2)
    assert result.exit_code == 1 and "9 errors, 21 warnings" in result.output
    assert [words for words in [*BALANCE, "9.9 %25 of set-ups"] if words not in result.stdout] == []
    pattern = r"^::(\w+) file=.*4x-as-published/mod\.yaml,line=(\d+),col=\d+,title=(.+?)::(.+)%0Ahint: .+$"
    found = re.findall(pattern, result.stdout, re.MULTILINE)
    assert [f"{level} {code}" for level, _, code, _ in found] == [kind for kind, _, _ in FAULTS]
    for (_, line, _, message), (_, source, words) in zip(found, FAULTS, strict=True):
        assert source in PUBLISHED.splitlines()[int(line) - 1]
        assert words.replace("%", "%25") in message


def test_fair_play_passes_without_the_waivers_of_balance():
    assert list(load_game("4x-fair-play")._edition.definition["waive"]) == ["barren-labs"]
    assert check_game("4x-fair-play", Settings(players=2)) == []


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("values.player_pawns: 25", "warning too-few-pawns mod.yaml:3 is 25, but a typical game needs 69"),
        ("values.typical.revealed: 70", "warning unlikely mod.yaml:3 should number at most 70"),
        (
            "tables.politics.anarchy.turns: 9",
            "warning small-place mod.yaml:3 'anarchy' ... 6.8 x 8.4 mm",
        ),
    ],
)
def test_a_mod_that_outgrows_the_pawns_is_told(change, told):
    assert_told(check_game(mod(f"set: {{{change}}}", extends="spacepaper-4x"), Settings(players=2)), told)


def test_a_planet_type_added_halfway_is_told_all_that_is_left():
    findings = check_game(mod(HALFWAY, extends="spacepaper-4x"), Settings(players=2))
    assert_told(
        findings,
        "error dice-gap mod.yaml:9 a roll of 12 gives nothing ... write 7-12 here",
        "error unused mod.yaml:4 'swamp' is never used | name it in tables.stars.*.planets",
        "note rule mod.yaml:4 draw icons/swamp.svg",
        "error incomplete mod.yaml:10 energy has no value for asteroids, dwarf, medium and giant",
        "error incomplete mod.yaml:11 buildings has no value for science-1 ... mine-2",
        "error incomplete mod.yaml:13 adaptation has no value for brachies ... ethers",
        "error rule mod.yaml:9 ores and mines that do not pair up at the size large",
        "warning total mod.yaml:11 gold total 7, but should total 67",
        "warning total mod.yaml:11 upkeep total 0, but should total 7",
        "error missing-field mod.yaml:13 adaptation has no 'brachies'",
    )
