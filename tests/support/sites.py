"""A small game with something for each page of a site."""

from pathlib import Path

from lxml import html

from support import run, svg, write_files

FILES = {
    "game.yaml": """format: 1
title: Skies
credit: By Ada
licence: Free to share
players: {min: 2, max: 3}
papers: [green, red, blue]
errata: errata
options:
  log: {choices: [none, pencil]}
presets:
  quick: {title: A quick game, about: Less to cut, players: 2, papers: [white], options: {log: pencil}}
tables:
  cards: {file: cards.csv, translate: [name]}
  errata: errata.yaml
components:
  cards: {template: card.svg, back: back.svg, each: cards}
  boats: {template: boat.svg, paper: player, copies: 2}
  log: {template: back.svg, title: Logbook, copies: {expr: "1 if options.log == 'pencil' else 0"}}
""",
    "cards.csv": "id,name,gain,text\nimp,Imp,2,Steals a net\nelf,Élan,3,Runs far\n",
    "errata.yaml": "nets: {subject: Nets, published: Two, printed: Three, why: A slip, kind: ruling}\n",
    "card.svg": svg(
        '<text data-box="5 10 53 12" data-callout="name">{{ row.name }}</text>'
        '<text data-box="5 40 53 30">{{ row.text }}</text>'
    ),
    "back.svg": svg('<circle cx="30" cy="44" r="9"/>'),
    "boat.svg": svg('<text x="5" y="10">{{ player.number }}</text>', 20, 20),
    "rulebook.md": """# Fishing

Play **{tables.cards.imp.name}** for {tables.cards.imp.gain} [mdi-fish],[^nets] then [sell](#prices).

{% if options.log == 'pencil' %}
Write it down.
{% endif %}

![A card](piece:cards/imp "40mm")

1. @name Its name.

> [!EXAMPLE]
> Take *one*.

{% for card in tables.cards %}{% for _ in range(20) %}
Cast again.

{% endfor %}{% endfor %}
# Selling

### Prices

| Card | Gain | Wholesale | Retail | Export | Harbour | Contraband | Auction |
|---|--:|---|---|---|---|---|---|
{% for card in tables.cards %}
| {card.name} | {card.gain} | a | b | c | d | e | f |
{% endfor %}
""",
    "locales/fr.po": 'msgctxt "cards/imp/name"\nmsgid "Imp"\nmsgstr "Lutin"\n',
}


def write_skies(changed=None, folder="skies"):
    return write_files(Path(folder), FILES | (changed or {}))


def publish(*arguments, output="site"):
    result = run("publish", *arguments, "-o", output)
    assert result.exit_code == 0, result.output
    return Path(output)


def read_page(path):
    return html.fromstring(Path(path).read_text(encoding="utf-8"))


def texts(page, path):
    return [" ".join(element.text_content().split()) for element in page.xpath(path)]
