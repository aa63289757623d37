# The type of every value and column. docs/format.md explains the notation.

values:
  technology_price: &positive {type: integer, min: 1}
  head_start: &count {type: integer, min: 0}
  bonus_affinity: *count
  capital_population: *positive
  line_energy: *count
  segment_cost: *positive
  resale_divisor: *positive
  starting_advantage: &counts {type: map, of: *count}
  advantage_track: {type: integer, min: 1, max: 60}
  age_award: *count
  market_advantage: *count
  trade_minimum: *positive
  trade_limit: *positive
  trade_take_limit: *positive
  trades_a_turn: *positive
  market_settles: *count
  tile_copies: *positive
  initiative: {fields: {attacker: integer, defender: integer}}
  withdrawal: *count
  combat_sets: *count
  end_points: *count
  end_range_factor: &factor {type: number, min: 0}
  secret_divisor: *positive
  production_track: {type: integer, min: 1, max: 60}
  reserve_track: {type: integer, min: 1, max: 30}
  reserve_boxes: {of: *positive}
  tile_sets: {fields: {normal: *counts, major: *counts}}
  player_pawns: *count
  neutral_pawns: *count
  pawn_size: {type: number, min: 1}
  typical_game: {fields: {large: *count, medium: *count, box_pawns: *count}}
  minutes_a_turn: *factor
  table: {fields: {width: *positive, depth: *positive}}
  year: text
  board: {fields: {width: {type: number, min: 100}, height: {type: number, min: 100}}}

tables:
  goods: {name: text, kind: {type: text, one_of: [mineral, strategic, other]}}
  market: {step: integer, value: *positive}
  senate:
    kind: {type: text, one_of: [decree, resolution]}
    number: *positive
    cost: *positive
    name: text
    headline: text
    text: text
    amount: &maybe {type: optional integer, min: 0}
    building: optional ref buildings
    age: optional ref ages
    bans: optional map of ref politics
  ages:
    name: text
    number: *positive
    period: *positive
    turns: {type: integer, min: 1, max: 60}
    points: *count
    per: icon
    scoring: text
    modifies:
      optional: true
      keys: specialities
      of: &change {fields: {set: *maybe, add: optional integer, factor: {type: optional number, min: 0}}}
    income: {optional: true, keys: goods, of: *change}
    grants: &gain {optional: true, keys: goods, of: *positive}
    award: optional ref goods
    prices: {keys: buildings, of: &amounts {keys: goods, of: *count}}
  domains: {name: text}
  levels: {advantage: *maybe}
  specialities:
    name: text
    domain: ref domains
    meaning: text
    levels:
      keys: levels
      of:
        fields:
          value: *maybe
          unlimited: optional boolean
          gain: *gain
          ships: &fleet {optional: true, keys: ships, of: *positive}
  ranks: {colonies: *count, bonus: *maybe, text: optional text}
  politics: {name: text, rank: ref ranks, tendency: optional ref goods}
  civilisations:
    name: text
    story: optional text
    capitals: list of ref planets
    stock: *amounts
    ships: *fleet
    caps: *amounts
    speciality: ref specialities
    favours: ref politics
    income: {optional: true, fields: {ages: list of ref ages, gain: *amounts}}
    advantage_factor: *maybe
  ships: {name: text, speed: *factor, power: *factor, energy: *positive, price: *amounts, limit: *count, text: text}
  types: {name: text, native: optional ref civilisations, affinity: {keys: civilisations, of: {type: integer, max: 0}}}
  sizes: {name: text, population: *positive, per_type: *count}
  planets:
    name: text
    type: ref types
    size: ref sizes
    x: &place {type: number, min: 0}
    y: *place
    name_at: {type: number, min: 0, max: 360, default: 0}
  routes: {from: ref planets, to: ref planets, anchors: {of: {of: *place}}}
  colonies: {planet: ref planets, energy: {of: *count}, bars: *amounts, bonus: *amounts}
  buildings:
    name: text
    from_age: ref ages
    slots: {of: *count}
    line: optional boolean
    output: *positive
    effect: text
    tiles: {optional: true, of: &grade {type: text, one_of: [normal, major]}}
  formation: {name: text, slots: *positive, attack: &share {type: number, min: 0, max: 1}, defence: *share}
  tactics:
    name: text
    attack: boolean
    defence: boolean
    bonus: *factor
    initiative: integer
    rows: list of ref formation
    text: optional text
    escorted: {optional: true, fields: {row: ref formation, bonus: *factor}}
    rounds: *maybe
  victories:
    name: text
    points: *positive
    icon: icon
    measure: {type: optional icon, one_of: [production, reserve]}
    text: text
  timings: {name: text, text: text}
  tiles:
    grade: *grade
    timing: ref timings
    headline: text
    text: text
    amount: *maybe
    points: *maybe
    per: optional icon
    bonus: {type: optional number, min: 0}
    initiative: optional integer
    system: optional ref politics
  markers: {count: *count, label: optional text, factor: *maybe, arrows: {optional: true, of: *count}}
  phases: {name: text, text: text}
  actions: {name: text, icon: icon, text: text}
  aids: {text: text, under: optional text}
  errata:
    kind: {type: text, one_of: [misprint, conflict, ruling]}
    subject: text
    source: text
    published: text
    printed: text
    why: text
    figures: optional map of any
    key_words: optional list of text
    pieces: optional list of text
