format: 1
title: Seed {values.goal}
language: en
credit: By *us*
licence: CC0
players: {min: 1, max: 2}
papers: [green, red]
symbols: [fish, star]
seats: cards
marks: lines
icons: {star: star}
options:
  supply: {choices: [all, few], default: few, about: How many}
values: {goal: 20, sizes: [1, 2]}
derived:
  half: values.goal // 2 + chance('2-4', '2d6') + sum(values.sizes)
tables:
  cards: {file: cards.csv, translate: [name, text]}
supplies:
  - {text: '{count} dice', count: players * 2}
components:
  cards:
    template: card.svg
    title: Cards
    note: Cut them
    each: cards
    copies: {expr: "2 if options.supply == 'all' else 1"}
    back: {template: card.svg, optional: false}
    sides: fold
    corner: 3
    safe: 1
  tokens: {template: icons/fish.svg, paper: player, size: 20x20mm, shape: hexagon, copies: 2}
  board: {template: icons/fish.svg, size: 250x250mm, tile: {overlap: 8}, paper: blue}
