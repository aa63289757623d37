# An example of a mod: the same six ages in 27 turns instead of 45.
# It is not by SpacePaper's author, and its balance has not been play-tested.
#
#   printkit diff 2.5x-short-game      what it changes
#   printkit build 2.5x-short-game     the whole game, changed
#
# If you have printed the game already, add `--since` and its manifest.json to print only the pieces that differ.
format: 1
title: SpacePaper 2.5X, Short Game    # the licence asks that the title keep the word SpacePaper
extends: spacepaper-2.5x

# Each line is a path into the game's data, and its new value. `printkit show spacepaper-2.5x` lists them all.
set:
  # Every age keeps three turns in five. The turn gauge follows the longest age by itself.
  tables.ages.dawn.turns: 3
  tables.ages.prelude.turns: 3
  tables.ages.expansion.turns: 6
  tables.ages.apogee.turns: 9
  tables.ages.decline.turns: 3
  tables.ages.twilight.turns: 3

  # Fewer turns bring less income, so research and growth get cheaper in the same proportion.
  # Every text that quotes one of these figures changes with it.
  values.technology_price: 6
  tables.ages.dawn.prices.habitat.any: 6
  tables.ages.prelude.prices.habitat.any: 9
  tables.ages.expansion.prices.habitat.any: 12
  tables.ages.apogee.prices.habitat.any: 15
  tables.ages.decline.prices.habitat.any: 24
  tables.ages.twilight.prices.habitat.any: 30

  # A mapping changes only the fields that it names: the colony ship's gold stays as it is.
  tables.ships.colony-ship: {energy: 3, price: {steel: 6}}

# The game's own rules still check all of this. A mod can add rules of its own, to guard later edits.
add:
  rules.short-game:
    assert: values.turns <= 30
    severity: warning
    message: the ages last {values.turns} turns in all, which is no longer a short game
    hint: shorten an age
