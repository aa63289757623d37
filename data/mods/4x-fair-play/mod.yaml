# The fewest changes that mend the published game's balance. They are this edition's, not the author's, and no
# person has play-tested them.
#
#   printkit diff 4x-fair-play      what it changes
#   printkit build 4x-fair-play     the whole game, changed
#
# If you have printed the game already, add `--since` and its manifest.json to print only the pieces that differ.
format: 1
title: SpacePaper 4X, Fair Play
credit: The changes of Fair Play are this edition’s, not the author’s.
extends: spacepaper-4x

remove:
  # The Ethers can now start under the system that they favour.
  - tables.politics.federalism.colonies
  - tables.politics.federalism.text

  # Nothing is left for these waivers to excuse.
  - waive.humans-upkeep
  - waive.brachies-upkeep
  - waive.kelvins-upkeep
  - waive.ethers-limit
  - waive.vulcans-at-home
  - waive.few-living-planets

add:
  rulebook: rulebook/fair-play.md
  # Gold alone no longer wins, so the richest race has to leave home too.
  tables.victories.economy.systems: 2

set:
  tables.victories.economy.text: >-
    Hold more than {values.gold_victory} gold in the resources phase, with colonies in {systems} systems.

  # Each is the most that the race which favours the system can pay from its first turn.
  tables.politics.colonialism.upkeep.capital: 3
  tables.politics.technocracy.upkeep.capital: 2
  tables.politics.democrature.upkeep.capital: 3

  # This is the most that at least four galaxies in five can supply.
  values.living_victory: 3
