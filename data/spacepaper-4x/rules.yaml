# What must be true of the data. docs/rules.md explains each kind of check.

licence: {check: licence, word: SpacePaper}

# Revealing a system: its star, how many planets, then the type and size of each.
star: {check: dice, title: Star, dice: values.dice, rolls: tables.stars.*.roll}
planet-count: {check: dice, title: Number of planets, dice: values.dice, rolls: tables.stars.*.counts.*, after: star}
planet-type:
  check: dice
  title: Planet type
  dice: values.dice
  rolls: tables.stars.*.planets.*
  after: star
  times: planet-count
planet-size:
  check: dice
  title: Planet size
  dice: values.dice
  rolls: tables.planets.*.sizes.*.roll
  after: planet-type
  yields: {science: entry.science, gold: entry.gold, energy: 'row.energy[key] if row.energy and key in row.energy else 0'}

# Enough pieces, when the whole galaxy is revealed
star-supply: {check: supply, title: Star markers, roll: star, times: len(tables.systems), component: stars}
strip-supply: {check: supply, title: Planet strips, roll: planet-type, times: len(tables.systems), component: strips}
black-holes:
  check: rolled
  roll: star
  times: len(tables.systems)
  outcome: "'black-hole'"
  at_most: tables.stars['black-hole'].markers
  risk: 1    # The rule `star-supply` judges this supply; the guide prints its risk.
living-sheets:
  check: count
  each: tables.planets
  where: row == values.living_type
  component: colonies
  at_least: values.living_victory
  options: {supply: all}
starting-scouts: {check: count, each: tables.ships, where: row == 'scout', component: ships, at_least: values.starting_ships}
races-to-pick: {assert: len(tables.races) >= players, hint: add races or allow fewer players}
leaders-to-pick: {check: count, component: leaders, at_least: players}
events-to-pick: {check: count, component: events, at_least: players}

# Enough pawns for the typical game of values.yaml, and room for them
player-pawns:
  check: pawns
  title: each player’s pawns
  supply: values.player_pawns
  size: values.pawn_size
  in_play:
    civilisation: 1
    rosace: 1
    leaders: 1
    colonies: values.typical.planets
    blank-colonies: 0    # They are among the planets above.
    colonies#buildings: values.typical.buildings
    colonies#countdown: values.typical.countdowns
    colonies#queue-tens: values.typical.large_projects
neutral-pawns:
  check: pawns
  title: neutral pawns
  kind: neutral
  supply: values.neutral_pawns
  size: values.pawn_size
  in_play:
    strips: values.typical.revealed
    colonies#size: 0    # A colony sheet takes over its strip's pawn.
    blank-colonies: 0
    colonies#resistance: players * values.typical.sieges
revealed-planets: {check: rolled, roll: planet-type, times: len(tables.systems), at_most: values.typical.revealed}

# Settling and abandoning one planet, however often, gives its gold only once.
abandoning:
  check: exchange
  severity: warning
  stock: "{'free planet': 1}"
  worth: {free planet: 0, colony: 0, abandoned planet: 0}
  offers:
    settle: {give: {free planet: 1}, take: {colony: 1}}
    abandon: {give: {colony: 1}, take: {abandoned planet: 1, gold: values.abandon_gold}}
    settle again: {give: {abandoned planet: 1, gold: values.resettle_gold}, take: {colony: 1}}
  at_most: values.abandon_gold

# A fair start, and victories that take a real game
favoured-upkeep:
  each: tables.planets
  where: row.native and row.home_size in row.sizes
  let:
    system: row.native.favours
    income: row.sizes[row.home_size].gold * (system.factor or 1 if system.multiplies == 'gold' else 1) + values.favoured_gold
    owed: system.upkeep.capital + values.starting_ships * system.upkeep.ship
  assert: income >= owed
  at: row.native.favours.upkeep.capital
  severity: warning
  message: the {native.name} start with {income} gold a turn, but owe {owed} under their favoured {system.name}
  hint: lower that system's upkeep, or raise their capital's gold
favoured-limits:
  each: tables.races
  where: row.favours == 'federalism'
  assert: not row.favours.colonies
  at: row.favours.colonies
  severity: warning
  message: the {name} cannot start under their favoured {favours.name}, which needs {favours.colonies} colonies
  hint: drop the limit, or let them favour another system
stay-at-home:
  each: tables.planets
  where: row.native and row.home_size in row.sizes and not row.native.favours.converts_to and 'economy' in tables.victories
  let:
    system: row.native.favours
    leader: ([0] + tables.leaders | selectattr('gives', '==', ['gold']) | map(attribute='bonus') | select | list) | max
    income: (row.sizes[row.home_size].gold + leader) * (system.factor or 1 if system.multiplies == 'gold' else 1)
    saved: income + values.favoured_gold - system.upkeep.capital - values.starting_ships * system.upkeep.ship
    turns: ceil((values.gold_victory + 1 - values.starting_gold) / max(saved, 1))
  assert: (tables.victories.economy.systems or 1) > 1 or turns >= values.typical.turns
  severity: warning
  message: >-
    the {native.name} save {saved} gold a turn under {system.name}, and so win in about {turns} turns without leaving
    home; a typical game has {values.typical.turns}
  hint: raise the goal, or make the victory ask for colonies in several systems
living-planets:
  check: rolled
  roll: planet-type
  times: len(tables.systems)
  outcome: values.living_type
  at_least: values.living_victory
  risk: 0.2

# Tracks
gold-track: {check: track, ends: values.gold_track, reaches: values.gold_victory + 1}
science-track: {check: track, ends: values.science_track, reaches: values.technology_price}
unrest-track: {check: track, ends: values.unrest_track, reaches: "longest_route(tables.transitions, 'unrest')"}
gold-income-track:
  check: track
  ends: values.gold_income_track
  reaches: tables.technologies.income.levels | values | map(attribute='value') | select | max
science-income-track: {check: track, ends: values.science_income_track, reaches: values.technology_price}
ore-track:
  check: track
  ends: values.ore_track
  reaches: tables.synergies | map(attribute='ores') | map('values') | map('max') | max
build-queue:
  check: track
  ends: values.queue_track
  reaches: max(tables.ships | map(attribute='cost') | max, tables.levels | map(attribute='energy') | max)

# Planet types
planets-are-rolled: {check: used, severity: error, of: tables.planets, values: tables.stars.*.planets}
planet-icons:
  each: tables.planets
  assert: has_icon(row)
  severity: note
  message: the planet type '{id}' has no picture, so it gets a plain one
  hint: draw icons/{id}.svg, 24 units square
# Energy is read under the population pawn, which passes through every size's column.
energy: {check: complete, each: tables.planets, where: row.buildings, values: row.energy, of: tables.sizes}
prices: {check: complete, each: tables.planets, where: row.energy or row.buildings, values: row.buildings, of: tables.buildings}
ladders:
  check: complete
  each: tables.planets
  where: row.buildings or row.native or row.adaptation
  values: row.adaptation
  of: tables.races | reject('==', row.native)
mines:
  each: tables.planets.*.sizes.*
  assert: len(row.mines or []) == len(owner.ores or [])
  message: '{owner.name} has ores and mines that do not pair up at the size {key}'
  hint: list the type's ores, and give each size a mine level for each ore
mine-levels: {check: exists, values: tables.planets.*.sizes.*.mines, of: '[0] + tables.levels | list'}
two-ores: {check: unique, each: tables.planets, values: row.ores.*}
home-size:
  each: tables.planets
  where: row.native
  assert: row.home_size in row.sizes
  at: row.home_size
  message: the capital of the {native.name} has no size that a {name} planet can have
  hint: give home_size one of the sizes listed
home-planets: {check: one-to-one, of: tables.races, values: tables.planets.*.native}
ores-are-found: {check: used, of: tables.ores, values: tables.planets.*.ores}
populations: {check: series, severity: error, order: rises, values: tables.sizes.*.population}

# The balance that the published figures keep without saying so
building-gold: {check: total, each: tables.planets, where: row.buildings, values: row.buildings.*.gold, equals: 67}
building-upkeep: {check: total, each: tables.planets, where: row.buildings, values: row.buildings.*.upkeep, equals: 7}
dearer-science: {check: series, each: tables.planets, values: [row.buildings.science-1.gold, row.buildings.science-2.gold]}
dearer-gold: {check: series, each: tables.planets, values: [row.buildings.gold-1.gold, row.buildings.gold-2.gold]}
dearer-mines: {check: series, each: tables.planets, values: [row.buildings.mine-1.gold, row.buildings.mine-2.gold]}
higher-levels: {check: series, order: rises, values: tables.levels.*.energy}
better-levels: {check: series, order: rises, values: tables.levels.*.bonus}
mutual-adaptation: {check: symmetric, values: tables.planets.*.adaptation.*, as: row.native}
one-race-a-rung:
  check: permutation
  each: tables.planets
  where: row.native and row.adaptation
  values: row.adaptation.*
  of: range(1, len(tables.races))

# Technologies
all-levels: {check: complete, each: tables.technologies, values: row.levels, of: 'range(1, values.top_level + 1)'}
synergy-levels: {check: exists, values: tables.synergies.*.levels, of: 'range(1, values.top_level + 1)'}
ship-power: {check: complete, each: tables.technologies.*.levels.*, where: row.power, values: row.power, of: tables.ships}
axes-are-used: {check: used, of: tables.axes, values: tables.technologies.*.axis}
better-technology: {check: series, each: tables.technologies, where: row != 'stability', values: row.levels.*.value}
better-stability: {check: series, order: never-rises, values: tables.technologies.stability.levels.*.value}
better-weapons: {check: series, each: tables.ships, values: 'tables.technologies.weapons.levels.*.power.{key}'}
better-synergy: {check: series, each: tables.synergies, values: row.levels.*.value}
synergies-help:
  each: tables.synergies.*.levels.*
  where: row.value and owner.technology.levels[key].value
  assert: row.value >= owner.technology.levels[key].value
  severity: warning

# Politics
politics-graph: {check: graph, places: politics, links: transitions}
politics-places: {check: unique, severity: error, values: tables.politics.*.place}
politics-place: {each: tables.politics, assert: len(row.place) == 2, hint: give a column and a row}

# The galaxy
galaxy: {check: graph, places: systems, links: [lanes, wraps]}
starting-systems: {check: starts, places: systems, links: [lanes, wraps], apart: values.start_distance + 1}
starting-picks:
  check: picks
  severity: warning
  places: systems
  links: [lanes, wraps]
  apart: values.start_distance + 1
  fallback: values.start_fallback + 1
on-the-board: {each: tables.systems, assert: row.x < values.board.width and row.y < values.board.height}

names:
  check: unique
  values: [tables.planets.*.name, tables.sizes.*.name, tables.ores.*.name, tables.stars.*.name, tables.races.*.name,
           tables.ships.*.name, tables.technologies.*.name, tables.politics.*.name, tables.leaders.*.name,
           tables.events.*.name, tables.systems.*.name]

# Published figures that are worked out here, and so are not in review.yaml. A mod may change these.
federalism-to-communism: {check: route, pin: true, links: transitions, cost: unrest, from: federalism, to: communism, equals: 9}
dearest-change: {check: route, pin: true, links: transitions, cost: unrest, equals: 16}
longest-journey: {check: route, pin: true, links: [lanes, wraps], cost: dots, step: values.lane_step, equals: 21}
cards: {check: count, pin: true, component: [politics, leaders, events], equals: 30}
colony-sheets: {check: count, pin: true, component: colonies, equals: 42}
ship-markers: {check: count, pin: true, component: ships, equals: 21}
infrastructure-markers: {check: count, pin: true, component: infrastructure, equals: 48}
systems: {check: count, pin: true, component: systems, equals: 24}
lanes: {pin: true, assert: len(tables.lanes) == 28}
wraps: {pin: true, assert: len(tables.wraps) == 3}
synergies: {pin: true, assert: len(tables.synergies) == 12}
