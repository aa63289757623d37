# The figures that this edition corrects, put back as they were published. It is there to be checked, not played:
#
#   printkit check spacepaper-4x --mod 4x-as-published
format: 1
title: SpacePaper 4X, as published
extends: spacepaper-4x
set:
  tables.stars.red-supergiant.counts.2: 1-6

  values.gold_track: 50
  values.science_track: 10
  values.unrest_track: 5
  values.gold_income_track: 10
  values.science_income_track: 10

  values.living_victory: 10    # on the help card; the rulebook has this edition's figure

  values.strips.full: 8
  tables.stars.red-giant.markers: 6
  tables.stars.blue-giant.markers: 6
  tables.stars.red-dwarf.markers: 6
  tables.stars.yellow-dwarf.markers: 6
  values.blank_stars: 0
  components.first-player.copies: 0

  values.player_pawns: 10      # the rulebook lists 50 in all, for five players
  values.neutral_pawns: 0
  values.start_fallback: 2     # no other distance is allowed when no system is left
  values.resettle_gold: 0      # an abandoned planet is settled again for nothing
remove:
  - tables.planets.ocean.energy.dwarf
  - tables.planets.ocean.energy.small
  - tables.planets.gas.energy.dwarf

  # The flaws of balance that this edition keeps, and waives
  - waive.humans-upkeep
  - waive.brachies-upkeep
  - waive.kelvins-upkeep
  - waive.ethers-limit
  - waive.vulcans-at-home
  - waive.few-living-planets
