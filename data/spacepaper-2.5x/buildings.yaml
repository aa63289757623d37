# slots  For each one that a colony can hold, the population needed to build it.
# line   It works only while its energy line is powered.
# Prices are in ages.yaml.
habitat:
  {name: Habitat, from_age: dawn, slots: [0, 1, 2, 3], output: 1, effect: '{output:+} [population] population'}
laboratory:
  {name: Laboratory, from_age: dawn, slots: [1, 2, 4, 4], line: true, output: 1, effect: '{output:+} [science] science'}
power-plant:
  {name: Power plant, from_age: dawn, slots: [2, 3, 4], output: 1, effect: '{output:+} [energy] energy'}
mine:
  {name: Mine, from_age: expansion, slots: [2, 4], line: true, output: 1, effect: '{output:+} [any] of one mineral'}
entertainment:
  {name: Entertainment, from_age: expansion, slots: [1, 3, 4], line: true, output: 1, effect: '{output:+} [culture] culture',
   tiles: [normal, normal, major]}
