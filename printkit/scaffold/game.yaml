# yaml-language-server: $schema=game.schema.json
#
# "printkit build" in this folder prints the game, and "printkit check" only looks for faults.
format: 1
title: $title
language: en

players: {min: 2, max: 4}
# The players' paper colours, in seat order.
papers: [green, red, blue, yellow]

# Single figures. A text names one as {values.goal}.
values:
  goal: 10

# Names for icons of pictogrammers.com/library/mdi. A text shows one as [coin]. Your own go in icons/.
icons:
  coin: circle-multiple-outline
  point: star

# A table is a CSV or YAML file. "translate" lists the columns that hold words.
tables:
  cards: {file: cards.csv, translate: [name, text, flavour]}

# What is printed. A template's size is the piece's.
components:
  cards:
    template: card.svg
    back: card-back.svg    # comes with printkit; add a file of this name to draw your own
    each: cards            # one card for each row
    copies: copies         # the column that says how many
  tokens:
    template: token.svg
    paper: player          # a set for each player, on that player's paper
    copies: 6
