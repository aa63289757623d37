# The type of every value and column. docs/format.md explains the notation.

values:
  dice: text
  year: text
  technology_price: &positive {type: integer, min: 1}
  starting_ships: &count {type: integer, min: 0}
  starting_gold: *count
  starting_science: *count
  start_distance: *count
  lane_step: *positive
  jump_distance: *count
  slowest_speed: *count
  ships_per_place: *positive
  abandon_gold: *count
  unpaid_unrest: *count
  unrest_recovery: *positive
  first_population: *positive
  growth: *positive
  outpost_population: *positive
  outpost_resistance: *positive
  ore_per_deposit: *positive
  race_levels: *count
  favoured_gold: *count
  favoured_discount: *count
  anarchy_unrest: *count
  gold_victory: *positive
  living_victory: *positive
  living_type: ref planets
  bankruptcy_players: *positive
  gold_income_track: *positive
  colony_sheets: &supply {fields: {full: *count, starter: *count}}
  blank_sheets: *count
  blank_sheets_risk: *count
  strips: *supply
  infrastructure_markers: *count
  blank_stars: *count
  player_pawns: *count
  neutral_pawns: *count
  flags: *count
  typical: map of integer
  pawn_size: {type: number, min: 1}
  table: {fields: {depth: *positive, length: *positive, per_player: *count}}
  board: {fields: {width: {type: number, min: 100}, height: {type: number, min: 100}}}

tables:
  planets:
    name: text
    note: optional text
    native: optional ref races
    home_size: optional ref sizes
    ores: optional list of ref ores
    sizes:
      keys: sizes
      of:
        fields:
          roll: roll
          science: *count
          gold: *count
          mines: {optional: true, of: *count}
    energy: {optional: true, keys: sizes, of: *count}
    buildings:
      optional: true
      keys: buildings
      of: {fields: {gold: *count, upkeep: &maybe {type: optional integer, min: 0}}}
    adaptation: {optional: true, keys: races, of: *positive}
  sizes: {name: text, population: *count}
  statuses: {name: text}
  ores: {name: text}
  levels: {energy: *positive, bonus: *count}
  buildings: {name: text, level: ref levels, icon: icon, effect: text, room: *maybe}

  stars:
    name: text
    note: optional text
    roll: roll
    counts: optional map of roll
    planets: optional map of roll by planets
    markers: *count
  races: {name: text, technology: optional ref technologies, favours: ref politics}
  ships: {name: text, cost: *positive, speed: integer, resale: *count, markers: *count, text: optional text}

  axes: {name: text}
  technologies:
    name: text
    axis: ref axes
    meaning: text
    unit: optional icon
    levels: &levels
      type: map
      of:
        fields:
          value: optional integer
          unlimited: optional boolean
          power: &power {optional: true, keys: ships, of: *count}
          text: optional text
  synergies:
    technology: ref technologies
    ores: {keys: ores, of: *positive}
    either: optional boolean
    adds: optional boolean
    levels: *levels

  politics:
    name: text
    upkeep: {fields: {capital: integer, colony: integer, outpost: integer, adapting: integer, ship: integer}}
    text: optional text
    place: {of: *positive}
    open: optional boolean
    factor: *maybe
    multiplies: &resource {type: optional text, one_of: [gold, science, energy, ore]}
    converts_to: *resource
    colonies: *maybe
    ships: *maybe
    turns: *maybe
  transitions: {from: ref politics, to: ref politics, unrest: *count}
  leaders:
    name: text
    headline: optional text
    text: text
    bonus: optional integer
    gives: {optional: true, of: {type: text, one_of: [gold, science, energy]}}
    unrest: *maybe
    cost: *maybe
    power: *power
    range: *maybe
    detection: *maybe
  events: {name: text, headline: optional text, text: text, story: optional text, bonus: optional integer}

  systems:
    name: text
    x: {type: number, min: 0}
    y: {type: number, min: 0}
    name_at: {type: number, min: 0, max: 360, default: 180}
    orbit_at: {type: optional number, min: 0, max: 360}
  lanes: {from: ref systems, to: ref systems, dots: *count}
  wraps: {from: ref systems, to: ref systems, from_tip: list of number, to_tip: list of number}

  help: {name: text}
  setup: {name: optional text, text: text}
  phases: {name: text, text: text}
  reveal: {name: text, text: text, pencil: &reworded {type: text, optional: true}}
  invasion: {name: text, text: text}
  settling: &rules {name: text, icon: icon, text: text}
  fights: {name: text, text: text}
  capture: *rules
  shortfall: {name: text, icon: icon, text: text, pencil: *reworded}
  victories: {name: text, icon: icon, text: text, systems: *maybe}

  errata:
    kind: {type: text, one_of: [misprint, conflict, ruling]}
    subject: text
    source: text
    published: text
    printed: text
    why: text
    pieces: optional list of text
    key_words: optional list of text
    figures: optional map of any
