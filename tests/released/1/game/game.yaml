format: 1
title: Harbour
language: en
players: {min: 2, max: 3}
papers: [green, red, blue]

tables:
  cards: {file: cards.csv, translate: [name]}

components:
  cards:
    template: card.svg
    back: back.svg
    each: cards
    copies: qty
  boats:
    template: boat.svg
    paper: player
    copies: 4
