"""A mod changes single passages of the rulebook, and is told which others to reread."""

import json
import re
from pathlib import Path
from textwrap import indent

import pytest
from support import GAME_YAML, Output, only_finding, place, run, write_files

from printkit import build_game, check_game, load_game

BOOK = """## Setting up

Shuffle the deck. Then [start a fight](#fights).

Deal {values.hand} {values.hand|card|cards} to each **player**, and put
the {tables.cards.imp.name} aside.

- Sit down.
- Stand up.

## Playing

### Fights

{% set bonus = values.hand + 1 %}
Roll a die, and wait.

{% for card in tables.cards %}
- {card.name} strikes hard.
{% endfor %}

{% if 'orc' in tables.cards %}
> [!EXAMPLE]
> Ada rolls well.

### Orcs

They never flee.

{% endif %}
### Fleeing

Roll a die, and add {bonus}.

| Foe | Escape |
|---|---|
| Wolf | Climb |
| Bear | Hide |
"""
PRINTED = (
    "1 Setting up Shuffle the deck. Then start a fight (§ 2.1). Deal 3 cards to each player, and put the Imp "
    "aside. • Sit down. • Stand up. 2 Playing 2.1 Fights Roll a die, and wait. • Imp strikes hard. • Orc "
    "strikes hard. Example Ada rolls well. 2.2 Orcs They never flee. 2.3 Fleeing Roll a die, and add 4. "
    "Foe Escape Wolf Climb Bear Hide"
)
FILES = {
    "game.yaml": GAME_YAML + "values: {hand: 3, motto: Never trust a goblin.}\n",
    "cards.csv": "id,name,cost\nimp,Imp,1\norc,Orc,2\n",
    "rulebook.md": BOOK,
}


def mod(text, name="mod", extends="game"):
    return write_files(Path(name), {"mod.yaml": f"format: 1\nextends: ../{extends}\n{text}\n"})


def change(verb, text="", **more):
    """The change starts on line 4, and its text on line 6."""
    return mod(f"passages:\n  - {verb}\n" + (f"    text: |\n{indent(text, ' ' * 6)}" if text else ""), **more)


def book(folder, lang=None):
    text = Output(build_game(load_game(folder, lang=lang), "out").folder).text(paper="rulebook")
    return text[text.index("1 ") :].replace("EXAMPLE", "Example")


def edited(*pairs):
    text = PRINTED
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


DEAL = "Deal 3 cards to each player, and put the Imp aside."
FIGHTS = PRINTED[PRINTED.index("Roll a die, and wait") : PRINTED.index(" 2.2")]


@pytest.mark.parametrize(
    ("verb", "text", "edits"),
    [
        ("replace: to each PLAYER and put", "Draw {values.hand}.", (DEAL, "Draw 3.")),
        (f"replace: {DEAL}", "Draw.\n\nWait.", (DEAL, "Draw. Wait.")),
        ("remove: '{values.hand|card|cards}'", "", (f"{DEAL} ", "")),
        ("before: Shuffle the deck", "Wash.", ("Shuffle", "Wash. Shuffle")),
        ("after: Sit down", "Rest.", ("down.", "down. • Rest.")),
        ("replace: Stand up", "* Jump.", ("Stand up", "Jump")),
        ("replace: strikes hard", "{card.name} naps.", ("strikes hard", "naps")),
        ("after: strikes hard", "So do you.", ("Orc strikes hard.", "Orc strikes hard. • So do you.")),
        ("replace: Ada rolls", "Ben fails.", ("Ada rolls well", "Ben fails")),
        ("remove: Wolf", "", ("Wolf Climb ", "")),
        ("after: Wolf", "| Bee | Dive |", ("Climb", "Climb Bee Dive")),
        ("replace: Foe Escape", "Run.", ("Foe Escape Wolf Climb Bear Hide", "Run.")),
        ("replace: Roll a die\n    in: Fleeing", "Add {bonus}.", ("Roll a die, and add", "Add")),
        ("replace: 2.1 Fights", "Win by {bonus}.", (FIGHTS, "Win by 4.")),
        ("replace: '#fights'", "# Duels\nWin.", (f"Fights {FIGHTS}", "Duels Win.")),
        ("remove: Orcs", "", ("2.2 Orcs They never flee. 2.3", "2.2")),
        ("after: Orcs", "# Elves\n\nThey do.", ("2.3", "2.3 Elves They do. 2.4")),
        ("before: Playing", "# Pause", ("2 Playing", "2 Pause 3 Playing", "2.", "3.")),
        (
            "remove: Fights",
            "",
            (" (§ 2.1)", "", f"2.1 Fights {FIGHTS} 2.2", "2.1", "2.3", "2.2"),
        ),
    ],
)
def test_one_passage_changes_and_apply_writes_the_same_book(game, verb, text, edits):
    folder = game(FILES)
    assert book(change(verb, text)) == edited(*edits)
    if verb == "remove: Fights":
        found = only_finding("mod")
        assert (found.severity, place(found)) == ("note", ("mod.yaml", 4))
        assert "rulebook.md:3: Then start a fight." in found.hint
        assert run("apply", "mod", "--yes").exit_code == 1
    else:
        assert check_game("mod") == [] and run("apply", "mod", "--yes").exit_code == 0
        assert book(folder) == edited(*edits)


def test_apply_touches_only_the_passage(game):
    chapter = game(FILES | {"rulebook.md": BOOK.replace("\n", "\r\n")}) / "rulebook.md"
    assert run("apply", change("replace: never flee", "They may flee."), "--yes").exit_code == 0
    assert chapter.read_bytes().decode() == BOOK.replace("never", "may").replace("\n", "\r\n")
    assert run("apply", change("replace: no such words", "Lost."), "--yes").exit_code == 1


def test_each_edit_is_noticed_by_the_cache(game):
    folder = game(FILES)
    assert book(mod("")) == PRINTED
    for words in ("They hop.", "They skip."):
        assert book(change("replace: never flee", words)) == edited("They never flee.", words)
    write_files(folder, {"rulebook.md": BOOK.replace("Sit down", "Lie down")})
    assert book("mod") == edited("They never flee.", "They skip.", "Sit", "Lie")
    assert book(mod("")) == edited("Sit", "Lie")


def test_the_rest_stays_translated_and_the_mod_translates_its_own(game):
    entry = 'msgctxt "rulebook"\nmsgid "{}"\nmsgstr "{}"\n'
    game(FILES | {"locales/fr.po": entry.format("Sit down.", "Asseyez-vous.")})
    folder = change("replace: never flee", "They hop.")
    assert run("translate", folder, "fr").exit_code == 0
    catalogue = (folder / "locales/fr.po").read_text(encoding="utf-8")
    assert 'msgid "They hop."' in catalogue and "mod.yaml:6" in catalogue and "never flee" not in catalogue
    write_files(folder, {"locales/fr.po": entry.format("They hop.", "Ils sautent.")})
    french = book(folder, lang="fr")
    assert "Asseyez-vous." in french and "Ils sautent." in french


@pytest.mark.parametrize(
    ("verb", "text", "line", "words"),
    [
        ("remove: Shufle the deck", "", 4, "did you mean 'Shuffle the deck. Then start a fight.'"),
        ("remove: Fleing", "", 4, "did you mean 'Fleeing' (game/rulebook.md:31)?"),
        ("remove: Roll a die", "", 4, "rulebook.md:33 in 'Fleeing': Roll a die, and add"),
        ("remove: trust a goblin", "", 4, "change values.motto under 'set:'"),
        ("remove: Roll\n    in: Fihgts", "", 5, "did you mean 'Fights'"),
        ("remove: Orcs\n  - remove: Orcs", "", 5, "was removed by mod, at mod/mod.yaml:4"),
        ("remove: # Orcs", "", 4, "holds no words"),
        ("remove: Orcs", "Words.", 5, "takes no text"),
        ("replace: Orcs", "", 4, "needs a text"),
        ("replace: Orcs\n    with: Words.", "", 5, "write 'text:'"),
        ("Orcs", "", 4, "start each change with"),
        ("replace: never flee", "One.\n\nTwo\nand {values.hnad}.", 9, "did you mean 'hand'?"),
        ("replace: never flee", "One.\n\nTake 7.", 8, "the figure 7 is typed"),
        ("replace: never flee\n    text: >\n      One.\n\n      Take 7.", "", 8, "the figure 7 is typed"),
        ("replace: never flee", "One.\n{% set a = 1 / 0 %}", 7, "zero"),
        ("replace: never flee", "One.\n{% set = %}", 7, ""),
        ("replace: never flee", "One.\n{% for a in tables.cards %}", 7, "never closed"),
        ("replace: never flee", "One.\n\n![A map](lost.png)", 8, "lost.png"),
    ],
)
def test_a_fault_is_reported_at_the_mods_line(game, verb, text, line, words):
    game(FILES)
    found = only_finding(change(verb, text))
    assert place(found) == ("mod.yaml", line) and words in f"{found.message} {found.hint}".replace("\\", "/")


def test_the_games_own_faults_keep_their_lines(game):
    game(FILES | {"rulebook.md": BOOK.replace("add {bonus}", "add 9")})
    assert place(only_finding(change("after: Shuffle", "One.\n\nTwo."))) == ("rulebook.md", 33)


def test_a_game_needs_a_rulebook(game):
    game()
    assert "no rulebook" in only_finding(change("remove: Orcs")).message


def test_two_mods_conflict_unless_one_extends_the_other(game):
    game(FILES)
    change("replace: never flee", "They hop.", name="first")
    change("replace: Orcs", "They skip.", name="second")
    assert "both first and second" in run("check", "game", "--mod", "first", "--mod", "second").stderr
    assert check_game(change("replace: They hop", "They skip.", extends="first")) == []


def test_diff_shows_the_passages_as_they_print(game):
    game(FILES)
    mod("set: {values.hand: 5}\npassages:\n  - remove: Sit down\n  - {after: never flee, text: Or hide.}")
    shown = run("diff", "mod").stdout.replace("\\", "/")
    assert "  Orcs: added  (mod/mod.yaml:6)\n    + Or hide.\n" in shown
    assert "    - Roll a die, and add 4.\n    + Roll a die, and add 6.\n" in shown
    passages = json.loads(run("diff", "mod", "--json").stdout)["passages"]
    assert [one["change"] for one in passages] == ["changed", "removed", "added", "changed"]


RULES = """# Cards

An Imp costs {tables.cards.imp.cost}.

At {tables.cards.imp.cost}, it is the cheapest of all.

You pay nothing for an Imp.

There are three cards.

Take an Imp, an Orc or an Elf.

The last card ends the game.

{% if 'orc' in tables.cards %}
An Orc is rude.
{% endif %}

No card costs more than a turn brings.

Shuffle well.
"""
ERRATA = """one: {subject: Colour, published: The Elf is red., printed: It is green., why: An Orc is too.}
two: {subject: Price, published: Unclear., printed: '{tables.cards.elf.cost}.', why: The sheet says so.}
"""


@pytest.mark.parametrize(
    ("edit", "lines"),
    [
        ("set: {tables.cards.imp.cost: 5}", [5, 19, 7, 11]),
        ("set: {tables.cards.imp.cost: 1}", []),
        ("set: {tables.cards.elf.name: Fay}", [11]),
        ("set: {tables.cards.elf.cost: 4}", [2, 19, 11]),
        ("set: {tables.cards.elf.cost: 4}\nadd: {waive.read: {finding: mod-reread, reason: All hold.}}", []),
        ("add: {tables.cards.ent: {name: Ent, cost: 1}}", [9, 13, 11, 19]),
        ("remove: [tables.cards.orc]", [11, 1, 9, 13, 19]),
        ("set: {tables.cards.elf.name: Fay}\npassages: [{replace: Take an Imp, text: No Elf.}]", []),
    ],
)
def test_one_note_lists_what_may_now_be_false(game, edit, lines):
    definition = GAME_YAML.replace("tables:", "errata: errata\ntables:\n  errata: errata.yaml")
    cards = "id,name,cost\nimp,Imp,1\norc,Orc,2\nelf,Elf,3\n"
    game({"game.yaml": definition, "cards.csv": cards, "rulebook.md": RULES, "errata.yaml": ERRATA})
    found = check_game(mod(edit))
    assert [(one.severity, one.code, one.line) for one in found] == [("note", "mod-reread", 3)] * bool(lines)
    listed = re.findall(r"\.(?:md|yaml):(\d+)", "".join(one.hint for one in found))
    assert list(map(int, listed)) == lines
    assert run("check", "mod", "--strict").exit_code == 0
