values:
  years: &positive {type: integer, min: 1}
  long_years: *positive
  majority: *positive
  last_majority: *positive
  income: &count {type: integer, min: 0}
  income_per_module: *count
  cards_drawn: *count
  hand_limit: *positive
  start: {fields: {crew: *count, credits: *count, dealt: *positive, kept: *positive}}
  bots: {fields: {count: *positive, hand: *positive, refund: *count}}
  peaceful: {fields: {opponents: *positive, cards: *positive, goal: *positive}}

tables:
  modules: {name: text, colour: text, role: text, start: *count, ink: text}
  # `module` is no `ref`: a broken reference could not be waived, so a rule checks it.
  upgrades: {name: text, module: text}
  market: {price: *positive}
  box: {name: text, count: *positive}
  tokens: {kind: ref box, worth: &maybe {type: optional integer, min: 1}, count: *count}
  actions: {name: text, icon: icon, price: *maybe, discount: *maybe, removes: *maybe, cost: optional text, text: text}
  year_end: &step {name: text, text: text}
  setup: *step
  bot: *step
  variants: {name: text, icon: icon, text: text}
  terms: {name: text, icon: icon, text: text}
  bot_cards: {name: text, icon: icon, cards: *maybe, text: text}
