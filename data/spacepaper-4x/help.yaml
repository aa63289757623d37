# Each card is drawn by help/ID.svg among the templates.
cards:
  setup: {name: Set-up}
  turn: {name: Turn order}
  victory: {name: Victory}
  reveal: {name: Revealing}
  stars: {name: Star odds}
  affinity: {name: Affinities}
  technologies: {name: Technologies}
  politics: {name: Changing politics}
  ships: {name: Ships}
  invasion: {name: Invasion}

setup:
  board: {text: 'Lay out the galaxy. Roll for the **first player**. Picks go clockwise.'}
  race: {text: 'From the first player, each picks a **race** and takes its head start.'}
  capital: {text: 'Set up your **[capital] capital** at [home] home size, fully peopled, with {values.starting_ships} [scout].'}
  leader: {text: 'From the last player, each picks a **[leader] leader**.'}
  event: {text: 'From the first player, each picks an **[event] event**.'}
  politics: {text: 'Each picks a **[politics] political system** whose limits they meet.'}
  system: {text: 'From the last player, each picks a **system**, with {values.start_distance} or more between it and any other.'}
  reveal: {text: '**Reveal** it in full. Reroll a black hole; your capital is its first planet.'}

phases:
  resources:
    name: Resources
    text: You may move your capital or change politics. Collect [gold] and [science].
  research:
    name: Research
    text: At {values.technology_price} [science], go back to zero and advance one [technology] technology.
  construction:
    name: Construction
    text: Fill empty queues; work off [energy] energy in the others.
  movement:
    name: Movement
    text: In turn, move ships, fight and settle. Pass the first-player token clockwise.
  upkeep:
    name: Upkeep
    text: >-
      Unrest falls by {values.unrest_recovery}. You may sell ships and, if short, abandon planets ({values.abandon_gold:+} [gold]).
      Pay, and ready paid ships. If unpaid, a capital or colony gets {values.unpaid_unrest} [unrest],
      another planet is lost, and a ship cannot move.

reveal:
  star:
    name: Star
    text: Roll on the stellar table. Put that star’s marker on the system.
  count:
    name: Number of planets
    text: Roll in that star’s column.
  type:
    name: Type of each planet
    text: Roll in the same column. Lay its strip below the system’s marker.
  size:
    name: Size of each planet
    text: Roll on its strip, and mark the size with a pawn.

invasion:
  orbit:
    name: Clear the orbits
    text: No enemy ship may be in the orbit of the system or of the planet.
  resistance:
    name: Set the resistance
    text: At the first attack it equals the population; an outpost has {values.outpost_resistance}. A planet in unrest falls to one hit.
  attack:
    name: Compare [invasion] Invasion and [defence] Defence
    text: |-
      **Lower:** the cruiser is lost.
      **Equal:** it retreats to your nearest planet.
      **Higher:** resistance falls by the difference.
  capture:
    name: Take the planet
    text: With no resistance left it is yours, in [unrest] unrest for as many turns as it has population.

victories:
  economy: {name: Economy, icon: gold, text: 'Hold more than {values.gold_victory} gold in the resources phase.'}
  technology: {name: Technology, icon: technology, text: 'Bring all {values.technologies} technologies to level {values.top_level}.'}
  military: {name: Military, icon: capital, text: Take the last rival capital. Whoever loses theirs is out.}
  conquest: {name: Conquest, icon: planet, text: 'Have a colony on each of the {values.planet_types} planet types.'}
  living: {name: Living worlds, icon: living, text: 'Have colonies on {values.living_victory} living planets.'}
  bankruptcy: {name: Bankruptcy, icon: unrest, text: 'All rivals are bankrupt, in a game of {values.bankruptcy_players} or more.'}
  score: {name: Score, icon: victory, text: Have the most gold after an agreed number of turns. Ore breaks a tie.}
