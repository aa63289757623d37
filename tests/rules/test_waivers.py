"""Waivers, pinned figures, and whose line a finding lands on under a mod."""

from pathlib import Path

import pytest
from support import run, write_files
from support.rules import FOE_ROLL, assert_told, dungeon, mod

from printkit import check_game, load_game

CHEAP = "cheap: {each: tables.foes, assert: row.gold < 2}"
ORC, BAT = "error rule foes.yaml:2 foes.orc", "error rule foes.yaml:3 foes.bat"
STALE = "warning stale-waiver game.yaml:12 the waiver 'known' matches no finding"
TINY_TEXT = ("token.svg", "<circle", '<text x="4" y="10" font-size="1.5">Foe</text><circle')
PIN = "goal: {pin: true, assert: values.goal == 10}"


def waiver(keys):
    """On line 12 of game.yaml."""
    return f"waive:\n  known: {{{keys}, reason: As published.}}"


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("finding: cheap", []),
        ("finding: rule", []),
        ("finding: cheap, at: foes.yaml", []),
        ("finding: cheap, at: tables.foes.orc", [BAT]),
        ("finding: Cheap, at: foes.bat.gold", [ORC]),
        ("finding: cheap, at: tables.foes.or", [ORC, BAT]),
        ("finding: cheap, at: oes.yaml", [ORC, BAT]),
        ("finding: dear", [ORC, BAT]),
    ],
)
def test_a_waiver_hides_only_what_it_names(keys, left):
    assert_told(check_game(dungeon(CHEAP, more=waiver(keys))), *left)


def test_a_waiver_takes_the_notes_of_its_finding_along():
    rule = "down: {check: series, values: tables.foes.*.tokens}"
    assert check_game(dungeon(rule, more=waiver("finding: down"))) == []


def test_a_waiver_needs_a_reason():
    findings = check_game(dungeon(CHEAP, more="waive:\n  known: {finding: cheap}"))
    assert_told(findings, "error missing-field game.yaml:12 reason", ORC, BAT)


@pytest.mark.parametrize("keys", ["finding: goal", "finding: gaol", "finding: overflow, at: token.svg"])
def test_a_waiver_that_hides_nothing_is_reported(keys):
    assert_told(check_game(dungeon(PIN, more=waiver(keys))), STALE)


@pytest.mark.slow
@pytest.mark.parametrize(
    "defaults", [[], ["--page", "A4", "--margin", "6.35mm"]], ids=["unsaid", "spelt out"]
)
@pytest.mark.parametrize("keys", ["finding: goal", "finding: overflow, at: token.svg"])
@pytest.mark.parametrize("command", ["check", "build"])
def test_a_stale_waiver_fails_a_strict_run(command, keys, defaults):
    folder = dungeon(PIN, more=waiver(keys))
    strict = run(command, folder, "--strict", *defaults)
    assert strict.exit_code == 1 and "warning[stale-waiver]" in strict.stderr
    assert not list(Path().rglob("*.pdf"))
    assert run(command, folder, *defaults).exit_code == 0


def test_a_warning_about_the_print_can_be_waived():
    (small,) = check_game(dungeon(PIN, TINY_TEXT))
    assert check_game(dungeon(PIN, TINY_TEXT, more=waiver(f"finding: {small.code}, at: token.svg"))) == []


def test_an_error_of_reading_cannot_be_waived():
    folder = dungeon("it: {assert: values.gaol}", more=waiver("finding: unknown-name"))
    assert_told(
        check_game(folder),
        "error unknown-name rules.yaml:1 gaol",
        "warning stale-waiver game.yaml:12 cannot hide an error",
    )


@pytest.mark.slow
def test_a_waiver_of_spelling_is_stale_only_when_spelling_is_checked():
    folder = dungeon(PIN, more=waiver("finding: doubled-word"))
    assert check_game(folder) == []
    assert_told(check_game(folder, spelling=True), STALE)


def test_a_mod_may_mend_what_its_game_waived():
    dungeon(CHEAP, more=waiver("finding: cheap"))
    assert check_game(mod("set: {tables.foes.orc.gold: 1, tables.foes.bat.gold: 1}")) == []


def test_a_mod_has_waivers_of_its_own():
    dungeon("cheap: {each: tables.foes, assert: row.gold < 5}")
    waived = "add:\n  waive.rich: {finding: cheap, at: foes.orc, reason: A boss.}\n"
    assert check_game(mod(waived + "set: {tables.foes.orc.gold: 9}")) == []
    assert_told(check_game(mod(waived)), "warning stale-waiver mod.yaml:4 'rich' matches no finding")


@pytest.mark.slow
def test_a_pin_warns_of_a_slip_in_the_game_even_under_a_mod():
    slipped = "warning rule values.yaml:1 values.goal is 11, but must be 10"
    assert_told(check_game(dungeon(PIN, ("values.yaml", "goal: 10", "goal: 11"))), slipped)
    assert_told(check_game(mod("set: {values.track: 20}")), slipped)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("assert: values.goal == 10", "set: {values.goal: 11}"),
        ("check: count, component: foes, equals: 9", "add: {tables.foes.elf: {tokens: 1}}"),
        ("assert: tables.foes.bat.gold == 4", "remove: [tables.foes.bat]"),
        ("check: total, values: tables.foes.*.gold, equals: 7", "set: {tables.foes.imp.gold: 2}"),
    ],
)
def test_a_pin_gives_way_to_a_mod_and_another_rule_does_not(rule, change):
    dungeon(f"it: {{{rule}, pin: true}}")
    assert check_game(mod(change)) == []
    dungeon(f"it: {{{rule}}}")
    assert [(Path(finding.file).name, finding.line) for finding in check_game(mod(change))] == [
        ("mod.yaml", 3)
    ]


def test_a_mod_is_held_to_its_own_pin():
    dungeon(PIN)
    folder = mod("set: {values.goal: 12}\nadd: {rules.mine: {pin: true, assert: values.goal == 11}}")
    assert_told(check_game(folder), "warning rule mod.yaml:3 is 12, but must be 11")


@pytest.mark.parametrize(
    ("rule", "change", "expected"),
    [
        (
            "it: {check: track, ends: values.track, reaches: values.goal}",
            "set:\n  values.apart: 1\n  values.goal: 15",
            "error short-track mod.yaml:5 must reach 15 ... undo this, or see ... values.yaml:2",
        ),
        (FOE_ROLL, "remove:\n  - tables.foes.bat", "error dice-gap mod.yaml:4 a roll of 6 gives nothing"),
        (
            "it: {check: complete, values: tables.rooms.gate.order, of: tables.foes}",
            "add:\n  tables.foes.elf: {tokens: 1}",
            "error incomplete mod.yaml:4 no value for elf ... rooms.yaml:5",
        ),
        (
            "it: {check: series, values: tables.foes.*.gold}",
            "set:\n  tables.foes.orc.gold: 5",
            "warning series mod.yaml:4 is 4 after 5",
        ),
        (
            "it: {check: used, values: tables.rooms.*.foe, of: tables.foes}",
            "set:\n  tables.rooms.hall.foe: imp\n  values.goal: 3",
            "warning unused mod.yaml:4 'orc' is never used",
        ),
        (
            "it: {check: graph, places: rooms, links: halls}",
            "remove:\n  - tables.rooms.crypt",
            "error dangling-link mod.yaml:4 'crypt' ... halls.csv:3",
        ),
        (
            f"{FOE_ROLL}\nit: {{check: supply, roll: foe, times: values.apart, component: foes}}",
            "set:\n  tables.foes.bat.tokens: 1",
            "warning supply mod.yaml:4 the 1 of foes/bat",
        ),
        (
            "it: {check: licence, word: Dungeon}",
            "title: Caves",
            "warning licence mod.yaml:3 'Dungeon, Caves'",
        ),
    ],
)
def test_what_a_mod_breaks_is_reported_in_the_mod(rule, change, expected):
    assert check_game(dungeon(rule)) == []
    assert_told(check_game(mod(change)), expected)


def test_a_fault_of_the_game_stays_in_the_game():
    dungeon(CHEAP)
    assert_told(check_game(mod("set: {tables.foes.orc.tokens: 1}")), ORC, BAT)


def test_of_two_mods_the_one_at_fault_is_named():
    dungeon("it: {check: track, ends: values.track, reaches: values.goal}")
    mods = [mod("set: {values.goal: 15}", "long"), mod("set: {values.apart: 1}", "near")]
    (found,) = check_game(load_game("game", mods=mods))
    assert (found.code, Path(found.file).parent.name, found.line) == ("short-track", "long", 3)


@pytest.mark.parametrize(
    ("more", "lang", "expected"),
    [("", "fr", ["licence"]), (", translatable: true", "fr", []), ("", "pseudo", [])],
)
def test_a_translated_title_keeps_the_word_unless_it_is_translatable(more, lang, expected):
    folder = dungeon(f"it: {{check: licence, word: Deep{more}}}")
    write_files(folder, {"locales/fr.po": 'msgid "Deep Dungeon"\nmsgstr "Donjon profond"\n'})

    def lost(game):
        return [
            finding.code for finding in check_game(load_game(game, lang=lang)) if finding.code == "licence"
        ]

    assert lost(folder) == expected
    assert lost(mod("title: Caves")) == ["licence"]
