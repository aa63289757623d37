axes:
  habitability: {name: Habitability}
  movement: {name: Movement}
  combat: {name: Combat}
  economy: {name: Economy}

# Clockwise round the rosace. A level gives a `value`, a `power` for each ship, a `text`, or nothing: {}.
# A value with a `unit` is printed with its sign and that icon.
technologies:
  heuristics:
    name: Heuristics
    axis: habitability
    meaning: reveals systems this far
    levels:
      1: {}
      2: {value: 4, text: star only}
      3: {value: 6, text: star only}
      4: {value: 8, text: in full}
      5: {value: 10, text: in full}
  stability:
    name: Stability
    axis: habitability
    meaning: shortens each unrest
    unit: unrest
    levels:
      1: {}
      2: {value: -1}
      3: {value: -2}
      4: {value: -4}
      5: {text: '**{levels.4.value}** [unrest]; none on the [capital] capital, or for moving it'}
  adaptability:
    name: Adaptability
    axis: habitability
    meaning: fewer turns per adaptation step
    levels: {1: {}, 2: {value: 1}, 3: {value: 2}, 4: {value: 3}, 5: {value: 4}}
  range:
    name: Range
    axis: movement
    meaning: greatest distance from your planets
    levels: {1: {value: 6}, 2: {value: 10}, 3: {value: 15}, 4: {value: 20}, 5: {unlimited: true}}
  speed:
    name: Speed
    axis: movement
    meaning: movement points per turn
    levels: {1: {value: 1}, 2: {value: 2}, 3: {value: 3}, 4: {value: 4}, 5: {value: 5}}
  subluminal:
    name: Subluminal
    axis: movement
    meaning: at a black hole, a ship may
    levels:
      1: {}
      2: {text: pass through}
      3: {text: jump to the nearest}
      4: {text: jump to the farthest}
      5: {text: destroy it}
  invasion:
    name: Invasion
    axis: combat
    meaning: a cruiser’s power against a planet
    levels: {1: {}, 2: {value: 1}, 3: {value: 2}, 4: {value: 3}, 5: {value: 4}}
  weapons:
    name: Weapons
    axis: combat
    meaning: each ship’s power in a fight
    levels:
      1: {power: {cruiser: 2, scout: 1, transport: 0}}
      2: {power: {cruiser: 3, scout: 1, transport: 0}}
      3: {power: {cruiser: 4, scout: 1, transport: 0}}
      4: {power: {cruiser: 5, scout: 2, transport: 0}}
      5: {power: {cruiser: 6, scout: 2, transport: 1}}
  defence:
    name: Defence
    axis: combat
    meaning: a planet’s power if invaded
    levels: {1: {}, 2: {}, 3: {value: 1}, 4: {value: 2}, 5: {value: 3}}
  income:
    name: Income
    axis: economy
    meaning: gold each turn
    unit: gold
    levels: {1: {value: 0}, 2: {value: 2}, 3: {value: 4}, 4: {value: 8}, 5: {value: 12}}
  productivity:
    name: Productivity
    axis: economy
    meaning: energy on each planet
    unit: energy
    levels: {1: {}, 2: {value: 1}, 3: {value: 2}, 4: {value: 3}, 5: {value: 4}}
  infrastructure:
    name: Infrastructure
    axis: economy
    meaning: unlocks
    levels:
      1: {}
      2: {text: spaceport}
      3: {text: 'level {tables.levels.1} buildings'}
      4: {text: 'level {tables.levels.2} buildings'}
      5: {text: '[ore] each planet’s second ore'}

# With these ores, a level's figure replaces the technology's own, unless it `adds`.
synergies:
  adaptability-corundum:
    technology: adaptability
    ores: {corundum: 1}
    levels: {3: {value: 3}, 4: {value: 4}, 5: {value: 5}}
  range-all:
    technology: range
    ores: {corundum: 1, oganesson: 1, antimatter: 1}
    levels: {2: {unlimited: true}, 3: {unlimited: true}, 4: {unlimited: true}, 5: {unlimited: true}}
  range-oganesson:
    technology: range
    ores: {oganesson: 2}
    levels: {3: {unlimited: true}, 4: {unlimited: true}, 5: {unlimited: true}}
  speed-corundum:
    technology: speed
    ores: {corundum: 1}
    levels: {1: {value: 1}, 2: {value: 3}, 3: {value: 4}, 4: {value: 6}, 5: {value: 7}}
  speed-more-corundum:
    technology: speed
    ores: {corundum: 2}
    levels: {1: {value: 1}, 2: {value: 3}, 3: {value: 5}, 4: {value: 8}, 5: {value: 10}}
  subluminal-mixed:
    technology: subluminal
    ores: {oganesson: 2, corundum: 1}
    levels: {5: {text: jump to any}}
  invasion-antimatter:
    technology: invasion
    ores: {antimatter: 1}
    levels: {2: {value: 2}, 3: {value: 2}, 4: {value: 4}, 5: {value: 5}}
  invasion-more-antimatter:
    technology: invasion
    ores: {antimatter: 3}
    levels: {5: {value: 8}}
  weapons-antimatter:
    technology: weapons
    ores: {antimatter: 1}
    adds: true
    levels: {3: {power: {cruiser: 1}}, 4: {power: {cruiser: 2}}, 5: {power: {cruiser: 3}}}
  weapons-either:
    technology: weapons
    ores: {corundum: 1, oganesson: 1}
    either: true
    adds: true
    levels: {4: {power: {transport: 1}}, 5: {power: {transport: 1}}}
  defence-oganesson:
    technology: defence
    ores: {oganesson: 2}
    levels: {4: {value: 4}, 5: {value: 4}}
  productivity-oganesson:
    technology: productivity
    ores: {oganesson: 2}
    levels: {4: {value: 4}, 5: {value: 6}}
