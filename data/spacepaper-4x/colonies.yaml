# `population` is the most that a planet of this size holds, and the steps needed to settle it.
sizes:
  asteroids: {name: Asteroids, population: 0}
  dwarf:     {name: Dwarf,     population: 2}
  small:     {name: Small,     population: 4}
  medium:    {name: Medium,    population: 6}
  large:     {name: Large,     population: 8}
  giant:     {name: Giant,     population: 10}

statuses:
  capital:   {name: Capital}
  colony:    {name: Colony}
  outpost:   {name: Outpost}
  adapting:  {name: Adapting}
  abandoned: {name: Abandoned}

ores:
  corundum:   {name: Corundum}
  oganesson:  {name: Oganesson}
  antimatter: {name: Antimatter}

# The energy that a building of each level takes to build, and what a science or gold one adds.
levels:
  1: {energy: 2, bonus: 1}
  2: {energy: 5, bonus: 4}

# Their prices differ from planet to planet: see planets.yaml.
buildings:
  spaceport: {name: Spaceport, level: 1, icon: spaceport, effect: 'builds [ship]'}
  science-1: {name: Lab,       level: 1, icon: science,   effect: '{level.bonus:+} [science]'}
  gold-1:    {name: Market,    level: 1, icon: gold,      effect: '{level.bonus:+} [gold]'}
  mine-1:    {name: Mine,      level: 1, icon: mine,      effect: 'digs [ore]'}
  habitats:  {name: Habitats,  level: 2, icon: habitat,   effect: '{room:+} [population] max', room: 2}
  science-2: {name: Lab,       level: 2, icon: science,   effect: '{level.bonus:+} [science]'}
  gold-2:    {name: Market,    level: 2, icon: gold,      effect: '{level.bonus:+} [gold]'}
  mine-2:    {name: Mine,      level: 2, icon: mine,      effect: 'digs [ore]'}
