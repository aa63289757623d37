# Mends the published game's balance with the fewest changes. fair-play.md gives the reason for each, in the rulebook.
# It is this edition's own, not the author's. It is model-made, and has not been play-tested.
#
#   printkit diff 2.5x-fair-play       what it changes
#   printkit build 2.5x-fair-play      the whole game, changed
format: 1
title: SpacePaper 2.5X, Fair Play
extends: spacepaper-2.5x
credit: The Fair Play changes are this edition’s own, not the author’s. They are model-made, and have not been play-tested.

set:
  # One building, left alone, outscores every other card.
  tables.victories.cultural.points: 1

  # Politics falls by a level an age, so a player at the middle level keeps a colony to the end.
  tables.ages.decline.modifies.politics.add: -1
  tables.ages.twilight.modifies.politics.add: -2

  # A first trade no longer hands the next player three for one.
  tables.market.down-1.value: 9
  tables.market.up-1.value: 6

  # Normal does all that Guerrilla does, and fires sooner.
  tables.tactics.guerrilla.initiative: 1

add:
  rulebook: fair-play.md

remove:
  - waive.rich-culture
  - waive.steep-decline
  - waive.bare-twilight
  - waive.steep-market
  - waive.weak-guerrilla
