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
  box: {template: tuck-box.svg, given: {deck: cards}, can_wait: true}
  aid: {template: stack.svg, each: cards, where: "row.id == 'net'", card_stock: false}

keywords: {discard: {}}
presets:
  first-game: {title: A first game, players: 2, papers: [white]}
retired: [gain]
