values:
  rounds: &positive {type: integer, min: 1}
  dice: *positive
  pile: *positive
  jokers: &count {type: integer, min: 0}
  cards_in_box: *positive
  short_goal: *positive
  upkeep: *count
  exchange: *positive
  players_a_sheet: {type: integer, min: 1, default: 4}

tables:
  zones: {name: text}
  # `total` is the sum that the rulebook prints. A rule compares it with the yields.
  bodies: {name: text, zone: ref zones, joker: boolean, ore: *count, biomass: *count, energy: *count, water: *count, total: *count}
  resources: {name: text}
  vehicles: {name: text, ships: *positive, crew: *positive, text: text}
  levels: {vehicle: ref vehicles, factor: *positive}
  cards: {name: text, count: *positive}
  phases: {name: text, text: text}
  notes: {part: {type: text, one_of: [setup, variant, end]}, icon: optional icon, name: text, text: text}
