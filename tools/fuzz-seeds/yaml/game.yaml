format: 1
values: {goal: 20, track: 25}
tables:
  cards: {file: cards.yaml, translate: [name, text]}
components:
  cards: {template: card.svg, each: cards, copies: qty}
