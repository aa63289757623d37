# The figures that this edition corrects and the loops that it closes, put back as they were published.
# It is there to be checked, not played:
#
#   printkit check spacepaper-2.5x --mod 2.5x-as-published
format: 1
title: SpacePaper 2.5X, as published
extends: spacepaper-2.5x
set:
  values.turn_gauge: 10
  tables.colonies.elysium.planet: elyseum    # the colony sheet's spelling; the galaxy board has Elysium

  # The rulebook's list of components
  values.ship_markers: 84
  values.infrastructure_sheets: 16
  values.player_pawns: 20

  # Nothing limits a trade, or the ships that a tile scores.
  values.trade_minimum: 1
  values.trade_limit: 999
  values.trade_take_limit: 999
  values.scored_ships: 999
remove:
  # Before its last revision, the table of ages had dashes here.
  - tables.ages.dawn.prices.power-plant
  - tables.ages.prelude.prices.power-plant

  # This edition's rulings against loops
  - tables.aids.trade-turn
  - tables.aids.market-settles
  - tables.aids.ship-progress
  - tables.aids.tile-copies
  - tables.aids.resettling
