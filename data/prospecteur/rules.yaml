cards-in-the-box: {check: total, values: tables.cards.*.count, equals: values.cards_in_box}
playing-cards: {assert: len(tables.bodies) * values.pile + values.jokers == tables.cards.playing.count}
a-joker-a-pile: {assert: tables.bodies | selectattr('joker') | list | length == values.jokers}
a-token-card-each: {assert: tables.cards.tokens.count >= players}
a-hand-each: {assert: values.pile >= players}

yields: {each: tables.bodies, assert: row.ore + row.biomass + row.energy + row.water == row.total, at: row.total}
every-material-is-found: {each: tables.resources, assert: tables.bodies | sum(attribute=key) > 0}
zones-have-bodies: {check: used, severity: error, values: tables.bodies.*.zone, of: tables.zones}
even-zones:
  each: tables.zones
  assert: tables.bodies | selectattr('zone', '==', row) | list | length == len(tables.bodies) / len(tables.zones)
  hint: each part of the mat has room for the same number of cards

die-faces: {check: one-to-one, values: tables.levels.*.factor, of: "dice_sums('1d6')"}
factors-rise: {check: series, order: rises, values: tables.levels.*.factor}
merging-loses-nothing: {each: tables.vehicles, assert: 'tables.levels[key].factor == row.ships'}
a-token-a-die: {check: count, each: tables.levels, component: vehicles, at_least: values.dice, options: {spares: yes}}
