"""A small game to translate, and a translator's hands."""

from pathlib import Path

import polib

from support import run, svg

GAME = """format: 1
title: Race
tables:
  cards: {file: cards.csv, translate: [name, text]}
schema: {tables: {cards: {n: number}}}
components:
  cards: {template: card.svg, each: cards, title: Cards}
"""
WAIT = "Wait {n} {n|turn|turns}"
CARDS = f"id,n,name,text\nimp,2,Imp,{WAIT}\nelf,1,Elf,Draw 2 cards\n"
CARD = svg(
    '<rect id="box" x="5" y="20" width="50" height="12" fill="none"/>\n'
    '<text x="5" y="10">{{ row.name }}</text>\n'
    '<text style="shape-inside:url(#box)">{{ row.text }}</text>\n'
    '<text x="5" y="70">Keep this card</text>'
)
FILES = {"game.yaml": GAME, "cards.csv": CARDS, "card.svg": CARD}
FRENCH = {
    "Race": "Course",
    "Cards": "Cartes",
    "Imp": "Lutin",
    "Elf": "Elfe",
    WAIT: "Attendez {n} {n|tour|tours}",
    "Draw 2 cards": "Piochez 2 cartes",
    "Keep this card": "Gardez cette carte",
}
PO = Path("game/locales/fr.po")


def translate(*arguments):
    result = run("translate", *(arguments or ("game", "fr")))
    assert result.exit_code == 0, result.stderr
    return result.stdout


def entries(path=PO):
    """By source text."""
    return {entry.msgid: entry for entry in polib.pofile(str(path))}


def fill(translations, path=PO, **attributes):
    catalogue = polib.pofile(str(path))
    for entry in (candidate for candidate in catalogue if candidate.msgid in translations):
        entry.msgstr = translations[entry.msgid]
        for name, value in attributes.items():
            setattr(entry, name, value)
    catalogue.save(newline="\n")


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def append(path, text):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(text)


def line_of(source, path=PO):
    """Of its msgstr."""
    return Path(path).read_text(encoding="utf-8").split("\n").index(f'msgid "{source}"') + 2


def in_french(game, files=None):
    folder = game(FILES | (files or {}))
    translate()
    fill(FRENCH)
    return folder
