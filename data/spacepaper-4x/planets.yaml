# The planet types: one colony sheet and one strip each.
#   sizes       A size that is left out does not exist. `mines` is the level of mine that each of the
#               two ores needs; 0 needs none.
#   energy      Read under the population pawn, so it is given for every size's column.
#   buildings   The price in gold, and the energy used each turn.
#   adaptation  Turns per step for each race but the native one.

terrestrial:
  name: Terrestrial
  native: humans
  home_size: medium
  ores: [corundum, antimatter]
  sizes:
    asteroids: {roll: 12,    science: 2, gold: 2, mines: [0, 2]}
    dwarf:     {roll: 11,    science: 0, gold: 1, mines: [2, 0]}
    small:     {roll: 8-9,   science: 1, gold: 1, mines: [1, 1]}
    medium:    {roll: 6-7,   science: 3, gold: 3, mines: [1, 1]}
    large:     {roll: 2-5,   science: 3, gold: 1, mines: [1, 1]}
    giant:     {roll: 10,    science: 3, gold: 1, mines: [2, 2]}
  energy: {asteroids: 0, dwarf: 1, small: 2, medium: 2, large: 3, giant: 4}
  buildings:
    spaceport: {gold: 5}
    habitats:  {gold: 5}
    science-1: {gold: 2,  upkeep: 0}
    science-2: {gold: 2,  upkeep: 1}
    gold-1:    {gold: 10, upkeep: 1}
    gold-2:    {gold: 18, upkeep: 2}
    mine-1:    {gold: 8,  upkeep: 1}
    mine-2:    {gold: 17, upkeep: 2}
  adaptation: {brachies: 1, vulcans: 2, ethers: 3, kelvins: 4, mechas: 5}

gas:
  name: Gas
  native: ethers
  home_size: giant
  ores: [oganesson, antimatter]
  sizes:
    asteroids: {roll: 12,    science: 0, gold: 3, mines: [0, 0]}
    small:     {roll: 11,    science: 2, gold: 2, mines: [2, 2]}
    medium:    {roll: 9-10,  science: 2, gold: 2, mines: [1, 1]}
    large:     {roll: 2-5,   science: 2, gold: 2, mines: [1, 1]}
    giant:     {roll: 6-8,   science: 2, gold: 2, mines: [1, 1]}
  energy: {asteroids: 0, dwarf: 0, small: 2, medium: 2, large: 2, giant: 3}
  buildings:
    spaceport: {gold: 7}
    habitats:  {gold: 3}
    science-1: {gold: 3,  upkeep: 1}
    science-2: {gold: 5,  upkeep: 2}
    gold-1:    {gold: 9,  upkeep: 0}
    gold-2:    {gold: 15, upkeep: 1}
    mine-1:    {gold: 10, upkeep: 1}
    mine-2:    {gold: 15, upkeep: 2}
  adaptation: {kelvins: 1, mechas: 2, humans: 3, vulcans: 4, brachies: 5}

frozen:
  name: Frozen
  native: kelvins
  home_size: large
  ores: [oganesson, corundum]
  sizes:
    asteroids: {roll: 2-3,   science: 2, gold: 0, mines: [0, 0]}
    dwarf:     {roll: 6,     science: 2, gold: 2, mines: [2, 2]}
    small:     {roll: 7,     science: 2, gold: 2, mines: [2, 2]}
    medium:    {roll: 4-5,   science: 2, gold: 2, mines: [1, 1]}
    large:     {roll: 8-9,   science: 3, gold: 2, mines: [1, 1]}
    giant:     {roll: 10-12, science: 2, gold: 2, mines: [1, 1]}
  energy: {asteroids: 1, dwarf: 2, small: 2, medium: 2, large: 3, giant: 2}
  buildings:
    spaceport: {gold: 6}
    habitats:  {gold: 4}
    science-1: {gold: 2,  upkeep: 0}
    science-2: {gold: 5,  upkeep: 1}
    gold-1:    {gold: 10, upkeep: 1}
    gold-2:    {gold: 15, upkeep: 2}
    mine-1:    {gold: 10, upkeep: 1}
    mine-2:    {gold: 15, upkeep: 2}
  adaptation: {ethers: 1, brachies: 2, mechas: 3, humans: 4, vulcans: 5}

ocean:
  name: Ocean
  native: brachies
  home_size: large
  ores: [corundum, oganesson]
  sizes:
    asteroids: {roll: 12,    science: 0, gold: 0, mines: [1, 2]}
    medium:    {roll: 2-3,   science: 3, gold: 1, mines: [0, 2]}
    large:     {roll: 4-8,   science: 5, gold: 1, mines: [1, 2]}
    giant:     {roll: 9-11,  science: 3, gold: 1, mines: [1, 2]}
  energy: {asteroids: 0, dwarf: 0, small: 0, medium: 1, large: 1, giant: 1}
  buildings:
    spaceport: {gold: 6}
    habitats:  {gold: 4}
    science-1: {gold: 4,  upkeep: 1}
    science-2: {gold: 10, upkeep: 1}
    gold-1:    {gold: 8,  upkeep: 0}
    gold-2:    {gold: 10, upkeep: 2}
    mine-1:    {gold: 12, upkeep: 1}
    mine-2:    {gold: 13, upkeep: 2}
  adaptation: {humans: 1, kelvins: 2, vulcans: 3, mechas: 4, ethers: 5}

barren:
  name: Barren
  native: mechas
  home_size: dwarf
  ores: [antimatter, oganesson]
  sizes:
    asteroids: {roll: 12,    science: 4, gold: 4, mines: [0, 0]}
    dwarf:     {roll: 2-6,   science: 1, gold: 2, mines: [1, 1]}
    small:     {roll: 7,     science: 1, gold: 2, mines: [1, 1]}
    medium:    {roll: 11,    science: 2, gold: 2, mines: [1, 1]}
    large:     {roll: 8,     science: 3, gold: 1, mines: [2, 2]}
    giant:     {roll: 9-10,  science: 3, gold: 1, mines: [2, 2]}
  energy: {asteroids: 0, dwarf: 5, small: 4, medium: 3, large: 2, giant: 1}
  buildings:
    spaceport: {gold: 3}
    habitats:  {gold: 7}
    science-1: {gold: 10, upkeep: 0}
    science-2: {gold: 5,  upkeep: 2}
    gold-1:    {gold: 2,  upkeep: 0}
    gold-2:    {gold: 15, upkeep: 2}
    mine-1:    {gold: 5,  upkeep: 1}
    mine-2:    {gold: 20, upkeep: 2}
  adaptation: {vulcans: 1, ethers: 2, kelvins: 3, brachies: 4, humans: 5}

lava:
  name: Lava
  native: vulcans
  home_size: small
  ores: [antimatter, corundum]
  sizes:
    asteroids: {roll: 12,    science: 1, gold: 1, mines: [0, 0]}
    dwarf:     {roll: 2-4,   science: 2, gold: 3, mines: [2, 2]}
    small:     {roll: 5-7,   science: 2, gold: 5, mines: [1, 2]}
    medium:    {roll: 8-9,   science: 2, gold: 3, mines: [1, 2]}
    large:     {roll: 10,    science: 1, gold: 1, mines: [2, 2]}
    giant:     {roll: 11,    science: 1, gold: 1, mines: [2, 0]}
  energy: {asteroids: 0, dwarf: 1, small: 1, medium: 1, large: 1, giant: 1}
  buildings:
    spaceport: {gold: 4}
    habitats:  {gold: 6}
    science-1: {gold: 2,  upkeep: 0}
    science-2: {gold: 5,  upkeep: 1}
    gold-1:    {gold: 10, upkeep: 1}
    gold-2:    {gold: 15, upkeep: 2}
    mine-1:    {gold: 10, upkeep: 1}
    mine-2:    {gold: 15, upkeep: 2}
  adaptation: {mechas: 1, humans: 2, brachies: 3, ethers: 4, kelvins: 5}

living:
  name: Living
  note: >-
    Any race settles here at once, and gains {values.growth} [population] each turn.
    It never feels [unrest] unrest, makes no [energy] energy, and nothing can be built on it.
  sizes:
    asteroids: {roll: 12,   science: 10, gold: 1}
    dwarf:     {roll: 2-3,  science: 5,  gold: 5}
    small:     {roll: 4-6,  science: 2,  gold: 2}
    medium:    {roll: 7-8,  science: 2,  gold: 2}
    large:     {roll: 9-10, science: 3,  gold: 3}
    giant:     {roll: 11,   science: 5,  gold: 2}
