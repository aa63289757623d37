"""Each kind of rule: silent on sound data, and at the right line when one value is wrong."""

import pytest
from support import run
from support.rules import FOE_ROLL, assert_told, dungeon, mod

from printkit import check_game, load_game
from printkit.rules.judging import KINDS

GRAPH = "places: [rooms], links: halls"
ORDER = "each: tables.rooms, values: row.order.*, of: 'range(1, 4)'"

# For each kind: the rule's keys, the slip in the data, and every finding that follows.
CASES = {
    "assert": [
        (
            "assert: values.goal * 2 == 20",
            ("values.yaml", "goal: 10", "goal: 11"),
            "error rule values.yaml:1 values.goal * 2 is 22, but must be 20 ... (rule it)",
        ),
        (
            "each: tables.foes, assert: row.gold < values.goal",
            ("foes.yaml", "gold: 2", "gold: 10"),
            "error rule foes.yaml:2 for foes.orc, row.gold is 10, but must be below 10 (values.goal)",
        ),
        (
            "assert: values.goal > 5 and values.track > 5, at: values.track",
            ("values.yaml", "track: 12", "track: 3"),
            "error rule values.yaml:2 does not hold: values.goal is 10 and values.track is 3",
        ),
        (
            "each: tables.rooms, let: {ways: len(row.doors)}, assert: ways < 3, severity: note,"
            " message: '{name} has {ways} doors', hint: wall one up",
            ("rooms.yaml", "[gate, crypt]", "[gate, crypt, hall]"),
            "note rule rooms.yaml:9 Hall has 3 doors | wall one up",
        ),
        (
            "each: tables.foes, where: row.hates, assert: row.gold < 3",
            ("foes.yaml", "gold: 1", "gold: 3"),
            "error rule foes.yaml:1 for foes.imp",
        ),
        (
            "assert: values.goal >= players * 3, players: all",
            ("values.yaml", "goal: 10", "goal: 8"),
            "error rule values.yaml:1 must be at least 9 ... with 3 players",
        ),
    ],
    "complete": [
        (
            "values: tables.rooms.*.order, of: tables.foes",
            ("rooms.yaml", "imp: 3, orc: 1, bat: 2", "orc: 1"),
            "error incomplete rooms.yaml:10 rooms.hall.order has no value for imp and bat ... add imp:",
        ),
    ],
    "count": [
        (
            "component: foes, each: tables.foes, at_least: 2",
            ("foes.yaml", "tokens: 3", "tokens: 1"),
            "error count foes.yaml:2 has 1 of foes/orc, but needs at least 2",
        ),
        (
            "component: [foes, pawns], equals: 12",
            ("foes.yaml", "tokens: 3", "tokens: 4"),
            "error count game.yaml:9 has 13 of foes and pawns, but needs 12",
        ),
        (
            "component: pawns, at_least: 2, options: {box: all}",
            ("game.yaml", "else 2", "else 1"),
            "error count game.yaml:10 has 1 of pawns ... with box=small",
        ),
    ],
    "dice": [
        (
            "dice: values.dice, rolls: values.weather.*",
            ("values.yaml", "2-5", "1-5"),
            "error dice-impossible values.yaml:6 2d6 cannot give 1 ... write 2-5 here",
        ),
        (
            "dice: 2d6, rolls: values.weather.*",
            ("values.yaml", "9-12", "9-11"),
            "error dice-gap values.yaml:8 a roll of 12 gives nothing ... write 9-12 here",
        ),
        (
            "dice: d6, rolls: tables.foes.*.roll",
            ("foes.yaml", "roll: 4-5", "roll: 4-6"),
            "error dice-overlap foes.yaml:2 a roll of 6 gives both orc and bat ... write 4-5 here",
            "note dice-overlap foes.yaml:3 bat has 6",
        ),
        (
            "dice: d6, rolls: tables.foes.*.roll",
            ("foes.yaml", "roll: 4-5", "roll: 5-4"),
            "error dice foes.yaml:2 '5-4' is not a dice roll",
        ),
    ],
    "exists": [
        (
            "values: tables.rooms.*.doors, of: tables.rooms",
            ("rooms.yaml", "[gate, crypt]", "[gate, cript]"),
            "error unknown-id rooms.yaml:9 names 'cript' ... did you mean 'crypt'?",
        ),
    ],
    "graph": [
        (
            GRAPH,
            ("halls.csv", "hall,crypt", "hall,cript"),
            "error dangling-link halls.csv:3 'cript', which is not in rooms ... did you mean 'crypt'?",
        ),
        (
            GRAPH,
            ("halls.csv", "crypt,3\n", "crypt,3\ngate,gate,1\n"),
            "error dangling-link halls.csv:4 from gate to itself",
        ),
        (
            GRAPH,
            ("halls.csv", "crypt,3\n", "crypt,3\nhall,gate,1\n"),
            "error doubled-link halls.csv:4 hall and gate are linked twice ... line 2",
            "note doubled-link halls.csv:2 this is the other",
        ),
        (
            GRAPH,
            ("halls.csv", "hall,crypt,3\n", ""),
            "error disconnected rooms.yaml:11 no link joins crypt to the rest",
        ),
        (
            "places: rooms, links: chutes, one_way: true",
            ("chutes.yaml", "- {from: crypt, to: hall, traps: [net]}\n", ""),
            "error one-way-link chutes.yaml:3 hall leads to crypt, but nothing leads back",
        ),
        (GRAPH, ("halls.csv", "hall,crypt", "hall,"), "error missing-field halls.csv:3 has no 'to'"),
    ],
    "licence": [
        (
            "word: dungeon",
            ("game.yaml", "Deep Dungeon", "Deep Dungeoneers"),
            "warning licence game.yaml:2 keep the word 'dungeon'",
        ),
    ],
    "one-to-one": [
        (
            "values: tables.rooms.*.foe, of: tables.foes",
            ("rooms.yaml", "foe: bat", "foe: imp"),
            "error one-to-one rooms.yaml:13 and so is rooms.gate.foe ... nothing has 'bat' yet",
            "note one-to-one rooms.yaml:3 this is the other",
        ),
        (
            "values: tables.rooms.*.foe, of: tables.foes",
            ("rooms.yaml", "  foe: bat\n", ""),
            "error one-to-one foes.yaml:3 nothing in tables.rooms.*.foe is 'bat'",
        ),
    ],
    "permutation": [
        (
            ORDER,
            ("rooms.yaml", "imp: 3, orc: 1", "imp: 1, orc: 1"),
            "warning permutation rooms.yaml:10 and so is rooms.hall.order.imp ... nothing has 3 yet",
        ),
        (
            ORDER,
            ("rooms.yaml", "imp: 3, orc: 1, bat: 2", "orc: 1"),
            "warning permutation rooms.yaml:6 nothing in tables.rooms.hall.order.* is 2 or 3",
        ),
    ],
    "route": [
        (
            "links: halls, cost: toll, from: gate, to: crypt, equals: 5",
            ("halls.csv", "crypt,3", "crypt,4"),
            "warning route halls.csv:2 from gate to crypt costs 6, not 5 ... gate > hall > crypt",
        ),
        (
            "links: chutes, cost: traps, step: 1, equals: 5",
            ("chutes.yaml", "[pit, net]", "[]"),
            "warning route chutes.yaml:1 costs 3, not 5",
        ),
        (
            "links: halls, from: gate, to: crypt, at_most: 2",
            ("halls.csv", "hall,crypt", "well,crypt"),
            "warning route rules.yaml:1 no route joins gate and crypt",
        ),
        (
            "links: halls, cost: toll, at_most: 5",
            ("halls.csv", "crypt,3", "crypt,-3"),
            "error out-of-range halls.csv:3 costs -3",
        ),
    ],
    "series": [
        (
            "values: tables.foes.*.gold",
            ("foes.yaml", "gold: 4", "gold: 1"),
            "warning series foes.yaml:3 foes.bat.gold is 1 after 2, but must not fall",
            "note series foes.yaml:2 it follows this",
        ),
        (
            "values: tables.foes.*.tokens, order: falls",
            ("foes.yaml", "tokens: 2", "tokens: 3"),
            "warning series foes.yaml:3 is 3 after 3, but must fall",
            "note series foes.yaml:2 it follows this",
        ),
        (
            "values: tables.rooms.gate.order.*, order: rises",
            ("rooms.yaml", "orc: 2", "orc: 1"),
            "warning series rooms.yaml:5 is 1 after 1, but must rise",
        ),
        (
            "values: tables.foes.*.gold",
            ("foes.yaml", "gold: 2", "gold: two"),
            "error wrong-type foes.yaml:2 foes.orc.gold is 'two', but must be a number",
        ),
    ],
    "exchange": [
        (
            "stock: \"{'gold': 12}\", at_most: 0, "
            "offers: {bet: {give: {gold: 10}, take: {gold: values.goal}}}",
            ("values.yaml", "goal: 10", "goal: 11"),
            "error exchange rules.yaml:1 one trade can make 13 of 12 ... bet (give 10 gold for 11 gold)",
        ),
    ],
    "pawns": [
        (
            "in_play: {pawns: 4, foes: 0}, supply: values.track - 8",
            ("values.yaml", "track: 12", "track: 11"),
            "warning too-few-pawns values.yaml:2 is 3, but a typical game needs 4",
        ),
    ],
    "picks": [
        (
            f"{GRAPH}, apart: values.apart - 1, at_least: 2",
            ("values.yaml", "apart: 2", "apart: 3"),
            "error jammed-set-up values.yaml:4 after the picks hall, no place is 2 or more ... 33.3 %",
        ),
        (
            f"{GRAPH}, apart: 2, fallback: values.apart - 1, at_least: 2",
            ("values.yaml", "apart: 2", "apart: 3"),
            "error jammed-set-up values.yaml:4 after the picks hall ... 33.3 %",
        ),
    ],
    "rolled": [
        (
            "roll: foe, times: 10, outcome: \"'imp'\", at_least: values.apart, risk: 0.05",
            ("values.yaml", "apart: 2", "apart: 3"),
            "warning unlikely values.yaml:4 give 'imp' on 'foe' should number at least 3 ... 5.5 % of games",
        ),
        (
            "roll: foe, times: 10, at_most: values.goal",
            ("values.yaml", "goal: 10", "goal: 9"),
            "warning unlikely values.yaml:1 at most 9 ... 100.0 % of games",
        ),
    ],
    "starts": [
        (
            f"{GRAPH}, apart: values.apart, at_least: 2",
            ("values.yaml", "apart: 2", "apart: 3"),
            "error too-few-starts values.yaml:4 only 1 ... 3 or more apart, but 2 starts are needed",
        ),
        (
            "links: halls, cost: toll, apart: values.apart",
            ("values.yaml", "apart: 2", "apart: 3"),
            "error too-few-starts values.yaml:4 only 2 places ... 3 starts",
        ),
    ],
    "supply": [
        (
            "roll: foe, times: 3, component: foes",
            ("foes.yaml", "tokens: 4", "tokens: 2"),
            "warning supply foes.yaml:1 the 2 of foes/imp run out in 12.5 % of games ... print 3",
        ),
        (
            "roll: foe, times: 5, component: foes, risk: 0.05",
            ("foes.yaml", "tokens: 2", "tokens: 1"),
            "warning supply foes.yaml:3 19.6 % ... print 2, which last in 95 %",
        ),
    ],
    "symmetric": [
        (
            "values: tables.rooms.*.doors.*",
            ("rooms.yaml", "[gate, crypt]", "[gate]"),
            "warning asymmetric rooms.yaml:14 rooms.crypt lists 'hall', but that does not list 'crypt'",
            "note asymmetric rooms.yaml:6 it is lacking here",
        ),
        (
            "values: tables.foes.*.hates.*",
            ("foes.yaml", "{imp: 1}", "{imp: 2}"),
            "warning asymmetric foes.yaml:1 foes.imp.hates.orc is 1, but foes.orc.hates.imp is 2",
            "note asymmetric foes.yaml:2 this is the other",
        ),
    ],
    "total": [
        (
            "values: tables.foes.*.gold, equals: 7",
            ("foes.yaml", "gold: 2", "gold: 3"),
            "warning total foes.yaml:1 total 8, but should total 7 | check each of 1 + 3 + 4",
        ),
        (
            "each: tables.rooms, values: row.order.*, at_least: 6",
            ("rooms.yaml", "imp: 3, orc: 1, bat: 2", "orc: 1"),
            "warning total rooms.yaml:10 total 1, but should total at least 6 | change rooms.hall.order.orc",
        ),
        (
            "each: tables.rooms, values: row.order.*, equals: 6",
            ("rooms.yaml", "imp: 3, orc: 1, bat: 2", ""),
            "warning total rooms.yaml:10 total 0 ... | there is nothing to add up",
        ),
    ],
    "track": [
        (
            "title: score track, ends: values.track, reaches: values.goal + 2",
            ("values.yaml", "track: 12", "track: 11"),
            "error short-track values.yaml:2 the score track ends at 11, but must reach 12 ... "
            "lengthen it to 12",
        ),
        (
            "ends: values.apart + 1, reaches: \"longest_route(tables.chutes, 'traps')\"",
            ("chutes.yaml", "[pit, net]", "[pit, net, web]"),
            "error short-track values.yaml:4 ends at 3, but must reach 4",
        ),
    ],
    "unique": [
        (
            "values: tables.rooms.*.name",
            ("rooms.yaml", "name: Crypt", "name: '**GATE**'"),
            "warning duplicate rooms.yaml:12 and so is rooms.gate.name ... line 2",
            "note duplicate rooms.yaml:2 this is the other",
        ),
    ],
    "used": [
        (
            "values: tables.rooms.*.foe, of: tables.foes",
            ("rooms.yaml", "foe: orc", "foe: imp"),
            "warning unused foes.yaml:2 'orc' is never used",
        ),
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "case"),
    [pytest.param(kind, case, id=f"{kind}-{n}") for kind in KINDS for n, case in enumerate(CASES[kind], 1)],
)
def test_a_rule_passes_and_then_finds_the_slip(kind, case):
    keys, slip, *expected = case
    rules = f"it: {{check: {kind}, {keys}}}\n" + FOE_ROLL * (kind in ("supply", "rolled"))
    assert check_game(dungeon(rules)) == []
    assert_told(check_game(dungeon(rules, slip)), *expected)


@pytest.mark.parametrize(
    ("severity", "plain", "strict"), [("error", 1, 1), ("warning", 0, 1), ("note", 0, 0)]
)
def test_severity_decides_the_exit_status(severity, plain, strict):
    folder = dungeon(f"it: {{assert: values.goal == 1, severity: {severity}}}")
    assert [run("check", folder, *more).exit_code for more in ([], ["--strict"])] == [plain, strict]


def test_what_is_wrong_for_every_party_is_said_once():
    folder = dungeon("it: {assert: values.goal < players, players: all, options: {box: all}}")
    assert_told(check_game(folder), "error rule values.yaml:1 with 2 players and box=full")


def test_a_rule_that_a_mod_brings_is_checked():
    dungeon("it: {assert: values.goal == 10}")
    folder = mod("add:\n  rules.short: {assert: values.track < 12}")
    assert_told(check_game(load_game(folder)), "error rule values.yaml:2 (rule short)")
