# `headline` is the bonus at a glance, and `text` says it in words.
# `gives` names the resource that the bonus adds to. With several, the card has a cell for each, and a pawn chooses.
scientist:
  name: Scientist
  bonus: 2
  gives: [science]
  headline: '{bonus:+} [science]'
  text: Your civilisation gains {bonus} more science each turn.
opportunist:
  name: Opportunist
  bonus: 1
  gives: [gold, science, energy]
  unrest: 1
  headline: '{bonus:+} [gold] / [science] / [energy]'
  text: >-
    Put a pawn on gold, science, or energy for your capital: you gain {bonus} more each turn.
    Switching costs {unrest} {unrest|turn|turns} of [unrest] unrest everywhere.
biologist:
  name: Biologist
  bonus: 2
  headline: '{bonus:+} [adaptability]'
  text: On all your planets, each step of adapting or growing takes {bonus} {bonus|turn|turns} less.
financier:
  name: Financier
  bonus: 2
  gives: [gold]
  headline: '{bonus:+} [gold]'
  text: Your civilisation gains {bonus} more gold each turn.
industrialist:
  name: Industrialist
  bonus: 2
  gives: [energy]
  headline: '{bonus:+} [energy]'
  text: Each of your producing planets makes {bonus} more energy each turn.
fighter:
  name: Fighter
  cost: 8
  power: {cruiser: 1, scout: 0, transport: 1}
  headline: '[cruiser] {cost} [energy]   {power.cruiser:+}·{power.scout}·{power.transport} [weapons]'
  text: >-
    Your cruisers cost {cost} energy. In a fight, cruisers have {power.cruiser:+} power,
    scouts {power.scout:+} and transports {power.transport:+}.
explorer:
  name: Explorer
  range: 4
  detection: 4
  headline: '{range:+} [range]   {detection:+} [heuristics]'
  text: Your ships range {range} {range|point|points} farther, and you reveal systems {detection} {detection|point|points} farther away.
geologist:
  name: Geologist
  bonus: 1
  headline: '{bonus:+} [ore]'
  text: Each turn, count {bonus} more {bonus|unit|units} of one ore that you already have.
guardian:
  name: Guardian
  bonus: 2
  headline: '{bonus:+} [defence]'
  text: Each of your planets has {bonus} more defence against invasion.
diplomat:
  name: Diplomat
  bonus: 2
  headline: '−{bonus} [unrest]'
  text: Every spell of unrest in your civilisation is {bonus} {bonus|turn|turns} shorter.
