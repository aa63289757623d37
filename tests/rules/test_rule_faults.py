"""A rule that is itself wrong is reported at its line, and the other rules still run."""

import pytest
from support import run
from support.rules import FOE_ROLL, assert_told, dungeon

from printkit import check_game
from printkit.rules.judging import KINDS

DICE = "check: dice, dice: d6, rolls: tables.foes.*.roll"
SUPPLY = "check: supply, roll: foe, component: foes"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("assert: 'values.goal =='", "expression", "not valid Jinja"),
        ("assert: values.gaol == 1", "unknown-name", "did you mean 'goal'?"),
        ("assert: 1 / 0", "expression", "cannot be worked out"),
        ("assert: values.goal.__class__", "expression", "not allowed"),
        ("assert: 'false', message: '{nobody}'", "unknown-name", "nobody"),
        ("assert: 'false', at: values.gaol", "unknown-name", "did you mean 'goal'?"),
        ("assert: 'true', let: {a: b}", "unknown-name", "'b' is undefined"),
        ("assert: 'true', equals: 1", "rule-syntax", "'equals' does not apply"),
        ("assert: 'true', players: 9", "wrong-value", "players"),
        ("assert: 'true', players: many", "wrong-value", "players"),
        ("assert: 'true', options: {box: huge}", "wrong-value", "huge"),
        ("assert: 'true', options: {bocks: all}", "wrong-value", "bocks"),
        ("assert: 'true', each: tables.fooes", "unknown-name", "did you mean 'foes'?"),
        ("assert: 'true', each: foes", "unknown-name", "start it with tables or values"),
        ("assert: 'true', each: tables.foes, where: row.glod", "unknown-name", "did you mean 'gold'?"),
        ("assert: 'true', hnit: x", "unknown-key", "did you mean 'hint'?"),
        ("title: Nothing", "rule-syntax", "has no 'assert'"),
        ("check: dise", "wrong-value", "did you mean 'dice'?"),
        ("check: total, values: tables.foes.*.gold", "rule-syntax", "compares with nothing"),
        ("check: total, values: tables.foes.*.glod, equals: 7", "unknown-name", "did you mean 'gold'?"),
        ("check: total, values: tables.foes.*.gold, equals: tables.foes", "wrong-type", "must be a number"),
        ("check: used, values: tables.rooms.*.fo, of: tables.foes", "unknown-name", "did you mean 'foe'?"),
        ("check: unique, values: tables.rooms.*.nmae", "unknown-name", "did you mean 'name'?"),
        ("check: unique, values: tables.rooms.*.doors.first", "unknown-name", "has no 'first'"),
        ("check: exists, values: tables.rooms.*.foe, of: values.goal", "wrong-type", "must be a list"),
        ("check: symmetric, values: tables.rooms.*.foe", "rule-syntax", "needs two *"),
        ("check: count, component: pwans, equals: 3", "unknown-name", "did you mean 'pawns'?"),
        ("check: track, ends: values.dice, reaches: 1", "wrong-type", "'ends' ... must be a number"),
        ("check: graph, places: roms, links: halls", "unknown-name", "did you mean 'rooms'?"),
        ("check: route, links: halls, cost: tol, equals: 5", "unknown-name", "did you mean 'toll'?"),
        ("check: route, links: halls, from: gaet, equals: 5", "unknown-id", "did you mean 'gate'?"),
        ("check: dice, dice: 0d6, rolls: tables.foes.*.roll", "dice", "not a set of dice"),
        ("check: dice, dice: 99d99, rolls: tables.foes.*.roll", "dice", "1,000"),
        ("check: dice, dice: d6, rolls: tables.foes", "rule-syntax", "needs a *"),
        ("check: dice, dice: d6, rolls: tables.foes.*.rol", "unknown-name", "did you mean 'roll'?"),
        (f"{DICE}, after: fo", "unknown-name", "did you mean 'foe'?"),
        (f"{DICE}, after: it", "rule-syntax", "rolled after itself"),
        (f"{DICE}, times: foe", "rule-syntax", "how often"),
        (f"{DICE}, yields: {{gold: row.glod}}", "unknown-name", "did you mean 'gold'?"),
        (f"{SUPPLY}, times: -1", "rule-syntax", "whole number"),
        (f"{SUPPLY}, times: 1.5", "rule-syntax", "whole number"),
        (f"{SUPPLY}, risk: 5", "out-of-range", "1"),
    ],
)
def test_a_faulty_rule_is_one_finding_at_its_line(keys, code, words):
    folder = dungeon(f"{FOE_ROLL}\nit: {{{keys}}}\nlast: {{assert: values.goal == 1}}")
    assert_told(
        check_game(folder), f"error {code} rules.yaml:2 {words}", "error rule values.yaml:1 (rule last)"
    )


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_bare_kind_names_the_key_that_it_needs(kind):
    needed = KINDS[kind].needs.split()[0]
    findings = check_game(dungeon(f"it: {{check: {kind}}}"))
    assert_told(findings, f"error rule-syntax rules.yaml:1 has no '{needed}'")


@pytest.mark.slow
@pytest.mark.parametrize("command", ["check", "odds"])
@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ("it: {assert: [", 1),
        ("- assert: 'true'", 1),
        ("it: values.goal == 10", 1),
        ("it:", 1),
        ("it: {check: dice, dice: d6}\nstock: {check: supply, roll: it, component: foes}", 1),
        (f"{FOE_ROLL}\nit: {{check: dice, after: foe}}\nnext: {{{DICE}, after: it}}", 2),
        (f"it: {{check: dice, dice: [d6]}}\nnext: {{{DICE}, after: it}}", 1),
        (f"it: 5\nnext: {{{DICE}, after: it}}", 1),
    ],
)
def test_a_broken_rules_file_is_one_located_error(command, rules, line):
    result = run(command, dungeon(rules))
    assert result.exit_code == 1
    assert result.stderr.count("error[") == 1 and f"rules.yaml:{line}:" in result.stderr


def test_a_faulty_table_has_its_own_finding_and_no_supply_is_guessed_from_it():
    rules = f"{FOE_ROLL}\nit: {{{SUPPLY}, times: 50}}"
    findings = check_game(dungeon(rules, ("foes.yaml", "1-3", "2-3")))
    assert_told(findings, "error dice-gap foes.yaml:1 a roll of 1")


@pytest.mark.parametrize(
    "rule",
    [
        "{check: route, links: halls, cost: toll, equals: 5}",
        "{assert: \"route(tables.halls, 'gate', 'crypt', 'toll') == 5\"}",
    ],
)
def test_a_cost_that_is_no_number_is_reported_at_the_link(rule):
    findings = check_game(dungeon(f"it: {rule}", ("halls.csv", "crypt,3", "crypt,three")))
    assert_told(findings, "error wrong-type halls.csv:3 'three', but must be a number")
