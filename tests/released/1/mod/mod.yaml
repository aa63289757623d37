format: 1
extends: ../game
set:
  tables.cards.storm.gain: 2
  tables.cards.storm.name: Gale
