# What must be true of the data. docs/rules.md explains each kind of check.

licence: {check: licence, word: SpacePaper}

# Enough pieces
civilisations-to-pick: {assert: len(tables.civilisations) >= players, hint: add civilisations or allow fewer players}
victories-to-draw: {check: count, component: victories, at_least: values.periods + players}
# An abandoned colony keeps its sheet, so every planet may need one. A starter supply covers the colonies that are held.
infrastructure-sheets:
  check: count
  component: infrastructure
  at_least: "len(tables.planets) if options.supply == 'full' else min(len(tables.planets), players * values.most_colonies)"
markers-to-limit: {check: count, each: tables.ships, component: ships, at_least: row.limit}
ship-markers:
  let: {each: copies('ships'), sets: len(tables.civilisations), total: each * sets}
  assert: values.ship_markers == total
  at: values.ship_markers
  message: '{values.ship_markers} ship markers are listed, but {sets} civilisations with {each} each make {total}'
  hint: list {total}, or change the ships' limits
both-sides: {assert: values.combat_sets >= len(values.initiative), hint: each side of a fight needs a deck and a board}
tile-sets: {check: complete, players: all, values: values.tile_sets.*, of: '[players]'}
more-tiles: {check: series, values: values.tile_sets.*.*}
starting-advantage: {check: complete, values: values.starting_advantage, of: 'range(1, players + 1)'}
later-seats: {check: series, values: values.starting_advantage.*}

# Pawns. The templates mark where they stand, and values.typical_game says how much is built.
player-pawns:
  check: pawns
  title: each player's pawns
  supply: values.player_pawns
  size: values.pawn_size
  let:
    large: values.typical_game.large
    medium: values.typical_game.medium
    people: tables.sizes.medium.population if 'medium' in tables.sizes else values.top_population
    slots: "tables.buildings | rejectattr('id', '==', 'habitat') | sum(attribute='slots', start=[])"
    mines: "tables.buildings | selectattr('id', '==', 'mine') | sum(attribute='slots', start=[])"
  in_play:
    civilisation: 1
    technology: 1
    formation: 1
    minerals: 1
    'minerals#boxes': len(values.minerals) * values.typical_game.box_pawns
    strategic: 1
    'strategic#boxes': len(values.strategic) * values.typical_game.box_pawns
    galaxy: 1
    'galaxy#planets': large + medium
    colonies: large + medium
    'colonies#mines': large * len(mines) + medium * (mines | select('le', people) | list | length)
    infrastructure: large + medium
    'infrastructure#buildings': >-
      large * (values.top_population + len(slots)) + medium * (people + slots | select('le', people) | list | length)
neutral-pawns:
  check: pawns
  kind: neutral
  title: neutral pawns
  supply: values.neutral_pawns
  size: values.pawn_size
  in_play:
    ages: 1
    market: 1
    civilisation: players
    infrastructure: players * 2    # the shipyards that are at work in one turn

# Loops. Most are closed by a row of aids.yaml, and come back without it.
market-loop:    # from a market at rest, nobody gains by their own trades within a turn
  check: exchange
  stock: "{'steel': 20, 'gold': 20, 'uranium': 20}"
  trades: &trades "values.trades_a_turn if 'trade-turn' in tables.aids else none"
  at_most: 0
  market:
    <<: &market
      prices: tables.market | map(attribute='value') | list
      give_at_most: values.trade_limit
      take_at_most: values.trade_take_limit
    start: (tables.market | map(attribute='value') | list)[len(tables.market) // 2]
# Prices that several trades have moved outlast an income, so every position is tried, whoever brought it about.
market-gain:    # a turn gains no more than the larger published example takes
  check: exchange
  stock: "{'steel': 20, 'gold': 20}"
  trades: *trades
  at_most: 40
  market: *market
market-swing:    # an income undoes what one player did alone, but not what several did
  let: {back: "values.market_settles if 'market-settles' in tables.aids else 0"}
  assert: back >= values.trades_a_turn
  severity: warning
  message: the market settles by {back} {back|step|steps} a turn, so a player can move a price in one turn and profit by it in the next
  hint: let it settle by a step for each trade that a player may make
ship-loop:    # building and selling the quickest ship scores no more than building the whole fleet
  check: exchange
  each: tables.ships
  where: row == tables.ships | sort(attribute='energy') | first
  let:
    price: sum(row.price | values)
    points: "tables.tiles | selectattr('per', '==', 'ship') | selectattr('points') | sum(attribute='points')"
    fleet: tables.ships | sum(attribute='limit')
  stock: "{'minerals': price * (fleet + 1), 'markers': row.limit, 'tallies': values.scored_ships}"
  offers:
    build: {give: {minerals: price, markers: 1, tallies: 1}, take: {ships: 1, points: points}}
    sell: {give: {ships: 1}, take: {minerals: ceil(price / values.resale_divisor), markers: 1}}
  worth: {minerals: 0, markers: 0, tallies: 0, ships: 0}
  at_most: fleet * points
ship-stall:    # a shipyard gives no more actions than its colony has energy
  check: exchange
  stock: "{'energy': 3}"
  offers:
    go on: {give: {energy: 1}, take: {actions: 1, energy: "0 if 'ship-progress' in tables.aids else 1"}}
  worth: {energy: 0}
  at_most: 3
tile-stacks:
  let: {held: "values.tile_copies if 'tile-copies' in tables.aids else values.tile_sets.normal | values | max"}
  assert: held == 1
  severity: warning
  message: a player may hold {held} copies of a tile that scores, and each of them scores the same ship, colony or level
  hint: allow one copy of each
colony-loop:    # one planet scores once
  check: exchange
  let:
    points: >-
      (tables.ages | selectattr('per', '==', 'colony') | map(attribute='points') | list + [0]) | max
      + tables.tiles | selectattr('per', '==', 'colony') | selectattr('points') | sum(attribute='points')
  stock: "{'ships': 3, 'new planets': 1}"
  offers:
    found: {give: {ships: 1, new planets: 1}, take: {colonies: 1, points: points}}
    abandon: {give: {colonies: 1}, take: {old planets: 1}}
    resettle: {give: {ships: 1, old planets: 1}, take: {colonies: 1, points: "0 if 'resettling' in tables.aids else points"}}
  worth: {ships: 0, new planets: 0, old planets: 0, colonies: 0}
  at_most: points
trade-sizes: {assert: values.trade_minimum <= values.trade_limit, severity: warning}
aids-have-a-place:
  check: exists
  severity: warning
  values: tables.aids.*.under
  of: tables.phases | list + tables.actions | list + tables.timings | list

# Fair play. The published figures break each of these, and game.yaml waives that.
idle-victory:    # no more than three colonies score on the Colonial card
  each: tables.victories
  where: row.measure == 'reserve' and row.icon == 'culture' and 'entertainment' in tables.buildings
  let:
    building: tables.buildings.entertainment
    ages: "tables.ages | selectattr('number', '>=', building.from_age.number) | list"
    booms: "ages | selectattr('income') | selectattr('income.culture', 'defined') | selectattr('income.culture.factor') | list"
    factor: "(booms | map(attribute='income.culture.factor') | list + [1]) | max"
    culture: (ages | sum(attribute='turns') - 1 + (factor - 1) * booms | sum(attribute='turns')) * building.output
    score: culture * row.points
  assert: score <= 75
  at: row.points
  severity: warning
  message: one building, left alone from {building.from_age.name} on, gathers {culture} culture and scores {score} on the {name} card
  hint: lower the card's points
gradual-fall:
  each: tables.ages
  where: &lowers-politics "row.modifies and 'politics' in row.modifies and row.modifies.politics.add is number"
  let:
    earlier: >-
      tables.ages | selectattr('number', '==', row.number - 1) | selectattr('modifies') | selectattr('modifies.politics', 'defined')
      | map(attribute='modifies.politics.add') | select('number') | sum
    fall: earlier - row.modifies.politics.add
  assert: fall <= 1
  at: row.modifies.politics.add
  severity: warning
  message: '{name} lowers Politics by {fall} levels at once, and takes as many colonies'
  hint: lower it by one level an age
colonies-last:
  each: tables.ages
  where: *lowers-politics
  let:
    level: ceil(values.top_level / 2)
    left: min(max(level + row.modifies.politics.add, 0), values.top_level)
  assert: tables.ranks[left | string].colonies >= 1
  at: row.modifies.politics.add
  severity: warning
  message: in {name}, a player with Politics {level} keeps no colony but the capital
  hint: lower Politics by less
market-windfall:
  let:
    prices: tables.market | map(attribute='value') | list
    dear: prices[len(prices) // 2 - 1]
    cheap: prices[(len(prices) // 2 + 1) % len(prices)]
  assert: dear <= 1.5 * cheap
  severity: warning
  message: after one trade from the start, the next player trades back at {dear} for {cheap}
  hint: bring the values on either side of the start closer together
useful-tactics:
  each: tables.tactics
  where: "'normal' in tables.tactics and key != 'normal' and not row.text"
  assert: row.bonus > tables.tactics.normal.bonus or row.initiative > tables.tactics.normal.initiative
  at: row
  severity: warning
  message: '{name} does nothing that {tables.tactics.normal.name} does not do as well'
  hint: raise its bonus or its initiative

# Tracks
turn-gauge: {check: track, ends: values.turn_gauge, reaches: tables.ages | map(attribute='turns') | max}
shipyard-track: {check: track, ends: values.shipyard_track, reaches: tables.ships | map(attribute='energy') | max}
advantage-track: {check: track, ends: values.advantage_track, reaches: tables.senate | map(attribute='cost') | max}
reserve-track: {check: track, ends: values.reserve_track, reaches: 'values.reserve_boxes[0] - 1'}
reserve-boxes: {check: series, order: rises, values: values.reserve_boxes.*}
production-track:
  check: track
  let: {planets: "1 + tables.ranks | map(attribute='colonies') | max", lab: tables.buildings.laboratory}
  ends: values.production_track
  reaches: planets * len(lab.slots) * lab.output

# Ages and prices
age-numbers: {check: one-to-one, values: tables.ages.*.number, of: 'range(1, len(tables.ages) + 1)'}
age-order: {check: series, severity: error, values: tables.ages.*.number}
period-order: {check: series, severity: error, values: tables.ages.*.period}
periods-have-ages: {check: used, severity: error, values: tables.ages.*.period, of: 'range(1, values.periods + 1)'}
prices:
  check: complete
  each: tables.ages
  let: &open {open_buildings: "tables.buildings | selectattr('from_age.number', '<=', row.number) | list"}
  values: row.prices
  of: open_buildings
no-early-price:
  each: tables.ages.*.prices.*
  let: {building: 'tables.buildings[key]'}
  assert: owner.number >= building.from_age.number
  at: row
  message: '{building.name} has a price in {owner.name}, but cannot be built before {building.from_age.name}'
  hint: remove the price, or change the building's from_age
nothing-is-free: {check: total, each: tables.ages.*.prices.*, values: row.*, at_least: 1}
price-goods: {check: exists, values: tables.ages.*.prices.*, of: "values.minerals + ['any']"}
scored-buildings: {check: exists, each: tables.ages, let: *open, values: row.per, of: "open_buildings + ['colony']"}
awards: {check: exists, values: tables.ages.*.award, of: values.strategic}
one-change:
  each: tables.ages.*.modifies.*
  assert: "[row.set, row.add, row.factor] | reject('none') | list | length == 1"
  at: row
  message: '{owner.name} must change {key} in exactly one way'
  hint: give one of set, add and factor

# Buildings
slot-order: {check: series, severity: error, values: tables.buildings.*.slots.*}
slots-in-reach: {each: tables.buildings.*.slots.*, assert: row <= values.top_population}
# Population is the number of habitats, so each one opens the slot of the next.
habitats: {assert: tables.buildings.habitat.slots == range(values.top_population) | list}
a-tile-a-slot: {each: tables.buildings, where: row.tiles, assert: len(row.tiles) == len(row.slots)}

# Planets and their colony sheets
colony-sheets: {check: one-to-one, values: tables.colonies.*.planet, of: tables.planets}
large-planets:
  each: tables.types
  let: {found: "tables.planets | selectattr('type', '==', row) | selectattr('size', '==', 'large') | list | length", size: tables.sizes.large}
  <<: &per-type
    assert: found == size.per_type
    severity: warning
    message: the galaxy has {found} {size.id} {found|planet|planets} of the type {name}, but should have {size.per_type}
    hint: check the type and size of each planet, or change per_type
medium-planets:
  each: tables.types
  let: {found: "tables.planets | selectattr('type', '==', row) | selectattr('size', '==', 'medium') | list | length", size: tables.sizes.medium}
  <<: *per-type
small-planets:
  each: tables.types
  let: {found: "tables.planets | selectattr('type', '==', row) | selectattr('size', '==', 'small') | list | length", size: tables.sizes.small}
  <<: *per-type
populations: {check: series, severity: error, order: rises, values: tables.sizes.*.population}
energy:
  each: tables.colonies
  let: {given: len(row.energy)}
  assert: given == row.planet.size.population
  at: row.energy
  message: '{planet.name} lists energy for a population of {given}, but holds {planet.size.population}'
  hint: give one figure for each point of population, or correct the planet's size
bars:
  each: tables.colonies.*.bars.*
  assert: row <= owner.planet.size.population
  severity: warning
  message: the {key} bar of {owner.planet.name} is {row} long, but its population stops at {owner.planet.size.population}
  hint: shorten it, since the cells beyond yield nothing
all-minerals:
  check: complete
  values: &by-mineral [tables.colonies.*.bars, tables.colonies.*.bonus, tables.civilisations.*.stock, tables.civilisations.*.caps]
  of: values.minerals
only-minerals: {check: exists, values: *by-mineral, of: values.minerals}
paid-in-minerals: {check: exists, values: [tables.ships.*.price, tables.politics.*.tendency], of: values.minerals}

# The galaxy
galaxy: {check: graph, places: planets, links: routes}
on-the-board: {each: tables.planets, assert: row.x < values.board.width and row.y < values.board.height}
anchors-on-the-board:
  each: tables.routes.*.anchors.*
  assert: len(row) == 2 and row[0] < values.board.width and row[1] < values.board.height
  message: anchor {key} of {owner.id} is not a place on the board
  hint: give its x and y, in mm from the top left corner
anchors-in-line:
  each: tables.routes.*.anchors.*
  where: owner.anchors | map('length') | unique | list == [2]
  let:
    stops: '[[owner.from.x, owner.from.y]] + owner.anchors + [[owner.to.x, owner.to.y]]'
    a: stops[key | int - 1]
    b: stops[key | int + 1]
    back: ((row[0] - a[0]) ** 2 + (row[1] - a[1]) ** 2) ** 0.5
    ahead: ((row[0] - b[0]) ** 2 + (row[1] - b[1]) ** 2) ** 0.5
    direct: ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5
  assert: max(back, ahead) <= 1.6 * min(back, ahead) and back + ahead <= 1.05 * direct
  at: row
  severity: warning
  message: anchor {key} of {owner.id} is far from halfway between its neighbours
  hint: check its x and y, theirs, and the order of the anchors
routes-in-range:
  each: tables.routes
  assert: (len(row.anchors) + 1) * values.segment_cost <= tables.specialities.range.levels[0].value
  severity: warning
  message: the route from {from.name} to {to.name} is longer than the range that players start with
  hint: remove an anchor, or raise the first level of Range

# Civilisations
has-a-capital: {each: tables.civilisations, assert: len(row.capitals) >= 1}
own-capitals: {check: unique, severity: error, values: tables.civilisations.*.capitals.*}
capitals-hold-the-start: {each: tables.civilisations.*.capitals.*, assert: values.capital_population <= row.size.population}
caps: {each: tables.civilisations.*.caps.*, assert: row <= values.top_population, severity: warning}
starting-ships: {each: tables.civilisations.*.ships.*, assert: 'row <= tables.ships[key].limit'}
affinities: {check: complete, values: tables.types.*.affinity, of: tables.civilisations}

# Technology and politics
level-numbers: {assert: tables.levels | map(attribute='id') | map('int') | list == range(len(tables.levels)) | list}
levels-in-reach: {assert: 'max(values.head_start, values.bonus_affinity) <= values.top_level'}
all-levels: {check: complete, values: [tables.specialities.speed.levels, tables.specialities.range.levels, tables.ranks], of: tables.levels}
level-values:
  each: tables.specialities.*.levels.*
  where: owner.levels | values | selectattr('value') | list
  assert: row.value is not none or row.unlimited
  at: row
  message: level {key} of {owner.name} has no value, though other levels do
  hint: give it a value
better-technology: {check: series, order: rises, values: tables.specialities.*.levels.*.value}
domains-are-used: {check: used, values: tables.specialities.*.domain, of: tables.domains}
ranks-are-levels: {check: exists, values: tables.ranks, of: tables.levels}
ranks-are-used: {check: used, values: tables.politics.*.rank, of: tables.ranks}
more-colonies: {check: series, values: tables.ranks.*.colonies}
a-cell-a-system:
  each: tables.politics
  let: {first: "tables.politics | selectattr('rank', '==', row.rank) | selectattr('tendency', '==', row.tendency) | first"}
  assert: row == first
  at: row.rank
  message: '{name} and {first.name} have the same place in the politics table'
  hint: change the rank or the tendency of one of them
tendencies:
  each: tables.politics
  assert: (row.rank.id | int == 0) == (not row.tendency)
  message: '{name} must have a tendency if, and only if, it is above the first rank'
  hint: change its rank or its tendency

# Market and senate
market-steps:
  assert: tables.market | map(attribute='step') | list == range(-(len(tables.market) // 2), len(tables.market) // 2 + 1) | list
  message: the market's steps must rise one by one, with as many below zero as above
  hint: renumber the steps
market-values: {check: series, order: falls, values: tables.market.*.value}
senate-costs: {check: series, order: rises, values: tables.senate.*.cost}
senate-numbers:
  each: tables.senate
  assert: row.number == (tables.senate | selectattr('kind', '==', row.kind) | list).index(row) + 1
  severity: warning
  hint: number the decrees in order, and then the resolutions

# Combat
shares: {check: total, severity: error, each: tables.formation, values: [row.attack, row.defence], equals: 1}
front-first: {check: series, order: falls, values: tables.formation.*.attack}
rows-are-used: {check: used, values: tables.tactics.*.rows, of: tables.formation}
rows-once: {check: unique, each: tables.tactics, values: row.rows.*}
playable-tactics:
  each: tables.tactics
  assert: (row.attack or row.defence) and len(row.rows) > 0
  message: nobody can play {name}
  hint: allow it in attack or in defence, and give it a row
escorted-row: {check: exists, each: tables.tactics, where: row.escorted, values: row.escorted.row, of: row.rows}

# The balance that the published figures keep without saying so
twin-planets:
  each: tables.colonies
  let:
    twin: >-
      tables.colonies | selectattr('planet.type', '==', row.planet.type) | selectattr('planet.size', '==', row.planet.size) | first
  assert: '[row.energy, row.bars | dictsort, row.bonus | dictsort] == [twin.energy, twin.bars | dictsort, twin.bonus | dictsort]'
  at: row
  severity: warning
  message: '{planet.name} and {twin.planet.name} are of one type and size, but their sheets differ'
  hint: compare their energy, bars and bonus
energy-falls: {check: series, order: falls, values: tables.colonies.*.energy.*}
bonus-within-bar: {each: tables.colonies.*.bonus.*, where: key in owner.bars, assert: 'row <= owner.bars[key]', severity: warning}
capitals-yield-everything:
  each: tables.colonies
  where: row.planet in tables.civilisations | sum(attribute='capitals', start=[])
  assert: row.bars | values | min >= 1
  severity: warning
  message: '{planet.name} is a capital, but lacks a mineral'
  hint: give each of its bars at least one cell
equal-capitals: {each: tables.civilisations.*.capitals.*, assert: 'row.size == owner.capitals[0].size', severity: warning}
native-capital:
  each: tables.civilisations
  assert: row in row.capitals | map(attribute='type.native') | list
  at: row.capitals
  severity: warning
  message: no capital of the {name} is of their native planet type
  hint: change a capital, or the native of its type
home-types: {check: permutation, values: tables.types.*.native, of: tables.civilisations}
head-starts: {check: permutation, values: tables.civilisations.*.speciality, of: tables.specialities}
own-favourite: {check: unique, values: tables.civilisations.*.favours}
mutual-affinity: {check: symmetric, values: tables.types.*.affinity.*, as: row.native}
best-at-home:
  each: tables.types
  where: row.native
  assert: row.affinity[row.native.id] == row.affinity | values | max
  severity: warning
rising-prices:    # until the last age, when some fall
  each: tables.ages.*.prices.*
  where: 1 < owner.number < len(tables.ages)
  let: {before: '(tables.ages | list)[owner.number - 2]'}
  assert: key not in before.prices or sum(row | values) >= sum(before.prices[key] | values)
  at: row
  severity: warning
  message: the {key} costs less in {owner.name} than in {before.name}
  hint: check both prices
dearer-habitats: {check: series, order: rises, values: tables.ages.*.prices.habitat.any}
timings-are-used: {check: used, values: tables.tiles.*.timing, of: tables.timings}

names:
  check: unique
  values: [tables.goods.*.name, tables.senate.*.name, tables.ages.*.name, tables.domains.*.name, tables.specialities.*.name,
           tables.politics.*.name, tables.civilisations.*.name, tables.ships.*.name, tables.types.*.name, tables.sizes.*.name,
           tables.planets.*.name, tables.buildings.*.name, tables.formation.*.name, tables.tactics.*.name,
           tables.victories.*.name, tables.timings.*.name, tables.phases.*.name, tables.actions.*.name]

# Published figures that are worked out here, and so are not in review.yaml. A mod may change these.
victory-cards: {check: count, pin: true, component: victories, equals: 10}
tactic-cards: {check: count, pin: true, component: tactics, equals: 20}
formation-boards: {check: count, pin: true, component: formation, equals: 2}
markers-a-player: {check: count, pin: true, component: ships, equals: 21}
colonies: {check: count, pin: true, component: colonies, equals: 24}
small-markers: {check: count, pin: true, component: markers, equals: 10}
normal-tiles: {pin: true, players: all, assert: "(tables.tiles | selectattr('grade', '==', 'normal') | list | length) * values.tile_sets.normal[players] == 10 * players"}
tiles: {check: count, pin: true, component: tiles, equals: 60}
civilisations: {pin: true, assert: len(tables.civilisations) == 6}
political-systems: {pin: true, assert: len(tables.politics) == 9}
anchors: {pin: true, assert: values.anchors == 50}
segments: {pin: true, assert: values.segments == 76}
longest-journey: {check: route, pin: true, links: routes, cost: anchors, step: 1, equals: 32}
