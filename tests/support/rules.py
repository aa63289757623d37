"""A small dungeon game that is sound, to break in one place and hold against a rule."""

from pathlib import Path

from support import svg, write_files

DUNGEON = {
    "game.yaml": """format: 1
title: Deep Dungeon
players: {min: 2, max: 3}
values: values.yaml
rules: rules.yaml
options: {box: {choices: [full, small]}}
tables: {rooms: rooms.yaml, foes: foes.yaml, halls: halls.csv, chutes: chutes.yaml}
components:
  foes: {template: token.svg, each: foes, copies: tokens}
  pawns: {template: token.svg, copies: {expr: "3 if options.box == 'full' else 2"}}
""",
    "values.yaml": """goal: 10
track: 12
dice: 2d6
apart: 2
weather:
  rain: 2-5
  wind: 6-8
  sun: 9-12
""",
    "rooms.yaml": """gate:
  name: Gate
  foe: imp
  doors: [hall]
  order: {imp: 1, orc: 2, bat: 3}
hall:
  name: Hall
  foe: orc
  doors: [gate, crypt]
  order: {imp: 3, orc: 1, bat: 2}
crypt:
  name: Crypt
  foe: bat
  doors: [hall]
  order: {imp: 2, orc: 3, bat: 1}
""",
    "foes.yaml": """imp: {roll: 1-3, gold: 1, tokens: 4, hates: {orc: 1}}
orc: {roll: 4-5, gold: 2, tokens: 3, hates: {imp: 1}}
bat: {roll: 6, gold: 4, tokens: 2}
""",
    "halls.csv": "from,to,toll\ngate,hall,2\nhall,crypt,3\n",
    "chutes.yaml": """- {from: gate, to: hall, traps: [pit, net]}
- {from: hall, to: gate, traps: [pit, net, dart]}
- {from: hall, to: crypt, traps: [pit]}
- {from: crypt, to: hall, traps: [net]}
""",
    "token.svg": svg('<circle cx="10" cy="10" r="5" data-pawn="spot"/>', 20, 20),
}
FOE_ROLL = "foe: {check: dice, dice: d6, rolls: tables.foes.*.roll}"


def dungeon(rules, *edits, more=""):
    """Write the game. Each edit is (file, old, new), and `more` is added to game.yaml from line 11."""
    files = DUNGEON | {"rules.yaml": f"{rules}\n", "game.yaml": f"{DUNGEON['game.yaml']}{more}\n"}
    for name, old, new in edits:
        assert files[name].count(old) == 1, old
        files[name] = files[name].replace(old, new)
    return write_files(Path("game"), files)


def mod(text, name="mod", extends="../game"):
    """Write a mod. Its own text starts on line 3."""
    return write_files(Path(name), {"mod.yaml": f"format: 1\nextends: {extends}\n{text}\n"})


def told(finding):
    place = f"{Path(finding.file).name}:{finding.line}"
    return f"{finding.severity} {finding.code} {place} {finding.message} | {finding.hint}"


def assert_told(findings, *expected):
    """Each finding, as 'severity code file:line words ... more words'. Notes to reread are left out."""
    lines = [told(finding) for finding in findings if finding.code != "mod-reread"]
    assert len(lines) == len(expected), lines
    for line, wanted in zip(lines, expected, strict=True):
        *head, words = wanted.split(" ", 3)
        assert line.split(" ")[:3] == head, line
        assert all(part in line for part in words.split(" ... ")), line
