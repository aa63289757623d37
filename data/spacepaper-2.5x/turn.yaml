# The boards and the rulebook print these texts, each followed by the rules that aids.yaml puts under it.
phases:
  age:
    name: New age
    text: In an age’s first turn, apply its effects and clear the decrees. It may [force your system down](#forced-down).
  income:
    name: Income
    text: Choose which [lines to power](#energy). Add your production, then the bonuses of the age, your race and your system. Ready your ships.
  actions:
    name: Actions
    text: Take one action each, clockwise, until all have passed.
  scoring:
    name: Scoring
    text: As an age ends, give [its award](#ending-the-turn). As a period ends, score its victory card.

actions:
  politics:
    name: Change system
    icon: politics
    text: This must be your first action. [Going up](#changing-system) counts as passing.
  move:
    name: Move
    icon: speed
    text: '[Move](#moving) and flip a ready ship or stack. Fight if you stop on a rival’s ships.'
  build:
    name: Build
    icon: habitat
    text: Pay this age’s price for [one building](#building).
  ship:
    name: Build a ship
    icon: ship
    text: Pay [its minerals](#building-a-ship), then spare [energy] over one or more turns.
  colonise:
    name: Colonise
    icon: colony
    text: Use up a colony ship to [settle the free planet](#colonising) that it is on.
  research:
    name: Research
    icon: technology
    text: Pay {values.technology_price} [science] for [one level](#research).
  senate:
    name: Senate
    icon: senate
    text: Pay [advantage] for [a decree or a resolution](#the-senate).
  trade:
    name: Trade
    icon: market
    text: '[Swap minerals](#the-black-market). Each rival gains {values.market_advantage} [advantage].'
  sell:
    name: Sell
    icon: sell
    text: Take steel worth the mineral price ÷{values.resale_divisor} of [a ship](#selling-a-ship), or of each building of [a colony](#losing-a-colony).
  pass:
    name: Pass
    icon: pass
    text: You take no more actions this turn.
