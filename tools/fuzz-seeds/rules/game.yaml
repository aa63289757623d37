format: 1
players: 2
values: {goal: 20, track: 25}
tables:
  cards: {file: tables.yaml, key: cards}
  links: {file: tables.yaml, key: links}
components:
  cards: {template: card.svg, each: cards, copies: 3}
rules: rules.yaml
waive:
  meant: {finding: fair, at: tables.cards.sun, reason: A windfall}
