format: 1
title: A mod
extends: ..
set:
  values.goal: 25
  tables.cards.net.gain: 4
  components.cards.copies: {expr: row.gain}
add:
  tables.cards.imp: {name: Imp, gain: 1, text: 'Gain {gain} [fish].'}
  values.more: [1, 2]
  derived.twice: values.goal * 2
  rules.low: {assert: values.twice < 99}
remove:
  - tables.cards.sun
  - values.track
