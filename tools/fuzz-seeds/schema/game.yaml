format: 1
values: {goal: 20, by: {net: 1, sun: 2}, odd: [{roll: 2-4, icon: fish}], next: net, on: true}
tables:
  cards: {file: cards.csv, translate: [name, text]}
components:
  cards: {template: card.svg, each: cards, copies: qty}
schema: schema.yaml
