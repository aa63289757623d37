# The stellar table.
#   roll     gives this star
#   counts   the roll for each number of planets
#   planets  the roll for each type; a type that is left out never circles this star
#   markers  how many star markers are printed

brown-dwarf:
  name: Brown dwarf
  roll: 2
  counts: {1: 5-8, 2: 9-11, 3: 4, 4: 3, 5: 2, 6: 12}
  planets: {terrestrial: 2, gas: 10-12, frozen: 5-7, ocean: 4, barren: 8-9, lava: 3}
  markers: 6

red-giant:
  name: Red giant
  roll: 3-4
  counts: {1: 8-9, 2: 6-7, 3: 2-5, 4: 10-11, 5: 12}
  planets: {terrestrial: 11-12, gas: 5-6, frozen: 2, ocean: 4, barren: 9-10, lava: 7-8, living: 3}
  markers: 8

blue-giant:
  name: Blue giant
  roll: 5
  counts: {1: 6-7, 2: 8-10, 3: 2-5, 4: 11-12}
  planets: {terrestrial: 12, gas: 5, ocean: 4, barren: 6-8, lava: 9-11, living: 2-3}
  markers: 7

red-dwarf:
  name: Red dwarf
  roll: 6-7
  counts: {1: 11-12, 2: 5-6, 3: 7-8, 4: 9-10, 5: 3-4, 6: 2}
  planets: {terrestrial: 11, gas: 9-10, frozen: 6-7, ocean: 8, barren: 2-4, lava: 5, living: 12}
  markers: 13

yellow-dwarf:
  name: Yellow dwarf
  roll: 8-9
  counts: {1: 12, 2: 2-3, 3: 4-5, 4: 6-7, 5: 8-9, 6: 10-11}
  planets: {terrestrial: 7-8, gas: 10, frozen: 9, ocean: 5-6, barren: 2, lava: 11-12, living: 3-4}
  markers: 11

black-hole:
  name: Black hole
  roll: 10
  note: No planets. Ships need {tables.technologies.subluminal.name} to pass.
  markers: 6

red-supergiant:
  name: Red supergiant
  roll: 11
  counts: {1: 7-11, 2: 2-6, 3: 12}
  planets: {terrestrial: 11-12, gas: 4-5, barren: 2-3, lava: 6-10}
  markers: 6

double-star:
  name: Double star
  roll: 12
  counts: {1: 2-3, 2: 4-5, 3: 6-7, 4: 8-9, 5: 10-11, 6: 12}
  planets: {terrestrial: 2-4, gas: 5-6, frozen: 10, barren: 7-9, living: 11-12}
  markers: 6
