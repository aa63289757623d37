upgrade-colours: {check: exists, values: tables.upgrades.*.module, of: tables.modules}
one-upgrade-a-colour: {check: unique, values: tables.upgrades.*.module}
upgrades-for-all: {assert: len(tables.upgrades) >= players}

market-prices: {check: series, order: falls, severity: error, values: tables.market.*.price}
discount: {assert: tables.actions.build.discount < tables.actions.build.price}
starting-hand: {assert: 'values.start.kept <= min(values.start.dealt, values.hand_limit)'}
year-track: {check: track, ends: values.long_years, reaches: values.years}
solo-goal:
  assert: values.peaceful.goal <= len(tables.modules) * ((values.years - 1) * values.majority + values.last_majority)
  hint: no game gives so many points

tokens-as-in-the-box:
  each: tables.box
  assert: tables.tokens | selectattr('kind', '==', row) | sum(attribute='count') == row.count
starting-credits:
  let: {ones: "tables.tokens['credits-1']", fives: "tables.tokens['credits-5']"}
  assert: ones.worth * ones.count + fives.worth * fives.count >= players * values.start.credits
crew-for-the-tracks: {assert: tables.box.crew.count > values.peaceful.opponents * len(tables.modules)}
