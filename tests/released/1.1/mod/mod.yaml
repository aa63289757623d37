format: 1
extends: ../game
version: '1.10'
author: printkit
printkit: '1.1'
set:
  tables.cards.storm.gain: 2
  tables.cards.storm.name: Gale
  rules.gain.equals: 4
place:
  tables.cards.market: before net
passages:
  - replace: ends at dusk
    text: The game ends at dawn.
add:
  waive.reread: {finding: mod-reread, reason: The rules name no card.}
