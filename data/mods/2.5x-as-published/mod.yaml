# The figures that this edition corrects, put back as they were published. It is there to be checked, not played:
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
remove:
  # Before its last revision, the table of ages had dashes here.
  - tables.ages.dawn.prices.power-plant
  - tables.ages.prelude.prices.power-plant
