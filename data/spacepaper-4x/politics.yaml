# `upkeep` is gold for each item, every upkeep phase.
# `factor` applies to what a system `multiplies`. Spare gold turns into what it `converts_to`.
# `place` is the column and row on the help card's graph. An `open` system can be entered from any other.
systems:
  capitalism:
    name: Capitalism
    upkeep: {capital: -1, colony: 1, outpost: 0, adapting: 4, ship: 1}
    factor: 2
    multiplies: gold
    text: '**Multiply your [gold] gold income by {factor}**, bonuses included. A negative upkeep is gold that you receive.'
    place: [1, 3]
  republic:
    name: Republic
    upkeep: {capital: 0, colony: 0, outpost: 1, adapting: 1, ship: 1}
    colonies: 2
    ships: 3
    text: >-
      You may have **at most {colonies} [colony] {colonies|colony|colonies} and {ships} [ship] {ships|ship|ships}**. Unfinished
      ones count, but not your capital.
    place: [2, 4]
  communism:
    name: Communism
    upkeep: {capital: 7, colony: 1, outpost: 1, adapting: 2, ship: 1}
    factor: 2
    multiplies: energy
    text: '**Multiply each planet’s [energy] energy by {factor}.** Once the change is over, you feel **no [unrest] unrest**.'
    place: [3, 1]
  colonialism:
    name: Colonialism
    upkeep: {capital: 4, colony: 0, outpost: 2, adapting: 0, ship: 2}
    place: [2, 2]
  federalism:
    name: Federalism
    upkeep: {capital: 2, colony: 0, outpost: 1, adapting: 2, ship: 1}
    colonies: 3
    text: 'To adopt it, you need **at least {colonies} [colony] {colonies|colony|colonies}** besides your capital.'
    place: [2, 3]
  technocracy:
    name: Technocracy
    upkeep: {capital: 5, colony: 1, outpost: 1, adapting: 1, ship: 1}
    converts_to: science
    text: After upkeep, what is left of this turn’s [gold] gold income **turns into [science] science**.
    place: [2, 1]
  militarism:
    name: Militarism
    upkeep: {capital: 2, colony: 0, outpost: 0, adapting: 3, ship: 0}
    place: [3, 2]
  democrature:
    name: Democrature
    upkeep: {capital: 10, colony: 0, outpost: 0, adapting: 2, ship: 1}
    factor: 2
    multiplies: ore
    text: '**Multiply the [ore] ore** that your planets yield **by {factor}**.'
    place: [1, 2]
  anarchy:
    name: Anarchy
    upkeep: {capital: 0, colony: 0, outpost: 0, adapting: 0, ship: 0}
    turns: 5
    open: true
    text: You **lose all your [ship] ships** and make **no [energy] energy**. After {turns} {turns|turn|turns} at most, you must change system.
    place: [3, 4]
  nationalism:
    name: Nationalism
    upkeep: {capital: 0, colony: 1, outpost: 1, adapting: 3, ship: 1}
    converts_to: energy
    text: After upkeep, what is left of this turn’s [gold] gold income **turns into [energy] energy** on your capital.
    place: [3, 3]

# Turns of unrest to change system, either way.
transitions:
  technocracy_colonialism: {from: technocracy, to: colonialism, unrest: 2}
  colonialism_federalism:  {from: colonialism, to: federalism,  unrest: 5}
  communism_militarism:    {from: communism,   to: militarism,  unrest: 2}
  militarism_nationalism:  {from: militarism,  to: nationalism, unrest: 2}
  nationalism_federalism:  {from: nationalism, to: federalism,  unrest: 5}
  democrature_capitalism:  {from: democrature, to: capitalism,  unrest: 2}
  capitalism_federalism:   {from: capitalism,  to: federalism,  unrest: 5}
  capitalism_republic:     {from: capitalism,  to: republic,    unrest: 2}
  federalism_republic:     {from: federalism,  to: republic,    unrest: 2}
  federalism_anarchy:      {from: federalism,  to: anarchy,     unrest: 2}
  republic_anarchy:        {from: republic,    to: anarchy,     unrest: 2}
