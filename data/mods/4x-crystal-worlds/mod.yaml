# An example expansion. It is not by SpacePaper's author, and its balance has not been play-tested.
format: 1
title: SpacePaper 4X, Crystal Worlds
extends: spacepaper-4x

add:
  # A chapter at the end of the rulebook. The book's own tables pick up the new rows by themselves.
  rulebook: rulebook/crystal-worlds.md

  tables.leaders.navigator:
    name: Navigator
    bonus: 1
    headline: '{bonus:+} [speed]'
    text: Each of your ships has {bonus} more movement {bonus|point|points} each turn.

  tables.events.crystal-bloom:
    name: Crystal Bloom
    bonus: 8
    headline: '{bonus:+} [science]'
    text: Add {bonus} science to your track.
    story: Overnight, the mountains began to sing.

  # A planet type with no native race. Its picture is icons/crystal.svg.
  tables.planets.crystal:
    name: Crystal
    ores: [corundum, oganesson]
    sizes:
      asteroids: {roll: 2-3,   science: 1, gold: 3, mines: [0, 1]}
      dwarf:     {roll: 4-6,   science: 2, gold: 3, mines: [0, 2]}
      small:     {roll: 7-8,   science: 3, gold: 2, mines: [1, 2]}
      medium:    {roll: 9-10,  science: 3, gold: 3, mines: [1, 2]}
      large:     {roll: 11-12, science: 4, gold: 3, mines: [2, 2]}
    energy: {asteroids: 0, dwarf: 1, small: 1, medium: 2, large: 2, giant: 3}
    buildings:
      spaceport: {gold: 7}
      habitats:  {gold: 3}
      science-1: {gold: 4,  upkeep: 0}
      science-2: {gold: 9,  upkeep: 2}
      gold-1:    {gold: 8,  upkeep: 1}
      gold-2:    {gold: 16, upkeep: 2}
      mine-1:    {gold: 6,  upkeep: 0}
      mine-2:    {gold: 14, upkeep: 2}
    adaptation: {kelvins: 2, mechas: 2, ethers: 3, humans: 4, vulcans: 4, brachies: 5}

  # Three stars can have it...
  tables.stars.brown-dwarf.planets.crystal: 7
  tables.stars.blue-giant.planets.crystal: 8
  tables.stars.double-star.planets.crystal: 9

# ...and each gives up that roll from another type.
set:
  tables.stars.brown-dwarf.planets.frozen: 5-6
  tables.stars.blue-giant.planets.barren: 6-7
  tables.stars.double-star.planets.barren: 7-8
